"""Find the smallest building on which a program is wrong, say why, and find the edit that mends it.

A *test* is the cases of one input, and a *run* is what a program did with it.

    check.py      the whole check: start here   task.py       what to check
    runs.py       what it asks of its driver    endings.py    how a run ended
    building.py   a source becomes programs     compiler.py   what a compiler says
    program.py    orders for one of them        judge.py      runs and verdicts
    form.py       one case, or many?            shrink.py     to the smallest failure
    families.py   buildings, by shape           suite.py      which of them become tests
    mistakes.py   known wrong searches          own_tests.py  the user's tests
    pack.py       twenty tests for a school     score.py      a mark on those
    report.py     the result                    reporting.py  how it is made
    diagnosis/    why it fails                  repair/       what mends it
    lacking.py    what only g++ can compile

The check never builds or runs a program itself. It is a generator that asks, and is sent replies,
so the command line can answer it with processes, and the page with sandboxed workers.
"""
