## The end

ending-winner = ## 🏆 ¡Gana { $who }!
ending-level = Nadie tiene aún una pieza, así que no hay puestos.
ending-stayed = Un suplente llegó antes a la meta, pero quien se queda gana a quien se va.
ending-home = { $who } está en la meta.
ending-near = { $who } está a { fields } de la meta.
ending-pieces = { $who } tiene { $count } de 7 piezas.
ending-answers = Aciertos: { $right } de { $asked }.
ending-wins = { $who } lleva { $count }
ending-series = 🔁 Victorias en esta serie: { $score }.
ending-best = 🎓 Más aciertos: { $people }
uncounted-mode = Las partidas por equipos no puntúan.
uncounted-guest = Una partida con invitados no cuenta para la clasificación ni las estadísticas.
uncounted-unfinished = Esta partida no cuenta para la clasificación ni para las estadísticas: no se jugó hasta el final.
uncounted-no-opponent = Esta partida no puntúa: hacen falta dos personas que jueguen cinco turnos cada una.
uncounted-late = No cuenta para { $people }: el lugar se ocupó en la segunda mitad de la partida.
uncounted-few-turns = No cuenta para { $people }: hay que jugar cinco turnos sin suplente.
uncounted-quit = Para { $people } cuenta como último puesto, por irse o por no jugar sus turnos.
ending-walkover = Cuenta como victoria para { $people }, porque otros se fueron.
proof-agrees = ✅ He repasado la partida ({ $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }). Cada tirada y cada carta es la que se selló al principio.
proof-disagrees = ⚠️ He repasado la partida y su registro **no** coincide con los dados y las cartas sellados. Avisa a quien administra este bot.
proof =
    -# Para comprobarlo, compara este SHA-256 con el publicado antes de la primera tirada: `{ $commitment }`
    -# Los dados y las cartas salieron de esta clave: `{ $seed }`
    -# El archivo es el registro de la partida, y el programa `dni verify` lo comprueba.
replay = 🎞️ Repetición de la partida { $game }: { $seats }
button-rematch = Revancha
button-replay = Repetición
button-record = Ver los dados
