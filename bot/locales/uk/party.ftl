## A round of teams

round-title = Раунд { $number }
round-closes = кінець <t:{ $when }:R>
round-next = наступний <t:{ $when }:R>
round-paused = Триває перерва; відновити гру може будь-який гравець.
round-question = «**{ $card }**» — який це день?
round-today = Сьогодні **{ $today }**.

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
