"""Ways to run a user's program. Each gives the raw facts of a run, and leaves the verdict alone.

    process.py  a command                     source.py      a source file, built here
    script.py   Python source, in any Python  in_pyodide.py  the same, in the page's sandbox

A source runs in a scratch folder. There, any file that it opens to read is `.input`, any that it
opens to write is `.written`, and their names are listed in `.names`.
"""
