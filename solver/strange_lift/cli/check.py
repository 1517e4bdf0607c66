"""`strange-lift check`: a command, one source, or a class.

Loading the checker takes as long as compiling C, so each part is imported where it is needed."""

import argparse
import json
import os
import shutil
import sys
from glob import glob
from pathlib import Path

from ..classroom.unpack import is_archive
from ..judge.own_tests import is_input_file, is_test_file
from ..judge.task import Task, contest_name
from ..messages import Refusal
from ..runners.machine import Machine, machine
from ..source.file_names import language_of
from ..wording import say
from .terminal import Progress, leave_tidily_on_signals, show, warn


def check(arguments: argparse.Namespace) -> int:
    leave_tidily_on_signals()
    words = [Path(word) for word in arguments.command]
    is_command = _is_command(arguments.command)
    tests = [] if is_command else [word for word in words if _is_test(word)]
    paths = [word for word in words if word not in tests]
    task = _task(arguments, tests)
    if not paths:
        raise Refusal("check.no-source")
    is_class = not is_command and (len(paths) > 1 or not _is_source(paths[0]))
    wants_sandbox = not (is_command or arguments.no_sandbox)
    with machine(task.seconds, wants_sandbox) as this_machine:
        if is_class and this_machine.sandbox_fault:
            raise Refusal("class.no-sandbox", why=this_machine.sandbox_fault)
        if is_class or (arguments.csv and not is_command):
            from .classroom import check_class

            return check_class(this_machine, paths, task, arguments)
        return _check_one(this_machine, task, None if is_command else paths[0], arguments)


def _is_test(word: Path) -> bool:
    """`a.out` is more often a program than an answer."""
    if word.suffix == ".out":
        return word.with_suffix(".in").is_file()
    return is_test_file(word.name)


def _is_source(word: Path) -> bool:
    return bool(language_of(word.name)) and not word.is_dir()


def _is_command(words: list[str]) -> bool:
    return "--" in sys.argv or not (_is_ours(words[0]) or _is_listing(words))


def _is_ours(word: str) -> bool:
    is_named_so = language_of(word) or is_archive(word) or is_input_file(word)
    return bool(is_named_so) or os.path.isdir(word)


def _is_listing(words: list[str]) -> bool:
    """What a shell makes of `homework/*`, where a stray file comes first."""
    first, *others = words
    if not all(map(os.path.lexists, words)) or not any(map(_is_ours, others)):
        return False
    if not shutil.which(first):
        return True
    folder = os.path.dirname(first)
    if any(os.path.dirname(word) != folder for word in others):
        return False
    return len(words) > 2 or len(words) == len(glob("*", root_dir=folder or "."))


def _task(arguments: argparse.Namespace, tests: list[Path]) -> Task:
    """All but its source and language."""
    if arguments.tests:
        tests = [*tests, Path(arguments.tests)]
    task = Task(
        source="",
        language="cpp",
        form=arguments.format,
        is_strict=arguments.strict,
        is_guess=True,
        files=contest_name(arguments.files),
        seconds=arguments.time_limit,
    )
    if not tests:
        return task
    from .own_tests import own_tests

    return task._replace(own_tests=own_tests(tests))


def _check_one(
    this_machine: Machine, task: Task, file: Path | None, arguments: argparse.Namespace
) -> int:
    for option in ("repair", "files", "csv"):
        if getattr(arguments, option) and not file:
            raise Refusal("error.needs-source", option=f"--{option}")
    if file:
        task = task._replace(language=language_of(file.name) or "cpp")
        this_machine.warm_up(task.language)
    from .checking import Result, SearchStopped, check_command, check_source, read_source
    from .reports import in_words, summary

    progress = Progress()
    try:
        if file:
            task = task._replace(source=read_source(file))
            result = check_source(this_machine, task, arguments.repair, progress)
        else:
            result = check_command(this_machine, task, arguments.command, progress)
    except SearchStopped as stopped:
        progress.clear()
        if not arguments.json:
            show(in_words(Result(stopped.report, None), is_command=False))
        warn(say("help.stopped"))
        raise
    finally:
        progress.clear()
    for note in result.report.notes:
        warn(say("cli.note") + say(note.code, **note.values))
    if arguments.json:
        show(json.dumps(summary(result, str(file) if file else None, arguments.repair)))
    else:
        show(in_words(result, is_command=not file))
    return int(result.report.verdict != "accepted")
