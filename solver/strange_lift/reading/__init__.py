"""Text to cases, as a pipeline:

    plain.py       characters and wrapping become plain text
    sections.py    labels split it into samples, each with its data and its expected output
    jump_game.py   data in LeetCode's form becomes cases
    lift_cases.py  any other data does, through the stream in numbers.py
    reader.py      runs the steps

Cases are answered as they are read, by quick_count.py. For speed alone, tidy_cases.py takes the
small, well-formed ones first, with small_numbers.py and level_count.py.

No step moves a character: what it drops becomes spaces. So an offset at any step is an offset
in the user's own text, and an error can point there.
"""
