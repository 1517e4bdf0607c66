"""The rest of the page's Python: one zip of every module that the first answer can do without."""

import sys
from importlib.machinery import ModuleSpec, PathFinder


class _Finder:
    """A place on `sys.path` would not do: one package may have modules in both downloads."""

    def __init__(self, archive: str) -> None:
        self._archive = archive

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        *packages, _ = name.split(".")
        return PathFinder.find_spec(name, ["/".join([self._archive, *packages])])


def add(archive: str) -> None:
    """From now on, look in `archive` for a module that is found nowhere else."""
    sys.meta_path.append(_Finder(archive))
