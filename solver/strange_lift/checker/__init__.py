"""Find the smallest building on which a program is wrong.

A *test* is the cases of one input, and a *run* is what a program did with it.

    families.py  buildings, by shape       suite.py   which of them become tests
    judge.py     runs and verdicts         shrink.py  from a failure to the smallest
    mistakes.py  known wrong searches      check.py   the whole check
    process.py   runs a command            script.py  runs Python source, in the page

The check never runs a program itself. It is a generator that yields inputs and is sent their
runs, so the command line can answer it with processes, and the page with a sandboxed worker.
"""
