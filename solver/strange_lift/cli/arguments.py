"""The command's arguments, and how it ends."""

import argparse
import io
import sys

from ..generator import generate
from ..limits import TIME_LIMIT
from ..messages import FileRefusal, Refusal
from ..text.writing import case_text
from ..wording import say
from .solve import solve
from .terminal import is_reader_gone, stop_printing, warn


def run() -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console may lack a character that we quote
    arguments = _parser().parse_args()
    try:
        try:
            return int(arguments.run(arguments))
        finally:
            sys.stdout.flush()
    except Refusal as refusal:
        file = f"{refusal.name}: " if isinstance(refusal, FileRefusal) else ""
        warn(say("cli.error") + file + say(refusal.message.code, **refusal.message.values))
        return 2
    except OSError as error:
        if is_reader_gone(error):
            stop_printing()
            return 0
        warn(f"{say('cli.error')}{error.filename or '-'}: {error.strerror}")
        return 2


def _check(arguments: argparse.Namespace) -> int:
    from .check import check  # late, as `solve` has no need of the checker

    return check(arguments)


def _tests(arguments: argparse.Namespace) -> int:
    from .tests import tests

    return tests(arguments)


def _generate(arguments: argparse.Namespace) -> int:
    print(case_text(generate(arguments.floors, arguments.presses, arguments.seed)) + "0")
    return 0


def _seconds(text: str) -> float:
    if not 0 < float(text) <= 60:
        raise argparse.ArgumentTypeError("must be above 0 and at most 60 seconds")
    return float(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="strange-lift", description="The lift puzzle of HDU 1548 and Luogu P1135."
    )
    commands = parser.add_subparsers(required=True, metavar="{solve,generate,check,tests}")

    command = commands.add_parser("solve", help="print what the judge expects")
    command.set_defaults(run=solve)
    command.add_argument("file", metavar="FILE", nargs="?", default="-", help="default: stdin")
    command.add_argument("--route", action="store_true", help="add each route, for people")
    command.add_argument("--json", action="store_true", help="print one JSON object a case")

    command = commands.add_parser("generate", help="print a new puzzle")
    command.set_defaults(run=_generate)
    command.add_argument("--floors", metavar="N", type=int, required=True, help="5 to 200")
    command.add_argument(
        "--presses", metavar="P", type=int, required=True, help="2 to 4, or to N/3; at most 40"
    )
    command.add_argument("--seed", metavar="S", type=int, help="the same seed, the same puzzle")

    command = commands.add_parser("check", help="find the smallest test that a program fails")
    command.set_defaults(run=_check)
    command.add_argument("--format", choices=["hdu", "single"], help="default: ask the program")
    command.add_argument("--strict", action="store_true", help="add cases with A or B above N")
    command.add_argument(
        "--time-limit", metavar="S", type=_seconds, default=TIME_LIMIT, help="CPU seconds a run"
    )
    command.add_argument("--json", action="store_true", help="print one JSON object a program")
    command.add_argument("--repair", action="store_true", help="find a small edit that mends it")
    command.add_argument("--tests", metavar="PATH", help="your own: a .in file, a folder or a zip")
    command.add_argument("--files", metavar="NAME", default="", help="require NAME.in and NAME.out")
    command.add_argument("--csv", metavar="FILE", help="write the class's table, for Excel")
    command.add_argument("--gbk", action="store_true", help="read garbled names as GBK")
    command.add_argument("--no-sandbox", action="store_true", help="run sources with your rights")
    command.add_argument(
        "command", metavar="PROGRAM", nargs="+", help="sources, folders, zips; or -- and a command"
    )

    command = commands.add_parser("tests", help="write 20 tests for a judge")
    command.set_defaults(run=_tests)
    command.add_argument("folder", metavar="FOLDER")
    command.add_argument("--format", choices=["hdu", "single"], default="single")
    command.add_argument("--seed", metavar="S", type=int, help="the same seed, the same tests")
    return parser
