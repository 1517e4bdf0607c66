"""A source, as the rules that suggest edits see it: the same questions for every language."""

from collections.abc import Iterable
from functools import cached_property
from typing import TypeVar

from ..judge.verdicts import Form
from ..limits import JUDGE_FLOORS
from ..source import inputs, tree
from ..source.names import (
    SEQUENCES,
    declared_in,
    fields,
    is_whole_number,
    shape,
    value_of,
    variable_of,
    visible,
)
from ..source.reach import functions_named, reachable
from ..source.tree import AnyNode, Node, Source, called, is_target, subject_of
from ..toolchain.traced_copy import is_statement, running_nodes
from .python_names import PythonNames

PUSHES = {"push", "push_back", "push_front", "emplace", "emplace_back"}
PUSHES |= {"append", "appendleft", "put", "heappush"}
ROOMY = JUDGE_FLOORS + 5  # places in a table of floors
_ARITHMETIC = ("+", "-", "*")
_Item = TypeVar("_Item")


def distinct(items: Iterable[_Item]) -> list[_Item]:
    return list(dict.fromkeys(items))


def is_same_code(text: str, other: str) -> bool:
    return "".join(text.split()) == "".join(other.split())


def statement_of(node: Node) -> Node:
    while not is_statement(node) and node.parent is not node:
        node = node.parent
    return node


def last_body(statement: Node) -> Node:
    """Of an `if` or a loop. Any other statement is its own."""
    if isinstance(statement, tree.If):
        return statement.otherwise or statement.body
    return statement.body if isinstance(statement, tree.Loop) else statement


def statements_in(body: Node) -> list[Node]:
    return body.statements if isinstance(body, tree.Block) else [body]


def printed(printing: Node) -> list[Node]:
    return printing.arguments if isinstance(printing, tree.Call) else inputs.chained(printing)


def only_leaves(body: Node) -> bool:
    statements = statements_in(body)
    return len(statements) == 1 and isinstance(statements[0], tree.Return | tree.Jump)


def is_test(node: Node) -> bool:
    """Only its truth is used."""
    match node.parent:
        case tree.Group() as group:
            return is_test(group)
        case tree.If() | tree.While() | tree.Do() | tree.For() | tree.Choice() as holder:
            return node is holder.test and not isinstance(node, tree.Empty)
    return isinstance(node.parent, tree.Logic) or node.parent.word == "not"


def terms_of(test: Node) -> list[Node]:
    """Of `a && b && c`, all three."""
    if not isinstance(test, tree.Logic):
        return [test]
    terms = []
    for part in test.tests:
        terms += terms_of(part) if part.word == test.word else [part]
    return terms


