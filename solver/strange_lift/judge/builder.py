"""Have a source built: as it stands, for the verdict, and as a traced copy, for the lines."""

from ..limits import MAX_BUILT_BYTES
from ..source.names import biggest_filled_array, bytes_of
from ..source.reading import read
from ..source.tokens import includes
from ..source.tree import Source
from ..toolchain import compiler, portable
from ..toolchain.requests import Build, Built, Checking
from ..toolchain.traced_copy import traced_copy
from .program import Program
from .task import Task


class Builder:
    """Builds the source of one task. A command has none, and is ready as it is."""

    def __init__(self, task: Task, name: str) -> None:
        self.task = task
        self.source = _read(task)
        self.plain = Program(name, task.files)
        self.built = Built(True)
        self._traced = Program(f"{name}-traced", task.files)
        self._is_traceable: bool | None = None
        self._flags: tuple[str, ...] = ()  # that the source needs, so its copies do too

    def build(self) -> Checking[bool]:
        """Is there a program to run?"""
        if not self.source.text:
            return True
        if self.source.language != "python" and not _has_main(self.source):
            self.built = Built(False)
            return False
        if _fills_too_much(self.source):
            self.built = Built(False, is_too_big=True)
            return False
        yield from self._build_plain()
        if not self.built.is_runnable and self.task.is_guess and self.source.language == "c":
            yield from self._try_as_cpp()
        return self.built.is_runnable

    def is_tracing_free(self) -> bool:
        return bool(self._is_traceable) or not self.task.toolchain.checks_indexes

    def traced(self) -> Checking[Program | None]:
        if self.source.language == "python":
            return self.plain if self.source.text else None  # its runner does the watching
        if self._is_traceable is None and self.source.is_parsed():
            built = yield from self.build_copy(self._traced.build, traced_copy(self.source))
            self._is_traceable = built.is_runnable
        return self._traced if self._is_traceable else None

    def build_copy(self, name: str, text: str, is_deep: bool = False) -> Checking[Built]:
        """Quickly. The `text` has the lines of the source."""
        wanted = Build(name, text, self.source.language, False, is_deep, self._flags)
        (attempt,) = yield from self.task.toolchain.build(self.source, wanted)
        return attempt.built

    def _build_plain(self) -> Checking[None]:
        source, toolchain = self.source, self.task.toolchain
        wanted = [Build(self.plain.build, source.text, source.language, True)]
        if source.language != "python" and source.is_parsed() and not toolchain.checks_indexes:
            wanted.append(Build(self._traced.build, traced_copy(source), source.language, False))
        plain, *beside = yield from toolchain.build(source, *wanted)
        self.built, self._flags = plain.built, plain.build.flags
        if any(traced.built.is_runnable for traced in beside):
            self._is_traceable = True

    def _try_as_cpp(self) -> Checking[None]:
        """What looks like C may be C++ that has only C's headers, or has lost its own."""
        as_c, built_as_c = self.source, self.built
        self.source = read(as_c.text, "cpp")
        yield from self._build_plain()
        errors_as_c = len(compiler.errors(built_as_c.compiler_output))
        if includes(as_c) and errors_as_c <= len(compiler.errors(self.built.compiler_output)):
            self.source, self.built = as_c, built_as_c


def _read(task: Task) -> Source:
    """Every character keeps its offset."""
    text = task.source
    if task.language != "python":
        text = portable.without_false_joins(text)
    if task.language != "python" and task.files:
        text = portable.off_the_judge(text)
    source = read(text, task.language)
    if task.is_guess and task.language == "c" and any(map(_is_of_cpp, includes(source))):
        return read(text, "cpp")
    return source


def _is_of_cpp(header: str) -> bool:
    return "." not in header or "++" in header


def _has_main(source: Source) -> bool:
    return any(token.text == "main" for token in portable.all_tokens(source))


def _fills_too_much(source: Source) -> bool:
    """Better to know it now, than once the compiler has written hundreds of megabytes."""
    variable = biggest_filled_array(source)
    return variable is not None and bytes_of(source, variable) > MAX_BUILT_BYTES
