### What the courses' phrases mean. The English file explains the variables.

## The days and their order

means-day = { $day ->
        [mon] lunes
        [tue] martes
        [wed] miércoles
        [thu] jueves
        [fri] viernes
        [sat] sábado
       *[sun] domingo
    }
    .example = Hoy es { $phrase }.
means-after = después del { means-day }
    .example = { $phrase } viene el { $answer }.
means-before = antes del { means-day }
    .example = { $phrase } viene el { $answer }.
means-a-day = el día
    .example = Hoy es un día importante.
means-a-week = la semana
    .example = Una semana tiene siete días.
means-a-weekend = el fin de semana
    .example = El sábado y el domingo son el fin de semana.
means-end-of-week = { means-a-weekend }
    .example = { means-a-weekend.example }
means-a-working-day = el día laborable
    .example = El lunes es un día laborable.

## Cards that count days ahead

means-in-three = { card-in-three }
means-in-four = { card-in-four }
means-in-five = { card-in-five }
means-in-six = { card-in-six }
means-in-week = { card-in-week }

## When: once, as a habit, and every week

means-on = el { means-day }
    .example = La próxima clase es { $phrase }.
means-usually = { $day ->
        [mon] los lunes
        [tue] los martes
        [wed] los miércoles
        [thu] los jueves
        [fri] los viernes
        [sat] los sábados
       *[sun] los domingos
    }
    .example = Voy a nadar { $phrase }.
means-at-weekend = durante el fin de semana
    .example = Descanso { $phrase }.
means-every = { $day ->
        [mon] todos los lunes
        [tue] todos los martes
        [wed] todos los miércoles
        [thu] todos los jueves
        [fri] todos los viernes
        [sat] todos los sábados
       *[sun] todos los domingos
    }
    .example = Voy a nadar { $phrase }.
means-every-day = todos los días
    .example = Voy a nadar { $phrase }.
means-every-week = todas las semanas
    .example = Voy a nadar { $phrase }.

## Is, was and will be

means-today-is = Hoy es { means-day }.
    .example = { means-ask-today } — { $phrase }
means-yesterday-was = Ayer fue { means-day }.
    .example = { means-ask-yesterday } — { $phrase }
means-before-yesterday-was = Anteayer fue { means-day }.
    .example = { means-ask-before-yesterday } — { $phrase }
means-tomorrow-is = Mañana será { means-day }.
    .example = { means-ask-tomorrow } — { $phrase }
means-after-tomorrow-is = Pasado mañana será { means-day }.
    .example = { means-ask-after-tomorrow } — { $phrase }

## From and to

means-from = a partir del { means-day }
    .example = Estaré en París { $phrase }.
means-until = hasta el { means-day }
    .example = Estaré en París { $phrase }.
means-from-to = { $day ->
        [mon] de lunes
        [tue] de martes
        [wed] de miércoles
        [thu] de jueves
        [fri] de viernes
        [sat] de sábado
       *[sun] de domingo
    } { $second ->
        [mon] a lunes
        [tue] a martes
        [wed] a miércoles
        [thu] a jueves
        [fri] a viernes
        [sat] a sábado
       *[sun] a domingo
    }
    .example = Trabajo { $phrase }.
means-see-you = ¡Nos vemos el { means-day }!
    .example = Gracias por la clase. { $phrase }

## Last, this and next

means-last = el { means-day } pasado
    .example = La clase fue { $phrase }.
means-this = este { means-day }
    .example = La clase es { $phrase }.
means-next = el próximo { means-day }
    .example = La clase será { $phrase }.
means-last-week = la semana pasada
    .example = La clase fue { $phrase }.
means-this-week = esta semana
    .example = La clase es { $phrase }.
means-next-week = la próxima semana
    .example = La clase será { $phrase }.

## Questions

means-ask-today = ¿Qué día es hoy?
means-ask-yesterday = ¿Qué día fue ayer?
means-ask-tomorrow = ¿Qué día será mañana?
means-ask-before-yesterday = ¿Qué día fue anteayer?
means-ask-after-tomorrow = ¿Qué día será pasado mañana?
means-ask-in-three = ¿Qué día será dentro de tres días?
means-ask-lesson-tomorrow = Mañana hay clase. ¿Cuándo es la clase?
means-ask-lesson-yesterday = Ayer hubo clase. ¿Cuándo fue la clase?

## The units' titles. They must fit the progress picture.

unit-days = Los siete días
unit-order = Los días en orden
unit-near = Ayer y mañana
unit-counting = Contar días
unit-far = Acertijos: días lejanos
unit-steps = Acertijos: dos pasos
unit-on = ¿Qué día?
unit-tenses = Fue y será
unit-spans = Desde y hasta
unit-which = Pasado, próximo, todos
unit-questions = Preguntas cortas
