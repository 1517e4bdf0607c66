"""Replaces the code that works out signatures for `help()` on Pyodide's own types at each start."""


def get_cmeth_docstring(_: object) -> str:
    return ""
