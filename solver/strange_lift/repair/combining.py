"""Which edits to try, and which together.

A *lead* is a combination of edits that is nearer to right than the program. The first has no edit.
Each turn takes the best lead and one test that it fails, and tries one more edit on that test.
What then passes the whole pool is proved. What only does better races to become a lead.
"""

from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple

from ..judge.verdicts import Test, answer
from ..toolchain.requests import Checking
from .budget import Budget
from .pool import floors_in, is_slow
from .proof import Proof
from .trial import Combination, Grade, Trial

_TURNS = 5
_BATCH = 32  # combinations, before those that passed their test are run on the rest
_HEATS = ((80, 4), (24, 10), (8, 100))  # of a race: so many of the best, on so many tests
_COST_WEIGHT = 0.5  # against one grade on one test
_RETRY_WEIGHT = 0.3  # of a lead's shortfall, for each test that it has had a turn with


class Lead(NamedTuple):
    combination: Combination
    shortfall: int  # the grades that it lacks, over the whole pool
    cost: float
    tried: tuple[Test, ...] = ()

    def rank(self) -> float:
        return (self.shortfall + 1) * (1 + _RETRY_WEIGHT * len(self.tried)) + self.cost


class Combiner:
    """`fits` says if a combination's text is small enough. `prove` proves that text."""

    def __init__(
        self,
        trial: Trial,
        pool: list[Test],
        budget: Budget,
        fits: Callable[[Combination], bool],
        prove: Callable[[Combination], Checking[Proof]],
    ) -> None:
        self._trial = trial
        self._pool = pool
        self._budget = budget
        self._fits = fits
        self._prove = prove
        self._leads: list[Lead] = []
        self._refuted: set[Combination] = set()

    def find(self, most_edits: int) -> Checking[Combination | None]:
        """A combination that has been proved, of the edits that the trial has ready."""
        self._leads = [Lead((), (yield from self._shortfall((), self._pool)), 0)]
        for _ in range(_TURNS):
            if found := (yield from self._take_turn(most_edits)):
                return found
        return None

    def half_mended(self) -> Combination:
        """The best lead, if it has come a third of the way; else no edit."""
        start, *others = self._leads
        hopeful = [lead for lead in others if 3 * lead.shortfall <= 2 * start.shortfall]
        best = min(hopeful, key=lambda lead: lead.shortfall + lead.cost, default=start)
        return best.combination

    def _take_turn(self, most_edits: int) -> Checking[Combination | None]:
        for lead in sorted(self._leads, key=Lead.rank):
            test = yield from self._next_test(lead)
            if test and len(lead.combination) < most_edits:
                self._leads[self._leads.index(lead)] = lead._replace(tried=(*lead.tried, test))
                longer = self._trial.with_one_more(lead.combination)
                return (yield from self._try(longer, lead, test))
        return None

    def _next_test(self, lead: Lead) -> Checking[Test | None]:
        """By turns, a low building with a real route, which few edits pass by accident; and the
        smallest, which one fault alone may spoil. A slow test is worth only one turn."""
        failing = yield from self._failed_by(lead.combination)
        untried = sorted((test for test in failing if test not in lead.tried), key=floors_in)
        if lead.tried:
            untried = [test for test in untried if not is_slow(test)]
        if len(lead.tried) % 2 == 0:
            untried.sort(key=lambda test: answer(test[-1]) < 2 or is_slow(test))
        return untried[0] if untried else None

    def _try(
        self, untried: list[Combination], lead: Lead, test: Test
    ) -> Checking[Combination | None]:
        (before,) = yield from self._trial.grades([lead.combination], [test])
        better = []
        for at in range(0, len(untried), _BATCH):
            if self._budget.is_spent():
                return None
            batch = untried[at : at + _BATCH]
            grades = dict(zip(batch, (yield from self._trial.grades(batch, [test])), strict=True))
            better += [one for one in batch if grades[one] > before]
            right = [one for one in batch if grades[one] == Grade.RIGHT]
            if found := (yield from self._first_proved(right)):
                return found
        yield from self._race(better, lead)
        return None

    def _first_proved(self, hopefuls: list[Combination]) -> Checking[Combination | None]:
        """The test that refutes one joins the pool, and may spare the others their proofs."""
        while hopefuls := (yield from self._passing_all(hopefuls)):
            if self._budget.is_spent():
                break
            combination = yield from self._without_needless(hopefuls[0])
            proof = yield from self._prove(combination)
            if proof.holds:
                return combination
            self._refuted |= {hopefuls[0], combination}
            if proof.failing and proof.failing not in self._pool:
                self._pool.append(proof.failing)
        return None

    def _passing_all(self, hopefuls: list[Combination]) -> Checking[list[Combination]]:
        """A test that stops most of them goes to the front of the pool."""
        hopefuls = [one for one in hopefuls if one not in self._refuted]
        for test in list(self._pool):
            grades = yield from self._trial.grades(hopefuls, [test])
            passing = [x for x, grade in zip(hopefuls, grades, strict=True) if grade == Grade.RIGHT]
            if 2 * len(passing) < len(hopefuls) and not is_slow(test):
                self._pool.remove(test)
                self._pool.insert(0, test)
            hopefuls = passing
        return list(filter(self._fits, hopefuls))

    def _without_needless(self, combination: Combination) -> Checking[Combination]:
        """A later edit may do the work of an earlier one."""
        fewer = list(combinations(combination, len(combination) - 1))
        passing = yield from self._passing_all([one for one in fewer if one])
        return passing[0] if passing else combination

    def _race(self, racers: list[Combination], lead: Lead) -> Checking[None]:
        """Fewer and fewer of them run on more and more tests. Those that beat the lead join it."""
        failing = yield from self._failed_by(lead.combination)
        tests = _by_turns(failing, [test for test in self._pool if test not in failing])
        ranked = [Lead(one, 0, self._cost(one)) for one in racers]
        for most_racers, most_tests in _HEATS:
            heat = [one for one in ranked if self._fits(one.combination)][:most_racers]
            # In one ask, which is quicker. The trial keeps the grades.
            yield from self._trial.grades([one.combination for one in heat], tests[:most_tests])
            ranked = []
            for racer in heat:
                shortfall = yield from self._shortfall(racer.combination, tests[:most_tests])
                ranked.append(racer._replace(shortfall=shortfall))
            ranked.sort(key=Lead.rank)
        to_beat = yield from self._shortfall(lead.combination, tests)
        for racer in ranked:
            is_new = all(racer.shortfall != other.shortfall for other in self._leads)
            if racer.shortfall < to_beat and is_new:
                self._leads.append(racer)

    def _failed_by(self, combination: Combination) -> Checking[list[Test]]:
        grades = yield from self._trial.grades([combination], self._pool)
        return [test for test, grade in zip(self._pool, grades, strict=True) if grade < Grade.RIGHT]

    def _shortfall(self, combination: Combination, tests: list[Test]) -> Checking[int]:
        grades = yield from self._trial.grades([combination], tests)
        return sum(Grade.RIGHT - grade for grade in grades)

    def _cost(self, combination: Combination) -> float:
        return _COST_WEIGHT * sum(self._trial.edits[index].cost for index in combination)


def _by_turns(failing: list[Test], passing: list[Test]) -> list[Test]:
    """One of each, so that the first few show both what an edit mends and what it breaks."""
    places = {test: at for tests in (failing, passing) for at, test in enumerate(tests)}
    return sorted(places, key=lambda test: (is_slow(test), places[test]))
