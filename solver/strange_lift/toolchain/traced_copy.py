"""The traced copy of a C or C++ source: the same program on the same lines, but it notes where it
is and what goes astray. runners/trace.c has the functions that it calls."""

import re
from collections.abc import Iterator, Mapping

from ..source import k_table, tree
from ..source.inputs import reads_input
from ..source.names import CONTAINERS, SEQUENCES, shape, type_words
from ..source.tokens import on_one_line
from ..source.tree import Change, Node, Source, arguments_of, called, changed, owner_of, subject_of
from ..source.unset import may_be_read_unset, measures, unset_variables

Wrapping = tuple[str, str]  # what goes before a node, and after it

# No `int`: a program may have defined that as something else.
_PROTOTYPES = (
    "signed __lift_at(signed), __lift_enter(signed, signed), __lift_turn(signed, signed), "
    "__lift_here(void); extern char __lift_on[]; "
    "void __lift_back(signed *), __lift_falls(signed), __lift_takes(signed, signed), "
    "__lift_unset(signed, unsigned long long, long long, signed); "
    "long long __lift_index(signed, long long, long long), __lift_look(long long); "
)
_GARBAGE_PROTOTYPE = "void __lift_garbage(unsigned long long, long long, signed); "
_KEEP_LINE = " signed __lift_line __attribute__((cleanup(__lift_back))) = __lift_here();"
_TAKERS = ("front", "back", "top", "pop", "pop_front", "pop_back")
_FUNCTIONS_OF_CONSTANTS = re.compile(r"\bconst(expr|eval)\b")


def traced_copy(source: Source, switches: Mapping[Node, Wrapping] | None = None) -> str:
    """The repair adds its `switches`. Openings are listed from the outside in, and closings from
    the inside out."""
    looks = set() if switches else set(k_table.looks(source))
    unset = unset_variables(source)
    loops = list(source.root.walk(tree.Loop))
    openings, closings = [prototypes(source)], []
    for node in running_nodes(source):
        wrappings = list(_wrappings(source, node, looks, loops))
        if switches and node in switches:
            wrappings.append(switches[node])
        if isinstance(node, tree.Declare):
            wrappings.append(("", _fillings(source, node, unset)))
        for opening, closing in wrappings:
            openings.append(Change(node.start, node.start, opening))
            closings.append(Change(node.end, node.end, closing))
        if isinstance(node, tree.Block) and isinstance(node.parent, tree.Function):
            openings.append(Change(node.start + 1, node.start + 1, _KEEP_LINE))
            if promises_value(source, node.parent):
                call = f"__lift_falls({source.line_at(node.end - 1)});"
                closings.append(Change(node.end - 1, node.end - 1, call))
    return changed(source.text, [*reversed(closings), *openings])


def garbage_values(source: Source) -> list[Change]:
    """For the page. Clang's pattern alone would pass for no mark in `seen[floor] == 1`."""
    variables = may_be_read_unset(source)
    if not variables:
        return []
    changes = [prototypes(source, _GARBAGE_PROTOTYPE)]
    for node in running_nodes(source):
        if node in variables:
            end = node.parent.end
            changes.append(Change(end, end, f" __lift_garbage({measures(source, node)});"))
    return changes


def prototypes(source: Source, text: str = _PROTOTYPES) -> Change:
    """They go before the first token, so that the source still starts with its own headers."""
    start = source.tokens[0].start
    return Change(start, start, text if source.language == "c" else f'extern "C" {{ {text}}} ')


def running_nodes(source: Source) -> Iterator[Node]:
    """All that is inside functions, less what the compiler has to work out."""
    for node in source.root.walk(Node):
        function = node.inside(tree.Function)
        if not function or _FUNCTIONS_OF_CONSTANTS.search(function.type):
            continue
        declared = node.inside(tree.Variable)
        is_fixed = declared and re.search(r"\b(static|constexpr)\b", declared.type)
        if not is_fixed and not node.inside(tree.Size):
            yield node


def is_statement(node: Node) -> bool:
    parent = node.parent
    if isinstance(parent, tree.Loop | tree.Label):
        return node is parent.body
    if isinstance(parent, tree.If):
        return node is parent.body or node is parent.otherwise
    return isinstance(parent, tree.Block) and parent is not node


