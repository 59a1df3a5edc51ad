## A pupil's own results

results-title = ### 🎯 Tus resultados: { $topic }
results-score = Has acertado **{ $right }/{ $rounds }**.
results-unanswered = { $count ->
        [one] Dejaste { $count } pregunta sin responder.
       *[other] Dejaste { $count } preguntas sin responder.
    }
results-mistakes = **Tus errores**
results-faultless = ¡Ningún error!
results-more = -# Errores que no caben aquí: { $count }
results-none = No respondiste a ninguna pregunta en esta partida.

## The host's report

command-report = Ver el informe de tu última partida por equipos en este servidor, y de las anteriores
report-title = ### 📋 Informe: { $topic }
report-no-topic = Los días de la semana
report-total = Respuestas correctas: { $right } de { $answered }.
report-homework = Tareas hechas hasta ahora: { $done } de { $people }.
report-missed = **Con más errores**
report-phrase = - **{ $card }**: { $missed } de { $answered } mal
report-people = **Por persona** (aciertos / preguntas recibidas)
report-unanswered = sin responder: { $count }
report-homework-score = tarea: { $score }/{ $questions }
report-not-there = no estuvo en clase
report-namesakes = -# Estas personas se llaman igual; toca para ver quién es quién: { $people }
report-more = -# Los archivos incluyen a todas las personas y expresiones, y el libro, también tus otras clases.
report-other-lessons = Elegir otra clase
report-empty = Nadie respondió a ninguna pregunta en esta partida.
report-none = En este servidor aún no ha terminado ninguna partida por equipos tuya. Abre una con `/dni start` y, cuando acabe, tendrás aquí el informe.
alt-report = El informe como hoja de cálculo: una fila por persona y una columna por expresión.
alt-workbook = El informe como libro de cálculo: una hoja de personas, otra de expresiones y otra con los resultados de todas las clases.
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
report-column-in-class = En clase (%)
report-column-homework = Tarea (sobre { $questions })
report-column-date = Fecha
report-column-topic = Tema
report-sheet-people = Personas
report-sheet-phrases = Expresiones
report-sheet-lessons = Clases
report-everyone = Todo el grupo

## Homework

homework-title = ### 📚 Tarea: { $topic }
homework-about = Diez preguntas, empezando por lo que hayas fallado en clase. Puedes repetirlas cuantas veces quieras.
homework-shared = **Quien organiza, { $host }, verá tu mejor nota** en esta tarea, y nada más de lo que practiques.
homework-own = Es tu clase, así que tu propia nota no irá al informe.
homework-best = Tu mejor nota hasta ahora es **{ $score }/{ $questions }**.
homework-handed-in = -# Esto era una tarea: quien organiza ve tu mejor nota.
button-start-homework = Empezar
button-post-homework = Publicar la tarea aquí
