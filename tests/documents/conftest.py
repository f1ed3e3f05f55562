from urllib.parse import urlparse

import pytest

from tests.documents.phone import PORTRAIT
from tests.helpers import RIBBON, SIGNAL, build, pick


@pytest.fixture(scope="session")
def editions(tmp_path_factory):
    """The shipped games' browser editions."""
    built = build(RIBBON, SIGNAL, "--only", "web", out=tmp_path_factory.mktemp("web"))
    return {pack: pick(built, kit=pack.stem)[0]["file"] for pack in (RIBBON, SIGNAL)}


@pytest.fixture
def visit(browser):
    """Opens a file on a phone, and afterwards makes sure that it neither failed nor asked for anything.

    `before` is a script to run first. With `beside`, the page is another tab on that page's phone.
    """
    contexts, faults = [], []

    def open_page(file, link="", size=PORTRAIT, before="", beside=None, **options):
        if not beside:
            contexts.append(
                browser.new_context(
                    viewport=size, has_touch=True, offline=True, reduced_motion="reduce", **options
                )
            )
        page = (beside.context if beside else contexts[-1]).new_page()
        page.add_init_script(before)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on(
            "request",
            lambda request: urlparse(request.url).scheme in ("file", "data") or faults.append(request.url),
        )
        page.goto(file.resolve().as_uri() + link)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
