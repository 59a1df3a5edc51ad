## The lobby

lobby-mode = Modo: **{ $mode }**. { $about }
lobby-topics = 📚 Temas: **{ $topics }**
lobby-meanings = Los significados salen en { $language }.
lobby-details = Meta: { $finish } · Tiempo por turno: { $clock } · Cartas: { $cards }
lobby-teams-details = Meta: { $finish } · Tiempo para responder: { $clock } · Cartas: { $cards }
lobby-limit = ⏳ Límite de tiempo: { $length }
lobby-quick = 🪙 Ritmo rápido: dos monedas valen una pieza.
lobby-held-seat = { $colour }: *lugar reservado para* { $who }
lobby-free-seat = { $colour }: *lugar libre*
lobby-host = { $who } · organiza
lobby-guest = { $who } · con { $person }
lobby-host-apart = 👑 Organiza: { $who }
lobby-team = { $team } ({ $count }): { $people }
lobby-empty-team = { $team }: *nadie todavía*
lobby-and-more = { $people } y { $count } más
lobby-teams-waiting = Pulsa **Unirme**. Hacen falta dos equipos; uno puede ser la máquina.
lobby-report = Quien organiza verá un informe con el nombre y las respuestas de cada persona.
lobby-invited = Invitación a la revancha: { $people }
lobby-waiting = Hacen falta de 2 a 4 personas. Pulsa **Unirme**, o añade una máquina o un **Invitado** que juegue en tu teléfono.
lobby-awaiting = Esperamos a { $people }. Los lugares reservados quedan libres <t:{ $when }:R>.
lobby-ready = ¡Todo listo! Aún se puede pulsar **Unirme**; quien organiza pulsa **Empezar**.
lobby-full = ¡La mesa está completa! Quien organiza pulsa **Empezar**.
lobby-closes = Si no pasa nada, esta mesa se cierra <t:{ $when }:R>.
commitment =
    -# 🔒 Partida { $game }: los dados y las cartas ya están fijados por una semilla secreta, que revelaré al final. Su SHA-256: `{ $commitment }`

## News

news-opened = { $who } abre una mesa.
news-rematch = { $who } pide la revancha.
news-joined = { $who } se sienta a la mesa.
news-left-lobby = { $who } deja la mesa.
news-kicked-from-lobby = { $by } expulsa de la mesa a { $who }.
news-mode-changed = { $who } elige el modo: { $mode }.
news-pace-changed = { $who } elige el ritmo { $pace }.
news-cards-changed = { $who } elige el idioma de las cartas: { $cards }.
news-topics-changed = { $who } elige los temas.
news-topics-cleared = { $who } quita los temas.
news-teams-changed = { $who } cambia el número de equipos a { $teams }.
news-left-for-good = 🚪 { $who } deja la partida.
news-kicked-for-good = 🚪 { $by } expulsa de la partida a { $who }.
news-barred = 🚪 { $by } prohíbe a { $who } volver a esta partida.
news-new-host = Ahora organiza { $who }.
news-timed-out = ⏰ Se acabó el tiempo, así que juego yo este turno.
news-stood-in = 🤖 Un suplente juega este turno.
news-went-away = 💤 { $who } lleva tres turnos seguidos sin jugar, así que entra un suplente. Con `/roll` recupera su lugar.
news-came-back = 🙋 { $who } está de vuelta.
news-left = 🚪 { $who } deja la partida. Sigue un suplente, y con `/dni join` se puede ocupar su lugar.
news-kicked = 🚪 { $by } expulsa de la partida a { $who }. Sigue un suplente, y con `/dni join` se puede ocupar su lugar.
news-took-over = 🙋 { $who } ocupa el lugar libre.
news-paused = ⏸️ { $who } pone la partida en pausa.
news-all-away = ⏸️ No hay nadie, así que pongo la partida en pausa.
news-finished = 🏁 { $by } da por terminada la partida.
news-time-up = 🏁 Se acabó el tiempo: la partida termina aquí.
news-abandoned = 🛑 Nadie juega desde hace dos semanas, así que la partida termina. `/dni start` abre otra.
news-thread-locked = ⏸️ El hilo se bloqueó, así que pongo la partida en pausa.
news-resumed = ▶️ { $who } reanuda la partida tras la pausa.
news-carried-on = ▶️ { $who } reanuda la partida.
news-reset = 🛑 { $by } cancela esta partida. `/dni start` abre otra.
news-replaced = 🛑 { $by } cierra la partida abandonada y abre otra.
news-deserted = 🛑 Ya no queda ninguna persona, así que la partida termina. `/dni start` abre otra.
news-expired = 🛑 Tras 30 minutos sin actividad, esta mesa se cierra. `/dni start` abre otra.
news-channel-gone = 🛑 El canal de esta partida ya no existe.
fold-lobby = 🎲 Dni Tygodnia ({ $mode }): { $seats }
fold-earlier = Esta partida sigue más abajo.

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

