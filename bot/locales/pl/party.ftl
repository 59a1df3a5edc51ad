## A round of teams

round-title = Runda { $number }
round-closes = koniec <t:{ $when }:R>
round-next = następna <t:{ $when }:R>
round-paused = Trwa przerwa; każdy z graczy może ją zakończyć.
round-question = „**{ $card }**” – jaki to dzień?
round-today = Dziś jest **{ $today }**.

## In private

team-joined = Grasz tutaj: **{ $team }**. Twoje pytanie jest w wierszu ze znakiem tej drużyny.
team-left = Opuszczasz grę. Wrócisz do niej przyciskiem **Dołącz**.
answer-noted =
    { $team } · { $question }
    Twoja odpowiedź: **{ $day }**
answer-changeable = -# Możesz ją zmienić do końca rundy.

## The host's report

report-title = ### 📋 Raport z gry nr { $game }
report-total = Dobre odpowiedzi: { $right } z { $answered }.
report-missed = **Najczęstsze błędy**
report-phrase = - **{ $card }**: błędnie { $missed } z { $answered }
report-people = **Uczestnicy** (dobre odpowiedzi z udzielonych)
report-more = -# Wszystkie osoby i wszystkie wyrażenia są w pliku.
report-empty = W tej grze nikt nie odpowiedział na żadne pytanie.
alt-report = Raport jako arkusz: wiersz dla każdej osoby i kolumna dla każdego wyrażenia.
report-column-name = Osoba
report-column-team = Drużyna
report-column-answered = Odpowiedzi
report-column-right = Dobre
report-column-share = Dobre (%)
report-column-missed = Błędy: { $card }
report-column-asked = Odpowiedzi: { $card }
report-everyone = Wszyscy
