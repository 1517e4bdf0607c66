"""C and C++ in the page. They share one page, as Clang takes long to start."""

import pytest
from gcc_habits import ACCEPTED, BITS, LACKED, REFUSED, program
from host import Host
from isolation import ATTEMPTS
from lift_page import open_page
from playwright.sync_api import expect

from oracle import EXPECTED, PROGRAMS, assert_as_expected, listed
from tools.bench import differential
from tools.bench.outside_judge.program import verdicts

pytestmark = pytest.mark.xdist_group("clang")

C = (PROGRAMS / "right_many_cases.c").read_text()
ALWAYS = ["right_bfs.cpp", "first_arrival.cpp", "backtracking.cpp", "lost_semicolon.cpp"]
ALWAYS += ["verdicts/unsized_vector.cpp", "traps/right_800_mb_untouched.cpp"]
ALWAYS += ["traps/mixes_and_ends_in_turn.cpp"]


@pytest.fixture(scope="module")
def warm_page(whole_browser, log):
    """Clang is slow unless it is optimised."""
    with Host() as host:
        yield (lift := open_page(whole_browser, host, log).open(""))
        lift.close()


@pytest.fixture
def lift(lift):
    return lift.open("#view=check")


def check_file(lift, name, contents=None):
    lift.write_program("")
    lift.open_programs({name.rpartition("/")[2]: contents or (PROGRAMS / name).read_bytes()})
    expect(lift.page.locator(".changed")).to_have_count(0)
    expect(lift.verdict.or_(lift.page.locator(".error p"))).to_be_visible(timeout=200_000)


def report_on_screen(lift):
    """As `check --json` would give it."""
    report = lift.verdict.evaluate("x => ({...x.dataset, line: Number(x.dataset.line)})")
    report["findings"] = lift.page.locator("[data-finding]").evaluate_all(
        "all => all.map(x => ({code: x.dataset.finding, line: Number(x.dataset.line ?? 0)}))"
    )
    report["input"] = "".join(lift.page.get_by_test_id("failing-input").all_text_contents())
    return {"format": None, **report}


@pytest.mark.parametrize("name", listed(EXPECTED, *ALWAYS))
def test_listed_programs(lift, name):
    check_file(lift, name)
    report = report_on_screen(lift)
    assert_as_expected(name, report)
    failing = report["input"]
    if "line" in EXPECTED[name]:
        expect(lift.page.locator(".cm-lint-marker").first).to_be_attached()
    if name in ("backtracking.cpp", "marks_when_taken.cpp"):
        assert (failing[:4], lift.values("ride", "floor")[0]) == ("200 ", "2")
        lift.says("with just 14 floors")
    if name == "first_arrival.cpp":
        assert (failing, lift.values("ride", "floor")) == ("3 2 1\n0 1 2\n", ["2", "3", "1"])


@pytest.mark.thorough
def test_the_page_agrees_with_plain_gcc(lift):
    trials = differential.trials(seed=59, count=6)
    assert differential.compare_in_page(lift.page, lift.url, trials) == []


@pytest.mark.thorough
def test_cpp_is_repaired(lift):
    """Its recursion goes 130 floors deep, in a function that holds hundreds of edits."""
    check_file(lift, "repairs/tries_every_route.cpp")
    lift.page.get_by_test_id("hint").click(timeout=60_000)
    lift.says("just after line 4.")
    lift.page.get_by_test_id("hint").click()
    expect(lift.page.locator(".diff .added").last).to_contain_text("best[now] = sum + 1;")


@pytest.mark.thorough
def test_a_file_chosen_during_a_compile_gets_its_own_verdict(lift):
    lift.open_programs({"slow.cpp": b'#include <regex>\nint main() { std::regex slow("a"); }'})
    lift.says("Compiling")
    lift.open_programs({"right.c": C.encode()})
    expect(lift.verdict).to_have_attribute("data-verdict", "accepted", timeout=200_000)
    expect(lift.error).to_be_hidden()


