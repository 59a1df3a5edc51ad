command-practice = Вчити дні наодинці: десять запитань, а успіхи зберігаються
command-option-cards = Мова, яку вивчаєш
command-option-language = Мова пояснень, якщо не та, що у твоєму Discord

## A session

practice-place = { $language } · запитання { $number } з { $questions }
practice-place-test = { $language } · тест · запитання { $number } з { $questions }
practice-new = ✨ **Нове** · { $unit }
practice-likewise = Так само: { $phrases }
practice-stress = Читай вимову так, як написано, і наголошуй ВЕЛИКІ літери. У дужках — транскрипція IPA.
practice-choose-meaning = Що це означає?
practice-choose-phrase = Як це сказати?
practice-choose-day = Який це день?
practice-type-phrase = Як це сказати? Напиши.
practice-type-day = Який це день? Напиши.
practice-hint = Переклад: { $hint }
practice-right = ✅ Правильно! { $recap }

## A correction

practice-nearly = 🟨 **Майже!** У тебе «{ $said }», а пишеться так:
practice-wrong = ❌ Не «{ $said }». Правильна відповідь:
practice-passed-over = ❌ Правильна відповідь:

## The end

practice-score = ## { $language }: { $score }/{ $questions }
practice-mistakes = **Варто повторити**
practice-no-mistakes = 🎉 Жодної помилки!
practice-test-passed = 🏆 Тест складено: **{ $unit }**
practice-test-failed =
    Тест поки не складено: **{ $unit }**
    Прохідний бал — { $needed }. Правильні відповіді зараховано, а решту вивчиш на тренуваннях.
practice-unit-opens = 🔓 Відкрито новий розділ: **{ $unit }**
practice-course-done = 🎓 Увесь курс пройдено. Тренування допоможуть його не забути.
practice-known = 🟩 Знаєш: **{ $known }** з { $total } · 🟨 вчиш: **{ $learning }**
practice-due = ⏰ Час повторити: **{ $due }**
practice-next-due = ⏰ Поки немає чого повторювати. Наступне повторення: { $when }
practice-gone = Це тренування закрито. Можеш почати ще десять запитань.
practice-no-course = Цей бот не має курсу для цієї мови ({ $language }). Наявні курси покаже `/dni practice` у параметрі `картки`.

button-got-it = Зрозуміло
button-next = Далі
button-type = Написати відповідь
button-dont-know = Не знаю
button-know-unit = Скласти тест із розділу
button-test = Тест: { $unit }
button-again = Ще десять
button-practise = Тренуватися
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
