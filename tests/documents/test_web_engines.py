"""The browser edition in the other two engines."""

import pytest

from tests.documents import engines
from tests.documents.phone import LANDSCAPE
from tests.documents.test_web_page import MISFITS
from tests.helpers import RIBBON, SIGNAL, answer_of, cards_of


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def engine(request, tmp_path_factory):
    with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as driven:
        driven.resize(LANDSCAPE)
        yield driven


@pytest.mark.parametrize("pack", [RIBBON, SIGNAL], ids=lambda pack: pack.stem)
def test_a_card_fits_plays_and_is_kept(engine, editions, pack):
    card = cards_of(pack)[1]
    engine.ask("Navigate", url=f"{editions[pack].as_uri()}#play/{card['code']}")
    assert engine.value("({width: innerWidth, height: innerHeight})") == LANDSCAPE
    if pack is RIBBON:
        for at, letter in enumerate(answer_of(card), 1):
            engine.press(f"#dish [data-letter={letter}]:has(.symbol)", f"#box-{at}")
        engine.press(".scrap", "#box-8")
        assert engine.value("all('.scrap')[0].ariaValueNow") == "7"
    else:
        for at, (old, new) in enumerate(zip(card["received"].split(), answer_of(card), strict=True), 1):
            for _ in range((int(new) - int(old)) % 4):
                engine.press(f"#experiment > :nth-child({at})")
            if old != new:
                engine.press(f"#marks > :nth-child({at})")
        engine.press("#copy")
    engine.press("#lock"), engine.press("#yes"), engine.ask("Refresh")
    assert engine.value("byId('pages').innerText").startswith("This card scores 2 of 2.")
    assert engine.value(f"({MISFITS})(data.cards.slice(-1))") == []
