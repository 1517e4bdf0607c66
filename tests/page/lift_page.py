"""The page, as a user meets it."""

from pathlib import Path

from playwright.sync_api import expect

from gallery import bfs, program

SAMPLE = "5 1 5\n3 3 1 2 5\n0\n"
DESK, PHONE = {"width": 1280, "height": 600}, {"width": 360, "height": 640}

# A program that needs each part of Pyodide's wasm that comes after the first answer.
WHOLE_PYTHON = """
import ctypes, sqlite3, unicodedata
from compression import zstd

(product,) = sqlite3.connect(":memory:").execute("select 6 * 7").fetchone()
unpacked = len(zstd.decompress(zstd.compress(b"abc")))
exported = ctypes.pythonapi.Py_IsInitialized()
name = unicodedata.name("\\u2297")
raise RuntimeError(f"{product} {exported} {unpacked} {'电梯'.encode('gbk').hex()} {name}")
"""

# To repair it, the solver's own Python must parse it, which takes the tables of characters.
SLIP_IN_CHINESE = program(bfs("y <= n", "y < n"), "hdu").replace("dist", "距离")
SLIP_IN_CHINESE += 'arrow = "\\N{UPWARDS ARROW}"\n'


def link(k, start, goal, view=None):
    view_key = f"view={view}&" if view else ""
    return f"#n={len(k)}&a={start}&b={goal}&{view_key}k={','.join(map(str, k))}"


def sample_link(view=None):
    return link([3, 3, 1, 2, 5], 1, 5, view)


class LiftPage:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.outside = []  # requests to other hosts
        self.input = page.get_by_test_id("judge-input")
        self.output = page.get_by_test_id("judge-output")
        self.answer = page.get_by_test_id("answer")
        self.notes = page.get_by_test_id("notes")
        self.error = page.get_by_test_id("error")
        self.verdict = page.locator("[data-testid=verdict][data-verdict]")
        self.picture = page.locator(".picture")

    def open(self, fragment):
        """An address that differs only in its fragment keeps the page alive."""
        self.page.goto(fragment if "://" in fragment else self.url + (fragment or "#"))
        return self

    def close(self):
        """Until then it may log more: after a verdict, the search for a repair runs the program."""
        self.page.context.close()

    def until(self, is_done, step=50):
        """For what no locator can wait for."""
        for _ in range(30_000 // step):
            if is_done():
                return
            self.page.wait_for_timeout(step)
        raise AssertionError("it never happened")

    def hold_replies(self, condition):
        """Python's replies that meet a JavaScript `condition` on `result` wait for `sendLate()`."""
        self.worker().evaluate(f"""() => {{
            const post = self.postMessage;
            self.postMessage = (message) => {{
                const {{ result }} = message;
                if (!({condition})) return post(message);
                self.sendLate = () => post(message);
                self.stopHolding();
            }};
            self.stopHolding = () => void (self.postMessage = post);
        }}""")
        return self.worker()

    def worker(self, name="/solver-worker"):
        return [worker for worker in self.page.workers if name in worker.url][-1]

    def copied_link(self):
        self.button("Share").click()
        copied = self.clipboard_after("Copy link")
        self.button("Close").click()
        return copied

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("ControlOrMeta+v")

    def write_program(self, source):
        self.page.get_by_label("Your program", exact=True).click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)

    def check(self, source):
        """The report, in words."""
        self.write_program(source)
        self.page.get_by_test_id("check").click()
        expect(self.verdict).to_be_visible(timeout=150_000)
        return self.page.locator(".report").inner_text()

    def stored_program(self):
        return self.page.evaluate("JSON.parse(localStorage['strange-lift:program'])")

    def open_options(self):
        if not self.page.get_by_label("Input form").is_visible():
            self.page.get_by_text("Options", exact=True).click()

    def open_programs(self, files):
        chosen = [{"name": x, "mimeType": "text/plain", "buffer": y} for x, y in files.items()]
        self.page.get_by_test_id("program-file").set_input_files(chosen)

    def values(self, test_id, name):
        elements = self.page.get_by_test_id(test_id).locator(f"[data-{name}]")
        return elements.evaluate_all(f"all => all.map(x => x.dataset.{name})")

    def button(self, name):
        return self.page.locator(".actions, main, dialog").get_by_role(
            "button", name=name, exact=True
        )

    def view(self, name):
        self.page.get_by_role("navigation").get_by_role("button", name=name).click()

    def solve(self, text):
        self.input.fill(text)
        self.page.get_by_test_id("solve").click()

    def choose_file(self, contents, name="lift.in"):
        contents = contents.encode() if isinstance(contents, str) else contents
        file = {"name": name, "mimeType": "text/plain", "buffer": contents}
        self.page.get_by_test_id("file-input").set_input_files(file)

    def shows(self, presses):
        expect(self.answer).to_have_attribute("data-presses", str(presses))
        return self

    def says(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def route(self):
        return [*map(int, self.values("route", "floor"))]

    def clipboard_after(self, name):
        self.page.evaluate("navigator.clipboard.writeText('')")
        self.button(name).click()
        return self.page.evaluate("""async () => {
            for (let tries = 0; tries < 200; tries++) {
                const text = await navigator.clipboard.readText();
                if (text) return text;
                await new Promise((resolve) => setTimeout(resolve, 25));
            }
        }""")

    def download(self, name):
        with self.page.expect_download() as download:
            self.button(name).click()
        return Path(download.value.path()).read_bytes()

    def wait_until_offline_ready(self):
        self.page.evaluate("""async () => {
            for (let tries = 0; !navigator.serviceWorker.controller; tries++) {
                if (tries > 600) throw new Error("no service worker took over");
                await new Promise((resolve) => setTimeout(resolve, 50));
            }
        }""")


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

    def note(request):
        """The site's own address, without its last slash, is no other site."""
        if not f"{request.url.partition('#')[0]}/".startswith(ours):
            lift.outside.append(request.url)

    context.on("request", note)
    return lift
