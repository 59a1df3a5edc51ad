## The plain deck

card-week-ago = a week ago
card-six-ago = six days ago
card-five-ago = five days ago
card-four-ago = four days ago
card-three-ago = three days ago
card-before-yesterday = the day before yesterday
card-yesterday = yesterday
card-today = today
card-tomorrow = tomorrow
card-after-tomorrow = the day after tomorrow
card-in-three = in three days
card-in-four = in four days
card-in-five = in five days
card-in-six = in six days
card-in-week = in a week

## Riddles. Each has one reading. A key says which: two-before-tomorrow is two days before tomorrow.

card-two-weeks-ago = two weeks ago
card-thirteen-ago = thirteen days ago
card-eleven-ago = eleven days ago
card-ten-ago = ten days ago
card-week-and-three-ago = a week and three days ago
card-nine-ago = nine days ago
card-week-before-yesterday = a week ago yesterday
card-week-before-tomorrow = a week ago tomorrow
card-three-before-yesterday = three days before yesterday
card-two-before-yesterday = two days before yesterday
card-four-before-tomorrow = four days before tomorrow
card-three-before-tomorrow = three days before tomorrow
card-two-before-tomorrow = two days before tomorrow
card-one-before-tomorrow = the day before tomorrow
card-one-after-yesterday = the day after yesterday
card-two-after-yesterday = two days after yesterday
card-three-after-yesterday = three days after yesterday
card-four-after-yesterday = four days after yesterday
card-two-after-tomorrow = two days after tomorrow
card-three-after-tomorrow = three days after tomorrow
card-four-from-tomorrow = four days after tomorrow
card-week-after-yesterday = a week from yesterday
card-week-from-tomorrow = a week from tomorrow
card-in-nine = in nine days
card-in-week-and-two = in a week and two days
card-in-ten = in ten days
card-in-eleven = in eleven days
card-in-twelve = in twelve days
card-in-two-weeks = in two weeks
card-two-weeks-from-tomorrow = two weeks from tomorrow
