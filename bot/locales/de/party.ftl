## A round of teams

round-title = Runde { $number }
round-closes = endet <t:{ $when }:R>
round-next = weiter <t:{ $when }:R>
round-paused = Das Spiel ist pausiert; alle, die mitspielen, können es fortsetzen.
round-question = „**{ $card }**“: Welcher Tag ist das?
round-today = Heute ist **{ $today }**.

## In private

team-joined = Du bist dabei: **{ $team }**. Für dich gilt die Zeile mit dem Zeichen deines Teams.
team-left = Du hast das Spiel verlassen. Mit **Mitspielen** kommst du zurück.
answer-noted =
    { $team } · { $question }
    Deine Antwort: **{ $day }**
answer-changeable = -# Du kannst sie bis zum Ende der Runde ändern.

## The host's report

report-title = ### 📋 Bericht zu Spiel { $game }
report-total = Richtige Antworten: { $right } von { $answered }.
report-missed = **Die häufigsten Fehler**
report-phrase = - **{ $card }**: { $missed } von { $answered } falsch
report-people = **Nach Person** (richtige von gegebenen Antworten)
report-more = -# In der Datei stehen alle Personen und alle Ausdrücke.
report-empty = In diesem Spiel hat niemand eine Frage beantwortet.
alt-report = Der Bericht als Tabelle: eine Zeile pro Person und eine Spalte pro Ausdruck.
report-column-name = Name
report-column-team = Team
report-column-answered = Antworten
report-column-right = Richtig
report-column-share = Richtig (%)
report-column-missed = Falsch: { $card }
report-column-asked = Antworten: { $card }
report-everyone = Alle
