"""The browser edition in a second engine, driven over Firefox's own protocol, Marionette."""

import json
import socket
import subprocess
import time

import pytest

from tests.documents.phone import LANDSCAPE
from tests.documents.test_web_page import MISFITS
from tests.helpers import RIBBON, SIGNAL, answer_of, cards_of, tool

_IN_THE_PAGE = """return new Promise(requestAnimationFrame).then(() => {
    document.head.append(Object.assign(document.createElement("script"), {text: arguments[0]}));
    return window.found;
})"""


class Firefox:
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

    def value(self, script):
        """In the page's own scope, once the page has been drawn."""
        return self.ask("ExecuteScript", script=_IN_THE_PAGE, args=[f"window.found = ({script})"])

    def press(self, *selectors):
        """The mouse goes down on the first, and up on the last."""
        moves = []
        for selector in selectors:
            box = self.value(f"lastTap = null, all({selector!r})[0].getBoundingClientRect().toJSON()")
            x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            moves.append({"type": "pointerMove", "x": round(x), "y": round(y)})
        actions = [
            moves[0],
            {"type": "pointerDown", "button": 0},
            *moves[1:],
            {"type": "pointerUp", "button": 0},
        ]
        self.ask("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": actions}])


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    profile = tmp_path_factory.mktemp("firefox")
    (profile / "user.js").write_text('user_pref("marionette.port", 0);')  # any free port, which it then names
    command = [tool("firefox-esr"), "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port, deadline = profile / "MarionetteActivePort", time.monotonic() + 180
            while not (port.is_file() and port.read_text()):
                assert process.poll() is None and time.monotonic() < deadline, "Firefox did not start"
                time.sleep(0.1)
            with (
                socket.create_connection(("127.0.0.1", int(port.read_text())), 180) as link,
                link.makefile("rwb") as stream,
            ):
                driven = Firefox(stream)
                frame = driven.ask("ExecuteScript", script="return outerHeight - innerHeight", args=[])
                driven.ask("SetWindowRect", width=LANDSCAPE["width"], height=LANDSCAPE["height"] + frame)
                yield driven
        finally:
            process.terminate()


@pytest.mark.parametrize("pack", [RIBBON, SIGNAL], ids=lambda pack: pack.stem)
def test_a_card_fits_plays_and_is_kept(firefox, editions, pack):
    card = cards_of(pack)[1]
    firefox.ask("Navigate", url=editions[pack].as_uri())
    assert firefox.value("({width: innerWidth, height: innerHeight})") == LANDSCAPE
    assert firefox.value(f"({MISFITS})()") == []
    firefox.value(f"location.hash = 'play/{card['code']}'")
    if pack is RIBBON:
        for at, letter in enumerate(answer_of(card), 1):
            firefox.press(f"#dish [data-letter={letter}]:has(.symbol)", f"#box-{at}")
        firefox.press(".scrap", "#box-8")
        assert firefox.value("all('.scrap')[0].ariaValueNow") == "7"
    else:
        for at, (old, new) in enumerate(zip(card["received"].split(), answer_of(card), strict=True), 1):
            for _ in range((int(new) - int(old)) % 4):
                firefox.press(f"#experiment > :nth-child({at})")
            if old != new:
                firefox.press(f"#marks > :nth-child({at})")
        firefox.press("#copy")
    firefox.press("#lock"), firefox.press("#yes"), firefox.ask("Refresh")
    assert firefox.value("byId('pages').innerText").startswith("This card scores 2 of 2.")
