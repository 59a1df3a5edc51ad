### $language is the name of the language being learnt, in the nominative. $unit is a unit's title.

command-practice = Practise the days in private, ten questions at a time
command-option-cards = The language to learn
command-option-language = The language of the explanations, if not the one you use in Discord
option-topic = topic
    .about = A unit of the course, or one of your word lists

## A session. Only its last message may show a figure such as 7/10.

# $source is the name of the language that the meanings are in.
practice-learnt-from = { $language }, explained in { $source }
practice-place = question { $number } of { $questions }
practice-test = 📝 Test: **{ $unit }** · To pass, type { $needed } of the { $questions } answers without a slip.
practice-new = ✨ **New** · { $unit }
practice-taught-again = 🔁 **Let's look at this one again** · { $unit }
# $phrases is the same phrase with other days.
practice-likewise = Likewise: { $phrases }
# A link to the word's page.
practice-hear = Hear it on Wiktionary
practice-stress = Say the respelling as it is written, and stress the CAPITALS. The IPA is in brackets.
practice-choose-meaning = What does this mean?
practice-choose-phrase = How do you say this?
practice-choose-day = Which day is this?
practice-type-phrase = How do you say this? Type it.
practice-type-day = Which day is this? Type it.
# $hint is the question's translation, hidden until it is tapped.
practice-hint = Translation: { $hint }
# $recap is the phrase with its meaning.
practice-right = ✅ Right! { $recap }
# $phrase is in bold already, and may be several phrases.
practice-put-aside = 💤 This is put aside: { $phrase }
    -# You can bring it back at the end of any session.
practice-any-day = { $phrase } (with any day)
practice-day-needed = -# Other phrases are built on the days, so you will still meet it in some of them.
practice-brought-back = ↩️ { $phrase } will be in your next session.
practice-other-course = 🌐 A language can't explain itself, so you are now learning another: **{ $language }**. The Languages button changes that.
practice-languages =
    ### 🌐 Languages
    Choose what to learn, or what it is explained in. A new session starts, and your choice is kept.

## A correction. The right answer follows the first three as a heading. $said is what the learner gave.

practice-nearly = 🟨 **Nearly!** You typed “{ $said }”. It is spelt:
practice-keyboard = ⌨️ To type { $letters }, add this language's keyboard in your settings. On a phone, you can also hold down the plain letter.
practice-wrong = ❌ Not “{ $said }”. The answer is:
practice-passed-over = ❌ The answer is:

## The end

practice-score = ## { $language }: { $score }/{ $questions }
practice-mistakes = **To look at again**
practice-spelling = **Mind the spelling**
practice-rests = 💤 { $recap } keeps tripping you up, so let's give it a rest. It comes back { $when }.
practice-no-mistakes = 🎉 No mistakes!
practice-all-aside = 💤 You have put all of this aside. The menu below brings a word back.
practice-test-passed = 🏆 Test passed: **{ $unit }**
practice-test-failed =
    Test not passed: **{ $unit }**
    The pass mark is { $needed } out of { $questions }. Your right answers still count, and practice will teach you the rest.
practice-test-left = You left the test: **{ $unit }**. Your right answers count.
practice-unit-opens = 🔓 A new unit opens: **{ $unit }**
practice-extra-opens = 🧩 An extra, if you like a challenge: **{ $unit }**
practice-course-done = 🎓 You have been through the whole course. Practice will keep it fresh.
# The squares are the key to the progress picture.
practice-known = 🟩 Known: **{ $known }** of { $total } · 🟨 learning: **{ $learning }**
practice-known-means = A word counts as known once you have typed it correctly, and a question or riddle once you have typed its answer.
practice-due = ⏰ Due for review: **{ $due }**
# $when is a relative time, such as "in 14 hours".
practice-next-due = ⏰ Nothing is due. Next review: { $when }
practice-topic-known = 📚 { $unit } · you know **{ $known }** of { $total }
# The line that Share posts. $what is the language, with the topic if there is one.
practice-shared = 📚 { $who } scores **{ $score }/{ $questions }** in practice · { $what }
practice-shared-test = 📝 { $who } scores **{ $score }/{ $questions }** in a test · { $what }
practice-shared-left = 📝 { $who } left a test before its end · { $what }
practice-gone = This practice is closed. You can start another ten.
refused-no-course = This bot has no course for that language ({ $language }). The `cards` option of `/dni practice` lists its courses.

button-got-it = Got it
button-next = Next
button-type = Type the answer
button-dont-know = I don't know
button-know-unit = Test out of this unit
button-test = Test out: { $unit }
button-again = Another ten
button-practise = Practise
button-aside = Put aside
button-leave-test = Leave the test
button-whole-course = The whole course
button-homework = Homework
button-share = Share
button-languages = Languages
button-keep-languages = Keep them as they are
menu-practice-learn = I'm learning { $language }
menu-practice-from = Explain it in { $language }
menu-bring-back = 💤 Resting or put aside: { $count }. Bring one back…
modal-answer = Your answer
    .placeholder = In words. Capitals don't matter.

## The picture beside a day on the board. $day is its name in the language being learnt.

alt-emblem-0 = The board's space “{ $day }”, with a sleeping moon
alt-emblem-1 = The board's space “{ $day }”, with a ball of yarn
alt-emblem-2 = The board's space “{ $day }”, with a mouse
alt-emblem-3 = The board's space “{ $day }”, with a bird
alt-emblem-4 = The board's space “{ $day }”, with a fish
alt-emblem-5 = The board's space “{ $day }”, with an ice cream
alt-emblem-6 = The board's space “{ $day }”, with the sun
