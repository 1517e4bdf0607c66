"""The local variables of C or C++ that start with whatever the stack held."""

from . import tree
from .k_table import reads_input
from .names import is_global, shape, variable_of
from .tree import Node, Source, arguments_of, called

MOST_UNSET = 20  # variables. Each has a switch in the traced copy, from 1 on.


def unset_variables(source: Source) -> list[tree.Variable]:
    """Numbers, and arrays of them."""
    found = []
    for variable in source.root.walk(tree.Variable):
        is_local = isinstance(variable.parent.parent, tree.Block) and not is_global(variable)
        if not is_local or variable.initial or not isinstance(variable.parent, tree.Declare):
            continue
        if not _is_plain(source, variable) or _uses(variable, variable.parent):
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

    They have no `*`, for which the page would guard every pointer."""
    name = variable.word
    number = name + "[0]" * shape(source, variable).count("[]")
    return f"(unsigned long long)&{name}, sizeof {name}, sizeof {number}"


def may_be_read_unset(source: Source) -> list[tree.Variable]:
    """Every such array, and each number that is not surely set before its use."""
    variables = unset_variables(source)
    return [one for one in variables if is_array(source, one) or _has_early_read(source, one)]


def _has_early_read(source: Source, number: tree.Variable) -> bool:
    uses = _uses(number, number.parent.parent)
    reads = [use for use in uses if not _is_set_at(source, use)]
    sure = _sure_to_pass([use.parent for use in uses if use not in reads])
    return any(not _comes_after(read, sure) for read in reads)


def _uses(variable: tree.Variable, scope: Node) -> list[Node]:
    namesakes = (name for name in scope.walk(tree.Name) if name.word == variable.word)
    return [name for name in namesakes if variable_of(name) is variable]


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
    for function in source.root.walk(tree.Function):
        if function.word == called(call):
            for parameter, given in zip(function.parameters, arguments_of(call), strict=False):
                if given is argument and "&" in parameter.type:
                    return True
    return False


def _sure_to_pass(settings: list[Node]) -> set[Node]:
    """The statements and expressions that cannot run without one of the `settings`."""
    sure = set(settings)
    for setting in settings:
        node = setting
        for holder in setting.above(Node):
            is_body = isinstance(holder, tree.Loop) and node is holder.body
            is_branch = isinstance(holder, tree.If) and node is not holder.test
            has_both = isinstance(holder, tree.If) and sure.issuperset(
                (holder.body, holder.otherwise)
            )
            if is_body or (is_branch and not has_both):
                break
            sure.add(holder)
            node = holder
    return sure


def _comes_after(read: Node, sure: set[Node]) -> bool:
    node = read
    for holder in read.above(Node):
        earlier = holder.children[: holder.children.index(node)]
        if isinstance(holder, tree.If) and node is holder.otherwise:
            earlier = [holder.test]  # and not the other branch
        if sure.intersection(earlier):
            return True
        node = holder
    return False
