"""How much work a search may do. It is counted, and never timed, so every machine ends alike.

The unit is one short run. The weights are about what each step costs in the page."""

from ..source.tree import Source

MOST_WORK = 12_000
BUILD = 600
SWITCH = 3  # for each edit in a build
FRESH_CHECK = 1_200  # a traced build, and the runs of a diagnosis

_C_STEPS = 100_000  # that cost as much as a run does to start
_PYTHON_STEPS = 1_500
_PYTHON_CHARACTERS = 2_000  # each of its runs compiles the source


class Budget:
    def __init__(self) -> None:
        self._spent = 0.0

    def fraction(self) -> float:
        return min(1, self._spent / MOST_WORK)

    def is_spent(self) -> bool:
        return self._spent >= MOST_WORK

    def spend(self, work: float) -> None:
        self._spent += work

    def spend_on_run(self, source: Source, steps: int) -> None:
        if source.language == "python":
            self.spend(1 + steps / _PYTHON_STEPS + len(source.text) / _PYTHON_CHARACTERS)
        else:
            self.spend(1 + steps / _C_STEPS)
