"""A built program, as the checker runs it."""

from typing import NamedTuple

from ..toolchain.requests import Ask, Checking, RunRequest
from .endings import Run, ended


class Setting(NamedTuple):
    """For our code inside a program. runners/trace.c and runners/script.py read it."""

    most_steps: int = 0  # 0 is no limit
    is_tracing: bool = False  # of what it prints, and of the Ks that it looks at
    switches: tuple[int, ...] = ()  # those that are on
    source: str = ""  # Python, to run in place of the build's own

    def text(self) -> str:
        numbers = (self.most_steps, int(self.is_tracing), *self.switches)
        return f"{' '.join(map(str, numbers))}\n{self.source}"


UNSET = Setting()
_MOST_CASES_COUNTED = 10  # a run of more has only low buildings


def counted(steps_a_case: int, cases: int) -> Setting:
    return Setting(steps_a_case * min(cases, _MOST_CASES_COUNTED))


class Program(NamedTuple):
    build: str
    files: str

    def request(self, text: str, setting: Setting = UNSET) -> RunRequest:
        return RunRequest(self.build, text, 1, setting.text(), self.files)

    def run(self, text: str, setting: Setting = UNSET) -> Checking[Run]:
        (run,) = yield from run_some([self.request(text, setting)])
        return run


def run_some(requests: list[RunRequest]) -> Checking[list[Run]]:
    """The runs of the first few requests: at least one."""
    reply = yield Ask([], requests)
    runs = [ended(facts) for facts in reply.facts]
    if requests[0].files:
        return [run._replace(output=run.written, written="") for run in runs]
    return runs


def run_all(requests: list[RunRequest]) -> Checking[list[Run]]:
    runs: list[Run] = []
    while len(runs) < len(requests):
        runs += yield from run_some(requests[len(runs) :])
    return runs
