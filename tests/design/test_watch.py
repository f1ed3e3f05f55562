"""A real `revel watch`, real saves, and a real browser."""

import http.client
import itertools
import re
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import pytest

from generator.design.watch.preview import Preview
from generator.design.watch.server import serving
from tests.helpers import GOOD, axe_violations, write


@pytest.fixture
def watching(project):
    """The port of a watcher that was asked for a busy one."""
    with socket.create_server(("127.0.0.1", 0)) as busy:
        command = [sys.executable, "-m", "generator", "watch", "--port", str(busy.getsockname()[1])]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])
            yield port
            process.terminate()
            said = process.stderr.read()
    assert process.returncode == 0 and "is busy" in said and "Traceback" not in said


def get(port, path, host="localhost"):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    try:
        connection.request("GET", path, headers={"Host": host})
        response = connection.getresponse()
        return response.status, response.read()
    finally:
        connection.close()


def page_when(port, wanted):
    version = 0
    for _ in range(8):
        page = get(port, f"/?after={version}")[1].decode()
        if 'data-drawing="false"' in page and wanted(page):
            return page
        version = re.search(r'data-version="(\d+)"', page)[1]
    raise AssertionError(page)


def pictures(page):
    return re.findall(r' src="(/pages/[^"]+)', page)


def save_by_rename(pack, old, new):
    write(pack.read_text().replace(old, new), "content/.draft").replace(pack)


def test_it_follows_saves_breakage_and_new_files(watching, project):
    first = page_when(watching, pictures)
    save_by_rename(project, "RLK, KKR", "KKR, RLK")
    good = page_when(watching, lambda page: "Just changed" in page)
    assert re.search(r'<h3>RR01 <span class="grade">\w', good) and pictures(good)[1:] != pictures(first)
    assert get(watching, pictures(good)[0])[1].startswith(b"\x89PNG")

    save_by_rename(project, "KKR, RLK", "KKR, LLL")
    broken = page_when(watching, lambda page: "Problems" in page)
    assert (
        "ribbon-remnants.yaml:" in broken
        and "replace LLL with" in broken
        and pictures(broken) == pictures(good)
    )
    save_by_rename(project, "KKR, LLL", "KKR, RLK")
    page_when(watching, lambda page: "Problems" not in page)

    extra = write(
        "game: ribbon-remnants\nchallenges: [{code: NEW, fragments: [LRL, KKK, RLL, KLR, RLR]}]",
        "content/more/new.yml",
    )
    page_when(watching, lambda page: "<h3>NEW " in page)
    extra.unlink()
    before = page_when(watching, lambda page: "<h3>NEW " not in page)
    write("inks: {accent: '#004400'}", "templates/theme.yaml")
    page_when(watching, lambda page: pictures(page) != pictures(before))
    write("hook: '{{ oops'", "templates/ribbon-remnants/words.yaml")
    page_when(watching, lambda page: "words.yaml:1" in page and pictures(page))
    assert not Path("output").exists()


def test_it_shows_faults_in_templates_that_it_does_not_preview(watching):
    page_when(watching, pictures)
    write("<p>\n{{ nobody }}", "templates/web/page.html")
    page_when(watching, lambda page: "page.html:2" in page and pictures(page))
    Path("templates/web/page.html").unlink()
    page_when(watching, lambda page: "Problems" not in page)


def test_it_stops_cleanly_while_pages_load(watching):
    """The fixture stops it, and checks how it ended."""
    addresses, loading = pictures(page_when(watching, pictures)), threading.Semaphore(0)

    def load():
        with suppress(OSError, http.client.HTTPException):
            for address in itertools.cycle(addresses):
                get(watching, address), loading.release()

    for _ in range(6):
        threading.Thread(target=load, daemon=True).start()
    assert loading.acquire(timeout=60)


def test_it_does_not_look_up_this_machines_name(monkeypatch):
    monkeypatch.setattr(socket, "getfqdn", lambda name="": pytest.fail("macOS can stall here"))
    with serving(Preview([]), 0) as port:
        assert get(port, "/preview.css")[0] == 200


def test_it_serves_only_the_preview_and_only_to_this_machine(watching):
    assert [
        get(watching, "/", host)[0]
        for host in (f"127.0.0.1:{watching}", "example.test", "localhost.example.test")
    ] == [200, 403, 403]
    for path in (
        "/content/series.yaml",
        "/../content/series.yaml",
        "/pages/../preview.py",
        "/server.py",
        "/pages/0/1.png",
    ):
        assert get(watching, path)[0] == 404


def test_the_page_updates_itself_and_keeps_answers_covered(browser, watching, project):
    from playwright.sync_api import expect

    page = browser.new_page(viewport={"width": 320, "height": 700})
    page.goto(f"http://127.0.0.1:{watching}/")
    expect(page.locator(".pages img").first).to_be_visible(timeout=60_000)
    project.write_text(project.read_text().replace("code: RR02", "code: RR02\n    title: <i>Mine</i>"))
    expect(page.locator(".changed")).to_contain_text("<i>Mine</i>", timeout=60_000)
    expect(page.locator("#status")).to_have_text("Every card holds.", timeout=60_000)
    assert "LLKRRKKLL" not in page.inner_text("body") and page.locator("details img[src]").count() == 0
    page.get_by_text("Answer, reasoning and hints").click()
    assert "LLKRRKKLL" in page.inner_text("body")
    page.get_by_text("answers-a4.pdf").click()
    expect(page.locator("details img[src]").first).to_be_visible()

    project.write_text(project.read_text().replace(GOOD, "[RKL]"))
    expect(page.locator(".problem")).to_contain_text("needs 5", timeout=60_000)
    assert page.evaluate("document.documentElement.scrollWidth") == 320 and axe_violations(page) == []
    page.close()
