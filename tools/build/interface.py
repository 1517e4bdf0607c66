"""The types of strange_lift.page, for the page: written from Python's annotations."""

import inspect
import json
import sys
from collections.abc import Sequence
from importlib import import_module
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from .steps import SOLVER

_SIMPLE: dict[object, str] = {
    int: "number",
    float: "number",
    str: "string",
    bool: "boolean",
    NoneType: "undefined",
    memoryview: "Uint8Array",
    Sequence[int]: "Int32Array",
}


def _page_module(name: str) -> Any:
    sys.path.insert(0, str(SOLVER))
    return import_module(f"strange_lift.page.{name}")


def file_names() -> dict[str, str]:
    """The patterns by which the page sorts what is dropped on it."""
    return {kind: regex.pattern for kind, regex in _page_module("classroom").FILE_NAMES.items()}


class _Writer:
    def __init__(self) -> None:
        self.calls = _page_module("calls")
        self.interfaces: dict[str, list[str]] = {}

    def methods(self, owner: Any) -> list[str]:
        home = getattr(owner, "__module__", owner.__name__)
        return [
            self._method(name, function)
            for name, function in inspect.getmembers(owner, inspect.isfunction)
            if not name.startswith("_") and function.__module__ == home
        ]

    def _method(self, name: str, function: Any) -> str:
        hints = {name: self._type(hint) for name, hint in get_type_hints(function).items()}
        result = hints.pop("return")
        return f"{name}({', '.join(map(': '.join, hints.items()))}): Promise<{result}>"

    def _type(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint in _SIMPLE:
            return _SIMPLE[hint]
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self._type, parts))
        if origin is dict:
            return f"Record<string, {self._type(parts[1])}>"
        if origin is list or ... in parts:
            return f"Array<{self._type(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self._type, parts))}]"
        if hint.__name__ not in self.interfaces:
            self.interfaces[hint.__name__] = self._members(hint)
        return str(hint.__name__)

    def _members(self, shape: Any) -> list[str]:
        if issubclass(shape, self.calls.Remote):
            return [*self.methods(shape), "close(): Promise<undefined>", "isAlive: boolean"]
        return [
            self.calls.camel_case(name)
            + ("?: " if name in shape._field_defaults else ": ")
            + self._type(hint)
            for name, hint in get_type_hints(shape).items()
        ]


def declarations() -> str:
    writer = _Writer()
    modules = (_page_module(x) for x in writer.calls.MODULES)
    page = [method for module in modules for method in writer.methods(module)]
    return "".join(
        f"export interface {name} {{\n" + "".join(f"  {x};\n" for x in members) + "}\n"
        for name, members in (writer.interfaces | {"Page": page}).items()
    )
