colour-red = red
    .pawn = The red pawn
    .team = Red team
colour-blue = blue
    .pawn = The blue pawn
    .team = Blue team
colour-green = green
    .pawn = The green pawn
    .team = Green team
colour-yellow = yellow
    .pawn = The yellow pawn
    .team = Yellow team

level-easy = easy
level-normal = normal
level-expert = expert
someone = Someone
mode-classic = classic
mode-quiz = quiz
mode-riddles = riddles
mode-tactics = tactics
mode-party = party
mode-rivals = rivals
menu-about-classic = Roll the die, then a LOS (chance) card moves your pawn again.
menu-about-quiz = Work out which day the card means. Only a right answer earns the piece.
menu-about-riddles = The quiz with harder cards, such as “two days before tomorrow”.
menu-about-tactics = After the roll you get two cards and pick one.
menu-about-party = The quiz in teams, for up to 200 people who all answer at once.
menu-about-rivals = Play one of three cards. End on a rival's weekday to take one of their pieces.
layout-compact = compact
layout-full = full


finish-reach = reaching the centre is enough
finish-exact = exact roll needed
pace-book = regular
pace-quick = quick

clock-none = no limit
clock-seconds = { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
clock-minutes = { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
clock-hours = { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
clock-days = { $count ->
        [one] { $count } day
       *[other] { $count } days
    }

fields = { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }

place-cat = at its own cat
place-lane = { $index ->
        [1] on the first white space
        [2] on the second white space
       *[3] on the third white space
    }
place-centre = on { $centre }
place-in-week = { $day } in week { $week }

yes = yes
no = no
