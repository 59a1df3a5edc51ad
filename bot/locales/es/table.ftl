## Who plays

seat-computer = { $cat } (máquina)
seat-computer-level = { $cat } (máquina, { $level })
seat-guest = { $cat } (visita)
seat-guest-of = { $cat } (visita de { $person })
seat-stand-in = { $cat } (suplente)

## The start

commitment = -# 🔒 Los dados y las cartas ya están sellados. SHA-256: `{ $commitment }`
opening-rolls = 🎲 ¿Quién empieza? { $dice }.
opening-roll = { $who } saca **{ $die }**
opening-tie = 🎲 Empate, otra vez: { $dice }.
opening-starter = { $who } saca el número más alto y empieza.

## A move

turn-die = { $who } saca **{ $die }**.
turn-roll = { $who } saca **{ $die }** y cae { $place }.
turn-card-on = Con la carta **{ $card }** avanza { $day }.
turn-card-back = Con la carta **{ $card }** retrocede { $day }.
turn-card-week-on = Con la carta **{ $card }** avanza una semana entera.
turn-card-week-back = Con la carta **{ $card }** retrocede una semana entera.
turn-card-stays = Con la carta **{ $card }** se queda allí.
turn-plays = { $who } juega **{ $card }** y cae { $place }.
turn-meets = 💥 { $rival } también estaba en un { $weekday }: ¡{ $who } le quita el **{ $day }**, que le faltaba!
turn-equal-cards = Las dos cartas son iguales: no hay nada que elegir.
turn-steps-left = Con las siete piezas, { $who } corre a la meta, que queda a { fields }.
turn-overshoots = { $who } saca **{ $die }**. Se pasa, así que la ficha no se mueve. Está a { fields } de la meta.
turn-wins = ¡{ $who } saca **{ $die }** y llega a **{ $centre }**, la meta!
turn-earlier = Antes: { $what }

## What it earns

piece-new = 🧩 { $who } gana la pieza del **{ $day }**.
piece-count = Ya lleva { $count } de 7.
piece-held = { $who } ya tiene el { $day }, así que no gana nada.
piece-spare = 🪙 { $who } ya tiene el { $day } y gana una moneda. Dos valen una pieza.
piece-bought = 🧩 { $who } ya tiene el { $held } y cambia dos monedas por el **{ $day }**.
piece-taken = 💥 ¡{ $who } le quita el **{ $day }** a { $rival }!
piece-played = { $who } juega **{ $card }** y gana el **{ $day }**.
piece-none-to-take = { $rival } también estaba en un { $weekday }, pero no tiene nada que { $who } necesite.
puzzle-whole = 🏁 { $who } ya tiene las siete y corre a la meta, que queda a { fields }.
puzzle-run = 🐈 ¡{ $who } ya tiene las siete y salta a { fields } de la meta!

## A decision

draw-question = Hoy es **{ $today }**. La carta dice «**{ $card }**». ¿Qué día indica?
draw-offer-new = 🧩 **{ $card }** lleva { $day } y da una pieza nueva.
draw-offer-held = **{ $card }** lleva { $day }, que ya tienes.
draw-chance = Puedes robar una pieza en un { $weekday }.
draw-either = { $first } o { $second }
draw-same-cards = Las tres cartas son iguales, así que solo hay un botón.

## An answer

answer-right = ✅ { $who } acierta.
answer-wrong = ❌ { $who } dice { $day }, falla y se queda sin pieza.
answer-wrong-choice = ❌ { $who } falla y se queda sin pieza.
answer-none = ❌ { $who } no responde y se queda sin pieza.
answer-solution = La respuesta correcta: **{ $right }**
answer-instead = La respuesta correcta es **{ $right }**, no ~~{ $said }~~.
answer-fault = La respuesta ~~{ $said }~~ es incorrecta.
reason-past = Hoy es { $today }, así que { $card } { $was }.
reason-future = Hoy es { $today }, así que { $card } será { $day }.
reason-same = Hoy es { $today }, y «{ $card }» es este mismo día.
fact-past = { $card } { $was }.
fact-future = { $card } será { $day }.
fact-same = { $card } es { $day }.
step-on = Desde ahí, cuenta { $days ->
        [one] { $days } día
       *[other] { $days } días
    } hacia delante.
step-back = Desde ahí, cuenta { $days ->
        [one] { $days } día
       *[other] { $days } días
    } hacia atrás.

## Who is next, and where everyone stands

prompt-roll = { $who }, te toca. ¡Tira el dado!
prompt-answer = { $who }, ¡elige el día!
prompt-option = { $who }, ¡elige la respuesta!
prompt-pick = { $who }, ¡elige una carta!
prompt-play = { $who }, sacas { $die }. Hoy es **{ $today }**. ¡Elige tu jugada!
prompt-deadline = El tiempo acaba <t:{ $when }:R>.
prompt-computer = { $who } juega enseguida.
prompt-stand-in = Un suplente juega enseguida por { $who }.
prompt-paused = La partida está en pausa; cualquier jugador puede reanudarla. Le toca a { $who }.
prompt-held-pause = En pausa hasta que la reanude quien organiza o un moderador.
prompt-time-limit = ⏳ El tiempo de juego acaba <t:{ $when }:R>.
prompt-last-round = ⏳ Se acabó el tiempo: última ronda. La partida termina como muy tarde <t:{ $when }:R>.
standing-away = 💤 juega un suplente
standing-vacant = lugar libre: `/dni join`
puzzle-empty = Faltan los siete días.
puzzle-lacks = Por conseguir: { $days }.
puzzle-spare = Tiene una moneda.
puzzle-complete = { $steps ->
        [0] El rompecabezas está completo y la ficha, en el centro.
       *[other] El rompecabezas está completo. A { fields } de la meta.
    }

## Buttons

button-rules = Reglas
button-roll = Tirar
button-resume = Reanudar
button-back = Ya estoy aquí
button-words = Palabras
button-close = Cerrar la ronda
button-advance = Seguir
button-report = Informe
button-results = Mi resultado
button-cancel = Volver
