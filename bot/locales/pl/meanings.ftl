### What the courses' phrases mean. The English file explains the variables.

## The days and their order

means-day = { $day ->
        [mon] poniedziałek
        [tue] wtorek
        [wed] środa
        [thu] czwartek
        [fri] piątek
        [sat] sobota
       *[sun] niedziela
    }
    .example = Dziś jest { $phrase }.
means-after = { $day ->
        [mon] po poniedziałku
        [tue] po wtorku
        [wed] po środzie
        [thu] po czwartku
        [fri] po piątku
        [sat] po sobocie
       *[sun] po niedzieli
    }
    .example = { $phrase } jest { $answer }.
means-before = { $day ->
        [mon] przed poniedziałkiem
        [tue] przed wtorkiem
        [wed] przed środą
        [thu] przed czwartkiem
        [fri] przed piątkiem
        [sat] przed sobotą
       *[sun] przed niedzielą
    }
    .example = { $phrase } jest { $answer }.
means-a-day = dzień
    .example = Dziś jest ważny dzień.
means-a-week = tydzień
    .example = Tydzień ma siedem dni.
means-a-weekend = weekend
    .example = Sobota i niedziela to weekend.
means-end-of-week = koniec tygodnia
    .example = Sobota i niedziela to { $phrase }.
means-a-working-day = dzień roboczy
    .example = Poniedziałek to dzień roboczy.

## Cards that count days ahead

means-in-three = { card-in-three }
means-in-four = { card-in-four }
means-in-five = { card-in-five }
means-in-six = { card-in-six }
means-in-week = { card-in-week }

## When: once, as a habit, and every week

means-on = { $day ->
        [mon] w poniedziałek
        [tue] we wtorek
        [wed] w środę
        [thu] w czwartek
        [fri] w piątek
        [sat] w sobotę
       *[sun] w niedzielę
    }
    .example = Następna lekcja jest { $phrase }.
means-usually = { $day ->
        [mon] w poniedziałki
        [tue] we wtorki
        [wed] w środy
        [thu] w czwartki
        [fri] w piątki
        [sat] w soboty
       *[sun] w niedziele
    }
    .example = Chodzę na basen { $phrase }.
means-at-weekend = w weekend
    .example = Odpoczywam { $phrase }.
means-every = { $day ->
        [mon] w każdy poniedziałek
        [tue] w każdy wtorek
        [wed] w każdą środę
        [thu] w każdy czwartek
        [fri] w każdy piątek
        [sat] w każdą sobotę
       *[sun] w każdą niedzielę
    }
    .example = Chodzę na basen { $phrase }.
means-every-day = codziennie
    .example = Chodzę na basen { $phrase }.
means-every-week = co tydzień
    .example = Chodzę na basen { $phrase }.

## Is, was and will be

means-today-is = Dziś jest { means-day }.
    .example = { means-ask-today } — { $phrase }
means-yesterday-was = { $day ->
        [mon] Wczoraj był poniedziałek.
        [tue] Wczoraj był wtorek.
        [wed] Wczoraj była środa.
        [thu] Wczoraj był czwartek.
        [fri] Wczoraj był piątek.
        [sat] Wczoraj była sobota.
       *[sun] Wczoraj była niedziela.
    }
    .example = { means-ask-yesterday } — { $phrase }
means-before-yesterday-was = { $day ->
        [mon] Przedwczoraj był poniedziałek.
        [tue] Przedwczoraj był wtorek.
        [wed] Przedwczoraj była środa.
        [thu] Przedwczoraj był czwartek.
        [fri] Przedwczoraj był piątek.
        [sat] Przedwczoraj była sobota.
       *[sun] Przedwczoraj była niedziela.
    }
    .example = { means-ask-before-yesterday } — { $phrase }
means-tomorrow-is = Jutro będzie { means-day }.
    .example = { means-ask-tomorrow } — { $phrase }
means-after-tomorrow-is = Pojutrze będzie { means-day }.
    .example = { means-ask-after-tomorrow } — { $phrase }

## From and to

means-from = { $day ->
        [mon] od poniedziałku
        [tue] od wtorku
        [wed] od środy
        [thu] od czwartku
        [fri] od piątku
        [sat] od soboty
       *[sun] od niedzieli
    }
    .example = Będę w Paryżu { $phrase }.
means-until = { $day ->
        [mon] do poniedziałku
        [tue] do wtorku
        [wed] do środy
        [thu] do czwartku
        [fri] do piątku
        [sat] do soboty
       *[sun] do niedzieli
    }
    .example = Będę w Paryżu { $phrase }.
means-from-to = { $day ->
        [mon] od poniedziałku
        [tue] od wtorku
        [wed] od środy
        [thu] od czwartku
        [fri] od piątku
        [sat] od soboty
       *[sun] od niedzieli
    } { $second ->
        [mon] do poniedziałku
        [tue] do wtorku
        [wed] do środy
        [thu] do czwartku
        [fri] do piątku
        [sat] do soboty
       *[sun] do niedzieli
    }
    .example = Pracuję { $phrase }.
means-see-you = Do zobaczenia { means-on }!
    .example = Dziękuję za lekcję. { $phrase }

## Last, this and next

means-last = { $day ->
        [mon] w zeszły poniedziałek
        [tue] w zeszły wtorek
        [wed] w zeszłą środę
        [thu] w zeszły czwartek
        [fri] w zeszły piątek
        [sat] w zeszłą sobotę
       *[sun] w zeszłą niedzielę
    }
    .example = Lekcja była { $phrase }.
means-this = { $day ->
        [mon] w ten poniedziałek
        [tue] w ten wtorek
        [wed] w tę środę
        [thu] w ten czwartek
        [fri] w ten piątek
        [sat] w tę sobotę
       *[sun] w tę niedzielę
    }
    .example = Lekcja jest { $phrase }.
means-next = { $day ->
        [mon] w przyszły poniedziałek
        [tue] w przyszły wtorek
        [wed] w przyszłą środę
        [thu] w przyszły czwartek
        [fri] w przyszły piątek
        [sat] w przyszłą sobotę
       *[sun] w przyszłą niedzielę
    }
    .example = Lekcja będzie { $phrase }.
means-last-week = w zeszłym tygodniu
    .example = Lekcja była { $phrase }.
means-this-week = w tym tygodniu
    .example = Lekcja jest { $phrase }.
means-next-week = w przyszłym tygodniu
    .example = Lekcja będzie { $phrase }.

## Questions

means-ask-today = Jaki dzień jest dziś?
means-ask-yesterday = Jaki dzień był wczoraj?
means-ask-tomorrow = Jaki dzień będzie jutro?
means-ask-before-yesterday = Jaki dzień był przedwczoraj?
means-ask-after-tomorrow = Jaki dzień będzie pojutrze?
means-ask-in-three = Jaki dzień będzie za trzy dni?
means-ask-lesson-tomorrow = Lekcja jest jutro. Kiedy jest lekcja?
means-ask-lesson-yesterday = Lekcja była wczoraj. Kiedy była lekcja?

## The units' titles. They must fit the progress picture.

unit-days = Siedem dni
unit-order = Dni po kolei
unit-near = Wczoraj i jutro
unit-counting = Liczenie dni
unit-far = Zagadki: dalekie dni
unit-steps = Zagadki: dwa kroki
unit-on = W jaki dzień?
unit-tenses = Był i będzie
unit-spans = Od i do
unit-which = Zeszły, przyszły, każdy
unit-questions = Krótkie pytania
