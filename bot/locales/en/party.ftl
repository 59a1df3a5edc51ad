## A round of teams. Room is tight: each line should fit one line of a phone.

round-title = Round { $number }
round-closes = closes <t:{ $when }:R>
round-next = next round <t:{ $when }:R>
round-paused = The game is paused, and any player can resume it.
# These two are said in the cards' language.
round-question = “**{ $card }**”: which day is that?
round-today = Today is **{ $today }**.

## In private. $team is like "❤️ Red team", and $question is in the cards' language.

team-joined = You are in: **{ $team }**. Answer for the line with your team's shape.
team-left = You have left the game. **Join** brings you back.
answer-noted =
    { $team } · { $question }
    Your answer: **{ $day }**
answer-changeable = -# You can change it until the round closes.

## The host's report

report-title = ### 📋 Report on game { $game }
report-total = { $right } of { $answered } answers were right.
report-missed = **Missed most**
report-phrase = - **{ $card }**: { $missed } of { $answered } wrong
report-people = **By person** (right answers, out of those given)
report-more = -# The file has everyone, and every phrase.
report-empty = Nobody answered a question in this game.
alt-report = The report as a spreadsheet: a row for each person, and a column for each phrase.
# The spreadsheet's headings.
report-column-name = Name
report-column-team = Team
report-column-answered = Answered
report-column-right = Right
report-column-share = Right (%)
report-column-missed = Wrong: { $card }
report-column-asked = Answered: { $card }
report-everyone = Everyone
