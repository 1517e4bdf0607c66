import shutil
from collections import Counter
from functools import partial

import pytest
from lift_page import link, sample_link
from playwright.sync_api import expect

from tools.build.steps import ROOT, SOLVER, WEB, run


@pytest.fixture(scope="module")
def next_deploy(tmp_path_factory):
    """The site as built from changed sources."""
    root = tmp_path_factory.mktemp("deploy")
    shutil.copytree(SOLVER, root / "solver")
    shutil.copytree(WEB, root / "web", ignore=shutil.ignore_patterns("node_modules"))
    (root / "web/node_modules").symlink_to(ROOT / "web/node_modules")
    catalogue = root / "solver/strange_lift/wording/en.json"
    catalogue.write_bytes(catalogue.read_bytes().replace(b'"Strange Lift"', b'"Stranger Lift"'))
    run("npm", "run", "--silent", "build", cwd=root / "web")
    return root / "dist"


@pytest.fixture
def visit(visit):
    return partial(visit, service_workers="allow")


@pytest.fixture
def lift(visit):
    return visit().shows(3)


def update(lift):
    """Look for a new deploy, and give the state in which its service worker ends."""
    return lift.page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing ?? registration.waiting ?? registration.active;
        while (!["activated", "redundant"].includes(worker.state)) {
            await new Promise((resolve) => worker.addEventListener("statechange", resolve));
        }
        return worker.state;
    }""")


def test_after_one_visit_any_link_opens_with_the_host_gone(lift, host, complaints):
    lift.wait_until_offline_ready()
    runtime = Counter(path for path in host.requests if "/runtime/" in path)
    assert list(runtime.values()) == [1] * 5
    session = lift.page.context.new_cdp_session(lift.page)
    obstacles = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {x["errorId"] for x in obstacles} <= {"in-incognito"}
    host.stop()
    lift.page.goto("about:blank")
    lift.page.goto(f"{host.url}?from=chat{link([1, 1, 1], 3, 1)}")
    lift.shows(2).view("Watch")
    lift.says("Breadth-first search begins")
    complaints[:] = [x for x in complaints if "fetching the script" not in str(x)]


def test_caching_waits_for_the_first_answer(visit, host):
    host.faults[".wasm"] = "stalled"
    lift = visit(sample_link(), clock=True)
    lift.says("Downloading Python")
    lift.page.clock.run_for(5000)
    lift.page.clock.resume()
    assert not [path for path in host.requests if "offline" in path or "-view" in path]
    host.release.set()
    lift.shows(3).wait_until_offline_ready()


def test_a_new_deploy_waits_for_the_next_visit_and_leaves_an_open_page_whole(
    lift, host, next_deploy
):
    def cached_pages():
        return lift.page.evaluate("""async () => {
            const cache = await caches.open("strange-lift:/some/course/");
            return (await cache.keys()).filter(({url}) => url.includes("index.html")).length;
        }""")

    lift.wait_until_offline_ready()
    lift.page.evaluate("async () => { window.untouched = true; await caches.open('a-neighbour') }")
    host.folder = next_deploy
    assert update(lift) == "activated"
    lift.view("Play")  # its file is gone from the host
    lift.says("Floor 1, after 0 presses")
    assert (lift.page.evaluate("window.untouched"), cached_pages()) == (True, 2)
    expect(lift.page).to_have_title("Strange Lift")

    lift.page.reload()
    expect(lift.page).to_have_title("Stranger Lift")
    lift.says("Floor 1, after 0 presses")
    lift.until(lambda: cached_pages() == 1)
    assert lift.page.evaluate("caches.has('a-neighbour')")


def test_a_deploy_that_arrives_damaged_is_not_taken(lift, host, next_deploy, complaints):
    lift.wait_until_offline_ready()
    host.folder, host.faults["index.html"] = next_deploy, "truncated"
    assert update(lift) == "redundant"
    lift.page.reload()
    expect(lift.shows(3).page).to_have_title("Strange Lift")
    complaints.clear()


def test_the_page_works_without_service_workers_or_storage(visit):
    forbid = """delete Navigator.prototype.serviceWorker;
        for (const name of ["localStorage", "sessionStorage", "caches"]) {
            Object.defineProperty(window, name, {get() { throw new Error("denied"); }});
        }"""
    lift = visit(script=forbid).shows(3)
    lift.solve("2 1 2\n1 1")
    lift.shows(1).page.get_by_text("中文").click()
    lift.says("按 1 次")
