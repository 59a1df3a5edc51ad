## The word list

command-words = List the words, with pronunciation and a file for Anki
# $language is the language being learnt, and $part is a unit's title or menu-words-board.
words-intro =
    ### { $language }: { $part }
    -# CAPITALS show the stress. To learn these here: `/dni practice`
words-files = -# For Anki, open the **.apkg** file: it asks each word both ways and leaves your own notes alone. The .txt file is for other apps.
menu-words = More words
menu-words-board = The days and the cards
alt-anki-package = All the words, as a deck for Anki
alt-anki-text = All the words, as a text file for flashcard apps
# What Anki calls its note type with a front and a back, in this language.
anki-basic = Basic

## Under a question. $example is a sentence that shows in which sense the phrase is meant.

words-as-in = As in: { $example }

## Why an answer is wrong. $phrase is what was said, and $meaning is what that means.

why-other-phrase = ↔️ **{ $phrase }** means “{ $meaning }”.
why-wrong-way = ↔️ **{ $phrase }** means “{ $meaning }”. That is counting the wrong way.
why-too-early = ↔️ **{ $phrase }** means “{ $meaning }”. That is { $days ->
        [one] { $days } day
       *[other] { $days } days
    } too early.
why-too-late = ↔️ **{ $phrase }** means “{ $meaning }”. That is { $days ->
        [one] { $days } day
       *[other] { $days } days
    } too late.
# $said is the one word that the learner got wrong.
why-other-word = ↔️ “{ $said }” is no typo: that spelling makes another word or form.
why-foreign = ↔️ “{ $said }” is a word of another language.
why-ending = ↔️ “{ $said }” has the wrong ending.
why-as-near = ↔️ “{ $said }” is just as close to another answer, so it doesn't count as a typo.
why-digits = ✍️ Write the number in words.
