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
news-new-host = Тепер гру веде { $who }.
news-expired = 🛑 Уже 30 хвилин нічого не відбувається, тож стіл закрито. Новий відкриває `/dni start`.
fold-lobby = 🎲 Dni Tygodnia ({ $mode }): { $seats }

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
menu-mode = Вибери режим
menu-colour = Вибери свій колір
menu-cards = Вибери мову карток
menu-topics = Вибери теми або мову карток
menu-chosen-mode = Режим: { $mode }
menu-chosen-cards = Мова карток: { $cards }
refused-game-paused = У грі в цьому каналі перерва, і гравці ще можуть повернутися. До <t:{ $when }:f> замінити її може лише ведучий або модератор. Свою гру можна почати в гілці чи в іншому каналі.
refused-hosts-rematch = Реванш у командній грі може оголосити лише ведучий: <@{ $host }>.
news-reminded = ⏰ { $who }, гра досі чекає на твій хід.
