"""Build C or C++ with this machine's compiler, as a judge would."""

import os
import re
import shutil
import signal
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from threading import Event, Lock

from ..limits import C_DEFINES, MAX_BUILT_BYTES
from ..messages import Refusal
from ..source.tokens import scan
from ..toolchain.requests import Build, Built, Limit
from .process import start, supervise

_HERE = Path(__file__).parent
_NAMES = {"c": ("gcc", "cc", "clang"), "cpp": ("g++", "c++", "clang++")}
_FORGIVEN_IN_C = ("implicit-int", "implicit-function-declaration")
_DIALECTS = {
    "c": ["-std=gnu99", *(f"-Wno-error={habit}" for habit in _FORGIVEN_IN_C)],
    "cpp": ["-std=gnu++14"],
}
_EXACT = ["-O2", "-Wall", "-Wempty-body"]
_QUICK = ["-O0", "-w"]
_WISHES_FOR_HEADER = 4  # it costs about as much as three compiles
_SECONDS = 60
_MOST_MEMORY = 4 << 30  # bytes
_LONGEST_SAID = 200_000  # bytes


class Compiler:
    """Keeps what every program needs in `scratch`. Several threads may use it at once."""

    def __init__(self, scratch: Path, stop: Event) -> None:
        self._scratch = scratch
        self._stop = stop
        self._support = scratch / "support" / "scratch.o"
        self._support_lock = Lock()
        self._header_wishes: Counter[Path] = Counter()
        self._headers: set[Path] = set()

    def ready_for(self, language: str) -> str:
        """Its path, once it has compiled what is linked into every program."""
        compiler = next(filter(None, map(shutil.which, _NAMES[language])), None)
        if not compiler:
            raise Refusal("error.no-compiler", name=_NAMES[language][0])
        self._make_support(compiler)
        return compiler

    def build(self, build: Build, folder: Path) -> Built:
        """The program is main.exe in the `folder`."""
        compiler = self.ready_for(build.language)
        file = f"main.{build.language}"
        (folder / file).write_text(build.source, encoding="utf-8")
        command = [*self._command(compiler, build), "-o", "main.exe"]
        command += [str(self._support), file, "-lm"]
        if sys.platform == "linux":
            command.append("-ldl")
        if header := self._header_for(build, compiler):
            built = self._call([*command, "-include", str(header)], folder)
            if built.is_runnable:
                return built
        return self._call(command, folder)

    def _header_for(self, build: Build, compiler: str) -> Path | None:
        """bits/stdc++.h, precompiled, once enough programs have begun with it to repay that."""
        if build.language != "cpp" or build.flags or not _begins_with_every_header(build.source):
            return None
        header = self._scratch / f"header-{build.is_exact}" / "all.h"
        with self._support_lock:
            self._header_wishes[header] += 1
            is_due = self._header_wishes[header] == _WISHES_FOR_HEADER
        if is_due:  # meanwhile, other threads do without
            header.parent.mkdir()
            header.write_text("#include <bits/stdc++.h>\n")
            command = [*self._command(compiler, build), "-x", "c++-header"]
            if self._call([*command, "all.h", "-o", "all.h.gch"], header.parent).is_runnable:
                self._headers.add(header)
        return header if header in self._headers else None

    def _command(self, compiler: str, build: Build) -> list[str]:
        command = [compiler, *(_EXACT if build.is_exact else _QUICK), "-DONLINE_JUDGE"]
        command += [*_DIALECTS[build.language], *build.flags]
        command += ["-Ddlsym=dlsym_"]  # the one name that scratch.c must have to itself
        return [*command, "-idirafter", str(self._support.parent)]

    def _make_support(self, compiler: str) -> None:
        with self._support_lock:
            if self._support.exists():
                return
            folder = self._support.parent
            (folder / "bits").mkdir(parents=True, exist_ok=True)
            shutil.copy(_HERE / "stdc++.h", folder / "bits")
            source = str(_HERE / "scratch.c")
            command = [compiler, "-O0", "-pipe", "-fno-builtin", "-w", "-c", "-x", "c", source]
            built = self._call([*command, *C_DEFINES, "-o", self._support.name], folder)
            if not built.is_runnable:
                raise Refusal("error.bad-compiler", name=compiler, why=built.compiler_output[:200])

    def _call(self, command: list[str], folder: Path) -> Built:
        """Its words are in English, whatever the locale, for the checker reads them."""
        temporary = Path(mkdtemp(dir=folder))
        env = {**os.environ, "LC_ALL": "C", "TMPDIR": str(temporary)}
        process = start(command, folder, folder, env, has_stdin=False)
        _cap_memory(process.pid)
        began = time.monotonic()

        def passed_limit() -> Limit | None:
            if self._stop.is_set() or time.monotonic() - began > _SECONDS:
                return "time"
            return "output" if _bytes_in(temporary) + _bytes_in(folder) > MAX_BUILT_BYTES else None

        status, passed = supervise(process, passed_limit)
        shutil.rmtree(temporary, ignore_errors=True)
        with (folder / ".errors").open("rb") as errors:
            compiler_output = errors.read(_LONGEST_SAID).decode(errors="replace")
        if passed == "output":
            return Built(False, is_too_big=True)
        if passed:
            raise Refusal("error.slow-compiler", seconds=_SECONDS)
        if status < 0:
            raise Refusal("error.compiler-died", why=str(signal.strsignal(-status)))
        return Built(status == 0, compiler_output)


def _begins_with_every_header(source: str) -> bool:
    first = next(scan(source, 0, len(source)), None)
    return bool(first and re.match(r"#\s*include\s*<bits/stdc\+\+\.h>", first.text))


def _cap_memory(pid: int) -> None:
    """Only Linux can. The compiler's children, which do the work, inherit it."""
    if sys.platform == "linux":
        import resource

        with suppress(OSError):  # it has ended already
            resource.prlimit(pid, resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))


def _bytes_in(folder: Path) -> int:
    with suppress(OSError):  # a file has gone meanwhile
        return sum(file.stat().st_size for file in folder.iterdir())
    return 0
