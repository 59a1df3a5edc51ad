## Refusals: the cause, then what to do

refused-no-game = Na tym kanale nie toczy się żadna gra. Żeby zagrać, wpisz `/dni start`.
refused-lobby-open = Na tym kanale jest już otwarty stół. Usiądź przy nim komendą `/dni join`.
refused-game-running = Na tym kanale trwa już gra. Obejrzyj ją komendą `/dni board` albo otwórz własną na innym kanale lub w wątku. Porzuconą grę moderator zakończy komendą `/dni reset`.
refused-not-begun = Gra jeszcze się nie zaczęła. Osoba prowadząca zaczyna ją komendą `/dni begin`.
refused-already-begun = Gra już się zaczęła, więc na to za późno. Planszę pokaże `/dni board`, a miejsce zajmiesz lub zwolnisz komendą `/dni join` albo `/dni leave`.
refused-not-seated = Nie siedzisz przy tym stole. Jeśli jest wolne miejsce, zajmiesz je komendą `/dni join`.
refused-already-seated = Masz już miejsce przy tym stole. Twój kolor to { $colour }; stół pokaże `/dni board`.
refused-table-full = Wszystkie cztery miejsca są zajęte. Poczekaj na następną grę albo otwórz własną na innym kanale.
refused-colour-taken = Kolor { $colour } jest już zajęty. Wybierz inny albo użyj `/dni join` bez koloru.
refused-no-free-seat = Gra już trwa i nie ma wolnych miejsc. Poczekaj na następną albo otwórz własną na innym kanale.
refused-seat-not-free = Kolor { $colour } nie jest do wzięcia. Wolne miejsce zajmiesz komendą `/dni join` bez koloru.
refused-kicked = Usunięto cię z tej gry, więc nie możesz do niej wrócić. Dołącz do następnej.
refused-too-few-players = Do gry potrzeba co najmniej dwóch graczy. Poczekaj na kogoś albo dodaj komputer komendą `/dni computer`.
refused-not-host = To może zrobić tylko osoba prowadząca: <@{ $host }>. Poproś ją o to.
refused-not-host-yet = Grę zaczyna osoba prowadząca: <@{ $host }>. Jeśli nic się nie wydarzy, <t:{ $when }:R> będzie to mógł zrobić każdy przy stole.
refused-no-computer = Przy stole nie ma komputera. Dodasz go komendą `/dni computer`.
refused-not-your-turn = To nie twoja kolej: teraz gra <@{ $user }>. Poczekaj na swój ruch.
refused-computers-turn = To nie twoja kolej: teraz gra komputer. Poczekaj chwilę.
refused-answer-first =
    Kostka już rzucona, a pytanie czeka. Wskaż dzień jednym z siedmiu przycisków pod planszą: { $link }
    Nie widzisz ich? Użyj `/dni board`.
refused-pick-first =
    Kostka już rzucona, a karty czekają. Wybierz jedną przyciskiem pod planszą: { $link }
    Nie widzisz ich? Użyj `/dni board`.
refused-already-paused = Przerwa już trwa. Zakończysz ją komendą `/dni resume`.
refused-not-paused = Gra nie jest wstrzymana i nikt cię nie zastępuje. W swojej turze wpisz `/roll`.
refused-target-not-seated = <@{ $user }> nie siedzi przy tym stole. Graczy pokaże `/dni board`.
refused-not-moderator = To może zrobić tylko moderator, czyli ktoś z uprawnieniem Zarządzanie wiadomościami lub Zarządzanie serwerem albo z rolą moderatora gry. Poproś taką osobę.
refused-cannot-kick = Gracza może usunąć tylko moderator, a przed początkiem gry także osoba prowadząca. Poproś ich o to.
refused-not-manager = Do ustawień potrzebne jest uprawnienie Zarządzanie serwerem. Opcje jednej gry wybierzesz w `/dni start`.
refused-old-move = Ten przycisk dotyczy ruchu, który już się odbył. Użyj najnowszej wiadomości albo `/dni board`.
refused-old-game = Ten przycisk dotyczy gry, która już się skończyła. Bieżącą pokaże `/dni board`, a nową otworzy `/dni start`.
refused-unknown-button = Nie znam tego przycisku. Aktualne przyciski pokaże `/dni board`.
refused-bad-clock = Czas na ruch nie może wynosić { $seconds } s. Podaj od 15 do 604800 sekund (7 dni) albo 0, żeby grać bez limitu.
refused-everyone-role = Wtedy każdy mógłby kończyć cudze gry. Wybierz rolę, którą mają tylko moderatorzy.
refused-no-finished-game = Na tym kanale nie ma ukończonej gry do pokazania. Rozegraj jakąś: `/dni start`.
refused-replay-too-large = Powtórka nie mieści się w limicie plików na tym serwerze. Cały przebieg jest w zapisie gry pod jej ostatnią wiadomością.
refused-too-often = Za często: limit to { $times } na minutę. Spróbuj ponownie za { $seconds } s.
refused-busy = Mam teraz za dużo takich próśb naraz. Spróbuj ponownie za chwilę.
refused-restarting = Właśnie uruchamiam się ponownie. Gra jest zapisana; spróbuj za chwilę.
refused-servers-only = Gram tylko na serwerach. Użyj `/dni start` na kanale serwera.

