"""The audit of a party: its rounds as they were shown, and the answers as they were confirmed."""

from collections import Counter, defaultdict

from game.board import SUNDAY, WEEK
from tests.support.loopback import reading

_ANSWERING = tuple(f"dni:{action}:" for action in reading.ANSWERS)


def shown_rounds(messages):
    """Each state that shows a round, in order of time. A reveal is an edit of its question."""
    states = sorted((state for message in messages for state in message.history), key=lambda state: state.at)
    return [(state, shown) for state in states if state.buttons and (shown := reading.round_of(state))]


def stored_rounds(record):
    teams = len(record["players"])
    turns = record["turns"]
    return [{turn["player"]: turn for turn in turns[n : n + teams]} for n in range(0, len(turns), teams)]


def about_rounds(messages, record):
    stored, questions = stored_rounds(record), {}
    # The last message has the places instead of each team's marks.
    ended = record["status"] == "won" and any(message.posted.buttons_for("replay") for message in messages)
    revealed = {len(stored)} if ended else set()
    for _, shown in shown_rounds(messages):
        if shown.number > len(stored) + (not shown.marks):
            yield f"round {shown.number} was shown, but is lost"
        elif shown.marks:
            revealed.add(shown.number)
            if not _marks_agree(shown.marks, stored[shown.number - 1]):
                yield f"round {shown.number} changed: shown {shown}, stored {stored[shown.number - 1]}"
        elif questions.setdefault(shown.number, shown) != shown:
            yield f"round {shown.number} was rolled again: {shown}"
    if record["status"] != "playing":
        revealed.add(len(stored))  # the last message takes the place of its reveal
    for number, (turns, todays) in enumerate(zip(stored, _todays(stored), strict=True), 1):
        card = None if "topics" in record else next(iter(turns.values()))["card"]
        if number not in questions or number not in revealed:
            yield f"round {number} was never {'revealed' if number in questions else 'asked'}"
        elif questions[number].card != card or not questions[number].todays.items() <= todays.items():
            yield f"round {number} changed: shown {questions[number]}, stored {turns}"


def _todays(stored):
    """In each round, the weekday that each team's die led to. On the way home the die moves it only later."""
    days, pieces = defaultdict(lambda: SUNDAY), Counter()
    for turns in stored:
        yield {
            team: (days[team] + turn["die"] * (pieces[team] < WEEK)) % WEEK for team, turn in turns.items()
        }
        for team, turn in turns.items():
            zone, _, index = turn["at"].partition(":")
            days[team] = int(index) % WEEK if zone == "day" else SUNDAY
            pieces[team] += turn["piece"] is not None


def about_answers(channel, record):
    """A confirmed answer is its team's, wherever all that the team's members confirmed was the same."""
    confirmed, stored = defaultdict(set), stored_rounds(record)
    for click in channel.interactions:
        if (team := reading.confirmed_team(click.private_reply)) and click.button.startswith(_ANSWERING):
            asked = next(state for state in click.clicked.history if click.button in state.buttons)
            if reading.edition(asked).game == record["id"]:
                confirmed[reading.round_of(asked).number, team].add(int(click.button.rpartition(":")[2]))
    for (number, team), answers in confirmed.items():
        if number <= len(stored):
            turn = stored[number - 1][team]
            # The record of a topic says only whether the team answered, and how well.
            if turn["right"] is None if "topics" in record else turn["answer"] not in answers:
                yield f"round {number}: the {team} team's confirmed answer {answers} is lost: stored {turn}"


def _marks_agree(marks, turns):
    return marks.keys() == turns.keys() and all(marks[team] in _ways_to_mark(turns[team]) for team in marks)


def _ways_to_mark(turn):
    if "right" in turn:
        verdicts = {None: "⏰", True: "✅", False: "❌"}[turn["right"]]
    else:
        verdicts = "⏰" if turn["answer"] is None else "✅❌"
    return verdicts if turn["piece"] is None else "🧩" * ("✅" in verdicts)
