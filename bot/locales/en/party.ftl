## A round of teams. Room is tight: each line should fit one line of a phone.

round-title = Round { $number }
round-closes = closes <t:{ $when }:R>
round-next = next round <t:{ $when }:R>
round-paused = The game is paused, and any player can resume it.
# These two are said in the cards' language.
round-question = “**{ $card }**”: which day is that?
round-today = Today is **{ $today }**.

## In private. $team is like "❤️ Red team", and $question is in the cards' language.

team-joined = { $question ->
        [topic] You are in the **{ $team }**.
       *[card] You are in the **{ $team }**. In each round, your question is next to { $shape }.
    }
answer-dropped = The answer that you gave for your old team no longer counts. Answer again.
team-left = You have left the game, and an answer in an open round doesn't count. **Join** brings you back.
team-host-left = You are in no team now. You can still run the game, and its report stays yours.
answer-noted =
    { round-title } · { $team }
    { $question }
    Your answer: **{ $answer }**
answer-changeable = -# You can change it until the round closes.
answer-was-right = ✅ In round { $number } you were right.
answer-was-wrong = ❌ In round { $number } you were wrong.
answer-corrected = It was **{ $right }**, not { $said }.
