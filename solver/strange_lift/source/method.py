"""How a program searches, so that advice can speak of what it has. In doubt, that is unknown."""

from typing import Literal

from . import tree
from .names import shape
from .reach import functions_named, reachable
from .tree import Node, Source, called, first_argument, owner_of, subject_of

# "table" is any way to lower a table's counts in sweeps: Floyd's, Dijkstra's or Bellman-Ford.
# A "walk" is no search: it follows one route, and never goes back to try another.
Method = Literal["recursion", "queue", "stack", "heap", "table", "walk", "unknown"]

_PUTS_AT = {
    **dict.fromkeys(("push", "push_back", "emplace", "emplace_back", "append", "put"), "back"),
    "extend": "back",
    **dict.fromkeys(("push_front", "emplace_front", "appendleft"), "front"),
}
_TAKES_AT = {
    **dict.fromkeys(("front", "pop_front", "popleft", "get"), "front"),
    **dict.fromkeys(("back", "pop_back"), "back"),
}
_SET, _CLEARED = ("1", "true", "True"), ("0", "false", "False")
_TAKE_NOTHING = (*_PUTS_AT, "size", "empty", "begin", "end")
_BY_TYPE: dict[str, Method] = {"queue": "queue", "stack": "stack", "priority_queue": "heap"}
_OTHER_ORDERS = ("LifoQueue", "PriorityQueue", "sort", "_heap")


def method(source: Source) -> Method:
    nodes = reachable(source)
    loops = [node for node in nodes if isinstance(node, tree.Loop)]
    found = {kind for loop in loops for kind in _work_lists(source, loop)}
    if any(isinstance(node, tree.Function) and _searches_by_recursion(node) for node in nodes):
        found.add("recursion")
    takes_from_a_list = any(called(node) in ("front", "top", "pop", "popleft") for node in nodes)
    if not found and not takes_from_a_list and any(map(_relaxes, nodes)):
        return "table"
    if not found and not takes_from_a_list and any(_walks(source, loop) for loop in loops):
        return "walk"
    return found.pop() if len(found) == 1 else "unknown"


def unmarking(source: Source) -> Node | None:
    """The `seen[x] = false` with which a recursive search takes its mark off again."""
    for function in reachable(source):
        if isinstance(function, tree.Function) and _searches_by_recursion(function):
            marked = set()
            for store in function.walk(tree.Assign, tree.Call):
                if table := _mark(store, _SET, "add"):
                    marked.add(table)
                elif _mark(store, _CLEARED, "remove", "discard") in marked:
                    return store
    return None


def _mark(store: Node, values: tuple[str, ...], *methods: str) -> str:
    """The table, if this gives one of those values to a place in it."""
    match store:
        case tree.Assign(word="=", target=tree.Index() as place) if store.value.word in values:
            return _table_of(place)
        case tree.Call(function=tree.Member() as member) if member.word in methods:
            return member.owner.word
    return ""


def _searches_by_recursion(function: tree.Function) -> bool:
    """A fast printer or a gcd calls itself too, but only once, or with no table."""
    names = {function.word}
    if variable := function.inside(tree.Variable):  # a lambda, which may be handed itself
        names = {variable.word, *(parameter.word for parameter in function.parameters)}
    calls = [call for call in function.walk(tree.Call) if called(call) in names]
    if not calls or function.word == "main" or not any(function.walk(tree.Index)):
        return False
    is_in_loop = isinstance(calls[0].inside(tree.Loop, tree.Function), tree.Loop)
    return len(calls) > 1 or is_in_loop


def _work_lists(source: Source, loop: tree.Loop) -> list[Method]:
    """What the loop's head looks at, and its body or a helper adds to."""
    match loop:
        case tree.While(test=head) | tree.Do(test=head) | tree.For(test=head):
            pass
        case tree.Each(values=head):
            pass
        case _:
            return []
    callees = dict.fromkeys(map(called, loop.walk(tree.Call)))
    helpers = [function for name in callees for function in functions_named(source, name)]
    work = [node for part in (loop, *helpers) for node in part.walk(Node)]
    names = list(head.walk(tree.Name))
    kinds = [_container(source, name, work) or _array(name, names, work) for name in names]
    return [kind for kind in kinds if kind]


