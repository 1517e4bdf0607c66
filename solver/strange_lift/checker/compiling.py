"""What a compiler says about a source. GCC, Clang and runners/script.py all write it alike."""

import re

from ..messages import Values
from .judge import Form
from .report import Finding, Report

_DIAGNOSTIC = re.compile(r"(?m)^main\.\w+:(\d+):(?:\d+:)? (?:fatal )?(error|warning): (.*)")
_STRING_OR_COMMENT = r"""//.*|/\*.*|\#(?!\s*(?:include|define)).*|"(?:\\.|[^"])*"|'(?:\\.|[^'])*'"""
_PLAIN_FORMS = dict(zip("“”‘’【】《》。、\u3000\xa0", "\"\"''[]<>.,  ", strict=True))

# Clang's warnings that nearly always point to a mistake.
_WARNINGS = {
    "scanf": r"specifies type '[\w ]+\*' but the argument has type '[\w ]+'",
    "assignment": "assignment as a condition",
    "empty-body": "has empty body",
    "unset": "is uninitialized when used",
    "no-return": "non-void function does not return|end of non-void",
}


def refused(source: str, said: str, form: Form | None) -> Report:
    """The report on a source that does not compile."""
    errors = (x for x in _DIAGNOSTIC.finditer(said) if x[2] == "error")
    first = next(errors, None)
    line = int(first[1]) if first else 0
    complaint = said[first.start() if first else 0 :].strip()[:2_000]
    findings = _explain(source, line, first[3]) if first else []
    return Report("compile-error", form, findings, complaint=complaint, line=line)


def warnings(said: str) -> list[Finding]:
    return [
        Finding("warning", {"line": int(line)}, int(line), name)
        for line, _, words in _DIAGNOSTIC.findall(said)
        for name, pattern in _WARNINGS.items()
        if re.search(pattern, words)
    ][:5]


def _explain(source: str, line: int, words: str) -> list[Finding]:
    text = "".join(source.split("\n")[line - 1 : line])
    for wide in re.sub(_STRING_OR_COMMENT, "", text):
        plain = chr(ord(wide) - 0xFEE0) if "！" <= wide <= "～" else _PLAIN_FORMS.get(wide)
        if plain or wide == "\ufffd":
            variant = "space" if plain == " " else "" if plain else "unknown"
            values: Values = {"line": line, "wide": wide, "plain": plain or ""}
            return [Finding("full-width", values, line, variant)]
    if header := re.match(r"'((?:ext/|tr1/|bits/extc).*)' file not found", words):
        return [Finding("gnu-header", {"name": header[1]}, line)]
    if re.match("expected ';'(?! before)", words):
        return [Finding("no-semicolon", {"line": line}, line)]
    before = "".join(source.split("\n")[max(line - 2, 0) : line - 1]).partition("//")[0].strip()
    if re.match("expected .* before", words) and re.fullmatch(r"[^#]*[\w)\]]", before):
        return [Finding("no-semicolon", {"line": line - 1}, line - 1)]  # GCC blames the next line
    if name := re.match(r"(?:use of undeclared identifier '|['‘](?=\w+['’] was not))(\w+)", words):
        return [Finding("unknown-name", {"line": line, "name": name[1]}, line)]
    return []
