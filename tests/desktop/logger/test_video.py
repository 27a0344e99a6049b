"""blank.mp4 is 12 seconds of grey at 10 frames a second, from ffmpeg's colour source."""

import shutil
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from tests import gui
from tests.logger import Logger

Key = Qt.Key
CLIP = Path(__file__).with_name("blank.mp4")


@pytest.fixture
def add_video(logger, qtbot, tmp_path, monkeypatch):
    pytest.importorskip("PySide6.QtMultimediaWidgets", exc_type=ImportError)

    def add(folder="film", name="game.mp4", button=None):
        (tmp_path / folder).mkdir(exist_ok=True)
        gui.answer_file_dialogs(monkeypatch, path := shutil.copyfile(CLIP, tmp_path / folder / name))
        gui.click(button or logger.view.video)
        qtbot.waitUntil(lambda: logger.live.film.ready is not None)
        return path

    return add


def test_keys_play_skip_step_and_change_speed(logger, add_video, qtbot):
    add_video()
    player = logger.live.film.player
    for key in (Key.Key_Right, Key.Key_Right, Key.Key_Left):
        logger.press(key)
    assert player.seconds() == 5
    for keys, frame in [(".", 51), ("..", 53), (",", 52)]:
        logger.keys(keys)
        sink = player.picture.videoSink()
        qtbot.waitUntil(lambda frame=frame, sink=sink: sink.videoFrame().startTime() == frame * 100_000)
    gui.click(player.slider)
    assert player.seconds() == pytest.approx(6, abs=0.1)
    logger.keys("]] ")
    assert player.playing and player.place.text().endswith("2×")
    qtbot.waitUntil(lambda: player.seconds() > 6.3)
    logger.keys(" [")
    assert not player.playing and player.media.playbackRate() == 1.5


def test_shots_keep_their_moment_and_its_order_and_a_click_goes_there(logger, add_video):
    add_video()
    player = logger.live.film.player
    logger.keys("c")
    logger.press(Key.Key_Right)
    logger.shoot(30, 0)
    logger.press(Key.Key_Right)
    logger.keys("g")
    logger.shoot(25, 5, "s")
    for _ in range(2):
        logger.press(Key.Key_Left)
    logger.shoot(20, 5, "m")
    assert logger.saved("outcome", "video_time", "clock") == [
        ("off_target", 0, 900),
        ("goal", 5, 895),
        ("saved", 10, 890),
    ]
    gui.click_row(logger.table, 2)
    assert player.playing and player.seconds() == pytest.approx(10 - 6, abs=0.9)
    logger.keys(" ")
    player.seek(10)
    logger.shoot(30, 0)
    assert player.seconds() == 5
    logger.keys("b")  # the click on the dot was for a new shot after all
    assert set(logger.saved("logged_at")) == {None}
    assert player.seconds() == 10 and logger.saved("outcome", "video_time")[-1] == ("blocked", 10)


def test_the_list_keeps_its_rows_beside_a_video(logger, add_video):
    add_video()
    gui.settle(logger.window)
    assert logger.table.viewport().height() // logger.table.verticalHeader().defaultSectionSize() >= 9


def test_a_moved_video_is_relinked_and_its_shots_still_lead_to_it(logger, add_video, open_window):
    path = add_video()
    logger.press(Key.Key_Right)
    logger.shoot(30, 0, "g")
    logger.window.close()
    path.unlink()
    logger.__init__(open_window())
    film = logger.live.film
    assert "game.mp4 has been moved" in film.problem.text()
    logger.shoot(25, 0, "s")
    add_video("elsewhere", "renamed.mp4", film.relink)
    assert film.player.seconds() == 5
    assert logger.saved("video", "video_time") == [("game.mp4", 5), (None, None)]


def test_two_videos_with_one_name_stay_apart(logger, add_video, qtbot):
    first = add_video("first half")
    logger.press(Key.Key_Right)
    logger.shoot(30, 0, "gq")
    add_video("second half")
    logger.shoot(30, 5, "s")
    gui.click_row(logger.table, 0)
    film = logger.live.film
    qtbot.waitUntil(lambda: film.ready is not None)
    assert Path(film.player.media.source().toLocalFile()) == first and film.player.playing


def test_logging_goes_on_beside_a_file_that_is_no_video(logger, add_video, tmp_path, qtbot):
    (path := tmp_path / "broken.mp4").write_text("not a video")
    gui.drop(logger.view, path)
    qtbot.waitUntil(lambda: "cannot be played" in logger.live.film.problem.text())
    logger.shoot(30, 0, "g ")
    assert logger.saved("outcome", "video_time") == [("goal", None)]


def test_logging_goes_on_where_qt_cannot_play_video(window, monkeypatch):
    monkeypatch.delitem(sys.modules, "widgets.film.player", raising=False)
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    gui.answer_file_dialogs(monkeypatch, CLIP)
    logger = Logger(window).start()
    gui.click(logger.view.video)
    logger.shoot(30, 0, "g")
    assert "cannot play video" in logger.live.film.problem.text() and logger.dots == 1


def test_a_video_that_comes_before_any_game_is_opened_with_the_new_one(window, qtbot):
    pytest.importorskip("PySide6.QtMultimediaWidgets", exc_type=ImportError)
    gui.drop(window, CLIP)
    qtbot.waitUntil(lambda: window.page == "Logger")
    logger = Logger(window, "soccer").start()
    qtbot.waitUntil(lambda: logger.live.film.ready is not None)
    assert list(logger.live.film.links()) == ["blank.mp4"]


def test_a_soccer_clock_runs_with_the_video_again_after_reopening(open_window, qtbot, tmp_path, monkeypatch):
    pytest.importorskip("PySide6.QtMultimediaWidgets", exc_type=ImportError)
    logger = Logger(open_window(), "soccer").start()
    gui.answer_file_dialogs(monkeypatch, shutil.copyfile(CLIP, tmp_path / "game.mp4"))
    gui.click(logger.view.video)
    qtbot.waitUntil(lambda: logger.live.film.ready is not None)
    logger.keys("c")
    logger.set_clock("10:00")
    logger.press(Key.Key_Right)
    logger.shoot(40, 0, "g")
    logger.window.close()
    logger = Logger(open_window(), "soccer")
    qtbot.waitUntil(lambda: logger.live.film.ready is not None)
    assert logger.hint == "Each shot is saved as you log it."
    logger.press(Key.Key_Right)
    logger.shoot(35, 8, "s")
    assert logger.saved("video_time", "clock") == [(5, 605), (10, 610)]
