## The plain deck

card-week-ago = vor einer Woche
card-six-ago = vor sechs Tagen
card-five-ago = vor fünf Tagen
card-four-ago = vor vier Tagen
card-three-ago = vor drei Tagen
card-before-yesterday = vorgestern
card-yesterday = gestern
card-today = heute
card-tomorrow = morgen
card-after-tomorrow = übermorgen
card-in-three = in drei Tagen
card-in-four = in vier Tagen
card-in-five = in fünf Tagen
card-in-six = in sechs Tagen
card-in-week = in einer Woche

## Riddles. Not "vor gestern", which sounds like "vorgestern", nor "acht Tage", which can be a week.

card-two-weeks-ago = vor zwei Wochen
card-thirteen-ago = vor dreizehn Tagen
card-eleven-ago = vor elf Tagen
card-ten-ago = vor zehn Tagen
card-week-and-three-ago = vor einer Woche und drei Tagen
card-nine-ago = vor neun Tagen
card-week-before-yesterday = gestern vor einer Woche
card-week-before-tomorrow = morgen vor einer Woche
card-three-before-yesterday = drei Tage früher als gestern
card-two-before-yesterday = zwei Tage früher als gestern
card-four-before-tomorrow = vier Tage früher als morgen
card-three-before-tomorrow = drei Tage früher als morgen
card-two-before-tomorrow = zwei Tage früher als morgen
card-one-before-tomorrow = einen Tag früher als morgen
card-one-after-yesterday = einen Tag später als gestern
card-two-after-yesterday = zwei Tage später als gestern
card-three-after-yesterday = drei Tage später als gestern
card-four-after-yesterday = vier Tage später als gestern
card-two-after-tomorrow = zwei Tage später als morgen
card-three-after-tomorrow = drei Tage später als morgen
card-four-from-tomorrow = vier Tage später als morgen
card-week-after-yesterday = eine Woche später als gestern
card-week-from-tomorrow = morgen in einer Woche
card-in-nine = in neun Tagen
card-in-week-and-two = in einer Woche und zwei Tagen
card-in-ten = in zehn Tagen
card-in-eleven = in elf Tagen
card-in-twelve = in zwölf Tagen
card-in-two-weeks = in zwei Wochen
card-two-weeks-from-tomorrow = morgen in zwei Wochen
