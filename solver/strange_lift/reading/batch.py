"""Read a text a moment at a time, so that the page can show progress and cancel."""

from time import monotonic

from ..messages import Refusal
from .case import Case
from .reader import Reader


class Batch:
    def __init__(self, text: str) -> None:
        self.reader = Reader(text)
        self.cases: list[Case] = []
        self.refusal: Refusal | None = None
        self._unread = iter(self.reader)

    def read_for(self, seconds: float) -> bool:
        """Answer more cases, and say whether the text is done with."""
        cases, deadline = self.cases, monotonic() + seconds
        try:
            for case in self._unread:
                cases.append(case)
                if len(cases) % 16 == 0 and monotonic() > deadline:
                    return False
        except Refusal as refusal:
            self.refusal = refusal
        return True

    def fraction(self) -> float:
        """How much of the text is read."""
        return self.cases[-1].offset / len(self.reader.text)
