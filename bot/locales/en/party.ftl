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

## A pupil's own results. $rounds is how many they were asked.

results-title = ### 🎯 Your results in game { $game }
results-score = Right answers: **{ $right }/{ $rounds }**. Answers given: { $answered }.
results-mistakes = **Your mistakes**
results-faultless = You made no mistakes!
results-more = -# Mistakes that did not fit here: { $count }
results-none = You answered no question in this game.

## The host's report

report-title = ### 📋 Report on game { $game }
report-total = { $right } of { $answered } answers were right.
report-missed = **Missed most**
report-phrase = - **{ $card }**: { $missed } of { $answered } wrong
report-people = **By person** (right answers out of questions asked)
report-unanswered = unanswered: { $count }
report-namesakes = -# These people have the same name, so tap to see who is who: { $people }
report-more = -# The files have everyone, and every phrase.
report-empty = Nobody answered a question in this game.
alt-report = The report as a spreadsheet: a row for each person, and a column for each phrase.
alt-workbook = The report as a workbook: a sheet of people, and a sheet of phrases.
# The spreadsheet's headings.
report-column-name = Name
report-column-team = Team
report-column-answered = Answered
report-column-right = Right
report-column-share = Right (%)
report-column-missed = Wrong: { $card }
report-column-asked = Answered: { $card }
report-column-rounds = Questions asked
report-column-score = Right (% of questions asked)
report-column-mistakes = Mistakes
report-column-phrase = Phrase
report-column-wrong = Wrong
report-column-wrong-share = Wrong (%)
report-column-who = Missed by
report-sheet-people = People
report-sheet-phrases = Phrases
report-everyone = Everyone
