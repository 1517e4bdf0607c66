"""Programs with tangled faults are repaired, and nothing is offered that an oracle would refuse."""

import pytest

import in_process
from findings import MANY, c, first, single
from gallery import BACKTRACKING, bfs
from oracle import PROGRAMS, REPAIRS, listed
from repairing import VARIANTS, assert_right, changes, slip
from strange_lift.check.steps import Check
from strange_lift.judge.task import Task
from strange_lift.repair import diff
from strange_lift.repair.combining import Combiner
from strange_lift.repair.search import Search
from strange_lift.source.file_names import language_of

MENDABLE = ["backtracking", "marks_when_taken", "prints_infinity", "prompts", "small_arrays"]
MENDABLE = [f"{name}.cpp" for name in MENDABLE]
GREEDY = """def solve(n, a, b, k):
    for presses in range(n):
        if a == b:
            return presses
        a += k[a] if a < b else -k[a]
        if not 0 < a <= n:
            break
    return -1
"""
TWO_FAULTS = single(bfs("y <= n", "y < n", "dist[a] = 0", "dist[a] = 1"))


@pytest.mark.parametrize("name", listed([*REPAIRS, *MENDABLE], "repairs/second_version.py"))
def test_listed_programs_are_mended(check_built, tmp_path, name):
    language = language_of(name)
    result = check_built(language, (PROGRAMS / name).read_text(), wants_repair=True)
    assert 0 < len(result.repair.lines) <= 5
    form = REPAIRS[name]["format"] if name in REPAIRS else result.report.form
    assert_right(result.repair.source, language, form, tmp_path)


@pytest.mark.parametrize("name", listed(VARIANTS, "semicolon_after_if"))
def test_other_shapes_of_a_fault_get_the_natural_edit(check_built, tmp_path, name):
    source, language, _ = slip(name)
    found = check_built(language, source, wants_repair=True).repair
    assert VARIANTS[name]["gives"] in (changes(found) or [""])
    assert_right(found.source, language, "single", tmp_path)


def test_two_faults_get_two_edits_and_name_what_they_cure(tmp_path):
    found = in_process.repair(TWO_FAULTS)
    assert changes(found) == ["dist[a] = 0", "if 1 <= y <= n and dist[y] < 0:"]
    assert {"no-top-floor", "counts-floors"} <= {*found.cures}
    assert_right(found.source, "python", "single", tmp_path)


def finds_nothing(*_):
    yield from ()


@pytest.mark.parametrize(
    ("strategy", "without", "slips"),
    [
        ("_race", finds_nothing, ["lost_bound", "stray_text"]),
        ("half_mended", lambda _: (), ["other_of_the_trip", "lost_raising", "lost_print"]),
    ],
)
def test_the_strategy_is_needed(strategy, without, slips, monkeypatch, tmp_path):
    source = slip(*slips).source
    assert_right(in_process.repair(source).source, "python", "single", tmp_path)
    monkeypatch.setattr(Combiner, strategy, without)
    assert in_process.repair(source).source == ""


def test_an_edit_that_a_later_one_makes_needless_is_dropped(monkeypatch):
    def keeps_all(_, combination):
        yield from ()
        return combination

    source = slip("other_number", "exchanged_values").source
    fewest = in_process.repair(source)
    monkeypatch.setattr(Combiner, "_without_needless", keeps_all)
    assert len(fewest.reasons) < len(in_process.repair(source).reasons)


@pytest.mark.thorough
def test_a_new_table_is_cleared_for_each_case(tmp_path):
    assert_right(in_process.repair(BACKTRACKING + MANY).source, "python", "hdu", tmp_path)


def test_an_edit_is_made_at_both_buttons(check_built, tmp_path):
    language, source = c("d[x] + 1)", "d[x])")
    found = check_built(language, source, wants_repair=True).repair
    assert changes(found) == ["reach(x + k[x], d[x] + 1);", "reach(x - k[x], d[x] + 1);"]
    assert_right(found.source, language, "single", tmp_path)


@pytest.mark.thorough
def test_a_mark_for_up_is_added_for_down_too(check_built):
    source = (PROGRAMS / "repairs/small_queue_marks_late.c").read_text()
    found = check_built("c", source, wants_repair=True).repair
    assert changes(found) == ["done[here + jump[here]] = 1;", "done[here - jump[here]] = 1;"]


@pytest.mark.thorough
def test_no_repair_leans_on_a_variable_with_no_value(check_built, tmp_path):
    language, source = c(*first("int zero;"), "(a, 0)", "(a, zero + zero + 1)")
    found = check_built(language, source, wants_repair=True).repair
    for garbage in (0, -1, 7):
        unlucky = found.source.replace("int zero;", f"int zero = {garbage};")
        assert_right(unlucky, language, "single", tmp_path)


def searched(source, width=50):
    """Its repair, and its progress before each request."""
    check = Check(Task(source, "python"))
    in_process.drive(check.steps())
    search, fractions = Search(check.builder, check.evidence), []

    def steps():
        searching, reply = search.steps(), None
        try:
            while True:
                ask = searching.send(reply)
                fractions.append(search.fraction)
                reply = yield ask
        except StopIteration as end:
            return end.value

    return in_process.drive(steps(), width), fractions


def test_the_search_is_the_same_however_many_runs_are_answered_at_once():
    (quick, fractions), (slow, slow_fractions) = searched(TWO_FAULTS), searched(TWO_FAULTS, 1)
    assert (quick, {*fractions}) == (slow, {*slow_fractions})


def test_a_greedy_walk_is_told_that_it_needs_a_search():
    found, fractions = searched(single(GREEDY))
    assert (found.source, [reason.code for reason in found.reasons]) == ("", ["repair.none.greedy"])
    assert fractions == sorted(fractions)
    assert 0 == fractions[0] < fractions[-1] <= 1


@pytest.mark.parametrize("is_called", [False, True])
def test_400_more_lines_do_not_hide_a_repair(is_called):
    source = slip("lost_start").source
    helper = "def helper{0}(p, q):\n    if p < q + {0}:\n        return p - 1\n    return q + 1\n"
    helpers = "".join(map(helper.format, range(100)))
    if is_called:
        helpers += f"HELPERS = [{', '.join(f'helper{at}' for at in range(100))}]\n"
    assert changes(in_process.repair(helpers + source)) == ["f[a] = 0"]


def test_a_diff_marks_whole_words():
    lines = diff.diff_lines("if x < 10:", diff.hunks("if x < 10:", "if x <= 100:"))
    assert [line.text[line.start : line.end] for line in lines] == ["< 10", "<= 100"]


def test_lines_are_counted_as_the_original_has_them():
    hunks = diff.hunks("a\nb\nc\nd", "a\nnew\nb\nC")
    assert (diff.old_lines(hunks), diff.size_in_lines(hunks)) == ([1, 3, 4], 3)
    assert diff.moved_lines({1, 2}, hunks) == {1, 3}
