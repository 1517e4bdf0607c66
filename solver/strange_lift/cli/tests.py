"""`strange-lift tests`."""

import argparse
import os
import sys
from pathlib import Path

from ..judge.pack import pack_files
from ..messages import Refusal
from ..wording import say


def tests(arguments: argparse.Namespace) -> int:
    folder, files = Path(arguments.folder), pack_files(arguments.format, arguments.seed)
    if taken := [name for name in files if os.path.lexists(folder / name)]:
        raise Refusal("error.exists", name=str(folder / taken[0]))
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        with (folder / name).open("xb") as file:
            file.write(text.encode())
    print(say("cli.wrote", count=len(files) // 2, name=str(folder)), file=sys.stderr)
    return 0
