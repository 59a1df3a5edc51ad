## A round of teams

round-title = Runda { $number }
round-closes = Koniec <t:{ $when }:R>.
round-answered = Odpowiedzi: { $count } z { $people }.
round-next = Następna <t:{ $when }:R>.
round-right = Dobre odpowiedzi: { $right } z { $answered }.
round-teams-day = { $team }: { $today }
round-mistake = { $fault } { $count ->
        [one] (Tak odpowiedziała { $count } osoba.)
        [few] (Tak odpowiedziały { $count } osoby.)
       *[many] (Tak odpowiedziało { $count } osób.)
    }
round-earns-piece = 🧩 { $who } trafia i dokłada element.
round-earns-bought = 🧩 { $who } wymienia żetony na element.
round-earns-whole = 🧩 { $who } kończy układankę!
round-earns-spare = ✅ { $who } trafia i dostaje żeton.
round-earns-homeward = ✅ { $who } trafia i zbliża się do mety.
round-earns-nothing = ✅ { $who } trafia, ale nic nie zyskuje.
round-wrong = ❌ { $who } się myli.
round-silent = ⏰ { $who } nie odpowiada.
round-it-was = To **{ $day }**.
round-paused = Trwa przerwa; każdy z graczy może ją zakończyć.
round-question = „**{ $card }**” – jaki to dzień?
round-today = Dziś jest **{ $today }**.

## The places

teams-more-right = { $who } wygrywa, bo ma więcej dobrych odpowiedzi.
teams-earlier = { $who } wygrywa dzięki kolejności ruchów.
teams-home-too = { $who } też dociera do mety.
teams-emptied = { $who } zostaje bez graczy i odpada.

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
