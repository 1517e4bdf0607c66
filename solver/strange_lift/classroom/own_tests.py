"""Find and read the user's own tests, among files, folders and zips."""

from ..judge.own_tests import TestFile, check_size, is_test_file
from ..limits import MAX_TESTS
from ..messages import FileRefusal, Message, Refusal
from .files import File, text_of
from .names import Trail, joined
from .unpack import UNREADABLE, is_archive

_MOST_FILES = 3 * MAX_TESTS  # each input may have a .out and a .ans


def find_tests(files: list[File]) -> list[TestFile]:
    """A file that was chosen by itself is a test, whatever its name."""
    texts: dict[Trail, str] = {}
    for file in files:
        if file.is_locked:
            raise FileRefusal(file.place.text, UNREADABLE)
        if is_archive(file.trail[-1].text):
            _read_zip(file, texts)
        elif len(file.trail) == 1 or is_test_file(file.trail[-1].text):
            _read(file, texts)
    has_one_folder = len({trail[0] for trail in texts}) == 1
    start = 1 if has_one_folder else 0
    return [TestFile(joined(trail[start:] or trail).text, text) for trail, text in texts.items()]


def _read_zip(file: File, texts: dict[Trail, str]) -> None:
    from .zips import Closed, members  # late, as zipfile is slow to load

    if not file.open:
        return
    if not file.trail[-1].text.lower().endswith(".zip"):
        raise FileRefusal(file.place.text, Message("class.other-archive", {}))
    try:
        with file.open() as stream, members(file, stream) as inside:
            for member in inside:
                if is_test_file(member.trail[-1].text):
                    _read(member, texts)
    except Closed as closed:
        raise FileRefusal(file.place.text, closed.why) from None


def _read(file: File, texts: dict[Trail, str]) -> None:
    if not file.open:
        return
    check_size(file.place.text, file.size)
    if len(texts) == _MOST_FILES:
        raise Refusal("error.many-tests", most=MAX_TESTS)
    with file.open() as stream:
        texts[file.trail] = text_of(stream.read(file.size + 1))
