"""The rules, causes before symptoms. Each says what must have been seen for its sentence to be
true. Where that cannot tell two causes apart, the sentence names neither."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ...judge.mistakes import MISTAKE_NAMES
from ..advice import advised
from ..evidence import Evidence
from ..finding import Finding
from . import (
    answers,
    cases,
    compiling,
    crashes,
    endless,
    files,
    habits,
    marks,
    output,
    rides,
    sizes,
    streams,
)

Find = Callable[[Evidence], Finding | None]


class Rule(NamedTuple):
    """Beside its finding, those that it `makes_needless` would mislead, or say the same."""

    find: Find
    makes_needless: Sequence[Find] = ()


_FIRST_ERROR = (
    compiling.no_semicolon,
    compiling.unknown_name,
    compiling.indentation,
    compiling.no_body,
)
_OF_MEMORY = (
    crashes.crash_outside_array,
    crashes.out_of_bounds,
    crashes.harmless_stray,
    crashes.null_pointer,
    crashes.crash,
)
_MISTAKES: Sequence[Find] = tuple(partial(answers.known_mistake, name) for name in MISTAKE_NAMES)
_OF_WRONG_ANSWERS = (answers.only_when, answers.wrong_one_way)
_OF_ANSWERS: Sequence[Find] = (
    *_MISTAKES,
    answers.no_minus_one,
    answers.already_there,
    *_OF_WRONG_ANSWERS,
)
_OF_NO_ANSWER = (output.drops_answer, output.no_output, output.no_number, output.constant)
_OF_HEIGHT = (sizes.too_slow, sizes.long_route, sizes.only_when_tall)
_OF_CIRCLES = (marks.no_visited, marks.stuck_on_zero, endless.never_ends)
# After some faults anything may happen, so behaviour points to no cause.
_OF_BEHAVIOUR: Sequence[Find] = (
    *_OF_MEMORY,
    *_OF_CIRCLES,
    *_OF_NO_ANSWER,
    *_OF_ANSWERS,
    *_OF_HEIGHT,
    cases.leftover,
    crashes.empty_container,
    marks.repeats_work,
    marks.full_queue,
    sizes.too_tall,
    output.extra_output,
    rides.circles,
    rides.long_way,
    rides.never_tries,
)

# Why it does not compile, or would not on some judge.
_COMPILING = [
    Rule(habits.pasted_text, _FIRST_ERROR),
    Rule(compiling.full_width, _FIRST_ERROR),
    Rule(compiling.no_main),
    Rule(compiling.print_statement),
    Rule(habits.windows_only, (*_FIRST_ERROR, compiling.own_header)),
    Rule(habits.missing_include, _FIRST_ERROR),
    Rule(compiling.own_header),
    *map(Rule, _FIRST_ERROR),
    Rule(habits.filled_array),
    Rule(habits.name_clash),
    Rule(habits.void_main),
    Rule(habits.undeclared_function),
]
# Habits that can spoil every run.
_SPOILING = [
    Rule(habits.windows_format, _OF_BEHAVIOUR),
    Rule(streams.mixed_streams, (*_OF_BEHAVIOUR, crashes.unset_variable)),
]
_OF_RUNS = [
    # Faults that spoil every run.
    Rule(files.wrong_files, _OF_NO_ANSWER),
    Rule(files.as_given),
    Rule(streams.closes_output, _OF_BEHAVIOUR),
    Rule(output.returns_answer, _OF_BEHAVIOUR),
    Rule(crashes.python_2, (*_OF_BEHAVIOUR, crashes.exception, crashes.missing_module)),
    Rule(crashes.missing_module, _OF_BEHAVIOUR),
    Rule(crashes.scanf_address, (*_OF_BEHAVIOUR, crashes.unset_variable)),
    Rule(crashes.shadowed, _OF_BEHAVIOUR),
    Rule(crashes.no_return, _OF_BEHAVIOUR),
    Rule(crashes.unset_variable, _OF_BEHAVIOUR),
    # A crash is explained as that crash, before any guess from behaviour.
    Rule(crashes.empty_container, _OF_MEMORY),
    Rule(crashes.crash_outside_array, (crashes.null_pointer, crashes.crash)),
    Rule(crashes.divides_by_zero, (crashes.crash,)),
    Rule(crashes.null_pointer, (crashes.crash,)),
    Rule(crashes.exception, (crashes.crash,)),
    Rule(crashes.exit_status, (crashes.crash,)),
    Rule(crashes.crash),
    Rule(cases.answers_closing_zero, (output.extra_output,)),
    # Runs that do not end.
    Rule(endless.big_local_array, (*_OF_CIRCLES, endless.endless_recursion)),
    Rule(habits.exhausting_array, (*_OF_CIRCLES, endless.endless_loop)),
    Rule(endless.keeps_running, _OF_CIRCLES),
    # A search that marks no floors ends on too few kinds of building to show another mistake.
    Rule(marks.no_visited, (*_MISTAKES, *_OF_WRONG_ANSWERS, rides.circles)),
    Rule(marks.stuck_on_zero, _OF_WRONG_ANSWERS),
    Rule(marks.repeats_work, _OF_HEIGHT),
    Rule(marks.full_queue, _OF_MEMORY),
    Rule(endless.never_ends),
    Rule(endless.endless_recursion),
    Rule(endless.endless_loop),
    Rule(endless.floods_errors),
    Rule(sizes.too_tall, _OF_HEIGHT),
    # What it prints.
    Rule(output.drops_answer, (output.no_output,)),
    Rule(output.no_output, _OF_ANSWERS),
    Rule(output.no_number, _OF_ANSWERS),
    Rule(output.constant, (*_OF_ANSWERS, output.extra_output)),
    Rule(output.extra_output, _OF_WRONG_ANSWERS),
    Rule(cases.blank_lines),
    Rule(cases.no_line_breaks),
    Rule(cases.first_case_only),
    Rule(cases.leftover),
    # Its answers.
    *map(Rule, _MISTAKES),
    Rule(answers.no_minus_one),
    Rule(answers.already_there),
    Rule(answers.only_when, (answers.wrong_one_way,)),
    Rule(crashes.out_of_bounds),
    Rule(rides.circles),
    Rule(rides.long_way),
    Rule(rides.never_tries),
    Rule(answers.wrong_one_way),
    Rule(sizes.too_slow),
    Rule(sizes.long_route, (sizes.only_when_tall,)),
    Rule(sizes.only_when_tall),
]
# What does no harm here, but may on a judge.
_HARMLESS = [
    Rule(crashes.harmless_stray),
    Rule(habits.bare_main),
    Rule(habits.gnu_keyword),
    Rule(habits.optimize_pragma),
    Rule(habits.big_array, (habits.much_memory,)),
    Rule(habits.much_memory),
    Rule(files.uses_files),
    Rule(cases.no_closing_zero),
]


def diagnose(evidence: Evidence) -> list[Finding]:
    """One finding for each code: the first. Those that are only habits come last."""
    if not evidence.built.is_runnable:
        causes, only_habits = _COMPILING, _HARMLESS
    elif evidence.test:
        causes, only_habits = _SPOILING + _OF_RUNS, _COMPILING + _HARMLESS
    else:
        causes, only_habits = _OF_RUNS, _SPOILING + _COMPILING + _HARMLESS
    found = {rule: one for rule in causes + only_habits if (one := rule.find(evidence))}
    needless = {find for rule in found for find in rule.makes_needless}
    by_code: dict[str, Finding] = {}
    for rule, one in found.items():
        if rule.find not in needless:
            by_code.setdefault(one.code, one._replace(is_habit=rule in only_habits))
    return [advised(one, evidence.source) for one in by_code.values()]
