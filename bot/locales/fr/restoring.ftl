news-restored = ⏪ Une sauvegarde a été restaurée : la partie est revenue là où elle en était alors. Les prochains lancers sont peut-être déjà connus, elle ne sera donc pas classée.
uncounted-seed-known = Cette partie n’est pas classée : elle a repris depuis une sauvegarde, et les lancers étaient peut-être connus.
refused-game-gone = Cette partie n’existe plus : elle a été fermée avant de commencer, ou je n’ai plus ses données. `/dni start` en ouvre une autre.
