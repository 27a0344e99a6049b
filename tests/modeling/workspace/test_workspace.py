import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import PureWindowsPath

import pytest

from modeling.analysis.games import load_games
from modeling.errors import UserError
from modeling.loading.files import load_files
from modeling.logbook import store
from modeling.sports.soccer.sport import SOCCER
from modeling.workspace import backups
from modeling.workspace.database import Workspace
from modeling.workspace.file_checks import Damaged, Displaced, existing_file_address
from modeling.workspace.games import remove_games
from tests.support import events_file


def dump(workspace):
    with workspace.reading() as db:
        return sorted(line for line in db.iterdump() if "sqlite_sequence" not in line)


def test_an_edit_is_on_disk_at_once_in_a_single_file(workspace, tmp_path):
    workspace.set_setting("match", "Robert'); DROP TABLE notes;--")
    assert Workspace.copy_of(workspace.path).setting("match") == "Robert'); DROP TABLE notes;--"
    assert list(tmp_path.iterdir()) == [workspace.path]


def test_a_failed_transaction_changes_nothing(workspace):
    with pytest.raises(ZeroDivisionError), workspace.transaction():
        workspace.set_setting("match", "half")
        workspace.set_setting("other", str(1 / 0))
    assert workspace.setting("match") == ""


def test_a_removal_is_undone_and_redone_row_for_row(workspace, tmp_path):
    load_files(workspace, [events_file(tmp_path, "1,5,Ash,shot,goal,0.1")])
    (match_id,) = load_games(workspace, SOCCER).table.id
    workspace.set_note(match_id, "keep")
    before = dump(workspace)
    with workspace.recording() as change:
        remove_games(workspace, [match_id])
    after = dump(workspace)
    assert len(load_games(workspace, SOCCER)) == 0
    redo = workspace.revert(change)
    assert dump(workspace) == before
    workspace.revert(redo)
    assert dump(workspace) == after


def test_undo_refuses_to_overwrite_later_work(workspace):
    with workspace.recording() as change:
        workspace.set_setting("match", "first")
    workspace.set_setting("match", "later")
    with pytest.raises(UserError, match="changed since"):
        workspace.revert(change)
    assert workspace.setting("match") == "later"


@pytest.mark.parametrize(
    ("pragma", "message"), [("max_page_count = 1", "disk is full"), ("query_only = 1", "read-only")]
)
def test_a_write_that_cannot_happen_says_why_and_keeps_the_rest(workspace, pragma, message):
    workspace.set_setting("match", "safe")
    workspace.rows(f"PRAGMA {pragma}")
    with pytest.raises(UserError, match=message):
        workspace.set_setting("match", "x" * 100_000)
    assert workspace.setting("match") == "safe"


def test_other_files_and_newer_workspaces_are_refused_untouched(workspace, tmp_path):
    (text := tmp_path / "text").write_text("not a database, but long enough to look for a header in" * 9)
    with closing(sqlite3.connect(other := tmp_path / "other")) as db:
        db.execute("CREATE TABLE theirs (a)")
    workspace.rows("PRAGMA user_version = 99")
    for path, message in [(text, "not an Evenfield"), (other, "not an Evenfield"), (workspace.path, "newer")]:
        content = path.read_bytes()
        with pytest.raises(UserError, match=message):
            Workspace(path)
        assert path.read_bytes() == content


def test_an_unchanged_workspace_adds_no_backup(workspace, tmp_path):
    folder = tmp_path / "backups"
    for number in range(7):
        workspace.set_setting("match", str(number))
        backups.back_up(workspace.path, folder)
        backups.back_up(workspace.path, folder)
    assert [Workspace.copy_of(path).setting("match") for path in backups.list_backups(folder)] == list("6543210")


def test_backups_thin_out_so_that_a_busy_hour_pushes_no_earlier_day_out():
    now = datetime(2025, 3, 20, 12, 59, tzinfo=UTC)
    earlier = [now - timedelta(days=days) for days in (1, 3, 30, 200, 900)]
    busy_hour = [now - timedelta(minutes=minutes) for minutes in range(50)]
    assert backups.worth_keeping(earlier + busy_hour, now) == {*earlier[:4], *busy_hour[:12], busy_hour[-1]}


