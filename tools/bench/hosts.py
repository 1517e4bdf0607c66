"""How the benchmark's files are served."""

import gzip
import time
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any, ClassVar

from ..server import Handler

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
