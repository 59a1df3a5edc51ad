command-wordlist = Crea o cambia una lista con tus propias palabras, para jugar y practicar
option-name = nombre
    .about = El nombre de la lista. Un nombre nuevo crea una lista nueva
wordlist-option-cards = El idioma del tablero cuando se juega con esta lista
wordlist-kind = Lista de palabras

modal-pairs = Una pareja en cada línea
    .placeholder =
        apple = manzana
        big / large = grande
menu-pairs-about = Primero la palabra que se aprende y luego su significado. Puedes pegar dos columnas de una tabla.
wordlist-heads-words = palabra, palabras, término, frase, anverso, pregunta, vocabulario, idioma
wordlist-heads-meanings = significado, traducción, definición, reverso, respuesta

wordlist-not-saved = ### ⚠️ «{ $name }» aún no se ha guardado
wordlist-unclear = Estas líneas no tienen exactamente dos partes. Pon `=` entre la palabra y su significado, o borra la línea.
wordlist-too-long = Cada parte debe caber en un botón, que admite { $most } caracteres. En estas líneas hay una más larga.
wordlist-line = • Línea { $number }: { $text }
wordlist-lines-too = • También: { wordlist-lines }
wordlist-lines = { $count ->
        [1] línea { $lines }
       *[other] líneas { $lines }
    }
wordlist-size = Una lista tiene de { $fewest } a { $most } parejas, y esta tiene { $count }.
wordlist-too-alike = Cada pregunta tiene { $fewest } opciones, así que hacen falta { $fewest } parejas que no compartan palabra ni significado.
wordlist-no-room = Aquí caben { $most } listas y ya no queda sitio. Elimina una con `/dni wordlist` y vuelve después a este mensaje.
button-correct-list = Volver a abrir el formulario

wordlist-saved = ✅ Guardada. Así se ha entendido la lista.
wordlist-title = ### 📝 { $name } · { menu-pairs }
wordlist-how-to-play = Para jugar con ella, pon su nombre como `tema` en `/dni start` o `/dni practice`.
wordlist-more = -# Parejas que no caben en este mensaje: { $count }
wordlist-headings = Se omite por ser un encabezado: { wordlist-lines }.
wordlist-repeats = Se omite por estar repetida: { wordlist-lines }.
wordlist-same = No se preguntará, porque las dos partes son iguales: { wordlist-lines }.
wordlist-form-full = El formulario admite { $most } caracteres y estaba lleno, así que comprueba que está el final de tu lista.
wordlist-progress = 📝 **{ $name }**: sabes **{ $known }** de { $total }. Para repasar: **{ $due }**.
button-review-list = Repasar: { $name } ({ $due })
button-edit-list = Editar
button-delete-list = Eliminar
confirm-delete-list = ¿Eliminar la lista **{ $name }** y el progreso de todos en ella? Las partidas en curso siguen, y sus informes se conservan.
    .yes = Eliminar la lista
wordlist-deleted = La lista **{ $name }** se ha eliminado.

wordlist-none = Aquí todavía no hay listas de palabras. Para crear una, usa `/dni wordlist` con un `nombre`.
wordlist-overview = Elige una lista para verla, editarla o eliminarla. Para crear otra, usa `/dni wordlist` con un `nombre` nuevo.
menu-word-lists = Listas de palabras
menu-pairs = { $count ->
        [one] { $count } pareja
       *[other] { $count } parejas
    }
