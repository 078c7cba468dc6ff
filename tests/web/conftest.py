import json
import re
import shutil

import pytest

QUIET_CHROMIUM = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@pytest.fixture(scope="module")
def browser():
    """Its scope ends with these tests, because Playwright holds the thread's event loop."""
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("the browser tests need chromium on PATH")
    with playwright.sync_playwright() as driver:
        launched = driver.chromium.launch(executable_path=chromium, args=QUIET_CHROMIUM)
        yield launched
        launched.close()


@pytest.fixture
def page(browser):
    """A page that fails its test if a script throws or the page's policy has to block anything."""
    opened = browser.new_page(viewport={"width": 1300, "height": 900})
    faults = []
    opened.on("pageerror", faults.append)
    opened.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    yield opened
    opened.close()
    assert faults == []


def _row(marked, **fields):
    text, causes = "", []
    for at, part in enumerate(re.split(r"\[(.*?)\]", marked)):
        if at % 2:
            part, emotion, *score = part.split("|")
            cause = {"start": len(text), "end": len(text + part), "text": part, "emotion": emotion}
            causes.append(cause | ({"score": float(score[0])} if score else {}))
        text += part
    return {"text": text, "causes": causes, **fields}


@pytest.fixture
def write_rows(tmp_path):
    """Write reviews, each "[cause|emotion|score] ..." or a pair of that and its other fields."""

    def write(name, reviews):
        pairs = ((each, {}) if isinstance(each, str) else each for each in reviews)
        lines = (json.dumps(_row(marked, **fields)) + "\n" for marked, fields in pairs)
        (tmp_path / name).write_text("".join(lines), encoding="utf-8")
        return tmp_path / name

    return write
