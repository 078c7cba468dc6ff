import threading

import pytest

from aece_hybrid.extraction.model import Model

expect = pytest.importorskip("playwright.sync_api").expect
server = pytest.importorskip("aece_hybrid.web.editor.server")

SELECT = """([node, words]) => {
    const text = [...node.children].find((each) => each.textContent.includes(words)).firstChild;
    const start = text.data.indexOf(words);
    getSelection().setBaseAndExtent(text, start, text, start + words.length);
}"""


@pytest.fixture
def open_editor(page, open_session):
    servers = []

    def open_with(*load_model):
        servers.append(server.listen(open_session(*load_model)))
        threading.Thread(target=servers[0].serve_forever, args=[0.02]).start()
        page.goto(f"http://127.0.0.1:{servers[0].port}/")

    yield open_with
    for each in servers:
        each.shutdown()


def select(page, words):
    page.evaluate(SELECT, [page.locator(".text", has_text=words).first.element_handle(), words])


def test_selected_words_become_a_cue_and_an_example_and_are_saved(page, open_editor, rule_file):
    old = rule_file.read_text(encoding="utf-8")
    open_editor()
    expect(page.locator("#list .notice")).to_contain_text("no model here")
    page.select_option("#show", "none")
    expect(page.locator(".review .text").first).to_have_text("😀 <b>x</b>، الشاي طرطوف")
    select(page, "طرطو")
    page.click("[data-add=cues]")
    expect(page.locator("#figures strong")).to_have_text(["2", "2", "+1", "0", "1.0000+0.3333"])
    page.click("#tab-changes")
    select(page, "الشاي")
    page.click("[data-add=examples]")
    expect(page.locator("#tab-examples .chip")).to_have_text("2 / 2")
    assert rule_file.read_text(encoding="utf-8") == old
    page.keyboard.press("Control+s")
    expect(page.locator("#tab-changes .chip")).to_have_text("0")
    added = old.replace("heard\n", "heard\n      - طرطوف\n") + '      - "[الشاي] طرطوف"\n'
    assert rule_file.read_text(encoding="utf-8") == added
    page.keyboard.press("Control+z")
    expect(page.locator("#tab-examples .chip")).to_have_text("1 / 1")


def test_an_error_shows_on_its_line_as_text(page, open_editor, rule_file):
    open_editor()
    page.fill("#text", rule_file.read_text(encoding="utf-8").replace("joy", "<img src=x>"))
    expect(page.locator("#lines > [data-mark='✗']")).to_have_text("emotion: <img src=x>")
    expect(page.locator("#problems")).to_contain_text('line 5unknown emotion "<img src=x>"')
    expect(page.locator("img")).to_have_count(0)
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_file_that_changed_on_disk_is_replaced_only_when_asked(page, open_editor, rule_file):
    open_editor()
    page.fill("#text", "# mine\n")
    expect(page.locator("#tab-changes .chip")).to_have_text("1")
    rule_file.write_text("# theirs\n")
    page.click("#save")
    expect(page.locator("#alert")).to_contain_text("changed on disk")
    assert rule_file.read_text() == "# theirs\n"
    page.get_by_role("button", name="Keep mine").click()
    page.click("#save")
    expect(page.locator("#state")).to_contain_text("Saved")
    assert rule_file.read_text() == "# mine\n"


def test_the_hybrid_follows_an_unsaved_rule(page, open_editor, rule_file):
    open_editor(lambda: Model.load("fast"))
    forced = rule_file.read_text(encoding="utf-8").replace("joy", "fear\n    action: force")
    page.fill("#text", forced)
    expect(page.locator(".side", has_text="القواعدRules")).to_contain_text("Fear")
    expect(page.locator(".hybrid")).to_contain_text("same as the rules")
