"""The page's Clang, with libc++, for wasm: what it takes to accept just what a judge's g++ does.

web/src/languages/cpp/ has the flags of every build, and the headers that are named here."""

import re
from collections.abc import Iterator

from ..source import library
from ..source.names import bytes_of
from ..source.tree import Function, Source, Variable
from . import compiler, portable, rewrites, unsupported
from .base import Attempt, Toolchain, with_flags
from .portable import all_tokens
from .requests import Build, Built

# Else LLVM takes the count of a step inside a `catch` for a call that cannot happen, and traps.
_KEEP_STEPS = "-mllvm -disable-cleanups"
# C takes an undeclared function to give an int. In wasm, a call of the wrong type cannot be linked.
_USUAL_C_HEADERS = "-include stdio.h -include stdlib.h -include time.h -include unistd.h"
_NAMED = "(identifier|name|named) "

# Flags, by the words of the error that calls for them. They are slow, or would spoil other sources.
_FOR_BOTH = {
    "Setjmp": f"-mllvm -wasm-enable-sjlj {_KEEP_STEPS}",
    _NAMED + r"'(uint|ulong|ushort|u_\w+|__always_inline|M_PIl)'": "-include glibc-names.h",
}
_FOR_C = {"signature mismatch": _USUAL_C_HEADERS}
_FOR_CPP = {
    # Clang leaves open each header that the precompiled one spares it, and may open only 128 files.
    "cannot open file": "-DWITHOUT_PRECOMPILED_HEADER",
    _NAMED + "'__string_of'": "-include any-string.h",
    "conflicting types.*int64_t": "-include same-width.h",
    "exceptions disabled": f"-fexceptions -fwasm-exceptions {_KEEP_STEPS}",
}
# GNU's bits/stdc++.h brings these too. Ours is quicker without them.
_WITH_EVERY_HEADER = {
    _NAMED + r"'(regex\w*|smatch)'": "-include regex",
    _NAMED + "'(mutex|lock_guard)'": "-include mutex",
    _NAMED + r"'atomic\w*'": "-include atomic",
    _NAMED + "'jmp_buf'": "-include csetjmp",
    _NAMED + "'(signal|SIG[A-Z]+)'": "-include csignal",
    _NAMED + "'(read|write|STD(IN|OUT)_FILENO|_exit|getpid|u?sleep)'": "-include unistd.h",
}
_UNDECLARED = "undeclared identifier|no (member|template) named|undefined template|unknown type"
_WITH_OWN_HEADERS = {_UNDECLARED: "-U_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"}
_SHORT_NAME = re.compile(r"[a-z][a-z0-9]{0,7}|[A-Z]")  # we know all such names of g++'s library
_SHORT_MACROS = ("assert", "errno", "offsetof")  # but these

_BIG_BYTES = 4_000_000
_NOT_CONST = re.compile(r"(?m)^main\.cpp:(\d+):\d+: note: candidate .* is not marked const")
_NARROWING = re.compile(r"(?m)^main\.cpp:(\d+):(\d+): (warning): (.*cannot be narrowed.*)")
# A size_t is narrower here than on a judge.
_OF_WHOLE_CONSTANT = re.compile(r"constant expression (?!.*'(size_t|unsigned long)')")
_LONE_FRACTION = re.compile(rb"(?i)-?\d+[.e][\d.e+-]*\s*[,}]")


