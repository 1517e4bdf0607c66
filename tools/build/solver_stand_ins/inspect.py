"""Replaces inspect, of which Pyodide wants this alone."""


def iscoroutinefunction(_: object) -> bool:
    return False
