news-restored = ⏪ Przywrócono mnie z kopii zapasowej, więc gra cofnęła się do zapisanego w niej momentu. Dalsze rzuty mogą być już znane, dlatego nie liczy się do rankingu.
uncounted-seed-known = Ta gra nie liczy się do rankingu: wznowiono ją z kopii zapasowej, więc rzuty mogły być znane.
refused-game-gone = Tej gry już nie ma: zamknięto ją przed rozpoczęciem albo nie mam już jej danych. Nową otworzy `/dni start`.
