"""The audit of a party: its rounds as they were shown, and the answers as they were confirmed."""

from collections import defaultdict

from tests.support.loopback import reading


def shown_rounds(messages):
    """Each state that shows a round, in order of time. A reveal is an edit of its question."""
    states = sorted((state for message in messages for state in message.history), key=lambda state: state.at)
    return [(state, shown) for state in states if state.buttons and (shown := reading.round_of(state))]


def stored_rounds(record):
    teams = len(record["players"])
    turns = record["turns"]
    return [{turn["player"]: turn for turn in turns[n : n + teams]} for n in range(0, len(turns), teams)]


def about_rounds(messages, record):
    stored, questions, revealed = stored_rounds(record), {}, set()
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
    for number, turns in enumerate(stored, 1):
        dice, card = {team: turn["die"] for team, turn in turns.items()}, next(iter(turns.values()))["card"]
        if number not in questions or number not in revealed:
            yield f"round {number} was never {'revealed' if number in questions else 'asked'}"
        elif (questions[number].dice, questions[number].card) != (dice, card):
            yield f"round {number} changed: shown {questions[number]}, stored {turns}"


def about_answers(channel, record):
    """A confirmed answer is its team's, wherever all that the team's members confirmed was the same."""
    confirmed, stored = defaultdict(set), stored_rounds(record)
    for click in channel.interactions:
        if (team := reading.confirmed_team(click.private_reply)) and click.button.startswith("dni:answer:"):
            asked = next(state for state in click.clicked.history if click.button in state.buttons)
            if reading.edition(asked).game == record["id"]:
                confirmed[reading.round_of(asked).number, team].add(int(click.button.rpartition(":")[2]))
    for (number, team), weekdays in confirmed.items():
        if number <= len(stored) and (answer := stored[number - 1][team]["answer"]) not in weekdays:
            yield f"round {number}: the {team} team's confirmed answer {weekdays} is lost: stored {answer}"


def _marks_agree(marks, turns):
    told = {team: (each == "⏰", "🧩" in each) for team, each in marks.items()}
    return told == {team: (turn["answer"] is None, turn["piece"] is not None) for team, turn in turns.items()}
