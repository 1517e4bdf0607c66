"""What a compiler says. GCC, Clang and runners/script.py write it alike, but in their own words.
clang.py reads a few more of Clang's, to choose a retry."""

import re
from typing import Literal, NamedTuple

Kind = Literal[
    "no-header",
    "no-semicolon",
    "expected-before",
    "unknown-name",
    "no-member",
    "no-match",
    "name-in-use",
    "no-body",
    "misdeclared",
    "inner-function",
    "variable-size",
    "variable-size-filled",
    "assembly",
    "indentation",
    "undeclared-function",
    "scanf",
    "assignment",
    "chain",
    "empty-body",
    "unset",
    "no-return",
    "other",
]

_NAME = r"['‘](?:[\w *&]+ )?(?:std::)?(?P<name>\w+)(?: ?[\[(][^'’]*)?['’]"
_WORDS: list[tuple[Kind, str]] = [
    ("no-header", r"'(?P<name>.*)' file not found"),
    ("no-header", r"(?P<name>\S*): No such file"),
    ("no-semicolon", r"expected ';'( after (?P<name>struct|class|enum))?"),
    ("expected-before", r"expected .* before"),
    (
        "unknown-name",
        rf"(use of undeclared identifier|no template named|unknown type name) {_NAME}",
    ),
    ("unknown-name", rf"no (member|type) named {_NAME} in namespace 'std'"),
    (
        "unknown-name",
        rf"{_NAME} (was not declared|undeclared|does not name|is not a member of .std)",
    ),
    ("no-member", rf"no (member|type|template) named {_NAME}"),
    ("no-member", rf"{_NAME} is a private member"),
    ("no-match", rf"no matching .*function for call to {_NAME}"),
    ("name-in-use", rf"reference to {_NAME} is ambiguous"),
    ("name-in-use", rf"{_NAME} redeclared as different"),
    ("name-in-use", rf"(redefinition of|static declaration of) {_NAME} (as different|follows)"),
    ("name-in-use", rf"conflicting types for {_NAME}"),
    ("name-in-use", r"functions that differ only in their return type"),
    ("inner-function", r"function definition is not allowed here"),
    ("variable-size", r"variable length array declaration"),
    ("variable-size-filled", r"variable-sized object"),
    ("assembly", r"invalid instruction|.* in asm$"),
    ("indentation", r"IndentationError|TabError"),
    ("undeclared-function", rf"implicit(ly)? declar.* function {_NAME}"),
    ("undeclared-function", rf"call to undeclared .*function {_NAME}"),
    ("scanf", r"format specifies type '[\w ]+\*' but the argument has type '[\w ]+'"),
    ("scanf", r"format .* expects argument of type '[\w ]+\*', but .* has type '[\w ]+'"),
    ("assignment", r".*assignment (as a condition|used as truth value)"),
    ("chain", r"chained comparison 'X [<>]|comparisons like .X<=Y<=Z"),
    ("empty-body", r".*(has empty body|around empty body)"),
    ("unset", r".* is (uninitialized when used|used uninitialized)"),
    ("no-return", r"non-void function does not return|.*end of non-void|no return statement"),
]
_REMARK = re.compile(r"(?m)^main\.\w+:(\d+):(?:\d+:)? (?:fatal )?(error|warning): (.*)")
_UNDEFINED = re.compile(r"undefined (?:reference to [`']|symbol: )(\w+)")
_MISDECLARED = re.compile(r"function signature mismatch: (\w+)")
_BREAKDOWN = re.compile(
    r"(?m)^(?!\s).*?(internal compiler error|terminated program|No space left|[Oo]ut of memory|"
    r"PLEASE submit a bug report|LLVM ERROR|cannot execute)"
)
_NEWER_CPP = re.compile(
    r"template arguments|(in namespace|in|member of) '(class |struct )?std|std::.* has no member|"
    r"'auto' not allowed|'(std::)?(optional|nullopt|variant|any|string_view|span|gcd|lcm|clamp|"
    r"ranges|views|s?size|reduce|popcount|requires|concept)'"
)
_PLACE = re.compile(r"main\.\w+:(\d+):(\d+)")
_LONGEST_COMPLAINT = 2_000  # characters


class Remark(NamedTuple):
    """One error or warning. `name` is the name that it is about, if any."""

    line: int
    is_error: bool
    kind: Kind
    name: str


def remarks(compiler_output: str) -> list[Remark]:
    found = [
        Remark(int(line), level == "error", *_meaning(words))
        for line, level, words in _REMARK.findall(compiler_output)
    ]
    found += [Remark(0, True, "no-body", name) for name in _UNDEFINED.findall(compiler_output)]
    return found + [
        Remark(0, True, "misdeclared", name) for name in _MISDECLARED.findall(compiler_output)
    ]


def errors(compiler_output: str) -> list[Remark]:
    return [remark for remark in remarks(compiler_output) if remark.is_error]


def first_error(compiler_output: str) -> str:
    """Its whole line, though it be in a header or from the linker."""
    return next((line for line in compiler_output.split("\n") if "error: " in line), "")


def may_want_newer_cpp(compiler_output: str) -> bool:
    return bool(_NEWER_CPP.search(first_error(compiler_output)))


def gets_further(compiler_output: str, earlier_output: str) -> bool:
    """Another error at the same place of the source, or at an earlier one, is no further."""
    if first_error(earlier_output) in compiler_output:
        return False
    now, before = (_PLACE.match(first_error(one)) for one in (compiler_output, earlier_output))
    if not now or not before:
        return True  # in a header
    return (int(now[1]), int(now[2])) > (int(before[1]), int(before[2]))


def breakdown(compiler_output: str) -> str:
    """Of a compiler that failed: why, if the fault was its own. Quoted source is indented."""
    found = _BREAKDOWN.search(compiler_output)
    if found:
        return found[1]
    return "" if compiler_output.strip() else "no message"


def lines_at_fault(compiler_output: str) -> set[int]:
    """Every line of the source that is mentioned, as when it led to an error in a header."""
    return {int(line) for line in re.findall(r"(?m)^main\.\w+:(\d+):", compiler_output)}


def complaint(compiler_output: str) -> str:
    """From the first error on. Of a linker's words, only those that name what it lacks."""
    if undefined := re.search(r"undefined (reference to|symbol:) .*", compiler_output):
        return undefined[0]
    first = next(
        (match for match in _REMARK.finditer(compiler_output) if match[2] == "error"), None
    )
    start = first.start() if first else 0
    return compiler_output[start : start + _LONGEST_COMPLAINT].strip()


def _meaning(words: str) -> tuple[Kind, str]:
    for kind, pattern in _WORDS:
        if match := re.match(pattern, words):
            return kind, match.groupdict("").get("name", "")
    return "other", ""
