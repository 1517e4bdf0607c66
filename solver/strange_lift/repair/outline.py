"""A source, as the rules that suggest edits see it: the same questions for every language."""

from collections.abc import Iterable
from functools import cached_property
from typing import TypeVar

from ..judge.verdicts import Form
from ..source import inputs
from ..source.names import (
    SEQUENCES,
    declared_in,
    fields,
    is_whole_number,
    shape,
    type_words,
    value_of,
    variable_of,
    visible,
)
from ..source.tree import LOOPS, Node, Source, called
from ..toolchain.traced_copy import is_statement, running_nodes
from .python_names import PythonNames

PUSHES = {"push", "push_back", "push_front", "emplace", "emplace_back"}
PUSHES |= {"append", "appendleft", "put", "heappush"}
_ARITHMETIC = ("+", "-", "*")
_Item = TypeVar("_Item")


def distinct(items: Iterable[_Item]) -> list[_Item]:
    return list(dict.fromkeys(items))


def is_same_code(text: str, other: str) -> bool:
    return "".join(text.split()) == "".join(other.split())


def is_target(node: Node) -> bool:
    return node.parent.kind == "assign" and node.is_first()


def statement_of(node: Node) -> Node:
    while not is_statement(node) and node.parent is not node:
        node = node.parent
    return node


def statements_in(body: Node) -> list[Node]:
    return body.parts if body.kind == "block" else [body]


