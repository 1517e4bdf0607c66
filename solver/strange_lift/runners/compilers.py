"""Build C or C++ with this machine's compiler, as a judge would."""

import os
import re
import shutil
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from threading import Event, Lock

from ..limits import C_DEFINES, MAX_BUILT_BYTES
from ..messages import Refusal
from ..source.tokens import scan
from ..toolchain.requests import Build, Built, Limit
from .process import Usage, start, supervise
from .sandbox import Sandbox
from .scratch import death_of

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
_MOST = Usage(seconds=60, megabytes=4096)
_LONGEST_OUTPUT = 200_000  # bytes
_SIGNALLED = 128  # plus its number, is bubblewrap's status for a signal
# On Windows: the page's stack in place of 2 MB, and a C++ library that calls scratch.c's fopen.
_LINKING = {"linux": ["-ldl"], "win32": ["-static", f"-Wl,--stack,{16 << 20}"]}


def installed_compilers() -> list[str]:
    return list(filter(None, map(_compiler_for, _NAMES)))


class Compiler:
    """Keeps what every program needs in a `folder`. Several threads may use it at once."""

    def __init__(self, folder: Path, sandbox: Sandbox | None, stop: Event) -> None:
        self._folder = folder
        self._sandbox = sandbox
        self._stop = stop
        self._support = folder / "scratch.o"
        self._support_lock = Lock()
        self._header_wishes: Counter[Path] = Counter()
        self._headers: set[Path] = set()

    def ready_for(self, language: str) -> str:
        """Its path, once it has compiled what is linked into every program."""
        compiler = _compiler_for(language)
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
        command += [str(self._support), file, "-lm", *_LINKING.get(sys.platform, [])]
        if header := self._header_for(build, compiler):
            built = self._call([*command, "-include", str(header)], folder)
            if built.is_runnable:
                return built
        return self._call(command, folder)

    def _header_for(self, build: Build, compiler: str) -> Path | None:
        """bits/stdc++.h, precompiled, once enough programs have begun with it to repay that."""
        if build.language != "cpp" or build.flags or not _begins_with_every_header(build.source):
            return None
        header = self._folder / f"header-{build.is_exact}" / "all.h"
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
        return [*command, "-idirafter", str(self._folder)]

    def _make_support(self, compiler: str) -> None:
        with self._support_lock:
            if self._support.exists():
                return
            (self._folder / "bits").mkdir(parents=True, exist_ok=True)
            shutil.copy(_HERE / "stdc++.h", self._folder / "bits")
            for name in ("scratch.c", "trace.c"):
                shutil.copy(_HERE / name, self._folder)
            command = [compiler, "-std=gnu99", "-O0", "-pipe", "-fno-builtin", "-w", *C_DEFINES]
            built = self._call([*command, "-c", "-x", "c", "scratch.c"], self._folder)
            if not built.is_runnable:
                raise Refusal("error.bad-compiler", name=compiler, why=built.compiler_output[:200])

    def _call(self, command: list[str], folder: Path) -> Built:
        """Its words are in English, whatever the locale, for the checker reads them."""
        temporary = Path(mkdtemp(dir=folder))
        env = dict(self._sandbox.environment if self._sandbox else os.environ)
        env |= {"LC_ALL": "C", "TMPDIR": str(temporary)}
        if self._sandbox:
            command = self._sandbox.around_compiler(command, self._folder, folder)

        def other_limit() -> Limit | None:
            if self._stop.is_set():
                return "time"
            return "output" if _bytes_in(temporary) + _bytes_in(folder) > MAX_BUILT_BYTES else None

        process = start(command, folder, folder, env, has_stdin=False)
        status, _, limit = supervise(process, _MOST, other_limit)
        shutil.rmtree(temporary, ignore_errors=True)
        with (folder / ".errors").open("rb") as errors:
            output = errors.read(_LONGEST_OUTPUT).decode(errors="replace").replace("\r\n", "\n")
        if limit == "output":
            return Built(False, is_too_big=True)
        if limit == "time":
            raise Refusal("error.slow-compiler", seconds=_MOST.seconds)
        if limit == "memory":
            raise Refusal("error.compiler-died", why="out of memory")
        if self._sandbox and status > _SIGNALLED:
            status = _SIGNALLED - status
        if why := death_of(status):
            raise Refusal("error.compiler-died", why=why)
        if output.startswith("bwrap: "):
            raise Refusal("error.compiler-died", why=output.strip())
        return Built(status == 0, output)


def _compiler_for(language: str) -> str | None:
    return next(filter(None, map(shutil.which, _NAMES[language])), None)


def _begins_with_every_header(source: str) -> bool:
    first = next(scan(source, 0, len(source)), None)
    return bool(first and re.match(r"#\s*include\s*<bits/stdc\+\+\.h>", first.text))


def _bytes_in(folder: Path) -> int:
    with suppress(OSError):  # a file has gone meanwhile
        return sum(file.stat().st_size for file in folder.iterdir())
    return 0
