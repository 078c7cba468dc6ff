import csv
import io
import json
from datetime import date
from decimal import Decimal

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aece_hybrid.errors import AeceError
from aece_hybrid.formats.tables import open_table

A, B, C = "الموقع ممتاز جدا", "المكيف لا يعمل أبدا", "الغرفة نظيفة وواسعة حقا"


@pytest.fixture
def read(tmp_path):
    def read(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        with open_table(path, **options) as table:
            return list(table)

    return read


def texts(rows):
    return [row.text for row in rows]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize("name", ["a.csv", "A.TSV", "a.txt", "no-ending"])
@pytest.mark.parametrize(
    "content",
    [
        f"id,text\n007,{A}\n8,{B}\n",
        f"\ufeffid;text\r\n007;{A}\r\n8;{B}",
        f"id\ttext\r007\t{A}\r8\t{B}\r",
        f'"id","text"\n"007","{A}"\n"8","{B}"\n',
        f'id, text\n007, "{A}"\n8, {B}\n',
        f"sep=;\nid;text\n007;{A}\n8;{B}\n",
        f"id,text,\n007,{A},\n\n  \n,,\n8,{B},\n,,\n",
        f"Reviews\n\nid,text\n007,{A}\n8,{B}\n",
        f"تقرير الفروع، يناير, 2024\nExported;today\n;\nid;text\n007;{A}\n8;{B}\n",
        f"Reviews,\nid,answer\n007,{A}\n8,{B}\n",
        f"id, Review Text \n007,{A}\n8,{B}\n",
        f"id,\u200fالتّعليق\n007,{A}\n8,{B}\n",
        f"id,نص المراجعه\n007,{A}\n8,{B}\n",
        f"id,ما رأيك في الخدمة؟\n007,{A}\n8,{B}\n",
        f"id,review,comment\n007,5,{A}\n8,1,{B}\n",
        f"id,type,answer\n007,comment,{A}\n8,comment,{B}\n",
    ],
)
def test_delimited_files_as_people_save_them(read, name, content):
    assert [(row.fields["id"], row.text) for row in read(name, content)] == [("007", A), ("8", B)]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "reviews",
    [
        [f'"{A}', B, C],
        [f'"{A}', B, f'{C}"'],
        [f'"{A}" {B}', 'شاشة 32" كبيرة', f'"{C}'],
        [f'"{A}', f'"{B}', '"'],
    ],
)
def test_bare_quote_marks_are_text(read, separator, reviews):
    lines = [f"{n}{separator}{review}\n" for n, review in enumerate(reviews)]
    assert texts(read("a.csv", f"id{separator}text\n" + "".join(lines))) == reviews


def test_a_file_that_quotes_properly_keeps_a_cell_with_a_line_like_a_row(read):
    content = f'id,text\n6,"{A}, {B}"\n7,"السعر\n1,500 ريال"\n8,"{A}\n9,{B}"\n'
    assert texts(read("a.csv", content)) == [f"{A}, {B}", "السعر\n1,500 ريال", f'"{A}', f'{B}"']


def test_a_tsv_that_never_quotes_keeps_paired_marks(read):
    assert texts(read("a.tsv", f'id\ttweet\n1\t"{A}"\n2\tقال "لا"\n')) == [f'"{A}"', 'قال "لا"']


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(
    st.lists(st.text('اب ,;"\n\r', max_size=12), min_size=1, max_size=6), st.sampled_from(",;\t")
)
def test_what_the_csv_module_writes_is_read_back(tmp_path_factory, reviews, separator):
    path = tmp_path_factory.getbasetemp() / "written.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([("id", "text"), *enumerate(reviews)])
    with open_table(path) as table:
        assert texts(table) == reviews


def test_rows_know_their_lines(read):
    rows = read("a.csv", f'title\n\nid,text\n1,"{A}\n\n{B}"\n\n2,\n3,{C}\n')
    assert [(row.line, row.text) for row in rows] == [(4, f"{A}\n\n{B}"), (8, ""), (9, C)]


def test_one_column_keeps_commas_and_empty_reviews(read):
    content = f'text\n{A}, {B}\n""\n"{B}, {C}"\n{C}, {A}\n'
    assert texts(read("a.csv", content)) == [f"{A}, {B}", "", f"{B}, {C}", f"{C}, {A}"]


def test_a_review_that_reads_like_a_column_name_is_not_the_header(read):
    content = f"id,answer\nr1,{A} {B}\nr2,تعليق\nr3,{B} {C}\n"
    assert texts(read("a.csv", content)) == [f"{A} {B}", "تعليق", f"{B} {C}"]