def before_statement(call: str) -> str:
    """Makes a call before a statement, and is still one statement with it."""
    return f" if ({call}) {{}} else "


def promises_value(source: Source, function: tree.Function) -> bool:
    """In C it does no harm to end without one, unless it is used."""
    words = type_words(source, function)
    if source.language == "c" or function.word == "main" or not words:
        return False
    is_plain = words[-1] == "*" or words[-1] not in source.macros
    return is_plain and words[-1] not in ("void", "auto", "~", "explicit", function.word)


def _wrappings(
    source: Source, node: Node, looks: set[tree.Index], loops: list[tree.Loop]
) -> Iterator[Wrapping]:
    line, parent = source.line_of(node), node.parent
    if isinstance(parent, tree.Loop) and node is parent.body:
        turn = f"__lift_turn({source.line_of(parent)}, {loops.index(parent)})"
        yield before_statement(turn), ""
    if is_statement(node):
        yield from _around_statement(node, line, loops)
    elif isinstance(parent, tree.While | tree.Do | tree.For) and not isinstance(
        node, tree.Declare | tree.Empty | tree.Other
    ):
        yield f"__lift_at({line}), ", ""
    if isinstance(parent, tree.Index) and parent in looks and node is parent.place:
        yield "__lift_look(", ")"
    if size := _size_to_keep_within(source, node):
        yield f"__lift_index({line}, {size}, (", "))"
    if container := _container_taken_from(source, node):
        owner = on_one_line(source.text_of(container))
        yield f"(__lift_takes({line}, {owner}.empty()), ", ")"
    if called(parent) == "sync_with_stdio" and node in arguments_of(parent):
        yield "true || ", ""  # so that all output passes through stdout, where it is traced


def _around_statement(node: Node, line: int, loops: list[tree.Loop]) -> Iterator[Wrapping]:
    if isinstance(node, tree.Block | tree.Label | tree.Empty):
        return
    call = f"__lift_at({line})"
    if isinstance(node, tree.Loop):
        call = f"__lift_enter({line}, {loops.index(node)})"
    if isinstance(node.parent, tree.Block):
        yield f"{call}; ", ""
    elif not isinstance(node, tree.Declare | tree.Other):
        yield before_statement(call), ""


def _fillings(source: Source, declaration: tree.Declare, unset: list[tree.Variable]) -> str:
    return "".join(
        f" __lift_unset({unset.index(part) + 1}, {measures(source, part)});"
        for part in declaration.variables
        if part in unset
    )


def _size_to_keep_within(source: Source, place: Node) -> str:
    """If `place` is an index into an array or a vector, an expression for that table's size."""
    use = place.parent
    if place is subject_of(use) or (not isinstance(use, tree.Index) and called(use) != "at"):
        return ""
    if isinstance(use, tree.Call) and any(token.text == "catch" for token in source.tokens):
        return ""  # it may mean `at` to throw
    table = use.table if isinstance(use, tree.Index) else owner_of(use)
    if not table or not _can_repeat(source, table):
        return ""
    if use.parent.word == "&" and not reads_input(use.parent.parent):
        return ""  # the address just past the end is allowed
    text = on_one_line(source.text_of(table))
    match shape(source, table):
        case ["[]", *_]:
            return f"sizeof({text}) / sizeof({text}[0])"
        case [kind, *_] if kind in SEQUENCES:
            return f"{text}.size()"
    return ""


def _container_taken_from(source: Source, node: Node) -> Node | None:
    owner = owner_of(node)
    if not owner or called(node) not in _TAKERS:
        return None
    kinds = shape(source, owner)
    return owner if kinds and kinds[0] in CONTAINERS and _can_repeat(source, owner) else None


def _can_repeat(source: Source, node: Node) -> bool:
    """Working it out once more changes nothing."""
    for part in node.walk(Node):
        if isinstance(part, tree.Call | tree.Assign) or part.word in ("++", "--"):
            return False
        if part.word in source.macros and len(source.macros[part.word]) > 1:
            return False
    return True
