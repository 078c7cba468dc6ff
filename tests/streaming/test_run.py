import importlib
import os
import subprocess
import sys
import threading
from contextlib import closing
from functools import partial
from itertools import count, islice

import pytest

from aece_hybrid.errors import AeceError
from aece_hybrid.formats.rows import Row, Table
from aece_hybrid.streaming import run
from aece_hybrid.streaming.journal import fingerprint, open_journal

# Workers must be able to import their function, which they cannot from a test module.
FUNCTIONS = """
import os, time
from aece_hybrid.errors import AeceError

def echo(parent, in_worker, texts):
    if os.getpid() == parent:
        time.sleep(0.01)
    elif in_worker == "raise":
        raise AeceError("slow rule", "mine.yaml", 3)
    elif in_worker == "die":
        os._exit(9)
    elif in_worker == "hang":
        print("busy", flush=True)
        time.sleep(600)
    return [{"echo": text, "pid": os.getpid()} for text in texts]
"""


def table_of(texts, **options):
    rows = (Row(line, text, {"text": text}) for line, text in enumerate(texts, 1))
    return Table("in.txt", ["text"], "text", rows, **options)


def endless():
    return table_of(map(str, count()))


def upper(texts):
    return [{"upper": text.upper()} for text in texts]


def found(batches):
    return [fields for batch in batches for fields in batch.found()]


@pytest.fixture
def echo(tmp_path, monkeypatch):
    (tmp_path / "worker_functions.py").write_text(FUNCTIONS)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(run, "_SECONDS_PER_WORKER", 0.001)
    return partial(importlib.import_module("worker_functions").echo, os.getpid())


def test_workers_share_the_rows_keep_their_order_and_end(echo):
    results, pids = [], set()
    with closing(run.annotate(endless(), partial(echo, None), n_processes=3)) as batches:
        while len(pids) < 3:
            results += next(batches).found()
            pids.add(results[-1]["pid"])
    assert [fields["echo"] for fields in results] == list(map(str, range(len(results))))
    for pid in pids - {os.getpid()}:
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)


@pytest.mark.parametrize(("fault", "message"), [("raise", "mine.yaml:3: slow"), ("die", "died")])
def test_a_workers_failure_stops_the_run(echo, fault, message):
    with (
        pytest.raises(AeceError, match=message),
        closing(run.annotate(endless(), partial(echo, fault), n_processes=2)) as batches,
    ):
        found(batches)


def test_a_busy_worker_ends_with_its_killed_parent(echo, tmp_path):
    script = """
import functools, itertools, os, worker_functions
from aece_hybrid.formats.rows import Row, Table
from aece_hybrid.streaming import run
run._SECONDS_PER_WORKER = 0.001
table = Table("", [], "", (Row(n, "a", {}) for n in itertools.count()))
hang = functools.partial(worker_functions.echo, os.getpid(), "hang")
all(run.annotate(table, hang, n_processes=2))
"""
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=tmp_path, stderr=subprocess.PIPE
    ) as parent:
        assert parent.stderr.readline() == b"busy\n"
        parent.kill()
        # The worker holds this pipe too, so it closes only when the worker has ended.
        assert parent.communicate(timeout=60) == (None, b"")


def test_a_small_input_starts_no_worker():
    unpicklable = lambda texts: upper(texts)  # noqa: E731
    assert len(found(run.annotate(table_of("a" * 500), unpicklable, n_processes=8))) == 500


def test_only_a_few_batches_are_read_ahead():
    numbers = count()
    batches = run.annotate(table_of(map(str, numbers)), upper, n_processes=1)
    n_done = len(found(islice(batches, 20)))
    assert next(numbers) - n_done <= 3 * 2048


def test_a_slow_producer_gets_each_result_before_its_next_row():
    answered = threading.Semaphore(0)

    def producer():
        for text in "abcd":
            yield text
            assert answered.acquire(timeout=60)

    results = []
    for batch in run.annotate(table_of(producer(), live=True), upper):
        results.append(batch.found())
        answered.release()
    assert results == [[{"upper": text}] for text in "ABCD"]


def test_a_text_past_the_limit_is_refused_with_its_line():
    with pytest.raises(AeceError, match=r"in.txt:2: the review has 6 characters.* 5"):
        found(run.annotate(table_of(["short", "longer"]), upper, max_length=5))


TEXTS = [f"t{n}" for n in range(100)]


@pytest.mark.parametrize(
    ("texts", "identity", "damage", "n_resumed"),
    [
        (TEXTS, b"same", None, 40),
        (TEXTS, b"other", None, 0),
        ([*TEXTS[:20], "edited", *TEXTS[21:]], b"same", None, 8),
        (TEXTS[:20], b"same", None, 8),
        (TEXTS, b"same", lambda saved: saved[:-5], 8),
        (TEXTS, b"same", lambda saved: saved.replace(b"T30", b"X30"), 8),
        (TEXTS, b"same", lambda saved: b"\xff" * 99, 0),
    ],
)
def test_a_run_resumes_only_what_still_holds(tmp_path, texts, identity, damage, n_resumed):
    output, path = tmp_path / "out.jsonl", tmp_path / ".out.jsonl.resume"
    with open_journal(output, b"same") as journal:
        found(islice(run.annotate(table_of(TEXTS), upper, journal=journal), 2))
        saved = path.read_bytes()
    path.write_bytes(damage(saved) if damage else saved)

    with open_journal(output, identity) as journal:
        batches = list(run.annotate(table_of(texts), upper, journal=journal))

    assert found(batches) == upper(texts)
    assert sum(len(batch.rows) for batch in batches if batch.resumed) == n_resumed
    assert not list(tmp_path.iterdir())


def test_the_fingerprint_follows_settings_and_files(tmp_path):
    (tmp_path / "rules.yaml").write_text("a")
    before = fingerprint({"engine": "rules"}, [tmp_path])
    assert fingerprint({"engine": "rules"}, [tmp_path]) == before
    assert fingerprint({"engine": "hybrid"}, [tmp_path]) != before
    (tmp_path / "rules.yaml").write_text("ab")
    assert fingerprint({"engine": "rules"}, [tmp_path]) != before
