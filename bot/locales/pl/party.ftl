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
