"""The tutorial and the reference run as written."""

import re
import shlex
from pathlib import Path

import pytest

from aece_hybrid.cli import main
from aece_hybrid.rules.checking import check_sources
from aece_hybrid.rules.schema import FileSpec, RuleSpec
from aece_hybrid.rules.shapes import LIST_SHAPES

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r"(?:`([\w.-]+)`:\n\n)?```(yaml|text|console)\n(.*?)```", re.DOTALL)


def without_lines(output):
    return re.sub(r"\.yaml:\d+", ".yaml", output).strip()


@pytest.mark.parametrize("page", ["rules.md", "rules-reference.md"])
def test_page(page, tmp_path, monkeypatch, capsys):
    """A block after `a-name`: is saved, YAML is checked, and commands print what is shown."""
    monkeypatch.chdir(tmp_path)
    blocks = BLOCK.findall((DOCS / page).read_text(encoding="utf-8"))
    assert blocks
    for name, kind, body in blocks:
        if name:
            Path(name).write_text(body, encoding="utf-8")
        if kind == "yaml":
            report = check_sources({"page.yaml": body})
            assert report.problems == []
            assert report.examples
        for session in body.split("$ aece ")[1:] if kind == "console" else ():
            command, _, shown = session.partition("\n")
            assert main(shlex.split(command)) == 0, command
            printed = capsys.readouterr().out
            assert not shown.strip() or without_lines(printed) == without_lines(shown)


def test_the_reference_names_every_key_and_list():
    page = (DOCS / "rules-reference.md").read_text(encoding="utf-8")
    names = [*FileSpec.__struct_fields__, *RuleSpec.__struct_fields__, *LIST_SHAPES]
    assert [name for name in names if f"`{name}`" not in page] == []
