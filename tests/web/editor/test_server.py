import socket
import threading

import pytest

from aece_hybrid.cli import main

server = pytest.importorskip("aece_hybrid.web.editor.server")

HOME = "http://127.0.0.1:8000"


@pytest.fixture
def post(open_session):
    client = server.create_app(open_session()).test_client()
    return lambda action, **sent: client.post(f"/api/{action}", base_url=HOME, **sent)


def check(post, text, **query):
    return post("check", json={"file": "mine.yaml", "drafts": {"mine.yaml": text}, **query}).json


def test_an_edit_shows_what_is_gained_and_lost_until_it_is_saved(post, rule_file):
    text = rule_file.read_text(encoding="utf-8").replace("- زنقوش", "- طرطوف")
    answer = check(post, text, view="changes", revisions={"mine.yaml": ""})
    changes = [
        [c["text"] for c in r[side]] for r in answer["reviews"] for side in ("gained", "lost")
    ]
    assert changes == [[], ["القهوة"], ["الشاي"], []]
    assert [(each["line"], each["outcome"]) for each in answer["examples"]] == [(9, "failed")]
    revision = answer["changed"][0]["revision"]
    saving = {"file": "mine.yaml", "text": text, "revision": revision}
    assert post("save", json=saving).status_code == 200
    assert check(post, text)["counts"] == {"matches": 1, "changes": 0}
    assert post("save", json=saving).status_code == 409


def test_a_slow_regex_is_an_error_on_its_line(post, rule_file):
    text = rule_file.read_text(encoding="utf-8") + "    regex:\n      - '(1|11)+$'\n"
    answer = check(post, text, trial="1" * 60 + "b")
    assert [(each["line"], each["fatal"]) for each in answer["problems"]] == [(11, True)]
    assert "figures" not in answer


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example:8000"},
        {"Host": "127.0.0.1:8001"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:8001"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_hosts_and_origins_are_refused(post, headers):
    assert post("check", json={"file": "mine.yaml"}, headers={"Origin": HOME}).status_code == 200
    assert post("check", json={"file": "mine.yaml"}, headers=headers).status_code == 403


def test_bad_requests_get_a_message(post):
    assert post("save", data="{}", content_type="text/plain").status_code == 415
    assert "missing required field" in post("save", json={}).json["error"]
    assert "not one of the files" in post("check", json={"file": "../x.yaml"}).json["error"]


def test_rules_work_while_the_model_loads(open_session):
    done = threading.Event()
    client = server.create_app(open_session(done.wait)).test_client()
    try:
        assert client.post("/api/hybrid", json={"texts": []}).json == {"state": "loading"}
        assert client.post("/api/check", json={"file": "mine.yaml"}).json["figures"]["causes"] == 1
    finally:
        done.set()


def test_it_listens_on_loopback_only(open_session):
    listening = server.listen(open_session())
    assert listening.socket.getsockname()[0] == "127.0.0.1"
    listening.server_close()


def test_a_port_in_use_gets_one_line(rule_file, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert main(["edit", str(rule_file), "--port", port, "--model", "fast"]) == 1
    assert capsys.readouterr().err.startswith(f"cannot listen on port {port}")
