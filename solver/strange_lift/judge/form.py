"""Find out whether a program reads one case, as on Luogu, or many and then a 0, as on HDU."""

import re
from typing import NamedTuple

from ..puzzle import Puzzle
from ..source.inputs import reads_once
from ..source.tree import Source
from ..toolchain.requests import Checking
from .endings import Run
from .program import Program
from .verdicts import Form, as_judged, input_text, verdict

# A search that fails on one of these may cope with another. They are the first tests too.
PROBES = (Puzzle((1,), 1, 1), Puzzle((1, 2), 1, 2), Puzzle((2, 2), 1, 2))


class Reading(NamedTuple):
    form: Form
    ignores_closing_zero: bool = False  # though it reads many cases


def find_form(program: Program, source: Source) -> Checking[Reading]:
    """A lone 0 is tried only at need, for many a right program waits for ever after it."""
    zero = None
    for probe in PROBES:
        two = yield from program.run(input_text((probe, probe), "hdu"))
        if two.ending != "finished":
            if two.has_run_away() and reads_once(source):
                break
            zero = zero or (yield from program.run("0\n"))
            if two.ending == zero.ending == "timed-out" and not _numbers(two):
                break
            if zero.ending == "finished" and not _numbers(zero) and not reads_once(source):
                return Reading("hdu")  # its search fails, but it knows the closing 0
            if two.ending == "timed-out" and not _numbers(two):
                continue  # one case would only be another wait
        one = yield from program.run(input_text((probe,), "hdu"))
        if len(_numbers(two)) < 2 and not _numbers(one) and reads_once(source):
            continue  # a stray index or garbage can make one run crash, and not the next
        if one.ending == "flooded" or _says_more(two, one):
            return (yield from _unless_zero_spoils_it(program, probe, one))
        if one.ending == "timed-out" and _numbers(one):
            break  # it answers once, and then hangs
    return Reading("single")


def _unless_zero_spoils_it(program: Program, probe: Puzzle, one: Run) -> Checking[Reading]:
    """A program that reads until the input ends, and knows no closing 0, is meant for Luogu."""
    if verdict((probe,), as_judged((probe,), one)) == "accepted":
        return Reading("hdu")
    bare = yield from program.run(input_text((probe,), "single"))
    if bare.ending == "finished" and (one.ending != "finished" or _says_more(one, bare)):
        return Reading("single", ignores_closing_zero=True)
    if one.ending == "flooded":
        return Reading("single")
    return Reading("hdu")


def _says_more(run: Run, other: Run) -> bool:
    """More answers; or the same twice over, for lack of a line break."""
    numbers, fewer = _numbers(run), _numbers(other)
    if len(numbers) > len(fewer):
        return True
    return bool(fewer) and "".join(numbers) == "".join(fewer) * 2


def _numbers(run: Run) -> list[str]:
    return re.findall("-?[0-9]+", run.output + run.written)
