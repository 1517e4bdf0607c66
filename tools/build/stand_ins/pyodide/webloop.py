"""Replaces Pyodide's event loop, which needs asyncio. The page awaits nothing in Python."""


def _initialize_event_loop() -> None:
    """Pyodide calls this as it starts."""
