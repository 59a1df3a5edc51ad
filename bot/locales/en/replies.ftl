## Refusals: the cause, then what to do

refused-no-game = There is no game in this channel. Open one with `/dni start`.
refused-games-in-threads = The games here are in threads: { $threads }. Use this command in one of them.
refused-lobby-open = This channel already has an open lobby. Take a seat with `/dni join`, or start yours in a thread.
refused-game-running = A game is already running in this channel. See it with `/dni board`, or start yours in another channel or a thread. If it is abandoned, a moderator can end it with `/dni reset`.
refused-not-begun = The game has not begun yet. The host begins it with `/dni begin`.
refused-already-begun = The game has already begun, so it is too late for that. `/dni board` shows the table; `/dni join` and `/dni leave` still take and give up seats.
refused-not-seated = You are not seated at this table. If a seat is free, `/dni join` takes it.
refused-already-seated = You already have a seat at this table. Your colour is { $colour }; `/dni board` shows the table.
refused-table-full = The table is full: all four seats are taken. Wait for the next game, or start yours in another channel.
refused-colour-taken = The colour { $colour } is taken. Choose another, or use `/dni join` with no colour.
refused-no-free-seat = The game has begun and no seat is free. Wait for the next one, or start yours in another channel.
refused-seats-held = That seat is held for a player of the last game. If they don't come, it is free <t:{ $when }:R>.
refused-not-your-rematch = Every seat of this rematch belongs to a player of that game. `/dni start` opens a game of your own.
refused-joined-once = You can take a seat in a running game only once. Join the next game.
refused-pausing-again = You have just had a pause. You can have another after this turn and a minute of play.
refused-not-in-team = You are not in a team yet. Press **Join** or use `/dni join`, then answer.
refused-already-in-team = You are already in the { $colour } team.
refused-no-such-team = This game has no { $colour } team that you can join. `/dni join` with no colour finds you one.
refused-party-full = This game is full: it holds { $most } people. Start a second one in another channel or a thread.
refused-too-few-teams = The game needs at least two teams. Wait for more people, or add a computer with `/dni computer`.
refused-too-many-for-mode = That mode has four seats, and more than four have joined.
refused-no-rolling = In this mode I roll for every team. Answer with the buttons under the board; `/dni board` shows it again.
refused-round-over = That round has closed, so this answer does not count. Answer in the newest message.
refused-paused = The game is paused. Press **Resume** or use `/dni resume`, then answer.
refused-not-in-charge = Only the host or a moderator can do that.
refused-cannot-finish = You can't finish this game. Only a moderator, a party's host, or a host who isn't playing can. To leave the game, use `/dni leave`.
refused-not-your-report = Only the host of that game can see its report.
refused-no-host = This game has no host any more. Anyone who has joined can press **Begin**.
refused-hosts-pause = The game is paused. Wait for the host or a moderator to resume it.
refused-kicking-oneself = You are the host, so you can't remove yourself. To leave, use `/dni leave`.
refused-teams-in-use = People have already joined { $count } teams. To have fewer, ask the members of one team to choose another colour.
refused-just-changed = That button has only just appeared, so I did nothing. If you meant it, press it again.
refused-rivals-need-time = You are playing too, and another team is still answering. You can close the round <t:{ $when }:R>.
refused-clock-too-long = This server requires a clock of at most { $most } s. Give a number from 15 to { $most }, or leave the option out.
refused-too-many-games = You already host as many games as this server allows one member: { $most }. Finish or leave one first.
refused-host-has-too-many = The rematch would have the same host, <@{ $host }>, who already hosts as many games as this server allows. `/dni start` opens a game of your own.
refused-not-ranked = There is no rating to clear.
refused-managers-only = That needs the Manage Server permission.
refused-seat-not-free = The colour { $colour } is not free. `/dni join` with no colour takes a free seat.
refused-kicked = You were removed from this game, so you can't rejoin it. Join the next one.
refused-too-few-players = The game needs at least two players. Wait for someone, or add a computer with `/dni computer`.
refused-not-host = Only the host, <@{ $host }>, can do that. Ask them.
refused-not-host-yet = The host, <@{ $host }>, begins the game. If nothing happens, any seated player can begin it <t:{ $when }:R>.
refused-no-computer = That computer or guest is no longer at the table.
refused-no-guests = A party has no guests, because everyone answers on their own phone. Remove the guests, or choose another mode.
refused-newer-game = A newer game has ended in this channel. Press **Rematch** under that one.
refused-not-your-turn = It is not your turn: <@{ $user }> is playing. Wait for your move.
refused-computers-turn = It is not your turn: the computer is playing. Wait a moment.
refused-answer-first =
    You have rolled, and the question is open. Answer with one of the buttons under the board: { $link }
    Can't see them? Use `/dni board`.