def test_repeated_and_missing_names_lose_no_cell(read):
    [row] = read("a.csv", f",note,note,note_2,text\n0,a,b,c,{A}\n")
    assert row.fields == {"column_1": "0", "note": "a", "note_3": "b", "note_2": "c", "text": A}


@pytest.mark.parametrize(
    "lines",
    [
        [A, f"{B}, {C}", f'"{C}'],
        [f"{A}, {B}", f"{B}, {C}"],
        ["تعليق", A],
        ["جميل, تعليق"],
        [f"[إعلان] {A}", B],
        [A, B, "تعليق, جميل"],
        [f"{A}, {B}", f"{C}, 3 نجوم"],
    ],
)
def test_plain_text_is_a_review_a_line(read, lines):
    assert texts(read("a.txt", "\r\n\r\n".join(lines))) == lines


RECORDS = [{"id": "007", "text": A}, {"id": 8, "text": B, "tags": ["x"]}]


@pytest.mark.parametrize("name", ["a.json", "a.jsonl", "no-ending"])
@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + "\r\n\r\n".join(map(json.dumps, RECORDS)),
        json.dumps(RECORDS),
        "\n" + json.dumps(RECORDS, indent=2, ensure_ascii=False),
        json.dumps({"count": 2, "reviews": RECORDS}),
        json.dumps({"data": RECORDS, "errors": []}, indent=1),
        "\n".join(json.dumps(record, indent=2) for record in RECORDS),
    ],
)
def test_json_in_its_usual_shapes(read, name, content):
    assert [row.fields for row in read(name, content)] == RECORDS


@pytest.mark.parametrize("indent", [None, 1])
def test_a_long_json_array_is_read_across_buffers(read, indent):
    records = [{"id": n, "text": f"{A} 😀"} for n in range(6000)]
    rows = read("a.json", json.dumps(records, indent=indent))
    assert [row.fields for row in rows] == records
    assert rows[-1].line == (4 * 5999 + 2 if indent else 1)


@pytest.mark.parametrize(
    "table", [{"id": [1, 2], "text": [A, B]}, {"id": {"0": 1, "1": 2}, "text": {"1": B, "0": A}}]
)
def test_json_stored_by_column(read, table):
    assert [(row.fields["id"], row.text) for row in read("a.json", json.dumps(table))] == [
        (1, A),
        (2, B),
    ]


def test_json_values_that_scripts_write(read):
    content = (
        '{"text": null, "n": 123456789012345678901234567890, "x": 0.12345678901234567890123}\n'
        '{"text": NaN}\n{"n": 1}\n{"text": 5}\n{"text": "رائع \\ud83d"}\n'
    )
    rows = read("a.jsonl", content)
    assert texts(rows) == ["", "", "", "5", "رائع \ufffd"]
    assert rows[0].fields["n"] == 123456789012345678901234567890
    assert rows[0].fields["x"] == Decimal("0.12345678901234567890123")


def test_excel_skips_titles_and_notes_and_keeps_types(read):
    day = date(2024, 1, 2)
    data = [[], [None, "تقرير"], [None, "id", "day", "النص"], [None, "007", day, A], [], [None, 8]]
    rows = read("a.xlsx", workbook(Notes=[["Exported today"], ["by us"]], Empty=[], Data=data))
    assert [(row.line, row.text, row.fields) for row in rows] == [
        (4, A, {"id": "007", "day": day, "النص": A}),
        (6, "", {"id": 8, "day": None, "النص": None}),
    ]


def test_two_sheets_of_reviews_need_a_choice(read):
    book = workbook(Jan=[["text"], [A]], Feb=[["text"], [B]])
    with pytest.raises(AeceError, match=r'"Jan", "Feb". Name one with --sheet'):
        read("a.xlsx", book)
    assert texts(read("a.xlsx", book, sheet="Feb")) == [B]


@pytest.mark.parametrize("encoding", ["cp1256", "utf-16", "utf-16-le"])
@pytest.mark.parametrize(("name", "content"), [("a.csv", f"id,text\n1,{A}\n"), ("a.txt", A)])
def test_other_encodings_are_named_not_guessed(read, encoding, name, content):
    with pytest.raises(AeceError, match="--encoding"):
        read(name, content.encode(encoding))
    assert texts(read(name, content.encode(encoding), encoding=encoding)) == [A]