class Outline:
    """Code that never runs is left out."""

    def __init__(self, source: Source, form: Form) -> None:
        self.source = source
        self.form = form
        self.has_many_cases = form == "hdu"
        self.is_python = source.language == "python"
        self.text = source.text_of
        self.trip = inputs.trip_names(source)  # the names of N, A and B
        nodes = source.root.walk(Node) if self.is_python else running_nodes(source)
        live = set(reachable(source))
        self._nodes = [node for node in nodes if node in live]
        self._python = PythonNames(source)

    def nodes(self, kind: type[AnyNode], *others: type[AnyNode]) -> list[AnyNode]:
        kinds = (kind, *others)
        return [node for node in self._nodes if isinstance(node, kinds)]

    @cached_property
    def statements(self) -> list[Node]:
        statements = filter(is_statement, self._nodes)
        return [node for node in statements if not isinstance(node, tree.Block)]

    def in_words(self, c_text: str, python_text: str) -> str:
        return python_text if self.is_python else c_text

    def line(self, text: str) -> str:
        """An expression, as a statement."""
        return self.in_words(f"{text};", text)

    def operand(self, node: Node) -> str:
        """Its text, safe to put beside a comparison."""
        is_loose = isinstance(node, tree.Choice | tree.Logic | tree.Assign | tree.Compare)
        return f"({self.text(node)})" if is_loose else self.text(node)

    # Names

    def is_constant(self, node: Node) -> bool:
        is_truth = isinstance(node, tree.Name) and node.word.lower() in ("true", "false")
        return is_truth or value_of(self.source, node) is not None

    def is_number(self, node: Node) -> bool:
        """A whole number, as far as can be told."""
        node = node.bare()
        is_sum = isinstance(node, tree.Binary) and node.word in _ARITHMETIC
        if is_sum or isinstance(node, tree.Number):
            return not any(node.walk(tree.Items, tree.Text))
        if self.is_python and isinstance(node, tree.Name):
            return node.word in self._python.numbers
        if self.is_python:
            return isinstance(node, tree.Index)
        if isinstance(node, tree.Name) and shape(self.source, node) == ["auto"]:
            return not isinstance(node.parent, tree.Member)
        is_half = isinstance(node, tree.Member) and node.word in ("first", "second")
        return is_half or is_whole_number(self.source, node)

    def is_set(self, table: str) -> bool:
        """Python's, or a dictionary."""
        return self.is_python and table in self._python.sets

    def variables_at(self, node: Node) -> list[tree.Variable]:
        """Less those of the node's own declaration that have no value yet."""
        by_name: dict[str, tree.Variable] = {}
        for variable in visible(node):
            is_beside = isinstance(variable.parent, tree.Declare) and variable.parent.holds(node)
            if not variable.holds(node) and (variable.initial or not is_beside):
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
    def changing_variables(self) -> set[tree.Variable | None]:
        targets = map(subject_of, self.nodes(tree.Assign, tree.Unary))
        return {variable_of(target) for target in targets if isinstance(target, tree.Name)}

    @cached_property
    def _indexed(self) -> set[str]:
        """With the global arrays that are never used at all."""
        used = {name.word for name in self.nodes(tree.Name)}
        idle = {one.word for one in declared_in(self.source.root)} - used
        return idle | {index.table.word for index in self.nodes(tree.Index)}

    @cached_property
    def _read_only(self) -> set[str]:
        """The table of Ks, and those of steps such as `{1, -1}`."""
        jumps, written, filled = set(), set(), set()
        for index in self.nodes(tree.Index):
            use = index.parent
            is_summed = isinstance(use, tree.Binary) and use.word in _ARITHMETIC
            if is_summed and not any(map(self.is_constant, use.children)):
                jumps.add(index.table.word)
            if is_target(index):
                written.add(index.table.word)
        for reading in inputs.readings(self.source):
            filling = reading.inside(tree.Assign) or reading
            filled |= {name.word for name in filling.walk(tree.Name)}
        return (jumps - written) | filled

    # The search

    def is_move(self, node: Node) -> bool:
        """It sends the lift on: a push, or a function's call of itself or of another."""
        return called(node) in PUSHES or bool(functions_named(self.source, called(node)))

    def returns_a_count(self, call: Node) -> bool:
        functions = functions_named(self.source, called(call))
        return any(one.value for function in functions for one in function.walk(tree.Return))

    def has_move(self, node: Node) -> bool:
        return any(map(self.is_move, node.walk(tree.Call)))

    def floors_in(self, node: Node) -> list[str]:
        """Expressions in a statement that may be the floor that it goes to."""
        found = []
        for part in node.walk(tree.Call, tree.Assign):
            if isinstance(part, tree.Assign):
                stored_at = [index.place for index in part.target.walk(tree.Index)][:1]
                for place in stored_at:
                    found += self._numbers_in(place) + self._numbers_in(part.value)[:1]
            elif isinstance(part, tree.Call) and self.is_move(part):
                for argument in part.arguments:
                    found += self._numbers_in(argument)
        return distinct(found)

    def _numbers_in(self, value: Node) -> list[str]:
        """Itself, or the numbers that are packed in it."""
        value = value.bare()
        if self.is_constant(value) or any(part.word in ("++", "--") for part in value.walk(Node)):
            return []
        if self.is_number(value):
            return [self.text(value)]
        if isinstance(value, tree.Name):
            record = "".join(shape(self.source, value))
            return [f"{value.word}.{field.word}" for field in fields(self.source, record)][:2]
        if not isinstance(value, tree.Call | tree.Items | tree.Unary):
            return []
        parts = value.arguments if isinstance(value, tree.Call) else value.children
        return [text for part in parts for text in self._numbers_in(part)]

    def marks_in(self, scope: Node, table: str) -> list[tree.Simple]:
        """The statements there that mark a floor in that table, or take the mark off."""
        found = []
        for statement in scope.walk(tree.Simple):
            work = statement.expression
            is_stored = isinstance(work, tree.Assign) and self.is_constant(work.value)
            if is_stored or called(work) in ("add", "remove", "discard"):
                place = subject_of(work)
                if place is not subject_of(place) and subject_of(place).word == table:
                    found.append(statement)
        return found

    @cached_property
    def functions(self) -> list[tree.Function]:
        return [node for node in reachable(self.source) if isinstance(node, tree.Function)]

    @cached_property
    def recursive_functions(self) -> list[tree.Function]:
        named = (function for function in self.functions if function.word)
        return [one for one in named if one.word in map(called, one.walk(tree.Call))]

    def calls_of(self, function: tree.Function) -> list[tree.Call]:
        return [call for call in self.nodes(tree.Call) if called(call) == function.word]

    @cached_property
    def main_statements(self) -> list[Node]:
        mains = [one for one in self.source.root.walk(tree.Function) if one.word == "main"]
        return mains[-1].body.statements if mains else self.source.root.statements

    @cached_property
    def reading_statements(self) -> list[Node]:
        """Those that read a case. Just before them, and after, a search is set up."""
        found = []
        for reading in inputs.readings(self.source):
            statement = statement_of(reading)
            loop = reading.inside(tree.Loop)
            if isinstance(loop, tree.For | tree.Each | tree.Repeat) and loop.body.holds(reading):
                statement = loop
            is_head = isinstance(statement, tree.While | tree.Do | tree.If)
            if isinstance(statement.parent, tree.Block) and not is_head:
                found.append(statement)
        return distinct(found)
