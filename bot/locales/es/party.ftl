## A round of teams

round-title = Ronda { $number }
round-closes = cierra <t:{ $when }:R>
round-next = siguiente <t:{ $when }:R>
round-paused = Partida en pausa; cualquier jugador puede reanudarla.
round-question = «**{ $card }**»: ¿qué día indica?
round-today = Hoy es **{ $today }**.

## In private

team-joined = Juegas en: **{ $team }**. Responde según la línea que lleva el símbolo de tu equipo.
team-left = Ya no estás en la partida. Con **Unirme** puedes volver.
answer-noted =
    { $team } · { $question }
    Tu respuesta: **{ $day }**
answer-changeable = -# Puedes cambiarla hasta que cierre la ronda.

## The host's report

report-title = ### 📋 Informe de la partida { $game }
report-total = Respuestas correctas: { $right } de { $answered }.
report-missed = **Con más errores**
report-phrase = - **{ $card }**: { $missed } de { $answered } mal
report-people = **Por persona** (aciertos y total de respuestas)
report-more = -# El archivo incluye a todas las personas y todas las expresiones.
report-empty = Nadie respondió a ninguna pregunta en esta partida.
alt-report = El informe como hoja de cálculo: una fila por persona y una columna por expresión.
report-column-name = Nombre
report-column-team = Equipo
report-column-answered = Respuestas
report-column-right = Aciertos
report-column-share = Aciertos (%)
report-column-missed = Errores: { $card }
report-column-asked = Respuestas: { $card }
report-everyone = Todo el grupo
