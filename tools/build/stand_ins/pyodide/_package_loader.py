"""Replaces Pyodide's installer, which imports zipfile, shutil and tempfile.

The page puts the wheel on `sys.path` as it is. These are the names that Pyodide reads as it starts.
"""


class _Folder:
    def __str__(self) -> str:
        return "/usr/lib"


SITE_PACKAGES = DSO_DIR = _Folder()


def init_loaded_packages() -> None:
    """No package is installed, so there is none to list."""