## The end

ending-winner = ## 🏆 ¡Gana { $who }!
ending-level = Nadie tiene aún una pieza, así que no hay puestos.
ending-length = La partida duró { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
ending-steps = a { fields }
ending-series = 🔁 Victorias en esta serie: { $score }
ending-best = 🎓 Más aciertos: { $people }
uncounted-mode = Las partidas por equipos no puntúan.
uncounted-guest = Una partida con invitados no cuenta para la clasificación ni las estadísticas.
uncounted-unfinished = Esta partida no cuenta para la clasificación ni para las estadísticas: no se jugó hasta el final.
uncounted-no-opponent = Esta partida no puntúa: hacen falta dos personas que jueguen cinco turnos cada una.
uncounted-late = No cuenta para { $people }: el lugar se ocupó en la segunda mitad de la partida.
uncounted-few-turns = No cuenta para { $people }: hay que jugar cinco turnos sin suplente.
uncounted-quit = Para { $people } cuenta como último puesto, por irse o por no jugar sus turnos.
ending-walkover = Cuenta como victoria para { $people }, porque no quedó nadie más.
proof =
    🔓 La semilla de la partida { $game }: `{ $seed }`
    Su SHA-256, publicado antes de la primera tirada: `{ $commitment }`
    -# El archivo es el registro de la partida. Cualquiera puede comprobar cada tirada en una terminal con `dni verify`.
replay = 🎞️ Repetición de la partida { $game }: { $seats }

## Alt text

alt-board = El tablero: un circuito de cuatro semanas.
alt-pawn = { $pawn } está { $place }.
alt-next = Ahora juega { $pawn }.
alt-winner = Gana { $pawn }.
alt-today = { $pawn } saca { $die }, y su «hoy» es { $day }.
alt-face-up = Cartas sobre la mesa: { $cards }.
alt-puzzle = { $pawn } tiene { $count } de 7 piezas en su rompecabezas. { $lacks }
alt-example = Un turno de ejemplo: la ficha roja parte de la casilla de su gato, saca 3 y cae en la casilla del miércoles. La carta «{ $card }» la lleva a la del jueves, y la pieza del jueves pasa al rompecabezas.
alt-replay = Una animación de toda la partida, turno a turno. Turnos: { $turns }.
alt-record = El registro de la partida, que se puede comprobar con dni verify.

## Buttons

button-join = Unirme
button-leave = Salir
button-begin = Empezar
button-teams = Equipos: { $count }
button-computer = + Máquina
button-guest = + Invitado
button-pace = Ritmo: { $pace }
button-dismiss = { $what ->
        [computer] Quitar una máquina
        [guest] Quitar un invitado
       *[either] Quitar el último
    }
button-rules = Reglas
button-roll = Tirar
button-resume = Reanudar
button-back = Ya estoy aquí
button-rematch = Revancha
button-replay = Repetición
button-record = Ver los dados
button-words = Palabras
button-close = Cerrar la ronda
button-advance = Siguiente ronda
button-report = Informe
button-results = Mi resultado
menu-mode = Elige el modo
menu-colour = Elige tu color
menu-cards = Elige el idioma de las cartas
menu-topics = Elige temas o el idioma de las cartas
menu-chosen-mode = Modo: { $mode }
menu-chosen-cards = Cartas: { $cards }
button-cancel = Volver
