## A round of teams. Room is tight: each line should fit one line of a phone.

round-title = Round { $number }
round-closes = It closes <t:{ $when }:R>.
round-answered = { $count } of { $people } answered.
round-next = Next round <t:{ $when }:R>.
round-right = Right answers: { $right } of { $answered }.
# $today is the sentence round-today, and $fault says why a choice is wrong.
round-teams-day = { $team }: { $today }
round-mistake = { $fault } ({ $count } of you chose it.)
# $who is a team or a computer, in the nominative.
round-earns-piece = 🧩 { $who } is right, and gets a piece.
round-earns-bought = 🧩 { $who } swaps two spares for a piece.
round-earns-whole = 🧩 { $who } completes the puzzle!
round-earns-spare = ✅ { $who } is right, and gets a spare.
round-earns-homeward = ✅ { $who } is right, and heads home.
round-earns-nothing = ✅ { $who } is right, but gains nothing.
round-wrong = ❌ { $who } is wrong.
round-silent = ⏰ { $who } gives no answer.
round-it-was = It was **{ $day }**.
round-paused = The game is paused, and any player can resume it.
# These two are said in the cards' language.
round-question = “**{ $card }**”: which day is that?
round-today = Today is **{ $today }**.

## The places. A tie is two teams reaching the centre in one round.

teams-more-right = { $who } wins the tie with more right answers.
teams-earlier = { $who } wins the tie by the order of play.
teams-home-too = { $who } reaches the centre too.
teams-emptied = { $who } has nobody left, and so no place.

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
