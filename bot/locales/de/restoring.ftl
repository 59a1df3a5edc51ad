news-restored = ⏪ Ich wurde aus einer Sicherungskopie wiederhergestellt, darum ist das Spiel wieder auf dem damaligen Stand. Die nächsten Würfe sind vielleicht schon bekannt, also wird es nicht gewertet.
uncounted-seed-known = Dieses Spiel wird nicht gewertet: Es ging nach einer Wiederherstellung weiter, und die Würfe waren vielleicht bekannt.
refused-game-gone = Dieses Spiel gibt es nicht mehr: Es wurde vor dem Start geschlossen, oder ich habe seine Daten nicht mehr. `/dni start` eröffnet ein neues.
