"""Parse the statements of C or C++. One that is beyond us becomes an `Other`, and no more."""

import re
from contextlib import suppress

from . import tree
from .c_declarations import declaration, parameters, starts_declaration, variables
from .c_expressions import Expressions
from .cursor import Cursor
from .macros import Macro, read_macros
from .tree import MOST_TOKENS, CannotParse, Node, Source, arguments_of

_RECORDS = ("struct", "class", "union", "namespace")
_POINTER_TO_FUNCTION = re.compile(r"\( \* (\w+) \)")


def parse(source: Source) -> tree.Block:
    if len(source.tokens) > MOST_TOKENS:
        raise CannotParse
    parser = _Parser(Cursor(source))
    return tree.Block(parser.definitions()).at(0, len(source.text))


class _Parser:
    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor
        self.expressions = Expressions(cursor, self._lambda_rest)
        self.macros = read_macros(cursor.source)

    def definitions(self) -> list[Node]:
        """What stands outside functions."""
        found = []
        while self.cursor.peek() not in ("", "}"):
            found.append(self.cursor.since(self.cursor.token().start, self._definition()))
        return found

    def _definition(self) -> Node:
        cursor = self.cursor
        while cursor.peek() in ("public", "private", "protected", ":"):
            cursor.take()
        if cursor.accept("template"):
            first = cursor.at
            cursor.skip_angles()
            words = cursor.words_since(first).split()
            cursor.types.update(word for word in words if word.isidentifier())
        if cursor.peek() == "}":
            return tree.Other([])
        found = self._record() or self._macro_statement() or self._function()
        return found or self._plain_statement()

    def _record(self) -> Node | None:
        """A struct or a namespace, with any variables that follow it."""
        cursor, first = self.cursor, self.cursor.at
        start = cursor.token().start
        is_alias = cursor.accept("typedef")
        keyword, name = cursor.peek(), cursor.peek(1)
        while keyword in _RECORDS and cursor.peek() not in ("{", "(", ";", "=", "["):
            cursor.skip()
        if keyword not in _RECORDS or not cursor.accept("{"):
            cursor.at = first
            return None
        if keyword != "namespace" and name != "{":
            cursor.types.add(name)
        body = self.definitions()
        cursor.expect("}")
        if keyword == "namespace":
            return tree.Namespace(name, body)
        record = cursor.since(start, tree.Record(name, body))
        declared = [] if cursor.peek() == ";" else variables(cursor, self.expressions, name)
        cursor.expect(";")
        if is_alias:
            for variable in declared:
                cursor.learn_alias(variable.word, variable.type)
            declared = []
        return tree.Declare(record, declared)

    def _function(self) -> Node | None:
        cursor, first = self.cursor, self.cursor.at
        while cursor.peek() not in ("(", ";", "=", "{", "operator"):
            if cursor.peek() != "<" or not cursor.skip_angles():
                cursor.skip()
        result, _, name = cursor.words_since(first).rpartition(" ")
        if cursor.accept("operator"):
            result, name = f"{result} {name}", "operator"
            cursor.skip()
            while cursor.peek() != "(":
                cursor.skip()
        if cursor.peek() == "(":
            inputs = parameters(cursor, self.expressions)
            if self._skip_to_body():
                return tree.Function(name, result, inputs, self._block())
        cursor.at = first
        return None

    def _skip_to_body(self) -> bool:
        """Past `const`, or a constructor's `: floor(f), presses{p}`."""
        cursor = self.cursor
        is_constructor = cursor.peek() == ":"
        while cursor.peek() not in (";", "="):
            if cursor.peek() == "," and not is_constructor:
                return False
            follows_name = cursor.tokens[cursor.at - 1].kind == "name"
            if cursor.peek() == "{" and not (is_constructor and follows_name):
                return True
            cursor.skip()
        return False

    def _lambda_rest(self, start: int) -> Node:
        cursor = self.cursor
        inputs = parameters(cursor, self.expressions) if cursor.peek() == "(" else []
        result = cursor.peek(1) if cursor.peek() == "->" else "auto"
        if not self._skip_to_body():
            raise CannotParse
        return cursor.since(start, tree.Function("", result, inputs, self._block()))

    def _block(self) -> tree.Block:
        cursor = self.cursor
        start = cursor.take().start
        statements = []
        while not cursor.accept("}"):
            statements.append(self._statement())
        return cursor.since(start, tree.Block(statements))

    def _statement(self) -> Node:
        return self.cursor.since(self.cursor.token().start, self._unplaced_statement())

    def _unplaced_statement(self) -> Node:
        cursor, word = self.cursor, self.cursor.peek()
        if word == "{":
            return self._block()
        if cursor.accept("if"):
            test, body = self._test(), self._statement()
            return tree.If(test, body, self._statement() if cursor.accept("else") else None)
        if cursor.accept("while"):
            return tree.While(self._test(), self._statement())
        if cursor.accept("switch"):
            return tree.Switch(self._test(), self._statement())
        if cursor.accept("for"):
            return self._for()
        if cursor.accept("do"):
            body = self._statement()
            cursor.expect("while")
            test = self._test()
            cursor.expect(";")
            return tree.Do(test, body)
        if cursor.accept("else"):  # its `if` is in a macro
            return tree.Label(self._statement())
        if word in ("try", "catch") and cursor.source.language == "cpp":
            cursor.take()
            if word == "catch":
                cursor.skip()
            return tree.Label(self._statement())
        if word == "case" or cursor.peek(1) == ":":
            while not cursor.accept(":"):
                cursor.skip()
            return tree.Label(self._statement())
        return self._record() or self._macro_statement() or self._plain_statement()

    def _macro_statement(self) -> Node | None:
        """Such as `rep(i, 1, n) cin >> k[i];`, or a macro for a block, which needs no semicolon."""
        cursor = self.cursor
        macro = self.macros.get(cursor.peek())
        if not macro or macro.syntax == "expression":
            return None
        use = self._macro_use(macro)
        if macro.syntax == "branch":
            return tree.Label(self._statement())
        if macro.syntax == "loop":
            names = macro.counters([argument.word for argument in arguments_of(use)])
            counters = [
                tree.Variable(name, "int", [], None).at(use.end - 1, use.end) for name in names
            ]
            return tree.Repeat(use, counters, self._statement())
        if macro.words[0] == "else":
            raise CannotParse  # nothing may be put before it
        cursor.accept(";")
        return tree.Simple(use)

    def _macro_use(self, macro: Macro) -> Node:
        """Arguments that are no expressions are stepped over."""
        cursor, start = self.cursor, self.cursor.token().start
        name = cursor.since(start, tree.Name(cursor.take().text))
        if cursor.peek() != "(" or not macro.takes_brackets():
            return name
        closer = cursor.closer_of[cursor.at]
        cursor.take()
        arguments = []
        with suppress(CannotParse):
            arguments = self.expressions.items(")")
        cursor.at = closer + 1
        return cursor.since(start, tree.Call(name, arguments))

    def _test(self) -> Node:
        self.cursor.expect("(")
        return self._closed_clause(")")

    def _for(self) -> Node:
        cursor = self.cursor
        cursor.expect("(")
        first = self._clause(";", ":")
        if cursor.take().text == ":":
            return tree.Each(first, self._closed_clause(")"), self._statement())
        test, step = self._closed_clause(";"), self._closed_clause(")")
        return tree.For(first, test, step, self._statement())

    def _closed_clause(self, closer: str) -> Node:
        clause = self._clause(closer)
        self.cursor.take()
        return clause

    def _clause(self, *closers: str) -> Node:
        """A declaration or an expression, up to one of the `closers`, which is left."""
        cursor, first = self.cursor, self.cursor.at
        start = cursor.token().start
        if cursor.peek() in closers:
            return tree.Empty().at(start, start)
        clause: Node
        try:
            if starts_declaration(cursor):
                clause = declaration(cursor, self.expressions)
            else:
                clause = self.expressions.whole()
            if cursor.peek() in closers:
                return clause
        except CannotParse:
            pass
        if "{" in cursor.words_since(first).split():
            raise CannotParse  # what follows a macro with a block cannot be told from it
        cursor.at = first
        while cursor.peek() not in closers:
            if cursor.peek() == "{":
                raise CannotParse
            cursor.skip()
        return cursor.since(start, tree.Other([]))

    def _plain_statement(self) -> Node:
        """One that ends in a semicolon."""
        cursor, word = self.cursor, self.cursor.peek()
        if word in ("typedef", "using", "enum", "goto", "break", "continue"):
            first = cursor.at
            while not cursor.accept(";"):
                cursor.skip()
            self._learn_type(cursor.words_since(first).split()[:-1])
            is_jump = word in ("goto", "break", "continue")
            return tree.Jump(word) if is_jump else tree.Other([])
        is_return = cursor.accept("return")
        clause = self._closed_clause(";")
        if is_return:
            return tree.Return(None if isinstance(clause, tree.Empty) else clause)
        if isinstance(clause, tree.Declare | tree.Other | tree.Empty):
            return clause
        return tree.Simple(clause)

    def _learn_type(self, words: list[str]) -> None:
        if words[0] == "typedef" and words[-1].isidentifier():
            self.cursor.learn_alias(words[-1], " ".join(words[1:-1]))
        elif words[0] == "typedef" and (pointer := _POINTER_TO_FUNCTION.search(" ".join(words))):
            self.cursor.learn_alias(pointer[1], "void *")
        elif words[0] == "using" and words[2:3] == ["="]:
            self.cursor.learn_alias(words[1], " ".join(words[3:]))
