"""How a program reads its input: under what names, and whether in a loop over cases."""

from . import tree
from .tree import Node, Source, arguments_of, called, subject_of

SCANNERS = ("scanf", "scanf_s", "fscanf")
_READERS = (*SCANNERS, "getchar", "rd", "input")
_PRINTERS = ("print", "printf", "puts", "putchar", "write")
_BULK_READERS = ("read", "readlines", "fread")


def reads_input(node: Node) -> bool:
    """Is it `cin >>`, or a call of `scanf` or of the program's own reader?"""
    if isinstance(node, tree.Binary) and node.word == ">>":
        return "in" in next(node.walk(tree.Name), node).word
    name = called(node)
    return name in _READERS or "read" in name.lower()


def readings(source: Source) -> list[Node]:
    """Each `cin >>` chain and each call that reads, in the order of the text."""
    found = (node for node in source.root.walk(tree.Binary, tree.Call) if reads_input(node))
    return [node for node in found if not _is_continued(node, ">>")]


def _is_continued(node: Node, sign: str) -> bool:
    """More of its chain follows it."""
    chain = node.parent
    return isinstance(chain, tree.Binary) and chain.word == sign and node is chain.left


def prints(node: Node) -> bool:
    """Is it a whole `cout <<` chain, or a call that prints?"""
    if isinstance(node, tree.Binary) and node.word == "<<":
        is_whole = not _is_continued(node, "<<")
        return is_whole and "out" in next(node.walk(tree.Name), node).word
    return called(node) in _PRINTERS


def chained(chain: Node) -> list[Node]:
    """What follows each sign in `cin >> a >> b` or `cout << a << b`."""
    operands: list[Node] = []
    sign = chain.word
    while isinstance(chain, tree.Binary) and chain.word == sign:
        operands.insert(0, chain.right)
        chain = chain.left
    return operands


def trip_names(source: Source) -> list[str]:
    """The names of N, A and B; or of fewer, if those cannot be told."""
    if source.language == "python":
        names = _python_targets(source)
    else:
        names = [target for reading in readings(source) for target in _targets(reading)]
    words = [name.word for name in names if isinstance(name, tree.Name | tree.Variable)]
    return list(dict.fromkeys(words))[:3]


def _python_targets(source: Source) -> list[Node]:
    """Three names that are unpacked at once, or else those that `int` gives a value."""
    numbers = []
    for assign in source.root.walk(tree.Assign):
        target, value = assign.target, assign.value
        is_converted = "int" in source.text_of(value)
        names = target.items if isinstance(target, tree.Items) else []
        if len(names) == 3 and (is_converted or not assign.inside(tree.Function)):
            return names
        if is_converted and isinstance(value, tree.Call | tree.Index):
            numbers.append(target)
    return numbers


def _targets(reading: Node) -> list[Node]:
    if isinstance(reading, tree.Binary):
        return chained(reading)
    if called(reading) in SCANNERS:
        return [subject_of(one) if one.word == "&" else one for one in arguments_of(reading)]
    if called(reading) == "getchar":
        return []
    if isinstance(reading.parent, tree.Assign):
        return [reading.parent.target]
    if isinstance(reading.parent, tree.Initial):
        return [reading.parent.parent]
    return arguments_of(reading)


def reads_once(source: Source) -> bool:
    """True only where it plainly cannot read a second case: its one loop that reads, reads Ks."""
    found = readings(source)
    if not found or any(node.word == "goto" for node in source.root.walk(tree.Jump)):
        return False
    for reading in found:
        function = reading.inside(tree.Function)
        loops = list(reading.above(tree.Loop))
        if called(reading) in _BULK_READERS or (function and function.word != "main"):
            return False
        if len(loops) > 1 or any(isinstance(loop, tree.While | tree.Do) for loop in loops):
            return False
    restarts = (call for call in source.root.walk(tree.Call) if called(call) == "main")
    return not any(call.inside(tree.Function, tree.Loop) for call in restarts)
