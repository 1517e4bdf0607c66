"""Sentences about crashes. Python's own exceptions decide, and GCC's sanitizers."""

import re
from functools import partial
from itertools import accumulate

from .claim import TRUTHS, Claim, truth

# The first frame of the program's own, after the sanitizer's headline.
_FIRST_FRAME = r"(?:(?!main\.\w+:\d).)*main\.\w+:{line}\b"
_BAD_MEMORY = r"AddressSanitizer: (?:SEGV|[\w-]*(?:overflow|underflow|use-after))"


def _at_line(claim: Claim, words: str) -> bool:
    """Python and the undefined-behaviour sanitizer give the line first."""
    return claim.run_complains(rf"main\.\w+:{claim.finding['line']}:[^\n]*(?:{words})")


def _in_stack(claim: Claim, words: str) -> bool:
    return claim.run_complains(f"(?:{words})" + _FIRST_FRAME.format(line=claim.finding["line"]))


def _raises(words: str, claim: Claim) -> bool:
    return _at_line(claim, words)


_EXCEPTIONS = {
    "bad-index": r"IndexError: [\w ]*index out of range",
    "bad-key": "KeyError",
    "indentation": "IndentationError|TabError",
    "misreads": "ValueError: invalid literal",
    "missing-module": "ModuleNotFoundError",
    "missing-module.own": "ImportError: attempted relative",
    "reads-past-end": "EOFError|StopIteration",
    "unpacks": "ValueError: [^\n]* values to unpack",
    "unpacks.closing-zero": r"ValueError: [^\n]*expected 3, got 1",
    "unset-name": "NameError|UnboundLocalError",
    "wrong-type": "TypeError",
}
TRUTHS.update({sentence: partial(_raises, words) for sentence, words in _EXCEPTIONS.items()})


@truth("crash")
def crash(claim: Claim) -> bool:
    return _at_line(claim, "Error|runtime error") or _in_stack(claim, "AddressSanitizer")


@truth("crash.memory")
def _bad_memory(claim: Claim) -> bool:
    return _in_stack(claim, _BAD_MEMORY) or _at_line(claim, "out of bounds|null pointer")


@truth("crash.memory-somewhere")
def _bad_memory_somewhere(claim: Claim) -> bool:
    return claim.run_complains(rf"{_BAD_MEMORY}(?<!stack-overflow)|out of bounds|__n < this->size")


@truth("out-of-bounds", "out-of-bounds.below", "out-of-bounds.empty", "out-of-bounds.unsized")
def _out_of_bounds(claim: Claim) -> bool:
    """The index depends on a building that the report need not hold, so only its sign is tested."""
    index, size = claim.finding["index"], claim.finding.get("size")
    if size is not None and 0 <= index < size:
        return False
    sign = "-" if index < 0 else ""
    sizes = r"\d+" if size is None else size
    in_array = rf"index {sign}\d+ out of bounds for type '[^'\[]*\[{sizes}\]"
    overflows = r"__n < this->size\(\)|heap-buffer-overflow"
    if size is None:
        overflows += f"|{_BAD_MEMORY}"
    if index == size:  # &k[size] is allowed, so it is scanf that gets caught
        lengths = "|".join(str(size * width) for width in (1, 2, 4, 8))
        overflows += rf"|stack-buffer-overflow|global-buffer-overflow(?=.*of size ({lengths})\n)"
    line = claim.finding["line"]
    either = rf"main\.\w+:{line}:[^\n]*{in_array}|(?:{overflows}){_FIRST_FRAME.format(line=line)}"
    return claim.run_complains(either)


@truth("out-of-bounds.queue")
def _full_queue(claim: Claim) -> bool:
    """The array has room for each floor of the building on which it is overrun."""
    return claim.shown.floors < claim.finding["size"] and _out_of_bounds(claim)


@truth("empty-container")
def _empty_container(claim: Claim) -> bool:
    return _at_line(claim, "from (an )?empty") or _in_stack(claim, r"!(this->)?empty\(\)")


@truth("divides-by-zero", "divides-by-zero.named")
def _divides_by_zero(claim: Claim) -> bool:
    is_named = claim.finding.get("divisor", "") in claim.line
    return is_named and _at_line(claim, "ZeroDivisionError|division by zero")


@truth("divides-by-zero.somewhere")
def _divides_by_zero_somewhere(claim: Claim) -> bool:
    return claim.run_complains("ZeroDivisionError|division by zero")


@truth("null-pointer")
def _null_pointer(claim: Claim) -> bool:
    return _at_line(claim, "null pointer") or _in_stack(claim, "zero page")


@truth("null-pointer.somewhere")
def _null_pointer_somewhere(claim: Claim) -> bool:
    return claim.run_complains(r"null pointer|zero page|__n < this->size\(\)")


@truth("endless-recursion")
def _endless_recursion(claim: Claim) -> bool:
    name, line = claim.finding["name"], claim.finding["line"]
    calls_itself = re.search(rf"\b{re.escape(name)}\s*\(", claim.line) is not None
    overflows = rf"RecursionError|stack-overflow.*main\.\w+:{line}\b"
    return calls_itself and claim.run_complains(overflows)


@truth("no-return", "no-return.unnamed")
def _no_return(claim: Claim) -> bool:
    reaches_end = claim.run_complains("reached the end of a value-returning function")
    return reaches_end and _may_not_return(claim)


@truth("no-return.may", "warning.no-return")
def _may_not_return(claim: Claim) -> bool:
    """GCC warns at the function's last brace, or at a statement before it."""
    lines = claim.program.source.splitlines()
    depths = accumulate(text.count("{") - text.count("}") for text in lines)
    outside = [number for number, depth in enumerate(depths, start=1) if depth == 0]
    warned = re.findall(r"main\.\w+:(\d+):.*Wreturn-type", claim.program.compiler_messages)
    ends = {min(number for number in outside if number >= int(line)) for line in warned}
    return claim.finding["line"] in ends


@truth("unset-variable")
def _unset_variable(claim: Claim) -> bool:
    """Two builds, whose unset variables start with different values, must disagree."""
    name = re.escape(claim.finding["name"])
    has_no_value = re.search(rf"\b{name}\b\s*(\[[^]]*\]\s*)*[,;]", claim.line) is not None
    run = claim.program.run
    return has_no_value and any(
        run(text, build="zeroed") != run(text, build="patterned") for text in claim.inputs()
    )
