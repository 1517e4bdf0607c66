"""What a report says of a pass, of a cause, and of a long output."""

import pytest

from findings import BUILT
from gallery import BFS, bfs, program
from in_process import check
from strange_lift.check.gaps import LONGEST, ends_of
from strange_lift.check.reporting import led_by
from strange_lift.cli.checking import Result
from strange_lift.cli.reports import in_words
from strange_lift.judge.own_tests import puzzle_as_test
from strange_lift.puzzle import Puzzle
from strange_lift.source.file_names import language_of
from strange_lift.wording import say
from tools.build.steps import WEB

SAMPLE = (puzzle_as_test("mine", Puzzle((3, 3, 1, 2, 5), 1, 5)),)


def test_a_pass_on_own_tests_alone_is_not_clean():
    source = program(BFS, "single")
    clean, own = check(source), check(source, own_tests=SAMPLE)
    assert (clean.passed, clean.heading.code) == ("clean", "verdict.accepted")
    assert (own.verdict, own.passed) == ("accepted", "own-tests")
    assert say(own.heading.code) != say(clean.heading.code)


@pytest.mark.parametrize(("name", "passed"), [("peeks outside", "lucky"), ("pragma", "habit")])
def test_a_pass_with_a_finding_says_which_kind(check_built, name, passed):
    report = check_built(*BUILT[name][:2]).report
    assert (report.verdict, report.passed, report.cause) == ("accepted", passed, None)
    assert report.heading.code == f"verdict.accepted.{passed}"


def test_a_repair_chooses_the_cause_among_the_findings():
    solution = bfs("return dist[b]", "return dist[b] % 1000")
    report = check('print("go")\n' + program(solution, "single"))
    led = led_by(report, ("no-minus-one",))
    assert report.cause.code == "extra-output"
    assert [one.code for one in led.findings] == [led.cause.code, "extra-output"]
    assert led_by(report, ("depth-first",)) == report


def test_a_long_output_keeps_its_answer_and_can_be_had_whole():
    noisy = bfs("dist[a] = 0", "dist[a] = 0; print(*range(1000, 1000 + 200 * n))")
    (own,) = check(program(noisy, "single"), own_tests=SAMPLE).own_runs
    whole = " ".join(map(str, range(1000, 2000))) + "\n3\n"
    assert own.whole_got == whole
    assert own.got.startswith("1000 1001")
    assert own.got.endswith("1999\n3\n")
    assert set(own.got.split()) - set(whole.split()) == {"…"}


def test_the_command_keeps_the_end_of_an_output_and_puts_the_cause_by_its_input():
    noisy = bfs("dist[a] = 0", "dist[a] = 0; print(*range(100 * n), sep='\\n')", "y <= n", "y < n")
    report = check(program(noisy, "single"), own_tests=SAMPLE)
    words = in_words(Result(report, None), is_command=False)
    own, smallest = words.split("Smallest failing input")
    assert "    9\n    …\n" in own
    assert "    499\n    -1\n" in own
    cause, others = smallest.split("Also seen")
    assert "other numbers" in cause
    assert "top floor" in others


@pytest.mark.parametrize(
    "file", sorted((WEB / "src/views/check/examples").iterdir()), ids=lambda file: file.name
)
def test_each_of_the_pages_examples_has_a_cause_and_a_repair(check_built, file):
    report, repair = check_built(language_of(file.name), file.read_text(), wants_repair=True)
    assert report.cause
    assert repair.source


def test_the_heading_tells_how_the_users_own_test_ended():
    """It hangs on the sample, and only answers wrongly on the smallest input."""
    solution = bfs("dist[a] = 0", "dist[a] = 0\n    while n == 5: pass\n    return 7")
    report = check(program(solution, "single"), own_tests=SAMPLE)
    assert (report.verdict, report.failure.verdict) == ("time-limit", "wrong-answer")
    assert "check.ending.timed-out" in [message.code for message in report.about]


@pytest.mark.parametrize(
    "text", ["7" * 5000, "-12345 " * 999, "line\n" * 21], ids=lambda text: text[:4]
)
def test_a_gap_is_marked(text):
    start, end = ends_of(text).split("\n…\n")
    assert text.startswith(start)
    assert text.endswith(end)
    assert 0 < min(len(start), len(end)) <= max(len(start), len(end)) <= LONGEST // 2
