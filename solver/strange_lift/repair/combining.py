"""Which edits to try, and which together. A combination that fails fewer tests is built on."""

from collections.abc import Iterator
from itertools import combinations, islice
from typing import NamedTuple

from ..judge.verdicts import Test, answer
from ..source.tree import If, Loop
from ..toolchain.requests import Checking
from .ranking import saves_work
from .trial import Combination, Grade, Outcome, Trial

MOST_EDITS = 3
_BATCH = 48  # edits, before those that did well are followed up
_MOST_ADDED = 900  # of the cheapest edits, to a combination that has one already
_MOST_PAIRED = 32  # of the cheapest edits, each with each
_MOST_SETBACKS = 2  # tests that a step forward may make worse
_SURVIVORS = {7: 40, 14: 20}  # after so many tests, the combinations that are run on the next
_MOST_QUICK_FLOORS = 24  # in a test that runs in no time
_COST_WEIGHT = 0.5  # against one grade on one test
_RETRY_WEIGHT = 0.3  # of its shortfall, for each failing test that it has been built on already


class Lead(NamedTuple):
    """A combination that is worth building on."""

    combination: Combination
    outcomes: dict[Test, Outcome]
    cost: float
    tried: tuple[Test, ...] = ()

    def shortfall(self) -> int:
        return sum(Grade.RIGHT - outcome.grade for outcome in self.outcomes.values())

    def rank(self) -> float:
        retries = _RETRY_WEIGHT * len(self.tried)
        return self.shortfall() * (1 + retries) + retries + _COST_WEIGHT * self.cost

    def next_test(self) -> Test | None:
        """First a low building with a real route, which few edits pass by accident; then the
        smallest, which one fault alone may spoil."""
        failing = [x for x, outcome in self.outcomes.items() if outcome.grade < Grade.RIGHT]
        untried = sorted((test for test in failing if test not in self.tried), key=_floors)
        if len(self.tried) % 2 == 0:
            untried.sort(key=lambda test: answer(test[-1]) < 2 or _is_slow(test))
        return untried[0] if untried else None


def _floors(test: Test) -> int:
    return sum(len(case.k) for case in test)


def _is_slow(test: Test) -> bool:
    return _floors(test) > _MOST_QUICK_FLOORS


