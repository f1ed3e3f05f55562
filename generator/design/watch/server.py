"""Serves the desk on loopback. Every response comes from memory: no address names a file on disk."""

import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler
from importlib.resources import files
from socketserver import ThreadingTCPServer
from urllib.parse import parse_qsl, quote

from jinja2 import Environment, StrictUndefined

from generator.design.watch.desk import Desk
from generator.design.watch.rendering import page_png
from generator.design.watch.view import view_of
from generator.problems import Problem, Refusal

_ASSETS = files("generator.design.watch")
_STATIC = {"/desk.css": "text/css", "/desk.js": "text/javascript"}
_SMALL, _LARGE = 760, 1900  # pixels, on a page's longer side
_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"
_DRAWING_POLICY = "sandbox; default-src data:; style-src 'unsafe-inline'; frame-ancestors 'none'"
_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?", re.IGNORECASE)
# A picture's address starts with a stamp, which is new when the picture may be. So browsers can keep it.
_FACE = re.compile(r"/pages/\w+/card/(\w+)\.png")
_PAGE = re.compile(r"/pages/(\w+)/(\w+)/([0-9]{1,6})/([0-9]{1,6})(-large)?")
_FILE = re.compile(r"/files/(\w+)/([0-9]{1,6})")


class _Server(ThreadingTCPServer):
    """No HTTPServer, which looks up this machine's name: on macOS that can take half a minute."""

    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # where it would let two servers share a port
    allow_reuse_port = False

    def __init__(self, desk: Desk, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.desk = desk
        jinja = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
        self.page = jinja.from_string((_ASSETS / "desk.html").read_text("utf-8"))


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        desk, (path, _, query) = self.server.desk, self.path.partition("?")
        # Another site can point its own name at this machine, but cannot make a browser send these.
        if not _HOST.fullmatch(self.headers.get("Host", "")):
            self._send(403, "text/plain", b"The desk answers only to localhost.\n")
        elif path == "/":
            asked = dict(parse_qsl(query))
            view = view_of(desk, desk.after(asked.pop("after", "0"), 25), asked)
            self._send(200, "text/html", self.server.page.render(view).encode(errors="replace"))
        elif path in _STATIC:
            self._send(200, _STATIC[path], (_ASSETS / path[1:]).read_bytes())
        elif (match := _FACE.fullmatch(path)) and (image := desk.face(match[1])):
            self._send(200, "image/png", image)
        elif (match := _PAGE.fullmatch(path)) and (picture := _picture(desk, *match.groups())):
            self._send(200, *picture)
        elif (match := _FILE.fullmatch(path)) and (found := desk.download(match[1])[int(match[2]) :]):
            self._send(200, found[0].kind, found[0].data, found[0].name)
        else:
            self._send(404, "text/plain", b"There is nothing here but the desk.\n")

    def _send(self, status: int, kind: str, body: bytes, save_as: str = "") -> None:
        stamped = status == 200 and self.path.startswith("/pages/")
        with suppress(ConnectionError):  # the tab was closed while it waited
            self.send_response(status)
            self.send_header("Content-Type", kind + ("; charset=utf-8" if kind.startswith("text") else ""))
            self.send_header("Content-Length", str(len(body)))
            if save_as:
                self.send_header("Content-Disposition", f"attachment; filename*=UTF-8''{quote(save_as)}")
            self.send_header("Cache-Control", "private, max-age=3600" if stamped else "no-store")
            self.send_header("Content-Security-Policy", _DRAWING_POLICY if "svg" in kind else _POLICY)
            self.send_header("Cross-Origin-Resource-Policy", "same-origin")
            self.send_header("X-Content-Type-Options", "nosniff")
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for the designer's problems."""


def _picture(desk: Desk, stamp: str, key: str, at: str, number: str, large: str) -> tuple[str, bytes] | None:
    drawing, page = desk.now.drawings.get(key), int(number)
    files = drawing.files[int(at) :] if drawing and drawing.fingerprint == stamp else ()
    if not files or not 1 <= page <= len((file := files[0]).pages):
        return None
    if file.kind.startswith("image/"):
        return file.kind, file.data
    dpi = round((_LARGE if large else _SMALL) * 72 / max(file.pages[page - 1]))
    return "image/png", desk.call(lambda: page_png(file.data, page, dpi))


@contextmanager
def serving(desk: Desk, port: int) -> Iterator[int]:
    """Yields the port: the one asked for, or else any that is free."""
    server = None
    for choice in (port, 0):
        with suppress(OSError):
            server = server or _Server(desk, choice)
    if not server:
        remedy = "Check that this machine allows local servers."
        raise Refusal(Problem("io", "cannot open a port on 127.0.0.1", remedy))
    with server:
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()
