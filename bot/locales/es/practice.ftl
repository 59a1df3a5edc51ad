command-practice = Aprende los días en privado: diez preguntas que se adaptan a ti
command-option-cards = El idioma que quieres aprender
command-option-language = El idioma de las explicaciones, si no es el de tu Discord

## A session

practice-place = { $language } · pregunta { $number } de { $questions }
practice-place-test = { $language } · prueba · pregunta { $number } de { $questions }
practice-new = ✨ **Nuevo** · { $unit }
practice-likewise = Del mismo modo: { $phrases }
practice-stress = Lee la pronunciación tal como se escribe y acentúa las MAYÚSCULAS. Entre corchetes va el alfabeto fonético.
practice-choose-meaning = ¿Qué significa?
practice-choose-phrase = ¿Cómo se dice?
practice-choose-day = ¿De qué día se trata?
practice-type-phrase = ¿Cómo se dice? Escríbelo.
practice-type-day = ¿De qué día se trata? Escríbelo.
practice-hint = Traducción: { $hint }
practice-right = ✅ ¡Correcto! { $recap }

## A correction

practice-nearly = 🟨 **¡Casi!** Escribiste «{ $said }». Se escribe así:
practice-wrong = ❌ No es «{ $said }». La respuesta es:
practice-passed-over = ❌ La respuesta es:

## The end

practice-score = ## { $language }: { $score }/{ $questions }
practice-mistakes = **Para repasar**
practice-no-mistakes = 🎉 ¡Sin errores!
practice-test-passed = 🏆 Prueba superada: **{ $unit }**
practice-test-failed =
    Prueba aún no superada: **{ $unit }**
    Aciertos necesarios: { $needed }. Los que lograste cuentan, y con la práctica aprenderás el resto.
practice-unit-opens = 🔓 Se abre una unidad nueva: **{ $unit }**
practice-course-done = 🎓 Ya recorriste todo el curso. Sigue practicando para no olvidarlo.
practice-known = 🟩 Ya sabes: **{ $known }** de { $total } · 🟨 aprendiendo: **{ $learning }**
practice-due = ⏰ Pendientes de repaso: **{ $due }**
practice-next-due = ⏰ No hay nada pendiente. Próximo repaso: { $when }
practice-gone = Esta práctica está cerrada. Puedes empezar otras diez preguntas.
practice-no-course = Este bot no tiene curso de ese idioma ({ $language }). `/dni practice` muestra los que hay, en la opción `cartas`.

button-got-it = Entendido
button-next = Siguiente
button-type = Escribir la respuesta
button-dont-know = No lo sé
button-know-unit = Ya lo sé: hacer la prueba
button-test = Prueba: { $unit }
button-again = Otras diez
button-practise = Practicar
modal-answer = Tu respuesta
    .placeholder = Con letras. Las mayúsculas no importan.

## The picture beside a day on the board

alt-emblem-0 = La casilla «{ $day }» del tablero, con una luna dormida
alt-emblem-1 = La casilla «{ $day }» del tablero, con un ovillo de lana
alt-emblem-2 = La casilla «{ $day }» del tablero, con un ratón
alt-emblem-3 = La casilla «{ $day }» del tablero, con un pájaro
alt-emblem-4 = La casilla «{ $day }» del tablero, con un pez
alt-emblem-5 = La casilla «{ $day }» del tablero, con un helado
alt-emblem-6 = La casilla «{ $day }» del tablero, con el sol
