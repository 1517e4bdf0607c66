"""Convert thousands of numerals, each to one byte, with no loop in Python.

`int` costs more than a search does. But Python can read a run of octal escapes, such as
\\1\\12\\123, in one call. Octal has no 8 or 9, so each digit is split as 3 * third + rest, the
thirds and the rests are read apart, and the two are added:

    numerals   "9 180"
    thirds     \\3\\020   ->  3 * 3,  3 * 20
    rests      \\0\\120   ->      0,     120

A bytearray translates long text three times as fast as bytes do.
"""

from itertools import product

_DIGITS_AND_GAPS = b"0123456789 \t"
_THIRDS = bytes.maketrans(_DIGITS_AND_GAPS, rb"0001112223\\")
_RESTS = bytes.maketrans(_DIGITS_AND_GAPS, rb"0120120120\\")


def _decimal_table(times: int) -> bytes:
    """From an escape's value to `times` its digits read as decimal. Anything else gives 255."""
    table = bytearray(b"\xff" * 256)
    for a, b, c in product(range(4), repeat=3):
        table[64 * a + 8 * b + c] = min(times * (100 * a + 10 * b + c), 255)
    return bytes(table)


_ONCE, _THRICE = _decimal_table(1), _decimal_table(3)


def small_numbers(numerals: bytearray) -> bytearray | None:
    """The values of numerals that each follow one space or tab.

    None if a gap is wider, or a numeral has four digits. A value above 255 gives None or 255.
    """
    thirds, rests = _unescape(numerals, _THIRDS, _THRICE), _unescape(numerals, _RESTS, _ONCE)
    # As two long integers, all the bytes are added at once. What is no escape is 255 in both,
    # so it carries into the next byte, as a value that is too large does.
    x, y = int.from_bytes(thirds), int.from_bytes(rests)
    total = x + y
    carries = (total ^ x ^ y) & int.from_bytes(b"\1" * (len(rests) + 1))
    return None if carries else bytearray(total.to_bytes(len(rests)))


def _unescape(numerals: bytearray, to_escapes: bytes, to_decimal: bytes) -> bytearray:
    values = numerals.translate(to_escapes).decode("unicode_escape")
    return bytearray(values, "latin-1").translate(to_decimal)
