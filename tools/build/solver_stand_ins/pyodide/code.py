"""Replaces Pyodide's helpers for running source text. The solver only calls functions."""
