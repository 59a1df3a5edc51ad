colour-red = червоний
    .pawn = Червона фішка
    .team = Червона команда
colour-blue = синій
    .pawn = Синя фішка
    .team = Синя команда
colour-green = зелений
    .pawn = Зелена фішка
    .team = Зелена команда
colour-yellow = жовтий
    .pawn = Жовта фішка
    .team = Жовта команда

level-easy = легкий
level-normal = середній
level-expert = експерт
someone = Хтось
mode-classic = класика
mode-quiz = вікторина
mode-riddles = загадки
mode-tactics = тактика
mode-party = команди
mode-rivals = суперники
menu-about-classic = Кидаєш кубик, а тоді картка LOS («доля») пересуває фішку ще раз.
menu-about-quiz = Визначаєш, про який день каже картка. Деталь дають лише за правильну відповідь.
menu-about-riddles = Вікторина зі складнішими картками, як-от «на два дні раніше, ніж завтра».
menu-about-tactics = Після кидка отримуєш дві картки й обираєш одну.
menu-about-party = Командна вікторина: до 200 людей відповідають одночасно.
menu-about-rivals = Зіграй одну з трьох карток. Стань на той самий день, що й суперник, і забери його деталь.
layout-compact = стислий
layout-full = повний

finish-reach = досить дійти до центру
finish-exact = до центру лише точним кидком
pace-book = звичайний
pace-quick = швидкий

clock-none = без ліміту
clock-seconds = { $count ->
        [one] { $count } секунда
        [few] { $count } секунди
       *[many] { $count } секунд
    }
clock-minutes = { $count ->
        [one] { $count } хвилина
        [few] { $count } хвилини
       *[many] { $count } хвилин
    }
clock-hours = { $count ->
        [one] { $count } година
        [few] { $count } години
       *[many] { $count } годин
    }
clock-days = { $count ->
        [one] { $count } день
        [few] { $count } дні
       *[many] { $count } днів
    }

fields = { $steps ->
        [one] { $steps } поле
        [few] { $steps } поля
       *[many] { $steps } полів
    }

place-cat = біля свого кота
place-lane = { $index ->
        [1] на першому білому полі
        [2] на другому білому полі
       *[3] на третьому білому полі
    }
place-centre = на полі { $centre }
place-in-week = { $day } (тиждень { $week })

yes = так
no = ні
