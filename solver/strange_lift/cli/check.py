"""`strange-lift check`."""

import argparse
import json
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from textwrap import indent
from threading import Event

from ..checker.check import Check, Report
from ..checker.process import run_command
from ..messages import Refusal
from ..search import explore
from ..wording import say
from .solve import route_text


def check(arguments: argparse.Namespace) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # leave no program running
    try:
        report = _run_check(arguments)
    except OSError as error:
        raise Refusal("error.command", word=arguments.command[0], why=str(error.strerror)) from None
    print(json.dumps(report.summary()) if arguments.json else _in_words(report, arguments))
    return 1 if report.failure else 0


def _run_check(arguments: argparse.Namespace) -> Report:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    width = min(cores or 1, 4)
    check = Check(arguments.format, arguments.strict, arguments.time_limit, width)
    stop = Event()
    run = partial(run_command, arguments.command, arguments.time_limit, stop)
    steps, stage = check.steps(), ""
    with ThreadPoolExecutor(width) as pool:
        try:
            inputs = next(steps)
            while True:
                _show_progress(check, is_new_stage=check.stage != stage)
                stage = check.stage
                inputs = steps.send(list(pool.map(run, inputs)))
        except StopIteration as end:
            report: Report = end.value
            return report
        finally:
            stop.set()
            if sys.stderr.isatty():
                print("\r" + " " * 70, end="\r", file=sys.stderr)


def _show_progress(check: Check, is_new_stage: bool) -> None:
    """One line that changes on a terminal; one line a stage in a log."""
    stage = say(f"check.stage.{check.stage}")
    if sys.stderr.isatty():
        count = f" {check.done}/{check.total}" if check.total else ""
        print(f"\r{stage}{count}".ljust(70), end="", file=sys.stderr, flush=True)
    elif is_new_stage:
        print(stage, file=sys.stderr)


def _in_words(report: Report, arguments: argparse.Namespace) -> str:
    summary = report.summary()
    parts = [say(f"verdict.{summary['verdict']}"), say(f"check.form-was.{report.form}")]
    if not report.failure:
        return "\n".join([*parts, say("check.passed", cases=report.cases)])
    test, run, mistake = report.failure
    if run.ending in ("timed-out", "flooded"):
        parts.append(say(f"check.ending.{run.ending}", seconds=f"{arguments.time_limit:g}"))
    blocks = {
        "check.input": summary["input"],
        "check.expected": summary["expected"],
        "check.got": summary["got"].rstrip() or say("check.nothing"),
        "check.complaint": run.complaint,
        "check.right-route": "\n".join(route_text(explore(case)[1]) for case in test),
    }
    for heading, text in blocks.items():
        if text:
            shown = "".join(c if c.isprintable() or c in "\n\t" else " " for c in text.rstrip())
            parts.append(f"\n{say(heading)}:\n{indent(shown, '    ')}")
    if len(test) > 1:
        parts.append("\n" + say("check.leftover"))
    if mistake:
        parts.append("\n" + say(f"mistake.{mistake}"))
    return "\n".join(parts)
