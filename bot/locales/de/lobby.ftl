## The lobby

lobby-mode = Modus: **{ $mode }**. { $about }
lobby-topics = 📚 Themen: **{ $topics }**
lobby-meanings = Die Bedeutungen stehen auf { $language }.
lobby-details = Ziel: { $finish } · Zeit pro Zug: { $clock } · Karten: { $cards }
lobby-teams-details = Ziel: { $finish } · Antwortzeit: { $clock } · Karten: { $cards }
lobby-limit = ⏳ Zeitlimit: { $length }
lobby-quick = 🪙 Schnelles Tempo: Zwei Chips ergeben ein Teil.
lobby-held-seat = { $colour }: *reserviert für* { $who }
lobby-free-seat = { $colour }: *freier Platz*
lobby-host = { $who } · Spielleitung
lobby-guest = { $who } · bei { $person }
lobby-host-apart = 👑 Spielleitung: { $who }
lobby-team = { $team } ({ $count }): { $people }
lobby-empty-team = { $team }: *noch niemand*
lobby-and-more = { $people } und noch { $count }
lobby-teams-waiting = Drück **Mitspielen**. Es braucht zwei Teams; eines kann ein Computer sein.
lobby-report = Die Spielleitung sieht einen Bericht über die Antworten aller, mit Namen.
lobby-invited = Zur Revanche eingeladen: { $people }
lobby-waiting = Es braucht 2 bis 4 Personen. Drück **Mitspielen**, oder füge einen Computer hinzu oder einen **Gast**, der an deinem Handy mitspielt.
lobby-awaiting = Wir warten auf { $people }. Reservierte Plätze werden <t:{ $when }:R> frei.
lobby-ready = Es kann losgehen! Andere können noch **Mitspielen** drücken; die Spielleitung drückt **Starten**.
lobby-full = Der Tisch ist voll! Die Spielleitung drückt **Starten**.
lobby-closes = Wenn nichts passiert, schließt diese Lobby <t:{ $when }:R>.

news-opened = { $who } eröffnet einen Tisch.
news-rematch = { $who } fordert eine Revanche.
news-joined = { $who } nimmt Platz.
news-left-lobby = { $who } verlässt den Tisch.
news-kicked-from-lobby = { $who } wird von { $by } vom Tisch entfernt.
news-mode-changed = { $who } wählt den Modus „{ $mode }“.
news-pace-changed = { $who } stellt das Tempo auf „{ $pace }“.
news-cards-changed = { $who } stellt die Karten auf { $cards } um.
news-topics-changed = { $who } wählt die Themen.
news-topics-cleared = { $who } entfernt die Themen.
news-teams-changed = { $who } ändert die Zahl der Teams auf { $teams }.
news-new-host = { $who } leitet jetzt das Spiel.
news-expired = 🛑 30 Minuten lang ist nichts passiert, also ist diese Lobby geschlossen. `/dni start` eröffnet eine neue.
fold-lobby = 🎲 Dni Tygodnia ({ $mode }): { $seats }

button-join = Mitspielen
button-leave = Verlassen
button-begin = Starten
button-teams = Teams: { $count }
button-computer = + Computer
button-guest = + Gast
button-pace = Tempo: { $pace }
button-dismiss = { $what ->
        [computer] Computer entfernen
        [guest] Gast entfernen
       *[either] Letzten entfernen
    }
menu-mode = Wähle den Modus
menu-colour = Wähle deine Farbe
menu-cards = Wähle die Sprache der Karten
menu-topics = Wähle Themen oder die Kartensprache
menu-chosen-mode = Modus: { $mode }
menu-chosen-cards = Karten: { $cards }
refused-game-paused = Das Spiel in diesem Kanal ist pausiert und kann noch weitergehen. Bis <t:{ $when }:f> können nur die Spielleitung und Mods es ersetzen. Dein eigenes kannst du in einem Thread oder einem anderen Kanal starten.
refused-hosts-rematch = Nur die Spielleitung, <@{ $host }>, kann bei einer Party eine Revanche starten.
news-reminded = ⏰ { $who }, das Spiel wartet noch auf deinen Zug.
