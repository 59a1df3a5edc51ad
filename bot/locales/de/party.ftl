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

## A pupil's own results

results-title = ### 🎯 Dein Ergebnis in Spiel { $game }
results-score = Richtige Antworten: **{ $right }/{ $rounds }**. Gegebene Antworten: { $answered }.
results-mistakes = **Deine Fehler**
results-faultless = Kein einziger Fehler!
results-more = -# Fehler, die hier keinen Platz hatten: { $count }
results-none = Du hast in diesem Spiel keine Frage beantwortet.

## The host's report

report-title = ### 📋 Bericht zu Spiel { $game }
report-total = Richtige Antworten: { $right } von { $answered }.
report-missed = **Die häufigsten Fehler**
report-phrase = - **{ $card }**: { $missed } von { $answered } falsch
report-people = **Nach Person** (richtige Antworten / gestellte Fragen)
report-unanswered = ohne Antwort: { $count }
report-namesakes = -# Diese Personen heißen gleich; tippe darauf, um sie zu unterscheiden: { $people }
report-more = -# In den Dateien stehen alle Personen und alle Ausdrücke.
report-empty = In diesem Spiel hat niemand eine Frage beantwortet.
alt-report = Der Bericht als Tabelle: eine Zeile pro Person und eine Spalte pro Ausdruck.
alt-workbook = Der Bericht als Arbeitsmappe: ein Blatt mit Personen und eines mit Ausdrücken.
report-column-name = Name
report-column-team = Team
report-column-answered = Antworten
report-column-right = Richtig
report-column-share = Richtig (%)
report-column-missed = Falsch: { $card }
report-column-asked = Antworten: { $card }
report-column-rounds = Gestellte Fragen
report-column-score = Richtig (% der Fragen)
report-column-mistakes = Ausdrücke mit Fehlern
report-column-phrase = Ausdruck
report-column-wrong = Falsch
report-column-wrong-share = Falsch (%)
report-column-who = Fehler von
report-sheet-people = Personen
report-sheet-phrases = Ausdrücke
report-everyone = Alle
