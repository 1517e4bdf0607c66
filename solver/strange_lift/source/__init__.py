"""A student's source: what it says, without running it.

tree.py        the one shape of tree, for every language: start here
reading.py     text in, `Source` out
python.py      the tree of Python
c_*.py         the tree of C and C++, with tokens.py, macros.py and cursor.py
names.py       which variable a name means
shadows.py     locals that hide globals
unset.py       locals that have no first value
inputs.py      how a program reads and prints
k_table.py     where it keeps its Ks
file_names.py  which files are sources
library.py     the names in g++'s headers, listed in library_names.py
method.py      how a program searches
reach.py       which functions can run

Nothing here gives a verdict. A source that cannot be parsed has an empty tree, and so no lines.
"""
