"""Which buildings become tests. Everything is seeded, and low buildings come first."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from random import Random

from ..limits import JUDGE_FLOORS
from ..puzzle import Puzzle
from . import families
from .form import PROBES
from .mistakes import MISTAKES
from .verdicts import Form, Test, answer

LOW = 12  # floors: even a search that tries every route is soon done with so few

# One run of the many-case form holds this much, and no more work for a cubic solution than one
# tallest building does.
RUN_CASES, RUN_FLOORS = 150, 2_000


def make_ahead(form: Form | None, strict: bool) -> None:
    """Where the form is not known yet, for the one that most programs read."""
    tests(form or "single", strict)


@cache
def tests(form: Form, strict: bool) -> list[Test]:
    odd = _missing_floors(5 if form == "single" else 200) if strict else []
    # What explodes does so plainly on the crossings. On the tall ones it might only just pass.
    tall = [*crossings(), *_tall_buildings()]
    if form == "single":
        return [(case,) for case in dict.fromkeys([*low_buildings(), *odd, *tall])]
    low = by_size([*low_buildings(), *families.every_building(3), *rivals()])
    # Shuffled, so that a small building follows a taller one and meets what that left behind.
    mixed = Random("mixed").sample([case for case in low if len(case.k) > 2], 300)
    mixed_odd = [case for pair in zip(mixed, odd, strict=False) for case in pair]
    return [
        *((probe,) for probe in PROBES),
        *((probe, probe) for probe in PROBES),
        *chain(_runs(low), _runs(mixed), _runs(mixed_odd), _runs(tall)),
        # A count or a queue that is never reset grows from case to case.
        (families.longest_climb(Random(), 100),) * 7,
    ]


@cache
def low_buildings() -> list[Puzzle]:
    cases = [*PROBES, *families.every_building(1), *families.every_building(2)]
    for floors, each in {3: 3, 4: 3, 5: 3, 6: 2, 7: 2, 9: 2, LOW: 2}.items():
        cases += of_size(floors, each)
    small = [*families.every_building(3), *rivals()]
    cases += [next(x for x in small if model.answer(x) != answer(x)) for model in MISTAKES]
    return by_size(cases)


@cache
def rivals() -> list[Puzzle]:
    """Low buildings with routes that compete, on which wrong searches differ from each other."""
    random = Random("rivals")
    shapes = (families.short_hops, families.must_go_down, families.long_jumps, families.zeros)
    cases = [shape(random, floors) for floors in range(4, LOW + 1) for shape in shapes * 8]
    return [case for case in random.sample(cases, len(cases)) if case.start != case.goal]


def crossings(floors: int = JUDGE_FLOORS) -> list[Puzzle]:
    """Buildings with exponentially many routes."""
    shapes = (families.diamonds, families.many_branches, families.diamonds_in_vain)
    return [shape(Random(floors), floors) for shape in shapes]


def _tall_buildings() -> list[Puzzle]:
    random = Random("tall")
    cases = [family(random, floors) for floors in (16, 24, 40) for family in families.VARIED]
    for floors in (60, 110):
        cases += [shape(random, floors) for shape in (families.short_hops, families.long_jumps)]
    return cases + of_size(JUDGE_FLOORS, 1)


def of_size(floors: int, each: int) -> list[Puzzle]:
    """`each` buildings from every varied family, and the extreme ones."""
    random = Random(floors)
    return [family(random, floors) for family in families.EXTREME + families.VARIED * each]


def is_low(test: Test) -> bool:
    return all(len(case.k) <= LOW for case in test)


def by_size(cases: Iterable[Puzzle]) -> list[Puzzle]:
    return sorted(dict.fromkeys(cases), key=lambda case: len(case.k))


def _missing_floors(count: int) -> list[Puzzle]:
    random = Random("missing")
    fixed = [Puzzle((1,), 2, 1), Puzzle((1,), 1, 2), Puzzle((1,), 2, 2), Puzzle((1,), 200, 1)]
    return fixed + [families.missing_floor(random, random.randint(2, 5)) for _ in range(count)]


def _runs(cases: list[Puzzle]) -> Iterator[Test]:
    run: list[Puzzle] = []
    floors = work = 0
    for case in cases:
        floors, work = floors + len(case.k), work + len(case.k) ** 3
        if len(run) == RUN_CASES or floors > RUN_FLOORS or work > JUDGE_FLOORS**3:
            yield tuple(run)
            run, floors, work = [], len(case.k), len(case.k) ** 3
        run.append(case)
    if run:
        yield tuple(run)
