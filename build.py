#!/usr/bin/env python3
"""Build, serve, test or benchmark Strange Lift. Needs Python 3.11+ and Node 20.19+."""

import argparse
import os
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Strange Lift needs Python 3.11 or newer.")

from tools.build import install
from tools.build.site import build
from tools.build.steps import DIST, SOLVER, WEB, run
from tools.server import serve


def test(pytest_arguments: list[str], all_engines: bool) -> None:
    is_named = bool(os.environ.get(install.BROWSER_SETTING))
    python = _prepare_browser_work()
    if not is_named:
        os.environ[install.SHELL_SETTING] = install.headless_shell()
    install.compiler()
    install.sandbox()
    if all_engines:
        install.other_engines()
    run(python, "-m", "ruff", "check")
    run(python, "-m", "ruff", "format", "--check")
    run(python, "-m", "mypy")
    run(Path(python).with_name("lint-imports"), "--no-logo")
    run("npm", "run", "--silent", "check", cwd=WEB)
    run(python, "-m", "pytest", *(["-m", "not busy"] if all_engines else []), *pytest_arguments)
    if all_engines and not pytest_arguments:
        run(python, "-m", "pytest", "-m", "busy", "--numprocesses=0")


def bench(arguments: list[str]) -> None:
    run(_prepare_browser_work(), "-m", "tools.bench", *arguments)


def _prepare_browser_work() -> str:
    build()
    python = install.python_tools("test")
    os.environ[install.BROWSER_SETTING] = install.browser(python)
    os.environ["PYTHONPATH"] = str(SOLVER)
    return python


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="build if needed, and serve dist/ on localhost")
    serving.add_argument("--port", type=int, default=8000, help="if it is taken, a free one")
    commands.add_parser("build", help="write dist/, the whole site")
    testing = commands.add_parser(
        "test", help="lint, types and tests; other arguments go to pytest"
    )
    testing.add_argument("--all-engines", action="store_true", help="add WebKit and Firefox")
    commands.add_parser("bench", help="measure the site's speed, and its checker", add_help=False)
    arguments, others = parser.parse_known_args()
    if arguments.command == "test":
        test(others, arguments.all_engines)
    elif arguments.command == "bench":
        bench(others)
    else:
        parser.parse_args()  # refuses unknown arguments
        build()
        if arguments.command == "serve":
            serve(DIST, arguments.port)


if __name__ == "__main__":
    main()
