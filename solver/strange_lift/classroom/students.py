"""Whose each file is.

Below any folders that all the sources share, each folder is one student, and each loose source is
one. An archive counts as a folder. Where the sources are all one person's, the student is one of
the shared folders."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..judge.own_tests import is_input_file, is_test_file
from .names import FileName, Trail, shared_start
from .naming import from_canvas, from_moodle, names_somebody, names_tests, without_ending
from .unpack import UNREADABLE, Item, is_archive

WHOSE, SEVERAL = "class.doubt.whose", "class.doubt.several"


class Known(NamedTuple):
    """The class that late work joins: its students' names as GBK, and its rows' files."""

    students: set[str]
    files: list[Trail]


class HandIn(NamedTuple):
    """One student's items, without the shared folders. `doubt` is the code of a sentence."""

    student: FileName
    items: list[Item]
    doubt: str


class _Entry(NamedTuple):
    """An item, and the names on its way that could be its student's."""

    item: Item
    names: Trail


def sort_by_student(items: list[Item], known: Known) -> tuple[list[HandIn], list[Item]]:
    """Also gives the items that are nobody's."""
    entries, certain = _entries(items, known)
    entries, left = _apart_from_tests(entries)
    depth, doubt = _depth_of_students(entries, certain, known)
    above = _shared_folders(entries)[:depth]
    by_student = defaultdict(list)
    for item, names in entries:
        if names[:depth] != above or len(names) == depth:
            left.append(item)
            continue
        at = next((at for at in range(depth, len(names)) if names[at] in certain), depth)
        own_item = item._replace(trail=item.trail[depth:])
        by_student[names[at].as_gbk].append(_Entry(own_item, names[at:]))
    hand_ins = []
    for own in by_student.values():
        student = own[0].names[0]
        own_items = [entry.item for entry in own]
        if _is_nobodys(student, own_items):
            left += own_items
        elif len(_people(_next_names(own, 1), known)) > 1 and student not in certain:
            hand_ins.append(HandIn(student, own_items, SEVERAL))
        else:
            is_named = names_a_student(student.as_gbk, known) or student in certain
            hand_ins.append(HandIn(student, own_items, doubt if is_named else WHOSE))
    return hand_ins, left


def names_a_student(name: str, known: Known) -> bool:
    """What other students call their file is the homework's name."""
    namesakes = [file for file in known.files if file and without_ending(file[-1]).as_gbk == name]
    return names_somebody(name) and all(name in file[0].as_gbk for file in namesakes)


def are_tests(name: FileName, items: list[Item]) -> bool:
    """Of a folder's items. A student who forgot their source may have left a lift.in."""
    files = [item.trail[-1].text for item in items if item.kind != "folder"]
    inputs = sum(map(is_input_file, files))
    if _has_work(items):
        return False
    if names_somebody(name.as_gbk):
        return inputs > 1 and all(map(is_test_file, files))
    return inputs > 0


def _is_nobodys(name: FileName, items: list[Item]) -> bool:
    """1135 may be the problem, or seat 35 of class 11."""
    may_be_student = names_somebody(name.as_gbk) or name.text.isdecimal()
    return are_tests(name, items) or not (may_be_student or _has_work(items))


def _has_work(items: list[Item]) -> bool:
    return any(item.kind in ("source", "closed") for item in items)


def _entries(items: list[Item], known: Known) -> tuple[list[_Entry], set[FileName]]:
    """Also gives the students whom Moodle or Canvas names. Each of those stands as a folder."""
    loose = len(_shared_folders([_Entry(item, item.trail) for item in items])) + 1
    is_canvas = _is_canvas({name for item in items for name in item.trail[:loose]}, known)
    entries = []
    certain = set()
    for item in items:
        names: list[FileName] = []
        for at, name in enumerate(item.trail):
            parts = from_moodle(name) or (is_canvas and at < loose and from_canvas(name))
            if parts:
                certain.add(parts[0])
            names += [part for part in parts or [name] if part.text]
        if item.kind == "other":
            names.pop()
        elif item.kind == "source" or item.trouble not in (None, UNREADABLE):
            names[-1] = without_ending(names[-1])
        names = [without_ending(name) if is_archive(name.text) else name for name in names]
        entries.append(_Entry(item, tuple(names)))
    return entries, certain


