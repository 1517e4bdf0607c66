"""Runs of the traced copy, which show lines, and faults that a plain run can hide."""

from functools import cache

from ..judge.builder import Builder
from ..judge.endings import Run
from ..judge.program import Program, Setting, counted, run_all
from ..judge.suite import LOW, of_size
from ..judge.verdicts import Form, Judge, Test, as_judged, input_text, verdict
from ..limits import JUDGE_FLOORS, NO_GARBAGE, OTHER_GARBAGE
from ..source.tree import Language, Source, Variable
from ..source.unset import is_array, may_be_read_unset, unset_variables
from ..toolchain.compiler import remarks
from ..toolchain.requests import Checking

# Plenty for a search of one building. A cubic one shows what it has by then.
_STEPS_A_CASE: dict[Language, int] = {"c": 300_000, "cpp": 300_000, "python": 50_000}
_STEPS_TO_FILL_A_STACK = 30_000_000  # in C and C++


@cache
def sample(is_joined: bool = False) -> list[Test]:
    """Buildings that take a search to both ends of its arrays. It is quicker if the low ones are
    joined, for a program that is known to cope with many cases."""
    low = [*of_size(3, 1), *of_size(LOW // 2, 1)]
    tall: list[Test] = [(case,) for case in of_size(JUDGE_FLOORS, 0)]
    if is_joined:
        return [tuple(low), *tall]
    return [*((case,) for case in low), *tall]


def is_worth_tracing(builder: Builder, judge: Judge) -> Checking[bool]:
    """For a program that has passed. Unless it is free, tracing costs a second compile."""
    if builder.source.language == "python":
        return False
    if builder.is_tracing_free():
        return True
    if any(remark.kind == "no-return" for remark in remarks(builder.built.compiler_output)):
        return True
    if any(run.trace.has_doubt for run in judge.runs.values()):
        return True
    return (yield from _has_passed_by_luck(builder.source, judge))


def _has_passed_by_luck(source: Source, judge: Judge) -> Checking[bool]:
    """The plain build has had several first values in each array, but only one in a number."""
    if all(is_array(source, variable) for variable in may_be_read_unset(source)):
        return False
    tests = sample(judge.form == "hdu")
    for switch in (NO_GARBAGE, OTHER_GARBAGE):
        runs = yield from trace_each(judge.program, tests, judge.form, switch)
        for test, run in zip(tests, runs, strict=True):
            if verdict(test, as_judged(test, run)) != "accepted":
                return True
    return False


def counting_judge(program: Program, form: Form, language: Language) -> Judge:
    """It stops a run soon, and at the same step on any machine. That is no verdict."""
    return Judge(program, form, _STEPS_A_CASE[language])


def trace_failure(program: Program, text: str, plain: Run, language: Language) -> Checking[Run]:
    """Where it crashes, or the loop that it is stuck in."""
    if language != "python":
        steps = _STEPS_TO_FILL_A_STACK if plain.has_run_away() else 0
        return (yield from program.run(text, Setting(steps)))
    if plain.has_run_away() and plain.ending != "out-of-stack":
        return (yield from trace_details(program, text, language))
    return plain  # an exception tells its line


def trace_each(
    program: Program, tests: list[Test], form: Form, *switches: int
) -> Checking[list[Run]]:
    requests = []
    for test in tests:
        setting = counted(_STEPS_A_CASE["c"], len(test))._replace(switches=switches)
        requests.append(program.request(input_text(test, form), setting))
    return (yield from run_all(requests))


def trace_details(program: Program, text: str, language: Language) -> Checking[Run]:
    """A run that tells of its prints, and of the Ks that it looks at."""
    return (yield from program.run(text, Setting(_STEPS_A_CASE[language], is_tracing=True)))


def find_unset(
    program: Program, source: Source, tests: list[Test], form: Form, with_zeros: list[Run]
) -> Checking[Variable | None]:
    """A variable that gives one result if it starts at 0, and another if it does not."""
    variables = unset_variables(source)
    if not variables:
        return None
    every = range(1, len(variables) + 1)
    for garbage in ((), (OTHER_GARBAGE,)):
        with_garbage = yield from trace_each(program, tests, form, *every, *garbage)
        for test, usual, other in zip(tests, with_zeros, with_garbage, strict=True):
            if usual.trace.is_sound() and _differ(usual, other):
                for switch, variable in enumerate(variables, 1):
                    (run,) = yield from trace_each(program, [test], form, switch, *garbage)
                    if _differ(usual, run):
                        return variable
                break
    return None


def _differ(run: Run, other: Run) -> bool:
    return (run.ending, run.output, run.written) != (other.ending, other.output, other.written)
