### A teacher's own word lists. $name is a list's name, and $lines are line numbers, as in "3, 7".

command-wordlist = Make or change a list of your own words, to play and to practise
option-name = name
    .about = The list's name. A new name makes a new list
wordlist-option-cards = The language of the board when this list is played
wordlist-kind = Word list

## The form

modal-pairs = One pair on each line
    .placeholder =
        jabłko = apple
        duży / wielki = big
menu-pairs-about = The word to learn comes first, then its meaning. You can paste two columns of a spreadsheet.
# Not shown. A first row made of these, or of two languages' names, is taken for the columns' headings.
wordlist-heads-words = word, words, term, terms, phrase, front, question, vocabulary, language
wordlist-heads-meanings = meaning, meanings, translation, translations, definition, definitions, back, answer

## A list that can't be saved

wordlist-not-saved = ### ⚠️ { $name } is not saved yet
wordlist-unclear = These lines don't have exactly two sides. Put `=` between the word and its meaning, or remove the line.
wordlist-too-long = A side must fit a button, which holds { $most } characters. These lines have a longer one.
wordlist-line = • Line { $number }: { $text }
wordlist-lines-too = • Also { wordlist-lines }
wordlist-lines = { $count ->
        [1] line { $lines }
       *[other] lines { $lines }
    }
wordlist-size = A list has { $fewest } to { $most } pairs, and this one has { $count }.
wordlist-too-alike = A question has { $fewest } choices, so the list needs { $fewest } pairs that share no word and no meaning.
wordlist-no-room = There is room for { $most } lists here, and all are in use. Delete one with `/dni wordlist`, then come back to this message.
button-correct-list = Open the form again

## A list

wordlist-saved = ✅ Saved. This is how the list was understood.
wordlist-title = ### 📝 { $name } · { menu-pairs }
wordlist-how-to-play = To play it, give its name as the `topic` of `/dni start` or `/dni practice`.
wordlist-more = -# Pairs that don't fit this message: { $count }
wordlist-headings = Taken for a heading and left out: { wordlist-lines }.
wordlist-repeats = Left out as a repeat: { wordlist-lines }.
wordlist-same = Never asked, because both sides are the same: { wordlist-lines }.
wordlist-form-full = The form holds { $most } characters and was full, so check that the end of your list is here.
wordlist-progress = 📝 **{ $name }**: you know **{ $known }** of { $total }. Due for review: **{ $due }**.
button-review-list = Review: { $name } ({ $due })
button-edit-list = Edit
button-delete-list = Delete
confirm-delete-list = Delete the list **{ $name }**, and everyone's progress in it? Games with it go on, and their reports stay.
    .yes = Delete the list
wordlist-deleted = The list **{ $name }** is deleted.

## All the lists

wordlist-none = There are no word lists here yet. To make one, use `/dni wordlist` with a `name`.
wordlist-overview = Choose a list to see, edit or delete it. To make another, use `/dni wordlist` with a new `name`.
menu-word-lists = Word lists
menu-pairs = { $count ->
        [one] { $count } pair
       *[other] { $count } pairs
    }
