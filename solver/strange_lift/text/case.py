"""One case, as the reader hands it over."""

from collections.abc import Callable
from typing import NamedTuple

from ..messages import Span
from ..puzzle import NO_ROUTE, Puzzle


class Case(NamedTuple):
    """A case's answer. `load` gives its puzzle and its place in the text, when they are wanted:
    a batch of thousands is answered without converting or keeping all their numbers."""

    presses: int
    games: Span | None  # for a Jump Game, the section that holds it
    offset: int  # roughly where it stands in the text, for showing progress
    load: Callable[[], tuple[Puzzle, Span]]

    def output(self) -> str:
        """The line that the judge expects."""
        if self.games:
            return "false" if self.presses == NO_ROUTE else "true"
        return str(self.presses)
