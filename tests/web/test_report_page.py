import random

import pytest

from aece_hybrid.cli import main
from aece_hybrid.formats.results import stored_results
from aece_hybrid.formats.tables import open_table
from aece_hybrid.web.report import build_report

expect = pytest.importorskip("playwright.sync_api").expect

REVIEWS = [
    ("😡😡 [الخدمة|anger|0.9] سيئة", {"branch": "جدة", "offensive": True}),
    ("[الموقع|joy|0.8] ممتاز [والخدمه|anger|0.4] سيئة", {"branch": "جدة", "offensive": False}),
    ("[خدمة الغرف|anger|0.7] مزعجة", {"branch": "دبي", "offensive": False}),
    ("[الأَكـــل بااارد|anger|0.6]", {"branch": "دبي", "offensive": False}),
    ("وصلنا يوم الخميس", {"branch": "دبي", "offensive": False}),
]


def open_report(page, source, *options):
    output = source.with_suffix(".html")
    assert main(["report", *map(str, [source, "-o", output, *options])]) == 0
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(output.as_uri())
    assert requests == [output.as_uri()]


def test_a_group_counts_its_causes_and_opens_their_reviews(page, write_rows):
    open_report(page, write_rows("causes.jsonl", REVIEWS))
    expect(page.locator("#totals .figure")).to_have_text(["5", "4", "5"])
    top = page.locator("[data-emotion=anger] .topic").first
    expect(top).to_contain_text("الخدمة")
    expect(top.locator(".figure")).to_have_text("3")
    top.click()
    expect(page.locator(".review .focus")).to_have_text(["الخدمة", "والخدمه", "خدمة الغرف"])
    expect(page.locator(".review .tag").first).to_have_text("غضبAnger")
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_filters_narrow_the_counts_and_the_reviews(page, write_rows):
    open_report(page, write_rows("causes.jsonl", REVIEWS), "--by", "branch")
    reviews = page.locator(".review")
    page.fill("#search", "الاكل بارد")
    expect(page.locator(".review .hit")).to_have_text(["الأَكـــل", "بااارد"])
    page.fill("#search", "(")
    expect(reviews).to_have_count(0)
    page.fill("#search", "")
    page.select_option("#emotion", "anger")
    expect(reviews).to_have_count(4)
    page.fill("#score", "0.7")
    expect(reviews).to_have_count(2)
    expect(page.locator("#totals .figure")).to_have_text(["5", "3", "3"])
    page.select_option("#offensive", "1")
    expect(reviews).to_have_count(1)
    expect(reviews).to_contain_text("Offensive")


def test_branches_are_compared_by_their_share_of_reviews(page, write_rows):
    open_report(page, write_rows("causes.jsonl", REVIEWS), "--by", "branch")
    cells = page.locator("tbody :is(th, td)")
    expect(cells).to_have_text(["دبي", "3", "67%", "–", "جدة", "2", "100%", "50%"])
    page.select_option("#comparison select", "anger")
    expect(cells).to_have_text(["دبي", "3", "33%", "33%", "جدة", "2", "100%", "–"])
    cells.nth(2).locator("button").click()
    expect(page.locator(".review .focus")).to_have_text(["خدمة الغرف"])


def test_the_error_view_shows_each_kind_beside_the_labels(page, write_rows):
    gold = [
        "😡😡 [الخدمة|disgust] سيئة",
        "الموقع ممتاز [والخدمه|anger] سيئة",
        "[خدمة|anger] الغرف مزعجة",
        "[وصلنا|joy] يوم [الخميس|joy]",
    ]
    open_report(page, write_rows("c.jsonl", REVIEWS), "--gold", write_rows("gold.jsonl", gold))
    expect(page.locator("#errors .tile strong")).to_have_text(["2", "1", "1", "1"])
    page.get_by_role("button", name="Wrong boundary").click()
    expect(page.locator(".review .focus")).to_have_text(["خدمة", "خدمة الغرف"])


def test_markup_is_shown_as_text(page, write_rows):
    markup = "</script><!--<img src=x onerror=alert(1)>$title"
    review = (f"[{markup}|{markup}|0.5]", {"id": markup, markup: markup})
    open_report(page, write_rows("c.jsonl", [review]), "--by", markup, "--title", markup)
    for place in "#title", ".review .cause", ".review .tag", "tbody th", "#group-name":
        expect(page.locator(place)).to_have_text(markup)
    expect(page.locator("img")).to_have_count(0)


def test_a_sampled_report_counts_every_review_and_says_so(page, write_rows, tmp_path):
    noise = random.Random(0)
    reviews = [f"[الخدمة|anger] {noise.randbytes(200).hex()}" for _ in range(1500)]
    with open_table(write_rows("c.jsonl", [*reviews, "[المصعد|fear]"])) as table:
        report = build_report(table, stored_results(table), title="", max_bytes=100_000)
    assert 100 < report.n_shown < 800
    (tmp_path / "report.html").write_text(report.html, encoding="utf-8")
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator(".topic .figure")).to_have_text(["1,500", "1"])
    expect(page.locator("#reviews .notice")).to_contain_text("Counts cover all 1,501 reviews")
    page.locator("[data-emotion=fear] .topic").click()
    expect(page.locator(".review .cause")).to_have_text(["المصعد"])


def test_reviews_in_packed_parts_are_found(page, write_rows):
    filler = "[الخدمة|anger] " + "كلام " * 200
    reviews = [*[filler] * 1000, "[المصعد|fear] يهتز", *[filler] * 500, "آخر واحدة"]
    open_report(page, write_rows("c.jsonl", reviews))
    page.fill("#search", "واحده")
    expect(page.locator(".review .text")).to_have_text(["آخر واحدة"])
    page.fill("#search", "")
    page.locator("#reviews > .more").click()
    expect(page.locator(".review")).to_have_count(60)
    page.locator("[data-emotion=fear] .topic").click()
    expect(page.locator(".review .cause")).to_have_text(["المصعد"])
