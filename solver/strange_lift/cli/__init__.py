"""The `strange-lift` command.

arguments.py  its arguments, and how it ends     solve.py, tests.py  those commands
check.py      what `check` was asked to check    checking.py         one program, checked
own_tests.py  `--tests`                          reports.py          a report in words or JSON
terminal.py   output, progress and signals       classroom.py        a class, marked
homework.py   a class's files on the disk        class_table.py      its table, tally and CSV
"""

import atexit
import gc

INTERRUPTED = 130


def main() -> int:
    atexit.register(gc.freeze)  # a last hunt for garbage would be a twentieth of a check of C
    try:
        from .arguments import run  # here, so that Ctrl-C is handled while it loads

        return run()
    except KeyboardInterrupt:
        return INTERRUPTED
