## Refusals: the cause, then what to do

refused-no-game = No hay ninguna partida en este canal. Abre una con `/dni start`.
refused-games-in-threads = Aquí las partidas se juegan en hilos: { $threads }. Usa este comando en uno de ellos.
refused-lobby-open = En este canal ya hay una mesa abierta. Siéntate con `/dni join`, o abre la tuya en un hilo.
refused-game-running = Ya hay una partida en curso en este canal. Mírala con `/dni board`, o abre la tuya en otro canal o en un hilo. Si está abandonada, un moderador puede cancelarla con `/dni reset`.
refused-not-begun = La partida aún no ha empezado. Quien organiza la empieza con `/dni begin`.
refused-already-begun = La partida ya ha empezado, así que es tarde para eso. `/dni board` muestra la mesa; `/dni join` y `/dni leave` aún sirven para ocupar o dejar un lugar.
refused-not-seated = No tienes lugar en esta mesa. Si hay uno libre, ocúpalo con `/dni join`.
refused-already-seated = Ya tienes lugar en esta mesa. Tu color es el { $colour }; `/dni board` muestra la mesa.
refused-table-full = La mesa está completa: los cuatro lugares están ocupados. Espera a la próxima partida o abre la tuya en otro canal.
refused-colour-taken = El color { $colour } está ocupado. Elige otro o usa `/dni join` sin color.
refused-no-free-seat = La partida ya ha empezado y no hay ningún lugar libre. Espera a la próxima o abre la tuya en otro canal.
refused-seats-held = Ese lugar está reservado para alguien de la partida anterior. Si no viene, quedará libre <t:{ $when }:R>.
refused-not-your-rematch = Todos los lugares de esta revancha son de quienes jugaron esa partida. Abre la tuya con `/dni start`.
refused-joined-once = Solo puedes entrar una vez en una partida en curso. Únete a la próxima.
refused-pausing-again = Acabas de hacer una pausa. Podrás hacer otra después de este turno y de un minuto de juego.
refused-not-in-team = Aún no tienes equipo. Pulsa **Unirme** o usa `/dni join`, y luego responde.
refused-already-in-team = Ya estás en un equipo. Su color es el { $colour }.
refused-no-such-team = En esta partida no hay un equipo de color { $colour } al que puedas unirte. `/dni join` sin color te busca uno.
refused-party-full = Esta partida está completa: admite { $most ->
        [one] { $most } persona
       *[other] { $most } personas
    }. Abre otra en otro canal o en un hilo.
