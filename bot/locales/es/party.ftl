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

## A pupil's own results

results-title = ### 🎯 Tus resultados en la partida { $game }
results-score = Aciertos: **{ $right }/{ $rounds }**. Respuestas dadas: { $answered }.
results-mistakes = **Tus errores**
results-faultless = ¡Ningún error!
results-more = -# Errores que no caben aquí: { $count }
results-none = No respondiste a ninguna pregunta en esta partida.

## The host's report

report-title = ### 📋 Informe de la partida { $game }
report-total = Respuestas correctas: { $right } de { $answered }.
report-missed = **Con más errores**
report-phrase = - **{ $card }**: { $missed } de { $answered } mal
report-people = **Por persona** (aciertos / preguntas recibidas)
report-unanswered = sin responder: { $count }
report-namesakes = -# Estas personas se llaman igual; toca para ver quién es quién: { $people }
report-more = -# Los archivos incluyen a todas las personas y todas las expresiones.
report-empty = Nadie respondió a ninguna pregunta en esta partida.
alt-report = El informe como hoja de cálculo: una fila por persona y una columna por expresión.
alt-workbook = El informe como libro de cálculo: una hoja de personas y otra de expresiones.
report-column-name = Nombre
report-column-team = Equipo
report-column-answered = Respuestas
report-column-right = Aciertos
report-column-share = Aciertos (%)
report-column-missed = Errores: { $card }
report-column-asked = Respuestas: { $card }
report-column-rounds = Preguntas recibidas
report-column-score = Aciertos (% de las preguntas)
report-column-mistakes = Expresiones con errores
report-column-phrase = Expresión
report-column-wrong = Errores
report-column-wrong-share = Errores (%)
report-column-who = Quién falló
report-sheet-people = Personas
report-sheet-phrases = Expresiones
report-everyone = Todo el grupo
