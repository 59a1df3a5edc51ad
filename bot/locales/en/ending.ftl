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
button-rematch = Rematch
button-replay = Replay
button-record = Check the dice
