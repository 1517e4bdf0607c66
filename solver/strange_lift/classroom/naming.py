"""Whom the name of a file or a folder stands for: a student, or only the homework."""

import re

from .names import FileName, rewritten

_ENDING = re.compile(r"(?i)(\.tar)?\.[^.]+(\.txt)?$")

# Moodle gives each plugin a folder, or puts this before the name of each file.
_MOODLE = re.compile(r"^(?P<student>.+?)_assignsubmission_[a-z]+_?(?P<file>.*)")
# Canvas gives the name in lower case or "anon", the student's id, and the file's number.
_CANVAS = re.compile(
    r"^(?:LATE_(?=anon_))?(?P<name>[^\sA-Z]+?)(?:_LATE)?_(?P<id>[0-9]+|(?<=anon_)[0-9A-Za-z]+)"
    r"_(?:[0-9]+_|(?=(?:text|link)\.html$))(?P<file>.+)"
)

_TEST_WORDS = "test data sample case 测试 数据 样例"
_HOMEWORK_WORDS = (
    f"{_TEST_WORDS} strange lift elevator luogu hdu hdoj poj main solution solve answer untitled "
    "program source src code project console application app demo bfs dfs search util helper "
    "homework hw assignment submission submit resubmit work lab week task problem exercise "
    "question class students late extra batch new old final copy fixed backup my try build debug "
    "release env venv python py cpp doc document handout material report readme download archive "
    "files folder input output note slide image picture screenshot "
    "奇怪的 电梯 洛谷 作业 补交 迟交 提交 源代码 源程序 源文件 源码 代码 程序 未命名 实验 报告 "
    "题目 题解 答案 副本 新建 文件夹 附件 资料 最终 修改 版 点 源"
)
_HOMEWORK = re.compile(
    "(?:" + "|".join(sorted(_HOMEWORK_WORDS.split(), key=len, reverse=True)) + ")s?"
    r"|[pbt](?=[0-9]{4})|(?<![a-z])v(?=[0-9])|第.次|\b(?:1135|1548|1360)\b"
)
_PERSONAL = re.compile(r"[^\W\d_]|[0-9]{5}")  # a letter, or a student's number


def without_ending(name: FileName) -> FileName:
    """`main.cpp.txt` gives `main`."""
    return rewritten(name, _ENDING, "")


def names_somebody(name: str) -> bool:
    """`main`, `hw3` and `P1135` do not. `ann`, `07` and `P1135_ann` do."""
    rest, words = _HOMEWORK.subn("", name.lower())
    return not words or bool(_PERSONAL.search(rest))


def names_tests(name: str) -> bool:
    return not names_somebody(name) and any(word in name.lower() for word in _TEST_WORDS.split())


def from_moodle(name: FileName) -> tuple[FileName, FileName] | None:
    """The student, and their own name for the file if there is one."""
    if not _MOODLE.match(name.as_gbk):
        return None
    return rewritten(name, _MOODLE, r"\g<student>"), rewritten(name, _MOODLE, r"\g<file>")


def from_canvas(name: FileName) -> tuple[FileName, FileName] | None:
    """The student, and their own name for the file."""
    match = _CANVAS.match(name.as_gbk)
    if not match or not names_somebody(match["name"]):
        return None
    return rewritten(name, _CANVAS, r"\g<name>_\g<id>"), rewritten(name, _CANVAS, r"\g<file>")
