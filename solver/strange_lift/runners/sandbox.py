"""Confine a command with bubblewrap (`bwrap`), on Linux.

It gets namespaces of its own: for files, processes, the network and users. Landlock would need no
package, but it cannot end a child that has left its group, nor limit the size of a folder."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from ..limits import MAX_SCRATCH_BYTES

PACKAGE = Path(__file__).parents[1]
LAUNCHER_HOME = "/launcher"  # in the sandbox

_APART = ["--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL"]
_SYSTEM_PREFIXES = ("/", "/usr", "/usr/local")
_IN_A_PREFIX = ("bin", "include", "lib", "lib64", "libexec", "pyvenv.cfg")
_ELSEWHERE = ("/etc/alternatives", "/etc/ld.so.cache", "/nix/store")
_SEARCH_PATHS = ("PATH", "LD_LIBRARY_PATH")


def plain_environment() -> dict[str, str]:
    """What a program needs of the user's, where there is no sandbox."""
    names = (*_SEARCH_PATHS, "SYSTEMROOT")
    return {name: os.environ[name] for name in names if name in os.environ}


class Sandbox:
    def __init__(self, compilers: list[str]) -> None:
        """It can read the system's programs and libraries, this Python's, and the `compilers`'."""
        self._bwrap = shutil.which("bwrap") or "bwrap"
        self._system = _system_paths(compilers)
        self._checkers = _copies_of_the_checker(self._system)
        self.environment = {name: self._readable_part(name) for name in _SEARCH_PATHS}

    def fault(self, folder: Path) -> str:
        """Why it does not work on this system; empty if it does. It is tried on the `folder`."""
        if sys.platform != "linux":
            return "bwrap: Linux only"
        command = self.around_launcher(["/bin/sh", "-c", ""], folder)
        try:
            tried = subprocess.run(command, capture_output=True, text=True, errors="replace")
        except OSError as error:
            return f"bwrap: {error.strerror}"
        if tried.returncode:
            return tried.stderr.partition("\n")[0] or "bwrap"
        return ""

    def around_compiler(self, command: list[str], support: Path, folder: Path) -> list[str]:
        mounts = ["--ro-bind", support, support, "--bind", folder, folder, "--chdir", folder]
        return self._around(command, list(map(str, mounts)))

    def around_launcher(self, command: list[str], builds: Path) -> list[str]:
        """As the first process there, the launcher hears no signal from a program."""
        mounts = ["--as-pid-1", "--ro-bind", str(builds), str(builds)]
        for part in ("runners", "limits.py"):
            mounts += ["--ro-bind", str(PACKAGE / part), f"{LAUNCHER_HOME}/{PACKAGE.name}/{part}"]
        mounts += ["--size", str(MAX_SCRATCH_BYTES), "--tmpfs", "/scratch", "--chdir", "/scratch"]
        return self._around(command, mounts)

    def _around(self, command: list[str], own_mounts: list[str]) -> list[str]:
        words = [self._bwrap, *_APART, "--die-with-parent", "--proc", "/proc", "--dev", "/dev"]
        for path in map(str, self._system):
            words += ["--ro-bind", path, path]
        for path in map(str, self._checkers):
            words += ["--tmpfs", path, "--remount-ro", path]
        return [*words, *own_mounts, "--remount-ro", "/dev", "--remount-ro", "/", "--", *command]

    def _readable_part(self, search_path: str) -> str:
        folders = os.environ.get(search_path, "").split(os.pathsep)
        return os.pathsep.join(one for one in folders if _is_in(Path(one), self._system))


def _system_paths(compilers: list[str]) -> list[Path]:
    """Never a whole prefix, which may be the home folder, or hold the homework."""
    prefixes = set(map(Path, (*_SYSTEM_PREFIXES, sys.prefix, sys.base_prefix)))
    for program in map(Path, (sys.executable, *compilers)):
        prefixes |= {program.absolute().parent.parent, program.resolve().parent.parent}
    paths = {prefix / name for prefix in prefixes for name in _IN_A_PREFIX}
    for prefix in prefixes:
        paths.update(prefix.glob("*-linux-gnu"))  # a compiler's own libraries
    found = sorted(filter(os.path.exists, paths | set(map(Path, _ELSEWHERE))))
    return [path for path in found if not _is_in(path.parent, found)]


def _copies_of_the_checker(system: list[Path]) -> list[Path]:
    copies = {PACKAGE} if _is_in(PACKAGE, system) else set()
    for folder in system:
        copies.update(folder.glob(f"python3*/*-packages/{PACKAGE.name}"))
    return sorted(copies)


def _is_in(path: Path, folders: list[Path]) -> bool:
    return any(map(path.is_relative_to, folders))
