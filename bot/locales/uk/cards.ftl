## The plain deck

card-week-ago = тиждень тому
card-six-ago = шість днів тому
card-five-ago = пʼять днів тому
card-four-ago = чотири дні тому
card-three-ago = три дні тому
card-before-yesterday = позавчора
card-yesterday = учора
card-today = сьогодні
card-tomorrow = завтра
card-after-tomorrow = післязавтра
card-in-three = через три дні
card-in-four = через чотири дні
card-in-five = через пʼять днів
card-in-six = через шість днів
card-in-week = через тиждень

## Riddles. Not "два дні після завтра", which sounds like "післязавтра".

card-two-weeks-ago = два тижні тому
card-thirteen-ago = тринадцять днів тому
card-eleven-ago = одинадцять днів тому
card-ten-ago = десять днів тому
card-week-and-three-ago = тиждень і три дні тому
card-nine-ago = девʼять днів тому
card-week-before-yesterday = на тиждень раніше, ніж учора
card-week-before-tomorrow = на тиждень раніше, ніж завтра
card-three-before-yesterday = на три дні раніше, ніж учора
card-two-before-yesterday = на два дні раніше, ніж учора
card-four-before-tomorrow = на чотири дні раніше, ніж завтра
card-three-before-tomorrow = на три дні раніше, ніж завтра
card-two-before-tomorrow = на два дні раніше, ніж завтра
card-one-before-tomorrow = на день раніше, ніж завтра
card-one-after-yesterday = на день пізніше, ніж учора
card-two-after-yesterday = на два дні пізніше, ніж учора
card-three-after-yesterday = на три дні пізніше, ніж учора
card-four-after-yesterday = на чотири дні пізніше, ніж учора
card-two-after-tomorrow = на два дні пізніше, ніж завтра
card-three-after-tomorrow = на три дні пізніше, ніж завтра
card-four-from-tomorrow = через чотири дні від завтра
card-week-after-yesterday = на тиждень пізніше, ніж учора
card-week-from-tomorrow = через тиждень від завтра
card-in-nine = через девʼять днів
card-in-week-and-two = через тиждень і два дні
card-in-ten = через десять днів
card-in-eleven = через одинадцять днів
card-in-twelve = через дванадцять днів
card-in-two-weeks = через два тижні
card-two-weeks-from-tomorrow = через два тижні від завтра
