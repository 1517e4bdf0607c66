"""Byte-compile a folder's archives. Bytecode must come from the Python that will run it."""

import sys

tools, folder = sys.argv[1:]
sys.path.append(tools)

from pyodide_build.cli.py_compile import main  # noqa: E402

main([folder, "--silent"], standalone_mode=False)
