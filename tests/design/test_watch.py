"""A real `revel watch`, real saves, and a real browser."""

import http.client
import itertools
import re
import shlex
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from unittest.mock import Mock

import pytest
from watchfiles._rust_notify import WatchfilesRustInternalError

from generator.design.watch.desk import Desk
from generator.design.watch.saves import Saves
from generator.design.watch.server import serving
from generator.design.watch.state import State, after_save
from generator.documents.roles import ROLES
from generator.proof.prove import prove
from tests.helpers import ROOT, axe_violations, page_texts, revel, snapshot, write

# A process with threads can deadlock when it forks.
NEVER_FORKING = """import os, generator.__main__
os.register_at_fork(before=os.abort)
generator.__main__.main()"""


@pytest.fixture
def watcher(project):
    """The process and the port of a watcher that was asked for a busy one."""
    with socket.create_server(("127.0.0.1", 0)) as busy:
        command = [sys.executable, "-c", NEVER_FORKING, "watch", "--port", str(busy.getsockname()[1])]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])
            yield process, port
            if process.poll() is None:
                process.terminate()
            said = process.stderr.read()
    assert process.returncode == 0 and "is busy" in said and "Traceback" not in said


@pytest.fixture
def watching(watcher):
    return watcher[1]


def get(port, path, host="localhost"):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    try:
        connection.request("GET", path, headers={"Host": host})
        response = connection.getresponse()
        return response.status, response.read()
    finally:
        connection.close()


def page_when(port, wanted, query=""):
    version = 0
    for _ in range(12):
        page = get(port, f"/?after={version}&{query}")[1].decode()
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
    good = page_when(watching, lambda page: "mark changed" in page)
    assert 'alt="Card RR01"' in good and pictures(good)[1:] != pictures(first)
    assert get(watching, pictures(good)[0])[1].startswith(b"\x89PNG")

    save_by_rename(project, "KKR, RLK", "KKR, LLL")
    broken = page_when(watching, lambda page: "1 error" in page)
    assert (
        "ribbon-remnants.yaml:" in broken
        and "replace LLL with" in broken
        and pictures(broken)[1:] == pictures(good)[1:]
        and get(watching, pictures(broken)[0])[0] == 200
    )
    save_by_rename(project, "KKR, LLL", "KKR, RLK")
    page_when(watching, lambda page: "No problems" in page)

    extra = write(
        "game: ribbon-remnants\nchallenges: [{code: NEW, fragments: [LRL, KKK, RLL, KLR, RLR]}]",
        "content/more/new.yml",
    )
    page_when(watching, lambda page: "<b>NEW</b>" in page)
    extra.unlink()
    before = page_when(watching, lambda page: "<b>NEW</b>" not in page)
    write("inks: {accent: '#004400'}", "templates/theme.yaml")
    page_when(watching, lambda page: pictures(page) != pictures(before))
    write("hook: '{{ oops'", "templates/ribbon-remnants/words.yaml")
    page_when(watching, lambda page: "words.yaml:1" in page and pictures(page))
    assert not Path("output").exists()


def test_it_shows_faults_in_templates_that_it_does_not_show(watching):
    page_when(watching, pictures)
    write("<p>\n{{ nobody }}", "templates/web/page.html")
    page_when(watching, lambda page: "page.html:2" in page and pictures(page))
    Path("templates/web/page.html").unlink()
    page_when(watching, lambda page: "No problems" in page)


def test_pages_and_downloads_are_of_the_newest_save_or_say_that_they_are_not(watching, project):
    first = page_when(watching, pictures, "role=cards")
    address = re.search(r'href="(/files/[^"]+)', first)[1]
    save_by_rename(project, "code: RR02", "code: RR02\n    title: Mine")
    assert "Mine" in " ".join(page_texts(write(get(watching, address)[1], "at-once.pdf")))
    assert get(watching, pictures(first)[1])[0] == 404  # or a browser would keep the new page as the old

    # The kit no longer fits, though its cards do.
    kit = page_when(watching, pictures)
    write(f"hook: {'Far too long. ' * 400}", "templates/ribbon-remnants/words.yaml")
    stale = page_when(watching, lambda page: "words.yaml:1" in page)
    assert "from an earlier save" in stale and pictures(stale)[1:] == pictures(kit)[1:]
    assert "/files/" not in stale and get(watching, re.search(r'href="(/files/[^"]+)', kit)[1])[0] == 404
    fresh = page_when(watching, pictures, "role=cards")
    assert "words.yaml:1" in fresh and "from an earlier save" not in fresh and address in fresh


def test_it_follows_a_project_that_is_deleted_and_made_again(watching, project, monkeypatch):
    page_when(watching, pictures)
    folder = Path.cwd()
    monkeypatch.chdir(folder.parent)
    shutil.rmtree(folder)
    page_when(watching, lambda page: "read the project&#39;s folder" in page and str(folder) in page)
    assert revel("init", folder).exit_code == 0
    monkeypatch.chdir(folder)
    page_when(watching, lambda page: "<b>SS01</b>" in page and "No problems" in page)
    shutil.rmtree("content")
    assert "<b>RR08</b>" not in page_when(watching, lambda page: "1 error" in page)  # a shipped card


