## The rules, as /dni rules gives them

rules-goal =
    ## Dni Tygodnia (Días de la semana)
    Reúne las siete piezas del rompecabezas, una por día, y llega antes que nadie a **{ $centre }**, en el centro.
rules-die = { $mode ->
        [rivals] 1. **Yo tiro el dado por ti.** Tu ficha avanza ese número de días.
       *[other] 1. **Tira el dado.** Tu ficha avanza ese número de días.
    }
rules-teams-die = 1. **En cada ronda tiro el dado por cada equipo.** La ficha de tu equipo avanza ese número de días.
rules-card-classic = 2. **Una carta LOS (suerte)** vuelve a moverla: «{ $card }» lleva del miércoles al jueves. Las cartas del pasado la hacen retroceder.
rules-card-quiz = 2. **Resuelve la carta LOS (suerte)**, contando desde el día en el que estás. ¿Hoy es { $today } y la carta dice «{ $card }»? Pulsa **{ $day }**. La ficha se mueve de todos modos, pero solo si aciertas ganas la pieza.
rules-card-riddles = 2. **Resuelve el acertijo de la carta LOS (suerte)**, contando desde el día en el que estás. ¿Hoy es { $today } y la carta dice «{ $card }»? Pulsa **{ $day }**. La ficha se mueve de todos modos, pero solo si aciertas ganas la pieza.
rules-card-party = 2. **Cada persona resuelve la carta LOS (suerte)**, contando desde el día en el que está su equipo. ¿Hoy es { $today } y la carta dice «{ $card }»? Pulsa **{ $day }**. La ficha se mueve de todos modos, pero el equipo solo gana la pieza si al menos la mitad de sus respuestas son correctas.
rules-card-tactics = 2. **Elige una de dos cartas LOS (suerte).** Esa carta vuelve a mover tu ficha: «{ $card }» lleva del miércoles al jueves.
rules-card-rivals = 2. **Juega una de las tres cartas LOS (suerte).** Esa carta vuelve a mover tu ficha: «{ $card }» lleva del miércoles al jueves.
rules-topic = 2. **Responde a una pregunta del tema** con uno de los cuatro botones. La carta LOS (suerte) mueve tu ficha de todos modos, pero solo si aciertas ganas la pieza.
rules-teams-topic = 2. **Todo el mundo responde a la misma pregunta del tema,** y la carta LOS (suerte) mueve las fichas. El equipo solo gana la pieza si al menos la mitad de sus respuestas son correctas.
rules-piece = 3. **Toma la pieza** del día en el que terminas, si aún no la tienes.
rules-piece-quick = { $mode ->
        [rivals] 3. **Toma la pieza** del día en el que terminas. Si hay un rival en ese día, en cualquier semana, le quitas además el siguiente día que tenga y te falte. Si hay varios, se lo quitas al que tenga más piezas y, si empatan, al que juegue antes. Si no consigues ninguna pieza, ganas una moneda 🪙. Con dos monedas obtienes la siguiente pieza que te falte.
       *[other] 3. **Toma la pieza** del día en el que terminas. Si ya la tienes, ganas una moneda 🪙. Con dos monedas obtienes la siguiente pieza que te falte.
    }
rules-home = { $pace ->
        [quick] 4. **La última pieza** te lleva directamente a tu gato. Desde allí ya no sacas cartas: tira el dado y sube por las casillas blancas hasta el centro.
       *[book] 4. **Con el rompecabezas completo** ya no sacas cartas: tira el dado, sigue hasta tu gato y sube por las casillas blancas hasta el centro.
    }
rules-home-reach = { rules-home } No hace falta una tirada exacta.
rules-home-exact = { rules-home } Hace falta una tirada exacta; si te pasas, no te mueves.
rules-commands = -# `/dni board` vuelve a mostrar la mesa, `/dni pause` hace una pausa y `/dni leave` deja libre tu lugar. Con `/dni practice` aprendes las palabras.
rules-teams-home = { $pace ->
        [quick] 4. **La última pieza** lleva la ficha directamente a su gato. Desde allí, con cada acierto del equipo avanza lo que marque el dado, por las casillas blancas hasta el centro.
       *[book] 4. **Con el rompecabezas completo**, la ficha avanza lo que marque el dado con cada acierto del equipo: primero hasta su gato y luego por las casillas blancas hasta el centro.
    }
rules-teams-home-reach = { rules-teams-home } No hace falta una tirada exacta.
rules-teams-home-exact = { rules-teams-home } Hay que llegar con una tirada exacta.
rules-teams-sunday = Junto al gato y en las casillas blancas, cuenta desde el domingo.
