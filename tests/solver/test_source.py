"""The parser takes any text, and the traced copy behaves as the original does."""

import subprocess
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oracle import case_text, fewest_presses
from strange_lift.limits import C_DEFINES
from strange_lift.repair.edits import likeliest_edits
from strange_lift.repair.layout import edited
from strange_lift.repair.outline import Outline
from strange_lift.repair.switches import Board
from strange_lift.source import library
from strange_lift.source.method import method
from strange_lift.source.names import variable_of
from strange_lift.source.reach import reachable
from strange_lift.source.reading import read
from strange_lift.source.tokens import scan
from strange_lift.source.tree import Function, Index, Node, Repeat
from strange_lift.source.unset import may_be_read_unset
from strange_lift.toolchain import portable
from strange_lift.toolchain.traced_copy import traced_copy
from tools.build.steps import ROOT, SOLVER

STYLES = sorted((ROOT / "tests/programs/styles").iterdir())
MACROS = sorted((ROOT / "tests/programs/macros").iterdir())
WRONG = sorted((ROOT / "tests/programs/beginners").glob("*.[cp]*"))
LANGUAGES = {".c": "c", ".cpp": "cpp", ".py": "python"}
WORDS = """int void struct typedef template < > >> ( ) [ ] { } ; , = * & : :: ? if else for while do
return case x y main 1 "s" 'c' ' " /* */ // \n #define #if #endif operator auto -> . cin scanf \\"""


def source_of(file, text=None):
    return read(file.read_text() if text is None else text, LANGUAGES[file.suffix])


def assert_sound(source):
    """Parts lie within their node, and the copy keeps every line in its place."""
    for node in source.root.walk(Node):
        assert all(node.holds(part) and part.parent is node for part in node.children)
    method(source)
    if source.is_parsed() and source.language != "python":
        assert traced_copy(source).count("\n") == source.text.count("\n")
        library.name_without_header(source)
        library.clashing_variable(source)


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS.split(" "))), st.sampled_from(["c", "cpp", "python"]))
def test_any_words_give_a_tree_or_none(words, language):
    assert_sound(read(f"int main() {{ {' '.join(words)} }}", language))
    assert_sound(read(" ".join(words), language))


@pytest.mark.parametrize("text", ["(", "{", "a<", "if(1)", "-", "a=", "1+", "/*", '"', "#if 1\n"])
def test_a_text_that_is_built_to_be_deep_is_read_or_refused(text):
    assert_sound(read(f"int main() {{ {text * 5_000} }}", "cpp"))


def test_real_programs_with_a_slip_give_a_tree_and_edits_or_none():
    random = Random(1)
    for file in random.choices(STYLES + WRONG + MACROS * 5, k=60):
        text = file.read_text()
        tokens = list(scan(text, 0, len(text)))
        gone, copied = random.sample(tokens, 2)
        source = source_of(file, text[: gone.start] + copied.text + text[gone.end :])
        assert_sound(source)
        if source.is_parsed() and file not in STYLES:
            outline = Outline(source, "hdu")
            edits = likeliest_edits(outline, [])
            assert all(edited(source, [edit]) for edit in edits)
            assert outline.is_python or Board(outline, edits).copy()


def test_every_style_is_parsed():
    assert [file.name for file in STYLES + WRONG + MACROS if not source_of(file).is_parsed()] == [
        "c_old_style_definitions_hdu.c",  # the C of 1978
    ]


@pytest.mark.parametrize(
    ("definition", "use"),
    [
        ("rep() for (int i = 0; i < n; i++)", "rep()"),
        ("REP for (register int i = 0; i < n; i++)", "REP"),
        ("rep(v, to) for (int v = 0; v < to; v++)", "rep(i, n)"),
        ("rep(to) for (int i = 0; i < to; i++) if (i)", "rep(n)"),
    ],
)
def test_a_macro_for_a_loop_is_a_loop_that_declares_its_counter(definition, use):
    source = read(f"#define {definition}\nint main() {{ {use} k[i] = 0; }}", "cpp")
    (loop,), (index,) = source.root.walk(Repeat), source.root.walk(Index)
    assert (source.text_of(loop.head), source.text_of(loop.body)) == (use, "k[i] = 0;")
    assert variable_of(index.place).parent is loop


@pytest.mark.parametrize(
    ("language", "filler", "program"),
    [
        ("cpp", "// a note\n", "int main() { return 0; }"),
        ("c", "#if 0\nint old;\n#endif\n", "int main() { return 0; }"),
        ("python", "# 一条笔记\n", "print('层')"),
    ],
)
def test_only_code_counts_towards_the_longest_source(language, filler, program):
    source = read(filler * 7_000 + program, language)
    assert [source.text_of(one) for one in source.root.statements] == [program]
    assert not read(f"{program}\n" * 7_000, language).is_parsed()


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("cpp", "#define GO live()\nint live() {} int dead() {} int main() { GO; /* dead(); */ }"),
        ("cpp", "int live() {} int dead() {} struct P { P() { live(); } };"),
        ("cpp", "int live() {} int dead() { dead(); } bool operator<(P a, P b) { live(); }"),
        ("cpp", "int live() {} int dead() {} int first = live();"),
        ("python", "def live(): pass\ndef dead(): pass\nThread(target=live)"),
        ("python", "def live(): pass\ndef dead(): pass\nprint(f'{live()}')"),
    ],
)
def test_which_functions_can_run(language, text):
    nodes = reachable(read(text, language))
    assert {one.word for one in nodes if isinstance(one, Function)} & {"live", "dead"} == {"live"}