@pytest.mark.parametrize("linked", ["content", "templates", "templates/ribbon-remnants"])
def test_it_notices_a_save_in_a_linked_folder(project, linked, tmp_path_factory):
    words = write("hook: Old", "templates/ribbon-remnants/words.yaml")
    elsewhere = Path(linked).rename(tmp_path_factory.mktemp("elsewhere") / "folder")
    Path(linked).symlink_to(elsewhere)
    file = project if linked == "content" else words
    saves = Saves([])
    before = after_save(State(), prove(), saves.changed())
    real = elsewhere / file.relative_to(linked)
    real.write_text(real.read_text().replace("Old", "Newer").replace("RR01", "RR11"))
    assert [each.resolve() for each in saves.changed()] == [real] and not saves.changed()
    [old], [new] = before.kits.values(), after_save(before, prove(), []).kits.values()
    assert old.fingerprint != new.fingerprint


def test_a_card_that_is_deleted_no_longer_counts_as_changed(project):
    before, text = after_save(State(), prove(), []), project.read_text()
    save_by_rename(project, "code: RR02", "code: RR02\n    title: Mine")
    edited = after_save(before, prove(), [project])
    project.write_text(text.partition("  - code: RR02")[0])
    assert len(edited.changed) == 1 and after_save(edited, prove(), [project]).changed == []


@pytest.mark.parametrize(
    "error", [OSError("OS file watch limit reached"), WatchfilesRustInternalError("Too many open files")]
)
def test_with_no_watches_left_it_polls_and_rests_in_between(project, monkeypatch, error):
    monkeypatch.setattr("watchfiles.main.RustNotify", Mock(side_effect=error))
    saves, wake = Saves([]), Mock()
    saves.changed()
    saves.wait(wake)
    save_by_rename(project, "RR02", "RR09")
    assert wake.wait.call_args.args[0] > 0 and saves.changed() == {project}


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


@pytest.fixture
def port(monkeypatch):
    """Of a server with no project behind it."""
    monkeypatch.setattr(socket, "getfqdn", lambda name="": pytest.fail("macOS can stall here"))
    with serving(Desk([], print), 0) as port:
        yield port


def test_it_does_not_look_up_this_machines_name(port):
    assert get(port, "/desk.css")[0] == 200


def test_it_serves_only_the_desk_and_only_to_this_machine(project, port):
    hosts = (f"127.0.0.1:{port}", "example.test", "localhost.example.test")
    assert [get(port, "/?after=none", host)[0] for host in hosts] == [200, 403, 403]
    for path in (
        "/content/series.yaml",
        "/../content/series.yaml",
        "/pages/../desk.py",
        "/server.py",
        "/pages/0/0/0/1",
        "/files/0/0",
    ):
        assert get(port, path)[0] == 404


def test_it_draws_any_role_on_demand_and_writes_nothing(watching):
    before = snapshot(".")
    for name, role in ROLES.items():
        query = f"role={name}&paper=letter&edition=low-ink"
        page = page_when(watching, lambda page: True, query)
        if cover := re.search(r'id="lift-pages".*spoilers=([^"&]+)', page):
            shown = page_when(watching, lambda page: True, f"{query}&spoilers={cover[1]}")
            assert len(pictures(shown)) > len(pictures(page)) or ".html" in page
            page = shown
        assert cover or "answer" not in role.shows
        addresses = pictures(page)[1:2] + re.findall(r'href="(/files/[^"]+)', page)[:1]
        assert addresses and all(get(watching, address)[0] == 200 for address in addresses), name
    assert snapshot(".") == before


@pytest.fixture
def tab(browser, watching):
    from playwright.sync_api import expect

    expect.set_options(timeout=60_000)
    page, faults = browser.new_page(viewport={"width": 1200, "height": 600}), []
    page.on("pageerror", lambda error: faults.append(error))
    page.goto(f"http://127.0.0.1:{watching}/")
    page.wait_for_selector("[data-drawing=false] .pages img")
    yield page, expect
    page.close()
    assert not faults


def test_covers_lift_one_at_a_time_and_fall_when_the_card_changes(tab, project):
    page, expect = tab
    page.get_by_role("link", name="RR02").click()
    expect(page.locator("#card-title")).to_contain_text("RR02")
    expect(page.locator("#why")).to_contain_text("solver’s estimate")
    page.get_by_role("button", name="Hints").click()
    expect(page.locator("#hints li")).to_have_count(3)
    assert "LLKRRKKLL" not in page.content() and page.locator("#reasoning li").count() == 0
    page.get_by_role("button", name="Answer").click()
    expect(page.locator("#answer")).to_contain_text("LLKRRKKLL")

    save_by_rename(project, "code: RR01", "code: RR01\n    difficulty: expert")
    expect(page.get_by_role("link", name="RR01")).to_contain_text("changed expert")
    assert "LLKRRKKLL" in page.content() and axe_violations(page) == []
    save_by_rename(project, "code: RR02", "code: RR02\n    title: <i>Mine</i>")
    expect(page.locator("#card-title")).to_contain_text("<i>Mine</i>")
    assert "LLKRRKKLL" not in page.content() and page.locator("#hints li").count() == 0
    page.get_by_label("Find a card").press_sequentially("mine")
    expect(page.locator("nav li")).to_have_count(1)


