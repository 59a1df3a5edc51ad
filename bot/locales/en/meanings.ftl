### What the courses' phrases mean. Any message may use or ignore $day and $second (mon ... sun),
### and any example $phrase (this message, or a course's own words for it) and $answer (the second day).

## The days and their order

means-day = { $day ->
        [mon] Monday
        [tue] Tuesday
        [wed] Wednesday
        [thu] Thursday
        [fri] Friday
        [sat] Saturday
       *[sun] Sunday
    }
    .example = Today is { $phrase }.
means-after = after { means-day }
    .example = { $phrase } comes { $answer }.
means-before = before { means-day }
    .example = { $phrase } comes { $answer }.
means-a-day = day
    .example = Today is an important day.
means-a-week = week
    .example = A week has seven days.
means-a-weekend = weekend
    .example = Saturday and Sunday are the weekend.
# For courses whose word is "weekend", so that the question doesn't show its answer. $phrase is optional.
means-end-of-week = end of the week
    .example = Saturday and Sunday are the { $phrase }.
means-a-working-day = working day
    .example = Monday is a working day.

## Cards that count days ahead. "In three days" alone could also say how long something takes.

means-in-three = in three days' time
means-in-four = in four days' time
means-in-five = in five days' time
means-in-six = in six days' time
means-in-week = in a week's time

## When: once, as a habit, and every week

means-on = on { means-day }
    .example = The next lesson is { $phrase }.
means-usually = on { means-day }s
    .example = I go swimming { $phrase }.
means-at-weekend = at the weekend
    .example = I rest { $phrase }.
means-every = every { means-day }
    .example = I go swimming { $phrase }.
means-every-day = every day
    .example = I go swimming { $phrase }.
means-every-week = every week
    .example = I go swimming { $phrase }.

## Is, was and will be

means-today-is = Today is { means-day }.
    .example = { means-ask-today } — { $phrase }
means-yesterday-was = Yesterday was { means-day }.
    .example = { means-ask-yesterday } — { $phrase }
means-before-yesterday-was = The day before yesterday was { means-day }.
    .example = { means-ask-before-yesterday } — { $phrase }
means-tomorrow-is = Tomorrow is { means-day }.
    .example = { means-ask-tomorrow } — { $phrase }
means-after-tomorrow-is = The day after tomorrow is { means-day }.
    .example = { means-ask-after-tomorrow } — { $phrase }

## From and to

means-from = from { means-day }
    .example = I will be in Paris { $phrase }.
means-until = until { means-day }
    .example = I will be in Paris { $phrase }.
means-from-to = from { means-day } { $second ->
        [mon] to Monday
        [tue] to Tuesday
        [wed] to Wednesday
        [thu] to Thursday
        [fri] to Friday
        [sat] to Saturday
       *[sun] to Sunday
    }
    .example = I work { $phrase }.
means-see-you = See you on { means-day }!
    .example = Thanks for the lesson. { $phrase }

## Last, this and next

means-last = last { means-day }
    .example = The lesson was { $phrase }.
means-this = this { means-day }
    .example = The lesson is { $phrase }.
means-next = next { means-day }
    .example = The lesson will be { $phrase }.
means-last-week = last week
    .example = The lesson was { $phrase }.
means-this-week = this week
    .example = The lesson is { $phrase }.
means-next-week = next week
    .example = The lesson will be { $phrase }.

## Questions

means-ask-today = What day is it today?
means-ask-yesterday = What day was it yesterday?
means-ask-tomorrow = What day is it tomorrow?
means-ask-before-yesterday = What day was it the day before yesterday?
means-ask-after-tomorrow = What day is it the day after tomorrow?
means-ask-in-three = What day will it be in three days?
means-ask-lesson-tomorrow = The lesson is tomorrow. When is the lesson?
means-ask-lesson-yesterday = The lesson was yesterday. When was the lesson?

## The units' titles. They must fit the progress picture.

unit-days = The seven days
unit-order = The week in order
unit-near = Yesterday and tomorrow
unit-counting = Counting days
unit-far = Riddles: far away
unit-steps = Riddles: two steps
unit-on = On which day?
unit-tenses = Was and will be
unit-spans = From and to
unit-which = Last, next, every
unit-questions = Short questions
