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
commitment =
    -# 🔒 Spiel { $game }: Würfe und Karten stehen schon fest, durch einen geheimen Startwert, den ich am Ende verrate. Sein SHA-256: `{ $commitment }`

## News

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
news-left-for-good = 🚪 { $who } verlässt das Spiel.
news-kicked-for-good = 🚪 { $who } wird von { $by } aus dem Spiel entfernt.
news-barred = 🚪 { $who } wird von { $by } für dieses Spiel gesperrt.
news-new-host = { $who } leitet jetzt das Spiel.
news-timed-out = ⏰ Die Zeit ist um, also spiele ich diesen Zug.
news-stood-in = 🤖 Diesen Zug spielt eine Vertretung.
news-went-away = 💤 { $who } hat drei Züge in Folge verpasst, also übernimmt eine Vertretung. Mit `/roll` geht es zurück ins Spiel.
news-came-back = 🙋 { $who } ist zurück.
news-left = 🚪 { $who } verlässt das Spiel. Eine Vertretung spielt weiter; mit `/dni join` lässt sich der Platz übernehmen.
news-kicked = 🚪 { $who } wird von { $by } aus dem Spiel entfernt. Eine Vertretung spielt weiter; mit `/dni join` lässt sich der Platz übernehmen.
news-took-over = 🙋 { $who } übernimmt den freien Platz.
news-paused = ⏸️ { $who } pausiert das Spiel.
news-all-away = ⏸️ Alle sind weg, also habe ich das Spiel pausiert.
news-finished = 🏁 { $by } beendet das Spiel.
news-time-up = 🏁 Die Zeit ist um, das Spiel endet hier.
news-abandoned = 🛑 Seit zwei Wochen hat niemand gespielt, also ist dieses Spiel vorbei. `/dni start` eröffnet ein neues.
news-thread-locked = ⏸️ Der Thread wurde gesperrt, also habe ich das Spiel pausiert.
news-resumed = ▶️ { $who } setzt das Spiel nach der Pause fort.
news-carried-on = ▶️ { $who } setzt das Spiel fort.
news-reset = 🛑 { $by } hat dieses Spiel abgebrochen. `/dni start` eröffnet ein neues.
news-replaced = 🛑 { $by } schließt das verlassene Spiel und eröffnet ein neues.
news-deserted = 🛑 Die letzte Person ist gegangen, also ist dieses Spiel vorbei. `/dni start` eröffnet ein neues.
news-expired = 🛑 30 Minuten lang ist nichts passiert, also ist diese Lobby geschlossen. `/dni start` eröffnet eine neue.
news-channel-gone = 🛑 Den Kanal dieses Spiels gibt es nicht mehr.
fold-lobby = 🎲 Dni Tygodnia ({ $mode }): { $seats }
fold-earlier = Weiter unten steht eine neuere Nachricht zu diesem Spiel.

opening-rolls = 🎲 Wer beginnt? { $dice }.
opening-roll = { $who } würfelt **{ $die }**
opening-tie = 🎲 Gleichstand, also noch einmal: { $dice }.
opening-starter = { $who } hat den höchsten Wurf und beginnt.

## A turn

turn-roll = { $who } würfelt 🎲 **{ $die }** und landet { $place }.
turn-picks = Die andere Karte, „{ $other }“, wird abgelegt.
turn-equal-cards = Beide Karten sind gleich, also gibt es keine Wahl.
turn-card-on = Die LOS-Karte „**{ $card }**“ schickt die Figur weiter { $day }.
turn-card-back = Die LOS-Karte „**{ $card }**“ schickt die Figur zurück { $day }.
turn-card-stays = Die LOS-Karte „**{ $card }**“ lässt die Figur { $day } stehen.
turn-steps-left = Noch { fields }.
turn-overshoots = { $who } würfelt 🎲 **{ $die }**. Das ist zu viel, die Figur bleibt stehen. Noch genau { fields }.
turn-wins = { $who } würfelt 🎲 **{ $die }** und erreicht **{ $centre }**!
log-cat = eigene Katze
log-lane = weißes Feld { $index }
log-centre = { $centre }
log-overshoot = zu viel
log-said = sagt { $day }
log-no-answer = keine Antwort
brief-new-piece = 🧩 Teil { $count } von 7!
brief-no-piece = kein Teil
brief-spare = 🪙 ein Chip
brief-right-is = richtig ist:

piece-new = 🧩 Ein neues Puzzleteil: **{ $day }**!
piece-unearned = Ohne richtige Antwort gibt es kein Teil.
piece-held = { $day } liegt schon im Puzzle, also gibt es kein neues Teil.
piece-spare = 🪙 { $day } liegt schon im Puzzle, also gibt es einen Chip.
piece-bought = 🧩 Für zwei Chips gibt es **{ $day }**!
piece-taken = 💥 { $who } klaut **{ $day }** von { $victim }!
pieces-lost = 💥 { $who } verliert { $days }!
puzzle-whole = 🏁 Das Puzzle ist fertig, jetzt geht es heim! Noch { fields }.
puzzle-run = 🐈 Das Puzzle ist fertig, die Figur läuft zur Katze! Noch { fields }.

draw-question = Heute ist **{ $today }**. Auf der LOS-Karte steht „**{ $card }**“. Welcher Tag ist das?
draw-offer-new = Karte { $number }: „**{ $card }**“ → { $day }, 🧩 neues Teil.
draw-offer-held = Karte { $number }: „**{ $card }**“ → { $day }, kein neues Teil.
draw-rivals = Rivalen: { $days }

