"""Sentences about a program's size and time."""

import re
from itertools import islice

from ...outside_judge.buildings import CROSSING, TALLEST, Building, as_input, chain, has_circle
from ...outside_judge.program import LOW_FLOORS, Trial
from ..copies import MOST_LOOKS, STOPPED, looks, with_turns_counted
from .claim import Claim, always, truth

RUNAWAY = ("stack-overflow", "hard rss limit")
_READING = r"scanf|cin|getchar|input|read"
STUCK_TRIES = 3
COUNTING_SECONDS = 0.5  # for a loop to reach its endless turns


def _right_when_low(claim: Claim) -> bool:
    below = claim.finding["floors"]
    return always(trial.right for trial in claim.low(lambda building: building.floors < below))


@truth("too-tall")
def _too_tall(claim: Claim) -> bool:
    floors = claim.finding["floors"]
    trips = [
        Building((jump,) * floors, *ends)
        for jump in (1, floors - 1)
        for low in {1, floors - jump}
        for ends in ((low, low + jump), (low + jump, low))
    ]
    if claim.shown.floors == floors:
        trips.append(claim.shown)
    trials = claim.program.each(trips)
    return _right_when_low(claim) and any(x.expected in (0, 1) and not x.right for x in trials)


@truth("long-route")
def _long_route(claim: Claim) -> bool:
    return always(trial.expected >= claim.finding["presses"] for trial in claim.wrong())


@truth("only-when.tall")
def _only_when_tall(claim: Claim) -> bool:
    return always(trial.building.floors >= claim.finding["floors"] for trial in claim.wrong())


def explodes(claim: Claim) -> bool:
    """Its answers on low buildings are right, and it fails where routes cross."""
    trials = [trial for trial in claim.low() if not trial.run.ran_away]
    if claim.also_says("out-of-bounds"):  # which may crash one build and not another
        trials = [trial for trial in trials if trial.ended]
    answers_right = always(trial.right for trial in trials)
    return answers_right and any(not x.right for x in claim.program.each([claim.shown, *CROSSING]))


@truth("repeats-work")
def _repeats_work(claim: Claim) -> bool:
    """It is not the height that stops it: it copes with a tall chain, or repeats on a low one."""
    if not explodes(claim):
        return False
    if claim.program.trial(chain(TALLEST)).right:
        return True
    return len(looks(claim.program, chain(LOW_FLOORS))) == MOST_LOOKS


@truth("too-slow")
def _too_slow(claim: Claim) -> bool:
    runs_out = claim.program.run(claim.report["input"]).ran_away
    return _right_when_low(claim) and runs_out and claim.shown.floors == claim.finding["floors"]


def _is_stuck(claim: Claim, trial: Trial) -> bool:
    """A crash counts if it is the stack that ran out."""
    if trial.ended or trial.run.ran_away:
        return trial.run.ran_away
    errors = claim.program.errors_when_sanitized(as_input(trial.cases, claim.program.form))
    return any(words in errors for words in RUNAWAY)


def _without_circle(building: Building) -> bool:
    return not has_circle(building)


@truth("no-visited")
def _no_visited(claim: Claim) -> bool:
    """A queue in an array crashes when it is full, so any failure to end counts."""
    stuck_without = any(_is_stuck(claim, trial) for trial in claim.low(_without_circle))
    return not stuck_without and any(not trial.ended for trial in claim.low(has_circle))


@truth("stuck-on-zero")
def _stuck_on_zero(claim: Claim) -> bool:
    return always(0 in trial.building.k for trial in claim.low() if not trial.ended)


@truth("never-ends")
def _never_ends(claim: Claim) -> bool:
    if "line" in claim.finding and not endless_loop(claim):
        return False
    return any(_is_stuck(claim, trial) for trial in claim.low(_without_circle))


@truth("never-ends.input")
def _reads_for_ever(claim: Claim) -> bool:
    from_there = claim.program.source.splitlines()[claim.finding["line"] - 1 :]
    return _never_ends(claim) and re.search(_READING, "\n".join(from_there)) is not None


@truth("endless-loop")
def endless_loop(claim: Claim) -> bool:
    """Only low buildings count: on a tall one, a loop may be long and yet end."""
    counted = with_turns_counted(claim.program, claim.finding["line"])
    if counted is None:
        return False
    stuck = (trial.building for trial in claim.low() if not trial.ended)
    inputs = [as_input([building], counted.form) for building in islice(stuck, STUCK_TRIES)]
    if claim.shown.floors <= LOW_FLOORS:
        inputs.insert(0, claim.report["input"])
    return any(counted.run(text, COUNTING_SECONDS).status == STOPPED for text in inputs)
