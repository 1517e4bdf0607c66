"""Say why a program fails, and what to do about it.

    gather.py    runs the program. Only it, and the four modules that it calls, ask for runs:
                 survey.py    many low buildings      heights.py   tall ones
                 tracing.py   the traced copy        ride.py      the floors that it visits
    evidence.py  what those runs showed, frozen
    rules/       an ordered list of pure functions, from evidence to a finding or nothing
    advice.py    the cure, in words that fit the program's method

To add a finding, add a rule, its sentences in wording/, a program in tests/findings.py, and a truth
test in tools/bench/blame/truths/.
"""
