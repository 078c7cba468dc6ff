import csv
import json
from datetime import UTC, date, datetime
from decimal import Decimal

import msgspec
import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from aece_hybrid.causes import ScoredCause, Span
from aece_hybrid.errors import AeceError
from aece_hybrid.formats import excel
from aece_hybrid.formats.tables import open_table
from aece_hybrid.formats.writers import OUTPUT_ENDINGS, open_writer

TEXT = "الموقع ممتاز والفطور"
CAUSES = msgspec.to_builtins(
    [
        ScoredCause(0, 6, "الموقع", "joy", Span(7, 12, "ممتاز"), 0.9, ["a", "b"]),
        ScoredCause(14, 20, "الفطور", "joy", None, 0.5, []),
    ]
)


@pytest.fixture
def write(tmp_path):
    def write(source, ending, **options):
        if isinstance(source, list):
            lines, source = map(json.dumps, source), tmp_path / "in.jsonl"
            source.write_text("\n".join(lines))
        output = tmp_path / f"out{ending}"
        with (
            open_table(source, **options) as table,
            open_writer(output, table, {"causes": list[ScoredCause]}) as writer,
        ):
            for row in table:
                writer.write([row], [{"causes": CAUSES if row.text == TEXT else []}])
        return output

    return write


def grid(path):
    if path.suffix == ".xlsx":
        cells = openpyxl.load_workbook(path).active.values
        return [["" if cell is None else str(cell) for cell in row] for row in cells]
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def records(path):
    with open_table(path) as table:
        return [row.fields for row in table]


@pytest.mark.parametrize("ending", [".csv", ".xlsx"])
def test_a_sheet_has_a_row_per_cause_and_keeps_every_review(write, ending):
    rows = [{"id": "007", "text": TEXT, "Score": "5"}, {"id": "008", "text": ""}]
    ours = ["review_number", "cause", "emotion", "cue", "aece_score", "rules", "start", "end"]
    assert grid(write(rows, ending)) == [
        ["id", "text", "Score", *ours],
        ["007", TEXT, "5", "1", "الموقع", "joy", "ممتاز", "0.9", "a, b", "0", "6"],
        ["007", TEXT, "5", "1", "الفطور", "joy", "", "0.5", "", "14", "20"],
        ["008", "", "", "2", "", "", "", "", "", "", ""],
    ]


@pytest.mark.parametrize("ending", [".jsonl", ".json", ".parquet"])
def test_the_users_text_and_causes_are_kept_under_other_names(write, ending):
    row = {"text": "عنوان", "body": TEXT, "causes": "gold", "input_causes": "older"}
    assert records(write([row], ending, column="body")) == [
        {
            "input_text": "عنوان",
            "body": TEXT,
            "input_causes_2": "gold",
            "input_causes": "older",
            "text": TEXT,
            "causes": CAUSES,
        }
    ]


@pytest.mark.parametrize("ending", OUTPUT_ENDINGS)
def test_a_field_that_first_appears_late_is_kept(write, ending):
    rows = [{"text": "جيد"}] * 250 + [{"text": "جيد", "late": "007"}]
    assert records(write(rows, ending))[-1]["late"] == "007"


def test_csv_opens_in_excel_with_no_formulas(write):
    values = ["=1+1", "+966 50", "-جيد", "@SUM(A1)", " =A1", "-5", "+1.5"]
    path = write([{"text": value, "=name": 1} for value in values], ".csv")
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    assert grid(path)[0][1] == "'=name"
    assert [row[0] for row in grid(path)[1:]] == [f"'{v}" for v in values[:5]] + values[5:]


def test_excel_is_right_to_left_and_text_stays_text(write):
    values = ["=1+1", "{=A1}", "http://example.com", "<r>a & b</r>", "007"]
    path = write([{"text": value, "id": 12345678901234567} for value in values], ".xlsx")
    sheet = openpyxl.load_workbook(path).active
    assert sheet.sheet_view.rightToLeft
    assert [(cell.value, cell.data_type) for cell in sheet["A"][1:]] == [(v, "s") for v in values]
    assert sheet["B2"].value == "12345678901234567"


def test_a_full_sheet_continues_on_the_next(write, monkeypatch):
    monkeypatch.setattr(excel, "MAX_ROWS", 3)
    book = openpyxl.load_workbook(write([{"text": text} for text in "abc"], ".xlsx"))
    assert [[cell.value for cell in sheet["A"]] for sheet in book] == [
        ["text", "a", "b"],
        ["text", "c"],
    ]


def test_text_that_excel_would_cut_is_refused_and_the_old_file_stays(write, tmp_path):
    (tmp_path / "out.xlsx").write_text("old")
    with pytest.raises(AeceError, match=r"in.jsonl:2: .*32,767"):
        write([{"text": "a"}, {"text": "ب" * 40_000}], ".xlsx")
    assert (tmp_path / "out.xlsx").read_text() == "old"
    assert {path.name for path in tmp_path.iterdir()} == {"in.jsonl", "out.xlsx"}


@pytest.mark.parametrize("ending", OUTPUT_ENDINGS)
def test_parquet_types_go_to_every_format(write, tmp_path, ending):
    table = pa.table(
        {
            "text": pa.array([TEXT, None], pa.large_string()),
            "small": pa.array([1, None], pa.int8()),
            "ratio": [float("inf"), 0.5],
            "price": pa.array([Decimal("1.50"), None], pa.decimal128(5, 2)),
            "day": [date(2024, 1, 2), date(1800, 1, 1)],
            "zoned": [datetime(2024, 1, 2, 3, tzinfo=UTC), None],
            "nanos": pa.array([1_700_000_000_000_000_001, None], pa.timestamp("ns")),
            "branch": pa.array(["جدة", None]).dictionary_encode(),
            "tags": [["a"], []],
            "raw": [b"\xff", None],
        }
    )
    pq.write_table(table, tmp_path / "in.parquet")
    output = write(tmp_path / "in.parquet", ending)
    if ending == ".parquet":
        assert pq.read_table(output).drop(["text", "causes"]).equals(table.drop(["text"]))
    first = records(output)[0]
    assert (str(first["day"]), float(first["price"]), first["branch"]) == ("2024-01-02", 1.5, "جدة")
    assert str(first["nanos"]).endswith(".000000001")


def test_parquet_finds_a_type_for_any_json_column(write):
    rows = [
        {"text": "a", "n": 1, "mixed": 1, "big": 2**60 + 1, "nested": {"a": 1}, "empty": {}},
        {"text": "b", "n": 2.5, "mixed": "x", "big": 0.5, "nested": {"b": "c"}, "none": None},
    ]
    columns = pq.read_table(write(rows, ".parquet")).to_pydict()
    assert columns["n"] == [1.0, 2.5]
    assert columns["mixed"] == ["1", "x"]
    assert columns["big"] == [str(2**60 + 1), "0.5"]
    assert columns["nested"] == [{"a": 1, "b": None}, {"a": None, "b": "c"}]
    assert columns["empty"] == ["{}", None]
