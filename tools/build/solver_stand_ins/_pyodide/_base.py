"""Replaces Pyodide's runner of source text, with enough for the lines that it runs as it starts."""

from importlib import import_module as pyimport_impl  # noqa: F401


def eval_code(source: str, names: dict[str, object] | None = None) -> object:
    statement, _, expression = source.rpartition("; ")
    exec(statement, names)
    return eval(expression, names)