def _is_canvas(names: set[FileName], known: Known) -> bool:
    """`soft_2021_01_ann.cpp` and `soft_2021_02_bob.cpp` only look like one student's from there."""
    names = names | {file[0] for file in known.files if file}
    parts = [*filter(None, map(from_canvas, names))]
    students = {student.as_gbk for student, _ in parts}
    people = _people((without_ending(file).as_gbk for _, file in parts), known)
    return len(students) > 1 or len(people) <= 1 or students <= known.students


def _apart_from_tests(entries: list[_Entry]) -> tuple[list[_Entry], list[Item]]:
    """A folder of tests may hold the programs that made them. A contest has its students apart."""
    shared = _shared_folders(entries)
    inside = defaultdict(list)
    for entry in entries:
        if entry.names[: len(shared)] == shared and len(entry.names) > len(shared):
            inside[entry.names[len(shared)].as_gbk.lower()].append(entry)
    is_contest = "source" in inside and "data" in inside
    unwanted: set[Trail] = set()
    for name, folder in inside.items():
        has_input = any(is_input_file(entry.item.trail[-1].text) for entry in folder)
        if (is_contest and name != "source") or (has_input and names_tests(name)):
            unwanted.update(entry.item.trail for entry in folder)
    wanted = [entry for entry in entries if entry.item.trail not in unwanted]
    if not unwanted or not _sources(wanted):
        return entries, []
    wanted, deeper = _apart_from_tests(wanted)
    return wanted, [item for item, _ in entries if item.trail in unwanted] + deeper


def _depth_of_students(
    entries: list[_Entry], certain: set[FileName], known: Known
) -> tuple[int, str]:
    """How many folders lie above the students, and any doubt about that.

    It is all the shared ones, unless the sources are one person's and a shared folder names them:
    a student whom we know, one with classmates beside them, or one who hands in alone."""
    shared = _shared_folders(entries)
    named = [at for at, folder in enumerate(shared) if names_somebody(folder.as_gbk)]
    for at in named:
        if shared[at] in certain or shared[at].as_gbk in known.students:
            return at, ""
    below = _next_names(entries, len(shared))
    is_any_known = len(known.students) > 1 and any(map(names_somebody, below & known.students))
    if not named or is_any_known or any(name.as_gbk in below for name in certain):
        return len(shared), ""

    people = _people(below, known)
    classmates = {at: _count_classmates(entries, shared[: at + 1]) for at in named}
    likeliest = max(named, key=lambda at: classmates[at])
    if classmates[likeliest] and (len(people) <= 1 or len(people) < classmates[likeliest]):
        return likeliest, WHOSE if sum(map(bool, classmates.values())) > 1 else ""

    doubt = WHOSE if len(people | {shared[at].as_gbk for at in named}) > 1 else ""
    if known.students and len(people) <= 1:
        return named[0], doubt
    if len(below) == 1 and not any(map(names_somebody, below)):
        return named[-1], doubt
    return len(shared), doubt if known.students or classmates[likeliest] else ""


def _count_classmates(entries: list[_Entry], folder: Trail) -> int:
    """The folders beside that one that could be students'."""
    beside = defaultdict(list)
    for item, names in entries:
        if names[: len(folder) - 1] == folder[:-1] and len(names) >= len(folder):
            beside[names[len(folder) - 1]].append(item)
    others = [name for name in beside if name != folder[-1] and names_somebody(name.as_gbk)]
    return sum(not are_tests(name, beside[name]) for name in others)


def _people(names: Iterable[str], known: Known) -> set[str]:
    """`a.cpp` and `b.cpp` are as likely to be one person's."""
    return {name for name in names if len(name) > 1 and names_a_student(name, known)}


def _next_names(entries: list[_Entry], depth: int) -> set[str]:
    """What the sources are, or are in, at that depth."""
    return {names[depth].as_gbk for names in _sources(entries) if len(names) > depth}


def _sources(entries: list[_Entry]) -> list[Trail]:
    return [names for item, names in entries if item.kind == "source"]


def _shared_folders(entries: list[_Entry]) -> Trail:
    return shared_start([names[:-1] for names in _sources(entries)])
