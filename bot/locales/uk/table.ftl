commitment =
    -# 🔒 Гра № { $game }: кидки й картки вже визначено таємним ключем, який я розкрию наприкінці. Його SHA-256: `{ $commitment }`

opening-rolls = 🎲 Хто починає? { $dice }.
opening-roll = { $who } викидає **{ $die }**
opening-tie = 🎲 Нічия, тож іще раз: { $dice }.
opening-starter = { $who } має найбільше очок і починає.

## A turn

turn-roll = { $who } викидає 🎲 **{ $die }** і зупиняється { $place }.
turn-picks = Іншу картку, «{ $other }», відкладено.
turn-equal-cards = Обидві картки однакові, тож вибору немає.
turn-card-on = Картка LOS «**{ $card }**» пересуває фішку { $day }.
turn-card-back = Картка LOS «**{ $card }**» повертає фішку { $day }.
turn-card-stays = Картка LOS «**{ $card }**» залишає фішку { $day }.
turn-steps-left = До фінішу { fields }.
turn-overshoots = { $who } викидає 🎲 **{ $die }**. Це забагато, тож фішка стоїть. До фінішу рівно { fields }.
turn-wins = { $who } викидає 🎲 **{ $die }** і доходить до поля **{ $centre }**!
log-cat = свій кіт
log-lane = біле поле { $index }
log-centre = { $centre }
log-overshoot = забагато
log-said = каже: { $day }
log-no-answer = без відповіді
brief-new-piece = 🧩 деталь { $count } із 7!
brief-no-piece = без деталі
brief-spare = 🪙 жетон
brief-right-is = правильно:

piece-new = 🧩 Нова деталь пазла: **{ $day }**!
piece-unearned = Без правильної відповіді деталі немає.
piece-held = { $day } — така деталь у пазлі вже є.
piece-spare = 🪙 { $day } — така деталь у пазлі вже є, тож натомість жетон.
piece-bought = 🧩 За два жетони: **{ $day }**!
piece-taken = 💥 { $victim } втрачає, { $who } бере: **{ $day }**!
pieces-lost = 💥 { $who } втрачає: { $days }!
puzzle-whole = 🏁 Пазл складено, час додому! До фінішу { fields }.
puzzle-run = 🐈 Пазл складено, фішка біжить до кота! До фінішу { fields }.

draw-question = Сьогодні **{ $today }**. На картці LOS: «**{ $card }**». Який це день?
draw-offer-new = Картка { $number }: «**{ $card }**» → { $day }, 🧩 нова деталь.
draw-offer-held = Картка { $number }: «**{ $card }**» → { $day }, без деталі.
draw-rivals = Суперники: { $days }

answer-right = ✅ { $who } відповідає правильно!
answer-wrong = ❌ { $who } каже: { $day }. Це не той день.
answer-wrong-choice = ❌ { $who } помиляється. Правильно:
answer-none = ❌ { $who } не відповідає.
reason-past = { $form ->
        [compared] Сьогодні { $today }, отже, { $card }, { $was }.
       *[day] Сьогодні { $today }, отже, { $card } { $was }.
    }
reason-future = { $form ->
        [compared] Сьогодні { $today }, отже, { $card }, буде { $day }.
       *[day] Сьогодні { $today }, отже, { $card } буде { $day }.
    }
reason-same = Сьогодні { $today }, а «{ $card }» — це саме цей день.
fact-past = { $form ->
        [compared] { $card }, { $was }.
       *[day] { $card } { $was }.
    }
fact-future = { $form ->
        [compared] { $card }, буде { $day }.
       *[day] { $card } буде { $day }.
    }
fact-same = { $form ->
        [compared] { $card }, — це { $day }.
       *[day] { $card } { $day }.
    }
step-on = { $steps }, далі { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[many] { $days } днів
    } уперед
step-back = { $steps }, далі { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[many] { $days } днів
    } назад

## Who is next, and where everyone stands

prompt-roll = { $who }, твій кидок!
prompt-answer = { $who }, обери день!
prompt-option = { $who }, обери відповідь!
prompt-pick = { $who }, обери картку!
prompt-play = { $who }, грай!
prompt-deadline = Час спливе <t:{ $when }:R>.
prompt-computer = { $who } зараз зробить хід.
prompt-stand-in = { $who }: зараз хід зробить дублер.
prompt-paused = Триває перерва; відновити гру може будь-який гравець. Далі ходить { $who }.
prompt-held-pause = Триває перерва; гру відновить ведучий або модератор.
prompt-time-limit = ⏳ Час гри спливає <t:{ $when }:R>.
prompt-last-round = ⏳ Час вийшов: це останній раунд. Кінець щонайпізніше <t:{ $when }:R>.

standing-away = 💤 грає дублер
standing-vacant = вільне місце: `/dni join`
puzzle-empty = Бракує всіх семи днів.
puzzle-lacks = Ще не зібрано: { $days }.
puzzle-spare = Є один жетон.
puzzle-complete = { $steps ->
        [0] Пазл складено, фішка в центрі.
       *[other] Пазл складено. До фінішу { fields }.
    }
button-rules = Правила
button-roll = Кинути кубик
button-resume = Продовжити
button-back = Я знову тут
button-words = Слова
button-close = Закрити раунд
button-advance = Наступний раунд
button-report = Звіт
button-results = Мій результат
button-cancel = Скасувати
