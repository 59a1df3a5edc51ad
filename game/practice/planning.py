"""Where a learner stands in a course, and which ten questions come next."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import cycle, islice, zip_longest
from random import Random

from game.practice.course import Course, Unit
from game.practice.memory import DAY, Grade, Mastery, Memory

QUESTIONS = 10
FEWEST_TYPED = 3
FEWEST_NEW, MOST_NEW = 2, 5
MOST_UNSURE = 9  # items that are new, missed or below the typing step
OVERDUE_SECONDS = 3 * DAY  # a review that has waited this long comes before new items

Memories = Mapping[str, Memory]
_UNMET = Memory()


@dataclass(frozen=True, slots=True)
class Planned:
    item: str
    level: Mastery
    new: bool = False  # its lesson comes first
    retry: bool = False
    stubborn: bool = False  # it is being taught again, and another miss sends it to rest
    promised: bool = False  # no retry may take its place
    phrase: str = ""  # which of the item's phrases to ask, if that matters


@dataclass(frozen=True, slots=True)
class Standing:
    """Items that a course no longer has are left out."""

    total: int
    known: int
    learning: int
    due: int
    next_due_at: float | None

    @classmethod
    def of(cls, units: Iterable[Unit], memories: Memories, now: float) -> "Standing":
        return cls.of_items(_item_ids(units), memories, now)

    @classmethod
    def of_items(cls, items: Collection[str], memories: Memories, now: float) -> "Standing":
        met = [memories[item] for item in items if item in memories]
        reviewed = [memory for memory in met if (memory.taught or memory.shaky) and not memory.paused(now)]
        return cls(
            total=len(items),
            known=sum(memory.known for memory in met),
            learning=sum(not (memory.known or memory.aside) for memory in met),
            due=sum(memory.due(now) for memory in reviewed),
            next_due_at=min((memory.due_at for memory in reviewed if not memory.due(now)), default=None),
        )


def counted_units(course: Course, memories: Memories) -> list[Unit]:
    """What progress is measured against. An optional unit counts once the learner has met some of it."""
    return [
        unit for unit in course.units if not unit.optional or any(item.id in memories for item in unit.items)
    ]


def current_unit(course: Course, memories: Memories) -> Unit | None:
    """The first unit that the learner has not been through. None after the last."""
    return next((unit for unit in course.units if not (unit.is_list or _been_through(unit, memories))), None)


def knows_days(course: Course, memories: Memories) -> bool:
    return _been_through(course.units[0], memories)


def _been_through(unit: Unit, memories: Memories) -> bool:
    held = [memories.get(item.id, _UNMET) for item in unit.items]
    return all(each.taught or each.aside for each in held) or any(each.tested_out for each in held)


def paused_items(course: Course, memories: Memories, now: float) -> list[str]:
    """What is resting or put aside, the latest first."""
    paused = [item for item in course.items if memories.get(item, _UNMET).paused(now)]
    return sorted(paused, key=lambda item: -memories[item].answered_at)


def for_practice(
    course: Course,
    memories: Memories,
    now: float,
    topics: Collection[str] = (),
    missed_in_class: Collection[str] = (),
) -> list[Planned]:
    """Ten questions from the whole course, or from the units in `topics`. None if all is put aside."""
    items = _item_ids(unit for unit in course.units if not topics or unit.id in topics)
    held = {item: memory for item in items if not (memory := memories.get(item, _UNMET)).aside}
    # With everything at rest, whoever still asks to practise gets those.
    held = {item: memory for item, memory in held.items() if not memory.paused(now)} or held

    missed = [item for item in held if held[item].to_look_at_again or item in missed_in_class]
    missed.sort(key=lambda item: (item not in missed_in_class, -held[item].answered_at))
    taught = [item for item in held if held[item].taught and item not in missed]
    taught.sort(key=lambda item: -held[item].lateness(now))
    learning = [item for item in taught if not held[item].known]
    due = [item for item in taught if held[item].due(now)]
    overdue = [item for item in due if held[item].due_at <= now - OVERDUE_SECONDS or held[item].misdated(now)]

    typed_already = sum(_planned(item, held[item]).level is Mastery.TYPE for item in missed)
    ready = [item for item in dict.fromkeys(learning + taught) if held[item].level > Mastery.RECOGNISE]
    typed = sorted(ready, key=lambda item: -held[item].level)[: max(FEWEST_TYPED - typed_already, 0)]

    unsure = len(missed) + sum(held[item].level < Mastery.TYPE for item in learning)
    room = min(max(MOST_UNSURE - unsure, FEWEST_NEW), MOST_NEW)
    new = _untaught(held, bool(topics) or knows_days(course, memories))[:room]

    promised = missed + typed + ([] if overdue else new[:FEWEST_NEW])
    first = dict.fromkeys(missed + typed + overdue + new + learning + due)
    plan = [Planned(item, Mastery.TYPE) if item in typed else _planned(item, held[item]) for item in first]
    plan = [replace(each, promised=each.item in promised) for each in plan]
    repeats = [Planned(item, Mastery.CHOOSE) for item in new if held[item].level is Mastery.RECOGNISE]
    early = [_planned(item, held[item]) for item in taught if item not in first]
    plan += early[: max(QUESTIONS - len(plan) - len(repeats), 0)] + repeats
    while 0 < len(plan) < QUESTIONS:  # a small topic
        plan += [Planned(each.item, each.level.after(Grade.RIGHT)) for each in plan]
    return plan[:QUESTIONS]


def _untaught(held: Memories, games_count: bool) -> list[str]:
    """In the course's order, taking turns with what was missed in games."""
    untaught = [item for item, memory in held.items() if not (memory.taught or memory.to_look_at_again)]
    from_games = [item for item in untaught if games_count and held[item].shaky]
    return list(dict.fromkeys(item for pair in zip_longest(from_games, untaught) for item in pair if item))


def _planned(item: str, memory: Memory) -> Planned:
    if memory.taught and not memory.stubborn:
        return Planned(item, memory.level)
    # Typing what was on the screen a moment ago would prove nothing.
    return Planned(item, min(memory.level, Mastery.CHOOSE), new=True, stubborn=memory.stubborn)


def for_test(unit: Unit, memories: Memories, chance: Random) -> list[Planned]:
    """Ten typed questions from all over the unit."""
    kept = [item.id for item in unit.items if not memories.get(item.id, _UNMET).aside]
    items = chance.sample(kept, len(kept))
    return [Planned(item, Mastery.TYPE) for item in islice(cycle(items), QUESTIONS)]


def _item_ids(units: Iterable[Unit]) -> list[str]:
    return [item.id for unit in units for item in unit.items]
