"""Tell a title from a head, N A B, that has a word in it. Skipping such a head would make the row
below it pass for another puzzle."""

import re
from itertools import islice

from ..messages import Notes, Refusal
from .jump_game import is_jump_game
from .layout import first_line_size, is_all_sound_pairs, starts_with_sound_pair
from .lift_cases import read_lift_cases
from .numbers import Numbers
from .words import Word, split_at_word

_LONGEST_HEAD = 1_000  # characters
_CASES_TRIED = 20


def is_mistyped_head(title: str, data: str) -> bool:
    """Was `title` meant for the head of the `data` below it?"""
    tokens = re.findall(r"[^\s,;\[\]]+", title[:_LONGEST_HEAD])
    numerals = re.findall("[0-9]+", title[:_LONGEST_HEAD])
    if not numerals or (len(numerals) < 3 and is_jump_game(data, 0, len(data))):
        return False
    digits, word = split_at_word(data, 0, 1)
    row_size = first_line_size(digits)
    words = [token for token in tokens if not token.isdecimal()]
    is_named = len(tokens[0]) > 2 and tokens[0].isalpha()  # as in "test 2 3"
    first_digits = re.sub("[^0-9]", "", tokens[0])  # a letter may have split N, as in "1q2"

    if str(row_size) in (first_digits, *numerals) and not starts_with_sound_pair(digits):
        is_numbered_name = len(numerals) == 1 and not tokens[0][0].isdecimal()  # "Case 1"
        return not (is_numbered_name and _reads_cleanly(digits, word))
    if len(words) == 1 and len(tokens) == 3 and tokens[0] in (*words, str(row_size)) and not word:
        mended_head = b"%d 1 1\n" % row_size
        if is_all_sound_pairs(mended_head + digits):
            return True
    if len(words) == 1 and len(tokens) >= 3 and not (is_named and row_size == 3):
        return not _reads_cleanly(digits, word)
    return False


def _reads_cleanly(digits: bytes, word: Word | None) -> bool:
    notes = Notes()
    cases = read_lift_cases(Numbers(digits, 0, 1), word, notes)
    try:
        count = sum(1 for _ in islice(cases, _CASES_TRIED))  # a list would keep their solutions
        return count > 0 and not notes
    except Refusal:
        return False
