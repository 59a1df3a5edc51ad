## A round of teams

round-title = Runde { $number }
round-closes = endet <t:{ $when }:R>
round-next = weiter <t:{ $when }:R>
round-paused = Das Spiel ist pausiert; alle, die mitspielen, können es fortsetzen.
round-question = „**{ $card }**“: Welcher Tag ist das?
round-today = Heute ist **{ $today }**.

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
