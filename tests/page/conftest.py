import os

import pytest
from host import Host
from lift_page import LiftPage
from playwright.sync_api import expect

from tools.install import BROWSER_SETTING

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | {
        "executable_path": os.environ.get(BROWSER_SETTING) or None,
        "args": ["--ignore-certificate-errors"],  # a service worker heeds no lesser setting
    }


@pytest.fixture
def host():
    host = Host()
    yield host
    host.stop()


@pytest.fixture
def complaints():
    """What the browser logged as errors. A test that causes some on purpose clears the list."""
    complaints = []
    yield complaints
    assert complaints == []


@pytest.fixture
def visit(host, complaints, new_context):
    """Opens the site in a fresh browser context. No test may see an outside request."""
    outside = []

    def visit(fragment="", script="", **options):
        defaults = {"permissions": ["clipboard-read", "clipboard-write"], "locale": "en-GB"}
        context = new_context(**defaults | options)
        context.add_init_script(script)
        context.on("console", lambda x: x.type == "error" and complaints.append(x.text))
        context.on("weberror", lambda x: complaints.append(x.error))
        ours = (host.url, "blob:", "data:", "file:")
        context.on("request", lambda x: x.url.startswith(ours) or outside.append(x.url))
        page = context.new_page()
        page.goto(fragment if "://" in fragment else host.url + fragment)
        return LiftPage(page)

    yield visit
    assert outside == []


@pytest.fixture
def lift(visit):
    return visit().shows(3)
