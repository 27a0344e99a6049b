import shutil
import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QInputDialog

from desktop.shell.session import EVERYTHING
from modeling.core.picked import Picked
from modeling.core.sport import all_sports
from modeling.loading.sportscode import Instance, read_timeline, write_timeline
from modeling.logbook import store
from modeling.workspace.videos import link_video
from tests import gui, support
from tests.film import H264, clock_film, clock_on_screen, clock_shown, stretches
from tests.logger import Logger
from widgets import theme
from widgets.film.timeline_dialog import TimelineDialog

pytest.importorskip("PySide6.QtMultimediaWidgets", exc_type=ImportError)

Key, Modifier = Qt.Key, Qt.KeyboardModifier


@pytest.fixture(scope="module")
def film(tmp_path_factory):
    return clock_film(tmp_path_factory.mktemp("film") / "game.mp4", 240)


def log(window, *entries, sport="lacrosse", away="Birch", video=None, date="2031-04-05"):
    workspace = window.session.workspace
    game_id = store.new_log(workspace, all_sports()[sport], "Ash", away, date=date)
    for entry in entries:
        usual = {"side": 0, "period": 1, "outcome": "saved", "across": 2, "out": 9, "player": "7"}
        store.add_entry(workspace, game_id, **usual | entry)
    if video:
        link_video(workspace, game_id, video.name, video)
    window.session.announce(EVERYTHING)
    return game_id


def open_film(window, target, sport="lacrosse"):
    window.session.go("Film", sport, target)
    gui.settle(window)
    return window.view


def press(view, *keys, modifier=gui.PLAIN):
    for key in keys:
        gui.press(view.stage.window(), key, modifier)
        gui.settle(view.window())


def choose(combo, text):
    combo.setFocus()  # or the arrow keys would step through the clips
    gui.choose(combo, text)


def wait_for_clock(qtbot, view, low, high=None):
    def is_there():
        shown = view.stage.viewer.ready and clock_on_screen(view.stage.viewer.ready)
        assert shown is not None and low <= shown <= (high or low)

    qtbot.waitUntil(is_there, timeout=30_000)  # the first video loads the codecs


@pytest.fixture
def three_shots(window, film, qtbot):
    shots = [{"video_time": 20}, {"video_time": 50, "side": 1, "outcome": "goal"}, {"video_time": 80, "player": "9"}]
    view = open_film(window, log(window, *shots, video=film))
    wait_for_clock(qtbot, view, 14)
    return view


def test_a_game_logged_live_is_synced_in_four_marks_and_handed_on(window, film, qtbot, monkeypatch, tmp_path):
    # The camera was stopped at each break, so every quarter has its own offset.
    true_times = {1: (10, 31.5), 2: (60, 93), 3: (120, 141), 4: (185, 222)}
    entries = [
        {"period": period, "logged_at": 1.9e9 + 900 * period + at, "player": player}
        for period, times in true_times.items()
        for at, player in zip(times, ["7", "22" if period % 2 else "7"], strict=True)
    ]
    view = open_film(window, log(window, *entries))
    gui.answer_file_dialogs(monkeypatch, film)
    gui.click(view.syncing.add)
    gui.settle(window)
    wait_for_clock(qtbot, view, 0)
    for period, (first, _) in true_times.items():
        assert f"Q{period}" in view.syncing.guide.text()
        press(view, *[Key.Key_Right] * round((first - view.stage.position()[1]) / 5), Key.Key_M)
        press(view, Key.Key_M)  # pressed twice by mistake
    assert view.syncing.guide.text().startswith("Synced.")

    gui.click(view.syncing.watch)
    gui.settle(window)
    choose(view.chooser.filters.player, "#22")
    gui.settle(window)
    gui.click_row(view.watching.table, 1)
    wait_for_clock(qtbot, view, 135, 136)
    assert view.stage.headline.text().startswith("#22 · Q3 · Save · 0.")

    view.watching.lead_in.setValue(1)
    view.watching.tail.setValue(1)
    gui.settle(window)
    for entry, name in [("One reel, with captions…", "reel.mp4"), ("Sportscode XML…", "shots.xml")]:
        gui.answer_file_dialogs(monkeypatch, tmp_path / name)
        gui.pick_from_menu(view.export.menu(), entry)
        gui.settle(window)
    assert stretches(clock_shown(tmp_path / "reel.mp4")) == [(30.5, 32.4), (140, 141.9)]
    assert [(each.start, each.end) for each in read_timeline(tmp_path / "shots.xml")] == [(30.5, 32.5), (140, 142)]

    window.session.go("Logger", "lacrosse", view.syncing.game_id)
    logger = Logger(window)
    gui.click_row(logger.table, 3)
    qtbot.waitUntil(lambda: bool(logger.live.film.ready) and 92 <= (clock_on_screen(logger.live.film.ready) or 0) <= 94)


