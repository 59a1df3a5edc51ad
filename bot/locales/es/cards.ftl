## The plain deck

card-week-ago = hace una semana
card-six-ago = hace seis días
card-five-ago = hace cinco días
card-four-ago = hace cuatro días
card-three-ago = hace tres días
card-before-yesterday = anteayer
card-yesterday = ayer
card-today = hoy
card-tomorrow = mañana
card-after-tomorrow = pasado mañana
card-in-three = dentro de tres días
card-in-four = dentro de cuatro días
card-in-five = dentro de cinco días
card-in-six = dentro de seis días
card-in-week = dentro de una semana

## Riddles. Not "antes de ayer", which is "anteayer", nor "ocho días" or "quince días", which can be weeks.

card-two-weeks-ago = hace dos semanas
card-thirteen-ago = hace trece días
card-eleven-ago = hace once días
card-ten-ago = hace diez días
card-week-and-three-ago = hace una semana y tres días
card-nine-ago = hace nueve días
card-week-before-yesterday = una semana antes que ayer
card-week-before-tomorrow = una semana antes de mañana
card-three-before-yesterday = tres días antes que ayer
card-two-before-yesterday = dos días antes que ayer
card-four-before-tomorrow = cuatro días antes de mañana
card-three-before-tomorrow = tres días antes de mañana
card-two-before-tomorrow = dos días antes de mañana
card-one-before-tomorrow = un día antes de mañana
card-one-after-yesterday = un día después de ayer
card-two-after-yesterday = dos días después de ayer
card-three-after-yesterday = tres días después de ayer
card-four-after-yesterday = cuatro días después de ayer
card-two-after-tomorrow = dos días después de mañana
card-three-after-tomorrow = tres días después de mañana
card-four-from-tomorrow = cuatro días después de mañana
card-week-after-yesterday = una semana después de ayer
card-week-from-tomorrow = una semana después de mañana
card-in-nine = dentro de nueve días
card-in-week-and-two = dentro de una semana y dos días
card-in-ten = dentro de diez días
card-in-eleven = dentro de once días
card-in-twelve = dentro de doce días
card-in-two-weeks = dentro de dos semanas
card-two-weeks-from-tomorrow = dos semanas después de mañana
