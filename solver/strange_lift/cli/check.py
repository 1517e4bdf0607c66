"""`strange-lift check`: a command, or source files."""

import argparse
import json
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from ..checker.check import Check
from ..checker.compiling import refused
from ..checker.judge import Order, Run
from ..checker.report import Report
from ..limits import MAX_COMMAND_MEGABYTES, MAX_SOURCE_BYTES
from ..messages import Refusal
from ..runners.process import run_command
from ..runners.source import SUFFIXES, Program
from ..wording import say
from .reports import in_words, row, summary, tally
from .solve import read_text

Runner = Callable[[str, float, Event], Run]  # from an input and its seconds


def check(arguments: argparse.Namespace) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # leave no program running
    paths = [Path(word) for word in arguments.command]
    if "--" in sys.argv or not all(x.suffix.lower() in SUFFIXES or x.is_dir() for x in paths):
        return _show(_check_command(arguments), arguments, None)
    if len(paths) == 1 and not paths[0].is_dir():
        return _show(_check_source(paths[0], arguments), arguments, paths[0])
    return _check_class([file for path in paths for file in _sources(path)], arguments)


def _show(report: Report, arguments: argparse.Namespace, file: Path | None) -> int:
    if arguments.json:
        print(json.dumps(summary(report, file)), flush=True)
    else:
        print(in_words(report, arguments.time_limit, is_command=file is None))
    return int(report.verdict != "accepted")


def _sources(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = (x for x in path.rglob("*") if x.suffix.lower() in SUFFIXES and x.is_file())
    if found := sorted(file for file in files if not file.name.startswith(".")):
        return found
    raise Refusal("error.no-sources", name=str(path))


def _check_class(files: list[Path], arguments: argparse.Namespace) -> int:
    """A file that cannot be checked spoils no other."""
    reports, status = [], 0
    width = max(len(str(file)) for file in files)
    for file in files:
        try:
            reports.append(report := _check_source(file, arguments, is_quiet=True))
        except Refusal as refusal:
            words = say(refusal.message.code, **refusal.message.values)
            print(f"{say('cli.error')}{file}: {words}", file=sys.stderr)
            status = 2
            continue
        print(json.dumps(summary(report, file)) if arguments.json else row(file, width, report))
        sys.stdout.flush()
        status = max(status, report.verdict != "accepted")
    if not arguments.json:
        print("\n" + tally(reports, len(files)))
    return int(status)


def _check_command(arguments: argparse.Namespace) -> Report:
    def run(text: str, seconds: float, stop: Event) -> Run:
        return run_command(arguments.command, text, seconds, MAX_COMMAND_MEGABYTES, stop)

    try:
        return _drive(run, arguments)
    except OSError as error:
        raise Refusal("error.command", word=arguments.command[0], why=str(error.strerror)) from None


def _check_source(file: Path, arguments: argparse.Namespace, is_quiet: bool = False) -> Report:
    try:
        if file.stat().st_size > MAX_SOURCE_BYTES:
            raise Refusal("error.long-source", kilobytes=MAX_SOURCE_BYTES // 1000)
        source = read_text(str(file)).replace("\r\n", "\n")
    except OSError as error:
        raise Refusal("error.source", name=str(file), why=str(error.strerror)) from None
    with TemporaryDirectory(prefix="strange-lift-", ignore_cleanup_errors=True) as scratch:
        program = Program(source, file.suffix.lower(), Path(scratch))
        if program.errors:
            return refused(source, program.errors, arguments.format)
        return _drive(program.run, arguments, is_quiet)


def _drive(runner: Runner, arguments: argparse.Namespace, is_quiet: bool = False) -> Report:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    check, limit = Check(arguments.format, arguments.strict), arguments.time_limit

    def run_orders(orders: list[Order]) -> list[Run]:
        """Up to the first that does not finish: the rest may be as slow, and not be wanted."""
        stop, runs = Event(), []
        futures = [pool.submit(runner, x.input, x.share * limit, stop) for x in orders]
        try:
            for future in futures:
                run = future.result()
                runs.append(run._replace(effort=run.effort / limit))
                if run.ending not in ("finished", "crashed"):
                    break
        finally:
            stop.set()
            for future in futures:
                future.cancel()
        return runs

    steps, stage = check.steps(), ""
    with ThreadPoolExecutor(min(cores or 1, 4)) as pool:
        try:
            orders = next(steps)
            while True:
                _show_progress(check, is_logged=check.stage != stage and not is_quiet)
                stage = check.stage
                orders = steps.send(run_orders(orders))
        except StopIteration as end:
            report: Report = end.value
            return report
        finally:
            if sys.stderr.isatty():
                print("\r" + " " * 70, end="\r", file=sys.stderr)


def _show_progress(check: Check, is_logged: bool) -> None:
    """One line that changes on a terminal; one line a stage in a log."""
    stage = say(f"check.stage.{check.stage}")
    if sys.stderr.isatty():
        count = f" {check.done}/{check.total}" if check.total else ""
        print(f"\r{stage}{count}".ljust(50), end="", file=sys.stderr, flush=True)
    elif is_logged:
        print(stage, file=sys.stderr)
