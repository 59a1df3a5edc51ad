## The cats, whose names guests and computers go by: a ginger tom, a grey one in glasses, a calico with a daisy
## and a black one with a white bib. Choose short names that cats really have in your language.

cat-red = Rudzik
cat-blue = Dymek
cat-green = Łatka
cat-yellow = Mruczek

## Words drawn in pictures. Room is tight: `dni languages` checks that each one fits.

picture-title = Dni tygodnia
picture-centre = NIEDZIELA
picture-card-heading = LOS

picture-short-day-0 = Pn
picture-short-day-1 = Wt
picture-short-day-2 = Śr
picture-short-day-3 = Cz
picture-short-day-4 = Pt
picture-short-day-5 = So
picture-short-day-6 = Nd

## Under the name of the player who acts next

picture-starts = zaczyna
picture-rolls = teraz rzuca
picture-answers = odpowiada
picture-picks = wybiera kartę

## Headings above a day's name

picture-new-piece = nowy element!
picture-last-piece = ostatni element!
picture-held-piece = ten element już jest
picture-taken-piece = element zabrany!
picture-correction = poprawna odpowiedź
picture-spare = żeton!
picture-bought = za dwa żetony

## A question about a topic

picture-wrong = źle
picture-no-answer = brak odpowiedzi

## Other signs

picture-opening = kto zaczyna?
picture-today-is = dziś jest { $day }
picture-way-home = do mety
picture-overshot = za dużo! do mety
picture-steps =
    { $steps ->
        [one] { $steps } pole
        [few] { $steps } pola
       *[many] { $steps } pól
    }
picture-game-over = koniec gry
picture-winner = wygrywa
picture-thanks = dzięki za grę!

## The example turn

picture-example-die = Rzuć kostką, przesuń pionek
picture-example-card = Idź tam, gdzie każe karta LOS
picture-example-piece = Weź element z tym dniem
