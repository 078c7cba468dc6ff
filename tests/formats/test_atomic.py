import errno

import pytest

from aece_hybrid.formats.atomic import atomic_path


def test_a_failed_write_names_the_file_and_leaves_the_old_one(tmp_path):
    path = tmp_path / "out.csv"
    path.write_text("old")
    with pytest.raises(OSError, match=r"out\.csv'$"), atomic_path(path) as scratch:
        scratch.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, "old")]


def test_a_private_file_behind_a_link_stays_both(tmp_path):
    path, link = tmp_path / ("ت" * 125), tmp_path / "link"
    path.touch(0o600)
    link.symlink_to(path)
    with atomic_path(link) as scratch:
        scratch.write_text("new")
        assert scratch.stat().st_mode & 0o777 == 0o600
    assert link.is_symlink()
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)
