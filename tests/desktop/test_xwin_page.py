import pandas as pd
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests import gui
from tests.hockey_files import hockeyr, moneypuck
from tests.support import events_file

ROWS = ["1,5,Ash,red_card,,", "1,10,Ash,shot,goal,0.504", "2,70,Birch,shot,saved,0.2"]


def tiles(view):
    return [tile.value.text() for tile in view.tiles.tiles]


def type_into(dial, text):
    dial.box.setFocus()
    dial.box.selectAll()
    QTest.keyClicks(dial.box, text)


def published(view):
    gui.click(view.method.buttons["published"])
    return view


@pytest.fixture
def tested(window, tmp_path):
    """Asked for the older of two matches."""
    later = events_file(tmp_path, "1,5,Cedar,shot,saved,", name="later.csv", fixture="2024-09-10,Cedar,Ash")
    gui.drop(window, events_file(tmp_path, *ROWS), later)
    window.session.go("xWin", "soccer", window.view.games.table["id"][0])
    gui.settle(window)
    return window.view


@pytest.fixture
def page(tested):
    return published(tested)


def test_an_empty_workspace_starts_on_the_worked_example(window):
    view = gui.open_page(window, "xWin", "hockey")
    assert tiles(view)[::3] == ["+1.00", "70%"]
    assert tiles(published(view)) == ["60.0%", "41.7%", "53.9%", "77.1%"]
    gui.click(view.viewpoint.buttons["second"])
    assert tiles(view) == ["40.0%", "58.3%", "46.1%", "22.9%"]
    assert view.verdict.text().startswith("Team B had 40% of the xG but scored 3 goals to 2.")


def test_the_tested_chance_is_the_one_on_every_other_page_and_follows_the_sliders(tested):
    before = tested.games.table["better_side"][0]
    assert tested.shown.gap.chance == pytest.approx(before)
    assert tested.verdict.text().startswith("Ash had 0.94 adjusted xG to")
    assert not tested.dials.goals[0].isEnabled()
    type_into(tested.dials.xg[1], "3")
    assert tested.gap.values.gap.chance < 0.5 < before


def test_markup_in_a_name_stays_text(window, tmp_path):
    gui.drop(window, events_file(tmp_path, "1,5,<b>Ash,shot,goal,0.5", fixture="2024-08-17,<b>Ash,Birch"))
    view = gui.open_page(window, "xWin")
    assert view.gap.axes["bottom"].label.toPlainText().startswith("<b>Ash’s")
    assert published(view).curves.axes["bottom"].label.toPlainText().startswith("<b>Ash’s")


def test_a_hockey_game_has_its_real_score_and_says_what_xwin_leaves_out(window, tmp_path):
    gui.drop(window, hockeyr(tmp_path))
    view = published(gui.open_page(window, "xWin"))
    assert "2–0" in view.title.text()
    assert "scored 1 goal to 0, not counting 1 into an empty net" in view.verdict.text()
    assert view.replay.values.level == "Overtime"


def test_every_extreme_still_draws_or_says_why_not(window):
    view = published(gui.open_page(window, "xWin"))
    for dial in (view.dials.weight, view.dials.goals[0], view.dials.xg[0]):
        QTest.keyClick(dial.slider, Qt.Key.Key_Home)
        view.grab()
    assert tiles(view) == ["0.0%", "12.5%", "0.0%", "<0.01%"]
    type_into(view.dials.w, "0")
    assert view.verdict.text() == "There is no xWin here. There were no shots."
    assert view.curves.values is None


def test_it_opens_on_the_match_with_its_exact_replay(page):
    assert page.title.text() == "Ash 1–0 Birch"
    assert tiles(page)[:2] == ["71.6%", "75.0%"]
    assert page.replay.values.replay.chances == pytest.approx([0.504 * 0.8, 0.4976, 0.496 * 0.2])
    assert not page.reset.isEnabled()


def test_my_team_stands_first_when_it_played_away(window, page):
    page.mark_my_team("Birch")
    window.session.go("xWin", "soccer", page.games.table["id"][0])
    gui.settle(window)
    assert page.title.text() == "Birch 0–1 Ash"
    assert "at Ash" in page.subtitle.text()
    assert [each.text() for each in page.viewpoint.buttons.values()] == ["Birch", "Ash"]
    top = page.dials.xg[0]
    assert (top.name.text(), top.name.property("side"), top.value) == ("xG: Birch", "0", 0.2)
    assert tiles(page)[:2] == ["28.4%", "25.0%"]
    assert page.replay.values.replay.chances == pytest.approx([0.496 * 0.2, 0.4976, 0.504 * 0.8])
    type_into(top, "1.51")
    assert tiles(page)[0] == "75.0%"
    assert page.replay.values.replay.totals == pytest.approx([1.51, 0.504])
    gui.click(page.viewpoint.buttons["second"])
    assert (tiles(page)[0], page.shown.deserved.sides) == ("25.0%", (1, 0))


def test_dragging_a_slider_moves_everything_and_reset_returns(page):
    before, slider = tiles(page), page.dials.goals[1].slider
    middle = slider.height() // 2
    QTest.mousePress(slider, gui.LEFT, pos=QPoint(7, middle))
    gui.move_mouse(slider, QPoint(slider.width(), middle), gui.LEFT)
    assert (page.dials.goals[1].box.value(), tiles(page)[1]) == (10, "12.5%")
    QTest.mouseRelease(slider, gui.LEFT)
    assert page.curves.values.xg == (0.504, 0.2)  # not rounded to what the box shows
    assert "what if" in page.subtitle.text()
    gui.click(page.reset)
    assert (tiles(page), slider.value()) == (before, 0)


def test_typed_xg_past_the_slider_extends_it_and_the_replay_is_estimated(page):
    type_into(page.dials.xg[1], "12.5")
    assert page.dials.xg[1].slider.value() == 1250
    assert "estimated" in page.replay.title


def test_adjusted_xg_changes_xwin_and_not_the_replay(page):
    chances = page.shown.deserved.replay.chances
    gui.click(page.xg_kind.buttons["adjusted"])
    assert page.shown.deserved.xg[0] == pytest.approx(0.504 * 1.86)
    assert page.shown.deserved.replay.chances == pytest.approx(chances)


def test_a_match_without_xg_says_so_and_takes_typed_xg(page):
    gui.click_row(page.browser.list, 0)
    assert (tiles(page)[3], page.dials.xg[0].box.text()) == ("–", "?")
    assert page.verdict.text().endswith("The xG is unknown.")
    for dial, text in [(page.dials.xg[0], "1"), (page.dials.xg[1], "1"), (page.dials.w, "20")]:
        type_into(dial, text)
    assert tiles(page)[3] == "50.0%"


def test_a_what_if_outlasts_a_change_to_the_workspace(window, page):
    type_into(page.dials.w, "40")
    window.session.announce("soccer")
    gui.settle(window)
    assert page.shown.deserved.w == 40


def test_hockey_notes_reach_the_page_and_its_export(window, page, tmp_path, monkeypatch):
    gui.drop(window, moneypuck(tmp_path))
    page = gui.open_page(window, "xWin")
    assert "empty-net goals not marked" in page.subtitle.text()
    gui.answer_file_dialogs(monkeypatch, tmp_path / "out.csv")
    gui.pick_from_menu(page.export_button.menu(), "As a table…")
    gui.settle(window)
    assert pd.read_csv(tmp_path / "out.csv").loc[0, ["w", "notes"]].tolist() == [61, "empty-net goals not marked"]
    gui.click(page.review)
    gui.settle(window)
    assert window.view.title.text() == page.title.text()
