"""The local variables of C or C++ that start with whatever the stack held."""

from . import tree
from .inputs import reads_input
from .names import is_global, shape, uses_of
from .reach import functions_named
from .tree import Node, Source, arguments_of, called

MOST_UNSET = 20  # variables. Each has a switch in the traced copy, from 1 on.


def unset_variables(source: Source) -> list[tree.Variable]:
    """Numbers, and arrays of them."""
    found = []
    for variable in source.root.walk(tree.Variable):
        declaration = variable.parent
        is_local = isinstance(declaration.parent, tree.Block) and not is_global(variable)
        if not is_local or variable.initial or not isinstance(declaration, tree.Declare):
            continue
        is_used_at_once = any(map(declaration.holds, uses_of(source, variable)))
        if is_used_at_once or not _is_plain(source, variable):
            continue
        if {*shape(source, variable)} - {"[]"} in ({"int"}, {"bool"}):
            found.append(variable)
    return found[:MOST_UNSET]


def _is_plain(source: Source, variable: tree.Variable) -> bool:
    """Nothing in its declaration may give it a value, or deny it an address."""
    words = variable.type.split()
    if any(word in source.macros and word not in source.aliases for word in words):
        return False
    if variable.word in source.macros:
        return False
    spelt_out = " ".join(source.aliases.get(word, word) for word in words).split()
    return not any(word in ("static", "register", "extern") for word in spelt_out)


def is_array(source: Source, variable: tree.Variable) -> bool:
    return "[]" in shape(source, variable)


def measures(source: Source, variable: tree.Variable) -> str:
    """As arguments for runners/trace.c: its address, its bytes, and those of one number in it.

    They have no `*`, for which the page would check every pointer."""
    name = variable.word
    number = name + "[0]" * shape(source, variable).count("[]")
    return f"(unsigned long long)&{name}, sizeof {name}, sizeof {number}"


def may_be_read_unset(source: Source) -> list[tree.Variable]:
    """Every such array, and each number that is not surely set before its use."""
    variables = unset_variables(source)
    return [one for one in variables if is_array(source, one) or _has_early_read(source, one)]


def _has_early_read(source: Source, number: tree.Variable) -> bool:
    uses = uses_of(source, number)
    sure = _sure_to_pass([use.parent for use in uses if _is_set_at(source, use)])
    return any(not _is_set_at(source, use) and not _comes_after(use, sure) for use in uses)


def _is_set_at(source: Source, use: Node) -> bool:
    """Or may be, by a macro or through a reference."""
    user = use.parent
    if isinstance(user, tree.Assign):
        return user.word == "=" and use is user.target
    if isinstance(user, tree.Unary):
        return user.word == "&"
    return reads_input(user) or called(user) in source.macros or _is_referred_to(source, use)


def _is_referred_to(source: Source, argument: Node) -> bool:
    call = argument.parent
    for function in functions_named(source, called(call)):
        for parameter, given in zip(function.parameters, arguments_of(call), strict=False):
            if given is argument and "&" in parameter.type:
                return True
    return False


def _sure_to_pass(settings: list[Node]) -> set[Node]:
    """The statements and expressions that cannot run without one of the `settings`."""
    sure = set(settings)
    for node in settings:
        while node.parent not in sure and _is_sure_to_run(node, sure):
            node = node.parent
            sure.add(node)
    return sure


def _is_sure_to_run(node: Node, sure: set[Node]) -> bool:
    """Whenever its parent does. For a branch, it is enough that both are `sure`."""
    holder = node.parent
    if isinstance(holder, tree.If) and node is not holder.test:
        return holder.body in sure and holder.otherwise in sure
    return not (isinstance(holder, tree.Loop) and node is holder.body)


def _comes_after(read: Node, sure: set[Node]) -> bool:
    node = read
    for holder in read.above(Node):
        earlier = holder.children[: holder.children.index(node)]
        if isinstance(holder, tree.If) and node is holder.otherwise:
            earlier = [holder.test]  # and not the other branch
        if not sure.isdisjoint(earlier):
            return True
        node = holder
    return False