class PageClang(Toolchain):
    counts_steps = True
    has_gnu_library = False
    checks_indexes = True

    def adapted(self, build: Build, source: Source) -> Build:
        if source.language == "python":
            return build
        text = portable.for_wasm(source) if build.is_exact else build.source
        text = rewrites.as_on_linux(text, source)
        return build._replace(source=text, has_big_arrays=_may_have_big_arrays(source))

    def retries(self, failed: Attempt, source: Source) -> Iterator[Build]:
        build, output = failed.build, failed.built.compiler_output
        yield build._replace(source=_rewritten(build.source, output, source))
        for words, flags in _flags_for(source, output).items():
            # A lost header is quick to try, and its error need not come first.
            searched = output if flags.startswith("-include") else compiler.first_error(output)
            if re.search(words, searched):
                yield with_flags(build, *flags.split())
        yield from super().retries(failed, source)
        if name := _name_to_free(source, output):
            yield build._replace(source=rewrites.renamed(build.source, source, name))
        # The error may be of our own making, and should quote the student's text.
        if build.is_exact and portable.for_wasm(source) != source.text:
            yield build._replace(source=rewrites.as_on_linux(source.text, source))

    def corrected(self, attempt: Attempt, earlier: Attempt) -> Built:
        built = attempt.built
        warnings, mismatch, _ = earlier.built.compiler_output.partition("wasm-ld: ")
        if built.is_runnable and mismatch:  # our headers have silenced what gcc warns of
            return built._replace(compiler_output=warnings)
        return _unless_narrowing(built, attempt.build.source)

    def refuse_compile_error(self, source: Source, built: Built) -> None:
        unsupported.refuse_compile_error(source, built.compiler_output)

    def refuse_crash(self, source: Source, errors: str) -> None:
        unsupported.refuse_crash(source, errors)


PAGE_CLANG = PageClang()


def _may_have_big_arrays(source: Source) -> bool:
    """A wrong yes costs a little time, and a wrong no may cost gigabytes."""
    if not source.is_parsed():
        return True
    if any(token.text in ("array", "bitset") for token in all_tokens(source)):
        return True
    variables = source.root.walk(Variable)
    lasting = [one for one in variables if "static" in one.type or not one.inside(Function)]
    sizes = [bytes_of(source, variable) for variable in lasting]
    return not all(sizes) or sum(sizes) > _BIG_BYTES


def _flags_for(source: Source, output: str) -> dict[str, str]:
    if source.language == "c":
        return _FOR_BOTH | _FOR_C
    if "bits/" in source.text:
        return _FOR_CPP | _FOR_BOTH | _WITH_EVERY_HEADER
    if any(_is_typo(error.name) for error in compiler.errors(output)[:1]):
        return _FOR_CPP | _FOR_BOTH  # more headers would take seconds, and not help
    return _FOR_CPP | _FOR_BOTH | _WITH_OWN_HEADERS


def _is_typo(name: str) -> bool:
    is_short = bool(_SHORT_NAME.fullmatch(name)) and name not in _SHORT_MACROS
    return is_short and not library.header_for(name)


def _rewritten(text: str, output: str, source: Source) -> str:
    """Where the errors show what g++ allows, and Clang has no flag for."""
    errors = compiler.errors(output)
    if "undefined template 'std::char_traits<" in output:
        return rewrites.with_any_strings(text)
    if lines := {int(line) for line in _NOT_CONST.findall(output)}:
        text = rewrites.with_const_comparisons(text, lines)
    if source.language == "cpp":
        lines = {error.line for error in errors if error.kind == "variable-size-filled"}
        return rewrites.with_arrays_filled(text, lines) if lines else text
    if "previous implicit declaration" in output:
        return rewrites.with_results(text, {x.name for x in errors if x.kind == "name-in-use"})
    return text


def _name_to_free(source: Source, output: str) -> str:
    """A name of the source's own that the page's library has too, though g++'s does not."""
    for error in compiler.errors(output):
        name = error.name or _function_on(source, error.line)
        is_own = error.kind == "name-in-use" and name in library.own_names(source)
        if is_own and not library.is_taken(source, name):
            return name
    return ""


def _function_on(source: Source, line: int) -> str:
    functions = source.root.walk(Function)
    return next((one.word for one in functions if source.line_of(one) == line), "")


def _unless_narrowing(built: Built, text: str) -> Built:
    """In { }, g++ forgives a variable that does not fit, but refuses a constant, as in
    `int far[2] = {1e9}`. Clang has one flag for both."""
    output = built.compiler_output
    for warning in _NARROWING.finditer(output):
        line, column = int(warning[1]), int(warning[2])
        value = "".join(text.split("\n")[line - 1 : line]).encode()[column - 1 :]
        if _OF_WHOLE_CONSTANT.match(warning[4]) or _LONE_FRACTION.match(value):
            return Built(False, output[: warning.start(3)] + "error" + output[warning.end(3) :])
    return built
