### What the courses' phrases mean. The English file explains the variables.

## The days and their order

means-day = { $day ->
        [mon] Montag
        [tue] Dienstag
        [wed] Mittwoch
        [thu] Donnerstag
        [fri] Freitag
        [sat] Samstag
       *[sun] Sonntag
    }
    .example = Heute ist { $phrase }.
means-after = nach { means-day }
    .example = { $phrase } kommt { $answer }.
means-before = vor { means-day }
    .example = { $phrase } kommt { $answer }.
means-a-day = der Tag
    .example = Heute ist ein wichtiger Tag.
means-a-week = die Woche
    .example = Eine Woche hat sieben Tage.
means-a-weekend = das Wochenende
    .example = Samstag und Sonntag sind das Wochenende.
means-end-of-week = { means-a-weekend }
    .example = { means-a-weekend.example }
means-a-working-day = der Arbeitstag
    .example = Der Montag ist ein Arbeitstag.

## Cards that count days ahead

means-in-three = { card-in-three } (wann?)
means-in-four = { card-in-four } (wann?)
means-in-five = { card-in-five } (wann?)
means-in-six = { card-in-six } (wann?)
means-in-week = { card-in-week } (wann?)

## When: once, as a habit, and every week

means-on = am { means-day }
    .example = Der nächste Kurs ist { $phrase }.
means-usually = { $day ->
        [mon] montags
        [tue] dienstags
        [wed] mittwochs
        [thu] donnerstags
        [fri] freitags
        [sat] samstags
       *[sun] sonntags
    }
    .example = Ich gehe { $phrase } schwimmen.
means-at-weekend = am Wochenende
    .example = Ich ruhe mich { $phrase } aus.
means-every = jeden { means-day }
    .example = Ich gehe { $phrase } schwimmen.
means-every-day = jeden Tag
    .example = Ich gehe { $phrase } schwimmen.
means-every-week = jede Woche
    .example = Ich gehe { $phrase } schwimmen.

## Is, was and will be

means-today-is = Heute ist { means-day }.
    .example = { means-ask-today } — { $phrase }
means-yesterday-was = Gestern war { means-day }.
    .example = { means-ask-yesterday } — { $phrase }
means-before-yesterday-was = Vorgestern war { means-day }.
    .example = { means-ask-before-yesterday } — { $phrase }
means-tomorrow-is = Morgen ist { means-day }.
    .example = { means-ask-tomorrow } — { $phrase }
means-after-tomorrow-is = Übermorgen ist { means-day }.
    .example = { means-ask-after-tomorrow } — { $phrase }

## From and to

means-from = ab { means-day }
    .example = Ich bin { $phrase } in Paris.
means-until = bis { means-day }
    .example = Ich bin { $phrase } in Paris.
means-from-to = { $day ->
        [mon] von Montag
        [tue] von Dienstag
        [wed] von Mittwoch
        [thu] von Donnerstag
        [fri] von Freitag
        [sat] von Samstag
       *[sun] von Sonntag
    } { $second ->
        [mon] bis Montag
        [tue] bis Dienstag
        [wed] bis Mittwoch
        [thu] bis Donnerstag
        [fri] bis Freitag
        [sat] bis Samstag
       *[sun] bis Sonntag
    }
    .example = Ich arbeite { $phrase }.
means-see-you = Wir sehen uns am { means-day }!
    .example = Danke für den Unterricht. { $phrase }

## Last, this and next

means-last = letzten { means-day }
    .example = Der Kurs war { $phrase }.
means-this = diesen { means-day }
    .example = Der Kurs ist { $phrase }.
means-next = nächsten { means-day }
    .example = Der Kurs findet { $phrase } statt.
means-last-week = letzte Woche
    .example = Der Kurs war { $phrase }.
means-this-week = diese Woche
    .example = Der Kurs ist { $phrase }.
means-next-week = nächste Woche
    .example = Der Kurs findet { $phrase } statt.

## Questions

means-ask-today = Welcher Tag ist heute?
means-ask-yesterday = Welcher Tag war gestern?
means-ask-tomorrow = Welcher Tag ist morgen?
means-ask-before-yesterday = Welcher Tag war vorgestern?
means-ask-after-tomorrow = Welcher Tag ist übermorgen?
means-ask-in-three = Welcher Tag ist in drei Tagen?
means-ask-lesson-tomorrow = Der Kurs ist morgen. Wann ist der Kurs?
means-ask-lesson-yesterday = Der Kurs war gestern. Wann war der Kurs?

## The units' titles. They must fit the progress picture.

unit-days = Die sieben Tage
unit-order = Die Reihenfolge
unit-near = Gestern und morgen
unit-counting = Tage zählen
unit-far = Rätsel: weit weg
unit-steps = Rätsel: zwei Schritte
unit-on = An welchem Tag?
unit-tenses = War und ist
unit-spans = Von und bis
unit-which = Letzter, nächster, jeder
unit-questions = Kurze Fragen
