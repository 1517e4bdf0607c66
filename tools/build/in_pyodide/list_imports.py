"""List the files that the solver's worker imports: for the first answer, and in all."""

import json
import sys
from importlib import import_module

# Late imports: those inside a function, and codecs, which Python looks up only when they are used.
LATE_IN_FIRST_MODULES = [
    "strange_lift.text.sections",
    "strange_lift.text.editing",
    "heapq",  # for Counter.most_common
    "encodings.cp437",
    "encodings.ascii",
    "encodings.utf_16_le",
    "encodings.unicode_escape",
]
# Here the wheel's own modules matter only for what they import from the standard library.
LATE_IN_OTHER_MODULES = [
    "strange_lift.classroom.zips",
    "encodings.gb18030",
    "encodings.gb2312",
    "encodings.gbk",
    "encodings.utf_8_sig",
    "encodings.utf_16",
]

# What lean_wasm.py cuts out. Without its tables, a module would give wrong answers and no error.
NEED_TABLES = {"unicodedata", "_multibytecodec"}
NEED_LIBRARIES = {"_sqlite3", "_zstd", "_ctypes"}

wheel, listing = sys.argv[1:]
sys.path.append(wheel)
page = import_module("strange_lift.page")


def files_after(page_modules: list[str], late: list[str]) -> list[str]:
    for name in page_modules:
        import_module(f"strange_lift.page.{name}")
    for name in late:
        import_module(name)
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    paths = [spec.origin for spec in specs if spec and spec.has_location]
    return [path.removeprefix(f"{wheel}/").rpartition(".zip/")[2] for path in paths]


first = files_after(["calls", "lazy_modules", *page.FIRST_MODULES], LATE_IN_FIRST_MODULES)
assert not NEED_TABLES & set(sys.modules), "the first answer has no tables of characters"
every = files_after(page.MODULES, LATE_IN_OTHER_MODULES)
assert not NEED_LIBRARIES & set(sys.modules), "only users' programs have these libraries"
with open(listing, "w") as file:
    json.dump({"first": first, "every": every}, file)
