command-words = Muestra las palabras, con pronunciación y un archivo para Anki
words-intro =
    ### { $language }: { $part }
    -# Las MAYÚSCULAS marcan el acento. Para aprender estas palabras aquí: `/dni practice`
words-files = -# Para Anki, abre el archivo **.apkg**: pregunta en los dos sentidos y no toca tus notas. El archivo .txt es para otras aplicaciones.
menu-words = Más palabras
menu-words-board = Los días y las cartas
alt-anki-package = Todas las palabras, en un mazo para Anki
alt-anki-text = Todas las palabras, en un archivo de texto para aplicaciones de tarjetas
anki-basic = Básico

words-as-in = Como en: { $example }

why-other-phrase = ↔️ **{ $phrase }** significa «{ $meaning }».
why-wrong-way = ↔️ **{ $phrase }** significa «{ $meaning }». Hay que contar en el otro sentido.
why-too-early = ↔️ **{ $phrase }** significa «{ $meaning }». Eso es { $days ->
        [one] { $days } día
       *[other] { $days } días
    } antes de lo que toca.
why-too-late = ↔️ **{ $phrase }** significa «{ $meaning }». Eso es { $days ->
        [one] { $days } día
       *[other] { $days } días
    } después de lo que toca.
why-other-word = ↔️ «{ $said }» no es una simple errata: escrito así es otra palabra u otra forma.
why-foreign = ↔️ «{ $said }» es una palabra de otro idioma.
why-ending = ↔️ La terminación de «{ $said }» no es la correcta.
why-as-near = ↔️ «{ $said }» se parece igual a otra respuesta, así que no cuenta como errata.
why-digits = ✍️ Escribe el número con letras.