refused-pick-first =
    You have rolled, and the cards are waiting. Pick one with the buttons under the board: { $link }
    Can't see them? Use `/dni board`.
refused-play-first = In rivals I roll the die for you, so you only play a card. Press one under the board: { $link }
refused-only-quick = Rivals is always played at the quick pace. Leave `pace` out, or choose another mode.
refused-no-topics-in-mode = Only quiz and party can ask about a topic. Choose one of those modes, or leave `topic` out.
refused-no-such-topic = The course doesn't have that topic, and there is no such word list here.
refused-already-paused = The game is already paused. `/dni resume` resumes it.
refused-not-paused = The game is not paused.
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
refused-replay-too-large = The replay does not fit this server's upload limit. Every move is in the record: press **Check the dice** under the game's last message.
refused-too-often = Too often: the limit is { $times } a minute. Try again in { $seconds } s.
refused-busy = I have too many such requests at once. Try again in a moment.
refused-restarting = I am restarting. The game is saved; try again in a moment.

## Confirmations

confirm-reset = End the game in this channel? Its record is kept.
    .yes = End the game
confirm-close = Close the lobby in this channel?
    .yes = Close the lobby
confirm-begin = We are still waiting for { $people }. Begin without them?
    .yes = Begin now
confirm-finish = Finish the game now, with the places as they stand? An open question is discarded.
    .yes = Finish the game
confirm-hand-over = You are the host. If you leave, one of the players takes over, and with no players the table closes. Leave?
    .yes = Leave the game
confirm-leave-teams = You are the host. If you leave, the game goes on for as long as anyone plays, and its report stays yours. Leave?
    .yes = Leave the game
confirm-reset-there = End the game in <#{ $channel }>?
    .yes = End the game
confirm-reset-hosted = End every game that <@{ $user }> hosts in this server?
    .yes = End their games
confirm-unrank = Clear the rating of <@{ $user }>? They leave the leaderboard until their next rated game.
    .yes = Clear the rating
confirm-unrank-all = Clear this server's whole leaderboard? Every rating starts again.
    .yes = Clear the leaderboard
confirm-replace = This channel already has an open lobby or an unfinished game. Close it and open a new one? If you are playing in it, that counts as leaving.
    .yes = Open a new game
cancelled = Cancelled. Nothing has changed.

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
top-method = -# A game is rated if two people each join in its first half and play five turns. Anyone who then leaves, or lets the bot play for them, comes last.
top-empty = The leaderboard is still empty. A game is rated if two people each play five turns in it: `/dni start`.
unranked = Done: <@{ $user }> has no rating now.
unranked-all = Done: the leaderboard is empty.

## Settings

settings-title = ### Server settings
settings-saved = ### Server settings saved
settings-no-role = none
settings-no-limit = no limit
settings-summary =
    __For each new `/dni start`__ (a rematch keeps its own options)
    - Time for a move: **{ $clock }**
    - Time to answer in a party: **{ $round }**
    - Mode: **{ $mode }**
    - Finish: **{ $finish }**
    - Pace, except in classic: **{ $pace }**
    - Game language: **{ $language }**
    - Card language: **{ $cards }**
    - Each game in a new thread: **{ $threads }**
    __Limits on new games__
    - Longest time for a move: **{ $longest }**
    - Games that one member may host: **{ $games }**
    __Taking effect at once__
    - Layout: **{ $layout }**
    - Old turns are deleted: **{ $tidy }**
    - Turn notifications: **{ $notify }**
    - Moderator role: **{ $role }**

## The server's games

games-title = ### Games in this server: { $count }
games-none = No game is open in this server.
games-none-hosted = <@{ $user }> hosts no game in this server.
# $when shows as "5 minutes ago".
games-row = - <#{ $channel }> · { $mode } · { $people } · last move <t:{ $when }:R>
games-lobby-row = - <#{ $channel }> · lobby · { $people } · last change <t:{ $when }:R>
games-unreadable-row = - <#{ $channel }> · a game that I can't read
games-were-reset = Games ended: { $count }.
menu-reset-one = End one game
menu-reset-hosted = End all the games of one host
menu-hosted = Games: { $count }