@pytest.fixture(scope="module")
def support(tmp_path_factory):
    made = tmp_path_factory.mktemp("support") / "scratch.o"
    source = SOLVER / "strange_lift/runners/scratch.c"
    subprocess.run(["cc", *C_DEFINES, "-c", source, "-o", made], check=True)
    return made


def a_slice_or_thorough(files):
    files = [file for file in files if source_of(file).is_parsed()]
    quick = Random(2).sample([file for file in files if "bits/" not in file.read_text()], 6)
    marks = {file: () if file in quick else pytest.mark.thorough for file in files}
    return [pytest.param(file, id=file.name, marks=marks[file]) for file in files]


@pytest.mark.parametrize(
    "file", [*a_slice_or_thorough(STYLES), *MACROS], ids=lambda file: file.name
)
def test_the_traced_copy_behaves_as_the_original_does(file, support, tmp_path):
    (tmp_path / file.name).write_text(traced_copy(source_of(file)))
    compiler = ["cc", "-std=gnu99"] if file.suffix == ".c" else ["c++", "-std=gnu++14"]
    command = [*compiler, "-w", "-DONLINE_JUDGE", support, file.name, "-lm", "-ldl"]
    subprocess.run(command, cwd=tmp_path, check=True)
    random = Random(file.name)
    for floors in (1, 5, 9, 30):
        k = random.choices(range(min(floors, 4) + 1), k=floors)
        case = (k, random.randint(1, floors), random.randint(1, floors))
        text = case_text(*case) + ("0\n" if file.stem.endswith("_hdu") else "")
        output = subprocess.check_output("./a.out", input=text, text=True, cwd=tmp_path)
        assert int(output) == fewest_presses(*case)
    words = {line.split()[0] for line in (tmp_path / ".notes").read_text().splitlines()}
    assert words <= {"at", "steps", "loop"}


def test_no_right_style_is_said_to_lack_a_header_or_take_a_name():
    for source in (source_of(file) for file in STYLES if file.suffix == ".cpp"):
        assert (library.name_without_header(source), library.clashing_variable(source)) == (
            None,
            None,
        )


def test_a_long_gets_sixty_four_bits():
    text = '#define L long\nlong a = 1L; long long b = 2LL; long double c; f("%ld %lld %lf");'
    wide = "#define L long long\nlong long a = 1LL; long long b = 2LL; long double c; "
    wide += 'f("%lld %lld %lf");'
    assert portable.for_wasm(read(text, "c")) == wide


def test_only_the_librarys_size_is_widened_in_a_difference():
    text = "struct Line { int size() { return 0; } } q; long long x = q.size() - @;"
    ported = portable.for_wasm(read(text.replace("@", "s.length()"), "cpp"))
    assert ported == text.replace("@", "(s.length() + 0ull)")


def test_only_a_vectors_address_that_nothing_is_read_into_loses_its_guard():
    text = 'vector<int> v; int a[9]; int main() { scanf("%d", &v[1]); f(&a[0], v[0], &v@[0]); }'
    plain = portable.for_wasm(read(text.replace("@", ""), "cpp"))
    assert plain == text.replace("@", ".data()")


@pytest.mark.parametrize(
    ("statements", "is_doubtful"),
    [
        ("x = 1; use(x);", False),
        ('scanf("%d", &x); use(x);', False),
        ("while (cin >> x && x) use(x);", False),
        ("for (x = 0; x < n; x++) use(x);", False),
        ("while (n--) { if (n) x = 1; else x = 2; use(x); }", False),
        ("take(x); use(x);", False),
        ("{ int x = 1; use(x); }", False),
        ("use(x); x = 1;", True),
        ("x = x + 1;", True),
        ("x++;", True),
        ("if (n) x = 1; use(x);", True),
        ("if (n) x = 1; else use(x);", True),
        ("while (n--) x = 1; use(x);", True),
    ],
)
def test_a_number_that_may_be_read_before_it_is_set(statements, is_doubtful):
    functions = "void use(int value) {} void take(int &value) { value = 1; }"
    source = read(f"int n; {functions} int main() {{ int x; {statements} }}", "cpp")
    assert [one.word for one in may_be_read_unset(source)] == ["x"] * is_doubtful


@pytest.mark.parametrize(
    "declaration",
    [
        *("int x(5);", "int x[5]{};", "static int x[5];", "thread_local int x;", "int *x[5];"),
        *("int x[5], first = x[0] = 1;", "KEPT x[5];", "int x[5] ZEROS;", "int SET;"),
    ],
)
def test_no_garbage_goes_into_a_variable_that_has_a_value(declaration):
    macros = "#define KEPT static int\n#define ZEROS = {0}\n#define SET x = 5\n"
    text = f"{macros}int main() {{ {declaration} use(x, SET); }}"
    assert portable.for_wasm(read(text, "cpp")) == text
