"""Build a source file with this machine's compiler, and run it in a scratch folder."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import mkdtemp
from threading import Event, local

from ..checker.judge import Ending, Run
from ..limits import MAX_MEGABYTES, MAX_OUTPUT_BYTES
from ..messages import Refusal
from . import script
from .process import run_command

SUFFIXES = (".c", ".cc", ".cpp", ".py")

_COMPILERS = {".c": ("gcc", "cc", "clang"), ".cpp": ("g++", "c++", "clang++")}
# The oldest first, as on the judges: C++17 breaks a global that is named `data`.
_DIALECTS = {
    ".c": [["-std=gnu99", "-Wno-error=implicit-int", "-Wno-error=implicit-function-declaration"]],
    ".cpp": [["-std=gnu++14"], ["-std=gnu++17"], ["-std=gnu++2a"]],
}
_MAY_BE_NEWER = re.compile(
    r"member|template arg|requires template|"
    r"\b(optional|nullopt|variant|any|string_view|span|gcd|lcm|clamp|ranges|views|s?size|reduce)\b"
)
_COMPILE_SECONDS = 60
_GRACE = 0.3  # seconds for a Python program to say which loop it is in
_FAULTS: dict[str, Ending] = {x: x for x in Ending.__args__}  # type: ignore[attr-defined]


class Program:
    """`errors` is what the compiler said, if it refused the source."""

    def __init__(self, source: str, suffix: str, scratch: Path) -> None:
        self._scratch = scratch
        self._mine = local()  # each thread runs in a folder of its own
        self._is_python = suffix == ".py"
        self._file = scratch / f"main{'.cpp' if suffix == '.cc' else suffix}"
        # Read as UTF-8, a GBK comment can seem to end in a backslash, and swallow the next line.
        source = re.sub(r"(?m)(?<=\ufffd)\\$", "", source)
        self._file.write_text(source, encoding="utf-8")
        self.errors = script.syntax_error(source) if self._is_python else self._compile()

    def run(self, text: str, seconds: float, stop: Event) -> Run:
        folder = vars(self._mine).setdefault("folder", None) or Path(mkdtemp(dir=self._scratch))
        self._mine.folder = folder
        (folder / ".input").write_text(text)
        (folder / ".written").touch()
        command, grace = [str(self._scratch / "main.exe")], 0.0
        if self._is_python:
            command = [sys.executable, "-I", "-Xutf8", script.__file__, str(self._file)]
            command, grace = [*command, str(seconds)], _GRACE
        run = run_command(command, text, seconds + grace, MAX_MEGABYTES, stop, folder)
        names, written, fault = (_take(folder / x) for x in (".names", ".written", ".fault"))
        if fault:
            ending, line, complaint = fault.split(" ", 2)
            run = run._replace(ending=_FAULTS[ending], line=int(line), complaint=complaint)
        return run._replace(files=tuple(dict.fromkeys(names.splitlines()))[:10], written=written)

    def _compile(self) -> str:
        suffix = self._file.suffix
        compiler = next(filter(None, map(shutil.which, _COMPILERS[suffix])), None)
        if not compiler:
            raise Refusal("error.no-compiler", name=_COMPILERS[suffix][0])
        support = str(Path(__file__).with_name("scratch.c"))
        if errors := self._call(compiler, "-c", "-x", "c", support, "-o", "scratch.o"):
            raise Refusal("error.bad-compiler", name=compiler, why=errors[:200])
        build = ("-O2", "-DONLINE_JUDGE", self._file.name, "scratch.o", "-lm", "-o", "main.exe")
        first = ""
        for dialect in _DIALECTS[suffix]:
            if not (errors := self._call(compiler, *dialect, *build)):
                return ""
            first = first or errors
            if not _MAY_BE_NEWER.search(errors.partition("error: ")[2].partition("\n")[0]):
                break
        return first

    def _call(self, *command: str) -> str:
        try:
            done = subprocess.run(
                [*command, "-w"], cwd=self._scratch, capture_output=True, timeout=_COMPILE_SECONDS
            )
        except subprocess.TimeoutExpired as error:
            return str(error)
        return done.stderr.decode(errors="replace") or "?" if done.returncode else ""


def _take(path: Path) -> str:
    """A file's text. It is removed, ready for the next run."""
    if not path.exists():
        return ""
    with path.open(encoding="utf-8", errors="replace") as file:
        text = file.read(MAX_OUTPUT_BYTES)
    path.unlink()
    return text
