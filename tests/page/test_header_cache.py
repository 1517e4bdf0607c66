"""What the page's compiler makes once and keeps: precompiled headers."""

import json

import pytest

from oracle import PROGRAMS
from tools.build.steps import GENERATED

RIGHT = (PROGRAMS / "right_many_cases.c").read_text()

SHELF = "strange-lift:/some/course/assets/made-here"

# Each file gets a mark, which it loses if it is made again. The newest is damaged too.
MARK_AND_DAMAGE = """
const keys = await shelf.keys();
for (const key of keys) {
    const response = await shelf.match(key);
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (key === keys.at(-1)) bytes.fill(7, 1000, 2000);
    await shelf.put(key, new Response(bytes, {headers: response.headers, statusText: "old"}));
}"""

AGES = "return (await shelf.matchAll()).map((file) => file.statusText || 'new');"


@pytest.mark.xdist_group("clang")  # whose browser it shares
@pytest.mark.thorough
def test_a_header_is_made_again_only_if_it_is_damaged_lost_or_another_compilers(
    visit, whole_browser, host
):
    def on_shelf(script):
        return lift.page.evaluate(f"caches.open('{SHELF}').then(async (shelf) => {{ {script} }})")

    def accepts_with(header):
        assert "Accepted" in lift.check(f"#include <{header}>\n{RIGHT}")

    def shelf_comes_to(*ages):
        lift.until(lambda: on_shelf(AGES) == list(ages))

    lift = visit("#view=check", browser=whole_browser)
    accepts_with("iosfwd")
    accepts_with("version")
    shelf_comes_to("new", "new")
    on_shelf(MARK_AND_DAMAGE)

    lift.page.reload()
    accepts_with("iosfwd")
    accepts_with("version")
    shelf_comes_to("old", "new")

    version = json.loads((GENERATED / "packs.json").read_text())["llvm.core.wasm"]["hash"]
    host.edit = lambda script: script.replace(version.encode(), b"another")
    host.faults["clang-worker"] = "edited"
    lift.page.reload()
    accepts_with("iosfwd")
    accepts_with("version")
    shelf_comes_to("new", "new", "new")  # and the oldest has made room

    full = {"origin": lift.page.evaluate("origin"), "quotaSize": 1}
    lift.page.context.new_cdp_session(lift.page).send("Storage.overrideQuotaForOrigin", full)
    accepts_with("typeinfo")
    lift.until(lambda: not lift.page.evaluate("(name) => caches.has(name)", SHELF))
    accepts_with("initializer_list")