## Confirmations

confirm-reset = Zakończyć grę na tym kanale? Nie da się tego cofnąć, ale jej zapis zostanie zachowany.
    .yes = Zakończ grę
confirm-replace = Gra na tym kanale wygląda na porzuconą. Zamknąć ją i otworzyć nową?
    .yes = Otwórz nową grę
cancelled = Anulowano. Nic się nie zmieniło.

## Rules

rules-goal =
    ## Dni Tygodnia
    Zbierz siedem elementów układanki, po jednym na każdy dzień, i dotrzyj przed innymi na środkowe pole **{ $centre }**.
rules-die = 1. **Rzuć kostką.** Pionek przesuwa się o tyle dni, ile wypadło oczek.
rules-card-classic = 2. **Karta LOS** przesuwa go jeszcze raz: „{ $card }” prowadzi ze środy na czwartek. Karty o przeszłości cofają.
rules-card-quiz = 2. **Ustal, o jakim dniu mówi karta LOS.** Stoisz na środzie, a karta mówi „{ $card }”? Kliknij czwartek. Pionek zawsze trafia na właściwy dzień, ale element dostajesz tylko za dobrą odpowiedź.
rules-card-riddles = 2. **Rozwiąż zagadkę z karty LOS.** Dzień, na którym stoisz, to „dziś”: w środę „dwa dni przed jutrem” to wtorek. Pionek zawsze trafia na właściwy dzień, ale element dostajesz tylko za dobrą odpowiedź.
rules-card-tactics = 2. **Wybierz jedną z dwóch kart LOS.** Przesuwa ona pionek jeszcze raz: „{ $card }” prowadzi ze środy na czwartek. Ostatni element najlepiej zdobyć tuż przed swoim kotem.
rules-piece = 3. **Weź element** z dniem, na którym kończysz ruch, jeśli jeszcze go nie masz.
rules-home-reach = 4. **Z gotową układanką** nie bierzesz już kart: idziesz do swojego kota i po białych polach do środka. Nie trzeba trafić dokładnie.
rules-home-exact = 4. **Z gotową układanką** nie bierzesz już kart: idziesz do swojego kota i po białych polach do środka. Trzeba trafić dokładnie; za duży rzut przepada.
rules-commands = -# `/dni start` otwiera stół · `/roll` rzuca · `/dni board` pokazuje planszę · `/dni pause` robi przerwę · `/dni leave` zwalnia miejsce

## Statistics

games-and-wins = { $games ->
        [one] { $games } gra
        [few] { $games } gry
       *[many] { $games } gier
    }, { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
       *[many] { $wins } wygranych
    }
top-title = ### 🏆 Ranking serwera
top-row = { $place }. { $who } · **{ $rating }** · { games-and-wins }
top-method = -# Liczą się ukończone gry z udziałem co najmniej dwóch osób. Wyjście z gry oznacza ostatnie miejsce.
top-empty = Ranking jest jeszcze pusty. Liczą się ukończone gry z udziałem co najmniej dwóch osób: `/dni start`.

## Settings

settings-title = ### Ustawienia serwera
settings-saved = ### Zapisano ustawienia serwera
settings-no-role = brak
settings-summary =
    - Czas na ruch: **{ $clock }**
    - Tryb: **{ $mode }**
    - Meta: **{ $finish }**
    - Język gry: **{ $language }**
    - Język kart: **{ $cards }**
    - Rola moderatora gry: **{ $role }**
    - Powiadomienia o turze: **{ $notify }**
    -# Rola i powiadomienia działają od razu, a reszta od następnej gry.