@pytest.mark.thorough
@pytest.mark.parametrize("name", [*ACCEPTED, *REFUSED])
def test_a_habit_gets_gccs_verdict(lift, tmp_path, name):
    verdict = "accepted" if name in ACCEPTED else "compile-error"
    file = tmp_path / name
    file.write_text(program(*(ACCEPTED | REFUSED)[name]))
    assert verdicts(file, "hdu") == {verdict}
    assert differential.in_page(lift.page, file).verdict == verdict


@pytest.mark.thorough
@pytest.mark.parametrize("head", ["int main(int c)", "main(int c,char**v,char**e)", "void main()"])
def test_any_main_that_a_judge_starts_is_started(lift, tmp_path, head):
    file = tmp_path / "a.c"
    file.write_text(program("#define FINISH exit(0);\n", "").replace("int main()", head))
    assert verdicts(file, "hdu") == {"accepted"}
    assert differential.in_page(lift.page, file).verdict == "accepted"


@pytest.mark.thorough
@pytest.mark.parametrize("name", LACKED)
def test_what_only_gcc_has_is_not_blamed_on_the_student(lift, tmp_path, name):
    above, statements, words = LACKED[name]
    file = tmp_path / name
    file.write_text(program(above, statements))
    assert verdicts(file, "hdu") == {"accepted"}
    check_file(lift, name, file.read_bytes())
    expect(lift.error).to_contain_text(words)
    expect(lift.page.get_by_text("Rejected")).to_have_count(0)
    expect(lift.verdict).to_have_count(0)


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["vla", "gcd", "bitset", "bare_main_memo", "cpp17", "extensions"])
def test_what_gcc_accepts_compiles(lift, name):
    check_file(lift, f"habits/right_{name}.cpp")
    expect(lift.verdict).to_have_attribute("data-verdict", "accepted")


def test_a_programs_names_do_not_clash_with_those_linked_into_it(lift):
    names = "int steps_left, stray, out_of_memory, stored_at;\n"
    assert "Wrong answer" in lift.check((PROGRAMS / "first_arrival.cpp").read_text() + names)
    assert lift.values("ride", "floor") == ["2", "3", "1"]


@pytest.mark.thorough
def test_an_exception_that_nobody_catches_is_a_crash_where_it_was_thrown(lift):
    above = BITS + "void fail() {\n    throw 1;\n}\n"
    lift.check(program(above, "try { fail(); } catch (string) {}"))
    report = report_on_screen(lift)
    assert (report["verdict"], report["line"]) == ("runtime-error", 4)


def test_gbk_changes_no_verdict_and_can_be_chosen(lift):
    source = C.replace("int k[205]", "// 电梯 淺\nint k[205]").encode("gbk")
    assert b"\\\n" in source  # the second byte of 淺
    check_file(lift, "a.c", source)
    expect(lift.verdict).to_have_attribute("data-verdict", "accepted")
    lift.page.get_by_role("button", name="Read the file as GBK").click()
    lift.says("// 电梯 淺")
    expect(lift.verdict).to_have_attribute("data-verdict", "accepted")
    expect(lift.page.get_by_label("Programming language")).to_contain_text("C (auto)")


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("while (1);", "Time limit"),
        ('while (1) printf("1234567890");', "far too much"),
        ("while (1) *(volatile char *)malloc(1 << 20) = 1;", "out of memory"),
        ("int f(int); f(1);", "out of stack"),
        ("*(int *)0 = 1;", "uses a pointer that points to nothing"),
        ("return 0；", "full-width “；”"),
        ('if (n = 0) k[0] = 1;\nputs("9");', "To compare, write =="),
    ],
)
@pytest.mark.thorough
def test_a_program_that_goes_wild_gets_a_true_verdict(lift, statement, words):
    source = C.replace("memset(d,", f"if (n == 1 && k[1]) {{ {statement} }}\nmemset(d,")
    recursion = "int f(int x) { return x ? f(x + 1) * f(x + 2) : 0; }"
    lift.check(f"#include <stdlib.h>\n{source}{recursion}")
    expect(lift.page.locator(".report")).to_contain_text(words)  # which may be folded


