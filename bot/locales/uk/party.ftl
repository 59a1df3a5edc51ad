## A round of teams

round-title = Раунд { $number }
round-closes = кінець <t:{ $when }:R>
round-next = наступний <t:{ $when }:R>
round-paused = Триває перерва; відновити гру може будь-який гравець.
round-question = «**{ $card }**» — який це день?
round-today = Сьогодні **{ $today }**.

## In private

team-joined = Ти в грі: **{ $team }**. Твоє запитання — у рядку зі значком цієї команди.
team-left = Ти більше не в грі. Повернутися можна кнопкою **Приєднатися**.
answer-noted =
    { $team } · { $question }
    Твоя відповідь: **{ $day }**
answer-changeable = -# Її можна змінити до кінця раунду.

## The host's report

report-title = ### 📋 Звіт про гру № { $game }
report-total = Правильних відповідей: { $right } з { $answered }.
report-missed = **Найчастіші помилки**
report-phrase = - **{ $card }**: неправильно { $missed } з { $answered }
report-people = **Учасники** (правильні відповіді з усіх наданих)
report-more = -# Усі учасники й усі вирази — у файлі.
report-empty = У цій грі ніхто не відповів на жодне запитання.
alt-report = Звіт у вигляді таблиці: рядок для кожної людини й стовпець для кожного виразу.
report-column-name = Імʼя
report-column-team = Команда
report-column-answered = Відповідей
report-column-right = Правильних
report-column-share = Правильних (%)
report-column-missed = Помилок: { $card }
report-column-asked = Відповідей: { $card }
report-everyone = Усі
