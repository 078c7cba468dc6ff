import pytest

TWICE = "المسبح صغير لكن المسبح رائع"


def bracketed(review):
    text = review.text
    for cause in reversed(review.causes):
        text = f"{text[: cause.start]}[{cause.text}:{cause.emotion}]{text[cause.end :]}"
    return text


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (
            f"text,cause,emotion,occurrence\n{TWICE},المسبح,Joy,2",
            "المسبح صغير لكن [المسبح:joy] رائع",
        ),
        (
            f"text,cause,emotion\n{TWICE},المسبح,joy\n{TWICE},المسبح صغير,anger",
            "[المسبح صغير:anger] لكن [المسبح:joy] رائع",
        ),
        (
            f"text,causes,emotions\n{TWICE},المسبح | المسبح,anger|joy",
            "[المسبح:anger] صغير لكن [المسبح:joy] رائع",
        ),
        (
            "id,Review,Cause,Emotion\n1,الشاي والقهوة,الشاي,joy\n,,القهوة,fear",
            "[الشاي:joy] و[القهوة:fear]",
        ),
        (
            "النص;السبب ١;السبب ٢;الشعور\nالشاي ثم القهوة;القهوة;الشاي;joy",
            "[الشاي:joy] ثم [القهوة:joy]",
        ),
        ("text,cause\nالشاي ثم القهوة,الشاي، القهوة", "[الشاي:unknown] ثم [القهوة:unknown]"),
        ("text,cause,emotion\nأحب الشاي، والقهوة,الشاي، والقهوة,joy", "أحب [الشاي، والقهوة:joy]"),
        ("text,cause,emotion\nالإضـاءةُ  قويّة!, الاضاءه قوية ,joy", "[الإضـاءةُ  قويّة:joy]!"),
        ("text,cause,emotion\nسعرها مثل سعر غيرها,سعر,joy", "سعرها مثل [سعر:joy] غيرها"),
        ("text,cause,emotion\nزرته أمس,,", "زرته أمس"),
    ],
)
def test_causes_are_placed(convert, table, expected):
    assert list(map(bracketed, convert("a.csv", table))) == [expected]


def test_a_repeated_cue_is_the_one_beside_its_cause(convert):
    text = "الشاي رائع. الجو رائع"
    [review] = convert("a.csv", f"text,cause,cue\n{text},الجو,رائع\n{text},الشاي,رائع")
    assert [cause.cue.start for cause in review.causes] == [6, 17]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (f"{TWICE},المسبح,joy,,", "ambiguous: 'المسبح' stands 2 times"),
        (f"{TWICE},المسبح,joy,,3", "needs 3 places"),
        (f"{TWICE},المسبح,joy,,0", "whole number from 1"),
        (f"{TWICE},سبح,joy,,", "not in the review"),
        (f"{TWICE},صغير لكن|المسبح صغير,joy,,", "overlaps another cause"),
        (f"{TWICE},صغير|رائع,joy|joy|joy,,", "2 causes and 3 values of emotion"),
        (f"{TWICE},صغير,joy,جميل,", "the cue 'جميل' is not in"),
        ("رائع الجو رائع,الجو,joy,رائع,", "starts at 0, 10"),
    ],
)
def test_doubtful_rows_are_named(convert, tmp_path, row, message):
    table = f"text,cause,emotion,cue,occurrence\nالشاي طيب,الشاي,joy,,\n{row}"
    [first] = convert("a.csv", table).splitlines()
    assert "a.csv:3: " in first and message in first
    assert not (tmp_path / "converted.jsonl").exists()
    assert list(map(bracketed, convert("a.csv", table, "--skip-bad"))) == ["[الشاي:joy] طيب"]


def test_a_table_needs_a_cause_column(convert):
    assert 'no column is named "cause"' in convert("a.csv", "text,why\nالشاي طيب,الشاي")
