## News

# Instead of "left" and "kicked", where no stand-in follows.
news-left-for-good = 🚪 { $who } leaves the game.
news-kicked-for-good = 🚪 { $who } is removed from the game by { $by }.
news-barred = 🚪 { $by } bars { $who } from this game.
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
news-replaced = 🛑 { $by } closes this game and opens a new one.
news-deserted = 🛑 The last person has left, so this game is over. `/dni start` opens a new one.
news-channel-gone = 🛑 This game's channel no longer exists.
fold-earlier = This game has a newer message below.
