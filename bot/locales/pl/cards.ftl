## The plain deck

card-week-ago = tydzień temu
card-six-ago = sześć dni temu
card-five-ago = pięć dni temu
card-four-ago = cztery dni temu
card-three-ago = trzy dni temu
card-before-yesterday = przedwczoraj
card-yesterday = wczoraj
card-today = dziś
card-tomorrow = jutro
card-after-tomorrow = pojutrze
card-in-three = za trzy dni
card-in-four = za cztery dni
card-in-five = za pięć dni
card-in-six = za sześć dni
card-in-week = za tydzień

## Riddles. Not "dzień po jutrze", which sounds like "pojutrze".

card-two-weeks-ago = dwa tygodnie temu
card-thirteen-ago = trzynaście dni temu
card-eleven-ago = jedenaście dni temu
card-ten-ago = dziesięć dni temu
card-week-and-three-ago = tydzień i trzy dni temu
card-nine-ago = dziewięć dni temu
card-week-before-yesterday = tydzień wcześniej niż wczoraj
card-week-before-tomorrow = tydzień wcześniej niż jutro
card-three-before-yesterday = trzy dni wcześniej niż wczoraj
card-two-before-yesterday = dwa dni wcześniej niż wczoraj
card-four-before-tomorrow = cztery dni wcześniej niż jutro
card-three-before-tomorrow = trzy dni wcześniej niż jutro
card-two-before-tomorrow = dwa dni wcześniej niż jutro
card-one-before-tomorrow = dzień wcześniej niż jutro
card-one-after-yesterday = dzień później niż wczoraj
card-two-after-yesterday = dwa dni później niż wczoraj
card-three-after-yesterday = trzy dni później niż wczoraj
card-four-after-yesterday = cztery dni później niż wczoraj
card-two-after-tomorrow = dwa dni później niż jutro
card-three-after-tomorrow = trzy dni później niż jutro
card-four-from-tomorrow = cztery dni później niż jutro
card-week-after-yesterday = tydzień później niż wczoraj
card-week-from-tomorrow = od jutra za tydzień
card-in-nine = za dziewięć dni
card-in-week-and-two = za tydzień i dwa dni
card-in-ten = za dziesięć dni
card-in-eleven = za jedenaście dni
card-in-twelve = za dwanaście dni
card-in-two-weeks = za dwa tygodnie
card-two-weeks-from-tomorrow = od jutra za dwa tygodnie
