"""Find the smallest building on which a program is wrong, and say what its runs show.

A *test* is the cases of one input, and a *run* is what a program did with it.

    check.py     the whole check: start here
    judge.py     runs and verdicts           form.py      one case, or many?
    families.py  buildings, by shape         suite.py     which of them become tests
    shrink.py    to the smallest failure     pack.py      twenty tests for a school's judge
    findings.py  what any run can show       survey.py    what many small runs show
    mistakes.py  known wrong searches        scale.py     what only tall buildings show
    ride.py      the floors that it visits   compiling.py what a compiler says
    report.py    the result

The check never runs a program itself. It is a generator that yields orders and is sent their
runs, so the command line can answer it with processes, and the page with a sandboxed worker.
"""
