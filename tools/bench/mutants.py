"""How strong the suite is: of small changes that make a right program wrong, the share it catches.

A mutant is wrong if it fails the suite, or any of thousands of other random buildings.
"""

import ast
import copy
import signal
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from types import CodeType
from typing import Any

from strange_lift import Puzzle
from strange_lift.checker.judge import Form, Test, answer
from strange_lift.checker.suite import tests

_COMPARISONS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)
_NAMES = ("n", "a", "b", "x")


def _variants(node: Any) -> Iterator[tuple[str, object]]:
    """A field of the node, and another value for it."""
    if isinstance(node, ast.Compare):
        for at, kind in ((at, kind) for at in range(len(node.ops)) for kind in _COMPARISONS):
            if not isinstance(node.ops[at], kind):
                yield "ops", [*node.ops[:at], kind(), *node.ops[at + 1 :]]
    elif isinstance(node, ast.BinOp | ast.AugAssign):
        yield "op", ast.Sub() if isinstance(node.op, ast.Add) else ast.Add()
    elif isinstance(node, ast.BoolOp):
        yield "op", ast.Or() if isinstance(node.op, ast.And) else ast.And()
        for gone in node.values:
            yield "values", [x for x in node.values if x is not gone] * 2
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (
            ("value", x) for x in {node.value + 1, node.value - 1, node.value // 2} - {node.value}
        )
    elif isinstance(node, ast.Name) and node.id in _NAMES and isinstance(node.ctx, ast.Load):
        yield from (("id", name) for name in _NAMES if name != node.id)
    elif isinstance(node, ast.FunctionDef | ast.For | ast.While | ast.If):
        for statement in node.body:
            yield "body", [ast.Pass() if x is statement else x for x in node.body]


def _mutants(source: str) -> Iterator[CodeType]:
    tree = ast.parse(source)
    for node in list(ast.walk(tree)):
        for field, value in _variants(node):
            before = getattr(node, field)
            setattr(node, field, value)
            yield compile(ast.fix_missing_locations(copy.deepcopy(tree)), "mutant", "exec")
            setattr(node, field, before)


def _other_tests(form: Form) -> list[Test]:
    random, cases = Random("mutants"), []
    for floors in [*range(1, 16)] * 250 + [*range(16, 201, 4)] * 3:
        k = random.choices(range(min(floors, random.choice([2, 3, 5, 200])) + 1), k=floors)
        cases.append(Puzzle(tuple(k), random.randint(1, floors), random.randint(1, floors)))
    at_once = 1 if form == "single" else 10
    return [tuple(cases[at : at + at_once]) for at in range(0, len(cases), at_once)]


def _fails(mutant: CodeType, some: Iterable[tuple[Test, list[int]]]) -> bool:
    for test, answers in some:
        names: dict[str, Any] = {}
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.3)
        try:
            exec(mutant, names)
            if [names["solve"](len(k), a, b, [0, *k]) for k, a, b in test] != answers:
                return True
        except (Exception, KeyboardInterrupt):
            return True
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return False


def main() -> None:
    signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    sources = [file.read_text() for file in sorted(Path(__file__).with_name("right").glob("*.py"))]
    mutants = [mutant for source in sources for mutant in _mutants(source)]
    forms: tuple[Form, ...] = ("single", "hdu")
    for form in forms:
        suite, others = (
            [(test, [*map(answer, test)]) for test in some]
            for some in (tests(form, False), _other_tests(form))
        )
        assert not any(_fails(compile(source, "right", "exec"), suite) for source in sources)
        passing = [mutant for mutant in mutants if not _fails(mutant, suite)]
        caught, missed = len(mutants) - len(passing), sum(_fails(x, others) for x in passing)
        print(f"{form}: {len(suite)} runs catch {caught} of {caught + missed} wrong mutants")


if __name__ == "__main__":
    main()
