"""Check a program that runs elsewhere: the user carries the input there and the output back."""

import re
from functools import cache

from ..messages import Refusal
from ..reading.plain import excerpt
from .check import Failure, Report
from .judge import Form, Run, Test, answer, lines
from .mistakes import MISTAKES, shared_name, still_suspect
from .shrink import size
from .suite import by_size, essentials, of_size


@cache
def cases_to_carry(form: Form) -> Test:
    """One input of many cases, or the cases of as many inputs; small ones first."""
    more = [x for floors in range(3, 9) for x in of_size(floors, 6)] if form == "hdu" else []
    return tuple(by_size([*essentials(), *more]))


def judge_output(form: Form, output: str) -> tuple[Report, int]:
    """The report on pasted output, one line a case, and the number of the case that it shows."""
    cases = cases_to_carry(form)
    printed = lines(output.lstrip("\ufeff\r\n"))
    if not printed:
        raise Refusal("error.no-output")
    if len(printed) > len(cases):
        words = (line for line in printed if re.search(r"[^-0-9]", line))
        stray = excerpt(next(words, printed[len(cases)]))
        raise Refusal("error.long-output", found=len(printed), cases=len(cases), word=stray)
    if len(printed) == 1 and len(printed[0]) >= len(cases):
        raise Refusal("error.one-line-output", word=excerpt(printed[0]))
    wrong = [index for index, line in enumerate(printed) if line != str(answer(cases[index]))]
    if not wrong and len(printed) < len(cases):  # it stopped early: blame the case it was on
        failure = Failure((cases[len(printed)],), Run("", "crashed", 0), None)
        return Report(form, len(cases), failure), len(printed) + 1
    if not wrong:
        return Report(form, len(cases), None), 0
    index = min(wrong, key=lambda index: size((cases[index],)))
    mistake = shared_name(still_suspect(MISTAKES, cases, Run("\n".join(printed), "finished", 0)))
    failure = Failure((cases[index],), Run(printed[index], "finished", 0), mistake)
    return Report(form, len(cases), failure), index + 1
