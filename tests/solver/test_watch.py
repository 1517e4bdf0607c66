"""Watch's searches, and the fresh start that is made of the same program."""

import subprocess
import sys
from collections import Counter
from difflib import ndiff
from random import Random
from typing import get_args

import pytest

from oracle import best_route, case_text, fewest_presses, replay
from strange_lift import Puzzle
from strange_lift.judge.mistakes import MISTAKES
from strange_lift.page.teaching import fresh_start, lesson, next_line
from strange_lift.watch.listing import SearchName, program, text_of
from strange_lift.watch.steps import MOST_STEPS, watch

SEARCHES = get_args(SearchName)


def puzzles(seed, count=150, tallest=12):
    random = Random(seed)
    for floors in random.choices(range(1, tallest + 1), k=count):
        k = tuple(random.choices(range(5), weights=(1, 4, 4, 3, 2), k=floors))
        yield Puzzle(k, random.randint(1, floors), random.randint(1, floors))


def route_to(playback, place):
    floor, _, parent = playback.arrivals[place]
    return [floor] if parent < 0 else [*route_to(playback, parent), floor]


def story(puzzle, search):
    playback = watch(puzzle, search)
    return ", ".join(
        f"{x.kind} {playback.arrivals[x.current].floor} {x.button} {x.to}".replace("  0", "")
        for x in playback.steps
    )


def test_two_searches_step_by_step():
    assert story(Puzzle([3, 3, 1, 2, 5], 1, 5), "breadth") == (
        "start 1, take 1, add 1 up 4, outside 1 down -2, take 4, outside 4 up 6, add 4 down 2, "
        "take 2, add 2 up 5, outside 2 down -1, take 5, found 5, print 5"
    )
    assert story(Puzzle([0, 1, 2], 2, 1), "depth") == (
        "start 2, take 2, add 2 up 3, take 3, outside 3 up 5, add 3 down 1, take 1, found 1, "
        "back 3, seen 2 down 1, back 2, print 1"
    )


@pytest.mark.parametrize("search", SEARCHES)
def test_each_step_is_true(search):
    for puzzle in puzzles(1135):
        k, playback = puzzle.k, watch(puzzle, search)
        for place, arrival in enumerate(playback.arrivals):
            route = route_to(playback, place)
            replay(k, route)
            assert (route[0], len(route) - 1) == (puzzle.start, arrival.presses)
        for step in playback.steps:
            floor = playback.arrivals[step.current].floor
            if step.kind == "take":
                assert floor == playback.arrivals[step.visited - 1].floor
            if step.button:
                assert step.to == floor + k[floor - 1] * (1 if step.button == "up" else -1)
                assert (step.kind == "outside") == (not 1 <= step.to <= len(k))
        if playback.answer not in (-1, None):
            route = route_to(playback, playback.steps[-1].current)
            assert (route[-1], len(route) - 1) == (puzzle.goal, playback.answer)
            assert search != "breadth" or route == best_route(*puzzle)
        if search in ("breadth", "best", "unmark"):
            assert playback.answer in (fewest_presses(*puzzle), None)


@pytest.mark.parametrize(("search", "mistake"), [("depth", "depth-first"), ("late", "marked-late")])
def test_a_wrong_search_answers_as_checks_model_of_it_does(search, mistake):
    model = next(model for model in MISTAKES if model.names == (mistake,))
    answers = {puzzle: watch(puzzle, search).answer for puzzle in puzzles(36, 600)}
    assert answers == {puzzle: model.answer(puzzle) for puzzle in answers}
    assert sum(answer != fewest_presses(*puzzle) for puzzle, answer in answers.items()) > 10


def test_a_lesson_passes_over_a_building_where_the_search_does_no_harm():
    goes_up_first, goes_down_first = Puzzle((0, 1, 2), 2, 1), Puzzle((2, 1, 0), 2, 3)
    too_tall = Puzzle((0, 1, 2) * 67, 2, 1)
    assert lesson("depth", [goes_down_first, too_tall, goes_up_first]) == ("depth", goes_up_first)
    assert lesson("overwrite", [goes_down_first, goes_up_first]) == ("late", goes_up_first)


def test_only_a_search_that_repeats_work_is_stopped():
    crossing = Puzzle((4, 1, 2) * 66 + (4, 1), 2, 200)
    for search in ("late", "unmark"):
        playback = watch(crossing, search)
        assert (len(playback.steps), playback.steps[-1].kind) == (MOST_STEPS, "stop")
        assert playback.answer is None
        assert max(Counter(x.floor for x in playback.arrivals).values()) > 10
    for search in ("breadth", "depth"):
        assert watch(Puzzle((1,) * 200, 1, 10**15), search).answer == -1


