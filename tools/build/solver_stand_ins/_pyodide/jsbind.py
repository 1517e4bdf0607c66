"""Replaces Pyodide's typed calls into JavaScript, which the solver never makes."""

no_default = default_signature = object()
