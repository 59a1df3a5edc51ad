## The lobby

lobby-mode = Режим: **{ $mode }**. { $about }
lobby-topics = 📚 Теми: **{ $topics }**
lobby-meanings = Мова пояснень: { $language }
lobby-details = Фініш: { $finish } · Час на хід: { $clock } · Мова карток: { $cards }
lobby-teams-details = Фініш: { $finish } · Час на відповідь: { $clock } · Мова карток: { $cards }
lobby-limit = ⏳ Ліміт часу гри: { $length }
lobby-quick = 🪙 Швидкий темп: два жетони дають нову деталь.
lobby-held-seat = { $colour }: *заброньовано* ({ $who })
lobby-free-seat = { $colour }: *вільне місце*
lobby-host = { $who } · веде гру
lobby-guest = { $who } · 📱 { $person }
lobby-host-apart = 👑 Гру веде { $who }
lobby-team = { $team } ({ $count }): { $people }
lobby-empty-team = { $team }: *ще нікого*
lobby-and-more = { $people } і ще { $count }
lobby-teams-waiting = Натисни **Приєднатися**. Потрібні дві команди; однією може бути компʼютер.
lobby-report = Ведучий побачить поіменний звіт про відповіді всіх учасників.
lobby-invited = На реванш запрошено: { $people }
lobby-waiting = Потрібно від 2 до 4 гравців. Натисни **Приєднатися** або додай компʼютер чи гостя, який гратиме на твоєму телефоні.
lobby-awaiting = Ще немає: { $people }. Заброньовані місця звільняться <t:{ $when }:R>.
lobby-ready = Можна грати! Інші ще можуть натиснути **Приєднатися**, а ведучий натискає **Почати**.
lobby-full = Усі місця зайняті! Ведучий натискає **Почати**.
lobby-closes = Якщо нічого не відбуватиметься, стіл закриється <t:{ $when }:R>.
commitment =
    -# 🔒 Гра № { $game }: кидки й картки вже визначено таємним ключем, який я розкрию наприкінці. Його SHA-256: `{ $commitment }`

## News

news-opened = { $who } відкриває стіл.
news-rematch = { $who } пропонує реванш.
news-joined = { $who } сідає за стіл.
news-left-lobby = { $who } встає з-за столу.
news-kicked-from-lobby = { $who } втрачає місце за столом: так вирішує { $by }.
news-mode-changed = { $who } обирає режим: { $mode }.
news-pace-changed = { $who } обирає темп: { $pace }.
news-cards-changed = { $who } обирає мову карток: { $cards }.
news-topics-changed = { $who } обирає теми.
news-topics-cleared = { $who } прибирає теми.
news-teams-changed = { $who } змінює кількість команд: { $teams }.
news-left-for-good = 🚪 { $who } виходить із гри.
news-kicked-for-good = 🚪 { $who } вибуває з гри: так вирішує { $by }.
news-barred = 🚪 { $who } більше не може повернутися в цю гру: так вирішує { $by }.
news-new-host = Тепер гру веде { $who }.
news-timed-out = ⏰ Час вийшов, тож цей хід роблю я.
news-stood-in = 🤖 Цей хід робить дублер.
news-went-away = 💤 { $who } пропускає третій хід поспіль, тож далі грає дублер. Повернутися можна командою `/roll`.
news-came-back = 🙋 { $who } знову в грі.
news-left = 🚪 { $who } виходить із гри. Далі грає дублер, а зайняти місце можна командою `/dni join`.
news-kicked = 🚪 { $who } вибуває з гри: так вирішує { $by }. Далі грає дублер, а зайняти місце можна командою `/dni join`.
news-took-over = 🙋 { $who } займає вільне місце.
news-paused = ⏸️ { $who } оголошує перерву.
news-all-away = ⏸️ За столом нікого немає, тож я оголошую перерву.
news-finished = 🏁 { $by } завершує гру.
news-time-up = 🏁 Час вийшов, тож на цьому гра закінчується.
news-abandoned = 🛑 Уже два тижні ніхто не грає, тож цю гру закінчено. Нову відкриває `/dni start`.
news-thread-locked = ⏸️ Гілку заблоковано, тож я оголошую перерву.
news-resumed = ▶️ { $who } відновлює гру після перерви.
news-carried-on = ▶️ { $who } відновлює гру.
news-reset = 🛑 { $by } припиняє цю гру. Нову відкриває `/dni start`.
news-replaced = 🛑 { $by } закриває покинуту гру й відкриває нову.
news-deserted = 🛑 За столом не лишилося людей, тож цю гру закінчено. Нову відкриває `/dni start`.
news-expired = 🛑 Уже 30 хвилин нічого не відбувається, тож стіл закрито. Новий відкриває `/dni start`.
news-channel-gone = 🛑 Каналу цієї гри більше не існує.
fold-lobby = 🎲 Dni Tygodnia ({ $mode }): { $seats }
fold-earlier = Новіше повідомлення цієї гри — нижче.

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

