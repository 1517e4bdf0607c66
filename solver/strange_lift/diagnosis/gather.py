"""Run a program until all that the rules need is known."""

from ..judge.builder import Builder
from ..judge.endings import Run
from ..judge.form import PROBES
from ..judge.own_tests import OwnTest
from ..judge.program import Program
from ..judge.shrink import Shrinker, size
from ..judge.suite import LOW, is_low
from ..judge.verdicts import Judge, Test, as_judged, has_answered, input_text, verdict
from ..limits import JUDGE_FLOORS
from ..puzzle import Puzzle
from ..source.unset import may_be_read_unset
from ..toolchain.compiler import remarks
from ..toolchain.requests import Checking
from . import heights, tracing
from .evidence import Evidence
from .heights import Heights
from .ride import Rider, repeats_beyond_doubt
from .survey import is_wordy, take_survey

_MOST_CASES_ALONE = 8
_TALLEST_RIDE = 3 * LOW  # floors, on one of our own buildings
_FLOODS = ("flooded", "flooded-errors")
_MOST_WORDY = 6  # runs whose prints are traced


def of_source(builder: Builder) -> Evidence:
    """What is known before any run."""
    built = builder.built
    return Evidence(builder.task, builder.source, built, tuple(remarks(built.compiler_output)))


def of_success(builder: Builder, judge: Judge) -> Checking[Evidence]:
    evidence = of_source(builder)
    own_tests = builder.task.own_tests
    straying = tuple(run for run in judge.runs.values() if run.trace.strays)
    evidence = evidence._replace(traced_others=straying)
    is_ride_wanted = len(own_tests) == 1 and _is_drawable(own_tests[0].cases[0])
    if is_ride_wanted or (yield from tracing.is_worth_tracing(builder, judge)):
        traced = yield from builder.traced()
        if traced:
            evidence = yield from _trace_others(evidence, judge, traced)
        if traced and is_ride_wanted:
            rider = Rider(judge, traced, builder.source.language)
            ride = yield from rider.ride_on(own_tests[0].cases[0])
            evidence = evidence._replace(ride=ride)
    return _with_runs(evidence, judge)


def of_failure(builder: Builder, judge: Judge, failing: Test) -> Checking[Evidence]:
    """A failure of the user's own test is shrunk from that very test."""
    evidence = of_source(builder)._replace(test=failing, run=judge.runs[failing])
    traced = yield from builder.traced()
    if _is_worth_exploring(judge, failing):
        evidence = evidence._replace(survey=(yield from take_survey(judge)))
        evidence = yield from _shrink(evidence, judge, traced)
    if len(evidence.test) > 1:
        evidence = yield from _take_apart(evidence, judge)
    if traced:
        evidence = yield from _trace(_with_runs(evidence, judge), judge, traced)
    return _with_runs(evidence, judge)


def of_writing(builder: Builder, judge: Judge, own: OwnTest, run: Run) -> Checking[Evidence]:
    """The program failed a file of the user's, but passes the same cases as we write them."""
    closed = yield from judge.program.run(own.input.rstrip() + "\n0\n")
    passes_closed = verdict(own.cases, as_judged(own.cases, closed)) == "accepted"
    traced = run
    if program := (yield from builder.traced()):
        traced = yield from tracing.trace_failure(program, own.input, run, builder.source.language)
    return _with_runs(of_source(builder), judge)._replace(
        test=own.cases,
        run=run,
        traced=traced,
        fails_only_as_given=True,
        lacks_closing_zero=passes_closed and judge.form == "hdu",
    )


def _with_runs(evidence: Evidence, judge: Judge) -> Evidence:
    runs, failures = dict(judge.runs), tuple(judge.failures)
    return evidence._replace(form=judge.form, runs=runs, failures=failures)


def _is_drawable(case: Puzzle) -> bool:
    return len(case.k) <= JUDGE_FLOORS


def _is_worth_exploring(judge: Judge, failing: Test) -> bool:
    """Not if it never gets its input, or hangs after the first answer that it was asked for."""
    run, files = judge.runs[failing], judge.program.files
    if files and f"{files}.in" not in run.files:
        return False
    hangs_at_the_end = run.ending == "timed-out" and has_answered(failing, run)
    return not (hangs_at_the_end and failing == (PROBES[0],))


