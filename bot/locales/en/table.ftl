commitment =
    -# 🔒 Game { $game }: the dice and cards are already fixed by a secret seed, which I will reveal at the end. Its SHA-256: `{ $commitment }`

opening-rolls = 🎲 Who starts? { $dice }.
opening-roll = { $who } rolls **{ $die }**
opening-tie = 🎲 A tie, so again: { $dice }.
opening-starter = { $who } has the highest roll and starts.

## A turn

turn-roll = { $who } rolls 🎲 **{ $die }** and stops { $place }.
turn-picks = The other card, “{ $other }”, is put aside.
turn-equal-cards = Both cards were the same, so there was no choice.
turn-card-on = The LOS card “**{ $card }**” moves the pawn on { $day }.
turn-card-back = The LOS card “**{ $card }**” moves the pawn back { $day }.
turn-card-stays = The LOS card “**{ $card }**” leaves the pawn { $day }.
turn-steps-left = { fields } to go.
turn-overshoots = { $who } rolls 🎲 **{ $die }**. That is too high, so the pawn stays. Exactly { fields } to go.
turn-wins = { $who } rolls 🎲 **{ $die }** and reaches **{ $centre }**!
log-cat = its own cat
log-lane = white space { $index }
log-centre = { $centre }
log-overshoot = too high
log-said = says { $day }
log-no-answer = no answer
# The compact layout's turn, which must fit two lines of a phone.
brief-new-piece = 🧩 piece { $count } of 7!
brief-no-piece = no new piece
brief-spare = 🪙 a spare
# After a cross. The right phrase follows on the next line.
brief-right-is = should be:

piece-new = 🧩 A new puzzle piece: **{ $day }**!
piece-unearned = Without the right answer there is no piece.
piece-held = { $day } is already in the puzzle, so there is no new piece.
piece-spare = 🪙 { $day } is already in the puzzle, so this turn earns a spare.
piece-bought = 🧩 Two spares buy **{ $day }**!
piece-taken = 💥 { $who } takes **{ $day }** from { $victim }!
pieces-lost = 💥 { $who } has lost { $days }!
puzzle-whole = 🏁 The puzzle is complete, so the way home begins: { fields } to go.
puzzle-run = 🐈 The puzzle is complete, so the pawn runs to its cat: { fields } to go.

draw-question = Today is **{ $today }**. The LOS card says “**{ $card }**”. Which day is that?
draw-offer-new = Card { $number }: “**{ $card }**” → { $day }, 🧩 a new piece.
draw-offer-held = Card { $number }: “**{ $card }**” → { $day }, no new piece.
draw-rivals = Rivals: { $days }

answer-right = ✅ { $who } has the right answer!
answer-wrong = ❌ { $who } says { $day }, which is wrong.
answer-wrong-choice = ❌ { $who } is wrong. The answer is:
answer-none = ❌ { $who } gives no answer.
# $was is a day's .was. $form is "span" for cards like "three days ago" and "in a week",
# "compared" for those like "two days before tomorrow", and else "day".
reason-past = { $form ->
        [span] Today is { $today }, so { $card } it { $was }.
       *[day] Today is { $today }, so { $card } { $was }.
    }
reason-future = { $form ->
        [span] Today is { $today }, so { $card } it will be { $day }.
       *[day] Today is { $today }, so { $card } will be { $day }.
    }
reason-same = Today is { $today }, and “{ $card }” is this very day.
# The same without today. The first letter is made a capital.
fact-past = { $form ->
        [span] { $card } it { $was }.
       *[day] { $card } { $was }.
    }
fact-future = { $form ->
        [span] { $card } it will be { $day }.
       *[day] { $card } will be { $day }.
    }
# $form is as above.
fact-same = { $card } is { $day }.
# How a riddle is worked out. $steps is like "dziś = środa, jutro = czwartek".
step-on = { $steps }, then { $days ->
        [one] { $days } day
       *[other] { $days } days
    } on
step-back = { $steps }, then { $days ->
        [one] { $days } day
       *[other] { $days } days
    } back

## Who is next, and where everyone stands

prompt-roll = { $who }, your roll!
prompt-answer = { $who }, pick the day!
prompt-option = { $who }, pick the answer!
prompt-pick = { $who }, pick a card!
prompt-play = { $who }, pick one!
prompt-deadline = Time runs out <t:{ $when }:R>.
prompt-computer = { $who } plays in a moment.
prompt-stand-in = A stand-in plays in a moment for { $who }.
prompt-paused = The game is paused, and any player can resume it. Next to move: { $who }.
prompt-held-pause = The game is paused until the host or a moderator resumes it.
prompt-time-limit = ⏳ Game time ends <t:{ $when }:R>.
prompt-last-round = ⏳ Time is up: this is the last round. The game ends <t:{ $when }:R> at the latest.

standing-away = 💤 a stand-in is playing
standing-vacant = free seat: `/dni join`
puzzle-empty = All seven days are missing.
puzzle-lacks = Missing: { $days }.
puzzle-spare = It has one spare.
puzzle-complete = { $steps ->
        [0] The puzzle is complete and the pawn is in the centre.
       *[other] The puzzle is complete. { fields } to go.
    }
button-rules = Rules
button-roll = Roll
button-resume = Resume
button-back = I'm back
button-words = Words
button-close = Close the round
button-advance = Next round
button-report = Report
button-results = My score
button-cancel = Cancel
