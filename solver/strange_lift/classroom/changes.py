"""Late work, and the teacher's corrections. Work that leaves the table is set aside, never lost."""

from collections import defaultdict
from itertools import count
from typing import NamedTuple

from ..limits import MAX_PROGRAMS
from ..messages import Refusal
from .names import FileName, plain_trail
from .roll import NO_SOURCE, Roll, Row, take_roll
from .students import Known, names_a_student
from .unpack import Item


class News(NamedTuple):
    """`code` is of a sentence that lists the students."""

    code: str
    students: list[FileName]


class RollChange(NamedTuple):
    roll: Roll
    news: list[News]


def add_late_work(roll: Roll, items: list[Item]) -> RollChange:
    names = {name for row in roll.rows for name in (row.student.as_gbk, row.handed_as)}
    known = Known(names, [plain_trail(row.file.as_gbk) for row in roll.rows])
    late = take_roll(items, known)
    earlier = roll.rows
    news = defaultdict(list)
    for rows in _by_student(late.rows):
        is_named = names_a_student(rows[0].handed_as, known)
        if not is_named and _work(rows) <= _work(_handed_as(earlier, rows[0].handed_as)):
            continue
        student = _student_for(rows[0], earlier) if is_named else None
        old = [row for row in roll.rows if row.student == student]
        if _work(old) == _work(rows):
            continue
        if old:
            rows = [row._replace(student=old[0].student, doubt="") for row in rows]
        else:
            rows = _under_a_free_name(rows, roll)
        if _has_program(old) and not _has_program(rows):
            news["class.kept"].append(rows[0].student)
        else:
            news["class.replaced" if old else "class.added"].append(rows[0].student)
            roll = _seat(roll, rows)
    if sum(bool(row.program) for row in roll.rows) > MAX_PROGRAMS:
        raise Refusal("class.many-programs", most=MAX_PROGRAMS)
    skipped = {one.place: one for one in roll.skipped + late.skipped}
    others = dict.fromkeys(roll.others + late.others)
    roll = roll._replace(skipped=[*skipped.values()], others=[*others])
    return RollChange(roll, [News(*item) for item in news.items()])


def rename(roll: Roll, places: list[int], name: str) -> RollChange:
    """The rows at those places. If the name is another student's, they become theirs."""
    others = [row for at, row in enumerate(roll.rows) if at not in places]
    namesake = next((row.student for row in others if name in row.student), None)
    student = namesake or FileName(name, name)
    rows = [*roll.rows]
    for at in places:
        rows[at] = rows[at]._replace(student=student, doubt="")
    theirs = [at for at, row in enumerate(rows) if row.student == student]
    needless = [at for at in theirs if rows[at].trouble == NO_SOURCE]
    if needless == theirs:
        needless = needless[1:]
    aside = roll.aside + [[roll.rows[at]] for at in needless]
    rows = [row for at, row in enumerate(rows) if at not in needless]
    news = News("class.merged" if namesake else "class.renamed", [student])
    return RollChange(roll._replace(rows=rows, aside=aside), [news])


def remove(roll: Roll, places: list[int]) -> RollChange:
    gone = [roll.rows[at] for at in places]
    rows = [row for at, row in enumerate(roll.rows) if at not in places]
    news = News("class.removed", [gone[0].student])
    return RollChange(roll._replace(rows=rows, aside=[*roll.aside, gone]), [news])


def bring_back(roll: Roll, place: int) -> RollChange:
    """What is set aside at that place changes places with what its student has now."""
    rows = roll.aside[place]
    return RollChange(_seat(roll, rows), [News("class.brought-back", [rows[0].student])])


def _seat(roll: Roll, rows: list[Row]) -> Roll:
    """One student's rows, in place of any that they have."""
    student = rows[0].student
    old = [row for row in roll.rows if row.student == student]
    aside = [one for one in roll.aside if (one[0].student, _work(one)) != (student, _work(rows))]
    if any(row.trouble != NO_SOURCE for row in old):
        aside.append(old)
    others = [row for row in roll.rows if row.student != student]
    return roll._replace(rows=others + rows, aside=aside)


def _student_for(late: Row, rows: list[Row]) -> FileName | None:
    """By their name now, or by the one that they had, or in another letter case."""
    name = late.handed_as
    now = {row.student for row in rows if row.student.as_gbk == name}
    before = {row.student for row in _handed_as(rows, name)}
    alike = {row.student for row in rows if row.student.as_gbk.casefold() == name.casefold()}
    students = now or before or alike
    return students.pop() if len(students) == 1 else None


def _under_a_free_name(rows: list[Row], roll: Roll) -> list[Row]:
    """A second `main` is `main (2)`."""
    taken = {name for row in roll.rows for name in row.student}
    first = rows[0].student
    numbered = (FileName(*(f"{name} ({number})" for name in first)) for number in count(2))
    student = first if taken.isdisjoint(first) else next(filter(taken.isdisjoint, numbered))
    return [row._replace(student=student) for row in rows]


def _handed_as(rows: list[Row], name: str) -> list[Row]:
    return [row for row in rows if row.handed_as == name]


def _by_student(rows: list[Row]) -> list[list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row.student].append(row)
    return [*groups.values()]


def _work(rows: list[Row]) -> set[str]:
    """Equal for the same work, however it was packed."""
    return {row.program.key if row.program else str(row.trouble) for row in rows}


def _has_program(rows: list[Row]) -> bool:
    return any(row.program for row in rows)
