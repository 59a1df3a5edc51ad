## Refusals: the cause, then what to do

refused-no-game = Na tym kanale nie toczy się żadna gra. Żeby zagrać, wpisz `/dni start`.
refused-games-in-threads = Gry toczą się tu w wątkach: { $threads }. Wpisz tę komendę w jednym z nich.
refused-lobby-open = Na tym kanale ktoś już zbiera graczy. Dołącz komendą `/dni join` albo załóż swoją grę w wątku.
refused-game-running = Na tym kanale trwa już gra. Obejrzyj ją komendą `/dni board` albo załóż własną na innym kanale lub w wątku. Porzuconą grę moderator zakończy komendą `/dni reset`.
refused-not-begun = Gra jeszcze się nie zaczęła. Osoba prowadząca zaczyna ją komendą `/dni begin`.
refused-already-begun = Na to już za późno, bo gra się zaczęła. Planszę pokaże `/dni board`, a miejsce zajmiesz lub zwolnisz komendą `/dni join` albo `/dni leave`.
refused-not-seated = Nie bierzesz udziału w tej grze. Jeśli jest wolne miejsce, zajmiesz je komendą `/dni join`.
refused-already-seated = Już jesteś w tej grze. Twój kolor to { $colour }; planszę pokaże `/dni board`.
refused-table-full = Wszystkie cztery miejsca są zajęte. Poczekaj na następną grę albo załóż własną na innym kanale.
refused-colour-taken = Kolor { $colour } jest już zajęty. Wybierz inny albo użyj `/dni join` bez koloru.
refused-no-free-seat = Gra już trwa i nie ma wolnych miejsc. Poczekaj na następną albo załóż własną na innym kanale.
refused-seats-held = To miejsce jest zarezerwowane dla kogoś z poprzedniej gry. Rezerwacja wygaśnie <t:{ $when }:R>.
refused-not-your-rematch = Wszystkie miejsca w tym rewanżu należą do graczy z tamtej gry. Własną grę założysz komendą `/dni start`.
refused-joined-once = W trwającej grze można zająć miejsce tylko raz. Dołącz do następnej.
refused-pausing-again = Twoja przerwa dopiero się skończyła. O następną możesz poprosić w kolejnej turze, najwcześniej po minucie gry.
refused-not-in-team = Nie masz jeszcze drużyny. Kliknij **Dołącz** albo użyj `/dni join`, a potem odpowiedz.
refused-already-in-team = Masz już drużynę. Jej kolor to { $colour }.
refused-no-such-team = W tej grze nie można dołączyć do drużyny w tym kolorze ({ $colour }). Użyj `/dni join` bez koloru, a przydzielę ci inną.
refused-party-full = W tej grze nie ma już miejsc: limit osób to { $most }. Załóż drugą na innym kanale lub w wątku.
refused-too-few-teams = Do gry potrzeba co najmniej dwóch drużyn. Poczekaj na więcej osób albo dodaj komputer komendą `/dni computer`.
refused-too-many-for-mode = W tym trybie są cztery miejsca, a chętnych jest więcej.
refused-no-rolling = W tym trybie rzucam za każdą drużynę. Odpowiadaj przyciskami pod planszą; `/dni board` pokaże ją jeszcze raz.
refused-round-over = Ta runda już się skończyła, więc ta odpowiedź się nie liczy. Odpowiadaj w najnowszej wiadomości.
refused-paused = Trwa przerwa. Kliknij **Wznów grę** albo użyj `/dni resume`, a potem odpowiedz.
refused-not-in-charge = To może zrobić tylko osoba prowadząca albo moderator.
refused-cannot-finish = Nie możesz zakończyć tej gry. Może to zrobić moderator, a także osoba prowadząca, jeśli sama nie gra albo prowadzi grę drużynową. Żeby wyjść z gry, użyj `/dni leave`.
refused-not-your-report = Raport widzi tylko osoba, która prowadziła tę grę.
refused-no-host = Tej gry nikt już nie prowadzi. Każda osoba, która dołączyła, może kliknąć **Zaczynamy**.
refused-hosts-pause = Trwa przerwa. Poczekaj, aż osoba prowadząca albo moderator wznowi grę.
refused-kicking-oneself = Prowadzisz tę grę, więc nie możesz się z niej usunąć. Jeśli chcesz wyjść, użyj `/dni leave`.
refused-teams-in-use = Uczestnicy znają już swoje drużyny, a są ich { $count }. Żeby było ich mniej, poproś osoby z jednej drużyny o zmianę koloru.
refused-just-changed = Ten przycisk dopiero się pojawił, więc kliknięcie się nie liczy. Jeśli to nie pomyłka, kliknij go jeszcze raz.
refused-rivals-need-time = Ty też grasz, a inna drużyna jeszcze odpowiada. Rundę możesz zamknąć <t:{ $when }:R>.
refused-clock-too-long = Na tym serwerze ruch musi mieć limit czasu, najwyżej { $most } s. Podaj liczbę od 15 do { $most } albo pomiń tę opcję.
refused-too-many-games = Prowadzisz już tyle gier, ile ten serwer dopuszcza na osobę: { $most }. Najpierw dokończ lub opuść jedną z nich.
refused-host-has-too-many = Rewanż musi mieć tę samą osobę prowadzącą, a <@{ $host }> prowadzi już tyle gier, na ile pozwala ten serwer. Własną grę założysz komendą `/dni start`.
refused-not-ranked = Nie ma punktów rankingowych do usunięcia.
refused-managers-only = Do tego potrzebne jest uprawnienie Zarządzanie serwerem.
refused-seat-not-free = Kolor { $colour } jest zajęty. Wolne miejsce zajmiesz komendą `/dni join` bez koloru.
refused-kicked = Usunięto cię z tej gry, więc nie możesz do niej wrócić. Dołącz do następnej.
refused-too-few-players = Do gry potrzeba co najmniej dwóch graczy. Poczekaj na kogoś albo dodaj komputer komendą `/dni computer`.
refused-not-host = To może zrobić tylko osoba prowadząca: <@{ $host }>. Poproś ją o to.
refused-not-host-yet = Grę zaczyna osoba prowadząca: <@{ $host }>. Jeśli tego nie zrobi, <t:{ $when }:R> będzie mógł zacząć każdy z graczy.
refused-no-computer = Tego komputera lub gościa nie ma już w grze.
refused-no-guests = W trybie drużynowym nie ma gości, bo każdy odpowiada na swoim telefonie. Usuń gości albo wybierz inny tryb.
refused-newer-game = Na tym kanale zakończyła się już nowsza gra. Kliknij **Rewanż** pod jej wynikami.
refused-not-your-turn = To nie twoja kolej: teraz gra <@{ $user }>. Poczekaj na swój ruch.
refused-computers-turn = To nie twoja kolej: teraz gra komputer. Poczekaj chwilę.
refused-answer-first =
    Kostka już rzucona, a pytanie czeka. Odpowiedz jednym z przycisków pod planszą: { $link }
    Nie widzisz ich? Użyj `/dni board`.