@pytest.mark.parametrize("sport", all_sports())
def test_picked_shots_play_one_after_another_across_games(window, film, qtbot, tmp_path, sport):
    second_film = shutil.copyfile(film, tmp_path / "second.mp4")
    first = log(window, {"video_time": 30, "id": 1}, sport=sport, video=film)
    second = log(window, {"video_time": 90, "id": 2}, sport=sport, away="Cedar", video=second_film)
    unfilmed = log(window, {"id": 3}, sport=sport, away="Elm")
    window.session.workspace.set_setting("film.lead_in", "0")
    window.session.workspace.set_setting("film.tail", "0.4")
    view = open_film(window, Picked("Ada’s shots", ((second, 2), (unfilmed, 3), (first, 1))), sport)
    assert (view.title.text(), view.summary.text()) == ("Ada’s shots", "2 clips · 0:01 · 1 with no film")
    wait_for_clock(qtbot, view, 30, 31)
    qtbot.waitUntil(lambda: not view.stage.viewer.player.playing)
    assert view.stage.detail.text() == "2 of 2 · Ash · Ash v Birch, 5 Apr 2031"


def test_keys_step_slow_nudge_and_loop_in_full_screen(three_shots, qtbot):
    view = three_shots
    press(view, Key.Key_F)
    qtbot.waitUntil(view.stage.isActiveWindow)
    assert view.stage.isFullScreen()
    press(view, Key.Key_Down, Key.Key_BracketLeft)
    wait_for_clock(qtbot, view, 44, 45)
    assert view.stage.viewer.player.media.playbackRate() == 0.5
    press(view, Key.Key_Left, Key.Key_Left, modifier=Modifier.ShiftModifier)
    wait_for_clock(qtbot, view, 42, 43)
    press(view, Key.Key_L)
    view.stage.viewer.player.play_between(50.8, 51)
    qtbot.waitUntil(lambda: view.stage.position()[1] < 44)
    assert view.watching.position == 1
    press(view, Key.Key_Escape)
    assert not view.stage.isWindow() and view.stage.isVisible()


def test_a_selection_becomes_a_playlist_that_keeps_its_order_trims_notes_and_name(three_shots, open_window):
    view = three_shots
    press(view, Key.Key_Right, Key.Key_I)
    gui.click(view.watching.note)
    QTest.keyClicks(view.watching.note, "<b>Slide</b> from Mo\r")
    gui.settle(view.window())
    press(view, Key.Key_Down, modifier=Modifier.ControlModifier)
    press(view, Key.Key_Down, Key.Key_Delete)
    gui.pick_from_menu(view.watching.menu.menu(), "Rename…")
    QTest.keyClicks(view.findChild(QInputDialog).focusWidget(), "Monday\r")
    view.window().close()

    view = open_film(window := open_window(), None)
    choose(view.chooser.what, "Playlist: Monday")
    gui.settle(window)
    clips = [(clip.start, clip.end, clip.item.note) for clip in view.watching.clips]
    assert clips == [(44, 53, ""), (19, 23, "<b>Slide</b> from Mo")]


def test_goals_against_are_exported_as_files(three_shots, monkeypatch, tmp_path):
    view = three_shots
    choose(view.chooser.what, "Goals against")
    gui.settle(view.window())
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    gui.pick_from_menu(view.export.menu(), "A file for each clip…")
    gui.settle(view.window())
    [path] = tmp_path.glob("Goals against*/*")
    assert path.name == "01 Birch #7 Q1 Goal.mp4" and 50 in clock_shown(path)


