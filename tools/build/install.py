"""Install what the build and the tests need: inside the checkout, but for Debian's packages."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from .steps import CACHE, PYODIDE, ROOT, WEB, emptied, run, step

BROWSER_SETTING = "STRANGE_LIFT_BROWSER"
SHELL_SETTING = "STRANGE_LIFT_HEADLESS_SHELL"

_VENV = ROOT / ".venv"
_PYTHON = _VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
_PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
_APT_INSTALL = ("apt-get", "install", "-y", "-qq", "--no-install-recommends")
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def python_tools(group: str) -> str:
    """Install one of pyproject.toml's dependency groups into .venv, and give its Python."""
    if not _PYTHON.exists():
        run(sys.executable, "-m", "venv", "--clear", _VENV)
    pins, marker = _pins(group), _VENV / f"{group}.installed"

    def make() -> None:
        run(_PYTHON, *_PIP_INSTALL, *pins)
        marker.touch()

    step(f"install the {group} tools", [*pins], marker, make)
    return str(_PYTHON)


def py_compile_tools() -> Path:
    """pyodide-build, in a folder for Pyodide to import from. It never runs on this Python."""
    pins, folder = _pins("py-compile"), CACHE / "py-compile"
    options = ("--no-deps", "--no-compile", "--ignore-requires-python", "--target")

    def make() -> None:
        run(python_tools("build"), *_PIP_INSTALL, *options, emptied(folder), *pins)

    step("install pyodide-build", [*pins], folder, make)
    return folder


def node_tools() -> None:
    step(
        "install the page's packages",
        [WEB / "package-lock.json"],
        PYODIDE,
        lambda: run("npm", "ci", "--no-audit", "--no-fund", cwd=WEB),
    )


def browser(python: str) -> str:
    """The path of a Chromium for Playwright; empty for the one that Playwright installed."""
    if found := os.environ.get(BROWSER_SETTING) or next(
        filter(None, map(shutil.which, _BROWSERS)), ""
    ):
        return found
    os.environ.setdefault("PLAYWRIGHT_BROWSERS_PATH", str(CACHE / "browsers"))
    if subprocess.run([python, "-m", "playwright", "install", "chromium"]).returncode == 0:
        if _can_use_apt():
            run(python, "-m", "playwright", "install-deps", "chromium")
        return ""
    return _from_apt("chromium", "chromium", f"Install Chromium, or set {BROWSER_SETTING}.")


def headless_shell() -> str:
    """The path of Chromium's lighter build, if this system has one. The tests can do without."""
    shell = "chromium-headless-shell"
    if not shutil.which(shell) and _can_use_apt():
        run("apt-get", "update", "-qq")
        subprocess.run([*_APT_INSTALL, shell])  # Ubuntu has none
    return shutil.which(shell) or ""


def compiler() -> None:
    """The checker's tests include solutions in C++."""
    if not shutil.which("c++"):
        _from_apt("g++", "c++", "Install a C++ compiler.")


def sandbox() -> None:
    if not shutil.which("bwrap"):
        _from_apt("bubblewrap", "bwrap", "Install bubblewrap.")


def other_engines() -> None:
    """WebKit and Firefox, each with its driver."""
    for package, program in (("webkit2gtk-driver", "WebKitWebDriver"), ("xvfb", "Xvfb")):
        if not shutil.which(program):
            _from_apt(package, program, f"Install {package}.")
    if not shutil.which("firefox"):
        _from_apt("firefox-esr", "firefox", "Install Firefox.")
    folder = CACHE / "geckodriver"
    os.environ["PATH"] += os.pathsep + str(folder / "bin")
    if not shutil.which("geckodriver"):  # Debian has none
        run("micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge", "geckodriver")


def _from_apt(package: str, program: str, advice: str) -> str:
    if _can_use_apt():
        run("apt-get", "update", "-qq")
        run(*_APT_INSTALL, package)
    return shutil.which(program) or sys.exit(f"The tests need {program}. {advice}")


def _can_use_apt() -> bool:
    return sys.platform == "linux" and os.geteuid() == 0 and bool(shutil.which("apt-get"))


def _pins(group: str) -> list[str]:
    with (ROOT / "pyproject.toml").open("rb") as file:
        return list(tomllib.load(file)["dependency-groups"][group])
