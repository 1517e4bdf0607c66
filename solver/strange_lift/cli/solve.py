"""`strange-lift solve`."""

import argparse
import json
import sys

import webencodings

from ..limits import MAX_INPUT_BYTES
from ..puzzle import Route
from ..text.reader import Reader, check_size
from ..wording import say


def solve(arguments: argparse.Namespace) -> int:
    reader = Reader(_read_text(arguments.file))
    try:
        for case in reader:
            route = case.solution().route if arguments.json or arguments.route else None
            if arguments.json:
                print(json.dumps({"presses": case.presses, "route": route}))
            elif arguments.route:
                print(case.output(), route_text(route), sep="\n")
            else:
                print(case.output())
    finally:
        for note in reader.notes.values():
            print(say("cli.note") + say(note.code, **note.values), file=sys.stderr)
    return 0


def route_text(route: Route | None) -> str:
    return " -> ".join(map(str, route)) if route else "no route"


def _read_text(path: str) -> str:
    with open(0 if path == "-" else path, "rb") as file:
        data = file.read(MAX_INPUT_BYTES + 1)
    check_size(len(data))
    return str(webencodings.decode(data, "utf-8")[0])