class Outline:
    def __init__(self, source: Source, form: Form) -> None:
        self.source = source
        self.has_many_cases = form == "hdu"
        self.is_python = source.language == "python"
        self.text = source.text_of
        self.trip = inputs.trip_names(source)  # the names of N, A and B
        self._nodes = list(source.root.walk() if self.is_python else running_nodes(source))
        self._python = PythonNames(source)
        self._function_names = {one.word for one in source.root.walk("function") if one.word}

    def nodes(self, *kinds: str) -> list[Node]:
        return [node for node in self._nodes if node.kind in kinds]

    @cached_property
    def statements(self) -> list[Node]:
        return [node for node in self._nodes if is_statement(node) and node.kind != "block"]

    def in_words(self, c_text: str, python_text: str) -> str:
        return python_text if self.is_python else c_text

    def line(self, text: str) -> str:
        """An expression, as a statement."""
        return self.in_words(f"{text};", text)

    def operand(self, node: Node) -> str:
        """Its text, safe to put beside a comparison."""
        is_loose = node.kind in ("choice", "logic", "assign", "compare")
        return f"({self.text(node)})" if is_loose else self.text(node)

    # Names

    def is_constant(self, node: Node) -> bool:
        is_truth = node.kind == "name" and node.word.lower() in ("true", "false")
        return is_truth or value_of(self.source, node) is not None

    def is_number(self, node: Node) -> bool:
        """A whole number, as far as can be told."""
        node = node.bare()
        if node.kind == "number" or (node.kind == "binary" and node.word in _ARITHMETIC):
            return not any(node.walk("list", "text"))
        if self.is_python and node.kind == "name":
            return node.word in self._python.numbers
        if self.is_python:
            return node.kind == "index"
        if node.kind == "name" and shape(self.source, node) == ["auto"]:
            return node.parent.kind != "member"
        is_half = node.kind == "member" and node.word in ("first", "second")
        return is_half or is_whole_number(self.source, node)

    def is_set(self, table: str) -> bool:
        """Python's, or a dictionary."""
        return self.is_python and table in self._python.sets

    def variables_at(self, node: Node) -> list[Node]:
        by_name: dict[str, Node] = {}
        for variable in visible(node):
            if not variable.holds(node):
                by_name.setdefault(variable.word, variable)
        return list(by_name.values())

    def numbers_at(self, node: Node) -> list[str]:
        """The variables there that hold a whole number, the nearest first."""
        if self.is_python:
            return [name for name in self._python.at(node) if name in self._python.numbers]
        variables = self.variables_at(node)
        return [one.word for one in variables if shape(self.source, one) in (["int"], ["auto"], [])]

    def tables_at(self, node: Node) -> list[str]:
        """The variables there that hold something for each floor."""
        if self.is_python:
            return [name for name in self._python.at(node) if name in self._python.tables]
        found = []
        for variable in self.variables_at(node):
            layers = shape(self.source, variable)
            is_table = len(layers) == 2 and layers[0] in ("[]", "*", *SEQUENCES)
            if is_table and layers[1] in ("int", "bool") and variable.word in self._indexed:
                found.append(variable.word)
        return found

    def marks_at(self, node: Node) -> list[str]:
        """The tables there that the search itself may write to."""
        return [table for table in self.tables_at(node) if table not in self._read_only]

    def top_at(self, node: Node) -> str:
        """The name of N there, if it has one."""
        names = self.numbers_at(node)
        likely = (*self.trip[:1], "n", "N")
        return next((name for name in likely if name in names), "")

    def ends_at(self, node: Node) -> list[str]:
        """The names of A and B, if both are known there."""
        names = [name for name in self.trip[1:] if name in self.numbers_at(node)]
        return names if len(names) == 2 else []

    @cached_property
    def changing_variables(self) -> set[Node | None]:
        targets = (one.parts[0] for one in self.nodes("assign", "unary"))
        return {variable_of(target) for target in targets if target.kind == "name"}

    @cached_property
    def _indexed(self) -> set[str]:
        """With the global arrays that are never used at all."""
        used = {name.word for name in self.nodes("name")}
        idle = {one.word for one in declared_in(self.source.root)} - used
        return idle | {index.parts[0].word for index in self.nodes("index")}

    @cached_property
    def _read_only(self) -> set[str]:
        """The table of Ks, and those of steps such as `{1, -1}`."""
        jumps, written, filled = set(), set(), set()
        for index in self.nodes("index"):
            use = index.parent
            is_summed = use.kind == "binary" and use.word in _ARITHMETIC
            if is_summed and not any(map(self.is_constant, use.parts)):
                jumps.add(index.parts[0].word)
            if is_target(index):
                written.add(index.parts[0].word)
        for reading in inputs.readings(self.source):
            filling = reading.inside("assign") or reading
            filled |= {name.word for name in filling.walk("name")}
        return (jumps - written) | filled

    # The search

    def is_move(self, node: Node) -> bool:
        """It sends the lift on: a push, or a function's call of itself or of another."""
        return called(node) in PUSHES or called(node) in self._function_names

    def returns_a_count(self, call: Node) -> bool:
        for function in self.source.root.walk("function"):
            if function.word == called(call):
                return self.is_python or "int" in type_words(self.source, function)
        return False

    def has_move(self, node: Node) -> bool:
        return any(map(self.is_move, node.walk("call")))

    def floors_in(self, node: Node) -> list[str]:
        """Expressions in a statement that may be the floor that it goes to."""
        found = []
        for part in node.walk("call", "index"):
            if part.kind == "index" and is_target(part):
                place, value = part.parts[1], part.parent.parts[1]
                found += self._numbers_in(place) + self._numbers_in(value)[:1]
            elif self.is_move(part):
                for argument in part.parts[1:]:
                    found += self._numbers_in(argument)
        return distinct(found)

    def _numbers_in(self, value: Node) -> list[str]:
        """Itself, or the numbers that are packed in it."""
        value = value.bare()
        if self.is_constant(value) or any(part.word in ("++", "--") for part in value.walk()):
            return []
        if self.is_number(value):
            return [self.text(value)]
        if value.kind == "name":
            record = "".join(shape(self.source, value))
            return [f"{value.word}.{field.word}" for field in fields(self.source, record)][:2]
        if value.kind not in ("call", "list", "unary"):
            return []
        parts = value.parts[1:] if value.kind == "call" else value.parts
        return [text for part in parts for text in self._numbers_in(part)]

    @cached_property
    def recursive_functions(self) -> list[Node]:
        functions = self.source.root.walk("function")
        return [one for one in functions if one.word in map(called, one.walk("call"))]

    @cached_property
    def main_statements(self) -> list[Node]:
        mains = [one for one in self.source.root.walk("function") if one.word == "main"]
        return mains[-1].parts[-1].parts if mains else self.source.root.parts

    @cached_property
    def reading_statements(self) -> list[Node]:
        """Those that read a case. Just before them, and after, a search is set up."""
        found = []
        for reading in inputs.readings(self.source):
            statement = statement_of(reading)
            loop = reading.inside(*LOOPS)
            if loop and loop.kind in ("for", "each", "repeat") and loop.parts[-1].holds(reading):
                statement = loop
            if statement.parent.kind == "block" and statement.kind not in ("while", "do", "if"):
                found.append(statement)
        return distinct(found)
