stats-title = ### Statistics for { $who }
stats-no-games = No finished games in this server yet.
stats-games = 🎲 { games-and-wins }
stats-streak = 🔥 Winning streak: { $streak } (best: { $best })
stats-rating = 🏆 Rating: { $rating } after { $games ->
        [one] { $games } game
       *[other] { $games } games
    } against people
stats-answers = 🧠 { $mode }: **{ $share }** right ({ $correct } of { $answered }).
stats-trend = The last { $count }: { $lately }, before that: { $earlier }.
stats-missed = **Expressions missed most**
stats-miss = - **{ $card }** ({ $translation }) is { $meaning } · missed { $missed } of { $answered }
meaning-same = the same day
meaning-on = { $days ->
        [one] { $days } day
       *[other] { $days } days
    } ahead
meaning-back = { $days ->
        [one] { $days } day
       *[other] { $days } days
    } back
