"""Find a small edit to the student's own source, after which it passes.

search.py     the whole search: start here
direct_edits.py    edits that a finding calls for, with declarations.py
edits/        the rules that suggest all others
outline.py    a source, as those rules see it, with python_names.py
phrases.py    new code, in the student's language
edit.py       what an edit is, and the text that it gives
ranking.py    which edits to try first
combining.py  which edits to try together
trial.py      try many edits, on the few tests of pool.py
switches.py   all edits of C or C++ in one copy
proof.py      the edited text, on every test
result.py     the repair, as it is shown, with diff.py
"""
