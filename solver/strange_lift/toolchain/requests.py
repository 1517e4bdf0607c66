"""What the checker asks of whoever drives it, and the raw facts that it is told.

Our own code inside a program writes *notes*, one a line: a word, and then its values.

    opens NAME         a named file              at LINE        where it was when it ended
    stray LINE I SIZE  an index outside a table  loop LINE      the loop that it is stuck in, or 0
    empty LINE         took from an empty one    falls LINE     left a function with no value
    null               used a null pointer       wrote-null     wrote through one, and went on
    stack              its stack ran out         doubt          the library saw something amiss
    raised KIND: WHY   Python's exception        stopped WHY    we ended it: time, steps or output
    print LINE OFFSET  its output grew to there  look I         it looked at the K at that index
    steps COUNT        statements run

endings.py is the only reader of notes.
"""

from collections.abc import Generator
from typing import Literal, NamedTuple, TypeVar

from ..source.tree import Language

Limit = Literal["time", "output", "errors", "memory", "stack"]


class Build(NamedTuple):
    """Make a program of `source`, in place of any earlier one of that `name`.

    One that `is_exact` is built as a judge would build it. Any other is built quickly.
    One that `is_deep` has a huge function that calls itself, and needs its frames kept small.
    One that `has_big_arrays` needs their zeros kept out of its object file.
    `flags` follow those that the compiler is always given."""

    name: str
    source: str
    language: Language
    is_exact: bool
    is_deep: bool = False
    flags: tuple[str, ...] = ()
    has_big_arrays: bool = False


class Built(NamedTuple):
    """`is_too_big` if the compiler was stopped for the size of what it wrote."""

    is_runnable: bool
    compiler_output: str = ""
    is_too_big: bool = False


class RunRequest(NamedTuple):
    """Run a build on `input`, for a `share` of its limit of time or steps.

    The input has one character for each byte. The `setting` is for our code inside the program.
    With `files`, the input is in that name with .in, and only that name with .out is kept."""

    build: str
    input: str
    share: float
    setting: str
    files: str


class Facts(NamedTuple):
    """What was seen of a run, with nothing concluded."""

    output: str
    effort: float  # the share of the whole limit that it cost
    errors: str = ""  # both ends of its standard error
    error_bytes: int = 0
    written: str = ""  # into named files
    notes: str = ""
    status: int = 0  # with which it exited
    death: str = ""  # the words of the system or the engine that ended it
    limit_exceeded: Limit | None = None  # the runner stopped it there
    megabytes: int = 0  # the most memory that it had touched; 0 if unknown


class Ask(NamedTuple):
    """Make all the `builds`. Then run the `requests`, or the first few of them: after a run that is
    stopped or slow (limits.SLOW_EFFORT), the rest may be as slow, and may not be wanted."""

    builds: list[Build]
    requests: list[RunRequest]


class Reply(NamedTuple):
    builts: list[Built]
    facts: list[Facts]


Result = TypeVar("Result")
Checking = Generator[Ask, Reply, Result]
