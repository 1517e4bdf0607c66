"""Split plain text at its labels into sections, and find each one's data and expected output."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ..messages import Notes
from .plain import excerpt, untidy_spans
from .words import Word, split_at_word

# A label is a run of these words, in any order and letter case, with serial numbers among them.
LABEL_WORDS = {
    "input": r"inputs?|stdin|[输輸]入|[\w-]{1,30}\.in",
    "output": r"outputs?|stdout|answers?|expected|[输輸]出|答案|[结結]果|[\w-]{1,30}\.(?:out|ans)",
    "sample": r"samples?|examples?|[样樣范範示用]例",
    "filler": r"test|case|standard|data|file|copy|the|for|of|and|format|"
    r"[测測][试試]|[标標][准準]|[数數][据據]|[资資]料|文件|格式|[预預]期|期望|[复複復][制製]|"
    r"[一二三四五六七八九十]",
}
_WORD = "|".join(LABEL_WORDS.values())
_MARKS = " \t_*/|•·.()<>【】〖〗「」『』《》-"  # decoration around and between a label's words
_GAP = f"[{re.escape(_MARKS)}]*+"
_DATA = r"[\s\"]*+(?:[-+]?[0-9]|\[|arr\b|true\b|false\b)"
_SERIAL = rf"""
      \#[ ]?[0-9]++
    | [0-9]++(?= [ \t]*+(?:[:)】〗」』]|\][ \t]*+[:\n]|(?:{_WORD})(?:[^\n0-9]{{0,9}}+\n|[ \t]*:))
               | [ \t]*+\n{_DATA} )
"""
_LABEL = rf"""(?imx)
    (?<![^\W0-9_]) (?=[^\W0-9])
    (?P<words> (?:{_WORD}) (?: {_GAP} (?:{_WORD}|{_SERIAL}) ){{0,8}}+ )
    (?: [ \t_*|)>\]】〗」』:] | copy | [复複][制製] )*+
    (?= $ | {_DATA} )
"""
# What may precede a label: the start of its line, or data whose line break was lost.
_BEFORE_LABEL = rf"(?i)(?:^|[0-9\]]|true|false)(?P<marks>[\[{re.escape(_MARKS)}]*+)\Z"

_LETTER = r"[^\W\d_]|\ufffd"  # U+FFFD stands for the letters of a legacy encoding
_ANSWER = r"(?:-?[0-9]++|true|false)(?![\w.])"
_ANSWERS = rf"(?im)(?:[ \t\"]*+{_ANSWER})*+(?:(?:[\s,;\"]*+{_ANSWER})(?:[ \t,;\"]|{_ANSWER})*+$)*+"


class Section(NamedTuple):
    """One sample's data, `text[start:end]`, which starts on `line`.

    Its last title is a `typo` if it looks like N A B with a word for one of them.
    """

    start: int
    end: int
    line: int
    expected: list[str]
    typo: Word | None


class _Label(NamedTuple):
    start: int
    end: int
    is_output: bool


def find_sections(text: str, notes: Notes) -> Iterator[Section]:
    """The sections of `text` that hold data."""
    labels = [_Label(0, 0, False), *_labels(text), _Label(len(text), len(text), False)]
    opens_with_data = re.compile(_DATA, re.I).match
    has_sample = any(not x.is_output and opens_with_data(text, x.end) for x in labels[1:])
    line, counted = 1, 0
    for index, (label, following) in enumerate(pairwise(labels)):
        body = text[label.end : following.start]
        first = None if label.is_output else _first_data_line(body)
        if not first:
            continue
        start = label.end + first.start()
        line, counted = line + text.count("\n", counted, start), start
        if title := re.search(rf"(?m)^.*?(?:{_LETTER}).*", body[: first.start()]):
            # A problem page scatters lone numbers through its prose: formulas, counters, limits.
            if has_sample and len(re.findall("[0-9]+", first[0])) < 3 and "[" not in first[0]:
                notes.add("note.prose", line=line)
                continue
            title_line = line - body.count("\n", title.start(), first.start())
            notes.add("note.title", line=title_line, title=excerpt(title[0].strip()))
        answers = text[following.end : labels[index + 2].start] if following.is_output else ""
        typo = _typo(body[: first.start()], first[0], label.end, line) if title else None
        yield Section(start, following.start, line, _expected(answers), typo)


def _typo(titles: str, row: str, offset: int, line: int) -> Word | None:
    """`titles` start at `offset`, and `row` follows them, on `line`."""
    start = titles.rstrip().rfind("\n") + 1
    tokens = re.findall(r"[^\s,;\[\]]+", titles[start : start + 100])
    if len(tokens) != 3 or sum(map(str.isdecimal, tokens)) != 2:
        return None
    if tokens[0].isalpha() and len(tokens[0]) > 2 and len(row[:100].split()) == 3:
        return None  # such as "test 2 3", above a real N A B
    return split_at_word(titles[start:], offset + start, line - titles.count("\n", start))[1]


def _labels(text: str) -> Iterator[_Label]:
    find = re.compile(_LABEL).finditer
    for label in (x for span in untidy_spans(text) for x in find(text, *span)):
        kinds = {kind for kind, x in LABEL_WORDS.items() if re.search(x, label["words"], re.I)}
        before = text[max(0, label.start() - 80) : label.start()].rpartition("\n")[2]
        lead = re.search(_BEFORE_LABEL, before)
        # "Sample Input" is a label wherever it stands; a bare "input" may be part of a sentence.
        if kinds - {"filler"} and (lead or {"sample", "input"} <= kinds):
            start = label.start() - (len(lead["marks"]) if lead else 0)
            yield _Label(start, label.end(), "output" in kinds and "input" not in kinds)


def _first_data_line(body: str) -> re.Match[str] | None:
    """The first line that has a digit and no letter, or that opens a list or LeetCode's `arr`."""
    for line in re.finditer(r"(?m)^(?:.*?(?:[0-9]|arr).*|[ \t]*+\[(?=[\s\]]*+[0-9]).*)", body):
        if not re.search(_LETTER, line[0]) or re.match(r"\s*arr\s*(?:[=:]|$|\[[0-9 ]*,)", line[0]):
            return line
    return None


def _expected(after_label: str) -> list[str]:
    answers = re.match(_ANSWERS, after_label)
    return re.findall(_ANSWER, answers[0].lower()) if answers else []