refused-too-few-teams = Hacen falta al menos dos equipos. Espera a más gente o añade una máquina con `/dni computer`.
refused-too-many-for-mode = Ese modo tiene cuatro lugares, y ya hay más de cuatro participantes.
refused-no-rolling = En este modo tiro yo por todos los equipos. Responde con los botones que hay bajo el tablero; `/dni board` vuelve a mostrarlo.
refused-round-over = Esa ronda ya se cerró, así que esta respuesta no cuenta. Responde en el mensaje más reciente.
refused-paused = La partida está en pausa. Pulsa **Reanudar** o usa `/dni resume`, y luego responde.
refused-not-in-charge = Solo puede hacerlo quien organiza o un moderador.
refused-cannot-finish = No puedes terminar esta partida. Solo puede hacerlo un moderador, o quien la organiza si no juega o si la partida es por equipos. Para salir, usa `/dni leave`.
refused-not-your-report = Solo quien organizó esa partida puede ver su informe.
refused-no-host = Ya nadie organiza esta partida. Cualquiera que se haya unido puede pulsar **Empezar**.
refused-hosts-pause = La partida está en pausa. Espera a que la reanude quien organiza o un moderador.
refused-kicking-oneself = Organizas esta partida, así que no puedes expulsarte. Para salir, usa `/dni leave`.
refused-teams-in-use = Cada persona ya sabe cuál es su equipo, y hay { $count }. Para que haya menos, pide a los miembros de uno que elijan otro color.
refused-just-changed = Ese botón acaba de aparecer, así que no hice nada. Si querías pulsarlo, hazlo otra vez.
refused-rivals-need-time = Tú también juegas, y otro equipo aún está respondiendo. Podrás cerrar la ronda <t:{ $when }:R>.
refused-clock-too-long = Este servidor exige un límite de tiempo de { $most } s como máximo. Indica un número de 15 a { $most }, u omite la opción.
refused-too-many-games = Ya organizas tantas partidas como permite este servidor por miembro: { $most }. Termina o deja una primero.
refused-host-has-too-many = La revancha la organizaría otra vez <@{ $host }>, que ya tiene tantas partidas como permite este servidor. Con `/dni start` abres la tuya.
refused-not-ranked = No hay ninguna puntuación que borrar.
refused-managers-only = Para eso hace falta el permiso Gestionar servidor.
refused-seat-not-free = El color { $colour } no está libre. `/dni join` sin color ocupa un lugar libre.
refused-kicked = Te expulsaron de esta partida, así que no puedes volver. Únete a la próxima.
refused-too-few-players = Hacen falta al menos dos jugadores. Espera a alguien o añade una máquina con `/dni computer`.
refused-not-host = Solo puede hacerlo quien organiza, <@{ $host }>. Pídeselo.
refused-not-host-yet = La partida la empieza quien organiza, <@{ $host }>. Si no pasa nada, cualquiera de la mesa podrá empezarla <t:{ $when }:R>.
refused-no-computer = Esa máquina o ese invitado ya no está en la mesa.
refused-no-guests = En el modo por equipos no hay invitados, porque cada cual responde en su teléfono. Quita a los invitados o elige otro modo.
refused-newer-game = En este canal ya terminó una partida más reciente. Pulsa **Revancha** debajo de esa.
refused-not-your-turn = No es tu turno: está jugando <@{ $user }>. Espera a que te toque.
refused-computers-turn = No es tu turno: está jugando la máquina. Espera un momento.
refused-answer-first =
    Ya tiraste, y la pregunta sigue abierta. Responde con uno de los botones que hay bajo el tablero: { $link }
    ¿No los ves? Usa `/dni board`.
refused-pick-first =
    Ya tiraste, y las cartas te esperan. Elige una con los botones que hay bajo el tablero: { $link }
    ¿No los ves? Usa `/dni board`.
refused-play-first = En este modo tiro el dado por ti, y tú solo juegas una carta. Elige una bajo el tablero: { $link }
refused-only-quick = El modo «rivales» siempre se juega a ritmo rápido. Omite `ritmo` o elige otro modo.
refused-no-topics-in-mode = Solo los modos «preguntas» y «equipos» admiten un tema. Elige uno de ellos u omite `tema`.
refused-no-such-topic = El curso no tiene ese tema, y aquí tampoco existe esa lista de palabras.
refused-already-paused = La partida ya está en pausa. `/dni resume` la reanuda.
refused-not-paused = La partida no está en pausa.
refused-target-not-seated = <@{ $user }> no está en esta mesa. `/dni board` muestra quién está.
refused-not-moderator = Solo puede hacerlo un moderador: alguien con el permiso Gestionar mensajes, Gestionar servidor o el rol de moderador del juego. Pídeselo a alguno.
refused-cannot-kick = Solo puede expulsar a alguien un moderador o, antes de empezar, quien organiza. Pídeselo.
refused-not-manager = Los ajustes requieren el permiso Gestionar servidor. Para una sola partida, usa las opciones de `/dni start`.
refused-old-move = Ese botón es de una jugada que ya pasó. Usa el mensaje más reciente o `/dni board`.
refused-old-game = Ese botón es de una partida que ya terminó. `/dni board` muestra la actual y `/dni start` abre otra.
refused-unknown-button = No conozco ese botón. `/dni board` muestra los actuales.
refused-bad-clock = El tiempo por turno no puede ser de { $seconds } s. Indica de 15 a 604800 segundos (7 días), o 0 para jugar sin reloj.
refused-everyone-role = Así cualquiera podría cancelar partidas ajenas. Elige un rol que solo tengan los moderadores.
refused-no-finished-game = En este canal no hay ninguna partida terminada que mostrar. Juega una: `/dni start`.
refused-replay-too-large = La repetición supera el límite de archivos de este servidor. Todas las jugadas están en el registro: pulsa **Ver los dados** bajo el último mensaje de la partida.
refused-too-often = ¡No tan rápido! El límite es de { $times } por minuto. Vuelve a intentarlo dentro de { $seconds } s.
refused-busy = Ahora mismo tengo demasiado trabajo. Vuelve a intentarlo en un momento.
refused-restarting = Me estoy reiniciando. La partida está guardada; vuelve a intentarlo en un momento.

