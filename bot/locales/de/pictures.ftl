## The cats, whose names guests and computers go by: a ginger tom, a grey one in glasses, a calico with a daisy
## and a black one with a white bib. Choose short names that cats really have in your language.

cat-red = Tiger
cat-blue = Balu
cat-green = Minka
cat-yellow = Socke

## Words drawn in pictures. Room is tight: `dni languages` checks that each one fits.

picture-title = Die Wochentage
picture-centre = SONNTAG
picture-card-heading = LOS

picture-short-day-0 = Mo
picture-short-day-1 = Di
picture-short-day-2 = Mi
picture-short-day-3 = Do
picture-short-day-4 = Fr
picture-short-day-5 = Sa
picture-short-day-6 = So

## Under the name of the player who acts next

picture-starts = beginnt
picture-rolls = würfelt
picture-answers = antwortet
picture-picks = wählt eine Karte

## Headings above a day's name

picture-new-piece = ein neues Teil!
picture-last-piece = das letzte Teil!
picture-held-piece = schon gelegt
picture-taken-piece = ein Teil geklaut!
picture-correction = richtig wäre
picture-spare = ein Chip!
picture-bought = für zwei Chips

## A question about a topic

picture-wrong = falsch
picture-no-answer = keine Antwort

## Other signs

picture-opening = wer beginnt?
picture-today-is = heute ist { $day }
picture-way-home = bis zur Mitte
picture-overshot = zu viel! noch
picture-steps =
    { $steps ->
        [one] { $steps } Feld
       *[other] { $steps } Felder
    }
picture-game-over = Spielende
picture-winner = gewonnen hat
picture-thanks = gut gespielt!

## The example turn

picture-example-die = Würfle und zieh deine Figur
picture-example-card = Folge der LOS-Karte
picture-example-piece = Nimm das Teil dieses Tages
