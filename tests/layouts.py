"""Takes a known class, wraps it in any layout, and adds any clutter. All of it is seeded."""

from homework import zipped

NAMES = ["ann", "bob", "Cy Young", "dee.v2", "张三", "李四", "王小明", "007", "20240101", "o'neil"]
FOR_THE_PROBLEM = ["main", "P1135", "lift", "奇怪的电梯", "源", "未命名1", "hdu1548", "solution_v2"]
WRAPPERS = ["hw", "作业3", "Period 5", "2024 autumn", "高一(3)班", "submissions", "test"]

# In a student's own folder.
THEIR_CLUTTER = [
    {".idea/tool.py": "x", ".DS_Store": "x"},
    {"venv/pyvenv.cfg": "", "venv/bin/activate_this.py": "x", "venv/lib/site-packages/p/a.py": "x"},
    {"py3/pyvenv.cfg": "", "py3/Scripts/tool.py": "x", "py3/Lib/os.py": "x"},
    {"cmake-build-debug/CMakeFiles/3.2/Id.c": "x", "CMakeLists.txt": "x"},
    {"build/CMakeFiles/3.2/Id.cpp": "x", "build/lift.exe": "MZ"},
    {"lift.in": "1 1 1\n0\n", "lift.out": "0\n"},
    {"报告.docx": "x", "screenshots/1.png": "x"},
]
# Beside the students, or above them.
TEACHERS_CLUTTER = [
    {"readme.txt": "x", "grades.xlsx": "x"},
    {"data/1.in": "x", "data/1.out": "x"},
    {"tests/input1.txt": "x", "tests/gen.py": "x"},
    {"louti/1.in": "x", "louti/2.in": "x", "louti/2.ans": "x"},
    {"docs/problem.pdf": "x"},
    {"__MACOSX/._ann.cpp": "x", ".git/hooks/a.py": "x"},
]


def under(folder, files):
    return {f"{folder}/{path}": contents for path, contents in files.items()}


def clutter(random, kinds, most=2):
    some = random.sample(kinds, random.randint(0, most))
    return {path: contents for files in some for path, contents in files.items()}


def own_files(random, work, is_flat=False):
    """`work` is an ending and a source, or None for a student who handed in no program."""
    if not work:
        return {"essay.pdf": "x"}
    ending, source = work
    files = {random.choice(FOR_THE_PROBLEM) + ending: source}
    if is_flat:
        return files | random.choice([{}, {"notes.pdf": "x"}])
    files |= clutter(random, THEIR_CLUTTER)
    return random.choice([files, files, under("lift", files), {"my work.zip": zipped(files)}])


# Each layout gives the name that a student is to get, and their files.
def folders(random, name, _, work):
    return name, under(name, own_files(random, work))


def loose_or_folders(random, name, number, work):
    return (name, {name + work[0]: work[1]}) if work else folders(random, name, number, work)


def chaoxing(random, name, number, work):
    student = f"2024{number}-{name}"
    return student, {f"{student}.zip": zipped(own_files(random, work) | {f"{name}.doc": "x"})}


def moodle(random, name, number, work):
    student, end = f"{name}_{number}", random.choice(["", "_"])
    files = under(f"{student}_assignsubmission_file{end}", own_files(random, work))
    note = {f"{student}_assignsubmission_onlinetext{end}/onlinetext.html": "x"}
    return student, files | random.choice([{}, note])


def moodle_without_folders(random, name, number, work):
    student, files = f"{name}_{number}", own_files(random, work, is_flat=True)
    return student, {f"{student}_assignsubmission_file_{x}": y for x, y in files.items()}


def canvas(random, name, number, work):
    name, late = "".join(filter(str.isalnum, name.lower())), random.choice(["", "_LATE"])
    files = own_files(random, work, is_flat=True)
    if work and random.random() < 0.3:
        files = {"hw.zip": zipped(own_files(random, work))}
    named = {f"{name}{late}_{number}_{random.randrange(10**6)}_{x}": y for x, y in files.items()}
    return f"{name}_{number}", named if work else {f"{name}{late}_{number}_text.html": "x"}


LAYOUTS = [folders, loose_or_folders, chaoxing, moodle, moodle_without_folders, canvas]


def handed_in(random, works):
    """The files that the teacher chooses, and the work that each student must be found to have."""
    layout = random.choice(LAYOUTS)
    files, wanted = {}, {}
    names = random.sample(NAMES, len(works))
    for number, (name, work) in enumerate(zip(names, works, strict=True), 101):
        student, theirs = layout(random, name, number, work)
        files |= theirs
        wanted[student] = work
    files |= clutter(random, TEACHERS_CLUTTER)
    if layout is folders and random.random() < 0.3:
        files = under("source", files) | {"data/lift/1.in": "x", "data/lift/std.cpp": "x"}
    for wrapper in random.sample(WRAPPERS, random.randint(0, 2)):
        files = under(wrapper, files) | clutter(random, TEACHERS_CLUTTER[:2], most=1)
    if random.random() < 0.7:
        files = {random.choice(WRAPPERS) + ".zip": zipped(files, is_gbk=random.random() < 0.3)}
    return files, wanted


def handed_in_late(random, name, work):
    """One student's work, which names them."""
    files = own_files(random, work)
    return random.choice(
        [
            {name + work[0]: work[1]},
            {f"{name}.zip": zipped(files)},
            {f"{name}.zip": zipped(under(name, files))},
            under(name, files),
            under(f"late/{name}", files),
            {"补交.zip": zipped({name + work[0]: work[1]})},
        ]
    )
