## A round of teams

round-title = Runde { $number }
round-closes = Sie endet <t:{ $when }:R>.
round-answered = Antworten: { $count } von { $people }.
round-next = Weiter geht es <t:{ $when }:R>.
round-right = Richtige Antworten: { $right } von { $answered }.
round-teams-day = { $team }: { $today }
round-mistake = { $fault } (Das haben { $count } von euch gewählt.)
round-earns-piece = 🧩 { $who } hat recht und bekommt ein Teil.
round-earns-bought = 🧩 { $who } tauscht zwei Chips gegen ein Teil.
round-earns-whole = 🧩 { $who } vollendet das Puzzle!
round-earns-spare = ✅ { $who } hat recht und bekommt einen Chip.
round-earns-homeward = ✅ { $who } hat recht und zieht zur Mitte.
round-earns-nothing = ✅ { $who } hat recht, geht aber leer aus.
round-wrong = ❌ { $who } liegt falsch.
round-silent = ⏰ { $who } antwortet nicht.
round-it-was = Es war **{ $day }**.
round-paused = Das Spiel ist pausiert; alle, die mitspielen, können es fortsetzen.
round-question = „**{ $card }**“: Welcher Tag ist das?
round-today = Heute ist **{ $today }**.

## The places

teams-more-right = { $who } gewinnt mit mehr richtigen Antworten.
teams-earlier = { $who } ist früher am Zug und gewinnt.
teams-home-too = { $who } erreicht die Mitte ebenfalls.
teams-emptied = { $who } hat niemanden mehr und scheidet aus.

## In private

team-joined = { $question ->
        [topic] Du spielst für **{ $team }**.
       *[card] Du spielst für **{ $team }**. In jeder Runde steht deine Frage neben { $shape }.
    }
answer-dropped = Deine Antwort für dein altes Team zählt nicht mehr. Antworte noch einmal.
team-left = Du hast das Spiel verlassen; eine Antwort in der laufenden Runde zählt nicht. Mit **Mitspielen** kommst du zurück.
team-host-left = Du bist jetzt in keinem Team. Du kannst das Spiel weiter leiten, und der Bericht bleibt deiner.
answer-noted =
    { round-title } · { $team }
    { $question }
    Deine Antwort: **{ $answer }**
answer-changeable = -# Du kannst sie bis zum Ende der Runde ändern.
answer-was-right = ✅ In Runde { $number } lagst du richtig.
answer-was-wrong = ❌ In Runde { $number } lagst du falsch.
answer-corrected = Richtig war **{ $right }**, nicht { $said }.
