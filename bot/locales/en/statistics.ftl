stats-title = ### Statistics for { $who }
stats-no-games = No finished games here yet.
stats-games = 🎲 { games-and-wins }
stats-streak = 🔥 Winning streak: { $streak } (best: { $best })
stats-rating = 🏆 Rating: { $rating } after { $games ->
        [one] { $games } game
       *[other] { $games } games
    } against people
stats-answers = 🧠 { $mode }: **{ $share }** right ({ $correct } of { $answered }).
# $lately and $earlier are percentages.
stats-trend = The last { $count }: { $lately }, before that: { $earlier }.
stats-missed = **Phrases missed most**
# $meaning is a stats-distance-* message.
stats-miss = - **{ $card }** ({ $translation }) is { $meaning } · missed { $missed } of { $answered }
stats-miss-phrase = - **{ $phrase }** ({ $meaning }) · missed { $missed } of { $answered }
stats-distance-same = the same day
stats-distance-on = { $days ->
        [one] { $days } day
       *[other] { $days } days
    } ahead
stats-distance-back = { $days ->
        [one] { $days } day
       *[other] { $days } days
    } back

## Practice

stats-of-others-in-dm = You can see other people's statistics in the server where they play. `/dni stats` by itself shows your own.
stats-no-practice = 📚 No practice yet. `/dni practice` teaches the days, ten questions at a time.
# $unit is a unit's title, and $language the name of the language being learnt.
stats-unit = 📍 Current unit: { $unit }
stats-listed = `/dni words` shows these { $counted } as { $listed }, because it repeats some phrases for several days.
alt-progress = Progress in the course ({ $language }), unit by unit.
alt-progress-unit = { $unit }: { $known } of { $total } known.
