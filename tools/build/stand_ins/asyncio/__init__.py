"""Replaces asyncio, which Pyodide imports as it starts but uses only when Python awaits."""
