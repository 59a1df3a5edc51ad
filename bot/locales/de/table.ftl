commitment =
    -# 🔒 Spiel { $game }: Würfe und Karten stehen schon fest, durch einen geheimen Startwert, den ich am Ende verrate. Sein SHA-256: `{ $commitment }`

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
button-rules = Regeln
button-roll = Würfeln
button-resume = Fortsetzen
button-back = Bin zurück
button-words = Wörter
button-close = Runde schließen
button-advance = Nächste Runde
button-report = Bericht
button-results = Ergebnis
button-cancel = Doch nicht
