## A pupil's own results

results-title = ### 🎯 Dein Ergebnis: { $topic }
results-score = Du hattest **{ $right }/{ $rounds }** richtig.
results-unanswered = { $count ->
        [one] { $count } Frage hast du nicht beantwortet.
       *[other] { $count } Fragen hast du nicht beantwortet.
    }
results-mistakes = **Deine Fehler**
results-faultless = Kein einziger Fehler!
results-more = -# Fehler, die hier keinen Platz hatten: { $count }
results-none = Du hast in diesem Spiel keine Frage beantwortet.

## The host's report

command-report = Den Bericht zu deiner letzten Party auf diesem Server und zu früheren ansehen
report-title = ### 📋 Bericht: { $topic }
report-no-topic = Wochentage
report-total = Richtige Antworten: { $right } von { $answered }.
report-homework = Bisher erledigte Hausaufgaben: { $done } von { $people }.
report-missed = **Die häufigsten Fehler**
report-phrase = - **{ $card }**: { $missed } von { $answered } falsch
report-people = **Nach Person** (richtige Antworten / gestellte Fragen)
report-unanswered = ohne Antwort: { $count }
report-homework-score = Hausaufgabe: { $score }/{ $questions }
report-not-there = nicht im Unterricht
report-namesakes = -# Diese Personen heißen gleich; tippe darauf, um sie zu unterscheiden: { $people }
report-more = -# In den Dateien stehen alle Personen und Ausdrücke, in der Arbeitsmappe auch deine anderen Stunden.
report-other-lessons = Andere Stunde wählen
report-empty = In diesem Spiel hat niemand eine Frage beantwortet.
report-none = Auf diesem Server ist noch keine Party von dir zu Ende gegangen. Eröffne eine mit `/dni start`, danach findest du hier den Bericht.
alt-report = Der Bericht als Tabelle: eine Zeile pro Person und eine Spalte pro Ausdruck.
alt-workbook = Der Bericht als Arbeitsmappe: ein Blatt mit Personen, eines mit Ausdrücken und eines mit den Ergebnissen aller Stunden.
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
report-column-in-class = Im Unterricht (%)
report-column-homework = Hausaufgabe (von { $questions })
report-column-date = Datum
report-column-topic = Thema
report-sheet-people = Personen
report-sheet-phrases = Ausdrücke
report-sheet-lessons = Stunden
report-everyone = Alle

## Homework

homework-title = ### 📚 Hausaufgabe: { $topic }
homework-about = Zehn Fragen, zuerst zu dem, was du im Unterricht falsch hattest. Du kannst es beliebig oft versuchen.
homework-shared = **Die Spielleitung, { $host }, sieht dein bestes Ergebnis** in dieser Hausaufgabe, sonst aber nichts von deinen Übungen.
homework-own = Das ist deine Stunde, darum kommt dein eigenes Ergebnis nicht in den Bericht.
homework-best = Dein bestes Ergebnis ist bisher **{ $score }/{ $questions }**.
homework-handed-in = -# Das war eine Hausaufgabe: Die Spielleitung sieht dein bestes Ergebnis.
button-start-homework = Anfangen
button-post-homework = Hausaufgabe in diesen Kanal senden
