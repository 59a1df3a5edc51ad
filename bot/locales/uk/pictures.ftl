## The cats, whose names guests and computers go by: a ginger tom, a grey one in glasses, a calico with a daisy
## and a black one with a white bib. Choose short names that cats really have in your language.

cat-red = Рудик
cat-blue = Димко
cat-green = Квітка
cat-yellow = Мурчик

## Words drawn in pictures. Room is tight: `dni languages` checks that each one fits.

picture-title = Дні тижня
picture-centre = НЕДІЛЯ
picture-card-heading = LOS

picture-short-day-0 = Пн
picture-short-day-1 = Вт
picture-short-day-2 = Ср
picture-short-day-3 = Чт
picture-short-day-4 = Пт
picture-short-day-5 = Сб
picture-short-day-6 = Нд

## Under the name of the player who acts next

picture-starts = починає
picture-rolls = кидає
picture-answers = відповідає
picture-picks = обирає картку

## Headings above a day's name

picture-new-piece = нова деталь!
picture-last-piece = остання деталь!
picture-held-piece = ця деталь уже є
picture-taken-piece = деталь забрано!
picture-correction = правильна відповідь
picture-spare = жетон!
picture-bought = за два жетони

## A question about a topic

picture-wrong = помилка
picture-no-answer = немає відповіді

## Other signs

picture-opening = хто починає?
picture-today-is = сьогодні { $day }
picture-way-home = до фінішу
picture-overshot = забагато! до фінішу
picture-steps =
    { $steps ->
        [one] { $steps } поле
        [few] { $steps } поля
       *[many] { $steps } полів
    }
picture-game-over = кінець гри
picture-winner = перемагає
picture-thanks = дякуємо!

## The example turn

picture-example-die = Кинь кубик і пересунь фішку
picture-example-card = Іди, куди вказує картка LOS
picture-example-piece = Візьми деталь із цим днем
