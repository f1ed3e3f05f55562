import json
import os
import shutil
from pathlib import Path
from unittest.mock import patch

import pytest
from filelock import FileLock
from hypothesis import settings

from generator import caches
from tests.helpers import ROOT, revel, revel_process

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks as slow each test that has a heavy fixture, before `-m` chooses among them."""
    for item in items:
        if any(_is_heavy(found[-1]) for found in item._fixtureinfo.name2fixturedefs.values()):
            item.add_marker("slow")


def _is_heavy(fixture):
    """Tests share a fixture because it is costly. Those that every test gets begin with an underscore."""
    ours = fixture.func.__module__.startswith("tests.") and not fixture.argname.startswith("_")
    return ours and (fixture.scope != "function" or fixture.argname == "watcher")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """CI installs every tool, so there a skipped test is a failed one."""
    report = yield
    if report.skipped and os.environ.get("REVEL_NO_SKIPS"):
        report.outcome = "failed"
    return report


def pytest_unconfigure(config):
    """After pytest's own last line."""
    terminal = config.pluginmanager.get_plugin("terminalreporter")
    if terminal and terminal.stats.get("skipped") and "PYTEST_XDIST_WORKER" not in os.environ:
        terminal.write_line(
            "The skipped tests need outside programs. On Debian, `.ci/tools` installs them all."
        )


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    caches.forget()


@pytest.fixture(autouse=True, scope="session")
def _with_a_cache_folder_of_its_own(tmp_path_factory):
    with patch.dict(os.environ, XDG_CACHE_HOME=str(_shared(tmp_path_factory) / "cache")):
        yield


def _shared(tmp_path_factory):
    """A folder for all xdist workers."""
    base = tmp_path_factory.getbasetemp()
    return base.parent if "PYTEST_XDIST_WORKER" in os.environ else base


@pytest.fixture(autouse=True, scope="session")
def _one_process_unless_a_test_asks_for_more():
    """What a test patches or registers would not reach a worker that had to be spawned."""
    with patch("generator.publish.workers.cores", return_value=1):
        yield


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    """One real release of the shipped packs, for all xdist workers. Tests damage only a copy."""
    out = _shared(tmp_path_factory) / "released"
    with FileLock(out.with_suffix(".lock")):
        if not (out / "SHA256SUMS").exists():
            done = revel_process("release", ROOT / "content", "--out", out, env={"PYTHONWARNINGS": "error"})
            assert done.returncode == 0 and b"Warning:" not in done.stderr, done.stderr.decode()
    return out


@pytest.fixture(scope="session")
def shipped_pdfs(released):
    files = json.loads((released / "manifest.json").read_text())["files"]
    return [entry | {"file": released / entry["path"]} for entry in files if entry["path"].endswith(".pdf")]


@pytest.fixture
def project():
    """A designer's project with the ribbon starter pack, in the working folder."""
    assert revel("init", ".").exit_code == 0
    Path("content/signal-salvage.yaml").unlink()
    Path("templates").mkdir()
    return Path("content/ribbon-remnants.yaml")


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("needs Chromium on PATH, or its path in CHROMIUM")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        yield playwright.chromium.launch(executable_path=path, args=quiet)
