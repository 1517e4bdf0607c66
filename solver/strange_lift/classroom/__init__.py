"""A class: from the files that a teacher was handed, to a mark for each student.

    roll.py      the class's rows: start here     students.py   whose each file is
    changes.py   late work, renaming, removing    naming.py     whom a name stands for
    marks.py     a row's mark, and the tally      sheet.py      the CSV
    unpack.py    what is read, within limits      zips.py       one zip's members
    files.py     a file, and what is clutter      names.py      names that may be in GBK
    alike.py     the same but for layout          own_tests.py  the tests among some files

Nothing here writes a file, or runs a program.
"""
