import json
import os
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from aece_hybrid.cli import main
from aece_hybrid.extraction.extractor import MAX_TEXT_LENGTH, Extractor
from aece_hybrid.formats.tables import open_table

SAMPLE = Path(__file__).parents[2] / "data" / "sample.csv"
REVIEW = "الموقع ممتاز"
COMMAND = [sys.executable, "-m", "aece_hybrid", "extract", "--engine", "rules"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def extract(*arguments):
    return main(["extract", "--engine", "rules", *map(str, arguments)])


def test_the_command_agrees_with_python(tmp_path, capsys):
    assert extract(SAMPLE, "-o", tmp_path / "out.jsonl") == 0
    assert extract(SAMPLE) == 0
    printed = capsys.readouterr()
    assert printed == ((tmp_path / "out.jsonl").read_text(encoding="utf-8"), "")
    extractor = Extractor.load("rules")
    with open_table(SAMPLE) as table:
        expected = [row.fields | extractor.extract(row.text).to_dict() for row in table]
    assert list(map(json.loads, printed.out.splitlines())) == expected
    assert expected[0]["causes"][0]["text"] == "الموقع"
    assert [path.name for path in tmp_path.iterdir()] == ["out.jsonl"]


def test_an_empty_review_has_no_causes(capsys):
    assert extract("--text", "") == 0
    assert json.loads(capsys.readouterr().out) == {"text": "", "causes": []}


def test_a_labelled_corpus_keeps_its_labels_and_says_where(tmp_path, capsys):
    (tmp_path / "gold.jsonl").write_text(json.dumps({"text": REVIEW, "causes": []}))
    extract(tmp_path / "gold.jsonl")
    out, err = capsys.readouterr()
    assert json.loads(out)["input_causes"] == []
    assert '"causes" is kept as "input_causes"' in err


def test_a_terminal_gets_a_readable_view_without_control_codes(capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    extract("--text", f"{REVIEW}\n\x1b[2J")
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == f"{REVIEW} [2J"
    assert lines[1].split()[::2] == ["joy", "الموقع"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.csv"], "missing.csv: No such file"),
        (["."], "Is a directory"),
        (["in.csv", "--column", "body"], 'in.csv:1: no column is named "body"'),
        (["in.csv", "-o", "in.csv"], "overwrite the input"),
        (["in.csv", "-o", "link.csv"], "overwrite the input"),
        (["in.csv", "-o", "out.doc"], "must end in"),
        (["in.csv", "-o", "nowhere/out.csv"], "does not exist"),
        (["in.csv", "--rules", "bad.yaml"], "bad.yaml:"),
        (["long.txt", "-o", "out.csv"], "long.txt:2: the review has"),
    ],
)
def test_bad_input_is_one_line_and_changes_nothing(
    tmp_path, monkeypatch, capsys, arguments, message
):
    monkeypatch.chdir(tmp_path)
    Path("in.csv").write_text(f"id,text\n1,{REVIEW}\n", encoding="utf-8")
    Path("link.csv").symlink_to("in.csv")
    Path("bad.yaml").write_text("rules:\n  - id: [")
    Path("long.txt").write_text("a\n" + "b" * (MAX_TEXT_LENGTH + 1))
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert extract(*arguments) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert message in line
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_pipe_is_answered_line_by_line_and_head_ends_it_quietly():
    line = json.dumps({"text": REVIEW}).encode() + b"\n"
    with subprocess.Popen([*COMMAND, "--quiet"], bufsize=0, **PIPES) as process:
        for _ in range(3):
            process.stdin.write(line)
            assert json.loads(process.stdout.readline())["causes"]
        process.stdout.close()
        process.stdin.write(line)
        assert process.wait(timeout=60) == 0
        assert process.stderr.read() == b""


def test_rules_load_no_heavy_library():
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = subprocess.run([*COMMAND, SAMPLE], capture_output=True, text=True, env=environment)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "msgspec" in imported
    assert not imported & {"numpy", "pyarrow", "xlsxwriter", "python_calamine", "onnxruntime"}


@pytest.mark.parametrize("ending", [".jsonl", ".xlsx"])
def test_a_full_disk_leaves_the_earlier_output(tmp_path, ending):
    output = tmp_path / f"out{ending}"
    output.write_text("earlier")
    done = subprocess.run(
        [*COMMAND, "--quiet", "--text", REVIEW, "-o", output],
        preexec_fn=lambda: resource.setrlimit(
            resource.RLIMIT_FSIZE, (2000 if ending == ".xlsx" else 50,) * 2
        ),
        # The limit would also cut short the .pyc files of a first import, and break the install.
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (1, f"{output}: File too large\n")
    assert output.read_text() == "earlier"


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGKILL, -9), (signal.SIGINT, 130)])
def test_a_stopped_run_leaves_the_earlier_output(tmp_path, stop, status):
    output, journal = tmp_path / "out.jsonl", tmp_path / ".out.jsonl.resume"
    output.write_text("earlier")
    lines = [f"{REVIEW} {n}\n".encode() for n in range(50)]
    with subprocess.Popen(
        [*COMMAND, "--quiet", "-o", output],
        bufsize=0,
        # A test run in the background starts with Ctrl-C ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **PIPES,
    ) as process:
        process.stdin.write(b"".join(lines[:8]))
        while process.poll() is None and not (journal.exists() and journal.stat().st_size):
            time.sleep(0.02)
        process.send_signal(stop)
        assert (process.wait(timeout=60), process.stderr.read()) == (status, b"")
    assert output.read_text() == "earlier"
    if stop == signal.SIGINT:
        return

    done = subprocess.run([*COMMAND, "-o", output], input=b"".join(lines), capture_output=True)

    assert b"(8 resumed from an earlier run)" in done.stderr
    with open_table(output) as table:
        assert [f"{row.text}\n".encode() for row in table] == lines
    assert list(tmp_path.iterdir()) == [output]
