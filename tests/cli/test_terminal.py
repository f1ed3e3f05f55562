import os
import pty
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.helpers import GOOD, RIBBON, revel, revel_process, ribbon_pack, write


def on_a_terminal(*arguments, **env):
    reader, writer = pty.openpty()
    command = [sys.executable, "-m", "generator", *map(str, arguments)]
    env = os.environ | {"NO_COLOR": "", "TERM": "xterm"} | env
    with subprocess.Popen(command, stdout=writer, stderr=writer, env=env):
        os.close(writer)
        shown = b""
        with suppress(OSError):  # Linux ends a terminal's output with an error
            while more := os.read(reader, 4096):
                shown += more
    os.close(reader)
    return shown.decode()


@pytest.mark.slow
def test_colour_is_for_terminals_that_want_it():
    pack = write("game: nothing\n")
    assert "\x1b[31m" in on_a_terminal("validate", pack)
    assert "\x1b" not in on_a_terminal("validate", pack, NO_COLOR="1")
    assert b"\x1b" not in revel_process("validate", pack).stderr


@pytest.mark.slow
def test_long_work_shows_a_bar_on_a_terminal():
    shown = on_a_terminal("build", RIBBON, "--only", "cards")
    assert "━" in shown and ("0/2" in shown or "1/2" in shown)  # a count that is soon over may not be drawn


def test_a_pack_cannot_send_commands_to_the_terminal():
    result = revel_process("validate", write('game: "\\e[2J\\u202e"\nchallenges: []'))
    assert b"\\x1b[2J\\u202e" in result.stderr and b"\x1b" not in result.stderr


@pytest.mark.parametrize(
    "usage",
    [
        "frob",
        "build --only kti",
        "build --paper a5",
        "build --card-size huge",
        "build --offset 99,0",
        "generate chess",
        "generate signal-salvage --length 40",
        "generate signal-salvage --fragments 4",
    ],
)
def test_wrong_usage_exits_2(usage):
    assert revel(*usage.split()).exit_code == 2


def test_only_files_with_a_safe_first_page_are_said_to_have_one():
    pack = ribbon_pack(f"code: A, fragments: {GOOD}")
    said = revel("build", pack, "--only", "key,answers", "--paper", "a4").stdout
    assert "Of the answers, read only the first page" in said
