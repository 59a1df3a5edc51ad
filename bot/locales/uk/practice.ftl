command-practice = Потренувати дні тижня: десять запитань, які бачиш лише ти
command-option-cards = Мова, яку вивчаєш
command-option-language = Мова пояснень, якщо не та, що у твоєму Discord
option-topic = тема
    .about = Розділ курсу або власний список слів

## A session

practice-learnt-from = { $language } (мова пояснень: { $source })
practice-place = запитання { $number } з { $questions }
practice-test = 📝 Тест: **{ $unit }** · Щоб його скласти, напиши без помилок { $needed } з { $questions } відповідей.
practice-new = ✨ **Нове** · { $unit }
practice-taught-again = 🔁 **Розгляньмо це ще раз** · { $unit }
practice-likewise = Так само: { $phrases }
practice-hear = Послухати вимову (Wiktionary)
practice-stress = Читай вимову так, як написано, і наголошуй ВЕЛИКІ літери. У дужках — транскрипція IPA.
practice-choose-meaning = Що це означає?
practice-choose-phrase = Як це сказати?
practice-choose-day = Який це день?
practice-type-phrase = Як це сказати? Напиши.
practice-type-day = Який це день? Напиши.
practice-hint = Переклад: { $hint }
practice-right = ✅ Правильно! { $recap }
practice-put-aside = 💤 Відкладено: { $phrase }
    -# Повернути можна наприкінці будь-якого тренування.
practice-any-day = { $phrase } (з будь-яким днем)
practice-day-needed = -# Інші вислови будуються з назв днів, тож у деяких це слово ще трапиться.
practice-brought-back = ↩️ У наступному тренуванні повернеться: { $phrase }
practice-other-course = 🌐 Мову не можна пояснювати нею ж, тож тепер ти вивчаєш іншу: **{ $language }**. Змінити це можна кнопкою «Мови».
practice-languages =
    ### 🌐 Мови
    Обери мову, яку вивчаєш, або мову пояснень. Почнеться нове тренування, а твій вибір збережеться.

## A correction

practice-nearly = 🟨 **Майже!** У тебе «{ $said }», а пишеться так:
practice-keyboard = ⌨️ Щоб набрати { $letters }, додай у налаштуваннях розкладку цієї мови. На телефоні можна також затиснути звичайну літеру.
practice-wrong = ❌ Не «{ $said }». Правильна відповідь:
practice-passed-over = ❌ Правильна відповідь:

## The end

practice-score = ## { $language }: { $score }/{ $questions }
practice-mistakes = **Варто повторити**
practice-spelling = **Зверни увагу на написання**
practice-rests = 💤 { $recap }: це поки не дається, тож зробімо перерву. Повернеться { $when }.
practice-no-mistakes = 🎉 Жодної помилки!
practice-all-aside = 💤 Тут усе відкладено. Повернути слово можна в меню нижче.
practice-test-passed = 🏆 Тест складено: **{ $unit }**
practice-test-failed =
    Тест не складено: **{ $unit }**
    Потрібно правильно відповісти на { $needed } з { $questions } запитань. Твої правильні відповіді зараховано, а решту вивчиш на тренуваннях.
practice-test-left = Тест перервано: **{ $unit }**. Твої правильні відповіді зараховано.
practice-unit-opens = 🔓 Відкрито новий розділ: **{ $unit }**
practice-extra-opens = 🧩 Додатковий розділ для охочих: **{ $unit }**
practice-course-done = 🎓 Увесь курс пройдено. Тренування допоможуть його не забути.
practice-known = 🟩 Знаєш: **{ $known }** з { $total } · 🟨 вчиш: **{ $learning }**
practice-known-means = Слово вважається вивченим, коли ти правильно його напишеш, а запитання чи загадка — коли напишеш відповідь.
practice-due = ⏰ Час повторити: **{ $due }**
practice-next-due = ⏰ Поки немає чого повторювати. Наступне повторення: { $when }
practice-topic-known = 📚 { $unit } · знаєш **{ $known }** з { $total }
practice-shared = 📚 { $who } завершує тренування з результатом **{ $score }/{ $questions }** · { $what }
practice-shared-test = 📝 { $who } завершує тест із результатом **{ $score }/{ $questions }** · { $what }
practice-shared-left = 📝 { $who } перериває тест, не закінчивши його · { $what }
practice-gone = Це тренування закрито. Можеш почати ще десять запитань.
refused-no-course = Цей бот не має курсу для цієї мови ({ $language }). Наявні курси покаже `/dni practice` у параметрі `картки`.

button-got-it = Зрозуміло
button-next = Далі
button-type = Написати відповідь
button-dont-know = Не знаю
button-know-unit = Скласти тест із розділу
button-test = Тест: { $unit }
button-again = Ще десять
button-practise = Тренуватися
button-aside = Відкласти
button-leave-test = Перервати тест
button-whole-course = Увесь курс
button-homework = Домашнє завдання
button-share = Поділитися
button-languages = Мови
button-keep-languages = Залишити як є
menu-practice-learn = Мова, яку вивчаю: { $language }
menu-practice-from = Мова пояснень: { $language }
menu-bring-back = 💤 Відкладено: { $count }. Обери, що повернути…
modal-answer = Твоя відповідь
    .placeholder = Словами. Великі чи малі літери — байдуже.

## The picture beside a day on the board

alt-emblem-0 = Поле дошки «{ $day }» із сонним місяцем
alt-emblem-1 = Поле дошки «{ $day }» із клубком ниток
alt-emblem-2 = Поле дошки «{ $day }» з мишкою
alt-emblem-3 = Поле дошки «{ $day }» із пташкою
alt-emblem-4 = Поле дошки «{ $day }» з рибкою
alt-emblem-5 = Поле дошки «{ $day }» з морозивом
alt-emblem-6 = Поле дошки «{ $day }» із сонцем
