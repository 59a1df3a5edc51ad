## Refusals: the cause, then what to do

refused-no-game = There is no game in this channel. Open one with `/dni start`.
refused-lobby-open = This channel already has an open lobby. Take a seat with `/dni join`.
refused-game-running = A game is already running in this channel. See it with `/dni board`, or start yours in another channel or a thread. If it is abandoned, a moderator can end it with `/dni reset`.
refused-not-begun = The game has not begun yet. The host begins it with `/dni begin`.
refused-already-begun = The game has already begun, so it is too late for that. `/dni board` shows the table; `/dni join` and `/dni leave` still take and give up seats.
refused-not-seated = You are not seated at this table. If a seat is free, `/dni join` takes it.
refused-already-seated = You already have a seat at this table. Your colour is { $colour }; `/dni board` shows the table.
refused-table-full = The table is full: all four seats are taken. Wait for the next game, or start yours in another channel.
refused-colour-taken = The colour { $colour } is taken. Choose another, or use `/dni join` with no colour.
refused-no-free-seat = The game has begun and no seat is free. Wait for the next one, or start yours in another channel.
refused-seat-not-free = The colour { $colour } is not free. `/dni join` with no colour takes a free seat.
refused-kicked = You were removed from this game, so you can't rejoin it. Join the next one.
refused-too-few-players = The game needs at least two players. Wait for someone, or add a computer with `/dni computer`.
refused-not-host = Only the host, <@{ $host }>, can do that. Ask them.
refused-not-host-yet = The host, <@{ $host }>, begins the game. If nothing happens, any seated player can begin it <t:{ $when }:R>.
refused-no-computer = No computer is seated. `/dni computer` adds one.
refused-not-your-turn = It is not your turn: <@{ $user }> is playing. Wait for your move.
refused-computers-turn = It is not your turn: the computer is playing. Wait a moment.
refused-answer-first =
    You have rolled, and the question is open. Answer with one of the seven buttons under the board: { $link }
    Can't see them? Use `/dni board`.
refused-pick-first =
    You have rolled, and the cards are waiting. Pick one with the buttons under the board: { $link }
    Can't see them? Use `/dni board`.
refused-already-paused = The game is already paused. `/dni resume` resumes it.
refused-not-paused = The game is not paused, and your seat is yours. Play on with `/roll`.
refused-target-not-seated = <@{ $user }> is not seated at this table. `/dni board` shows who is.
refused-not-moderator = Only a moderator can do that: someone with Manage Messages, Manage Server or the game's moderator role. Ask one of them.
refused-cannot-kick = Only a moderator, or the host before the game begins, can remove a player. Ask one of them.
refused-not-manager = The settings need the Manage Server permission. For one game, use the options of `/dni start`.
refused-old-move = That button is for a move that has already been played. Use the newest message, or `/dni board`.
refused-old-game = That button is for a game that has ended. `/dni board` shows the current one, and `/dni start` opens a new one.
refused-unknown-button = I don't know that button. `/dni board` shows the current ones.
refused-bad-clock = The clock can't be { $seconds } s. Give 15 to 604800 seconds (7 days), or 0 for no clock.
refused-everyone-role = That would let anyone end other people's games. Choose a role that only moderators have.
refused-no-finished-game = This channel has no finished game to show. Play one: `/dni start`.
refused-replay-too-large = The replay does not fit this server's upload limit. Every move is in the record under the game's last message.
refused-too-often = Too often: the limit is { $times } a minute. Try again in { $seconds } s.
refused-busy = I have too many such requests at once. Try again in a moment.
refused-restarting = I am restarting. The game is saved; try again in a moment.
refused-servers-only = I only play in servers. Use `/dni start` in a server's channel.

## Confirmations

confirm-reset = End the game in this channel? This can't be undone, but its record is kept.
    .yes = End the game
confirm-replace = The game in this channel looks abandoned. Close it and open a new one?
    .yes = Open a new game
cancelled = Cancelled. Nothing has changed.

## Rules

rules-goal =
    ## Dni Tygodnia (Days of the Week)
    Collect seven puzzle pieces, one for each day, and be the first to reach **{ $centre }** in the centre.
rules-die = 1. **Roll the die.** Your pawn walks that many days.
rules-card-classic = 2. **A LOS (chance) card** moves it again: “{ $card }” leads from Wednesday to Thursday. Cards about the past move it back.
rules-card-quiz = 2. **Work out the LOS (chance) card.** On Wednesday with “{ $card }”? Press Thursday. The pawn goes to the right day either way, but only a right answer earns the piece.
rules-card-riddles = 2. **Solve the riddle on the LOS (chance) card.** The day you stand on is today: on Wednesday, “two days before tomorrow” is Tuesday. The pawn goes to the right day either way, but only a right answer earns the piece.
rules-card-tactics = 2. **Pick one of two LOS (chance) cards.** It moves your pawn again: “{ $card }” leads from Wednesday to Thursday. Try to win your last piece just before your own cat.
rules-piece = 3. **Take the piece** for the day you end on, unless you have it.
rules-home-reach = 4. **With a complete puzzle** you draw no more cards: walk on to your own cat, then up the white fields to the centre. No exact roll is needed.
rules-home-exact = 4. **With a complete puzzle** you draw no more cards: walk on to your own cat, then up the white fields to the centre. It takes an exact roll; one that is too large is lost.
rules-commands = -# `/dni start` opens a table · `/roll` plays · `/dni board` shows the table · `/dni pause` takes a break · `/dni leave` gives up your seat

## Statistics

games-and-wins = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
top-title = ### 🏆 This server's leaderboard
top-row = { $place }. { $who } · **{ $rating }** · { games-and-wins }
top-method = -# Finished games between at least two people count. Leaving counts as last place.
top-empty = The leaderboard is still empty. Finished games between at least two people count: `/dni start`.

## Settings

settings-title = ### Server settings
settings-saved = ### Server settings saved
settings-no-role = none
settings-summary =
    - Time for a move: **{ $clock }**
    - Mode: **{ $mode }**
    - Finish: **{ $finish }**
    - Game language: **{ $language }**
    - Card language: **{ $cards }**
    - Moderator role: **{ $role }**
    - Turns notify: **{ $notify }**
    -# The role and notifications apply at once, the rest from the next game.
