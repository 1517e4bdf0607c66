"""Which buildings become tests. Everything is seeded, and small tests come first."""

from collections.abc import Iterable, Iterator
from functools import cache
from random import Random

from ..limits import JUDGE_FLOORS
from ..puzzle import Puzzle
from . import families
from .judge import Form, Test, answer
from .mistakes import MISTAKES

# One run of the many-case form holds this much: little work even for a cubic solution in C++.
RUN_CASES, RUN_FLOORS = 150, 2_000


def tests(form: Form, strict: bool) -> tuple[list[Test], Iterator[Test]]:
    """The tests that every program gets, and more for one that is quick enough to start."""
    odd = _missing_floors(5 if form == "single" else 200) if strict else []
    if form == "single":
        core = by_size([*essentials(), *odd])
        return [(x,) for x in core], ((x,) for x in _shuffled_variety())
    cases = by_size([*essentials(), *variety()])
    # Shuffled, so that a small building follows a taller one and meets what that left behind.
    mixed = Random("mixed").sample([x for x in cases if 2 < len(x.k) < 20], 300)
    mixed_odd = [x for pair in zip(mixed, odd, strict=False) for x in pair]
    first, second = cases[:2]
    return [(first,), (second,), *_runs(cases), *_runs(mixed), *_runs(mixed_odd)], iter(())


@cache
def essentials() -> list[Puzzle]:
    """Few enough for a program that must start afresh for each."""
    random = Random("essentials")
    tiny = [x for floors in (1, 2, 3) for x in families.every_building(floors)]
    small = [*tiny, *of_size(4, 20), *of_size(5, 20)]
    chosen = [x for x in tiny if len(x.k) == 1]
    chosen += [next(x for x in small if mistake(x) != answer(x)) for _, mistake in MISTAKES]
    for floors in (4, 7, 12, JUDGE_FLOORS):
        chosen += [family(random, floors) for family in families.VARIED]
    for floors in (3, 10, JUDGE_FLOORS):
        chosen += [family(random, floors) for family in families.EXTREME]
    for floors in (5, 6, 9, 20, 50, 120):
        chosen += [families.short_hops(random, floors), families.long_jumps(random, floors)]
    return by_size(chosen)


def variety() -> Iterator[Puzzle]:
    for floors in (1, 2, 3):
        yield from families.every_building(floors)
    for floors, each in {4: 60, 5: 40, 6: 30, 7: 20, 8: 15, 9: 10, 10: 10, 12: 5, 15: 5}.items():
        yield from of_size(floors, each)
    for floors in (20, 30, 50, 64, 100, 129, JUDGE_FLOORS - 1, JUDGE_FLOORS):
        yield from of_size(floors, 2)


def of_size(floors: int, each: int) -> list[Puzzle]:
    """`each` buildings from every varied family, and the extreme ones."""
    random = Random(floors)
    return [family(random, floors) for family in families.EXTREME + families.VARIED * each]


def by_size(cases: Iterable[Puzzle]) -> list[Puzzle]:
    return sorted(dict.fromkeys(cases), key=lambda case: len(case.k))


def _missing_floors(count: int) -> list[Puzzle]:
    random = Random("missing")
    fixed = [Puzzle((1,), 2, 1), Puzzle((1,), 1, 2), Puzzle((1,), 2, 2), Puzzle((1,), 200, 1)]
    return fixed + [families.missing_floor(random, random.randint(2, 5)) for _ in range(count)]


def _shuffled_variety() -> Iterator[Puzzle]:
    yield from families.every_building(2)
    cases = list(dict.fromkeys(variety()))
    yield from Random("variety").sample(cases, len(cases))


def _runs(cases: list[Puzzle]) -> Iterator[Test]:
    run: list[Puzzle] = []
    for case in cases:
        if len(run) == RUN_CASES or sum(len(x.k) for x in (*run, case)) > RUN_FLOORS:
            yield tuple(run)
            run = []
        run.append(case)
    if run:
        yield tuple(run)