class Combiner:
    def __init__(self, trial: Trial, pool: list[Test], most_edits: int) -> None:
        self._trial = trial
        self._pool = pool
        self._most_edits = most_edits
        self._leads: list[Lead] = []
        self._behaviours: set[tuple[Outcome, ...]] = set()
        self._refuted: set[Combination] = set()
        self._promising: list[Combination] = []
        self._untried: Iterator[Combination] = iter(())
        self._waiting: list[Combination] = []
        self._current: tuple[Lead, Test] | None = None
        self.best: Lead | None = None  # that has any edit
        self.expansions = 0
        self._first_shortfall = 0

    def begin(self, failing: Test) -> Checking[None]:
        """The program's `failing` test may be slow, so it joins the pool only if no other fails."""
        if (yield from self._passing_all([()])) and failing not in self._pool:
            self._pool.append(failing)
        yield from self._add_lead(())
        self._first_shortfall = self._leads[0].shortfall()

    def next_candidate(self) -> Checking[Combination | None]:
        """The next combination that passes the whole pool; None once this lead is spent."""
        assert self._current
        lead, test = self._current
        while True:
            self._waiting = yield from self._passing_all(self._waiting)
            if self._waiting:
                return (yield from self._without_needless(self._waiting.pop(0)))
            batch = list(islice(self._untried, _BATCH))
            if not batch:
                yield from self._follow_up(lead)
                return None
            outcomes = yield from self._trial.outcomes([(one, test) for one in batch])
            for combination, outcome in zip(batch, outcomes, strict=True):
                if outcome.grade > lead.outcomes[test].grade:
                    self._promising.append(combination)
                if outcome.grade == Grade.RIGHT:
                    self._waiting.append(combination)

    def next_lead(self) -> bool:
        """Turn to the best lead, and one of the tests that it fails. False if none is left."""
        if self.expansions == 1 and self._most_edits > 1 and not self._is_halfway():
            self._untried = self._likely_pairs()  # neither half of one need help alone
            self.expansions += 1
            return True
        while self._leads:
            lead = min(self._leads, key=Lead.rank)
            self._leads.remove(lead)
            test = lead.next_test()
            if test and len(lead.combination) < self._most_edits:
                self._leads.append(lead._replace(tried=(*lead.tried, test)))
                self._current = lead, test
                self._untried = self._extensions(lead.combination)
                is_stopped = lead.outcomes[test].grade == Grade.STOPPED
                if lead.combination and is_stopped and _is_slow(test):
                    self._untried = iter(sorted(self._untried, key=self._lacks_a_saving))
                self.expansions += 1
                return True
        return False

    def is_best_in_the_way(self) -> bool:
        """It helps much, but replaces a whole `if` or loop, in which no other edit can be tried."""
        if not self.best or not self._is_halfway():
            return False
        edits = (self._trial.edits[index] for index in self.best.combination)
        replaced = (x.node for edit in edits for x in edit.switched() if x.place == "instead")
        return any(isinstance(node, If | Loop) for node in replaced)

    def refute(self, combination: Combination, test: Test | None) -> Checking[None]:
        """It failed its proof, on this test if on any."""
        self._refuted.add(combination)
        if test and test not in self._pool:
            self._pool.insert(0, test)
        yield from self._add_lead(combination)

    def _extensions(self, combination: Combination) -> Iterator[Combination]:
        count = len(self._trial.edits)
        for index in range(min(count, _MOST_ADDED) if combination else count):
            if self._trial.can_add(index, combination):
                yield tuple(sorted((*combination, index)))

    def _lacks_a_saving(self, combination: Combination) -> bool:
        return not any(saves_work(self._trial.edits[index]) for index in combination)

    def _is_halfway(self) -> bool:
        return self.best is not None and 2 * self.best.shortfall() <= self._first_shortfall

    def _likely_pairs(self) -> Iterator[Combination]:
        cheapest = [index for (index,) in islice(self._extensions(()), _MOST_PAIRED)]
        pairs = sorted(combinations(cheapest, 2), key=self._cost)
        return (pair for pair in pairs if self._trial.can_add(pair[0], pair[1:]))

    def _passing_all(self, hopefuls: list[Combination]) -> Checking[list[Combination]]:
        """A test that stops most of them goes to the front of the pool."""
        hopefuls = [one for one in hopefuls if one not in self._refuted]
        for test in list(self._pool):
            outcomes = yield from self._trial.outcomes([(one, test) for one in hopefuls])
            pairs = zip(hopefuls, outcomes, strict=True)
            passing = [one for one, outcome in pairs if outcome.grade == Grade.RIGHT]
            if 2 * len(passing) < len(hopefuls) and not _is_slow(test):
                self._pool.insert(0, self._pool.pop(self._pool.index(test)))
            hopefuls = passing
        return hopefuls

    def _without_needless(self, combination: Combination) -> Checking[Combination]:
        if len(combination) == 1:
            return combination
        fewer = [tuple(x for x in combination if x != dropped) for dropped in combination]
        passing = yield from self._passing_all(fewer)
        return passing[0] if passing else combination

    def _follow_up(self, lead: Lead) -> Checking[None]:
        """Run those that did well on more and more tests, and keep fewer and fewer of them."""
        racing, self._promising = self._promising, []
        gains = dict.fromkeys(racing, 0)
        setbacks = dict.fromkeys(racing, 0)
        for done, test in enumerate(sorted(lead.outcomes, key=_is_slow)):
            before = lead.outcomes[test]
            outcomes = yield from self._trial.outcomes([(one, test) for one in racing])
            for combination, outcome in zip(racing, outcomes, strict=True):
                gains[combination] += outcome.grade - before.grade
                setbacks[combination] += outcome.grade < before.grade
            racing = [one for one in racing if setbacks[one] <= _MOST_SETBACKS]
            if done in _SURVIVORS:
                racing.sort(key=lambda one: _COST_WEIGHT * self._cost(one) - gains[one])
                racing = racing[: _SURVIVORS[done]]
        for combination in sorted(racing, key=self._cost):
            if gains[combination] > 0:
                yield from self._add_lead(combination)

    def _add_lead(self, combination: Combination) -> Checking[None]:
        """Of those that behave alike, the first stands for all."""
        pool = sorted(self._pool, key=hash)
        outcomes = yield from self._trial.outcomes([(combination, test) for test in pool])
        by_test = dict(zip(pool, outcomes, strict=True))
        in_order = {test: by_test[test] for test in self._pool}
        lead = Lead(combination, in_order, self._cost(combination))
        if tuple(outcomes) in self._behaviours:
            return
        self._behaviours.add(tuple(outcomes))
        self._leads.append(lead)
        if combination and (not self.best or lead.rank() < self.best.rank()):
            self.best = lead

    def _cost(self, combination: Combination) -> float:
        return sum(self._trial.edits[index].cost for index in combination)