@pytest.mark.parametrize(
    ("statement", "verdict", "findings"),
    [
        ("vector<int> v; k[0] = v[0];", "runtime-error", [("out-of-bounds", 15)]),
        ("priority_queue<int> p; k[0] = p.top();", "runtime-error", [("empty-container", 15)]),
        ("stack<int> s; k[0] = s.top();", "runtime-error", [("empty-container", 15)]),
        ("deque<int> line; k[0] = line[n];", "runtime-error", [("out-of-bounds", 15)]),
        ("vector<vector<int>> g; g[n].push_back(1);", "runtime-error", [("out-of-bounds", 15)]),
        ("vector<int *> rows(1); k[0] = rows[0][n];", "runtime-error", [("null-pointer", 15)]),
        ("int *p = 0; k[0] = max(*p, n);", "runtime-error", [("null-pointer", 15)]),
        ("int *p = 0; memset(p, 1, n);", "runtime-error", [("null-pointer", 15)]),
        ("char *p = 0; memcpy(p + k[0], k, n);", "runtime-error", [("null-pointer", 0)]),
        ("vector<int> v; copy(k, k + n, v.begin());", "runtime-error", [("null-pointer", 0)]),
        ("int *p = 0; copy_n(k, n, p);", "runtime-error", [("null-pointer", 0)]),
        ("vector<int> v; k[0] = *++v.begin();", "runtime-error", [("null-pointer", 15)]),
        ("vector<int> v; k[0] = *v.rbegin();", "runtime-error", [("null-pointer", 15)]),
        ("vector<int> v; sort(v.begin(), v.begin() + n);", "runtime-error", [("null-pointer", 15)]),
        ("deque<int> line; k[0] = *(line.begin() + n);", "runtime-error", [("null-pointer", 15)]),
        ("vector<bool> v; k[0] = v[n];", "runtime-error", [("out-of-bounds", 15)]),
        ("vector<int> *p = 0; p->push_back(n);", "runtime-error", [("null-pointer", 15)]),
        ("unordered_set<int> s; k[0] = *s.find(n);", "runtime-error", [("null-pointer", 15)]),
        ("vector<int> v; sort(&v[0], &v[0] + v.size());", "accepted", []),
    ],
)
@pytest.mark.thorough
def test_a_null_pointer_does_what_it_does_on_a_judge(lift, statement, verdict, findings):
    right = (PROGRAMS / "right_bfs.cpp").read_text()
    lift.check(right.replace("    cout <<", f"    {statement}\n    cout <<"))
    report = report_on_screen(lift)
    told = [(finding["code"], finding["line"]) for finding in report["findings"]]
    assert (report["verdict"], told) == (verdict, findings)


@pytest.mark.parametrize(
    ("statements", "verdict"),
    [
        ("int seen[205]; if (seen[a] == 1) return 0;", "wrong-answer"),
        ("short seen[9][9]; if (seen[0][a % 9] == -1) return 0;", "wrong-answer"),
        ("long long best[n + 1]; if (best[a] >= 0) return 0;", "wrong-answer"),
        ("bool seen[205]; if (seen[a]) return 0;", "wrong-answer"),
        ("int found; if (n > 200) found = 1; if (found == 1) return 0;", "accepted"),
        ("int go; if (n > 200) go = 1; if (!go) return 0;", "accepted"),
        ("bool found; if (n > 200) found = true; if (found) return 0;", "wrong-answer"),
    ],
)
@pytest.mark.thorough
def test_no_unset_variable_passes_by_luck_unnoticed(lift, statements, verdict):
    right = (PROGRAMS / "right_bfs.cpp").read_text()
    lift.check(right.replace("    cout <<", f"    {statements}\n    cout <<"))
    report = report_on_screen(lift)
    assert report["findings"] == [{"code": "unset-variable", "line": 15}]
    assert report["verdict"] == verdict


