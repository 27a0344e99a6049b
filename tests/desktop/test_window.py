import time

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.shell.presentation import Presentation
from desktop.shell.qt_check import package_of
from desktop.shell.session import Session
from modeling.errors import UserError
from tests import gui
from tests.support import events_file
from widgets import theme

SHOT = "1,5,Ash,shot,goal,0.1"


def test_the_demo_is_labelled_and_never_takes_the_users_files(window, tmp_path):
    assert list(window.view.empty_state.buttons) == ["Open files", "Log a match", "Try the demo"]
    gui.click(window.view.empty_state.buttons["Try the demo"])
    gui.settle(window)
    assert "simulated" in window.windowTitle()
    assert "simulated" in window.view.subtitle.text()
    gui.drop(window, events_file(tmp_path, SHOT))
    assert window.session.path == window.home.default_workspace
    assert window.view.browser.total.text() == "1 match"


def test_a_new_workspace_is_empty_and_recent_leads_back(window, tmp_path, monkeypatch):
    gui.drop(window, events_file(tmp_path, SHOT))
    gui.answer_file_dialogs(monkeypatch, tmp_path / "Reserves")
    gui.press(window, Qt.Key.Key_N, Qt.KeyboardModifier.ControlModifier)
    gui.settle(window)
    assert window.session.path == tmp_path / "Reserves.evenfield"
    assert window.view.empty_state
    gui.pick_from_menu(window.menuBar(), "File", "Recent workspaces", 1)
    gui.settle(window)
    assert window.view.title.text() == "Ash 1–0 Birch"


def test_a_file_that_is_no_workspace_leaves_the_open_one_alone(window, tmp_path):
    (path := tmp_path / "junk.evenfield").write_text("junk" * 100)
    gui.drop(window, path)
    assert "not an Evenfield workspace" in window.notice.text.text()
    assert window.session.path == window.home.default_workspace


def test_a_second_copy_is_told_that_the_workspace_is_in_use(window):
    with pytest.raises(UserError, match="open in another Evenfield window"):
        Session(window.home, window.session.path)


def test_a_backup_undoes_a_load(window, tmp_path):
    gui.drop(window, events_file(tmp_path, SHOT))
    gui.drop(window, events_file(tmp_path, SHOT, SHOT.replace("1,5", "1,9")))
    assert window.view.title.text() == "Ash 2–0 Birch"
    gui.pick_from_menu(window.menuBar(), "File", "Restore a backup", 0)
    gui.settle(window)
    assert window.view.title.text() == "Ash 1–0 Birch"


def test_the_theme_changes_the_charts_and_is_remembered(window, tmp_path):
    gui.drop(window, events_file(tmp_path, SHOT))
    gui.pick_from_menu(window.menuBar(), "View", "Theme", "Dark")
    assert window.view.panel.overview.race.grab().toImage().pixelColor(6, 40).name() == theme.DARK.card
    assert window.home.preference("theme") == "dark"


@pytest.mark.parametrize(("paper", "size"), [("A4", (595, 842)), ("Letter", (612, 792))])
def test_a_match_prints_on_one_page_with_vector_charts(window, tmp_path, monkeypatch, paper, size):
    goals = [f"1,{minute},Ash,shot,goal,0.1,90,50" for minute in range(1, 41)]
    gui.drop(window, events_file(tmp_path, *goals, "2,50,Birch,shot,saved,0.1,90,50", extra=",x,y"))
    QTest.keyClicks(window.view.notes, "<b>Too easy</b>")
    gui.pick_from_menu(window.menuBar(), "File", "Paper size", paper)
    gui.answer_file_dialogs(monkeypatch, path := tmp_path / "match.pdf")
    gui.pick_from_menu(window.view.export_button.menu(), "This match as PDF…")
    gui.settle(window)
    (page,) = PdfReader(path).pages
    text = " ".join(page.extract_text().split())
    assert (round(page.mediabox.width), round(page.mediabox.height)) == size
    assert not page.images
    assert all(words in text for words in ["Ash 40–0 Birch", "<b>Too easy</b>", "xG race"])


def test_the_whole_list_prints_a_page_a_match_each_with_its_own_notes(window, tmp_path, monkeypatch):
    gui.drop(
        window, events_file(tmp_path, SHOT), events_file(tmp_path, SHOT, name="b.csv", fixture="2024-01-01,Ash,Oak")
    )
    QTest.keyClicks(window.view.notes, "Press higher")
    gui.answer_file_dialogs(monkeypatch, path := tmp_path / "list.pdf")
    gui.pick_from_menu(window.view.export_button.menu(), "The whole list as PDF…")
    gui.settle(window)
    newer, older = (" ".join(page.extract_text().split()) for page in PdfReader(path).pages)
    assert "Ash won 1–0" in newer and "Birch" in newer and "Press higher" in newer
    assert "Oak" in older and "Press higher" not in older


@pytest.mark.parametrize("by_closing", [False, True])
def test_an_interrupted_print_leaves_the_old_file(demo_window, tmp_path, monkeypatch, qtbot, by_closing):
    (folder := tmp_path / "out").mkdir()
    (path := folder / "list.pdf").write_text("last week's")
    gui.answer_file_dialogs(monkeypatch, path)
    gui.choose(demo_window.view.browser.team, demo_window.view.browser.team.itemText(1))
    gui.pick_from_menu(demo_window.view.export_button.menu(), "The whole list as PDF…")
    qtbot.waitUntil(demo_window.sidebar.job_bar.cancel.isVisible, timeout=30_000)
    if by_closing:
        gui.pick_from_menu(demo_window.menuBar(), "File", "Quit")
        gui.click(demo_window.notice.action_button)  # “Cancel the export and leave”
    else:
        gui.click(demo_window.sidebar.job_bar.cancel)
    gui.settle(demo_window)
    assert [each.read_text() for each in folder.iterdir()] == ["last week's"]


def test_a_presentation_steps_through_the_matches(window, tmp_path):
    gui.drop(
        window, events_file(tmp_path, SHOT), events_file(tmp_path, SHOT, name="b.csv", fixture="2024-01-01,Ash,Oak")
    )
    gui.press(window, Qt.Key.Key_F5)
    presentation = window.findChild(Presentation)
    assert presentation.isFullScreen()
    QTest.keyClick(presentation, Qt.Key.Key_Right)
    assert presentation.title.text() == "Ash 1–0 Oak"
    QTest.keyClick(presentation, Qt.Key.Key_Escape)
    assert not presentation.isVisible()
    assert window.view.updatesEnabled()


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libEGL.so.1", "libegl1"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    ],
)
def test_a_missing_library_is_named_by_its_debian_package(library, package):
    assert package_of(library) == package


def test_closing_waits_for_an_export_unless_told_to_cancel_it(window):
    def export_for_ever(progress):
        while True:
            progress(0, "")
            time.sleep(0.005)

    window.session.jobs.start("export reel.mp4", export_for_ever, lambda _: None, "Exporting")
    assert not window.close()
    assert window.session.jobs.is_running("export reel.mp4")
    assert window.notice.action_button.text() == "Cancel the export and leave"
    gui.click(window.notice.action_button)
    assert not window.isVisible()


def test_a_short_notice_keeps_to_one_line_beside_a_long_button(window):
    window.session.warn("An export is still running.", ("Cancel the export and leave", lambda: None))
    gui.settle(window)
    text = window.notice.text
    assert text.width() >= text.fontMetrics().horizontalAdvance(text.text())
    gui.click(window.notice.dismiss)
    assert window.isVisible() and not window.notice.isVisible()
