## A round of teams

round-title = Раунд { $number }
round-closes = Кінець <t:{ $when }:R>.
round-answered = Відповідей: { $count } з { $people }.
round-next = Наступний <t:{ $when }:R>.
round-right = Правильних відповідей: { $right } з { $answered }.
round-teams-day = { $team }: { $today }
round-mistake = { $fault } (Так відповіли { $count } з вас.)
round-earns-piece = 🧩 { $who } влучає й бере деталь.
round-earns-bought = 🧩 { $who } міняє жетони на деталь.
round-earns-whole = 🧩 { $who } складає весь пазл!
round-earns-spare = ✅ { $who } влучає й бере жетон.
round-earns-homeward = ✅ { $who } влучає і йде до фінішу.
round-earns-nothing = ✅ { $who } влучає, але без нагороди.
round-wrong = ❌ { $who } помиляється.
round-silent = ⏰ { $who } не відповідає.
round-it-was = Це **{ $day }**.
round-paused = Триває перерва; відновити гру може будь-який гравець.
round-question = «**{ $card }**» — який це день?
round-today = Сьогодні **{ $today }**.

## The places

teams-more-right = { $who } перемагає за кількістю правильних відповідей.
teams-earlier = { $who } перемагає, бо ходить раніше.
teams-home-too = { $who } теж фінішує.
teams-emptied = { $who } лишається без гравців і вибуває.

## In private

team-joined = { $question ->
        [topic] Тебе вітає **{ $team }**!
       *[card] Тебе вітає **{ $team }**! У кожному раунді шукай своє запитання біля значка { $shape }.
    }
answer-dropped = Відповідь за попередню команду вже не зараховується. Дай відповідь ще раз.
team-left = Ти більше не в грі; відповідь у поточному раунді не зарахується. Повернутися можна кнопкою **Приєднатися**.
team-host-left = Тепер ти не в жодній команді. Ти й далі можеш вести гру, а звіт залишається твоїм.
answer-noted =
    { round-title } · { $team }
    { $question }
    Твоя відповідь: **{ $answer }**
answer-changeable = -# Її можна змінити до кінця раунду.
answer-was-right = ✅ Твоя відповідь у раунді { $number } була правильна.
answer-was-wrong = ❌ Твоя відповідь у раунді { $number } була неправильна.
answer-corrected = Правильно: **{ $right }**, а не { $said }.
