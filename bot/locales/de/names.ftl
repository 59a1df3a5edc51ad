colour-red = Rot
    .pawn = Die rote Figur
    .team = Team Rot
colour-blue = Blau
    .pawn = Die blaue Figur
    .team = Team Blau
colour-green = Grün
    .pawn = Die grüne Figur
    .team = Team Grün
colour-yellow = Gelb
    .pawn = Die gelbe Figur
    .team = Team Gelb

level-easy = leicht
level-normal = normal
level-expert = Profi
someone = Jemand
mode-classic = Klassisch
mode-quiz = Quiz
mode-riddles = Rätsel
mode-tactics = Taktik
mode-party = Party
mode-rivals = Rivalen
menu-about-classic = Du würfelst, dann bewegt eine LOS-Karte (Ereigniskarte) deine Figur noch einmal.
menu-about-quiz = Welchen Tag meint die Karte? Nur die richtige Antwort bringt das Teil.
menu-about-riddles = Das Quiz mit schwereren Karten wie „zwei Tage früher als morgen“.
menu-about-tactics = Nach dem Wurf bekommst du zwei Karten und wählst eine.
menu-about-party = Das Quiz in Teams: Bis zu 200 Leute antworten gleichzeitig.
menu-about-rivals = Spiel eine von drei Karten. Lande auf dem Wochentag eines Rivalen und nimm ihm ein Teil weg.
layout-compact = kompakt
layout-full = ausführlich

finish-reach = die Mitte zu erreichen genügt
finish-exact = in die Mitte nur mit genauem Wurf
pace-book = normal
pace-quick = schnell

clock-none = kein Limit
clock-seconds = { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
clock-minutes = { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
clock-hours = { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
clock-days = { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }

fields = { $steps ->
        [one] { $steps } Feld
       *[other] { $steps } Felder
    }

place-cat = bei der eigenen Katze
place-lane = { $index ->
        [1] auf dem ersten weißen Feld
        [2] auf dem zweiten weißen Feld
       *[3] auf dem dritten weißen Feld
    }
place-centre = auf { $centre }
place-in-week = { $day } in Woche { $week }

yes = ja
no = nein
