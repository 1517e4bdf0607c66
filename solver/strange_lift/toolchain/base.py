"""What the checker knows of the compiler that it is given. As it stands, this is g++."""

from collections.abc import Iterator
from typing import NamedTuple

from ..messages import Refusal
from ..source.tree import Source
from . import compiler
from .requests import Ask, Build, Built, Checking

# A source starts as C++14, as on the judges: C++17 breaks a global that is named `data`.
_NEWER_STANDARDS = ("-std=gnu++17", "-std=gnu++2a")
_MOST_RETRIES = 16


class Attempt(NamedTuple):
    build: Build
    built: Built


class Toolchain:
    """clang.py has the other one."""

    counts_steps = False  # a run's limit is in steps, and not in seconds
    has_gnu_library = True  # so it refuses a name that clashes with one of that library's
    checks_indexes = False  # in a plain build, so a right program needs no traced copy

    def build(self, source: Source, wanted: Build, *beside: Build) -> Checking[list[Attempt]]:
        """Of the `source`, or of copies of it. Those `beside` are made at the same time, and are
        not retried. If all retries fail, the result is the one that got furthest."""
        builds = [self.adapted(build, source) for build in (wanted, *beside)]
        reply = yield Ask(builds, [])
        first, *others = map(Attempt, builds, reply.builts)
        best = first._replace(built=self.corrected(first, first))
        tried = {first.build}
        while source.language != "python" and not best.built.is_runnable:
            retry = next((one for one in self.retries(best, source) if one not in tried), None)
            if not retry or len(tried) > _MOST_RETRIES:
                break
            tried.add(retry)
            reply = yield Ask([retry], [])
            attempt = Attempt(retry, reply.builts[0])
            _refuse_breakdown(attempt.built)
            attempt = attempt._replace(built=self.corrected(attempt, best))
            if _is_progress(attempt, best):
                best = attempt
        _refuse_breakdown(best.built)  # only now, as a retry may cure it
        return [best, *others]

    def adapted(self, build: Build, source: Source) -> Build:
        """So that it means to this compiler what it means to a judge's."""
        return build

    def retries(self, failed: Attempt, source: Source) -> Iterator[Build]:
        """What may cure its error, in the order in which to try."""
        if source.language == "cpp" and compiler.may_want_newer_cpp(failed.built.compiler_output):
            for standard in _NEWER_STANDARDS:
                if _NEWER_STANDARDS[-1] not in failed.build.flags:
                    yield with_flags(failed.build, standard)

    def corrected(self, attempt: Attempt, earlier: Attempt) -> Built:
        """What a judge's compiler would have said of it."""
        return attempt.built

    def refuse_compile_error(self, source: Source, built: Built) -> None:
        """Raises a Refusal, in place of a verdict, if a judge's compiler may accept the source."""

    def refuse_crash(self, source: Source, errors: str) -> None:
        """The same, if on a judge it may not have crashed."""


GCC = Toolchain()


def with_flags(build: Build, *flags: str) -> Build:
    """Unchanged, if it has them."""
    if set(flags) <= set(build.flags):
        return build
    return build._replace(flags=(*build.flags, *flags))


def _refuse_breakdown(built: Built) -> None:
    """A compiler's own failure is no verdict on the student."""
    has_failed = not built.is_runnable and not built.is_too_big
    if has_failed and (why := compiler.breakdown(built.compiler_output)):
        raise Refusal("error.compiler-died", why=why)


def _is_progress(attempt: Attempt, earlier: Attempt) -> bool:
    """A rewritten text always is. New flags are, if the first error then comes later."""
    if compiler.breakdown(earlier.built.compiler_output):
        return True
    if attempt.built.is_runnable or attempt.build.source != earlier.build.source:
        return True
    return compiler.gets_further(attempt.built.compiler_output, earlier.built.compiler_output)