## Confirmations

confirm-reset = ¿Cancelar la partida de este canal? Su registro se conserva.
    .yes = Cancelar la partida
confirm-close = ¿Cerrar la mesa de este canal?
    .yes = Cerrar la mesa
confirm-begin = Todavía esperamos a { $people }. ¿Empezar de todos modos?
    .yes = Empezar ya
confirm-finish = ¿Terminar ya la partida, con los puestos actuales? Si hay una pregunta abierta, se descarta.
    .yes = Terminar la partida
confirm-hand-over = Organizas esta partida. Si sales, se encargará uno de los jugadores; sin jugadores, la mesa se cierra. ¿Quieres salir?
    .yes = Salir de la partida
confirm-leave-teams = Organizas esta partida. Si sales, seguirá mientras alguien juegue, y el informe seguirá siendo tuyo. ¿Quieres salir?
    .yes = Salir de la partida
confirm-reset-there = ¿Cancelar la partida de <#{ $channel }>?
    .yes = Cancelar la partida
confirm-reset-hosted = ¿Cancelar todas las partidas que organiza <@{ $user }> en este servidor?
    .yes = Cancelar sus partidas
confirm-unrank = ¿Borrar la puntuación de <@{ $user }>? Saldrá de la clasificación hasta su próxima partida puntuable.
    .yes = Borrar la puntuación
confirm-unrank-all = ¿Borrar toda la clasificación de este servidor? Todas las puntuaciones se reinician.
    .yes = Borrar la clasificación
confirm-replace = En este canal ya hay una partida sin terminar. ¿Cerrarla y abrir otra? Si juegas en ella, contará como abandono.
    .yes = Abrir otra partida
cancelled = De acuerdo. Todo sigue igual.

## Statistics

games-and-wins = { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
top-title = ### 🏆 Clasificación del servidor
top-row = { $place }. { $who } · **{ $rating }** · { games-and-wins }
top-method = -# Una partida puntúa si dos personas entran en su primera mitad y juegan cinco turnos cada una. Quien luego se va, o deja que juegue el bot, queda en último puesto.
top-empty = La clasificación aún está vacía. Una partida puntúa si dos personas juegan cinco turnos cada una: `/dni start`.
unranked = Listo: <@{ $user }> ya no tiene puntuación.
unranked-all = Listo: la clasificación está vacía.

## Settings

settings-title = ### Ajustes del servidor
settings-saved = ### Ajustes del servidor guardados
settings-no-role = ninguno
settings-no-limit = sin límite
settings-summary =
    __Para cada nuevo `/dni start`__ (una revancha conserva sus opciones)
    - Tiempo por turno: **{ $clock }**
    - Tiempo para responder por equipos: **{ $round }**
    - Modo: **{ $mode }**
    - Meta: **{ $finish }**
    - Ritmo (salvo en el modo clásico): **{ $pace }**
    - Idioma de la partida: **{ $language }**
    - Idioma de las cartas: **{ $cards }**
    - Cada partida en un hilo nuevo: **{ $threads }**
    __Límites de las partidas nuevas__
    - Tiempo máximo por turno: **{ $longest }**
    - Partidas que puede organizar un miembro: **{ $games }**
    __Con efecto inmediato__
    - Formato: **{ $layout }**
    - Borrar los turnos pasados: **{ $tidy }**
    - Avisar del turno: **{ $notify }**
    - Rol de moderador: **{ $role }**

## The server's games

games-title = ### Partidas en este servidor: { $count }
games-none = No hay ninguna partida abierta en este servidor.
games-none-hosted = <@{ $user }> no organiza ninguna partida en este servidor.
games-row = - <#{ $channel }> · { $mode } · { $people } · última jugada <t:{ $when }:R>
games-lobby-row = - <#{ $channel }> · sin empezar · { $people } · último cambio <t:{ $when }:R>
games-unreadable-row = - <#{ $channel }> · una partida que no puedo leer
games-were-reset = Partidas canceladas: { $count }.
menu-reset-one = Cancelar una partida
menu-reset-hosted = Cancelar todas las que organiza alguien
menu-hosted = Partidas: { $count }
