## A round of teams

round-title = Ronda { $number }
round-closes = Cierra <t:{ $when }:R>.
round-answered = Respuestas: { $count } de { $people }.
round-next = La siguiente, <t:{ $when }:R>.
round-right = Aciertos: { $right } de { $answered }.
round-teams-day = { $team }: { $today }
round-mistake = { $fault } (La han elegido { $count }.)
round-earns-piece = 🧩 { $who } acierta y gana una pieza.
round-earns-bought = 🧩 { $who } cambia dos monedas por una pieza.
round-earns-whole = 🧩 ¡{ $who } completa el rompecabezas!
round-earns-spare = ✅ { $who } acierta y gana una moneda.
round-earns-homeward = ✅ { $who } acierta y avanza a la meta.
round-earns-nothing = ✅ { $who } acierta, pero no gana nada.
round-wrong = ❌ { $who } falla.
round-silent = ⏰ { $who } no responde.
round-it-was = Era **{ $day }**.
round-paused = Partida en pausa; cualquier jugador puede reanudarla.
round-question = «**{ $card }**»: ¿qué día indica?
round-today = Hoy es **{ $today }**.

## The places

teams-more-right = { $who } gana por tener más aciertos.
teams-earlier = { $who } gana por el orden de juego.
teams-home-too = { $who } también llega a la meta.
teams-emptied = { $who } se queda sin gente y no puntúa.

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
