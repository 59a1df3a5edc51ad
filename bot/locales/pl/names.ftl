## A player's gender is unknown: narrate in the present tense and keep names in the nominative.

colour-red = czerwony
    .pawn = Czerwony pionek
colour-blue = niebieski
    .pawn = Niebieski pionek
colour-green = zielony
    .pawn = Zielony pionek
colour-yellow = żółty
    .pawn = Żółty pionek

level-easy = łatwy
level-normal = średni
level-expert = ekspert
computer = Komputer ({ $level })
stand-in = Zastępca
someone = Ktoś

mode-classic = klasyczny
    .about = rzucasz kostką, a potem karta LOS przesuwa pionek jeszcze raz.
mode-quiz = quiz
    .about = po rzucie wskazujesz dzień, o którym mówi karta. Element układanki dostajesz tylko za dobrą odpowiedź.
mode-riddles = zagadki
    .about = jak quiz, ale z trudniejszymi kartami, na przykład „dwa dni przed jutrem”.
mode-tactics = taktyka
    .about = po rzucie dostajesz dwie karty i wybierasz jedną.
mode-party = drużynowy
    .about = quiz w drużynach, nawet dla 200 osób; wszyscy odpowiadają naraz.

finish-reach = wystarczy dojść do środka
finish-exact = do środka tylko dokładnym rzutem

clock-none = bez limitu
clock-seconds = { $count ->
        [one] { $count } sekunda
        [few] { $count } sekundy
       *[many] { $count } sekund
    }
clock-minutes = { $count ->
        [one] { $count } minuta
        [few] { $count } minuty
       *[many] { $count } minut
    }
clock-hours = { $count ->
        [one] { $count } godzina
        [few] { $count } godziny
       *[many] { $count } godzin
    }
clock-days = { $count ->
        [one] { $count } dzień
       *[many] { $count } dni
    }

fields = { $steps ->
        [one] { $steps } pole
        [few] { $steps } pola
       *[many] { $steps } pól
    }

place-cat = przy swoim kocie
place-lane = { $index ->
        [1] na pierwszym białym polu
        [2] na drugim białym polu
       *[3] na trzecim białym polu
    }
place-centre = na polu { $centre }
place-in-week = { $day } w { $week }. tygodniu

yes = tak
no = nie