@pytest.mark.parametrize("language", ["cpp", "python"])
def test_a_switch_changes_one_line(language):
    def changes(right, wrong):
        texts = ([line.text.strip() for line in program(language, x)] for x in (right, wrong))
        return [line[2:] for line in ndiff(*texts) if line[0] in "+-"]

    def switched(*searches):
        return [x.text.strip() for y in searches for x in program(language, y) if x.is_switched]

    assert changes("breadth", "late") == switched("late", "breadth")
    assert sorted(changes("best", "depth")) == sorted(switched("best", "depth"))
    assert changes("best", "unmark") == switched("unmark")
    assert len(switched(*SEARCHES)) == len(SEARCHES)


@pytest.mark.parametrize("search", SEARCHES)
def test_the_cpp_is_cpp98_and_prints_what_watch_does(search, tmp_path):
    source = text_of(program("cpp", search, "hdu"))
    flags = ["-std=c++98", "-pedantic-errors", "-xc++", "-", "-o", tmp_path / "a"]
    subprocess.run(["c++", *flags], input=source, text=True, check=True)
    cases = [*puzzles(15, tallest=9)]
    given = "".join(case_text(*case) for case in cases) + "0\n"
    printed = subprocess.check_output(tmp_path / "a", input=given, text=True)
    assert printed.split() == [str(watch(case, search).answer) for case in cases]


def with_all_hints(source, language):
    blanks = []
    while hint := next_line(source, language):
        assert hint.code.split("\n")[0] in hint.source.split("\n")[hint.line - 1]
        source = hint.source
        blanks.append(hint.blank.removeprefix("blank."))
    return source, blanks


def code_of(source):
    return [line for line in source.splitlines() if line.strip() and "blank." not in line]


STARTS = [
    pytest.param(language, form, files, marks=[] if is_quick else pytest.mark.thorough)
    for language in ("c", "cpp", "python")
    for form in ("single", "hdu")
    for files in ("", "lift")
    for is_quick in [(language, form, files) in [("c", "hdu", ""), ("python", "single", "lift")]]
]


@pytest.mark.parametrize(("language", "form", "files"), STARTS)
def test_a_fresh_start_runs_and_its_hints_make_it_right(check_built, language, form, files):
    start = fresh_start(language, form, files)
    assert check_built(language, start, form=form, files=files).report.verdict == "wrong-answer"
    source, blanks = with_all_hints(start, language)
    assert blanks == ["first", "outside", "seen", "mark", "count", "push"]
    assert code_of(source) == code_of(text_of(program(language, "breadth", form, files)))
    report = check_built(language, source, files=files, is_strict=True).report
    assert (report.verdict, report.form, report.findings) == ("accepted", form, [])


@pytest.mark.parametrize(("language", "standard"), [("c", "gnu90"), ("cpp", "c++98")])
@pytest.mark.parametrize(("form", "files"), [("single", ""), ("hdu", "lift")])
def test_a_fresh_start_suits_an_old_compiler(language, standard, form, files):
    start = fresh_start(language, form, files)
    flags = [f"-std={standard}", "-fsyntax-only", "-xc" if language == "c" else "-xc++", "-"]
    subprocess.run(["cc", *flags], input=start, text=True, check=True)
    whole = with_all_hints(start, language)[0]
    subprocess.run(["cc", "-Wall", "-Werror", *flags], input=whole, text=True, check=True)


@pytest.mark.parametrize(
    ("language", "written", "left"),
    [
        (
            "cpp",
            {"(1)": "q.emplace( a );", "(2)": "if(y<=0||n<y){continue;}"},
            "seen mark count push",
        ),
        (
            "cpp",
            {"(3)": "if (seen[y] == true) continue;", "(6)": "q.push(y);"},
            "first outside mark count",
        ),
        ("c", {"(1)": "q[tail] = a; tail++;", "(4)": "seen[y]=1;"}, "outside seen count push"),
        (
            "c",
            {"(5)": "/* presses[y] = 0 */ // presses[y] = 1"},
            "first outside seen mark count push",
        ),
        ("python", {"(2)": "if not 1 <= y <= n or seen[y]: continue"}, "first mark count push"),
    ],
)
def test_hints_pass_over_what_the_student_has_written(language, written, left):
    lines = fresh_start(language, "single", "").split("\n")
    for number, code in written.items():
        at = next(at for at, line in enumerate(lines) if f"{number} blank" in line)
        lines[at + 1] += code
    source, blanks = with_all_hints("\n".join(lines), language)
    assert blanks == left.split()
    assert all(code in source for code in written.values())


def test_a_hint_whose_comment_is_gone_changes_nothing_and_other_programs_get_none():
    source = fresh_start("cpp", "single", "").replace("// (1) blank.first", "")
    assert next_line(source, "cpp") == ("blank.first", "q.push(a);", 0, source)
    assert next_line(source.replace("seen", "vis"), "cpp") is None


def test_a_fresh_start_of_no_known_form_suits_both_judges():
    source, _ = with_all_hints(fresh_start("python", "", ""), "python")
    sample = "5 1 5\n3 3 1 2 5\n"
    for given, wanted in {sample: "3\n", f"{sample * 2}0\n": "3\n3\n"}.items():
        printed = subprocess.check_output([sys.executable, "-c", source], input=given, text=True)
        assert printed == wanted