def _container(source: Source, name: tree.Name, work: list[Node]) -> Method | None:
    if any(called(node) == "heappop" and first_argument(node) == name.word for node in work):
        return "heap"
    calls = [node for node in work if (owner := owner_of(node)) and owner.word == name.word]
    puts = {_PUTS_AT[called(call)] for call in calls if called(call) in _PUTS_AT}
    if not puts:
        return None
    if kind := _BY_TYPE.get("".join(shape(source, name)[:1])):
        return kind
    is_own_type = any(functions_named(source, called(call)) for call in calls)
    if is_own_type or len(puts) > 1 or any(word in source.text for word in _OTHER_ORDERS):
        return "unknown"
    takes = {_end_taken(source, call) for call in calls if called(call) not in _TAKE_NOTHING}
    if takes in ({"front"}, {"back"}):
        return "stack" if takes == puts else "queue"
    uses = [node.parent for node in work if isinstance(node, tree.Name) and node.word == name.word]
    is_replaced = any(isinstance(use, tree.Assign) for use in uses)
    looks_back = any(isinstance(use, tree.Index) and use.place.word == "-" for use in uses)
    return None if takes or is_replaced or looks_back else "queue"  # it is walked while it grows


def _end_taken(source: Source, call: Node) -> str:
    if called(call) == "pop" and source.language == "python":
        return {"0": "front", "": "back", "-": "back"}.get(first_argument(call), "unknown")
    return _TAKES_AT.get(called(call), "unknown")


def _array(tail: tree.Name, names: list[tree.Name], work: list[Node]) -> Method | None:
    """Floors are stored at a `tail` that rises. A stack's falls too, and a queue has a head."""
    changes = {node.word for node in work if subject_of(node).word == tail.word}
    tables = _tables_at(tail, work)
    if not tables or changes.isdisjoint(("++", "+=")):
        return None
    if not changes.isdisjoint(("--", "-=")):
        return "stack" if len(names) == 1 else None
    heads = [name for name in names if name.word != tail.word and name.parent is tail.parent]
    return "queue" if any(tables & _tables_at(head, work) for head in heads) else None


def _tables_at(counter: tree.Name, work: list[Node]) -> set[str]:
    indexes = (node for node in work if isinstance(node, tree.Index))
    return {one.table.word for one in indexes if subject_of(one.place).word == counter.word}


def _walks(source: Source, loop: tree.Loop) -> bool:
    """It moves one variable by that floor's K, as in `x += k[x]`, and keeps no floor for later."""
    stores = list(loop.walk(tree.Assign))
    for store in stores:
        if isinstance(store.target, tree.Index) and store.value.word not in _SET:
            return False
    for call in loop.walk(tree.Call):
        if owner_of(call) or functions_named(source, called(call)):
            return False  # it may be a queue's
    return any(map(_moves_by_k, stores))


def _moves_by_k(store: tree.Assign) -> bool:
    if not isinstance(store.target, tree.Name):
        return False
    floor = store.target.word
    is_sum = store.word in ("+=", "-=") or store.value.word in ("+", "-")
    return is_sum and any(look.place.word == floor for look in store.value.walk(tree.Index))


def _relaxes(node: Node) -> bool:
    """In a sweep over the floors, it may give a table's place a sum from the same table."""
    if not isinstance(node, tree.Assign) or not isinstance(node.target, tree.Index):
        return False
    tests = [branch.test for branch in node.above(tree.If)]
    is_sum = any(one.word == "+" for one in node.value.walk(tree.Binary))
    if not is_sum or not (tests or called(node.value).lower() == "min"):
        return False
    table, counters = _table_of(node.target), _counters(node)
    looks = (look for part in (node.value, *tests) for look in part.walk(tree.Index))
    return any(_table_of(look) == table and look.place.word in counters for look in looks)


def _table_of(index: tree.Index) -> str:
    return _table_of(index.table) if isinstance(index.table, tree.Index) else index.table.word


def _counters(node: Node) -> set[str]:
    found = set()
    for loop in node.above(tree.Loop):
        if isinstance(loop, tree.For):
            found.add(subject_of(loop.step).word)
        elif isinstance(loop, tree.Each) and called(loop.values) == "range":
            found.add(loop.target.word)
        elif isinstance(loop, tree.Repeat):
            found.add(first_argument(loop.head))
    return found - {""}
