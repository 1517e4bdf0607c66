"""Tests, runs and verdicts. A *test* is the cases of one input; a *run* is what a program did.

verdicts.py  run tests, and judge them: start here
task.py      what to check
builder.py   have its source built, plain and traced
program.py   ask for a program's runs
endings.py   how a run ended
form.py      one case, or many?
families.py  buildings, by shape
suite.py     which of them become tests
mistakes.py  known wrong searches
own_tests.py the user's tests
shrink.py    to the smallest failure
pack.py      twenty tests for a school
score.py     a mark on those
"""