refused-pick-first =
    Kostka już rzucona, a karty czekają. Wybierz jedną przyciskiem pod planszą: { $link }
    Nie widzisz ich? Użyj `/dni board`.
refused-play-first = W tym trybie to ja rzucam kostką, a ty tylko zagrywasz kartę. Wybierz ją przyciskiem pod planszą: { $link }
refused-only-quick = W trybie „rywale” tempo jest zawsze szybkie. Pomiń opcję `tempo` albo wybierz inny tryb.
refused-no-topics-in-mode = Pytania z tematu są tylko w quizie i w trybie drużynowym. Wybierz jeden z nich albo pomiń opcję `temat`.
refused-no-such-topic = Nie znam takiego tematu ani takiej listy słówek.
refused-already-paused = Przerwa już trwa. Zakończysz ją komendą `/dni resume`.
refused-not-paused = Gra nie jest wstrzymana.
refused-target-not-seated = <@{ $user }> nie bierze udziału w tej grze. Graczy pokaże `/dni board`.
refused-not-moderator = To może zrobić tylko moderator, czyli ktoś z uprawnieniem Zarządzanie wiadomościami lub Zarządzanie serwerem albo z rolą moderatora gry. Poproś taką osobę.
refused-cannot-kick = Gracza może usunąć tylko moderator, a przed początkiem gry także osoba prowadząca. Poproś ich o to.
refused-not-manager = Do ustawień potrzebne jest uprawnienie Zarządzanie serwerem. Opcje jednej gry wybierzesz w `/dni start`.
refused-old-move = Ten przycisk dotyczy ruchu, który już się odbył. Użyj najnowszej wiadomości albo `/dni board`.
refused-old-game = Ten przycisk dotyczy gry, która już się skończyła. Bieżącą pokaże `/dni board`, a nową założysz komendą `/dni start`.
refused-unknown-button = Nie znam tego przycisku. Aktualne przyciski pokaże `/dni board`.
refused-bad-clock = Czas na ruch nie może wynosić { $seconds } s. Podaj od 15 do 604800 sekund (7 dni) albo 0, żeby grać bez limitu.
refused-everyone-role = Wtedy każdy mógłby kończyć cudze gry. Wybierz rolę, którą mają tylko moderatorzy.
refused-no-finished-game = Na tym kanale nie ma ukończonej gry do pokazania. Rozegraj jakąś: `/dni start`.
refused-replay-too-large = Powtórka nie mieści się w limicie plików na tym serwerze. Cały przebieg jest w zapisie gry: kliknij **Sprawdź rzuty** pod jej ostatnią wiadomością.
refused-too-often = Nie tak szybko! Limit to { $times } na minutę. Spróbuj ponownie za { $seconds } s.
refused-busy = Mam teraz za dużo pracy. Spróbuj ponownie za chwilę.
refused-restarting = Właśnie uruchamiam się ponownie. Gra jest zapisana; spróbuj za chwilę.

