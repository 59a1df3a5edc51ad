## The plain deck

card-week-ago = il y a une semaine
card-six-ago = il y a six jours
card-five-ago = il y a cinq jours
card-four-ago = il y a quatre jours
card-three-ago = il y a trois jours
card-before-yesterday = avant-hier
card-yesterday = hier
card-today = aujourd’hui
card-tomorrow = demain
card-after-tomorrow = après-demain
card-in-three = dans trois jours
card-in-four = dans quatre jours
card-in-five = dans cinq jours
card-in-six = dans six jours
card-in-week = dans une semaine

## Riddles. Not "avant hier" or "après demain", which sound like one word, nor "huit jours" or "quinze jours".

card-two-weeks-ago = il y a deux semaines
card-thirteen-ago = il y a treize jours
card-eleven-ago = il y a onze jours
card-ten-ago = il y a dix jours
card-week-and-three-ago = il y a une semaine et trois jours
card-nine-ago = il y a neuf jours
card-week-before-yesterday = une semaine plus tôt qu’hier
card-week-before-tomorrow = une semaine avant demain
card-three-before-yesterday = trois jours plus tôt qu’hier
card-two-before-yesterday = deux jours plus tôt qu’hier
card-four-before-tomorrow = quatre jours avant demain
card-three-before-tomorrow = trois jours avant demain
card-two-before-tomorrow = deux jours avant demain
card-one-before-tomorrow = la veille de demain
card-one-after-yesterday = le lendemain d’hier
card-two-after-yesterday = deux jours après hier
card-three-after-yesterday = trois jours après hier
card-four-after-yesterday = quatre jours après hier
card-two-after-tomorrow = deux jours plus tard que demain
card-three-after-tomorrow = trois jours plus tard que demain
card-four-from-tomorrow = quatre jours plus tard que demain
card-week-after-yesterday = une semaine après hier
card-week-from-tomorrow = une semaine plus tard que demain
card-in-nine = dans neuf jours
card-in-week-and-two = dans une semaine et deux jours
card-in-ten = dans dix jours
card-in-eleven = dans onze jours
card-in-twelve = dans douze jours
card-in-two-weeks = dans deux semaines
card-two-weeks-from-tomorrow = deux semaines plus tard que demain
