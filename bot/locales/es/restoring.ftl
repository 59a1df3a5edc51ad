news-restored = ⏪ Me han restaurado desde una copia de seguridad, así que la partida ha vuelto a como estaba entonces. Puede que las próximas tiradas ya se conozcan, por lo que no puntuará.
uncounted-seed-known = Esta partida no puntúa: continuó desde una copia de seguridad, así que las tiradas podían conocerse.
refused-game-gone = Esa partida ya no existe: se cerró antes de empezar o ya no tengo sus datos. `/dni start` abre otra.
