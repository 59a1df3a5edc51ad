## A pupil's own results

results-title = ### 🎯 Твої результати: { $topic }
results-score = Правильних відповідей: **{ $right }/{ $rounds }**.
results-unanswered = { $count ->
        [one] { $count } запитання залишилося без відповіді.
        [few] { $count } запитання залишилися без відповіді.
       *[many] { $count } запитань залишилося без відповіді.
    }
results-mistakes = **Твої помилки**
results-faultless = Жодної помилки!
results-more = -# Помилок, що тут не вмістилися: { $count }
results-none = У цій грі немає жодної твоєї відповіді.

## The host's report

command-report = Переглянути звіт про свою останню командну гру на цьому сервері та про попередні
report-title = ### 📋 Звіт: { $topic }
report-no-topic = Дні тижня
report-total = Правильних відповідей: { $right } з { $answered }.
report-homework = Виконаних домашніх завдань: { $done } з { $people }.
report-missed = **Найчастіші помилки**
report-phrase = - **{ $card }**: неправильно { $missed } з { $answered }
report-people = **Учасники** (правильні відповіді / поставлені запитання)
report-unanswered = без відповіді: { $count }
report-homework-score = домашнє завдання: { $score }/{ $questions }
report-not-there = не було на уроці
report-namesakes = -# У цих людей однакові імена; натисни, щоб побачити, хто є хто: { $people }
report-more = -# У файлах є всі учасники й вирази, а в книзі — ще й інші твої уроки.
report-other-lessons = Вибрати інший урок
report-empty = У цій грі ніхто не відповів на жодне запитання.
report-none = На цьому сервері ще не завершилася жодна твоя командна гра. Почни її через `/dni start`, і після гри тут буде звіт.
alt-report = Звіт у вигляді таблиці: рядок для кожної людини й стовпець для кожного виразу.
alt-workbook = Звіт у вигляді книги: аркуш з учасниками, аркуш із виразами й аркуш із результатами всіх уроків.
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
report-column-in-class = На уроці (%)
report-column-homework = Домашнє завдання (з { $questions })
report-column-date = Дата
report-column-topic = Тема
report-sheet-people = Учасники
report-sheet-phrases = Вирази
report-sheet-lessons = Уроки
report-everyone = Усі

## Homework

homework-title = ### 📚 Домашнє завдання: { $topic }
homework-about = Десять запитань, спершу ті, що не вдалися тобі на уроці. Пробувати можна скільки завгодно.
homework-shared = **Ведучий, { $host }, побачить твій найкращий результат** у цьому завданні, але більше нічого з твоїх тренувань.
homework-own = Це твій урок, тому твій результат не потрапить у звіт.
homework-best = Твій найкращий результат наразі — **{ $score }/{ $questions }**.
homework-handed-in = -# Це було домашнє завдання: ведучий бачить твій найкращий результат.
button-start-homework = Почати
button-post-homework = Надіслати завдання в цей канал