def _shrink(evidence: Evidence, judge: Judge, traced: Program | None) -> Checking[Evidence]:
    def best_start(known: Test) -> Test:
        return known if evidence.task.own_tests else _smallest_failure(judge, known)

    test = yield from Shrinker(judge, best_start(evidence.test)).fewer_cases()
    seen = Heights()
    if len(test) == 1 and LOW < len(test[0].k) <= JUDGE_FLOORS:
        seen = yield from _try_heights(judge, test)
        test = best_start(test)
    if not judge.runs[test].has_run_away():
        test = yield from Shrinker(judge, test).shrink()
    elif traced and _runs_away_when_low(judge):
        counter = tracing.counting_judge(traced, judge.form, evidence.source.language)
        test = yield from _shrink_endless(judge, counter, test)
    # What only takes too long is kept whole: a little lower, and a quicker machine would pass it.
    return evidence._replace(test=test, run=judge.runs[test], heights=seen)


def _smallest_failure(judge: Judge, known: Test) -> Test:
    if judge.runs[known].has_run_away():
        return min(judge.failures, key=size)
    return min((test for test in judge.failures if not judge.runs[test].has_run_away()), key=size)


def _runs_away_when_low(judge: Judge) -> bool:
    return any(is_low(test) and run.has_run_away() for test, run in judge.runs.items())


def _shrink_endless(judge: Judge, counter: Judge, test: Test) -> Checking[Test]:
    """Counted runs find a smaller test, and one with the whole limit confirms it."""
    if not (yield from counter.fails(test)):
        return test
    smaller = yield from Shrinker(counter, test).shrink()
    return smaller if (yield from judge.fails(smaller)) else test


def _try_heights(judge: Judge, test: Test) -> Checking[Heights]:
    lone_cases = (failure[0] for failure in judge.failures if len(failure) == 1)
    if any(len(case.k) <= LOW for case in lone_cases):
        return Heights()
    if (yield from heights.copes_without_crossings(judge, test[0])):
        return Heights(copes_without_crossings=True)
    return Heights(first_too_tall=(yield from heights.first_too_tall(judge)))


def _take_apart(evidence: Evidence, judge: Judge) -> Checking[Evidence]:
    test = evidence.test
    if len(set(test)) > _MOST_CASES_ALONE:
        return evidence
    for case in test:
        if (yield from judge.fails((case,))):
            return evidence
    longer = yield from judge.run((test[0], *PROBES))
    return evidence._replace(is_each_right_alone=True, with_more_cases=longer)


def _trace(evidence: Evidence, judge: Judge, traced: Program) -> Checking[Evidence]:
    text = input_text(evidence.test, judge.form)
    run = yield from tracing.trace_failure(traced, text, evidence.run, evidence.source.language)
    evidence = evidence._replace(traced=run)
    if run.ending == "timed-out" and not run.is_busy():
        return evidence  # it only waits, and so would every other run
    evidence = yield from _trace_prints(evidence, judge, traced)
    evidence = yield from _trace_others(evidence, judge, traced)
    return (yield from _take_ride(evidence, judge, traced))


def _trace_prints(evidence: Evidence, judge: Judge, traced: Program) -> Checking[Evidence]:
    wordy = [case for case, output in evidence.survey.outputs.items() if is_wordy(output)]
    runs = {}
    for case in evidence.test[:1] if evidence.is_each_right_alone else wordy[-_MOST_WORDY:]:
        text = input_text((case,), judge.form)
        run = yield from tracing.trace_details(traced, text, evidence.source.language)
        runs[case] = as_judged((case,), run)
    return evidence._replace(traced_prints=runs)


def _trace_others(evidence: Evidence, judge: Judge, traced: Program) -> Checking[Evidence]:
    if evidence.source.language == "python" or evidence.run.ending in _FLOODS:
        return evidence
    doubtful = [test for test, run in judge.runs.items() if run.trace.has_doubt]
    tests = [evidence.test] if evidence.test else []
    tests += doubtful[:1]
    copes_with_many = judge.form == "hdu" and not evidence.test
    tests += [own.cases for own in evidence.task.own_tests] or tracing.sample(copes_with_many)
    others = yield from tracing.trace_each(traced, tests, judge.form)
    unset = None
    if evidence.test or may_be_read_unset(evidence.source):
        unset = yield from tracing.find_unset(traced, evidence.source, tests, judge.form, others)
    return evidence._replace(traced_others=(*others, *evidence.traced_others), unset_variable=unset)


def _take_ride(evidence: Evidence, judge: Judge, traced: Program) -> Checking[Evidence]:
    rider = Rider(judge, traced, evidence.source.language)
    case = evidence.test[0]
    tallest = JUDGE_FLOORS if evidence.task.own_tests else _TALLEST_RIDE
    ride = None
    if not evidence.fails_when_low() and not evidence.heights.first_too_tall:
        ride = yield from rider.most_repeating_ride()
    if ride and not (evidence.explodes() or evidence.overrun() or repeats_beyond_doubt(ride)):
        ride = None
    if not ride and len(evidence.test) == 1 and len(case.k) <= tallest:
        ride = yield from rider.ride_on(case)
    return evidence._replace(ride=ride)
