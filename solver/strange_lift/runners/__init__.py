"""Ways to build and run a user's program. Each gives raw facts, and concludes nothing.

    At the command line                          In both
    machine.py    answers what a check asks      script.py   runs Python source
    process.py    one process, within limits     tracing.py  watches it line by line
    compilers.py  this machine's compiler        trace.c     what a traced copy calls
    forking.py    starts Python runs quickly     stdc++.h    for a compiler that lacks it
    scratch.c     linked into C and C++          In the page: in_pyodide.py

A source runs in a scratch folder. There, any file that it opens to read is `.input`, any that it
opens to write is `.written`, and our notes go to `.notes`. toolchain/requests.py lists the notes.
"""
