"""List the standard library's files that Pyodide and the page's side of the wheel import."""

import json
import sys
from importlib import import_module

# page.py imports these late, and Python looks the codecs up only when they are needed.
MODULES = [
    *("strange_lift.page", "strange_lift.reading.sections", "strange_lift.reading.jump_game"),
    *("strange_lift.watch", "strange_lift.play", "strange_lift.generator"),
    *("strange_lift.checker.check", "strange_lift.checker.by_hand"),
    *("encodings.cp437", "encodings.ascii", "encodings.utf_16_le", "encodings.unicode_escape"),
]

wheel, listing = sys.argv[1:]
sys.path.append(wheel)
for name in MODULES:
    import_module(name)

origins = (getattr(getattr(x, "__spec__", None), "origin", None) for x in sys.modules.values())
with open(listing, "w") as file:
    json.dump([x.partition(".zip/")[2] for x in origins if x and ".zip/" in x], file)
