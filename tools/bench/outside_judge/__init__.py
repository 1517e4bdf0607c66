"""A judge that shares no code with the checker: `g++ -O2` or CPython, its own tests and answers.

program.py    a program's runs and verdicts: start here
buildings.py  the tests, and their answers
runner.py     one build, and one run
"""
