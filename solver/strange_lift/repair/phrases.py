"""New code, in the student's language and manner."""

from ..source.inputs import prints
from ..source.names import shape, variable_of
from ..source.tokens import includes
from ..source.tree import Binary, Function, Loop, Name, Node, Return
from .outline import Outline

INFINITY = "1000000"
BYTES_OF_INFINITY = "0x3f3f3f3f"


def both(outline: Outline, *tests: str) -> str:
    return outline.in_words(" && ", " and ").join(tests)


def either(outline: Outline, *tests: str) -> str:
    return outline.in_words(" || ", " or ").join(tests)


def negated(outline: Outline, test: str) -> str:
    return outline.in_words("!", "not ") + test


def if_line(outline: Outline, test: str, statement: str) -> str:
    return outline.in_words(f"if ({test}) {statement}", f"if {test}:\n\t{statement}")


def only_if(outline: Outline, test: str, statement: Node) -> str:
    """On the statement's own line."""
    return outline.in_words(f"if ({test}) ", f"if {test}: ") + outline.text(statement)


def raised(outline: Outline, counter: str) -> str:
    return outline.in_words(f"{counter}++;", f"{counter} += 1")


def marking(outline: Outline, table: str, floor: str, at: Node) -> str:
    if outline.is_set(table):
        return f"{table}.add({floor})"
    return outline.line(f"{table}[{floor}] = {_truth_for(outline, table, at)}")


def _truth_for(outline: Outline, table: str, at: Node) -> str:
    words = {name.word for name in outline.nodes(Name)}
    if outline.is_python:
        return "True" if "False" in words else "1"
    variables = (one for one in outline.variables_at(at) if one.word == table)
    is_bool = any(shape(outline.source, one)[-1:] == ["bool"] for one in variables)
    return "true" if is_bool and "true" in words else "1"


def printing(outline: Outline, value: str) -> str:
    if outline.is_python:
        return f"print({value})"
    for chain in filter(prints, outline.nodes(Binary)):
        stream = outline.text(next(chain.walk(Name)))
        return f'{stream} << {value} << "\\n";'
    if "iostream" in includes(outline.source) and "printf" not in outline.source.text:
        stream = "cout" if "namespace std" in outline.source.text else "std::cout"
        return f'{stream} << {value} << "\\n";'
    if value in ("-1", "0"):
        return f'printf("{value}\\n");'
    return f'printf("%d\\n", {value});'


def leaving(outline: Outline, function: Function | None) -> str:
    """The plainest way out of a function, or of a script."""
    if not function:
        return "exit()"
    is_void = outline.is_python or "void" in function.type
    return outline.line("return" if is_void else "return 0")


def giving_up(outline: Outline, function: Function) -> str:
    """As the function does elsewhere, with a constant."""
    for statement in function.walk(Return):
        if not statement.value or statement.value.word == "0":
            continue
        is_plain = outline.is_constant(statement.value) or not any(statement.walk(Name))
        if is_plain or "inf" in outline.text(statement).lower():
            return outline.text(statement)
        result = variable_of(statement.value)  # the least so far, which starts at "no route"
        if result and result.inside(Function) and (first := result.first_value()):
            return f"return {outline.text(first)};"
    return leaving(outline, function)


def skipping(outline: Outline, statement: Node) -> str:
    """How to give up on this floor, from there."""
    holder = statement.inside(Function, Loop)
    if not holder:
        return ""
    if isinstance(holder, Function):
        return giving_up(outline, holder)
    return outline.line("continue")


def new_name(outline: Outline, *liked: str) -> str:
    taken = {node.word for node in outline.source.root.walk(Node)} | outline.source.macros.keys()
    name = next((name for name in liked if name not in taken), liked[0])
    while name in taken:
        name += "_"
    return name
