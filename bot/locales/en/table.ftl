### A message that has $weekday, a day's name, may use that day's .on instead, as its comment says.

## Who plays

# $cat is the name of the seat's cat, and $person a name in the nominative.
seat-computer = { $cat } (computer)
seat-computer-level = { $cat } (computer, { $level })
seat-guest = { $cat } (guest)
seat-guest-of = { $cat } ({ $person }'s guest)
seat-stand-in = { $cat } (stand-in)

## The start

commitment = -# 🔒 The dice and cards are sealed. SHA-256: `{ $commitment }`
# Here and below, $who and $rival are names in the nominative. Their gender is unknown.
opening-rolls = 🎲 Who starts? { $dice }.
opening-roll = { $who } rolls **{ $die }**
opening-tie = 🎲 A tie, so again: { $dice }.
opening-starter = { $who } has the highest roll and starts.

## A move

# $place is a day's .on, and $day its .onto.
turn-die = { $who } rolls **{ $die }**.
turn-roll = { $who } rolls **{ $die }** and stops { $place }.
turn-card-on = The card **{ $card }** leads on { $day }.
turn-card-back = The card **{ $card }** leads back { $day }.
turn-card-week-on = The card **{ $card }** leads a whole week on, to the same weekday.
turn-card-week-back = The card **{ $card }** leads a whole week back, to the same weekday.
turn-card-stays = The card **{ $card }** leaves the pawn there.
turn-plays = { $who } plays **{ $card }** and lands { $place }.
# The rival may stand in another week. Use either $weekday, a day's name, or $place, its .on.
turn-meets = 💥 { $rival } was on a { $weekday } too, so { $who } steals a missing piece: **{ $day }**!
turn-equal-cards = Both cards were the same, so there was no choice.
turn-steps-left = With all seven pieces, { $who } is racing to the centre: { fields } to go.
turn-overshoots = { $who } rolls **{ $die }**. That is too high, so the pawn stays. It needs exactly { fields }.
turn-wins = { $who } rolls **{ $die }** and reaches **{ $centre }**, the centre!
# $what is one of these sentences, told again to someone who may have missed it.
turn-earlier = Earlier: { $what }

## What it earns

# $day and $held are days' .piece.
piece-new = 🧩 { $who } gets the **{ $day }** piece.
piece-count = That makes { $count } of 7.
piece-held = { $who } already has { $day }, so there is no new piece.
piece-spare = 🪙 { $who } already has { $day }, and gets a spare. Two spares buy a piece.
piece-bought = 🧩 { $who } already has { $held }, gets a second spare, and swaps both for **{ $day }**.
piece-taken = 💥 { $who } takes **{ $day }** from { $rival }!
piece-played = { $who } plays **{ $card }** and gets the **{ $day }** piece.
# The rival may stand in another week. Use either $weekday, a day's name, or $place, its .on.
piece-none-to-take = { $rival } was on a { $weekday } too, but has nothing that { $who } needs.
puzzle-whole = 🏁 { $who } has all seven, and now races to the centre: { fields } to go.
puzzle-run = 🐈 { $who } has all seven, and jumps ahead: { fields } to the centre!

## A decision

draw-question = Today is **{ $today }**. The card says “**{ $card }**”. Which day is that?
# $day is a day's .onto.
draw-offer-new = 🧩 **{ $card }** leads { $day }, for a new piece.
draw-offer-held = **{ $card }** leads { $day }, which is already in the puzzle.
# Use either $weekday, the names of up to three days, or $place, their .on.
draw-chance = You can steal a piece on any { $weekday }.
draw-either = { $first } or { $second }
draw-same-cards = All three cards are the same, so there is only one button.

## An answer

answer-right = ✅ { $who } answers correctly.
answer-wrong = ❌ { $who } wrongly says { $day }, and gets no piece.
answer-wrong-choice = ❌ { $who } answers wrongly, and gets no piece.
answer-none = ❌ { $who } gives no answer, and gets no piece.
answer-solution = The right answer: **{ $right }**
answer-instead = The right answer is **{ $right }**, not ~~{ $said }~~.
answer-fault = The answer ~~{ $said }~~ is wrong.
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
# The second step of a riddle, after "Today is Wednesday, so tomorrow will be Thursday."
step-on = From there, count { $days ->
        [one] { $days } day
       *[other] { $days } days
    } on.
step-back = From there, count { $days ->
        [one] { $days } day
       *[other] { $days } days
    } back.

## Who is next, and where everyone stands

prompt-roll = { $who }, it's your turn to roll.
prompt-answer = { $who }, pick the day!
prompt-option = { $who }, pick the answer!
prompt-pick = { $who }, pick a card!
prompt-play = { $who }, you roll { $die }. Today is **{ $today }**. Pick your move!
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

## Buttons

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
