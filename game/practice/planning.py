"""Where a learner stands in a course, and which ten questions come next."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import cycle, islice, zip_longest
from random import Random

from game.practice.course import Course, Item, Unit
from game.practice.memory import Grade, Mastery, Memory

QUESTIONS = 10
MOST_NEW = 5
MOST_NEW_AND_MISSED = 8  # so that new items wait while many are being missed
SOUND_SHARE = 2 / 3  # of a unit's items, for the next unit to open

Memories = Mapping[str, Memory]
_UNMET = Memory()


@dataclass(frozen=True, slots=True)
class Planned:
    item: str
    level: Mastery
    new: bool = False  # not taught yet
    retry: bool = False


@dataclass(frozen=True, slots=True)
class Standing:
    """Items that a course no longer has are left out."""

    total: int
    met: int
    known: int
    due: int
    next_due_at: float | None

    @classmethod
    def of(cls, items: tuple[Item, ...], memories: Memories, now: float) -> "Standing":
        met = [memories[item.id] for item in items if item.id in memories]
        later = [memory.due_at for memory in met if memory.due_at > now]
        known = sum(memory.known for memory in met)
        return cls(len(items), len(met), known, len(met) - len(later), min(later, default=None))


def current_unit(course: Course, memories: Memories) -> Unit | None:
    """The unit that new items come from. None once every unit is passed."""
    return next((unit for unit in course.units if not _passed(unit, memories)), None)


def _passed(unit: Unit, memories: Memories) -> bool:
    held = [memories.get(item.id, _UNMET) for item in unit.items]
    sound = sum(memory.level > Mastery.RECOGNISE for memory in held)
    return all(memory.taught for memory in held) and sound >= SOUND_SHARE * len(held)


def knows_days(course: Course, memories: Memories) -> bool:
    return all(memories.get(item.id, _UNMET).taught for item in course.units[0].items)


def for_practice(course: Course, memories: Memories, now: float) -> list[Planned]:
    """What was missed and what is new, then what is due, then whatever is weakest."""
    met = sorted(
        memories.keys() & course.items.keys(), key=lambda item: (-memories[item].lateness(now), item)
    )
    due = [item for item in met if memories[item].due_at <= now]
    missed = [item for item in due if memories[item].shaky]

    unit = current_unit(course, memories)
    untaught = [item.id for item in unit.items if not memories.get(item.id, _UNMET).taught] if unit else []
    new = untaught[: min(MOST_NEW, max(MOST_NEW_AND_MISSED - len(missed), 0))]

    def planned(item: str) -> Planned:
        memory = memories.get(item, _UNMET)
        return Planned(item, memory.level) if memory.taught else Planned(item, Mastery.RECOGNISE, new=True)

    first = [item for pair in zip_longest(missed, new) for item in pair if item]
    plan = [planned(item) for item in dict.fromkeys(first + due)]
    repeats = [Planned(each.item, Mastery.CHOOSE) for each in plan if each.new]
    taken = {each.item for each in plan}
    spare = [item for item in met if item not in taken and memories[item].taught]
    spare.sort(key=lambda item: memories[item].level)
    plan += [*map(planned, spare[: max(QUESTIONS - len(plan) - len(repeats), 0)]), *repeats]
    while len(plan) < QUESTIONS:  # only a course of very few items
        plan += [Planned(each.item, each.level.after(Grade.RIGHT)) for each in plan]
    return plan[:QUESTIONS]


def for_test(unit: Unit, memories: Memories, chance: Random) -> list[Planned]:
    """Ten typed questions from all over the unit."""
    items = islice(cycle(chance.sample(unit.items, len(unit.items))), QUESTIONS)
    return [Planned(item.id, Mastery.TYPE, new=item.id not in memories) for item in items]