## The end

ending-winner = ## 🏆 Перемагає { $who }!
ending-level = Деталей ще ні в кого немає, тож усі нарівні.
ending-length = Гра тривала { $turns ->
        [one] { $turns } хід
        [few] { $turns } ходи
       *[many] { $turns } ходів
    }.
ending-steps = ще { fields }
ending-series = 🔁 Перемоги в цій серії: { $score }
ending-best = 🎓 Найкращі: { $people }
uncounted-mode = Командні ігри не впливають на рейтинг.
uncounted-guest = Гра з гостем не враховується в рейтингу та статистиці.
uncounted-unfinished = Ця гра не йде ні в рейтинг, ні в статистику: її не дограли до кінця.
uncounted-no-opponent = Ця гра не йде в рейтинг: потрібні двоє людей, які зробили по пʼять ходів.
uncounted-late = { $people }: гру не зараховано, бо місце зайнято в її другій половині.
uncounted-few-turns = { $people }: гру не зараховано, бо треба самостійно зробити пʼять ходів.
uncounted-quit = { $people }: зараховано останнє місце за вихід із гри або пропущені ходи.
ending-walkover = { $people }: зараховано перемогу, бо більше ніхто не залишився.
proof =
    🔓 Ключ гри № { $game }: `{ $seed }`
    Його SHA-256, оголошений до першого кидка: `{ $commitment }`
    -# У файлі — запис гри. Будь-хто може перевірити в ньому кожен кидок консольною командою `dni verify`.
replay = 🎞️ Повтор гри № { $game }: { $seats }

## Alt text

alt-board = Дошка: коло з чотирьох тижнів.
alt-pawn = { $pawn } стоїть { $place }.
alt-next = Далі ходить { $pawn }.
alt-winner = Перемагає { $pawn }.
alt-today = { $pawn }: випало { $die }, її «сьогодні» — { $day }.
alt-face-up = Картки на столі: { $cards }.
alt-puzzle = { $pawn }, пазл: { $count } із 7 деталей. { $lacks }
alt-example = Приклад ходу: випадає 3, червона фішка рушає від свого кота й зупиняється на середі. Картка «{ $card }» пересуває її на четвер, тож у пазл лягає деталь із четвергом.
alt-replay = Анімація всієї гри, хід за ходом. Ходів: { $turns }.
alt-record = Запис гри, який можна перевірити командою dni verify.

## Buttons

button-join = Приєднатися
button-leave = Вийти
button-begin = Почати
button-teams = Команд: { $count }
button-computer = + Компʼютер
button-guest = + Гість
button-pace = Темп: { $pace }
button-dismiss = { $what ->
        [computer] Прибрати компʼютер
        [guest] Прибрати гостя
       *[either] Прибрати останнього
    }
button-rules = Правила
button-roll = Кинути кубик
button-resume = Продовжити
button-back = Я знову тут
button-rematch = Реванш
button-replay = Повтор
button-record = Перевірити кидки
button-words = Слова
button-close = Закрити раунд
button-advance = Наступний раунд
button-report = Звіт
button-results = Мій результат
menu-mode = Вибери режим
menu-colour = Вибери свій колір
menu-cards = Вибери мову карток
menu-topics = Вибери теми або мову карток
menu-chosen-mode = Режим: { $mode }
menu-chosen-cards = Мова карток: { $cards }
button-cancel = Скасувати
