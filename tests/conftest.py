import json
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

from tests.helpers import ROOT, revel

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """CI installs every tool, so there a skipped test is a failed one."""
    report = yield
    if report.skipped and os.environ.get("REVEL_NO_SKIPS"):
        report.outcome = "failed"
    return report


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    """One real release of the shipped packs. Tests that damage it work on a copy."""
    out = tmp_path_factory.mktemp("released")
    result = revel("release", ROOT / "content", "--out", out)
    assert result.exit_code == 0, result.stderr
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
