"""What may work on the student's own machine, but does not on a judge's."""

import re

from ...diagnosis.evidence import Evidence
from ...diagnosis.finding import Finding
from ...diagnosis.rules.habits import WINDOWS_WORDS
from ...source.inputs import prints
from ...source.tokens import includes
from ...source.tree import Call, Change, Function, Node, Return, Simple, Text, called
from ...toolchain import portable
from ...toolchain.rewrites import renamings
from .. import phrases
from ..edit import reason
from ..layout import removal
from ..outline import Outline
from .rule import Changes, direct, line_span, substitutions

_PYTHON_2 = {
    r"\braw_input\b": "input",
    r"\bxrange\b": "range",
    r"\bprint +(?![ (=])": "print(",
    r"(?:(?<=from )|(?<=import ))Queue(?= import|$)|\bQueue(?=\.Queue)": "queue",
    r"\bsys\.maxint\b": "sys.maxsize",
}


@direct(reason("header"), "missing-include")
def lost_header(evidence: Evidence, seen: list[Finding]) -> Changes:
    start = min((token.start for token in includes(evidence.source).values()), default=0)
    for finding in seen:
        yield Change(start, start, f"#include <{finding.sentence.values['header']}>\n")


@direct(reason("rename"), "name-clash")
def library_name(evidence: Evidence, seen: list[Finding]) -> Changes:
    for name in (str(finding.sentence.values["name"]) for finding in seen):
        yield from renamings(evidence.source, name, f"my_{name}")


@direct(reason("int-main"), "void-main")
def void_main(evidence: Evidence, seen: list[Finding]) -> Changes:
    if seen:
        yield from substitutions(evidence.source, r"\bvoid(?=\s+main\b)", "int")


@direct(reason("for-linux"), "windows-only")
def windows_words(evidence: Evidence, seen: list[Finding]) -> Changes:
    source = evidence.source
    for finding in seen:
        start, end = line_span(source, finding.line)
        if finding.variant == "header":
            yield Change(start, end + 1, "")
        elif finding.variant == "header-name":
            yield Change(start, end, f"#include <{finding.sentence.values['cure']}>")
        yield from substitutions(source, r"%I64(?=[diu])", "%ll")
        for token in portable.all_tokens(source):
            if token.text in WINDOWS_WORDS:
                yield Change(token.start, token.end, WINDOWS_WORDS[token.text])


@direct(reason("python-3"), "python-2")
def python_2(evidence: Evidence, seen: list[Finding]) -> Changes:
    if not seen:
        return
    source = evidence.source
    for pattern, new in _PYTHON_2.items():
        yield from substitutions(source, pattern, new)
    for printing in re.finditer(r"\bprint +[^ (=][^#\n]*?(?= *(#|$))", source.text, re.MULTILINE):
        yield Change(printing.end(), printing.end(), ")")
    for row in re.finditer(r"(?m)(?:^\s*\w+ *=|\+) *(map\(.*\))", source.text):  # it gave a list
        yield Change(row.start(1), row.start(1), "list(")
        yield Change(row.end(1), row.end(1), ")")


@direct(reason("in-step"), "mixed-streams")
def unsynced_streams(evidence: Evidence, seen: list[Finding]) -> Changes:
    for call in evidence.source.root.walk(Call):
        if seen and called(call) == "sync_with_stdio":
            yield from (Change(value.start, value.end, "true") for value in call.arguments)


@direct(reason("stays-open"), "closes-output")
def closed_output(evidence: Evidence, seen: list[Finding]) -> Changes:
    source = evidence.source
    for call in source.root.walk(Call):
        if not seen or "".join(source.text_of(call).split()) != "fclose(stdout)":
            continue
        if isinstance(call.parent, Simple):
            yield removal(source, call.parent)
        else:  # as in `fclose(stdin), fclose(stdout);`
            yield Change(call.start, call.end, "std::cout.flush(), fclose(stdout)")


@direct(reason("file-name"), "wrong-files")
def other_file(evidence: Evidence, seen: list[Finding]) -> Changes:
    for wanted in (str(finding.sentence.values["name"]) for finding in seen):
        file_name = re.compile(rf".[\w./]+\.{wanted.rpartition('.')[2]}.")
        for text in evidence.source.root.walk(Text):
            if file_name.fullmatch(text.word):
                yield Change(text.start + 1, text.end - 1, wanted)


@direct(reason("print"), "returns-answer")
def returned_answer(evidence: Evidence, seen: list[Finding]) -> Changes:
    """As on a site that calls a function: `main` returns what it should print."""
    outline = Outline(evidence.source, evidence.form)
    answers = {}
    for statement in outline.nodes(Return):
        function = statement.inside(Function)
        if function and function.word == "main" and statement.value and statement.value.word != "0":
            answers[statement] = statement.value
    has_count = not all(map(outline.is_constant, answers.values()))
    is_silent = not any(map(prints, outline.nodes(Node)))
    if not (seen or is_silent) or not has_count:
        return
    for statement, value in answers.items():
        text = phrases.printing(outline, outline.operand(value))
        if statement is not outline.main_statements[-1]:
            text = outline.in_words(f"{{ {text} return 0; }}", f"{text}; return")
        yield Change(statement.start, statement.end, text)
