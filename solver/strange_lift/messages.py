"""Notes and errors: a code with values, which a catalogue in wording/ turns into a sentence."""

from typing import NamedTuple

Values = dict[str, int | float | str]
Span = tuple[int, int]  # character offsets in the user's text: the first, and one past the last


class Message(NamedTuple):
    code: str
    values: Values


class Refusal(Exception):
    """Input or an order that we cannot accept. `span` is its place in the text, if it has one."""

    def __init__(self, code: str, span: Span | None = None, **values: int | float | str) -> None:
        super().__init__(code)
        self.message = Message(code, values)
        self.span = span


class FileRefusal(Refusal):
    """Why the user's file of that `name` cannot be accepted."""

    def __init__(self, name: str, why: Message) -> None:
        super().__init__(why.code, None, **why.values)
        self.name = name


class Notes(dict[str, Message]):
    """The doubts about one input: the first of each kind, and how many `times` it arose."""

    def add(self, code: str, **values: int | float | str) -> None:
        first = self.setdefault(code, Message(code, {**values, "times": 0}))
        first.values["times"] = int(first.values["times"]) + 1
