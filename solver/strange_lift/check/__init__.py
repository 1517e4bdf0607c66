"""The whole check: find the smallest building on which a program is wrong, and say why.

    steps.py      build, test, explain: start here
    reporting.py  chooses what the report says
    report.py     the report's shape
    gaps.py       cuts a long output, and marks the gap

The check never builds or runs a program itself. It is a generator that asks, and is sent replies,
so the command line can answer it with processes, and the page with sandboxed workers.
"""
