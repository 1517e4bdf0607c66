import os

import pytest
from host import Host, key_hash
from lift_page import DESK, SAMPLE, open_page, sample_link
from playwright.sync_api import expect

from tools.build.install import BROWSER_SETTING, SHELL_SETTING

expect.set_options(timeout=30_000)


_FLAGS = [
    "--ignore-certificate-errors",  # a service worker heeds no lesser setting
    f"--ignore-certificate-errors-spki-list={key_hash()}",
    *("--disable-gpu", "--disable-software-rasterizer"),  # with no GPU, these save work
    "--disable-features=SpareRendererForSitePerProcess,InitialWebUI,WebUIOmniboxPopup,"
    "WebUIOmniboxAimPopup,WebUIReloadButton,PreloadTopChromeWebUI",
]


@pytest.fixture(scope="session")
def browser(launch_browser):
    """Chromium with no window of its own and no optimising wasm compiler. Those two are more than
    half of what a first visit costs."""
    path = os.environ.get(SHELL_SETTING) or os.environ.get(BROWSER_SETTING) or None
    flags = [*_FLAGS, "--js-flags=--liftoff-only --no-wasm-inlining"]
    with launch_browser(executable_path=path, args=flags) as browser:
        yield browser


@pytest.fixture(scope="session")
def whole_browser(launch_browser):
    """Chromium as users have it, but that it optimises only the busiest wasm."""
    path = os.environ.get(BROWSER_SETTING) or None
    flags = [*_FLAGS, "--js-flags=--wasm-tiering-budget=200000000 --no-wasm-inlining"]
    with launch_browser(executable_path=path, channel="chromium", args=flags) as browser:
        yield browser


@pytest.fixture
def users_browser(launch_browser):
    """Chromium with the wasm settings that users have."""
    path = os.environ.get(BROWSER_SETTING) or None
    with launch_browser(executable_path=path, channel="chromium", args=_FLAGS) as browser:
        yield browser


@pytest.fixture(scope="session")
def log():
    return []


@pytest.fixture
def complaints(log):
    """What the browser logged as errors. A test that causes some on purpose clears the list."""
    yield log
    left, log[:] = log[:], []
    assert left == []


@pytest.fixture
def host():
    """A host of the test's own, which it may break."""
    with Host() as host:
        yield host


@pytest.fixture
def visit(browser, host, complaints):
    """Opens the site in a browser that has never seen it. With `clock`, the test sets the time."""
    opened = []

    def visit(fragment="", clock=False, browser=browser, **options):
        opened.append(lift := open_page(browser, host, complaints, **options))
        if clock:
            lift.page.clock.install(time=0)
            lift.page.clock.pause_at(1000)
        return lift.open(fragment)

    yield visit
    for lift in opened:
        lift.close()
        assert lift.outside == []


@pytest.fixture(scope="session")
def warm_page(browser, log):
    with Host() as host:
        yield open_page(browser, host, log).open("")


@pytest.fixture
def lift(warm_page, complaints):
    """The sample, in a page that tests share, to spare each a start of Python."""
    warm_page.page.set_viewport_size(DESK)
    # An earlier test's challenge gives way to this one, which the plain address then ends.
    warm_page.open(sample_link("play")).says("unless that would leave the building")
    warm_page.open("")
    expect(warm_page.shows(3).input).to_have_value(SAMPLE)
    yield warm_page
    assert warm_page.outside == []
