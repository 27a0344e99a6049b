import re

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from desktop.shell.help import FOLDER, PAGE_TOPICS, HelpWindow, anchor_of
from desktop.shell.navigation import pages_of
from modeling.core.sport import all_sports
from tests import gui
from tests.support import ROOT, events_file, run

EVERY_PAGE = [(page, key) for key, sport in all_sports().items() for page in pages_of(sport)]


def test_the_tour_pictures_every_page(capsys, qapp, tmp_path):
    result = run(capsys, "tour", events_file(tmp_path, "1,5,Ash,shot,goal,0.1"), "-o", out := tmp_path / "tour")
    pictures = {path.stem: QImage(str(path)) for path in out.iterdir()}
    assert result.code == 0
    assert {"matches-soccer", "effects-soccer", "xwin-soccer", "data-soccer-teams"} <= set(pictures)
    assert {(each.width(), each.height()) for each in pictures.values()} == {(1366, 768)}
    assert pictures["matches-soccer"] != pictures["season-soccer"]


@pytest.mark.parametrize("which", ["window", "demo_window"])
def test_every_page_fits_a_small_laptop_and_raises_no_error(request, which):
    window = request.getfixturevalue(which)
    window.resize(1366, 700)  # what a title bar and a task bar leave
    for page, sport in EVERY_PAGE:
        view = gui.open_page(window, page, sport)
        content = view.findChild(QScrollArea, options=Qt.FindChildOption.FindDirectChildrenOnly)
        bars = [content.horizontalScrollBar(), content.verticalScrollBar()]
        assert not any(bar.isVisible() for bar in bars), (page, sport)
        assert window.notice.isHidden(), (page, sport)


def test_f1_opens_the_manual_at_the_page_in_view(window):
    gui.open_page(window, "xWin")
    gui.press(window, Qt.Key.Key_F1)
    manual = window.findChild(HelpWindow)
    assert manual.page.source().fileName() == "xwin.md"
    gui.click_row(manual.contents, 0)
    assert manual.page.toPlainText().startswith("For coaches")


def test_the_manuals_pictures_fit_its_page(window):
    manual = HelpWindow(window, "coaches.md")
    manual.show()
    picture = manual.page.document().resource(QTextDocument.ResourceType.ImageResource, QUrl("images/team.png"))
    assert 0 < picture.width() < manual.page.viewport().width()
    assert manual.page.horizontalScrollBar().maximum() == 0


def test_a_link_to_a_heading_scrolls_to_it(window):
    manual = HelpWindow(window, "commands.md")
    manual.show()
    link = manual.page.document().find("report", 0, QTextDocument.FindFlag.FindWholeWords)
    link.setPosition(link.position() - 2)
    QTest.mouseClick(manual.page.viewport(), gui.LEFT, pos=manual.page.cursorRect(link).center())
    assert manual.page.verticalScrollBar().value() > manual.page.verticalScrollBar().maximum() / 2


def test_every_link_in_the_docs_leads_somewhere():
    links = [
        (page, target)
        for page in [ROOT / "README.md", *FOLDER.glob("*.md")]
        for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    ]
    assert links
    assert [(page.name, target) for page, target in links if not (page.parent / target).exists()] == []


def test_every_link_to_a_heading_finds_it():
    for page in [ROOT / "README.md", *FOLDER.glob("*.md")]:
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in map(anchor_of, headings), page.name


def test_the_contents_list_every_page_once():
    listed = re.findall(r"\]\((.+?)\)", (FOLDER / "README.md").read_text("utf-8"))
    assert sorted([*listed, "README.md"]) == sorted(page.name for page in FOLDER.glob("*.md"))
    assert set(PAGE_TOPICS.values()) <= set(listed)
