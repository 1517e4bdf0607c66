"""How the benchmark's files are served."""

import gzip
import shutil
import time
from functools import cache, partial
from pathlib import Path
from threading import Lock, Thread
from typing import Any, ClassVar

from ..build.releases import built_release
from ..build.steps import DIST, emptied
from ..server import Handler, Server

RELEASE = "d48fdd4"
_BYTES_A_SECOND = 10e6 / 8


class CachingHandler(Handler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
        super().end_headers()


@cache
def as_sent(file: Path) -> bytes:
    """Only the baseline has a host that compresses."""
    return gzip.compress(file.read_bytes(), 6) if "baseline" in file.parts else file.read_bytes()


class SlowHandler(CachingHandler):
    """All its requests share one link of 10 Mbit/s."""

    _link: ClassVar[dict[str, Any]] = {"lock": Lock(), "free at": 0.0}

    def do_GET(self) -> None:
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        body = as_sent(file)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        if "baseline" in file.parts:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        for at in range(0, len(body), 16_384):
            piece = body[at : at + 16_384]
            with self._link["lock"]:
                start = max(self._link["free at"], time.monotonic() - 0.005)
                due = self._link["free at"] = start + len(piece) / _BYTES_A_SECOND
            time.sleep(max(0, due - time.monotonic()))
            self.wfile.write(piece)


def serve(handler: type[CachingHandler], folder: Path, *names: str) -> dict[str, str]:
    """The address of each named site in the folder."""
    server = Server(("127.0.0.1", 0), partial(handler, directory=folder))
    Thread(target=server.serve_forever, daemon=True).start()
    return {name: f"http://localhost:{server.server_port}/{name}/" for name in names}


def serve_with_release(folder: Path) -> dict[str, str]:
    """The addresses of the `site` and of the latest `release`, from copies in the folder."""
    preamble = "from tools.build import install, runtime, site, steps"
    release = built_release(f"{RELEASE}-with-clang", RELEASE, preamble)
    shutil.copytree(DIST, emptied(folder) / "site")
    shutil.copytree(release, folder / "release")
    return serve(CachingHandler, folder, "site", "release")
