"""A player's fingers, for the tests of the browser edition."""

PORTRAIT, LANDSCAPE = {"width": 375, "height": 553}, {"width": 667, "height": 331}

# Scrolls to a control, and finds its middle if nothing covers that. It also forgets the last tap, which
# stands for the time that a person takes between two.
_AIM = """control => {
    lastTap = null;
    control.scrollIntoView({block: "nearest"});
    const {x, y, width, height} = control.getBoundingClientRect(), middle = [x + width / 2, y + height / 2];
    return control.contains(document.elementFromPoint(...middle)) && middle;
}"""
_ROUTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def aim(page, selector):
    middle = page.eval_on_selector(selector, _AIM)
    assert middle, f"{selector} is hidden or covered"
    return middle


def tap(page, *selectors):
    for selector in selectors:
        page.touchscreen.tap(*aim(page, selector))


def click(page, *selectors):
    """Far quicker than `tap`, for steps whose reach by a finger is tested elsewhere."""
    page.evaluate("selectors => selectors.forEach(each => all(each)[0].click())", list(selectors))


def open_card(page, code):
    page.eval_on_selector(f"[data-code={code}]", "tile => tile.scrollIntoView({block: 'center'})")
    tap(page, f"[data-code={code}]")
    page.wait_for_selector("#table")


def leave(page, by="#back"):
    tap(page, by)
    page.wait_for_selector("#tiles")


def go(page, link):
    page.evaluate("link => { location.hash = link; }", link)
    page.evaluate(_ROUTED)


def drag(page, start, end):
    """With a finger, from one point to another."""
    session = page.context.new_cdp_session(page)
    for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
        x, y = (one + (other - one) * share for one, other in zip(start, end, strict=True))
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.evaluate(_ROUTED)


def place(page, row, by=tap):
    for at, letter in enumerate(row, 1):
        by(page, f"#dish [data-letter={letter}]:has(.symbol)", f"#box-{at}")


def row_on(page, row="#boxes button"):
    """With a dot for each empty box."""
    return "".join(text.strip() or "." for text in page.locator(row).all_text_contents())


def notes(page):
    return " ".join(page.inner_text("#pages").split())


def lock(page):
    """What the page says before, and afterwards."""
    tap(page, "#lock")
    before = notes(page)
    assert page.locator("[data-label=answer]:visible, .ending:visible").count() == 0
    tap(page, "#yes")
    assert page.locator("[data-label=answer]:visible").count() == 1
    return before, notes(page)


def statuses(page):
    """What the list says of each card that it says anything of."""
    found = page.eval_on_selector_all(
        "[data-code]",
        "tiles => tiles.map(tile => [tile.dataset.code, tile.querySelector('.status').innerText])",
    )
    return {code: status for code, status in found if status}
