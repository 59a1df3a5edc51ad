## A round of teams

round-title = Runda { $number }
round-closes = koniec <t:{ $when }:R>
round-next = następna <t:{ $when }:R>
round-paused = Trwa przerwa; każdy z graczy może ją zakończyć.
round-question = „**{ $card }**” – jaki to dzień?
round-today = Dziś jest **{ $today }**.

## In private

team-joined = { $question ->
        [topic] Wita cię **{ $team }**!
       *[card] Wita cię **{ $team }**! W każdej rundzie wasze pytanie jest obok znaku { $shape }.
    }
answer-dropped = Odpowiedź udzielona w poprzedniej drużynie już się nie liczy. Odpowiedz jeszcze raz.
team-left = Opuszczasz grę; odpowiedź w trwającej rundzie nie będzie się liczyć. Wrócisz przyciskiem **Dołącz**.
team-host-left = Nie jesteś teraz w żadnej drużynie. Nadal możesz prowadzić grę, a raport pozostaje twój.
answer-noted =
    { round-title } · { $team }
    { $question }
    Twoja odpowiedź: **{ $answer }**
answer-changeable = -# Możesz ją zmienić do końca rundy.
answer-was-right = ✅ Twoja odpowiedź w rundzie { $number } była dobra.
answer-was-wrong = ❌ Twoja odpowiedź w rundzie { $number } była błędna.
answer-corrected = Poprawnie: **{ $right }**, a nie { $said }.

## A pupil's own results

results-title = ### 🎯 Twoje wyniki w grze nr { $game }
results-score = Dobre odpowiedzi: **{ $right }/{ $rounds }**. Udzielone odpowiedzi: { $answered }.
results-mistakes = **Twoje błędy**
results-faultless = Ani jednego błędu!
results-more = -# Błędy, które się tu nie zmieściły: { $count }
results-none = W tej grze nie ma żadnej twojej odpowiedzi.

## The host's report

report-title = ### 📋 Raport z gry nr { $game }
report-total = Dobre odpowiedzi: { $right } z { $answered }.
report-missed = **Najczęstsze błędy**
report-phrase = - **{ $card }**: błędnie { $missed } z { $answered }
report-people = **Uczestnicy** (dobre odpowiedzi / zadane pytania)
report-unanswered = bez odpowiedzi: { $count }
report-namesakes = -# Te osoby nazywają się tak samo; kliknij, żeby sprawdzić, kto jest kim: { $people }
report-more = -# Wszystkie osoby i wszystkie wyrażenia są w plikach.
report-empty = W tej grze nikt nie odpowiedział na żadne pytanie.
alt-report = Raport jako arkusz: wiersz dla każdej osoby i kolumna dla każdego wyrażenia.
alt-workbook = Raport jako skoroszyt: arkusz z osobami i arkusz z wyrażeniami.
report-column-name = Osoba
report-column-team = Drużyna
report-column-answered = Odpowiedzi
report-column-right = Dobre
report-column-share = Dobre (%)
report-column-missed = Błędy: { $card }
report-column-asked = Odpowiedzi: { $card }
report-column-rounds = Zadane pytania
report-column-score = Dobre (% zadanych pytań)
report-column-mistakes = Wyrażenia z błędami
report-column-phrase = Wyrażenie
report-column-wrong = Błędne
report-column-wrong-share = Błędne (%)
report-column-who = Kto się pomylił
report-sheet-people = Osoby
report-sheet-phrases = Wyrażenia
report-everyone = Wszyscy
