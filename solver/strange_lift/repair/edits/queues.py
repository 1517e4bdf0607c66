"""Taking from a queue, and adding to it."""

from itertools import product

from ...source import tree
from ...source.names import shape
from ...source.tree import Node, called, owner_of
from .. import phrases
from ..edit import adding, reason, replacing
from ..outline import PUSHES, Outline, distinct, statement_of, statements_in
from ..rule import LIKELY, POSSIBLE, USUAL, Edits, rule

_OTHER_ENDS = {
    "back": "front",
    "pop_back": "pop_front",
    "push_front": "push_back",
    "appendleft": "append",
}


def _owner(outline: Outline, call: Node) -> str:
    owner = owner_of(call)
    return outline.text(owner) if owner else ""


def _kind_of_owner(outline: Outline, call: Node) -> str:
    owner = owner_of(call)
    return "".join(shape(outline.source, owner)[:1]) if owner else ""


def _python_takes(queue: str) -> list[str]:
    return [f"{queue}.popleft()", f"{queue}.pop(0)"]


@rule("depth-first", "long-way")
def other_end(outline: Outline) -> Edits:
    for call in outline.nodes(tree.Call):
        method, queue = called(call), _owner(outline, call)
        others = []
        if not queue:
            continue
        if method == "pop" and outline.is_python:
            others = _python_takes(queue)
        elif method == "pop_back" and _kind_of_owner(outline, call) == "vector":
            others = [f"{queue}.erase({queue}.begin())"]
        elif method in _OTHER_ENDS:
            others = [outline.text(call).replace(f".{method}", f".{_OTHER_ENDS[method]}", 1)]
        for new in others:
            twin = f"end {queue} {method in PUSHES}"
            yield replacing(call, new, reason("queue-end"), USUAL, twin)


@rule("never-ends", "endless-loop", "circles")
def lost_pop(outline: Outline) -> Edits:
    """After the statement that looks at the head of the queue, or last in the loop."""
    why = reason("pop")
    for loop in outline.nodes(tree.While, tree.For, tree.Do):
        body = loop.body
        if not isinstance(body, tree.Block):
            continue
        for look in body.walk(tree.Call, tree.Index):
            if outline.is_python and isinstance(look, tree.Index) and look.place.word == "0":
                for new in _python_takes(outline.text(look.table)):
                    yield replacing(look, new, why, LIKELY)
            pop = _pop_after(outline, loop, look)
            for statement in distinct((statement_of(look), body.statements[-1])):
                if pop and statement.parent is body:
                    yield adding(pop, "after", statement, why, LIKELY)


def _pop_after(outline: Outline, loop: tree.Loop, look: Node) -> str:
    if called(look) in ("front", "top") and (queue := _owner(outline, look)):
        is_double_ended = _kind_of_owner(outline, look) in ("deque", "list")
        return f"{queue}.pop_front();" if is_double_ended else f"{queue}.pop();"
    if isinstance(look, tree.Index) and isinstance(loop, tree.While | tree.Do):
        head = look.place.word
        if any(name.word == head for name in loop.test.walk(tree.Name)):
            return phrases.raised(outline, head)
    return ""


@rule("never-ends", "endless-loop")
def lost_next_level(outline: Outline) -> Edits:
    """The floors that one round has found never become those of the next."""
    for loop in outline.nodes(tree.While):
        test, body = loop.test, loop.body
        if not isinstance(body, tree.Block):
            continue
        pushes = (call for call in body.walk(tree.Call) if called(call) in PUSHES)
        filled = distinct(_owner(outline, call) for call in pushes)
        levels = [name for name in test.walk(tree.Name) if not outline.is_number(name)]
        for level, later in product(levels[-1:], filled):
            if later and later != level.word and not outline.is_constant(level):
                text = outline.line(f"{level.word} = {later}")
                yield adding(text, "after", body.statements[-1], reason("next-level"), POSSIBLE)


def _pushers(outline: Outline) -> list[str]:
    """Such as `q.push`."""
    found = set()
    for call in outline.nodes(tree.Call):
        queue = _owner(outline, call)
        if queue and called(call) in PUSHES:
            found.add(outline.text(call.function))
        if called(call) == "popleft":
            found.add(f"{queue}.append")
    return sorted(found)


@rule("one-press")
def lost_push(outline: Outline) -> Edits:
    """Any push that the program has elsewhere, for the floor that this `if` marks."""
    for node in outline.nodes(tree.If):
        body = node.body
        if not node.inside(tree.While, tree.For) or outline.has_move(body):
            continue
        floors = outline.floors_in(body)[:2]
        floors += [floor.partition(".")[0] for floor in floors]  # the whole of a struct
        for rank, floor in enumerate(distinct(floors)):
            for pusher in _pushers(outline):
                push, last = outline.line(f"{pusher}({floor})"), statements_in(body)[-1]
                yield adding(push, "after", last, reason("push"), POSSIBLE, f"{pusher} {rank}")
