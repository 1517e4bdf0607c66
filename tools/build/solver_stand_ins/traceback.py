"""Replaces traceback, which brings dataclasses with it. Python prints errors without it."""

import sys

print_exception = sys.__excepthook__
