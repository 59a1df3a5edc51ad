## A pupil's own results. $rounds is how many they were asked.

results-title = ### 🎯 Your results: { $topic }
results-score = You got **{ $right }/{ $rounds }** right.
results-unanswered = { $count ->
        [one] You left { $count } question unanswered.
       *[other] You left { $count } questions unanswered.
    }
results-mistakes = **Your mistakes**
results-faultless = You made no mistakes!
results-more = -# Mistakes that did not fit here: { $count }
results-none = You answered no question in this game.

## The host's report

command-report = See the report on your latest party in this server, and on earlier ones
report-title = ### 📋 Report: { $topic }
report-no-topic = Days of the week
report-total = { $right } of { $answered } answers were right.
report-homework = Homework done so far: { $done } of { $people }.
report-missed = **Missed most**
report-phrase = - **{ $card }**: { $missed } of { $answered } wrong
report-people = **By person** (right answers out of questions asked)
report-unanswered = unanswered: { $count }
report-homework-score = homework: { $score }/{ $questions }
report-not-there = not in class
report-namesakes = -# These people have the same name, so tap to see who is who: { $people }
report-more = -# The files have everyone and every phrase, and the workbook has your other lessons too.
report-other-lessons = Choose another lesson
report-empty = Nobody answered a question in this game.
report-none = No party of yours has ended in this server yet. Open one with `/dni start`, and its report will be here afterwards.
alt-report = The report as a spreadsheet: a row for each person, and a column for each phrase.
alt-workbook = The report as a workbook: a sheet of people, a sheet of phrases, and a sheet of people by lessons.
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
report-column-in-class = In class (%)
report-column-homework = Homework (out of { $questions })
report-column-date = Date
report-column-topic = Topic
report-sheet-people = People
report-sheet-phrases = Phrases
report-sheet-lessons = Lessons
report-everyone = Everyone

## Homework

homework-title = ### 📚 Homework: { $topic }
homework-about = Ten questions, starting with any that you missed in class. You can try as often as you like.
homework-shared = **The host, { $host }, will see your best score** in this homework, and nothing else of your practice.
homework-own = You are the host, so your own score is not kept.
homework-best = Your best score so far is **{ $score }/{ $questions }**.
homework-handed-in = -# This was homework: the host sees your best score.
button-start-homework = Start
button-post-homework = Post the homework here
