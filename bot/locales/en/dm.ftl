# Where a message has a dm- form, that is said in a person's DM with the bot.

dm-refused-lobby-open = You already have a lobby open here. `/dni board` shows it.
dm-refused-game-running = You already have a game running here. `/dni board` shows it, and `/dni reset` ends it.
dm-refused-already-seated = You already have a seat. To seat someone who shares your phone, press **+ Guest** in the lobby.
dm-refused-table-full = The table is full: all four seats are taken. Press **Begin**.
dm-refused-too-few-players = The game needs at least two players. Add a guest or a computer.
dm-note-refused = ⚠️ Discord will not let me message you unprompted. Commands and buttons work, but when time runs out the game waits for you. Check that you haven't blocked me, and that you allow DMs from a server that we share.
dm-note-was-blocked = ⚠️ Discord would not let me message you, so the game waited. It goes on now.
dm-stats-elsewhere = -# These are your games in this DM. For a server's games and ratings, use `/dni stats` there.
refused-party-in-dm = Party is for a server, where everyone answers on their own phone. Here, choose quiz and add guests.
refused-servers-only = This command works only in a server. Here you can play with guests and computers: `/dni start`.
