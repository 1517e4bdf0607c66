"""The local variables of C or C++ that start with whatever the stack held."""

from .k_table import reads_input
from .names import is_global, shape, variable_of
from .tree import LOOPS, Node, Source, called

MOST_UNSET = 20  # variables. Each has a switch in the traced copy, from 1 on.
OTHER_GARBAGE, NO_GARBAGE = 21, 22  # switches, as in runners/trace.c: other first values, or 0


def unset_variables(source: Source) -> list[Node]:
    """Numbers, and arrays of them."""
    found = []
    for variable in source.root.walk("variable"):
        is_local = variable.parent.parent.kind == "block" and not is_global(variable)
        if not is_local or variable.parts_of("initial") or variable.parent.kind != "declare":
            continue
        if not _is_plain(source, variable) or _uses(variable, variable.parent):
            continue
        if {*shape(source, variable)} - {"[]"} in ({"int"}, {"bool"}):
            found.append(variable)
    return found[:MOST_UNSET]


def _is_plain(source: Source, variable: Node) -> bool:
    """Nothing in its declaration may give it a value, or deny it an address."""
    words = variable.type.split()
    if any(word in source.macros and word not in source.aliases for word in words):
        return False
    if variable.word in source.macros:
        return False
    spelt_out = " ".join(source.aliases.get(word, word) for word in words).split()
    return not any(word in ("static", "register", "extern") for word in spelt_out)


def is_array(source: Source, variable: Node) -> bool:
    return "[]" in shape(source, variable)


def measures(source: Source, variable: Node) -> str:
    """As arguments for runners/trace.c: its address, its bytes, and those of one number in it.

    They have no `*`, for which the page would guard every pointer."""
    name = variable.word
    number = name + "[0]" * shape(source, variable).count("[]")
    return f"(unsigned long long)&{name}, sizeof {name}, sizeof {number}"


def may_be_read_unset(source: Source) -> list[Node]:
    """Every such array, and each number that is not surely set before its use."""
    variables = unset_variables(source)
    return [one for one in variables if is_array(source, one) or _has_early_read(source, one)]


def _has_early_read(source: Source, number: Node) -> bool:
    uses = _uses(number, number.parent.parent)
    reads = [use for use in uses if not _is_set_at(source, use)]
    sure = _sure_to_pass([use.parent for use in uses if use not in reads])
    return any(not _comes_after(read, sure) for read in reads)


def _uses(variable: Node, scope: Node) -> list[Node]:
    namesakes = (name for name in scope.walk("name") if name.word == variable.word)
    return [name for name in namesakes if variable_of(name) is variable]


def _is_set_at(source: Source, use: Node) -> bool:
    """Or may be, by a macro or through a reference."""
    user = use.parent
    if user.kind == "assign":
        return user.word == "=" and use.is_first()
    if user.kind == "unary":
        return user.word == "&"
    return reads_input(user) or called(user) in source.macros or _is_referred_to(source, use)


def _is_referred_to(source: Source, argument: Node) -> bool:
    call = argument.parent
    for function in source.root.walk("function"):
        if function.word == called(call):
            for parameter, given in zip(function.parts, call.parts[1:], strict=False):
                if given is argument and "&" in parameter.type:
                    return True
    return False


def _sure_to_pass(settings: list[Node]) -> set[Node]:
    """The statements and expressions that cannot run without one of the `settings`."""
    sure = set(settings)
    for setting in settings:
        node = setting
        for holder in setting.above():
            is_branch = holder.kind == "if" and not node.is_first()
            has_both = len(holder.parts) == 3 and sure.issuperset(holder.parts[1:])
            is_body = holder.kind in LOOPS and node is holder.parts[-1]
            if is_body or (is_branch and not has_both):
                break
            sure.add(holder)
            node = holder
    return sure


def _comes_after(read: Node, sure: set[Node]) -> bool:
    node = read
    for holder in read.above():
        earlier = holder.parts[: holder.parts.index(node)]
        if holder.kind == "if":
            earlier = earlier[:1]  # its test, and not the other branch
        if sure.intersection(earlier):
            return True
        node = holder
    return False
