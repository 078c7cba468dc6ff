import pytest

from aece_hybrid import AeceError
from aece_hybrid.extraction.folder import FolderInfo, read_folder, write_folder


@pytest.fixture
def folder(tmp_path):
    write_folder(tmp_path / "model", FolderInfo(kind="toy"), {"weights": b"123"})
    return tmp_path / "model"


def test_saving_again_keeps_the_users_files(folder):
    (folder / "card.md").write_text("mine")
    write_folder(folder, FolderInfo(kind="toy"), {"weights": b"456"})
    assert read_folder(folder, FolderInfo, "toy")[1] == {"weights": b"456"}
    assert (folder / "card.md").read_text() == "mine"
    assert list(folder.parent.iterdir()) == [folder]


def test_another_folder_is_not_taken_over(folder):
    with pytest.raises(AeceError, match="not a model folder"):
        write_folder(folder.parent, FolderInfo(kind="toy"), {})


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("weights", "12", "missing or damaged"),
        ("model.json", '{"format": 2, "kind": "toy"}', "newer aece_hybrid"),
        ("model.json", '{"kind": "other"}', 'kind "other"'),
        ("model.json", "{", "truncated"),
    ],
)
def test_faults_are_named(folder, name, content, message):
    (folder / name).write_text(content)
    with pytest.raises(AeceError, match=f"{name}: .*{message}"):
        read_folder(folder, FolderInfo, "toy")
