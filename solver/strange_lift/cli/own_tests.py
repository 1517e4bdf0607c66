"""Read the user's own tests from files, folders and zips."""

from pathlib import Path

from ..classroom.own_tests import find_tests
from ..judge.own_tests import OwnTest, is_input_file, is_test_file, pair_of, read_tests
from .homework import files_in


def own_tests(paths: list[Path]) -> tuple[OwnTest, ...]:
    answers = [file for path in paths for file in _answers_beside(path)]
    return read_tests(find_tests(files_in([*paths, *answers])))


def _answers_beside(path: Path) -> list[Path]:
    if not is_input_file(path.name) or not path.is_file():
        return []
    beside = (file for file in path.parent.iterdir() if is_test_file(file.name))
    return [file for file in beside if file != path and pair_of(file.name) == pair_of(path.name)]
