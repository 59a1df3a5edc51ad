### $language is the name of the language being learnt, in the nominative. $unit is a unit's title.

command-practice = Learn the days in private: ten questions, and it remembers
command-option-cards = The language to learn
command-option-language = The language to learn it from, if not your Discord's

## A session. Only its last message may show a figure such as 7/10.

practice-place = { $language } · question { $number } of { $questions }
practice-place-test = { $language } · test · question { $number } of { $questions }
practice-new = ✨ **New** · { $unit }
# $phrases is the same phrase with other days.
practice-likewise = Likewise: { $phrases }
practice-stress = Read the respelling as it looks, and stress the CAPITALS. In brackets is the IPA.
practice-choose-meaning = What does this mean?
practice-choose-phrase = How do you say this?
practice-choose-day = Which day is this?
practice-type-phrase = How do you say this? Type it.
practice-type-day = Which day is this? Type it.
# $hint is the question's translation, hidden until it is tapped.
practice-hint = Translation: { $hint }
# $recap is the phrase with its meaning.
practice-right = ✅ Right! { $recap }

## A correction. The right answer follows the first three as a heading. $said is what the learner gave.

practice-nearly = 🟨 **Nearly!** You typed “{ $said }”. It is spelt:
practice-wrong = ❌ Not “{ $said }”. The answer is:
practice-passed-over = ❌ The answer is:

## The end

practice-score = ## { $language }: { $score }/{ $questions }
practice-mistakes = **To look at again**
practice-no-mistakes = 🎉 No mistakes!
practice-test-passed = 🏆 Test passed: **{ $unit }**
# $needed is 9.
practice-test-failed =
    Not passed yet: **{ $unit }**
    The pass mark is { $needed }. Your right answers count, and practice will teach you the rest.
practice-unit-opens = 🔓 A new unit opens: **{ $unit }**
practice-course-done = 🎓 You have been through the whole course. Practice will keep it fresh.
# The squares are the key to the progress picture.
practice-known = 🟩 Known: **{ $known }** of { $total } · 🟨 learning: **{ $learning }**
practice-due = ⏰ Due for review: **{ $due }**
# $when is a relative time, such as "in 14 hours".
practice-next-due = ⏰ Nothing is due. Next review: { $when }
practice-gone = This practice is closed. You can start another ten.
practice-no-course = This bot has no course for that language ({ $language }). `/dni practice` lists those it has, under `cards`.

button-got-it = Got it
button-next = Next
button-type = Type the answer
button-dont-know = I don't know
button-know-unit = Test out of this unit
button-test = Test out: { $unit }
button-again = Another ten
button-practise = Practise
modal-answer = Your answer
    .placeholder = In words. Capitals don't matter.

## The picture beside a day on the board. $day is its name in the language being learnt.

alt-emblem-0 = The board's field “{ $day }”, with a sleeping moon
alt-emblem-1 = The board's field “{ $day }”, with a ball of yarn
alt-emblem-2 = The board's field “{ $day }”, with a mouse
alt-emblem-3 = The board's field “{ $day }”, with a bird
alt-emblem-4 = The board's field “{ $day }”, with a fish
alt-emblem-5 = The board's field “{ $day }”, with an ice cream
alt-emblem-6 = The board's field “{ $day }”, with the sun
