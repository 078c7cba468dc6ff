import pytest

from aece_hybrid.errors import AeceError
from aece_hybrid.web.editor.folder import ChangedOnDisk, RuleFolder


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"a\nb", b"a\nx\nb"),
        (b"\xef\xbb\xbfa\r\nb\r\n", b"\xef\xbb\xbfa\r\nx\r\nb\r\n"),
        (b"a\r\nb\nc\r\n", b"a\r\nx\r\nb\nc\r\n"),
    ],
)
def test_saving_keeps_the_mark_and_line_endings(rule_file, old, new):
    rule_file.write_bytes(old)
    folder = RuleFolder(rule_file)
    text, revision = folder.read("mine.yaml")
    folder.save("mine.yaml", text.replace("a\n", "a\nx\n"), revision)
    assert rule_file.read_bytes() == new


@pytest.mark.parametrize(
    "meanwhile", [lambda path: path.write_text("#"), lambda path: path.unlink()]
)
def test_a_file_that_changed_on_disk_is_left_alone(rule_file, meanwhile):
    folder = RuleFolder(rule_file)
    revision = folder.read("mine.yaml").revision
    meanwhile(rule_file)
    with pytest.raises(ChangedOnDisk):
        folder.save("mine.yaml", "mine", revision)
    assert [path.read_text() for path in rule_file.parent.iterdir()] in (["#"], [])


def test_a_new_file_appears_when_it_is_saved(tmp_path):
    folder = RuleFolder(tmp_path)
    assert folder.read("my-rules.yaml") == ("", "")
    folder.save("my-rules.yaml", "rules:\n", "")
    assert (tmp_path / "my-rules.yaml").read_text() == "rules:\n"


def test_nothing_outside_the_folder_is_written(rule_file, tmp_path):
    outside = tmp_path / "outside.yaml"
    outside.write_text("#")
    rule_file.with_name("link.yaml").symlink_to(outside)
    folder = RuleFolder(rule_file.parent)
    revision = folder.read("link.yaml").revision
    for name in "link.yaml", "../outside.yaml", str(outside):
        with pytest.raises(AeceError):
            folder.save(name, "mine", revision)
    assert outside.read_text() == "#"
