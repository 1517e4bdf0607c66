"""A static server for localhost."""

import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class Handler(SimpleHTTPRequestHandler):
    # Python would ask the Windows registry, which is often wrong about these.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".pack": "application/octet-stream",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # the browser has moved on
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep quiet."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # a page opens more connections at once than the default allows
    allow_reuse_address = sys.platform != "win32"  # there, it would share a port that is taken


def serve(folder: Path, port: int) -> None:
    handler = partial(Handler, directory=folder)
    try:
        server = Server(("127.0.0.1", port), handler)
    except OSError:
        server = Server(("127.0.0.1", 0), handler)
    print(f"Open http://localhost:{server.server_port}/ (Ctrl+C stops the server)", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()
