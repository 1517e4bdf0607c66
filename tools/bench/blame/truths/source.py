"""Sentences about a program's text. GCC's messages decide, or the line itself."""

import re
from functools import partial

from ...outside_judge.buildings import TALLEST, as_input, chain
from ...outside_judge.program import Program
from .claim import TRUTHS, Claim, truth

_MOST_BUILT_MEGABYTES = 100
_C_PEAK = """
#include <stdio.h>
__attribute__((destructor)) static void peak_(void) {
    char text_[4096] = "";
    fread(text_, 1, sizeof text_ - 1, fopen("/proc/self/status", "r"));
    fputs(text_, stderr);
}
"""
_PYTHON_PEAK = """import os as os_
def print(*given, print_=print, **options):
    print_(*given, **options)
    os_.write(2, open("/proc/self/status", "rb").read())
"""


def _quotes_the_line(claim: Claim) -> bool:
    """Each name that the sentence puts on the line is there."""
    names = (claim.finding.get(key, "") for key in ("name", "wide"))
    return all(name.replace(" ", "") in claim.line.replace(" ", "") for name in names)


def _compiler_says(words: str, claim: Claim) -> bool:
    return _quotes_the_line(claim) and claim.compiler_complains(words)


def _line_has(pattern: str, claim: Claim) -> bool:
    return _quotes_the_line(claim) and re.search(pattern, claim.line) is not None


_MESSAGES = {
    "bare-main": "return type defaults to",
    "name-clash": "ambiguous|redeclared as different kind|conflict",
    "own-header": "No such file",
    "scanf-address": r"expects argument of type '[\w ]+\*'",
    "undeclared-function": "implicit declaration|not declared",
    "unknown-name": "not declared|undeclared|does not name a type|unknown type|not a member",
    "warning.assignment": "assignment used as truth value",
    "warning.chain": "do not have their mathematical meaning",
    "warning.empty-body": "empty body|does not guard",
    "warning.scanf": r"expects argument of type '[\w ]+\*'",
    "warning.unset": "uninitialized",
}
_PATTERNS = {
    "big-array.filled": r"\]\s*=\s*\{+\s*[^0}]",
    "full-width": r"[^\x00-\x7f]",
    "full-width.space": "[\u00a0\u2000-\u200b\u3000]",
    "full-width.unknown": r"[^\x00-\x7f]",
    "gnu-keyword": r"\btypeof\b",
    "optimize-pragma.attribute": r"__attribute__\s*\(\s*\(\s*_*optimize",
    "optimize-pragma": r"#\s*pragma\s+GCC\s+optimize",
    "pasted-text.fence": "```",
    "pasted-text.numbers": r"^\s*\d+",
    "pasted-text.space": "\u00a0",
    "void-main": r"\bvoid\s+main\b",
    "windows-only": r"I64|__int64|_s\b|pause|getch|Sleep",
    "windows-only.header": r"(?i)#\s*include\s*[<\"](windows|conio|stdafx|io|process|tchar|pch)\.h",
}
TRUTHS.update({sentence: partial(_compiler_says, x) for sentence, x in _MESSAGES.items()})
TRUTHS.update({sentence: partial(_line_has, x) for sentence, x in _PATTERNS.items()})


@truth("no-semicolon")
def _no_semicolon(claim: Claim) -> bool:
    """GCC names the line that lacks it, or the next."""
    line = claim.finding["line"]
    at_line = rf"main\.\w+:({line}|{line + 1}):\d+: error: expected .*(';'|initializer)"
    return re.search(at_line, claim.program.compiler_messages) is not None


@truth("shadowed")
def _shadowed(claim: Claim) -> bool:
    declares = re.search(rf"\b(int|long|short)\b.*\b{claim.finding['name']}\b", claim.line)
    using = claim._replace(finding={**claim.finding, "line": claim.finding["use"]})
    return declares is not None and _quotes_the_line(using)


@truth("windows-only.header-name")
def _misspelt_header(claim: Claim) -> bool:
    cure = Program(f"#include <{claim.finding['cure']}>\n", claim.program.suffix, "single")
    return _compiler_says("No such file", claim) and "No such file" not in cure.compiler_messages


@truth("python-2")
def _python_2(claim: Claim) -> bool:
    """Python 3 refuses that line, once no `except` can hide it."""
    source = re.sub(r"except\b[^:]*:", "except ():", claim.program.source)
    exposed = claim._replace(program=Program(source, ".py", claim.program.form))
    name, line = claim.finding["name"], claim.finding["line"]
    is_refused = exposed.run_complains(rf"main\.py:{line}: [^\n]*('{name}'|SyntaxError)")
    return _quotes_the_line(claim) and is_refused


@truth("no-main")
def _no_main(claim: Claim) -> bool:
    return "undefined reference to `main'" in claim.program.compiler_messages


@truth("no-body")
def _no_body(claim: Claim) -> bool:
    undefined = f"undefined reference to `{claim.finding['name']}"
    return _quotes_the_line(claim) and undefined in claim.program.compiler_messages


@truth("missing-include")
def _missing_include(claim: Claim) -> bool:
    headers = re.findall(r"#\s*include\s*<(.*?)>", claim.program.source)
    lacks_it = {claim.finding["header"], "bits/stdc++.h"}.isdisjoint(headers)
    return lacks_it and _quotes_the_line(claim)


@truth("mixed-streams")
def _mixed_streams(claim: Claim) -> bool:
    uses_both = all(claim.finding[key] in claim.program.source for key in ("stream", "function"))
    return uses_both and re.search(r"sync_with_stdio\s*\(\s*(false|0)", claim.line) is not None


@truth("uses-files")
def _uses_files(claim: Claim) -> bool:
    names = re.findall(r"[\w.]+", str(claim.finding["names"]))
    opens = re.search(r"open|fstream", claim.program.source) is not None
    return opens and all(name in claim.program.source for name in names)


@truth("wrong-files", "wrong-files.other")
def _wrong_files(claim: Claim) -> bool:
    others = re.findall(r"[\w.]+", str(claim.finding.get("names", "")))
    source = claim.program.source
    return f'"{claim.finding["name"]}"' not in source and all(name in source for name in others)


@truth("much-memory")
def _much_memory(claim: Claim) -> bool:
    """It prints its own peak as it ends."""
    program = claim.program
    peak = _PYTHON_PEAK + program.source if program.suffix == ".py" else program.source + _C_PEAK
    run = Program(peak, program.suffix, program.form).run(as_input([chain(TALLEST)], program.form))
    kilobytes = re.search(r"VmHWM:\s*(\d+)", run.errors)
    return kilobytes is not None and int(kilobytes[1]) > claim.finding["megabytes"] * 1024


@truth("big-array.unnamed")
def _too_big_to_build(claim: Claim) -> bool:
    return claim.program.static_megabytes > _MOST_BUILT_MEGABYTES


@truth("big-array")
def _big_array(claim: Claim) -> bool:
    """To within a tenth, as a megabyte has two sizes."""
    claimed = claim.finding["megabytes"]
    return _quotes_the_line(claim) and abs(claim.program.static_megabytes - claimed) < claimed / 10


@truth("big-array.local")
def _big_local_array(claim: Claim) -> bool:
    return _quotes_the_line(claim) and claim.run_complains("stack-overflow")
