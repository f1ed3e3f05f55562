"""Drives Firefox and WebKit with the mouse. Both take WebDriver's commands, each over its own link."""

import json
import os
import socket
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection

from tests.helpers import tool

_IN_THE_PAGE = """return new Promise(requestAnimationFrame).then(() => {
    const script = document.createElement("script");
    script.text = arguments[0];
    document.head.append(script);
    return window.found;
})"""
_PATIENCE = 180  # seconds


class Engine:
    def value(self, script):
        """In the page's own scope, once the page has been drawn."""
        return self.ask("ExecuteScript", script=_IN_THE_PAGE, args=[f"window.found = ({script})"])

    def resize(self, size):
        frame = self.ask("ExecuteScript", script="return outerHeight - innerHeight", args=[])
        self.ask("SetWindowRect", width=size["width"], height=size["height"] + frame)

    def press(self, *selectors):
        """The mouse goes down on the first, and up on the last."""
        boxes = self.value(
            f"lastTap = null, {list(selectors)}.map(each => all(each)[0].getBoundingClientRect().toJSON())"
        )
        middles = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
        first, *others = [{"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in middles]
        actions = [first, {"type": "pointerDown", "button": 0}, *others, {"type": "pointerUp", "button": 0}]
        self.ask("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": actions}])


class _Firefox(Engine):
    def __init__(self, stream):
        self._stream = stream
        self._read()  # its greeting
        self.ask("NewSession")

    def _read(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def ask(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message)), self._stream.flush()
        _, _, error, result = self._read()
        assert not error, error
        return result.get("value")


_PATHS = {
    "ExecuteScript": "/execute/sync",
    "Navigate": "/url",
    "PerformActions": "/actions",
    "Refresh": "/refresh",
    "SetWindowRect": "/window/rect",
}


class _WebKit(Engine):
    def __init__(self, port):
        self._port, self._session = port, "/session"
        self._session += "/" + self._send("POST", "", {"capabilities": {}})["sessionId"]

    def _send(self, method, path, body):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=_PATIENCE)) as link:
            link.request(method, self._session + path, json.dumps(body))
            response = link.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def ask(self, command, **parameters):
        return self._send("POST", _PATHS[command], parameters)

    def close(self):
        self._send("DELETE", "", {})


@contextmanager
def _running(*command, stdout=subprocess.DEVNULL, **options):
    with subprocess.Popen(command, stdout=stdout, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def _once_started(process, attempt):
    deadline = time.monotonic() + _PATIENCE
    while True:
        with suppress(FileNotFoundError, ValueError, ConnectionRefusedError):
            return attempt()
        assert process.poll() is None and time.monotonic() < deadline, f"{process.args[0]} did not start"
        time.sleep(0.1)


@contextmanager
def firefox(folder):
    (folder / "user.js").write_text('user_pref("marionette.port", 0);')  # any free port, which it then names
    with _running(
        tool("firefox-esr"), "--headless", "--marionette", "--no-remote", "--profile", folder
    ) as process:
        port = _once_started(process, lambda: int((folder / "MarionetteActivePort").read_text()))
        with socket.create_connection(("127.0.0.1", port), _PATIENCE) as link, link.makefile("rwb") as stream:
            yield _Firefox(stream)


@contextmanager
def webkit(folder):
    """WebKitGTK's driver turns a touch into a mouse's press, so no finger reaches this engine."""
    driver, server = tool("WebKitWebDriver"), tool("Xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with ExitStack() as stack:
        screen = stack.enter_context(_running(server, "-displayfd", "1", stdout=subprocess.PIPE, text=True))
        env = os.environ | {
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "GDK_BACKEND": "x11",
            "XDG_CACHE_HOME": str(folder),
            "XDG_DATA_HOME": str(folder),
            # Through an emulated graphics card, each frame takes seconds.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
        }
        process = stack.enter_context(_running(driver, f"--port={port}", env=env))
        yield stack.enter_context(closing(_once_started(process, lambda: _WebKit(port))))
