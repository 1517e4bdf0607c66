"""Read the user's own tests from files, folders and zips."""

import os
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

import webencodings

from ..judge.own_tests import (
    ANSWER_ENDINGS,
    OwnTest,
    TestFile,
    check_size,
    is_test_file,
    read_tests,
)
from ..limits import MAX_TEST_BYTES, MAX_TESTS
from ..messages import Refusal

_MOST_FILES = 3 * MAX_TESTS  # each input may have a .out and a .ans


def own_tests(paths: list[Path]) -> tuple[OwnTest, ...]:
    files = []
    for path in paths:
        for name, data in _contents(path):
            check_size(name, len(data))
            text = str(webencodings.decode(data, "utf-8")[0])
            files.append(TestFile(name, data.decode("latin-1"), text))
            if len(files) > _MOST_FILES:
                raise Refusal("error.many-tests", most=MAX_TESTS)
    return read_tests(files)


def _contents(path: Path) -> Iterator[tuple[str, bytes]]:
    if path.is_dir():
        for folder, _, names in os.walk(path, onerror=_raise):
            for file in (Path(folder, name) for name in names):
                name = file.relative_to(path).as_posix()
                if _is_wanted(name):
                    yield name, _start_of(file)
    elif path.suffix.lower() == ".zip":
        yield from _zipped(path)
    else:
        yield path.name, _start_of(path)
        for answers in map(path.with_suffix, ANSWER_ENDINGS):
            if answers != path and answers.is_file():
                yield answers.name, _start_of(answers)


def _zipped(path: Path) -> Iterator[tuple[str, bytes]]:
    try:
        with zipfile.ZipFile(path) as archive:
            for name in filter(_is_wanted, archive.namelist()):
                with archive.open(name) as file:
                    yield name, file.read(MAX_TEST_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        raise Refusal("error.bad-test-zip", name=str(path)) from None


def _is_wanted(name: str) -> bool:
    is_hidden = any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(name).parts)
    return is_test_file(name) and not is_hidden


def _start_of(file: Path) -> bytes:
    """Enough to know that it is too long."""
    with file.open("rb") as opened:
        return opened.read(MAX_TEST_BYTES + 1)


def _raise(error: OSError) -> None:
    raise error
