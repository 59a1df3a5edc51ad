### What the courses' phrases mean. The English file explains the variables.

## The days and their order

means-day = { $day ->
        [mon] понеділок
        [tue] вівторок
        [wed] середа
        [thu] четвер
        [fri] пʼятниця
        [sat] субота
       *[sun] неділя
    }
    .example = Сьогодні { $phrase }.
means-after = { $day ->
        [mon] після понеділка
        [tue] після вівторка
        [wed] після середи
        [thu] після четверга
        [fri] після пʼятниці
        [sat] після суботи
       *[sun] після неділі
    }
    .example = { $phrase } настає { $answer }.
means-before = { $day ->
        [mon] перед понеділком
        [tue] перед вівторком
        [wed] перед середою
        [thu] перед четвергом
        [fri] перед пʼятницею
        [sat] перед суботою
       *[sun] перед неділею
    }
    .example = { $phrase } завжди { $answer }.
means-a-day = день
    .example = Сьогодні важливий день.
means-a-week = тиждень
    .example = Тиждень має сім днів.
means-a-weekend = вихідні
    .example = Субота й неділя — це вихідні.
means-end-of-week = { means-a-weekend }
    .example = { means-a-weekend.example }
means-a-working-day = робочий день
    .example = Понеділок — робочий день.

## Cards that count days ahead

means-in-three = { card-in-three }
means-in-four = { card-in-four }
means-in-five = { card-in-five }
means-in-six = { card-in-six }
means-in-week = { card-in-week }

## When: once, as a habit, and every week

means-on = { $day ->
        [mon] у понеділок
        [tue] у вівторок
        [wed] у середу
        [thu] у четвер
        [fri] у пʼятницю
        [sat] у суботу
       *[sun] у неділю
    }
    .example = Наступний урок { $phrase }.
means-usually = { $day ->
        [mon] по понеділках
        [tue] по вівторках
        [wed] по середах
        [thu] по четвергах
        [fri] по пʼятницях
        [sat] по суботах
       *[sun] по неділях
    }
    .example = Я ходжу до басейну { $phrase }.
means-at-weekend = на вихідних
    .example = Я відпочиваю { $phrase }.
means-every = { $day ->
        [mon] щопонеділка
        [tue] щовівторка
        [wed] щосереди
        [thu] щочетверга
        [fri] щопʼятниці
        [sat] щосуботи
       *[sun] щонеділі
    }
    .example = Я ходжу до басейну { $phrase }.
means-every-day = щодня
    .example = Я ходжу до басейну { $phrase }.
means-every-week = щотижня
    .example = Я ходжу до басейну { $phrase }.

## Is, was and will be

means-today-is = Сьогодні { means-day }.
    .example = { means-ask-today } — { $phrase }
means-yesterday-was = { $day ->
        [mon] Учора був понеділок.
        [tue] Учора був вівторок.
        [wed] Учора була середа.
        [thu] Учора був четвер.
        [fri] Учора була пʼятниця.
        [sat] Учора була субота.
       *[sun] Учора була неділя.
    }
    .example = { means-ask-yesterday } — { $phrase }
means-before-yesterday-was = { $day ->
        [mon] Позавчора був понеділок.
        [tue] Позавчора був вівторок.
        [wed] Позавчора була середа.
        [thu] Позавчора був четвер.
        [fri] Позавчора була пʼятниця.
        [sat] Позавчора була субота.
       *[sun] Позавчора була неділя.
    }
    .example = { means-ask-before-yesterday } — { $phrase }
means-tomorrow-is = Завтра буде { means-day }.
    .example = { means-ask-tomorrow } — { $phrase }
means-after-tomorrow-is = Післязавтра буде { means-day }.
    .example = { means-ask-after-tomorrow } — { $phrase }

## From and to

means-from = { $day ->
        [mon] з понеділка
        [tue] з вівторка
        [wed] із середи
        [thu] з четверга
        [fri] з пʼятниці
        [sat] із суботи
       *[sun] з неділі
    }
    .example = Я буду в Парижі { $phrase }.
means-until = { $day ->
        [mon] до понеділка
        [tue] до вівторка
        [wed] до середи
        [thu] до четверга
        [fri] до пʼятниці
        [sat] до суботи
       *[sun] до неділі
    }
    .example = Я буду в Парижі { $phrase }.
means-from-to = { $day ->
        [mon] з понеділка
        [tue] з вівторка
        [wed] із середи
        [thu] з четверга
        [fri] з пʼятниці
        [sat] із суботи
       *[sun] з неділі
    } { $second ->
        [mon] до понеділка
        [tue] до вівторка
        [wed] до середи
        [thu] до четверга
        [fri] до пʼятниці
        [sat] до суботи
       *[sun] до неділі
    }
    .example = Я працюю { $phrase }.
means-see-you = Побачимось { means-on }!
    .example = Дякую за урок. { $phrase }

## Last, this and next

means-last = { $day ->
        [mon] минулого понеділка
        [tue] минулого вівторка
        [wed] минулої середи
        [thu] минулого четверга
        [fri] минулої пʼятниці
        [sat] минулої суботи
       *[sun] минулої неділі
    }
    .example = Урок був { $phrase }.
means-this = { $day ->
        [mon] цього понеділка
        [tue] цього вівторка
        [wed] цієї середи
        [thu] цього четверга
        [fri] цієї пʼятниці
        [sat] цієї суботи
       *[sun] цієї неділі
    }
    .example = Урок { $phrase }.
means-next = { $day ->
        [mon] наступного понеділка
        [tue] наступного вівторка
        [wed] наступної середи
        [thu] наступного четверга
        [fri] наступної пʼятниці
        [sat] наступної суботи
       *[sun] наступної неділі
    }
    .example = Урок буде { $phrase }.
means-last-week = минулого тижня
    .example = Урок був { $phrase }.
means-this-week = цього тижня
    .example = Урок { $phrase }.
means-next-week = наступного тижня
    .example = Урок буде { $phrase }.

## Questions

means-ask-today = Який сьогодні день?
means-ask-yesterday = Який день був учора?
means-ask-tomorrow = Який день буде завтра?
means-ask-before-yesterday = Який день був позавчора?
means-ask-after-tomorrow = Який день буде післязавтра?
means-ask-in-three = Який день буде через три дні?
means-ask-lesson-tomorrow = Урок завтра. Коли урок?
means-ask-lesson-yesterday = Урок був учора. Коли був урок?

## The units' titles. They must fit the progress picture.

unit-days = Сім днів
unit-order = Дні по порядку
unit-near = Учора й завтра
unit-counting = Рахуємо дні
unit-far = Загадки: далекі дні
unit-steps = Загадки: два кроки
unit-on = У який день?
unit-tenses = Був і буде
unit-spans = Від і до
unit-which = Минулий, наступний
unit-questions = Короткі запитання
