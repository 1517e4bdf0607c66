"""Find a small edit to the student's own source, after which it passes.

search.py     the whole search: start here
budget.py     how much work it may do
direct/       edits that are made outright, because the evidence calls for them
edits/        edits that may have been meant, and have to be tried
outline.py    a source, as the rules for those see it, with python_names.py
phrases.py    new code, in the student's language
edit.py       what an edit is, and rule.py what suggests one
layout.py     the text that an edit gives
combining.py  which edits to try, and which together
trial.py      try many edits, on the few tests of pool.py
switches.py   all edits of C or C++ in one copy
proof.py      the edited text, on every test
result.py     the repair, as it is shown, with diff.py
"""
