"""Judge what the checker says of wrong programs. Exit 1 for a false sentence or a false repair."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

from .examining import examine
from .figures import describe, figures, is_false, save
from .planting import WrongProgram, from_folder, with_one_fault, with_two_faults


def _parse(words: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.blame", description=__doc__)
    add = parser.add_argument
    add("--folder", type=Path, action="append", help="wrong programs, in place of planted faults")
    add("--pairs", type=int, default=40, metavar="N", help="programs with two faults (default 40)")
    add("--slice", type=int, metavar="N", help="only N programs of each set")
    add("--seed", type=int, default=1, help="chooses the pairs and the slice (default 1)")
    add("--only", metavar="TEXT", help="only programs whose name holds TEXT")
    add("--repair", action="store_true", help="search for repairs too, and judge them")
    add("--jobs", type=int, default=1, metavar="N", help="programs at once; it blurs the times")
    add("--save", type=Path, metavar="FOLDER", help="write each program, and its results as JSON")
    add("--verbose", action="store_true", help="a line for each program, not just the false")
    arguments = parser.parse_args(words)
    for folder in arguments.folder or []:
        if not folder.is_dir():
            parser.error(f"{folder} is not a folder")
    return arguments


def _sets(arguments: argparse.Namespace) -> dict[str, list[WrongProgram]]:
    if arguments.folder:
        sets = {str(folder): from_folder(folder) for folder in arguments.folder}
    else:
        pairs = with_two_faults(arguments.pairs, arguments.seed)
        sets = {"One planted fault": with_one_fault(), "Two planted faults": pairs}
    chosen = {}
    for title, programs in sets.items():
        programs = [wrong for wrong in programs if (arguments.only or "") in wrong.name]
        if arguments.slice is not None and arguments.slice < len(programs):
            programs = Random(arguments.seed).sample(programs, arguments.slice)
        if programs:
            chosen[title] = programs
    return chosen


def main(words: list[str] | None = None) -> int:
    arguments = _parse(words)
    sets = _sets(arguments)
    if not sets:
        raise SystemExit("No program matches.")
    status = 0
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for title, programs in sets.items():
            outcomes = []
            for outcome in pool.map(partial(examine, repairs=arguments.repair), programs):
                outcomes.append(outcome)
                if arguments.save:
                    save(outcome, arguments.save)
                if is_false(outcome):
                    status = 1
                if arguments.verbose or is_false(outcome):
                    print(describe(outcome), flush=True)
            print(title, *figures(outcomes), sep="\n  ", flush=True)
    return status
