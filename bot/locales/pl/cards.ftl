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

## Riddles

card-two-weeks-ago = dwa tygodnie temu
card-thirteen-ago = trzynaście dni temu
card-eleven-ago = jedenaście dni temu
card-ten-ago = dziesięć dni temu
card-week-and-three-ago = tydzień i trzy dni temu
card-nine-ago = dziewięć dni temu
card-week-before-yesterday = tydzień przed wczorajszym dniem
card-week-before-tomorrow = tydzień przed jutrem
card-three-before-yesterday = trzy dni przed wczorajszym dniem
card-two-before-yesterday = dwa dni przed wczorajszym dniem
card-four-before-tomorrow = cztery dni przed jutrem
card-three-before-tomorrow = trzy dni przed jutrem
card-two-before-tomorrow = dwa dni przed jutrem
card-one-before-tomorrow = dzień przed jutrem
card-one-after-yesterday = dzień po wczorajszym dniu
card-two-after-yesterday = dwa dni po wczorajszym dniu
card-three-after-yesterday = trzy dni po wczorajszym dniu
card-four-after-yesterday = cztery dni po wczorajszym dniu
card-two-after-tomorrow = dwa dni po jutrzejszym dniu
card-three-after-tomorrow = trzy dni po jutrzejszym dniu
card-four-from-tomorrow = od jutra za cztery dni
card-week-after-yesterday = tydzień po wczorajszym dniu
card-week-from-tomorrow = od jutra za tydzień
card-in-nine = za dziewięć dni
card-in-week-and-two = za tydzień i dwa dni
card-in-ten = za dziesięć dni
card-in-eleven = za jedenaście dni
card-in-twelve = za dwanaście dni
card-in-two-weeks = za dwa tygodnie
card-two-weeks-from-tomorrow = od jutra za dwa tygodnie
