"""Ways to build and run a user's program. Each gives raw facts, and concludes nothing.

    At the command line                                In both
    machine.py      answers what a check asks          script.py   runs Python source
    process.py      one process, within its limits     tracing.py  traces it line by line
    sandbox.py      confines it, with bubblewrap       trace.c     what a traced copy calls
    scratch.py      the folder that it runs in         stdc++.h    for a compiler that lacks it
    compilers.py    this machine's compiler
    fork_server.py  our end of a student's launcher    In the page
    launcher.py     starts runs, in the sandbox        in_pyodide.py
    scratch.c       linked into C and C++

A source runs in a scratch folder. There, any file that it opens to read is `.input`, any that it
opens to write is `.written`, and our notes go to `.notes`. toolchain/requests.py lists the notes.
"""
