"""List the standard library's files that Pyodide and the page's side of the wheel import."""

import json
import sys
from importlib import import_module

# The page's modules import these late, and Python looks the codecs up only when they are needed.
MODULES = [
    *("strange_lift.text.sections", "strange_lift.text.editing", "strange_lift.page.crossing"),
    "heapq",  # for Counter.most_common
    *("encodings.cp437", "encodings.ascii", "encodings.utf_16_le", "encodings.unicode_escape"),
]

wheel, listing = sys.argv[1:]
sys.path.append(wheel)
page = [f"strange_lift.page.{name}" for name in import_module("strange_lift.page").MODULES]
for name in MODULES + page:
    import_module(name)

origins = (getattr(getattr(x, "__spec__", None), "origin", None) for x in sys.modules.values())
with open(listing, "w") as file:
    json.dump([x.partition(".zip/")[2] for x in origins if x and ".zip/" in x], file)
