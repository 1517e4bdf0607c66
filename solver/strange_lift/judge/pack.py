"""Twenty tests for a school's judge, chosen so that a wrong program loses real marks."""

from collections import Counter
from collections.abc import Iterable
from itertools import cycle
from random import Random

from ..puzzle import Puzzle, with_k
from . import families
from .mistakes import MISTAKES, Model
from .verdicts import Form, Test, answer, expected_text, input_text

_CHOSEN = (6, 8, 10, 12, 15, 20, 25, 30, 40, 50)  # heights at which tests are picked from many
_CROSSINGS = (120, 140, 160, 180, 199, 200)  # each stops a search that tries every route
_SHAPES = (families.short_hops, families.must_go_down, families.long_jumps, families.first_to_top)


def pack_files(form: Form, seed: int | None = None) -> dict[str, str]:
    """`1.in`, `1.out` and so on."""
    files = {}
    for number, test in enumerate(pack_tests(form, Random(seed)), 1):
        files[f"{number}.in"] = input_text(test, form)
        files[f"{number}.out"] = expected_text(test)
    return files


def pack_tests(form: Form, random: Random) -> list[Test]:
    """In HDU's form, each test starts with the two cases before its own."""
    cases = pack_cases(random)
    earlier = 2 if form == "hdu" else 0
    return [tuple(cases[max(0, at - earlier) : at + 1]) for at in range(len(cases))]


def pack_cases(random: Random) -> list[Puzzle]:
    cases = [_staying(random, 3), _staying(random, 9)]
    cases += [families.cycles(random, 5), families.cycles(random, 70)]
    cases += [_crossing(random, floors) for floors in _CROSSINGS]
    return sorted(cases + _choose(random), key=lambda case: len(case.k))


def _staying(random: Random, floors: int) -> Puzzle:
    k, start, _ = families.short_hops(random, floors)
    return Puzzle(with_k(k, start, 0), start, start)


def _crossing(random: Random, floors: int) -> Puzzle:
    k, start, goal = families.diamonds(random, floors)
    case = Puzzle(k, start + 3 * random.randrange(3), goal - 3 * random.randrange(3))
    return families.upside_down(case) if random.random() < 0.5 else case


def _choose(random: Random) -> list[Puzzle]:
    """One building at each height. Go round the heights, and at each take the building that trips
    most of the mistakes that the others do not trip often enough, until none is left."""
    wanted = Counter({model: _times_to_trip(model) for model in MISTAKES})
    chosen: dict[Puzzle, Counter[Model]] = {}
    heights = cycle(_CHOSEN)
    while len(chosen) < len(_CHOSEN) or wanted - sum(chosen.values(), Counter()):
        floors = next(heights)
        cases = [shape(random, floors) for shape in _SHAPES * 12]
        cases += [case for case in chosen if len(case.k) == floors]
        chosen = {case: models for case, models in chosen.items() if len(case.k) != floors}
        owed = wanted - sum(chosen.values(), Counter())
        best = max(cases, key=lambda case: sum(owed[model] for model in _tripped(case, owed)))
        chosen[best] = _tripped(best, wanted)
    return [*chosen]


def _times_to_trip(model: Model) -> int:
    return 6 if model.names[0] in ("depth-first", "greedy") else 2


def _tripped(case: Puzzle, models: Iterable[Model]) -> Counter[Model]:
    right = answer(case)
    return Counter(model for model in models if model.answer(case) != right)
