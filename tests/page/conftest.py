import os

import pytest
from host import Host
from lift_page import DESK, SAMPLE, LiftPage, sample_link
from playwright.sync_api import expect

from tools.build.install import BROWSER_SETTING

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | {
        "executable_path": os.environ.get(BROWSER_SETTING) or None,
        "args": [
            "--ignore-certificate-errors",  # a service worker heeds no lesser setting
            *("--disable-gpu", "--disable-software-rasterizer"),  # with no GPU, these save work
            "--disable-features=SpareRendererForSitePerProcess,InitialWebUI,WebUIOmniboxPopup,"
            "WebUIOmniboxAimPopup,WebUIReloadButton,PreloadTopChromeWebUI",
        ],
    }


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


def open_page(browser, host, log, script="", **options):
    """A request to any other host is logged as an error that no test clears."""
    defaults = {"permissions": ["clipboard-read", "clipboard-write"], "locale": "en-GB"}
    defaults["service_workers"] = "block"  # but where offline use is what is tested
    context = browser.new_context(**defaults | options)
    context.add_init_script(script)
    context.on("console", lambda x: x.type == "error" and log.append(x.text))
    context.on("weberror", lambda x: log.append(x.error))
    lift = LiftPage(context.new_page(), host.url)
    ours = (host.url, "blob:", "data:", "file:")
    context.on("request", lambda x: x.url.startswith(ours) or lift.outside.append(x.url))
    return lift


@pytest.fixture
def visit(browser, host, complaints):
    """Opens the site in a browser that has never seen it. With `clock`, the test sets the time."""
    opened = []

    def visit(fragment="", clock=False, **options):
        opened.append(lift := open_page(browser, host, complaints, **options))
        if clock:
            lift.page.clock.install(time=0)
            lift.page.clock.pause_at(1000)
        return lift.open(fragment)

    yield visit
    for lift in opened:
        lift.page.context.close()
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