def test_backups_follow_a_renamed_workspace_and_not_a_copy(workspace, tmp_path):
    backups.back_up(workspace.path, tmp_path / "backups" / "old")
    workspace.close()
    with closing(Workspace(shutil.copyfile(workspace.path, tmp_path / "copy.evenfield"))) as copy:
        backups.follow_rename(copy, tmp_path / "backups" / "copy")
    with closing(Workspace(workspace.path.rename(tmp_path / "new.evenfield"))) as renamed:
        backups.follow_rename(renamed, tmp_path / "backups" / "new")
    assert [len(backups.list_backups(tmp_path / "backups" / name)) for name in ("old", "copy", "new")] == [0, 0, 1]


def test_a_damaged_backup_is_passed_over_and_never_restored(workspace, tmp_path):
    for text in ("good", "bad"):
        workspace.set_setting("match", text)
        backups.back_up(workspace.path, folder := tmp_path / "backups")
    newest, older = backups.list_backups(folder)
    content = newest.read_bytes()
    newest.write_bytes(content[:8192] + b"\xff" * (len(content) - 8192))
    with pytest.raises(UserError, match="damaged"):
        backups.restore(workspace, newest, folder)
    assert (workspace.setting("match"), backups.newest_sound_backup(folder)[0]) == ("bad", older)


@pytest.mark.parametrize("size", [0, 10, 60, 5000, -4096, -1])
def test_a_workspace_cut_short_is_damaged_and_left_as_it_is(workspace, tmp_path, size):
    (path := tmp_path / "cut.evenfield").write_bytes(content := workspace.path.read_bytes()[:size])
    for opening in (Workspace, Workspace.copy_of):
        with pytest.raises(Damaged):
            opening(path)
    assert path.read_bytes() == content


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps an open file in place")
@pytest.mark.parametrize("fate", ["moved", "deleted", "replaced", "overwritten"])
def test_nothing_is_saved_to_a_file_that_is_no_longer_there(workspace, tmp_path, fate):
    workspace.set_setting("match", "mine")
    Workspace(other := tmp_path / "other.evenfield").close()
    {
        "moved": lambda: workspace.path.rename(tmp_path / "elsewhere"),
        "deleted": workspace.path.unlink,
        "replaced": lambda: other.replace(workspace.path),
        "overwritten": lambda: shutil.copyfile(other, workspace.path),
    }[fate]()
    with pytest.raises(Displaced):
        workspace.set_setting("match", "lost")


def test_a_network_share_is_no_host_to_sqlite():
    assert existing_file_address(PureWindowsPath(r"\\club\film\a #1.evenfield")) == (
        "file:////club/film/a%20%231.evenfield?mode=rw"
    )
    assert existing_file_address(PureWindowsPath(r"C:\a?.evenfield")) == "file:///C:/a%3F.evenfield?mode=rw"


def test_restoring_the_oldest_backup_keeps_what_it_replaces(workspace, tmp_path):
    folder = tmp_path / "backups"
    for number in range(5):
        workspace.set_setting("match", str(number))
        backups.back_up(workspace.path, folder)
    workspace.set_setting("match", "latest")
    backups.restore(workspace, list(backups.list_backups(folder))[-1], folder)
    assert workspace.setting("match") == "0"
    assert Workspace.copy_of(next(iter(backups.list_backups(folder)))).setting("match") == "latest"


def test_a_short_read_does_not_wait_for_a_load_and_sees_none_of_it(workspace):
    workspace.set_setting("match", "saved")
    with workspace.transaction(), ThreadPoolExecutor() as other_thread:
        workspace.set_setting("match", "pending")
        assert other_thread.submit(workspace.setting, "match").result() == "saved"


def test_an_edit_to_a_removed_game_is_refused_in_plain_words():
    with closing(Workspace()) as workspace, pytest.raises(UserError, match="has been removed"):
        store.add_entry(workspace, "a game that has gone", side=0, period=1, outcome="goal")
