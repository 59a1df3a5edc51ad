### What the courses' phrases mean. The English file explains the variables.

## The days and their order

means-day = { $day ->
        [mon] lundi
        [tue] mardi
        [wed] mercredi
        [thu] jeudi
        [fri] vendredi
        [sat] samedi
       *[sun] dimanche
    }
    .example = Aujourd’hui, c’est { $phrase }.
means-after = après { means-day }
    .example = { $phrase } vient { $answer }.
means-before = avant { means-day }
    .example = { $phrase } vient { $answer }.
means-a-day = le jour
    .example = Aujourd’hui est un jour important.
means-a-week = la semaine
    .example = Une semaine compte sept jours.
means-a-weekend = le week-end
    .example = Le samedi et le dimanche, c’est le week-end.
means-end-of-week = la fin de semaine
    .example = Le samedi et le dimanche, c’est { $phrase }.
means-a-working-day = le jour ouvré
    .example = Le lundi est un jour ouvré.

## Cards that count days ahead

means-in-three = { card-in-three }
means-in-four = { card-in-four }
means-in-five = { card-in-five }
means-in-six = { card-in-six }
means-in-week = { card-in-week }

## When: once, as a habit, and every week

means-on = { means-day }
    .example = Le prochain cours a lieu { $phrase }.
means-usually = les { means-day }s
    .example = Je vais à la piscine { $phrase }.
means-at-weekend = pendant le week-end
    .example = Je me repose { $phrase }.
means-every = tous les { means-day }s
    .example = Je vais à la piscine { $phrase }.
means-every-day = tous les jours
    .example = Je vais à la piscine { $phrase }.
means-every-week = toutes les semaines
    .example = Je vais à la piscine { $phrase }.

## Is, was and will be

means-today-is = Aujourd’hui, c’est { means-day }.
    .example = { means-ask-today } — { $phrase }
means-yesterday-was = Hier, c’était { means-day }.
    .example = { means-ask-yesterday } — { $phrase }
means-before-yesterday-was = Avant-hier, c’était { means-day }.
    .example = { means-ask-before-yesterday } — { $phrase }
means-tomorrow-is = Demain, ce sera { means-day }.
    .example = { means-ask-tomorrow } — { $phrase }
means-after-tomorrow-is = Après-demain, ce sera { means-day }.
    .example = { means-ask-after-tomorrow } — { $phrase }

## From and to

means-from = à partir de { means-day }
    .example = Je serai à Paris { $phrase }.
means-until = jusqu’à { means-day }
    .example = Je serai à Paris { $phrase }.
means-from-to = du { means-day } { $second ->
        [mon] au lundi
        [tue] au mardi
        [wed] au mercredi
        [thu] au jeudi
        [fri] au vendredi
        [sat] au samedi
       *[sun] au dimanche
    }
    .example = Je travaille { $phrase }.
means-see-you = À { means-day } !
    .example = Merci pour le cours. { $phrase }

## Last, this and next

means-last = { means-day } dernier
    .example = Le cours a eu lieu { $phrase }.
means-this = ce { means-day }
    .example = Le cours a lieu { $phrase }.
means-next = { means-day } prochain
    .example = Le cours aura lieu { $phrase }.
means-last-week = la semaine dernière
    .example = Le cours a eu lieu { $phrase }.
means-this-week = cette semaine
    .example = Le cours a lieu { $phrase }.
means-next-week = la semaine prochaine
    .example = Le cours aura lieu { $phrase }.

## Questions

means-ask-today = Quel jour sommes-nous aujourd’hui ?
means-ask-yesterday = Quel jour étions-nous hier ?
means-ask-tomorrow = Quel jour serons-nous demain ?
means-ask-before-yesterday = Quel jour étions-nous avant-hier ?
means-ask-after-tomorrow = Quel jour serons-nous après-demain ?
means-ask-in-three = Quel jour serons-nous dans trois jours ?
means-ask-lesson-tomorrow = Le cours a lieu demain. Quand a lieu le cours ?
means-ask-lesson-yesterday = Le cours a eu lieu hier. Quand a eu lieu le cours ?

## The units' titles. They must fit the progress picture.

unit-days = Les sept jours
unit-order = Les jours dans l’ordre
unit-near = Hier et demain
unit-counting = Compter les jours
unit-far = Énigmes : jours lointains
unit-steps = Énigmes : deux étapes
unit-on = Quel jour ?
unit-tenses = C’était, ce sera
unit-spans = De… à…
unit-which = Dernier, prochain, tous
unit-questions = Questions courtes