@pytest.mark.parametrize(
    ("name", "content", "options", "message"),
    [
        ("a.csv", f"id,text\n1,{A}\n", {"column": "body"}, 'a.csv:1: .*"body".*"id", "text"'),
        ("a.csv", f"good,bad\n{A},{B}\n", {}, 'a.csv:1: .*--column.*"good", "bad"'),
        ("a.csv", f"review,comment\n{A},{B}\n", {}, "--column"),
        ("a.csv", f"1,{A}\n2,{B}\n3,{C}\n", {}, "add a header row"),
        ("a.csv", f"{A}\n{B}\n{C}\n", {}, "add a header row"),
        ("a.csv", f"id,text\n1,{A}\n2,{B}, {C}\n", {}, "a.csv:3: .*2 columns.*has 3"),
        ("a.csv", f"id,text\n1,{A}\n{B}\n", {}, "a.csv:3: .*line break"),
        ("a.csv", "", {}, "no rows"),
        ("a.csv", "text\n", {"encoding": "arabic-ish"}, "not known"),
        ("a.txt", f"{A}\n".encode() * 5000 + b"\xff\n", {}, "a.txt:5001: .*--encoding"),
        ("a.jsonl", '{"text": "a"}\n\n{"text": "b\n', {}, "a.jsonl:3: broken JSON"),
        ("a.jsonl", '{"text": "a",\n{"text": "b"}\n', {}, "a.jsonl:1: broken JSON"),
        ("a.jsonl", '{"text": "a"}\n{"txt": "b"}\n', {}, 'a.jsonl:2: .*"txt" but no "text"'),
        ("a.jsonl", '{"text": ["a"]}\n{"text": "b"}', {}, "a.jsonl:1: .*holds a list"),
        ("a.jsonl", '{"text": "a"}\n5\n', {}, "a.jsonl:2: expected a review"),
        ("a.json", '[\n{"text": "a"},\n{"text": }]', {}, "a.json:3: broken JSON"),
        ("a.json", '[{"text": "a"}', {}, "never ends"),
        ("a.xlsx", "id,text\n", {}, "not a readable Excel"),
        ("a.parquet", "id,text\n", {}, "not a readable Parquet"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_is_one_line_with_its_place(read, name, content, options, message):
    with pytest.raises(AeceError, match=message) as caught:
        read(name, content, **options)
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("header", ["id,text", '"id","text"'])
def test_files_joined_end_to_end_keep_all_their_rows(read, mark, header):
    rows = read("a.csv", f"{mark}{header}\n1,{A}\n{mark}{header}\n2,{B}\n")
    assert [(row.line, row.fields["id"], row.text) for row in rows] == [(2, "1", A), (4, "2", B)]


def test_a_review_is_never_taken_for_the_header(read):
    starred = f"الاسم,رأيك فينا,النجوم\nعلي,{A},5\nهند,{B},بدون\nعمر,{C},4\n"
    assert texts(read("a.csv", starred)) == [A, B, C]
    single = f"آراء النزلاء\n{A}\n{B}\n{C} 100%\n"
    assert texts(read("a.csv", single, column="آراء النزلاء")) == [A, B, f"{C} 100%"]
    with pytest.raises(AeceError, match='The columns are "آراء النزلاء"'):
        read("a.csv", single)
    titled = f"الفرع,جدة\nالرقم,رأيك\n1,{A}\n2,{B}\n"
    assert texts(read("a.csv", titled, column="رأيك")) == [A, B]
    with pytest.raises(AeceError, match="--column"):
        read("a.csv", titled)


@pytest.mark.parametrize(
    ("document", "expected"),
    [
        ({"message": "success", "data": [{"text": A}, {"text": B}]}, [A, B]),
        ({"status": "OK", "result": {"name": C, "reviews": [{"text": A}, {"text": B}]}}, [A, B]),
        ({"text": C, "comments": [{"text": A}], "items": [{"sku": "7"}]}, [C]),
    ],
)
def test_a_web_service_answer_is_told_from_one_review(read, document, expected):
    assert texts(read("a.json", json.dumps(document))) == expected


def test_json_lines_redirected_to_a_csv_name_are_read(read):
    assert texts(read("a.csv", f'{{"id":1,"text":"{A}"}}\n{{"id":2,"text":"{B}"}}\n')) == [A, B]


def test_a_review_that_runs_on_without_quote_marks_is_not_read_as_two_rows(read):
    with pytest.raises(AeceError, match=r"a.csv:3: .* a line break"):
        read("a.csv", f"id,text,stars\n1,{A}\n{B},5\n2,{C},4\n")
