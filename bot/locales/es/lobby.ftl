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
news-new-host = Ahora organiza { $who }.
news-expired = 🛑 Tras 30 minutos sin actividad, esta mesa se cierra. `/dni start` abre otra.
fold-lobby = 🎲 Dni Tygodnia ({ $mode }): { $seats }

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
menu-mode = Elige el modo
menu-colour = Elige tu color
menu-cards = Elige el idioma de las cartas
menu-topics = Elige temas o el idioma de las cartas
menu-chosen-mode = Modo: { $mode }
menu-chosen-cards = Cartas: { $cards }
refused-game-paused = La partida de este canal está en pausa y aún puede continuar. Hasta el <t:{ $when }:f>, solo quien la organiza o un moderador puede reemplazarla. Puedes abrir la tuya en un hilo o en otro canal.
refused-hosts-rematch = En una partida por equipos, solo quien organiza, <@{ $host }>, puede pedir la revancha.
news-reminded = ⏰ { $who }, la partida sigue esperando tu jugada.
