## Who plays

seat-computer = { $cat } (Computer)
seat-computer-level = { $cat } (Computer, { $level })
seat-guest = { $cat } (Gast)
seat-guest-of = { $cat } (Gast von { $person })
seat-stand-in = { $cat } (Vertretung)

## The start

commitment = -# 🔒 Würfe und Karten sind versiegelt. SHA-256: `{ $commitment }`
opening-rolls = 🎲 Wer beginnt? { $dice }.
opening-roll = { $who } würfelt **{ $die }**
opening-tie = 🎲 Gleichstand, also noch einmal: { $dice }.
opening-starter = { $who } hat den höchsten Wurf und beginnt.

## A move

turn-die = { $who } würfelt **{ $die }**.
turn-roll = { $who } würfelt **{ $die }** und landet { $place }.
turn-card-on = Die Karte **{ $card }** führt weiter { $day }.
turn-card-back = Die Karte **{ $card }** führt zurück { $day }.
turn-card-week-on = Die Karte **{ $card }** führt eine ganze Woche weiter.
turn-card-week-back = Die Karte **{ $card }** führt eine ganze Woche zurück.
turn-card-stays = Die Karte **{ $card }** lässt die Figur dort stehen.
turn-plays = { $who } spielt **{ $card }** und landet { $place }.
turn-meets = 💥 Auch { $rival } stand auf einem { $weekday }, also klaut { $who } ein fehlendes Teil: **{ $day }**!
turn-equal-cards = Beide Karten sind gleich, also gibt es keine Wahl.
turn-steps-left = Mit allen sieben Teilen läuft { $who } zur Mitte: noch { fields }.
turn-overshoots = { $who } würfelt **{ $die }**. Das ist zu viel, die Figur bleibt stehen. Noch genau { fields }.
turn-wins = { $who } würfelt **{ $die }** und erreicht das Ziel **{ $centre }**!
turn-earlier = Vorhin: { $what }

## What it earns

piece-new = 🧩 { $who } bekommt das Teil **{ $day }**.
piece-count = Das macht { $count } von 7.
piece-held = { $who } hat { $day } schon und geht leer aus.
piece-spare = 🪙 { $who } hat { $day } schon und bekommt einen Chip. Zwei ergeben ein Teil.
piece-bought = 🧩 { $who } hat { $held } schon und kauft für zwei Chips **{ $day }**.
piece-taken = 💥 { $who } klaut **{ $day }** von { $rival }!
piece-played = { $who } spielt **{ $card }** und bekommt **{ $day }**.
piece-none-to-take = Auch { $rival } stand auf einem { $weekday }, hat aber nichts, was { $who } braucht.
puzzle-whole = 🏁 { $who } hat alle sieben und läuft zur Mitte: noch { fields }.
puzzle-run = 🐈 { $who } hat alle sieben und springt vor: noch { fields } bis zur Mitte!

## A decision

draw-question = Heute ist **{ $today }**. Auf der Karte steht „**{ $card }**“. Welcher Tag ist das?
draw-offer-new = 🧩 **{ $card }** führt { $day } und bringt ein neues Teil.
draw-offer-held = **{ $card }** führt { $day }. Das Teil hast du schon.
draw-chance = Auf einem { $weekday } kannst du ein Teil klauen.
draw-either = { $first } oder { $second }
draw-same-cards = Alle drei Karten sind gleich, darum gibt es nur einen Button.

## An answer

answer-right = ✅ { $who } antwortet richtig.
answer-wrong = ❌ { $who } sagt { $day }. Das ist falsch und bringt kein Teil.
answer-wrong-choice = ❌ { $who } liegt falsch und geht leer aus.
answer-none = ❌ { $who } antwortet nicht und geht leer aus.
answer-solution = Richtig ist: **{ $right }**
answer-instead = Richtig ist **{ $right }**, nicht ~~{ $said }~~.
answer-fault = Die Antwort ~~{ $said }~~ ist falsch.
reason-past = Heute ist { $today }, und { $card } { $was }.
reason-future = Heute ist { $today }, und { $card } ist { $day }.
reason-same = Heute ist { $today }, und „{ $card }“ ist genau dieser Tag.
fact-past = { $card } { $was }.
fact-future = { $card } ist { $day }.
fact-same = { $card } ist { $day }.
step-on = Zähle von dort { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } weiter.
step-back = Zähle von dort { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } zurück.

## Who is next, and where everyone stands

prompt-roll = { $who }, du bist dran. Würfle!
prompt-answer = { $who }, wähle den Tag!
prompt-option = { $who }, wähle die Antwort!
prompt-pick = { $who }, wähle eine Karte!
prompt-play = { $who }, du würfelst { $die }. Heute ist **{ $today }**. Dein Zug!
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

## Buttons

button-rules = Regeln
button-roll = Würfeln
button-resume = Fortsetzen
button-back = Bin zurück
button-words = Wörter
button-close = Runde schließen
button-advance = Weiter
button-report = Bericht
button-results = Ergebnis
button-cancel = Doch nicht
