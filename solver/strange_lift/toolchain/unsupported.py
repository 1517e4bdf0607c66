"""What g++ has and the page's compiler lacks. A source that it refuses for that gets no verdict."""

import re

from ..messages import Refusal
from ..source import library
from ..source.tokens import includes
from ..source.tree import Source
from . import compiler
from .compiler import Remark

# Headers of GNU's or Linux's own. Of each, the page has a part or nothing.
_GNU_HEADER = re.compile(
    r"(ext|tr\d|debug|parallel|experimental|sys|linux|asm)/.*|bits/(stl_|extc|c\+\+config).*|"
    r"(\w+intrin|unistd|search|execinfo)\.h"
)
_INNER_NAME = re.compile(r"__\w+|_[A-Z][a-z]+_\w+")  # of a library or a compiler
# Of the standard library: ways to round, wide text, and what threads share.
_RARE_NAME = re.compile(
    r"FE_\w+|codecvt_\w+|wstring_convert|condition_variable\w*|packaged_task|"
    r"shared_(future|lock|timed_mutex)"
)
# The page's library cannot keep an exception for later: these crash, or cannot be linked.
_KEEPING_AN_EXCEPTION = ("current_exception", "make_exception_ptr", "rethrow_if_nested")
_LACKED_BY_ALL = ("__int64", "read", "write")  # a type of Windows, and a template's lost functions
_MATH_IN_CONSTANT = re.compile(r"\bconst\b[^;{]*=[^;{]*\b(pow|sqrt|log\d*|ceil|floor|abs)\s*\(")
_ABOUT_A_NAME = ("unknown-name", "no-member", "no-match", "no-body")
_SHORTEST_IN_LIBRARY = 4  # letters of a name


def refuse_compile_error(source: Source, compiler_output: str) -> None:
    for error in compiler.errors(compiler_output)[:1]:
        if error.kind == "no-body":
            _refuse_if_it_keeps_exceptions(source)
        if _may_be_unsupported(source, error):
            raise Refusal("check.lacks", name=error.name or "asm")
        if error.kind == "inner-function" and _may_have_inner_functions(source):
            raise Refusal("check.lacks-inner-functions", line=error.line)
        if error.kind == "variable-size" and (math := _MATH_IN_CONSTANT.search(source.text)):
            raise Refusal("check.lacks-constant-math", line=error.line, name=math[1])


def refuse_crash(source: Source, errors: str) -> None:
    if "thread constructor failed" in errors:
        raise Refusal("check.lacks", name="std::thread")
    _refuse_if_it_keeps_exceptions(source)


def _refuse_if_it_keeps_exceptions(source: Source) -> None:
    for token in source.tokens:
        if token.text in _KEEPING_AN_EXCEPTION:
            raise Refusal("check.lacks", name=token.text)


def _may_be_unsupported(source: Source, error: Remark) -> bool:
    name = error.name
    if error.kind == "no-header":
        return bool(_GNU_HEADER.fullmatch(name))
    if error.kind not in _ABOUT_A_NAME:
        return error.kind in ("assembly", "misdeclared")
    if name in library.own_names(source) or name in _LACKED_BY_ALL:
        return False
    if error.kind == "unknown-name" and library.is_taken(source, name):
        return True
    if _RARE_NAME.fullmatch(name):
        return True
    if error.kind != "no-match" and _INNER_NAME.fullmatch(name):
        return True
    return len(name) >= _SHORTEST_IN_LIBRARY and _leans_on_stand_ins(source)


def _leans_on_stand_ins(source: Source) -> bool:
    has_gnu_header = any(_GNU_HEADER.fullmatch(header) for header in includes(source))
    return has_gnu_header or any(token.text == "basic_string" for token in source.tokens)


def _may_have_inner_functions(source: Source) -> bool:
    """If its braces do not pair, one function seems to be inside another for lack of a }."""
    words = [token.text for token in source.tokens]
    return source.language == "c" and words.count("{") == words.count("}")
