"""Say why a program fails, in three steps.

    gather.py    runs the program. Only it, and the four modules that it calls, ask for runs:
                 survey.py    many low buildings      heights.py   tall ones
                 tracing.py   the traced copy        ride.py      the floors that it visits
    evidence.py  what those runs showed, frozen
    rules/       an ordered list of pure functions, from evidence to a finding or nothing

To add a finding, add a rule, its two sentences in wording/, and a program in tests/findings.py.
"""