def test_a_moved_folder_is_found_again(window, film, qtbot, monkeypatch, tmp_path):
    view = open_film(window, log(window, {"video_time": 20}, video=tmp_path / "old" / film.name))
    assert "has been moved" in view.stage.viewer.problem.text()
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(film.parent))
    gui.click(view.stage.viewer.search)
    gui.settle(window)
    wait_for_clock(qtbot, view, 14)


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("cam.mts", H264, "no index"),
        ("disc.mpg", ("-r", "25", "-q:v", "2"), "no index"),
        ("live.webm", ("-c:v", "libvpx", "-deadline", "realtime", "-live", "1"), "how long"),
    ],
)
def test_a_file_that_cannot_seek_says_why_and_its_copy_steps(
    window, qtbot, monkeypatch, tmp_path, name, options, cause
):
    view = open_film(window, log(window, {"video_time": 9.05}, video=clock_film(tmp_path / name, 12, options)))
    qtbot.waitUntil(lambda: cause in view.stage.viewer.problem.text())
    gui.answer_file_dialogs(monkeypatch, tmp_path / "copy.mp4")
    gui.click(view.stage.viewer.copy)
    gui.settle(window)
    wait_for_clock(qtbot, view, 2.9, 3)
    assert not view.stage.viewer.problem.isVisible()
    press(view, *[Key.Key_Period] * 4)
    wait_for_clock(qtbot, view, 3.1, 3.4)


def test_av1_plays_or_says_why_not(window, qtbot):
    viewer = open_film(window, log(window, {"video_time": 1}, video=support.shared("cases/video/av1.mp4"))).stage.viewer
    qtbot.waitUntil(lambda: viewer.copy.isVisible() or clock_on_screen(viewer.player) is not None)
    assert clock_on_screen(viewer.player) is not None or "(AV1)" in viewer.problem.text()


@pytest.fixture
def phone_view(window, qtbot, tmp_path):
    """Ten frames a second up to 2 s, and then one each 0.4 s."""
    options = (*H264, "-fps_mode", "vfr")
    phone = clock_film(tmp_path / "phone.mp4", 8, options, filters=",select='lt(t,2)+not(mod(n,4))'")
    view = open_film(window, log(window, {"video_time": 7.85}, video=phone))
    wait_for_clock(qtbot, view, 1.8)
    return view


def test_frames_of_different_lengths_are_stepped_one_by_one(phone_view, qtbot):
    view = phone_view
    for key, shown in [(Key.Key_Period, 1.9), (Key.Key_Period, 2), (Key.Key_Period, 2.4), (Key.Key_Comma, 2)]:
        press(view, key)
        wait_for_clock(qtbot, view, shown)


def test_a_step_from_a_picture_that_the_player_has_not_heard_of_goes_one_frame(phone_view, qtbot):
    player = phone_view.stage.viewer.ready
    qtbot.wait(200)
    player.seek(1.925)
    deadline = time.monotonic() + 10
    while clock_on_screen(player) != 1.9:  # with no turn of the event loop, so the news waits
        assert time.monotonic() < deadline
        time.sleep(0.01)
    player.actions_by_name["last_frame"]()
    wait_for_clock(qtbot, phone_view, 1.8)
    qtbot.wait(200)
    assert clock_on_screen(player) == 1.8


def test_a_dropped_timeline_becomes_shots_with_their_video(window, film, tmp_path):
    moments = [Instance("Ashby Shot", 20, 29, (("Result", "Goal"),)), Instance("Tiro", 40, 49)]
    write_timeline(moments, path := tmp_path / "tagged.xml")
    gui.open_page(window, "Film", "lacrosse")
    gui.drop(window, path, film)
    dialog = window.findChild(TimelineDialog)
    assert "timeline of 2 tagged moments" in dialog.found.text() and not dialog.accept_button.isEnabled()
    QTest.keyClicks(dialog.home, "Ashby\r")
    QTest.keyClicks(dialog.away, "Birchton\r")
    QTest.keyClick(dialog.choices["codes Tiro"], Key.Key_Down)
    assert "whose shot “Tiro”" in dialog.outlook.text()
    choose(dialog.choices["teams Tiro"], "By Birchton")
    gui.click(dialog.accept_button)
    gui.settle(window)
    stored = window.session.workspace.rows("SELECT side, outcome, video, video_time, out FROM log_entries ORDER BY 4")
    assert stored == [(0, "goal", "game.mp4", 26, None), (1, "", "game.mp4", 46, None)]
    Logger(window).shoot(30, 0)
    assert window.session.workspace.rows("SELECT video_time FROM log_entries WHERE out IS NOT NULL") == [(26,)]