answer-right = ✅ { $who } antwortet richtig!
answer-wrong = ❌ { $who } sagt { $day }. Das ist falsch.
answer-wrong-choice = ❌ { $who } liegt falsch. Richtig ist:
answer-none = ❌ { $who } antwortet nicht.
reason-past = Heute ist { $today }, und { $card } { $was }.
reason-future = Heute ist { $today }, und { $card } ist { $day }.
reason-same = Heute ist { $today }, und „{ $card }“ ist genau dieser Tag.
fact-past = { $card } { $was }.
fact-future = { $card } ist { $day }.
fact-same = { $card } ist { $day }.
step-on = { $steps }, dann { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } weiter
step-back = { $steps }, dann { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } zurück

## Who is next, and where everyone stands

prompt-roll = { $who }, dein Wurf!
prompt-answer = { $who }, wähle den Tag!
prompt-option = { $who }, wähle die Antwort!
prompt-pick = { $who }, wähle eine Karte!
prompt-play = { $who }, wähle!
prompt-deadline = Der Zug endet <t:{ $when }:R>.
prompt-computer = { $who } zieht gleich.
prompt-stand-in = Gleich zieht eine Vertretung für { $who }.
prompt-paused = Das Spiel ist pausiert; alle am Tisch können es fortsetzen. Am Zug: { $who }.
prompt-held-pause = Pause, bis die Spielleitung oder Mods das Spiel fortsetzen.
prompt-time-limit = ⏳ Die Spielzeit endet <t:{ $when }:R>.
prompt-last-round = ⏳ Die Zeit ist um: letzte Runde. Das Spiel endet spätestens <t:{ $when }:R>.

standing-away = 💤 Vertretung spielt
standing-vacant = freier Platz: `/dni join`
puzzle-empty = Alle sieben Tage fehlen.
puzzle-lacks = Noch offen: { $days }.
puzzle-spare = Dazu kommt ein Chip.
puzzle-complete = { $steps ->
        [0] Das Puzzle ist fertig, und die Figur steht in der Mitte.
       *[other] Das Puzzle ist fertig. Noch { fields }.
    }

## The end

ending-winner = ## 🏆 { $who } gewinnt!
ending-level = Noch hat niemand ein Teil, also gibt es keine Ränge.
ending-length = Das Spiel dauerte { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }.
ending-steps = noch { fields }
ending-series = 🔁 Siege in dieser Serie: { $score }
ending-best = 🎓 Die meisten richtigen Antworten: { $people }
uncounted-mode = Spiele in Teams werden nicht gewertet.
uncounted-guest = Ein Spiel mit Gast zählt nicht für Wertung und Statistik.
uncounted-unfinished = Dieses Spiel zählt weder für die Wertung noch für die Statistik: Es wurde nicht zu Ende gespielt.
uncounted-no-opponent = Dieses Spiel wird nicht gewertet: Dafür müssen zwei Personen je fünf Züge spielen.
uncounted-late = Für { $people } zählt es nicht: Der Platz wurde erst in der zweiten Spielhälfte besetzt.
uncounted-few-turns = Für { $people } zählt es nicht: Dafür braucht es fünf eigene Züge.
uncounted-quit = Für { $people } zählt es als letzter Platz, wegen Verlassens oder verpasster Züge.
ending-walkover = Für { $people } zählt es als Sieg, weil sonst niemand geblieben ist.
proof =
    🔓 Der Startwert von Spiel { $game }: `{ $seed }`
    Sein SHA-256, wie vor dem ersten Wurf angegeben: `{ $commitment }`
    -# Die Datei ist das Spielprotokoll. Mit `dni verify` lässt sich auf der Kommandozeile jeder Wurf darin prüfen.
replay = 🎞️ Wiederholung von Spiel { $game }: { $seats }

## Alt text

alt-board = Das Brett: ein Ring aus vier Wochen.
alt-pawn = { $pawn } steht { $place }.
alt-next = Am Zug ist { $pawn }.
alt-winner = Gewonnen hat { $pawn }.
alt-today = { $pawn } würfelt { $die }, und für sie ist heute { $day }.
alt-face-up = Auf dem Tisch liegen: { $cards }.
alt-puzzle = { $pawn } hat { $count } von 7 Puzzleteilen. { $lacks }
alt-example = Ein Beispielzug: Die rote Figur startet bei ihrer Katze, würfelt 3 und landet auf Mittwoch. Die Karte „{ $card }“ schickt sie auf Donnerstag, also kommt das Teil für Donnerstag ins Puzzle.
alt-replay = Eine Animation des ganzen Spiels, Zug um Zug. Züge: { $turns }.
alt-record = Das Spielprotokoll, das sich mit dni verify prüfen lässt.

## Buttons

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
button-rules = Regeln
button-roll = Würfeln
button-resume = Fortsetzen
button-back = Bin zurück
button-rematch = Revanche
button-replay = Wiederholung
button-record = Würfe prüfen
button-words = Wörter
button-close = Runde schließen
button-advance = Nächste Runde
button-report = Bericht
button-results = Ergebnis
menu-mode = Wähle den Modus
menu-colour = Wähle deine Farbe
menu-cards = Wähle die Sprache der Karten
menu-topics = Wähle Themen oder die Kartensprache
menu-chosen-mode = Modus: { $mode }
menu-chosen-cards = Karten: { $cards }
button-cancel = Doch nicht
