## The lobby

lobby-mode = Mode: **{ $mode }** – { $about }
lobby-details = Finish: { $finish } · Time for a move: { $clock } · Cards { $cards }
lobby-free-seat = { $colour }: *free seat*
lobby-host = { $who } · host
lobby-invited = Invited to the rematch: { $people }
lobby-waiting = Press **Join** to play. It takes 2 to 4 players; the host can also add a computer.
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

opening-rolls = 🎲 Who starts? { $dice }
opening-tie = 🎲 A tie, so again: { $dice }
opening-starter = { $who } has the highest roll and starts.

## A turn

turn-roll = { $who } rolls 🎲 **{ $die }** and stops { $place }.
turn-picks = The other card, “{ $other }”, is put aside.
turn-card-on = The LOS card “**{ $card }**” moves the pawn on { $day }.
turn-card-back = The LOS card “**{ $card }**” moves the pawn back { $day }.
turn-card-stays = The LOS card “**{ $card }**” leaves the pawn { $day }.
turn-steps-left = { fields } to go.
turn-overshoots = { $who } rolls 🎲 **{ $die }**. That is too high, so the pawn stays. Exactly { fields } to go.
turn-wins = { $who } rolls 🎲 **{ $die }** and reaches **{ $centre }**!
log-cat = the home cat
log-lane = white field { $index }
log-centre = { $centre }
log-overshoot = too high

piece-new = 🧩 A new puzzle piece: **{ $day }**!
piece-last = 🧩 The last piece: **{ $day }**! The puzzle is complete, and home is { fields } away.
piece-held = { $day } is already in the puzzle, so there is no new piece.
piece-unearned = Without the right answer there is no piece.

draw-question = Today is { $today }. The LOS card says “**{ $card }**”. Which day is that?
draw-offer-new = Card { $number }: “**{ $card }**” → { $day }, 🧩 a new piece.
draw-offer-held = Card { $number }: “**{ $card }**” → { $day }, no new piece.

answer-right = ✅ That's the right answer!
answer-wrong = ❌ Sorry, it isn't { $day }. { $reasoning }
answer-none = ❌ No answer. { $reasoning }
reason-past = Today is { $today }, so { $card } { $was }.
reason-future = Today is { $today }, so { $card } it will be { $day }.
reason-same = Today is { $today }, and “{ $card }” is this very day.

## Who is next, and where everyone stands

prompt-roll = { $who }, your roll!
prompt-answer = { $who }, pick the day!
prompt-pick = { $who }, pick a card!
prompt-deadline = Time runs out <t:{ $when }:R>.
prompt-computer = { $who } plays in a moment.
prompt-stand-in = A stand-in plays in a moment for { $who }.
prompt-paused = The game is paused, and any player can resume it. Next to move: { $who }.

standing-away = 💤 a stand-in is playing
standing-vacant = free seat: `/dni join`
puzzle-empty = All seven days are missing.
puzzle-lacks = Missing: { $days }.
puzzle-complete = { $steps ->
        [0] The puzzle is complete and the pawn is home.
       *[other] The puzzle is complete. { fields } to go.
    }

## The end

ending-winner = 🏆 { $who } wins! The game took { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
ending-steps = { fields } from home
ending-pieces = { $count } of 7 pieces
ending-seed = -# 🔓 The seed: `{ $seed }`. Anyone can check every roll in the game's record with the `dni verify` command-line tool.
replay = 🎞️ Replay of game { $game }: { $seats }

## Alt text

alt-board = The board: a ring of four weeks.
alt-pawn = { $pawn } stands { $place }.
alt-next = Next to move: { $pawn }.
alt-winner = The winner is { $pawn }.
alt-puzzle = { $pawn }'s puzzle: { $count } of 7 pieces. { $lacks }
alt-example = An example turn: the red pawn leaves its cat, rolls 3 and stops on Wednesday. The card “{ $card }” moves it to Thursday, so Thursday's piece joins the puzzle.
alt-replay = An animation of the whole game, turn by turn. Turns: { $turns }.
alt-record = The game's record, which dni verify can check.

## Buttons

button-join = Join
button-leave = Leave
button-begin = Begin
button-computer = Add a computer
button-dismiss = Remove a computer
button-rules = Rules
button-roll = Roll
button-resume = Resume
button-back = I'm back
button-rematch = Rematch
button-replay = Replay
button-record = Record
button-cancel = Cancel
