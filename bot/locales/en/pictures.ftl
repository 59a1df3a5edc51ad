## The cats, whose names guests and computers go by: a ginger tom, a grey one in glasses, a calico with a daisy
## and a black one with a white bib. Choose short names that cats really have in your language.

cat-red = Ginger
cat-blue = Smokey
cat-green = Daisy
cat-yellow = Boots

## Words drawn in pictures. Room is tight: `dni languages` checks that each one fits.

picture-title = Days of the Week
picture-centre = SUNDAY
picture-card-heading = LOS

picture-short-day-0 = Mon
picture-short-day-1 = Tue
picture-short-day-2 = Wed
picture-short-day-3 = Thu
picture-short-day-4 = Fri
picture-short-day-5 = Sat
picture-short-day-6 = Sun

## Under the name of the player who acts next

picture-starts = starts
picture-rolls = rolls next
picture-answers = answers
picture-picks = picks a card

## Headings above a day's name

picture-new-piece = a new piece!
picture-last-piece = the last piece!
picture-held-piece = already placed
picture-taken-piece = a piece is taken!
picture-correction = the answer was
picture-spare = a spare!
picture-bought = two spares buy

## A question about a topic

picture-wrong = wrong
picture-no-answer = no answer

## Other signs

picture-opening = who starts?
picture-today-is = today is { $day }
picture-way-home = to the centre
picture-overshot = too many! still to go
picture-steps =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
picture-game-over = game over
picture-winner = the winner
picture-thanks = well played!

## The example turn

picture-example-die = Roll the die and move your pawn
picture-example-card = Go where the LOS card says
picture-example-piece = Take that day’s puzzle piece
