"""Have a source built: as it stands, for the verdict, and as a traced copy, for the lines."""

from ..limits import MAX_BUILT_BYTES
from ..messages import Refusal
from ..source import library
from ..source.names import biggest_filled_array, bytes_of
from ..source.reading import read
from ..source.tokens import includes
from ..source.tree import Function, Source, changed
from ..toolchain import compiler, portable
from ..toolchain.requests import Ask, Build, Built, Checking
from ..toolchain.traced_copy import traced_copy
from .program import Program
from .task import Task

_MOST_RENAMED = 6


class Builder:
    """Builds the source of one task. A command has none, and is ready as it is."""

    def __init__(self, task: Task, name: str) -> None:
        self.task = task
        self.source = _read(task)
        self.plain = Program(name, task.files)
        self.built = Built(True)
        self._traced = Program(f"{name}-traced", task.files)
        self._is_traceable: bool | None = None
        self._renamed: list[str] = []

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
        while self.task.is_in_page and (name := self._name_to_free()):
            self._renamed.append(name)
            yield from self._build_plain()
        return self.built.is_runnable

    def is_tracing_free(self) -> bool:
        return bool(self._is_traceable)

    def traced(self) -> Checking[Program | None]:
        if self.source.language == "python":
            return self.plain if self.source.text else None  # its runner does the watching
        if self._is_traceable is None and self.source.is_parsed():
            self._is_traceable = (yield from build(self._traced_build())).is_runnable
        return self._traced if self._is_traceable else None

    def quick_build(self, name: str, text: str) -> Build:
        """Of a copy of the source."""
        return Build(name, self._with_names_freed(text), self.source.language, False)

    def _traced_build(self) -> Build:
        return self.quick_build(self._traced.build, traced_copy(self.source))

    def _build_plain(self) -> Checking[None]:
        language = self.source.language
        plain = Build(self.plain.build, self._with_names_freed(self.source.text), language, True)
        if language != "python" and self.task.is_in_page:
            freed = read(plain.source, language) if self._renamed else self.source
            ported = portable.for_wasm(freed)
            self.built = yield from build(plain._replace(source=ported))
            if not self.built.is_runnable and ported != plain.source:
                self.built = yield from build(plain)
        elif language != "python" and self.source.is_parsed():
            reply = yield Ask([plain, self._traced_build()], [])  # side by side, on two cores
            self.built = _unless_broken_down(reply.builts[0])
            self._is_traceable = reply.builts[1].is_runnable
        else:
            self.built = yield from build(plain)

    def _try_as_cpp(self) -> Checking[None]:
        """What looks like C may be C++ that has only C's headers, or has lost its own."""
        as_c, built_as_c = self.source, self.built
        self.source = read(as_c.text, "cpp")
        yield from self._build_plain()
        errors_as_c = len(compiler.errors(built_as_c.compiler_output))
        if includes(as_c) and errors_as_c <= len(compiler.errors(self.built.compiler_output)):
            self.source, self.built = as_c, built_as_c

    def _name_to_free(self) -> str:
        """A name of the source's own that the page's library has too, though g++'s does not."""
        if self.built.is_runnable or len(self._renamed) >= _MOST_RENAMED:
            return ""
        for error in compiler.errors(self.built.compiler_output):
            name = error.name or _function_on(self.source, error.line)
            is_new = name in library.own_names(self.source) and name not in self._renamed
            if error.kind == "name-in-use" and is_new and not library.is_taken(self.source, name):
                return name
        return ""

    def _with_names_freed(self, text: str) -> str:
        for name in self._renamed:
            source = read(text, self.source.language)
            text = changed(text, portable.renamings(source, name, f"{name}_"))
        return text


def build(wanted: Build) -> Checking[Built]:
    reply = yield Ask([wanted], [])
    return _unless_broken_down(reply.builts[0])


def _unless_broken_down(built: Built) -> Built:
    """A compiler's own failure is no verdict on the student."""
    if (
        not built.is_runnable
        and not built.is_too_big
        and (why := compiler.breakdown(built.compiler_output))
    ):
        raise Refusal("error.compiler-died", why=why)
    return built


def _read(task: Task) -> Source:
    """Every character keeps its offset."""
    text = task.source
    if task.language != "python":
        text = portable.without_false_joins(text)
    if task.language != "python" and task.files:
        text = portable.off_the_judge(text)
    return read(text, task.language)


def _has_main(source: Source) -> bool:
    return any(token.text == "main" for token in portable.all_tokens(source))


def _fills_too_much(source: Source) -> bool:
    """Better to know it now, than once the compiler has written hundreds of megabytes."""
    variable = biggest_filled_array(source)
    return variable is not None and bytes_of(source, variable) > MAX_BUILT_BYTES


def _function_on(source: Source, line: int) -> str:
    functions = source.root.walk(Function)
    return next((one.word for one in functions if source.line_of(one) == line), "")
