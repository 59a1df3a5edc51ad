## The cats, whose names guests and computers go by: a ginger tom, a grey one in glasses, a calico with a daisy
## and a black one with a white bib. Choose short names that cats really have in your language.

cat-red = Caramel
cat-blue = Grisou
cat-green = Praline
cat-yellow = Filou

## Words drawn in pictures. Room is tight: `dni languages` checks that each one fits.

picture-title = Jours de la semaine
picture-centre = DIMANCHE
picture-card-heading = LOS

picture-short-day-0 = Lun
picture-short-day-1 = Mar
picture-short-day-2 = Mer
picture-short-day-3 = Jeu
picture-short-day-4 = Ven
picture-short-day-5 = Sam
picture-short-day-6 = Dim

## Under the name of the player who acts next

picture-starts = commence
picture-rolls = lance le dé
picture-answers = répond
picture-picks = choisit une carte

## Headings above a day's name

picture-new-piece = nouvelle pièce !
picture-last-piece = dernière pièce !
picture-held-piece = déjà placée
picture-taken-piece = pièce volée !
picture-correction = la réponse était
picture-spare = un jeton !
picture-bought = pour deux jetons

## A question about a topic

picture-wrong = faux
picture-no-answer = pas de réponse

## Other signs

picture-opening = qui commence ?
picture-today-is = on est { $day }
picture-way-home = le centre est à
picture-overshot = trop grand ! il reste
picture-steps =
    { $steps ->
        [one] { $steps } case
       *[other] { $steps } cases
    }
picture-game-over = partie terminée
picture-winner = victoire !
picture-thanks = bien joué !

## The example turn

picture-example-die = Lance le dé et avance ton pion
picture-example-card = Va où l’indique la carte LOS
picture-example-piece = Prends la pièce de ce jour
