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

## A pupil's own results

results-title = ### 🎯 Твої результати в грі № { $game }
results-score = Правильних відповідей: **{ $right }/{ $rounds }**. Дано відповідей: { $answered }.
results-mistakes = **Твої помилки**
results-faultless = Жодної помилки!
results-more = -# Помилок, що тут не вмістилися: { $count }
results-none = У цій грі немає жодної твоєї відповіді.

## The host's report

report-title = ### 📋 Звіт про гру № { $game }
report-total = Правильних відповідей: { $right } з { $answered }.
report-missed = **Найчастіші помилки**
report-phrase = - **{ $card }**: неправильно { $missed } з { $answered }
report-people = **Учасники** (правильні відповіді / поставлені запитання)
report-unanswered = без відповіді: { $count }
report-namesakes = -# У цих людей однакові імена; натисни, щоб побачити, хто є хто: { $people }
report-more = -# Усі учасники й усі вирази — у файлах.
report-empty = У цій грі ніхто не відповів на жодне запитання.
alt-report = Звіт у вигляді таблиці: рядок для кожної людини й стовпець для кожного виразу.
alt-workbook = Звіт у вигляді книги: аркуш з учасниками й аркуш із виразами.
report-column-name = Імʼя
report-column-team = Команда
report-column-answered = Відповідей
report-column-right = Правильних
report-column-share = Правильних (%)
report-column-missed = Помилок: { $card }
report-column-asked = Відповідей: { $card }
report-column-rounds = Поставлено запитань
report-column-score = Правильних (% запитань)
report-column-mistakes = Вирази з помилками
report-column-phrase = Вираз
report-column-wrong = Неправильних
report-column-wrong-share = Неправильних (%)
report-column-who = Хто помилився
report-sheet-people = Учасники
report-sheet-phrases = Вирази
report-everyone = Усі
