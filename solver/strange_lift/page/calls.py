"""Calls from the page, and the values that pass in them.

A named tuple goes as an object, with names in camel case; a `Sequence[int]` as one buffer; and a
`Remote` object as a handle that dies with this interpreter.
"""

from array import array
from collections.abc import Sequence
from functools import cache
from itertools import count
from typing import Any

from . import MODULES


class Remote:
    """Stays in Python, until the page closes its handle."""


_PLAIN = (str, int, float)  # nearly values

_remotes: dict[int, Remote] = {}
_handles = count(1)


def call(handle: int, name: str, values: list[Any]) -> Any:
    """Call a method of a remote object, or a function if `handle` is 0."""
    if name == "close":
        del _remotes[handle]
        return None
    function = getattr(_remotes[handle], name) if handle else _function(name)
    hints = function.__annotations__
    arguments = map(_inward, values, hints.values())
    return _outward(function(*arguments), hints["return"])


def camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(map(str.title, others))


def _function(name: str) -> Any:
    for module_name in MODULES:
        module = __import__(module_name, globals(), level=1)
        function = getattr(module, name, None)
        if getattr(function, "__module__", None) == module.__name__:  # not one that it imports
            return function
    raise LookupError(name)


@cache
def _fields(shape: Any) -> dict[str, tuple[str, Any]]:
    """Each field's name and hint, in order, by the page's name for it."""
    return {camel_case(name): (name, hint) for name, hint in shape.__annotations__.items()}


def _inward(value: Any, hint: Any) -> Any:
    if isinstance(value, _PLAIN):
        return value
    if hint == Sequence[int]:
        return list(value)
    if isinstance(value, list):
        return [_inward(item, hint.__args__[0]) for item in value]
    if isinstance(value, dict) and getattr(hint, "__origin__", None) is not dict:
        shape = getattr(hint, "__args__", [hint])[0]  # without any `| None`
        arguments = {}
        for key, item in value.items():
            name, item_hint = _fields(shape)[key]
            arguments[name] = _inward(item, item_hint)
        return shape(**arguments)
    return value


def _outward(value: Any, hint: Any = None) -> Any:
    if isinstance(value, _PLAIN):
        return value
    if isinstance(value, Remote):
        _remotes[handle := next(_handles)] = value
        return {"handle": handle}
    if hasattr(value, "_fields"):
        fields = zip(_fields(value.__class__).items(), value, strict=True)
        return {key: _outward(item, item_hint) for (key, (_, item_hint)), item in fields}
    if hint == Sequence[int]:
        return array("i", value)
    return [_outward(item) for item in value] if isinstance(value, list | tuple) else value
