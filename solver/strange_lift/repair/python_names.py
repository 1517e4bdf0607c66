"""Python declares nothing, so what its names hold is told by their use."""

from ..source.tree import Node, Source


class PythonNames:
    def __init__(self, source: Source) -> None:
        root = source.root
        self._stored = _stored_names(root)
        self.sets = set()  # and dictionaries
        lists = set()
        for assign in root.walk("assign"):
            target, value = assign.parts
            if source.text_of(value).startswith(("set", "{", "dict")):
                self.sets.add(target.word)
            if value.kind == "list":
                lists.add(target.word)
        indexed = {index.parts[0].word for index in root.walk("index")}
        searched = {one.parts[1].word for one in root.walk("compare") if one.word.endswith("in")}
        self.tables = indexed | searched | self.sets
        owners = {member.parts[0].word for member in root.walk("member")}
        looped_over = {loop.parts[1].word for loop in root.walk("each")}
        others = self.tables | lists | owners | looped_over
        self.numbers = {name.word for name in self._stored} - others

    def at(self, node: Node) -> list[str]:
        """Those that may have a value there, the latest first."""
        homes = [None, *node.above("function")]
        names = []
        for name in reversed(self._stored):
            home = name.inside("function")
            is_too_late = name.start >= node.start and home is node.inside("function")
            if home in homes and not is_too_late:
                names.append(name.word)
        return list(dict.fromkeys(names))


def _stored_names(root: Node) -> list[Node]:
    names = []
    for store in root.walk("assign", "each"):
        target = store.parts[0]
        if target.kind == "name":
            names.append(target)
        if target.kind == "list":
            names += target.parts_of("name")
    return [*names, *root.walk("variable")]
