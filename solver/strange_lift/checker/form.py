"""Find out whether a program reads one case, as on Luogu, or many and then a 0, as on HDU."""

import re

from ..puzzle import Puzzle
from .judge import Checking, Form, Order, Run, input_text, judged_output, verdict
from .report import Finding

# A search that fails on one of these may cope with another. They are the first tests too.
PROBES = (Puzzle((1,), 1, 1), Puzzle((1, 2), 1, 2), Puzzle((2, 2), 1, 2))

_SHARE = 0.5  # of the limit: plenty for two floors


def find_form() -> Checking[tuple[Form, list[Finding]]]:
    (zero,) = yield [Order("0\n", _SHARE)]
    stops_at_zero = zero.ending == "finished" and not _numbers(zero)
    for probe in PROBES:
        (two,) = yield [Order(input_text((probe, probe), "hdu"), _SHARE)]
        if two.ending == zero.ending == "timed-out" and not _numbers(two):
            break
        if two.ending != "finished" and stops_at_zero:
            return "hdu", []  # its search fails, but it knows the closing 0
        (one,) = yield [Order(input_text((probe,), "hdu"), _SHARE)]
        if one.ending == "flooded" or _says_more(two, one):
            return (yield from _unless_zero_spoils_it(probe, one))
    return "single", []


def _unless_zero_spoils_it(probe: Puzzle, one: Run) -> Checking[tuple[Form, list[Finding]]]:
    """A program that reads until the input ends, and knows no closing 0, is meant for Luogu."""
    if verdict((probe,), one._replace(output=judged_output((probe,), one))) == "accepted":
        return "hdu", []
    (bare,) = yield [Order(input_text((probe,), "single"), _SHARE)]
    if bare.ending == "finished" and (one.ending != "finished" or _says_more(one, bare)):
        return "single", [Finding("no-closing-zero", {})]
    return ("single" if one.ending == "flooded" else "hdu"), []


def _says_more(run: Run, other: Run) -> bool:
    """More answers; or the same twice over, for lack of a line break."""
    numbers, fewer = _numbers(run), _numbers(other)
    return len(numbers) > len(fewer) or (bool(fewer) and "".join(numbers) == "".join(fewer) * 2)


def _numbers(run: Run) -> list[str]:
    return re.findall("-?[0-9]+", run.output + run.written)
