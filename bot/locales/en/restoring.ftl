news-restored = ⏪ I was restored from a backup, so this game has gone back to where it was then. Its dice may be known by now, so it won't be rated.
uncounted-seed-known = This game is not rated: it went on from a backup, so its dice may have been known.
refused-game-gone = That game is gone: its lobby has closed, or I no longer have its data. `/dni start` opens a new one.
