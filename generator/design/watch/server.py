"""Serves the preview on loopback. Every response comes from memory: no address names a file on disk."""

import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler
from importlib.resources import files
from socketserver import ThreadingTCPServer

from jinja2 import Environment, StrictUndefined

from generator.design.watch.preview import Preview
from generator.problems import Problem, Refusal

_ASSETS = files("generator.design.watch")
_STATIC = {"/preview.css": "text/css", "/preview.js": "text/javascript"}
_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"


class _Server(ThreadingTCPServer):
    """No HTTPServer, which looks up this machine's name: on macOS that can take half a minute."""

    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # where it would let two servers share a port
    allow_reuse_port = False

    def __init__(self, preview: Preview, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.preview = preview
        self.page = Environment(autoescape=True, undefined=StrictUndefined).from_string(
            (_ASSETS / "preview.html").read_text("utf-8")
        )


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        preview = self.server.preview
        # Another site can point its own name at this machine, but cannot make a browser send these.
        if not re.fullmatch(
            r"(127\.0\.0\.1|localhost)(:[0-9]+)?", self.headers.get("Host", ""), re.IGNORECASE
        ):
            self._send(403, "text/plain", b"The preview answers only to localhost.\n")
        elif match := re.fullmatch(r"/(?:\?after=([0-9]{1,9}))?", self.path):
            view = preview.after(int(match[1] or 0), 25)
            self._send(200, "text/html", self.server.page.render(view=view).encode(errors="replace"))
        elif self.path in _STATIC:
            self._send(200, _STATIC[self.path], (_ASSETS / self.path[1:]).read_bytes())
        elif (match := re.fullmatch(r"/pages/(\w+)/([0-9]{1,6})\.png", self.path)) and (
            image := preview.image(match[1], int(match[2]))
        ):
            self._send(200, "image/png", image)
        else:
            self._send(404, "text/plain", b"There is nothing here but the preview.\n")

    def _send(self, status: int, kind: str, body: bytes) -> None:
        with suppress(ConnectionError):  # the tab was closed while it waited
            self.send_response(status)
            self.send_header("Content-Type", kind + ("; charset=utf-8" if kind.startswith("text") else ""))
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "private, max-age=3600" if kind == "image/png" else "no-store")
            self.send_header("Content-Security-Policy", _POLICY)
            self.send_header("Cross-Origin-Resource-Policy", "same-origin")
            self.send_header("X-Content-Type-Options", "nosniff")
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for the designer's problems."""


@contextmanager
def serving(preview: Preview, port: int) -> Iterator[int]:
    """Yields the port: the one asked for, or else any that is free."""
    server = None
    for choice in (port, 0):
        with suppress(OSError):
            server = server or _Server(preview, choice)
    if not server:
        raise Refusal(
            Problem("io", "cannot open a port on 127.0.0.1", "Check that this machine allows local servers.")
        )
    with server:
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()
