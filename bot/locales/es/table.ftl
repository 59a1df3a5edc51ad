commitment =
    -# 🔒 Partida { $game }: los dados y las cartas ya están fijados por una semilla secreta, que revelaré al final. Su SHA-256: `{ $commitment }`

opening-rolls = 🎲 ¿Quién empieza? { $dice }.
opening-roll = { $who } saca **{ $die }**
opening-tie = 🎲 Empate, otra vez: { $dice }.
opening-starter = { $who } saca el número más alto y empieza.

## A turn

turn-roll = { $who } saca 🎲 **{ $die }** y cae { $place }.
turn-picks = La otra carta, «{ $other }», se descarta.
turn-equal-cards = Las dos cartas son iguales: no hay nada que elegir.
turn-card-on = La carta LOS «**{ $card }**» hace avanzar la ficha { $day }.
turn-card-back = La carta LOS «**{ $card }**» hace retroceder la ficha { $day }.
turn-card-stays = La carta LOS «**{ $card }**» deja la ficha { $day }.
turn-steps-left = A { fields } de la meta.
turn-overshoots = { $who } saca 🎲 **{ $die }**. Se pasa, así que la ficha no se mueve. Está a { fields } de la meta.
turn-wins = ¡{ $who } saca 🎲 **{ $die }** y llega a **{ $centre }**!
log-cat = su gato
log-lane = casilla blanca { $index }
log-centre = { $centre }
log-overshoot = se pasa
log-said = dice { $day }
log-no-answer = sin respuesta
brief-new-piece = 🧩 ¡pieza { $count } de 7!
brief-no-piece = sin pieza nueva
brief-spare = 🪙 una moneda
brief-right-is = lo correcto:

piece-new = 🧩 ¡Una pieza nueva: **{ $day }**!
piece-unearned = Sin acierto no hay pieza.
piece-held = La pieza del { $day } ya está en el rompecabezas, así que no gana ninguna.
piece-spare = 🪙 La pieza del { $day } ya está en el rompecabezas, así que gana una moneda.
piece-bought = 🧩 ¡Por dos monedas, el **{ $day }**!
piece-taken = 💥 ¡{ $who } le quita **{ $day }** a { $victim }!
pieces-lost = 💥 { $who } pierde: { $days }.
puzzle-whole = 🏁 ¡Rompecabezas completo, a casa! La meta queda a { fields }.
puzzle-run = 🐈 ¡Rompecabezas completo: la ficha corre a su gato! La meta queda a { fields }.

draw-question = Hoy es **{ $today }**. La carta LOS dice «**{ $card }**». ¿Qué día indica?
draw-offer-new = Carta { $number }: «**{ $card }**» → { $day }, 🧩 nueva.
draw-offer-held = Carta { $number }: «**{ $card }**» → { $day }, sin pieza.
draw-rivals = Rivales: { $days }

answer-right = ✅ ¡{ $who } acierta!
answer-wrong = ❌ { $who } dice { $day }, y no es correcto.
answer-wrong-choice = ❌ { $who } se equivoca. Lo correcto es:
answer-none = ❌ { $who } no responde.
reason-past = Hoy es { $today }, así que { $card } { $was }.
reason-future = Hoy es { $today }, así que { $card } será { $day }.
reason-same = Hoy es { $today }, y «{ $card }» es este mismo día.
fact-past = { $card } { $was }.
fact-future = { $card } será { $day }.
fact-same = { $card } es { $day }.
step-on = { $steps }, luego { $days ->
        [one] { $days } día
       *[other] { $days } días
    } adelante
step-back = { $steps }, luego { $days ->
        [one] { $days } día
       *[other] { $days } días
    } atrás

## Who is next, and where everyone stands

prompt-roll = { $who }, ¡te toca!
prompt-answer = { $who }, ¡elige el día!
prompt-option = { $who }, ¡elige la respuesta!
prompt-pick = { $who }, ¡elige carta!
prompt-play = { $who }, ¡elige!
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
button-rules = Reglas
button-roll = Tirar
button-resume = Reanudar
button-back = Ya estoy aquí
button-words = Palabras
button-close = Cerrar la ronda
button-advance = Siguiente ronda
button-report = Informe
button-results = Mi resultado
button-cancel = Volver
