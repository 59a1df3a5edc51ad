## The cats, whose names guests and computers go by: a ginger tom, a grey one in glasses, a calico with a daisy
## and a black one with a white bib. Choose short names that cats really have in your language.

cat-red = Canelo
cat-blue = Humo
cat-green = Manchita
cat-yellow = Bigotes

## Words drawn in pictures. Room is tight: `dni languages` checks that each one fits.

picture-title = Días de la semana
picture-centre = DOMINGO
picture-card-heading = LOS

picture-short-day-0 = Lun
picture-short-day-1 = Mar
picture-short-day-2 = Mié
picture-short-day-3 = Jue
picture-short-day-4 = Vie
picture-short-day-5 = Sáb
picture-short-day-6 = Dom

## Under the name of the player who acts next

picture-starts = empieza
picture-rolls = tira ahora
picture-answers = responde
picture-picks = elige una carta

## Headings above a day's name

picture-new-piece = ¡pieza nueva!
picture-last-piece = ¡la última pieza!
picture-held-piece = ya colocada
picture-taken-piece = ¡pieza robada!
picture-correction = la respuesta era
picture-spare = ¡una moneda!
picture-bought = por dos monedas

## A question about a topic

picture-wrong = incorrecto
picture-no-answer = sin respuesta

## Other signs

picture-opening = ¿quién empieza?
picture-today-is = hoy es { $day }
picture-way-home = el centro está a
picture-overshot = ¡te pasas! sigues a
picture-steps =
    { $steps ->
        [one] { $steps } casilla
       *[other] { $steps } casillas
    }
picture-game-over = fin de la partida
picture-winner = gana
picture-thanks = ¡bien jugado!

## The example turn

picture-example-die = Tira el dado y mueve tu ficha
picture-example-card = Ve adonde diga la carta LOS
picture-example-piece = Toma la pieza de ese día
