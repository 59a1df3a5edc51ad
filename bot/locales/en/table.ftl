## The lobby

# Here and below, $who is a colour's shape and then a name, in the nominative.
lobby-mode = Mode: **{ $mode }**. { $about }
lobby-topics = 📚 Topics: **{ $topics }**
# Where the game is in the cards' own language. $language is another's name, in the nominative.
lobby-meanings = Meanings are in { $language }.
# $cards is a language's name, in the nominative.
lobby-details = Finish: { $finish } · Time for a move: { $clock } · Cards: { $cards }
lobby-teams-details = Finish: { $finish } · Time to answer: { $clock } · Cards: { $cards }
lobby-limit = ⏳ Time limit: { $length }
lobby-quick = 🪙 Quick pace: two spares buy a missing piece.
lobby-held-seat = { $colour }: *held for* { $who }
lobby-free-seat = { $colour }: *free seat*
lobby-host = { $who } · host
lobby-guest = { $who } · with { $person }
lobby-host-apart = 👑 Host: { $who }
lobby-team = { $team } ({ $count }): { $people }
lobby-empty-team = { $team }: *nobody yet*
lobby-and-more = { $people } and { $count } more
lobby-teams-waiting = Press **Join** to get a team. It takes two teams, and one can be a computer.
lobby-report = The host will see a report of everyone's answers, by name.
lobby-invited = Invited to the rematch: { $people }
lobby-waiting = It takes 2 to 4 players. Press **Join**, or add a computer, or a **Guest** who shares your phone.
lobby-awaiting = Waiting for { $people }. Held seats become free <t:{ $when }:R>.
lobby-ready = Ready to play! Others can still press **Join**; the host presses **Begin**.
lobby-full = The table is full! The host presses **Begin**.
lobby-closes = If nothing happens, this lobby closes <t:{ $when }:R>.
commitment =
    -# 🔒 Game { $game }: the dice and cards are already fixed by a secret seed, which I will reveal at the end. Its SHA-256: `{ $commitment }`

## News

news-opened = { $who } opens a table.
news-rematch = { $who } calls for a rematch.
news-joined = { $who } takes a seat.
news-left-lobby = { $who } leaves the table.
news-kicked-from-lobby = { $who } is removed from the table by { $by }.
news-mode-changed = { $who } sets the mode to { $mode }.
news-pace-changed = { $who } sets the pace to { $pace }.
news-cards-changed = { $who } changes the cards' language to { $cards }.
news-topics-changed = { $who } chooses the topics.
news-topics-cleared = { $who } clears the topics.
news-teams-changed = { $who } changes the number of teams to { $teams }.
# Instead of "left" and "kicked", where no stand-in follows.
news-left-for-good = 🚪 { $who } leaves the game.
news-kicked-for-good = 🚪 { $who } is removed from the game by { $by }.
news-barred = 🚪 { $by } bars { $who } from this game.
news-new-host = { $who } is now the host.
news-timed-out = ⏰ Time ran out, so I am playing this turn.
news-stood-in = 🤖 A stand-in plays this turn.
news-went-away = 💤 { $who } has missed three turns in a row, so a stand-in takes over. `/roll` takes the seat back.
news-came-back = 🙋 { $who } is back.
news-left = 🚪 { $who } leaves the game. A stand-in plays on, and `/dni join` takes over the seat.
news-kicked = 🚪 { $who } is removed from the game by { $by }. A stand-in plays on, and `/dni join` takes over the seat.
news-took-over = 🙋 { $who } takes over the free seat.
news-paused = ⏸️ { $who } pauses the game.
news-all-away = ⏸️ Everyone is away, so I have paused the game.
news-finished = 🏁 { $by } finishes the game.
news-time-up = 🏁 Time is up, so the game ends here.
news-abandoned = 🛑 Nobody has played for two weeks, so this game is over. `/dni start` opens a new one.
news-thread-locked = ⏸️ The thread was locked, so I have paused the game.
news-resumed = ▶️ { $who } resumes the game after the break.
news-carried-on = ▶️ { $who } resumes the game.
news-reset = 🛑 { $by } has reset this game. `/dni start` opens a new one.
news-replaced = 🛑 { $by } closes the abandoned game and opens a new one.
news-deserted = 🛑 The last person has left, so this game is over. `/dni start` opens a new one.
news-expired = 🛑 Nothing happened for 30 minutes, so this lobby is closed. `/dni start` opens a new one.
news-channel-gone = 🛑 This game's channel no longer exists.
fold-lobby = 🎲 Dni Tygodnia ({ $mode }): { $seats }
fold-earlier = This game has a newer message below.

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

## The end

ending-winner = ## 🏆 { $who } wins!
ending-level = Nobody has a piece yet, so there are no places.
ending-length = The game took { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
ending-steps = { fields } to go
ending-series = 🔁 Wins in this series: { $score }
ending-best = 🎓 Most right answers: { $people }
uncounted-mode = Games in teams are not rated.
uncounted-guest = A game with a guest does not count in ratings or statistics.
uncounted-unfinished = This game does not count in ratings or statistics: it was not played to the end.
uncounted-no-opponent = This game is not rated: two people must each play five turns.
uncounted-late = It does not count for { $people }, who joined in the game's second half.
uncounted-few-turns = It does not count for { $people }, who played fewer than five turns.
uncounted-quit = It counts as last place for { $people }, who left or missed turns.
ending-walkover = It counts as a win for { $people }, as nobody else stayed.
proof =
    🔓 The seed of game { $game }: `{ $seed }`
    Its SHA-256, as posted before the first roll: `{ $commitment }`
    -# The file is the game's record. Anyone can check every roll in it with the command-line tool `dni verify`.
replay = 🎞️ Replay of game { $game }: { $seats }

## Alt text

alt-board = The board: a ring of four weeks.
alt-pawn = { $pawn } stands { $place }.
alt-next = Next to move: { $pawn }.
alt-winner = The winner is { $pawn }.
alt-today = { $pawn } rolls { $die }, so its “today” is { $day }.
alt-face-up = The cards on the table: { $cards }.
alt-puzzle = { $pawn }'s puzzle: { $count } of 7 pieces. { $lacks }
alt-example = An example turn: the red pawn leaves its cat, rolls 3 and stops on Wednesday. The card “{ $card }” moves it to Thursday, so Thursday's piece joins the puzzle.
alt-replay = An animation of the whole game, turn by turn. Turns: { $turns }.
alt-record = The game's record, which dni verify can check.

## Buttons

button-join = Join
button-leave = Leave
button-begin = Begin
button-teams = Teams: { $count }
button-computer = + Computer
button-guest = + Guest
button-pace = Pace: { $pace }
button-dismiss = { $what ->
        [computer] Remove a computer
        [guest] Remove a guest
       *[either] Remove the last
    }
button-rules = Rules
button-roll = Roll
button-resume = Resume
button-back = I'm back
button-rematch = Rematch
button-replay = Replay
button-record = Check the dice
button-words = Words
button-close = Close the round
button-advance = Next round
button-report = Report
button-results = My score
menu-mode = Choose the mode
menu-colour = Choose your colour
menu-cards = Choose the cards' language
menu-topics = Choose topics or the cards' language
menu-chosen-mode = Mode: { $mode }
menu-chosen-cards = Cards: { $cards }
button-cancel = Cancel