def test_a_video_dropped_on_any_page_waits_for_its_game(window, film, qtbot):
    log(window, {"logged_at": 1.9e9}, away="Birch")
    log(window, {"logged_at": 1.9e9}, away="Cedar")
    gui.open_page(window, "Data", "lacrosse")
    gui.drop(window, film)
    view = window.view
    QTest.keyClicks(view.syncing.search, "birch")
    gui.settle(window)
    gui.click(view.syncing.add)
    wait_for_clock(qtbot, view, 0)
    query = "SELECT teams.name FROM videos JOIN games ON games.id = game_id JOIN teams ON teams.id = away_id"
    assert window.session.workspace.rows(query) == [("Birch",)]


def test_a_dropped_video_can_start_a_new_log(window, film):
    log(window, {"minute": 5}, sport="soccer")
    gui.drop(window, film)
    gui.click(window.view.syncing.log_new)
    gui.settle(window)
    logger = Logger(window, "soccer").start("Cedar", "Elm")
    assert logger.view.logger.log.setup.teams[0] == "Cedar"
    assert list(logger.live.film.links()) == [film.name]


def test_a_dot_left_over_from_syncing_can_be_clicked_while_the_clips_are_listed(window, film, monkeypatch):
    log(window, {"video_time": 20}, video=film)
    view = open_film(window, log(window, {"logged_at": 1.9e9}, away="Cedar"))
    assert not view.is_watching
    monkeypatch.setattr(view, "compute", lambda *_: None)
    gui.click(view.mode.buttons["watch"])
    dots = []
    view.stage.map.chosen.connect(dots.append)
    gui.click_at(view.stage.map, 2, -9)
    assert len(dots) == 1 and view.watching.clip is None


def test_a_removed_clip_leaves_the_list_before_the_clips_are_listed_again(three_shots, monkeypatch):
    watching = three_shots.watching
    monkeypatch.setattr(three_shots, "compute", lambda *_: None)
    gui.click(watching.buttons["remove"])
    assert watching.table.rows.rowCount() == 2
    gui.click_row(watching.table, 1)
    assert watching.clip.place.first == 80


def test_the_list_says_whose_clip_each_is_and_of_which_day(window, film):
    log(window, {"video_time": 20}, {"video_time": 50, "side": 1}, video=film)
    view = gui.open_page(window, "Film", "lacrosse")
    rows = view.watching.table.rows
    assert (rows.columns[0].title, rows.colours.tolist()) == ("Time", [0, 1])
    log(window, {"video_time": 80, "side": 1}, away="Cedar", video=film, date="2031-04-12")
    view.mark_my_team("Birch")
    gui.settle(window)
    assert [rows.text(row, 0) for row in range(3)] == ["5 Apr", "5 Apr", "12 Apr"]
    names = [rows.index(row, 2).data(Qt.ItemDataRole.ForegroundRole).name() for row in range(3)]
    mine, other = (colour.lower() for colour in theme.current.colours.sides)
    assert names == [other, mine, other]


def test_a_new_video_is_not_urged_on_a_game_that_has_its_film(three_shots, window, tmp_path):
    gui.drop(window, clock_film(tmp_path / "next week.mp4", 2))
    syncing = three_shots.syncing
    assert (syncing.log_new.property("role"), syncing.add.property("role")) == ("primary", "")


@pytest.mark.parametrize("tasks", [["sync"], ["sync", "watch"]])
def test_no_key_or_button_of_a_task_acts_before_its_list_has_come(three_shots, window, monkeypatch, tasks):
    view = three_shots
    for task in tasks[:-1]:
        gui.click(view.mode.buttons[task])
        gui.settle(window)
    with monkeypatch.context() as slow:
        slow.setattr(view, "compute", lambda *_: None)
        gui.click(view.mode.buttons[tasks[-1]])
        gui.click(view.watching.buttons["mark"] if view.is_watching else view.syncing.mark)
        view.stage.setFocus()
        press(view, Key.Key_M, Key.Key_Delete, Key.Key_Down)
    assert window.session.undo_stack.count() == 0
    view.refresh()
    gui.settle(window)
    assert (view.watching if view.is_watching else view.syncing).table.hasFocus()
    press(view, Key.Key_M)
    assert window.session.undo_stack.count() == 1