## Confirmations

confirm-reset = Zakończyć grę na tym kanale? Jej zapis nie przepadnie.
    .yes = Zakończ grę
confirm-close = Odwołać grę na tym kanale?
    .yes = Odwołaj grę
confirm-begin = Jeszcze nie wszyscy dołączyli ({ $people }). Zacząć mimo to?
    .yes = Zaczynamy
confirm-finish = Zakończyć grę teraz i ustalić miejsca według sytuacji na planszy? Niedokończona tura przepadnie.
    .yes = Zakończ grę
confirm-hand-over = Prowadzisz tę grę. Jeśli wyjdziesz, przejmie ją ktoś z graczy, a gdy nikogo nie ma, gra się skończy. Chcesz wyjść?
    .yes = Wyjdź z gry
confirm-leave-teams = Prowadzisz tę grę. Jeśli wyjdziesz, inni będą mogli grać dalej, a raport i tak zobaczysz tylko ty. Chcesz wyjść?
    .yes = Wyjdź z gry
confirm-reset-there = Zakończyć grę na kanale <#{ $channel }>?
    .yes = Zakończ grę
confirm-reset-hosted = Zakończyć wszystkie gry, które prowadzi na tym serwerze <@{ $user }>?
    .yes = Zakończ te gry
confirm-unrank = <@{ $user }> straci punkty i zniknie z rankingu do następnej gry rankingowej. Usunąć punkty?
    .yes = Usuń punkty
confirm-unrank-all = Wyczyścić cały ranking serwera? Wszyscy zaczną od nowa.
    .yes = Wyczyść ranking
confirm-replace = Na tym kanale jest już gra, która się nie skończyła. Zamknąć ją i założyć nową? Jeśli w niej grasz, liczy się to jak wyjście z gry.
    .yes = Załóż nową grę
cancelled = Anulowano. Nic się nie zmieniło.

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
top-method = -# Gra liczy się do rankingu, gdy dwie osoby dołączą w jej pierwszej połowie i rozegrają po pięć tur. Kto potem wychodzi albo zostawia grę botowi, zajmuje ostatnie miejsce.
top-empty = Ranking jest jeszcze pusty. Liczą się gry, w których dwie osoby rozegrają po pięć tur: `/dni start`.
unranked = Gotowe: <@{ $user }> nie ma już punktów rankingowych.
unranked-all = Gotowe: ranking jest pusty.

## Settings

settings-title = ### Ustawienia serwera
settings-saved = ### Zapisano ustawienia serwera
settings-no-role = brak
settings-no-limit = bez limitu
settings-summary =
    __W nowych grach__ (rewanż ma opcje poprzedniej gry)
    - Czas na ruch: **{ $clock }**
    - Czas na odpowiedź w grze drużynowej: **{ $round }**
    - Tryb: **{ $mode }**
    - Meta: **{ $finish }**
    - Tempo (poza trybem klasycznym): **{ $pace }**
    - Język gry: **{ $language }**
    - Język kart: **{ $cards }**
    - Każda gra w nowym wątku: **{ $threads }**
    __Limity nowych gier__
    - Najdłuższy czas na ruch: **{ $longest }**
    - Liczba gier prowadzonych przez jedną osobę: **{ $games }**
    __Także w trwających grach__
    - Układ wiadomości: **{ $layout }**
    - Usuwanie starych tur: **{ $tidy }**
    - Powiadomienia o turze: **{ $notify }**
    - Rola moderatora gry: **{ $role }**

## The server's games

games-title = ### Gry na tym serwerze: { $count }
games-none = Na tym serwerze nie toczy się żadna gra.
games-none-hosted = <@{ $user }> nie prowadzi na tym serwerze żadnej gry.
games-row = - <#{ $channel }> · { $mode } · { $people } · ostatni ruch <t:{ $when }:R>
games-lobby-row = - <#{ $channel }> · czeka na graczy · { $people } · ostatnia zmiana <t:{ $when }:R>
games-unreadable-row = - <#{ $channel }> · gra, której nie umiem odczytać
games-were-reset = Zakończone gry: { $count }.
menu-reset-one = Zakończ jedną grę
menu-reset-hosted = Zakończ wszystkie gry jednej osoby
menu-hosted = Liczba gier: { $count }
