command-practice = Practica los días en privado, con diez preguntas cada vez
command-option-cards = El idioma que quieres aprender
command-option-language = El idioma de las explicaciones, si no es el de tu Discord
option-topic = tema
    .about = Una unidad del curso o una lista de palabras propia

## A session

practice-learnt-from = { $language }, explicado en { $source }
practice-place = pregunta { $number } de { $questions }
practice-test = 📝 Prueba: **{ $unit }** · Para superarla, escribe sin faltas { $needed } de las { $questions } respuestas.
practice-new = ✨ **Nuevo** · { $unit }
practice-taught-again = 🔁 **Veamos esto otra vez** · { $unit }
practice-likewise = Del mismo modo: { $phrases }
practice-hear = Escucha la pronunciación en Wiktionary
practice-stress = Lee la pronunciación tal como se escribe y acentúa las MAYÚSCULAS. Entre corchetes va la transcripción fonética.
practice-choose-meaning = ¿Qué significa?
practice-choose-phrase = ¿Cómo se dice?
practice-choose-day = ¿De qué día se trata?
practice-type-phrase = ¿Cómo se dice? Escríbelo.
practice-type-day = ¿De qué día se trata? Escríbelo.
practice-hint = Traducción: { $hint }
practice-right = ✅ ¡Correcto! { $recap }
practice-put-aside = 💤 Lo dejamos para más adelante: { $phrase }
    -# Puedes recuperarlo al final de cualquier práctica.
practice-any-day = { $phrase } (con cualquier día)
practice-day-needed = -# Otras expresiones se forman con los días, así que lo seguirás viendo en algunas.
practice-brought-back = ↩️ { $phrase } volverá en tu próxima práctica.
practice-other-course = 🌐 Un idioma no puede explicarse a sí mismo, así que ahora aprendes otro: **{ $language }**. Puedes cambiarlo en Idiomas.
practice-languages =
    ### 🌐 Idiomas
    Elige qué idioma aprendes o en cuál se explica. Empezará una práctica nueva y se guardará tu elección.

## A correction

practice-nearly = 🟨 **¡Casi!** Escribiste «{ $said }». Se escribe así:
practice-keyboard = ⌨️ Para escribir { $letters }, añade el teclado de este idioma en los ajustes. En el móvil también puedes mantener pulsada la letra normal.
practice-wrong = ❌ No es «{ $said }». La respuesta es:
practice-passed-over = ❌ La respuesta es:

## The end

practice-score = ## { $language }: { $score }/{ $questions }
practice-mistakes = **Para repasar**
practice-spelling = **Ojo con la ortografía**
practice-rests = 💤 { $recap } se resiste, así que lo dejamos descansar. Volverá { $when }.
practice-no-mistakes = 🎉 ¡Sin errores!
practice-all-aside = 💤 Has dejado todo esto para más adelante. Puedes recuperar una palabra en el menú de abajo.
practice-test-passed = 🏆 Prueba superada: **{ $unit }**
practice-test-failed =
    Prueba no superada: **{ $unit }**
    Hay que acertar { $needed } de { $questions }. Tus aciertos cuentan, y el resto lo aprenderás practicando.
practice-test-left = Saliste de la prueba: **{ $unit }**. Tus aciertos cuentan.
practice-unit-opens = 🔓 Se abre una unidad nueva: **{ $unit }**
practice-extra-opens = 🧩 Un extra, si te gustan los retos: **{ $unit }**
practice-course-done = 🎓 Ya recorriste todo el curso. Sigue practicando para no olvidarlo.
practice-known = 🟩 Ya sabes: **{ $known }** de { $total } · 🟨 aprendiendo: **{ $learning }**
practice-known-means = Una palabra cuenta como sabida cuando la escribes bien; una pregunta o un acertijo, cuando escribes su respuesta.
practice-due = ⏰ Pendientes de repaso: **{ $due }**
practice-next-due = ⏰ No hay nada pendiente. Próximo repaso: { $when }
practice-topic-known = 📚 { $unit } · ya sabes **{ $known }** de { $total }
practice-shared = 📚 { $who } saca **{ $score }/{ $questions }** en una práctica · { $what }
practice-shared-test = 📝 { $who } saca **{ $score }/{ $questions }** en una prueba · { $what }
practice-shared-left = 📝 { $who } deja una prueba sin terminar · { $what }
practice-gone = Esta práctica está cerrada. Puedes empezar otras diez preguntas.
refused-no-course = Este bot no tiene curso de ese idioma ({ $language }). `/dni practice` muestra los que hay, en la opción `cartas`.

button-got-it = Entendido
button-next = Siguiente
button-type = Escribir la respuesta
button-dont-know = No lo sé
button-know-unit = Ya lo sé: hacer la prueba
button-test = Prueba: { $unit }
button-again = Otras diez
button-practise = Practicar
button-aside = Dejar para luego
button-leave-test = Salir de la prueba
button-whole-course = Todo el curso
button-homework = Tarea
button-share = Compartir
button-languages = Idiomas
button-keep-languages = Dejarlos como están
menu-practice-learn = Aprendo { $language }
menu-practice-from = Explicaciones en { $language }
menu-bring-back = 💤 Para luego: { $count }. Elige qué recuperar…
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
