## A player's gender is unknown: narrate in the present tense and keep names in the nominative.

colour-red = czerwony
    .pawn = Czerwony pionek
    .team = Drużyna czerwona
colour-blue = niebieski
    .pawn = Niebieski pionek
    .team = Drużyna niebieska
colour-green = zielony
    .pawn = Zielony pionek
    .team = Drużyna zielona
colour-yellow = żółty
    .pawn = Żółty pionek
    .team = Drużyna żółta

level-easy = łatwy
level-normal = średni
level-expert = ekspert
someone = Ktoś
mode-classic = klasyczny
mode-quiz = quiz
mode-riddles = zagadki
mode-tactics = taktyka
mode-party = drużynowy
mode-rivals = rywale
menu-about-classic = Rzucasz kostką, a potem karta LOS przesuwa pionek jeszcze raz.
menu-about-quiz = Wskazujesz dzień, o którym mówi karta. Element dostajesz tylko za dobrą odpowiedź.
menu-about-riddles = Jak quiz, ale z trudniejszymi kartami, np. „dwa dni wcześniej niż jutro”.
menu-about-tactics = Po rzucie dostajesz dwie karty i wybierasz jedną.
menu-about-party = Quiz w drużynach, nawet dla 200 osób. Wszyscy odpowiadają naraz.
menu-about-rivals = Zagraj jedną z trzech kart. Stań na tym samym dniu co rywal i zabierz mu element.
layout-compact = zwięzły
layout-full = pełny


finish-reach = wystarczy dojść do środka
finish-exact = do środka tylko dokładnym rzutem
pace-book = zwykłe
pace-quick = szybkie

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
        [few] { $count } dni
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
