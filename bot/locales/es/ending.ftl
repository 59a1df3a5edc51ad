## The end

ending-winner = ## 🏆 ¡Gana { $who }!
ending-level = Nadie tiene aún una pieza, así que no hay puestos.
ending-length = La partida duró { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
ending-steps = a { fields }
ending-series = 🔁 Victorias en esta serie: { $score }
ending-best = 🎓 Más aciertos: { $people }
uncounted-mode = Las partidas por equipos no puntúan.
uncounted-guest = Una partida con invitados no cuenta para la clasificación ni las estadísticas.
uncounted-unfinished = Esta partida no cuenta para la clasificación ni para las estadísticas: no se jugó hasta el final.
uncounted-no-opponent = Esta partida no puntúa: hacen falta dos personas que jueguen cinco turnos cada una.
uncounted-late = No cuenta para { $people }: el lugar se ocupó en la segunda mitad de la partida.
uncounted-few-turns = No cuenta para { $people }: hay que jugar cinco turnos sin suplente.
uncounted-quit = Para { $people } cuenta como último puesto, por irse o por no jugar sus turnos.
ending-walkover = Cuenta como victoria para { $people }, porque no quedó nadie más.
proof =
    🔓 La semilla de la partida { $game }: `{ $seed }`
    Su SHA-256, publicado antes de la primera tirada: `{ $commitment }`
    -# El archivo es el registro de la partida. Cualquiera puede comprobar cada tirada en una terminal con `dni verify`.
replay = 🎞️ Repetición de la partida { $game }: { $seats }
button-rematch = Revancha
button-replay = Repetición
button-record = Ver los dados
