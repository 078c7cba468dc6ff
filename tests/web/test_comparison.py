import pytest

from aece_hybrid.web.comparison import compare_by


def test_spellings_of_a_value_count_together_and_blanks_come_last():
    names, of_review, _ = compare_by(["", "دبي", "جدة", " جده", "جدة"])
    assert (names, of_review) == (["جدة", "دبي", ""], [2, 1, 0, 0, 0])


@pytest.mark.parametrize(
    ("values", "names"),
    [
        (["2024-10-01T08:00", "2024-09-30 10:00:00", "٢٠٢٤/٩/٢"], ["2024-09", "2024-10"]),
        (["25/02/2024", "01/03/2024"], ["2024-02", "2024-03"]),
        (["02/25/2024", "01/03/2024"], ["2024-01", "2024-02"]),
        (["2024-05-09", "2024-05-02"], ["2024-05-02", "2024-05-09"]),
        (["مارس", "مارس", "ابريل", "يناير"], ["يناير", "مارس", "ابريل"]),
        (["10", "10", "9", "1.5"], ["1.5", "9", "10"]),
    ],
)
def test_dates_become_months_and_ordered_values_keep_their_order(values, names):
    assert compare_by(values).names == names


def test_dates_that_can_be_read_two_ways_are_not_guessed():
    names, _, note = compare_by(["01/02/2024", "03/04/2024"])
    assert names == ["01/02/2024", "03/04/2024"]
    assert "year-month-day" in note


def test_a_cell_that_is_no_date_does_not_undo_the_months():
    names, of_review, _ = compare_by(["2024-02-01", "N/A", "2024-01-05", "2024-02-09"])
    assert [names[at] for at in of_review] == ["2024-02", "N/A", "2024-01", "2024-02"]
    assert [name for name in names if name != "N/A"] == ["2024-01", "2024-02"]


def test_dates_with_a_short_year_are_pointed_out():
    names, _, note = compare_by(["24/01/05", "24/02/13"])
    assert (names, "year-month-day" in note) == (["24/01/05", "24/02/13"], True)
