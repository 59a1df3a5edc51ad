colour-red = rojo
    .pawn = La ficha roja
    .team = Equipo rojo
colour-blue = azul
    .pawn = La ficha azul
    .team = Equipo azul
colour-green = verde
    .pawn = La ficha verde
    .team = Equipo verde
colour-yellow = amarillo
    .pawn = La ficha amarilla
    .team = Equipo amarillo

level-easy = fácil
level-normal = normal
level-expert = experta
someone = Alguien
mode-classic = clásico
mode-quiz = preguntas
mode-riddles = acertijos
mode-tactics = táctica
mode-party = equipos
mode-rivals = rivales
menu-about-classic = Tiras el dado y luego una carta LOS (suerte) vuelve a mover tu ficha.
menu-about-quiz = Averigua qué día indica la carta. Solo si aciertas ganas la pieza.
menu-about-riddles = Preguntas con cartas más difíciles, como «dos días después de ayer».
menu-about-tactics = Después de tirar recibes dos cartas y eliges una.
menu-about-party = Preguntas por equipos, con hasta 200 personas que responden a la vez.
menu-about-rivals = Juega una de tres cartas. Cae en el mismo día que un rival y quítale una pieza.
layout-compact = compacto
layout-full = completo

finish-reach = basta con llegar al centro
finish-exact = al centro con tirada exacta
pace-book = normal
pace-quick = rápido

clock-none = sin límite
clock-seconds = { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
clock-minutes = { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
clock-hours = { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
clock-days = { $count ->
        [one] { $count } día
       *[other] { $count } días
    }

fields = { $steps ->
        [one] { $steps } casilla
       *[other] { $steps } casillas
    }

place-cat = junto a su gato
place-lane = { $index ->
        [1] en la primera casilla blanca
        [2] en la segunda casilla blanca
       *[3] en la tercera casilla blanca
    }
place-centre = en la casilla { $centre }
place-in-week = { $day } de la semana { $week }

yes = sí
no = no
