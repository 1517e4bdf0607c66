"""Python's own tree, as ours."""

import ast
import warnings
from itertools import accumulate

from . import tree
from .tree import MOST_TOKENS, AnyNode, CannotParse, Node, Source

_SIGNS: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Div: "/", ast.Mod: "%"},
    **{ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="},
    **{ast.In: "in", ast.NotIn: "not in", ast.And: "and", ast.Or: "or"},
    **{ast.Not: "not", ast.USub: "-", ast.Pow: "**"},
}
_JUMPS: dict[type, str] = {ast.Break: "break", ast.Continue: "continue", ast.Pass: "pass"}


def parse(source: Source) -> tree.Block:
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(source.text)
    except (SyntaxError, ValueError, MemoryError):
        raise CannotParse from None
    if sum(1 for _ in ast.walk(module)) > MOST_TOKENS:
        raise CannotParse
    statements = map(_Converter(source.text).statement, module.body)
    return tree.Block(list(statements)).at(0, len(source.text))


def _sign(sign: ast.AST) -> str:
    return _SIGNS.get(type(sign), "")


class _Converter:
    def __init__(self, text: str) -> None:
        # Python counts columns in bytes.
        self.line_starts = [0, *accumulate(len(line) + 1 for line in text.encode().split(b"\n"))]
        self.offset_of_byte = [at for at, one in enumerate(f"{text}\n") for _ in one.encode()]
        self.text = text

    def statement(self, syntax: ast.stmt) -> Node:
        return self._placed(self._statement(syntax), syntax)

    def expression(self, syntax: ast.expr) -> Node:
        return self._placed(self._expression(syntax), syntax)

    def _statement(self, syntax: ast.stmt) -> Node:
        match syntax:
            case ast.If(test, body, others):
                otherwise = self._block(others) if others else None
                return tree.If(self.expression(test), self._block(body), otherwise)
            case ast.While(test, body):
                return tree.While(self.expression(test), self._block(body))
            case ast.For(target, values, body):
                block = self._block(body)
                return tree.Each(self.expression(target), self.expression(values), block)
            case ast.FunctionDef(name, arguments, body):
                inputs = [self._parameter(one) for one in arguments.args]
                return tree.Function(name, "", inputs, self._block(body))
            case ast.Return(value):
                return tree.Return(self.expression(value) if value else None)
            case ast.Expr(value):
                return tree.Simple(self.expression(value))
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                return self._assignment(syntax, target, "=", value)
            case ast.AugAssign(target, sign, value):
                return self._assignment(syntax, target, f"{_SIGNS.get(type(sign))}=", value)
            case ast.Break() | ast.Continue() | ast.Pass():
                return tree.Jump(_JUMPS[type(syntax)])
        holders = [syntax, *getattr(syntax, "handlers", [])]
        fields = ("body", "orelse", "finalbody")
        bodies = (getattr(holder, field, []) for holder in holders for field in fields)
        return tree.Other([self._block(body) for body in bodies if body])

    def _expression(self, syntax: ast.expr) -> Node:
        match syntax:
            case ast.Name(name):
                return tree.Name(name)
            case ast.Constant(bool() | None as value):
                return tree.Name(str(value))
            case ast.Constant(int() | float()):
                return tree.Number(self._text(syntax))
            case ast.Constant() | ast.JoinedStr():
                return tree.Text(self._text(syntax))
        inner = self._expressions_in(syntax)
        match syntax:
            case ast.BinOp(_, sign, _):
                return tree.Binary(_sign(sign), *inner)
            case ast.BoolOp(sign):
                return tree.Logic(_sign(sign), inner)
            case ast.UnaryOp(sign):
                return tree.Unary(_sign(sign), *inner)
            case ast.Compare(_, [sign, *_]):
                left, right, *further = inner
                return tree.Compare(_sign(sign), left, right, further)
            case ast.Attribute(_, field):
                return tree.Member(field, *inner)
            case ast.Call():
                function, *arguments = inner
                return tree.Call(function, arguments)
            case ast.Subscript():
                return tree.Index(*inner)
            case ast.IfExp():
                return tree.Choice(*inner)
            case ast.Tuple() | ast.List() | ast.Set() | ast.Dict():
                return tree.Items(inner)
            case ast.ListComp(_, loops) | ast.GeneratorExp(_, loops) | ast.SetComp(_, loops):
                inner += [self.expression(one) for loop in loops for one in (loop.iter, *loop.ifs)]
        return tree.Other(inner)

    def _expressions_in(self, syntax: ast.expr) -> list[Node]:
        children = ast.iter_child_nodes(syntax)
        return [self.expression(child) for child in children if isinstance(child, ast.expr)]

    def _parameter(self, syntax: ast.arg) -> tree.Variable:
        return self._placed(tree.Variable(syntax.arg, "", [], None), syntax)

    def _assignment(self, syntax: ast.stmt, target: ast.expr, sign: str, value: ast.expr) -> Node:
        assign = tree.Assign(sign, self.expression(target), self.expression(value))
        return tree.Simple(self._placed(assign, syntax))

    def _block(self, body: list[ast.stmt]) -> tree.Block:
        statements = [self.statement(syntax) for syntax in body]
        return tree.Block(statements).at(statements[0].start, statements[-1].end)

    def _placed(self, node: AnyNode, syntax: ast.stmt | ast.expr | ast.arg) -> AnyNode:
        start = self._offset(syntax.lineno, syntax.col_offset)
        return node.at(start, self._offset(syntax.end_lineno or 1, syntax.end_col_offset or 0))

    def _text(self, syntax: ast.expr) -> str:
        place = self._placed(Node(), syntax)
        return self.text[place.start : place.end]

    def _offset(self, line: int, column: int) -> int:
        return self.offset_of_byte[self.line_starts[line - 1] + column]
