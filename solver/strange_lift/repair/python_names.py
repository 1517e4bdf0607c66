"""Python declares nothing, so what its names hold is told by their use."""

from ..source import tree
from ..source.tree import Node, Source, subject_of


class PythonNames:
    def __init__(self, source: Source) -> None:
        root = source.root
        self._stored = _stored_names(root)
        self.sets = set()  # and dictionaries
        lists = set()
        for assign in root.walk(tree.Assign):
            target, value = assign.target, assign.value
            if source.text_of(value).startswith(("set", "{", "dict")):
                self.sets.add(target.word)
            if isinstance(value, tree.Items):
                lists.add(target.word)
        indexed = {index.table.word for index in root.walk(tree.Index)}
        searched = {one.right.word for one in root.walk(tree.Compare) if one.word.endswith("in")}
        self.tables = indexed | searched | self.sets
        owners = {member.owner.word for member in root.walk(tree.Member)}
        looped_over = {loop.values.word for loop in root.walk(tree.Each)}
        others = self.tables | lists | owners | looped_over
        self.numbers = {name.word for name in self._stored} - others

    def at(self, node: Node) -> list[str]:
        """Those that may have a value there, the latest first."""
        homes = [None, *node.above(tree.Function)]
        names = []
        for name in reversed(self._stored):
            home = name.inside(tree.Function)
            is_too_late = name.start >= node.start and home is node.inside(tree.Function)
            if home in homes and not is_too_late:
                names.append(name.word)
        return list(dict.fromkeys(names))


def _stored_names(root: Node) -> list[Node]:
    names = []
    for store in root.walk(tree.Assign, tree.Each):
        target = store.target if isinstance(store, tree.Each) else subject_of(store)
        if isinstance(target, tree.Name):
            names.append(target)
        if isinstance(target, tree.Items):
            names += [item for item in target.items if isinstance(item, tree.Name)]
    return [*names, *root.walk(tree.Variable)]
