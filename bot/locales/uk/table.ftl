## Who plays

seat-computer = { $cat } (компʼютер)
seat-computer-level = { $cat } (компʼютер, { $level })
seat-guest = { $cat } (гість)
seat-guest-of = { $cat } (гість, запрошує { $person })
seat-stand-in = { $cat } (дублер)

## The start

commitment = -# 🔒 Кидки й картки вже визначено. Печатка SHA-256: `{ $commitment }`
opening-rolls = 🎲 Хто починає? { $dice }.
opening-roll = { $who } викидає **{ $die }**
opening-tie = 🎲 Нічия, тож іще раз: { $dice }.
opening-starter = { $who } має найбільше очок і починає.

## A move

turn-die = { $who } викидає **{ $die }**.
turn-roll = { $who } викидає **{ $die }** і зупиняється { $place }.
turn-card-on = Картка **{ $card }** веде далі { $day }.
turn-card-back = Картка **{ $card }** повертає { $day }.
turn-card-week-on = Картка **{ $card }** веде на цілий тиждень уперед.
turn-card-week-back = Картка **{ $card }** повертає на цілий тиждень назад.
turn-card-stays = Картка **{ $card }** залишає фішку на місці.
turn-plays = { $who } грає **{ $card }** і стає { $place }.
turn-meets = 💥 { $rival } теж { $place }, тож { $who } забирає день, якого бракувало: **{ $day }**!
turn-equal-cards = Обидві картки однакові, тож вибору немає.
turn-steps-left = { $who } уже має весь пазл, а до фінішу { fields }.
turn-overshoots = { $who } викидає **{ $die }**. Це забагато, тож фішка стоїть. До фінішу рівно { fields }.
turn-wins = { $who } викидає **{ $die }** і доходить до центру, на поле **{ $centre }**!
turn-earlier = Раніше: { $what }

## What it earns

piece-new = 🧩 { $who } додає до пазла **{ $day }**.
piece-count = Уже { $count } із 7.
piece-held = { $who } уже має { $day }, тож нічого не додає.
piece-spare = 🪙 { $who } уже має { $day }, тож отримує жетон. Два жетони дають деталь.
piece-bought = 🧩 { $who } уже має { $held } і міняє два жетони на **{ $day }**.
piece-taken = 💥 { $who } забирає **{ $day }** у гравця { $rival }!
piece-played = { $who } грає **{ $card }** і здобуває **{ $day }**.
piece-none-to-take = { $rival } теж { $place }, але не має нічого, що { $who } шукає.
puzzle-whole = 🏁 { $who } має весь пазл і рушає до фінішу. Ще { fields }!
puzzle-run = 🐈 { $who } має весь пазл і стрибає до кота. До фінішу { fields }!

## A decision

draw-question = Сьогодні **{ $today }**. На картці: «**{ $card }**». Який це день?
draw-offer-new = 🧩 Картка **{ $card }** веде { $day }. Цього дня тобі бракує.
draw-offer-held = Картка **{ $card }** веде { $day }. Цей день ти вже маєш.
draw-chance = Деталь можна забрати, ставши { $place }.
draw-either = { $first } або { $second }
draw-same-cards = Усі три картки однакові, тож кнопка лише одна.

## An answer

answer-right = ✅ { $who } відповідає правильно.
answer-wrong = ❌ { $who } каже «{ $day }». Це помилка, тож деталі не буде.
answer-wrong-choice = ❌ { $who } помиляється й не отримує деталі.
answer-none = ❌ { $who } не відповідає й не отримує деталі.
answer-solution = Правильна відповідь: **{ $right }**
answer-instead = Правильна відповідь — **{ $right }**, а не ~~{ $said }~~.
answer-fault = Відповідь ~~{ $said }~~ хибна.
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
step-on = Звідти відлічи { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[many] { $days } днів
    } уперед.
step-back = Звідти відлічи { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[many] { $days } днів
    } назад.

## Who is next, and where everyone stands

prompt-roll = { $who }, твій хід. Кидай кубик!
prompt-answer = { $who }, обери день!
prompt-option = { $who }, обери відповідь!
prompt-pick = { $who }, обери картку!
prompt-play = { $who }, випало { $die }. Сьогодні **{ $today }**. Обери хід!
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

## Buttons

button-rules = Правила
button-roll = Кинути
button-resume = Продовжити
button-back = Я знову тут
button-words = Слова
button-close = Закрити раунд
button-advance = Далі
button-report = Звіт
button-results = Мій результат
button-cancel = Скасувати
