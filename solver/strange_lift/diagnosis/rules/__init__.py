"""The rules, in the order that their findings are shown. Each says what must have been seen for its
sentence to be true. Where that cannot tell two causes apart, the sentence names neither."""

from collections.abc import Callable
from functools import partial

from ...judge.mistakes import MISTAKE_NAMES
from ..evidence import Evidence
from ..finding import Finding
from . import answers, cases, compiling, crashes, endless, files, habits, output, rides, sizes

Rule = Callable[[Evidence], Finding | None]

RULES: list[Rule] = [
    # Why it does not compile, or would not on a judge.
    habits.pasted_text,
    compiling.full_width,
    compiling.no_main,
    habits.windows_only,
    habits.void_main,
    habits.name_clash,
    habits.missing_include,
    habits.undeclared_function,
    compiling.no_semicolon,
    compiling.unknown_name,
    compiling.indentation,
    compiling.no_body,
    habits.filled_array,
    # What spoils every run.
    files.wrong_files,
    files.as_given,
    habits.mixed_streams,
    crashes.scanf_address,
    crashes.shadowed,
    crashes.no_return,
    crashes.unset_variable,
    # A crash is explained as that crash, before any guess from behaviour.
    crashes.empty_container,
    crashes.crash_outside_array,
    crashes.divides_by_zero,
    crashes.null_pointer,
    crashes.exception,
    crashes.exit_status,
    crashes.crash,
    # Runs that do not end.
    endless.big_local_array,
    endless.floods_errors,
    endless.keeps_running,
    endless.no_visited,
    endless.stuck_on_zero,
    endless.endless_loop,
    endless.endless_recursion,
    endless.never_ends,
    sizes.repeats_work,
    sizes.too_tall,
    # What it prints.
    output.no_output,
    output.no_number,
    output.extra_output,
    output.constant,
    cases.blank_lines,
    cases.no_line_breaks,
    cases.first_case_only,
    cases.leftover,
    # Its answers.
    *(partial(answers.known_mistake, name) for name in MISTAKE_NAMES),
    answers.no_minus_one,
    answers.already_there,
    answers.only_when,
    crashes.out_of_bounds,
    rides.circles,
    rides.long_way,
    rides.never_tries,
    answers.wrong_one_way,
    sizes.too_slow,
    sizes.long_route,
    sizes.only_when_tall,
    # What does no harm here, but may on a judge.
    habits.optimize_pragma,
    habits.big_array,
    files.uses_files,
    cases.no_closing_zero,
]
_HABITS = {"pasted-text", "windows-only", "void-main", "name-clash", "missing-include"}
_HABITS |= {"undeclared-function", "optimize-pragma", "big-array", "uses-files", "no-closing-zero"}


def diagnose(evidence: Evidence) -> list[Finding]:
    """One finding for each code: the first."""
    found: dict[str, Finding] = {}
    for rule in RULES:
        if finding := rule(evidence):
            is_habit = evidence.built.is_runnable and finding.code in _HABITS
            found.setdefault(finding.code, finding._replace(is_habit=is_habit))
    return list(found.values())