@pytest.mark.thorough
def test_a_graph_builder_has_no_ride_and_the_sandbox_is_sealed(lift, complaints):
    builder = C.replace("memset(d,", "for (i = 1; i <= n; i++) line[i] = k[i];\nmemset(d,")
    assert "never enters the top floor" in lift.check(builder.replace("up <= n", "up < n"))
    assert lift.values("ride", "floor") == []
    expect(lift.page.locator("[data-repair]")).to_be_visible(timeout=60_000)
    sandboxes = [worker for worker in lift.page.workers if worker.url.startswith("data:")]
    assert sandboxes
    for worker in sandboxes:
        assert worker.evaluate(ATTEMPTS, lift.url + "leak") == []
    lift.outside.clear()  # the attempted socket
    complaints.clear()


def test_the_compiler_comes_when_needed_can_be_stopped_and_stays_for_offline_use(
    users_browser, visit, host, complaints
):
    host.faults["llvm.core.wasm"] = "stalled"
    lift = visit("#view=check", browser=users_browser, service_workers="allow")
    lift.says("downloaded once: 20 MB")
    lift.wait_until_offline_ready()
    assert not [path for path in host.requests if "llvm" in path]
    lift.write_program(C)
    lift.says("Downloading Clang")  # before Check is pressed
    lift.page.get_by_test_id("check").click()
    lift.button("Stop").click()
    expect(lift.page.get_by_text("Downloading Clang")).to_have_count(0)
    host.faults.clear()
    assert "Accepted" in lift.check(C)
    host.stop()
    lift.page.reload()
    lift.until(lambda: any("clang-worker" in worker.url for worker in lift.page.workers))
    assert "Accepted" in lift.check(C)
    lift.close()
    complaints.clear()


# As when other workers' dead memories fill the page's room, which is for some 120.
REFUSE_A_MEMORY = """() => {
    const refuse = () => { throw new RangeError("Cannot allocate Wasm memory for new instance"); };
    WebAssembly.instantiate = refuse;
}"""


@pytest.mark.thorough
def test_a_passing_lack_of_room_for_wasm_costs_nobody_a_mark(lift):
    assert "Accepted" in lift.check(C)
    lift.worker("clang-worker").evaluate(REFUSE_A_MEMORY)
    lift.open_programs({"ann.c": C.encode(), "bob.c": C.encode()})
    accepted = lift.page.locator("[data-student][data-verdict=accepted]")
    expect(accepted).to_have_count(2, timeout=120_000)
    lift.button("Clear the class").click()
    lift.button("Yes, clear it").press("Enter")
    expect(accepted).to_have_count(0)


FILL_THE_ADDRESSES = """() => {
    const memories = [];
    try {
        for (;;) memories.push(new WebAssembly.Memory({ initial: 1 }));
    } catch {}
    return memories;
}"""
MAKE_GARBAGE = "() => { for (let i = 0; i < 40; i++) new ArrayBuffer(2 ** 26); }"


@pytest.mark.thorough
def test_clang_still_runs_when_others_hold_every_address_for_wasm(lift):
    """As finished runs do, until their worker collects them."""
    assert "Accepted" in lift.check(C)
    lift.worker("/clang-worker").evaluate(MAKE_GARBAGE)
    lift.page.wait_for_timeout(1000)  # for what was collected to be freed
    memories = lift.page.evaluate_handle(FILL_THE_ADDRESSES)
    try:
        lift.write_program(C.replace("head++", "hed++"))
        lift.page.get_by_test_id("check").click()
        expect(lift.verdict).to_have_attribute("data-verdict", "compile-error")
    finally:
        memories.dispose()
        lift.page.reload()
