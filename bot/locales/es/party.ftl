## A round of teams

round-title = Ronda { $number }
round-closes = cierra <t:{ $when }:R>
round-next = siguiente <t:{ $when }:R>
round-paused = Partida en pausa; cualquier jugador puede reanudarla.
round-question = «**{ $card }**»: ¿qué día indica?
round-today = Hoy es **{ $today }**.

## In private

team-joined = { $question ->
        [topic] Juegas en el **{ $team }**.
       *[card] Juegas en el **{ $team }**. En cada ronda, tu pregunta está junto a { $shape }.
    }
answer-dropped = La respuesta que diste para tu equipo anterior ya no cuenta. Responde otra vez.
team-left = Ya no estás en la partida; tu respuesta en la ronda abierta no cuenta. Con **Unirme** puedes volver.
team-host-left = Ahora no estás en ningún equipo. Puedes seguir dirigiendo la partida, y el informe sigue siendo tuyo.
answer-noted =
    { round-title } · { $team }
    { $question }
    Tu respuesta: **{ $answer }**
answer-changeable = -# Puedes cambiarla hasta que cierre la ronda.
answer-was-right = ✅ En la ronda { $number } acertaste.
answer-was-wrong = ❌ En la ronda { $number } no acertaste.
answer-corrected = Era **{ $right }**, no { $said }.
