"""One short pass each in WebKit and Firefox, through Selenium: Playwright cannot drive Debian's.

Their optimising wasm compilers are off: working through Clang, they would hold up the other tests.
"""

import os
import shutil
import subprocess

import gcc_habits
import pytest
from host import SUB_PATH
from lift_page import SLIP_IN_CHINESE, WHOLE_PYTHON, link, sample_link
from selenium import webdriver
from selenium.common import StaleElementReferenceException, TimeoutException
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from gallery import DEPTH_FIRST, program
from homework import zipped
from oracle import PROGRAMS

pytestmark = pytest.mark.other_engine

CACHE = f"strange-lift:{SUB_PATH}"

# Selenium cannot reach into a worker, so a checked program makes the attempts.
ESCAPE = """
import js

assert input() == "1 1 1"  # the input that gets reported. WebKit is slow to refuse a request

def request():
    request = js.XMLHttpRequest.new()
    request.open("GET", TARGET, False)
    request.send()

def database():
    js.indexedDB.open("x")

def worked(attempt):
    try:
        attempt()
    except Exception:
        return False
    return True

worked(lambda: js.fetch(TARGET))  # it cannot be awaited, but the host would see it
names = [attempt.__name__ for attempt in (request, database) if worked(attempt)]
raise RuntimeError(f"origin {js.self.origin}; worked: {names or 'none'}")
"""


def found(program):
    path = shutil.which(program)
    assert path, f"{program} is missing: run build.py test --all-engines"
    return path


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location, options.accept_insecure_certs = found("firefox"), True
    options.add_argument("-headless")
    options.set_preference("javascript.options.wasm_optimizingjit", False)
    with webdriver.Firefox(options, webdriver.FirefoxService(found("geckodriver"))) as driver:
        yield driver


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.accept_insecure_certs = True  # with no binary named, the driver starts MiniBrowser
    with subprocess.Popen([found("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE) as screen:
        try:
            settings = {"DISPLAY": f":{int(screen.stdout.readline())}", "JSC_useOMGJIT": "false"}
            service = webdriver.WebKitGTKService(
                found("WebKitWebDriver"), env=os.environ | settings
            )
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(params=[webkit, firefox])
def driver(request):
    yield from request.param()


def hold_cache_open(driver, host):
    """WebKit's driver gives a private session, where a cache that nobody has open loses its files
    for good. So one window holds it, and the site gets another."""
    driver.get(host.url.removesuffix(SUB_PATH) + "/elsewhere")
    driver.execute_script("return (window.held = caches.open(arguments[0])).then(() => {})", CACHE)
    driver.switch_to.new_window("window")


def test_every_view_works_offline_too_and_the_sandbox_is_sealed(driver, host, tmp_path):
    def find(selector, words=""):
        def look(_):
            elements = driver.find_elements("css selector", selector)
            return next((x for x in elements if words in x.get_property("textContent")), None)

        wait = WebDriverWait(driver, 200, 0.1, [StaleElementReferenceException])
        try:
            return wait.until(look)
        except TimeoutException:
            pytest.fail(
                f"no {selector} in: {driver.find_element('tag name', 'body').text[-400:]!r}"
            )

    def visit_again():
        """Not `refresh`, with which Firefox's driver passes the service worker by."""
        driver.get("about:blank")
        driver.get(host.url + "#view=check")

    def choose(name, contents):
        (tmp_path / name).write_bytes(contents)
        find("[data-testid=program-file]").send_keys(str(tmp_path / name))

    def check(name, source, verdict):
        choose(name, source.encode())
        find(f"[data-verdict={verdict}]")

    hold_cache_open(driver, host)
    host.faults.update({"python-tables": "missing", "python-libraries": "missing"})
    driver.get(host.url + link([1, 1, 1], 3, 1))
    find("[data-presses='2']")
    box = find("[data-testid=judge-input]")
    box.send_keys(Keys.CONTROL, "a")
    box.send_keys("2 1 2", Keys.ENTER, "0 0")
    find("[data-testid=solve]").click()
    find("[data-presses='-1']")
    driver.get(host.url + "#n=5&a=1&b=4&z=M9Yx1jHUMdIxBQA")
    find("[data-presses='1']")

    driver.get(host.url + sample_link("watch"))
    find("[aria-label='Jump to the end']").click()
    find(".say", "3 presses from floor 1 to floor 5")
    find("nav button", "Play").click()
    find(".call.up").click()
    find(".sentence", "Floor 4, after 1 press")

    find("nav button", "Check").click()
    choose("whole.py", WHOLE_PYTHON.encode())
    find("[data-testid=error]", "python-tables")
    host.faults.clear()
    find("[data-testid=error] button", "Retry").click()
    find(".complaint", "42 1 3 b5e7ccdd CIRCLED TIMES")
    check("a.py", program(DEPTH_FIRST, "hdu"), "wrong-answer")
    find("[data-testid=ride] [data-floor]")
    check("b.py", f"TARGET = {host.url + 'leak'!r}\n{ESCAPE}", "runtime-error")
    find(".complaint", "origin null; worked: none")
    check("c.cpp", (PROGRAMS / "first_arrival.cpp").read_text(), "wrong-answer")
    find("[data-finding=depth-first]")
    check("d.cpp", gcc_habits.program(*gcc_habits.ACCEPTED["exceptions.cpp"]), "accepted")
    assert not [path for path in host.requests if "leak" in path]

    visit_again()  # the service worker could not be installed while files were missing
    WebDriverWait(driver, 60).until(
        lambda _: driver.execute_script("return !!navigator.serviceWorker.controller")
    )
    # WebKit can crash if a page is left while its Python starts.
    driver.get(host.url + link([1, 1, 1], 3, 1))
    find("[data-presses='2']")
    host.stop()
    visit_again()
    homework = {"李四.py": SLIP_IN_CHINESE, "王五.cpp": (PROGRAMS / "right_bfs.cpp").read_text()}
    choose("hw.zip", zipped(homework, is_gbk=True))
    find("button", "Read them as GBK").click()
    find("[data-student=王五][data-verdict=accepted]")
    find("[data-student=李四] button").click()
    find("[data-repair=found]")