def test_a_save_keeps_the_place_and_an_enlarged_page_stays_live(tab, project, watcher):
    page, expect = tab
    page.select_option("#choose-role", "cards")
    page.select_option("#choose-edition", "large-print")
    link = page.get_by_role("link", name="cards-large-print-a4.pdf").first
    expect(link).to_contain_text("Download")
    tile = page.locator(".pages a").first
    tile.focus()
    page.wait_for_function("() => document.querySelector('.pages img').naturalWidth")
    place = "[scrollY, document.activeElement.id]"
    before, source = page.evaluate(place), tile.locator("img").get_attribute("src")
    page.evaluate(
        "() => { setInterval(() => (window.blank ||= !document.querySelector('.pages img')?.naturalWidth)) }"
    )
    save_by_rename(project, "code: RR02", "code: RR02\n    title: Mine")
    expect(tile.locator("img")).not_to_have_attribute("src", source)
    page.wait_for_function("() => document.querySelector('.pages img').complete")
    assert before[0] > 0 and page.evaluate(place) == before and page.evaluate("window.blank") is False
    with page.expect_download() as download:
        link.click()
    assert "Mine" in " ".join(page_texts(download.value.path()))

    tile.click()
    source = page.locator("#large").get_attribute("src")
    save_by_rename(project, "title: Mine", "title: Yours")
    expect(page.locator("dialog:modal #large")).not_to_have_attribute("src", source)
    assert axe_violations(page) == []
    watcher[0].terminate()
    watcher[0].wait()
    expect(page.locator("#status")).to_contain_text("has stopped")
    page.keyboard.press("Escape")
    expect(page.locator("#zoom")).to_be_hidden()
    expect(tile).to_be_focused()


def test_a_save_opens_the_card_that_it_breaks_and_the_pages_of_its_game(tab, project):
    page, expect = tab
    title, download = page.locator("#card-title"), page.locator("#download-0")
    signal = write((ROOT / "templates/signal-salvage/starter.yaml").read_text(), "content/signal.yaml")
    expect(download).to_contain_text("signal-salvage")
    page.get_by_role("link", name="SS02").click()
    expect(page.locator("#why")).to_contain_text("biggest nudge")
    assert "_" not in page.inner_text("#why")
    page.select_option("#choose-kit", label="ribbon-remnants")
    expect(download).to_contain_text("ribbon-remnants")
    save_by_rename(signal, "code: SS01", "code: SS01\n    title: Mine")
    expect(download).to_contain_text("signal-salvage")
    expect(page.locator("#choose-kit :checked")).to_have_text("signal-salvage")
    expect(title).to_contain_text("SS02")

    save_by_rename(project, "RLK, KKR", "LLL, KKR")
    expect(title).to_contain_text("RR01")
    expect(page.locator("#choose-kit :checked")).to_have_text("ribbon-remnants")
    page.get_by_role("link", name="RR03").click()
    expect(title).to_contain_text("RR03")
    save_by_rename(project, "  - code: RR02", "  - {code: NEW, fragments: [L]}\n  - code: RR02")
    expect(title).to_have_text("NEW")


def test_a_book_that_does_not_fit_is_a_problem_and_a_larger_trim_mends_it(tab, project):
    page, expect = tab
    write(re.sub("(- code: .*)", rf"\1\n    story: {'Long ago. ' * 25}", project.read_text("utf-8")), project)
    page.select_option("#choose-edition", "large-print")
    page.select_option("#choose-role", "book")
    page.get_by_label("Trim").select_option("5x8in")
    expect(page.locator("#show-problems")).to_have_text("1 error")
    expect(page.locator("#faults p code").last).to_have_text("--trim 5.5x8.5in")
    assert "`" not in page.text_content("body")
    page.get_by_label("Trim").select_option("8.5x11in")
    expect(page.locator("#download-0")).to_contain_text("book-8.5x11in-large-print.pdf")
    expect(page.locator("#show-problems")).to_have_text("No problems")


def test_a_problem_is_one_click_away_and_its_command_mends_it(tab, project):
    page, expect = tab
    page.set_viewport_size({"width": 320, "height": 700})
    expect(page.locator("#folder")).to_have_text(str(project.parent.resolve()))
    project = project.rename("content/Ann's $pack.yaml")
    save_by_rename(project, "RLK, KKR", "LLL, KKR")
    page.locator(".pages a").last.scroll_into_view_if_needed()
    expect(page.locator("#show-problems")).to_have_text("1 error")
    expect(page.locator("#show-problems")).to_be_in_viewport()
    page.click("#show-problems")
    command = shlex.split(page.locator("#problems .fixes code").last.inner_text())
    assert page.evaluate("document.documentElement.scrollWidth") == 320 and axe_violations(page) == []
    assert command[:2] == ["revel", "fix"] and revel(*command[1:]).exit_code == 0
    expect(page.locator("#status")).to_have_text("Every card holds.")
