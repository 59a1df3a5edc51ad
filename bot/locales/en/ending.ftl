## The end

ending-winner = ## 🏆 { $who } wins!
ending-level = Nobody has a piece yet, so there are no places.
ending-stayed = A stand-in reached the centre first, but whoever stays beats whoever leaves.
ending-home = { $who } is in the centre.
ending-near = { $who } is { fields } from the centre.
ending-pieces = { $who } has { $count } of 7 pieces.
ending-answers = Right answers: { $right } of { $asked }.
ending-wins = { $who } has { $count }
ending-series = 🔁 Wins in this series: { $score }.
ending-best = 🎓 Most right answers: { $people }
uncounted-mode = Games in teams are not rated.
uncounted-guest = A game with a guest does not count in ratings or statistics.
uncounted-unfinished = This game does not count in ratings or statistics: it was not played to the end.
uncounted-no-opponent = This game is not rated: two people must each play five turns.
uncounted-late = It does not count for { $people }, who joined in the game's second half.
uncounted-few-turns = It does not count for { $people }, who played fewer than five turns.
uncounted-quit = It counts as last place for { $people }, who left or missed turns.
ending-walkover = It counts as a win for { $people }, because others left.
proof-agrees = ✅ I replayed the game ({ $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }). Every roll and every card is the one that was sealed at the start.
proof-disagrees = ⚠️ I replayed the game, and its record does **not** agree with the sealed dice and cards. Please tell whoever runs this bot.
proof =
    -# To check for yourself, compare this SHA-256 with the one posted before the first roll: `{ $commitment }`
    -# The dice and cards came from this key: `{ $seed }`
    -# The file is the game's record, which the program `dni verify` checks.
replay = 🎞️ Replay of game { $game }: { $seats }
button-rematch = Rematch
button-replay = Replay
button-record = Check the dice
