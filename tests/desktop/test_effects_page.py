import shutil
import threading

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.pages.effects import work
from modeling.errors import Cancelled
from modeling.sports.soccer.context import library
from modeling.sports.soccer.context.model import built_in
from modeling.sports.soccer.demo import simulate
from modeling.workspace.database import Workspace
from tests import gui
from tests.matches import fact
from tests.support import events_file
from widgets.effects.name_dialog import NameDialog

CONTROL = Qt.KeyboardModifier.ControlModifier
# Ash shoot once, a man down at home.
ROWS = ["1,5,Ash,red_card,,", "1,10,Ash,shot,saved,0.5"]


@pytest.fixture(scope="module")
def leagues_file(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("effects") / "leagues.evenfield")
    simulate(leagues=2, seasons=2, teams=8).add_to(workspace)
    workspace.close()
    return workspace.path


@pytest.fixture
def fitted(open_window, leagues_file, tmp_path):
    return gui.open_page(open_window(shutil.copyfile(leagues_file, tmp_path / "leagues.evenfield")), "Effects")


@pytest.fixture
def page(window, tmp_path):
    """One match, and so the built-in model."""
    gui.drop(window, events_file(tmp_path, *ROWS))
    return gui.open_page(window, "Effects")


def watched(page):
    return page.tabs.preview.tiles.tiles[0].value.text()


def type_effect(page, factor, level, text):
    box = page.tabs.editors[factor].boxes[level]
    box.setFocus()
    box.selectAll()
    QTest.keyClicks(box, text)
    QTest.keyClick(box, Qt.Key.Key_Return)


def open_tab(page, position):
    bar = page.tabs.tabBar()
    QTest.mouseClick(bar, gui.LEFT, pos=bar.tabRect(position).center())
    gui.settle(page.window())


def save_as(page, name, use=True):
    gui.click(page.picker.save)
    dialog = page.findChild(NameDialog)
    QTest.keyClicks(dialog.name, name)
    gui.click(dialog.use if use else dialog.save)
    gui.settle(page.window())
    page.window().activateWindow()
    return dialog


def more(page, entry):
    gui.pick_from_menu(page.picker.more.menu(), entry)
    gui.settle(page.window())


def test_an_empty_page_says_what_to_do(window):
    page = gui.open_page(window, "Effects")
    assert page.empty_state.isVisible()
    assert page.report() is None


def test_too_little_data_is_refused_and_the_built_in_model_is_shown(page):
    assert page.status.text().startswith("A fit needs at least 20 matches with xG, and there is 1.")
    assert watched(page) == "0.50 → 0.93"  # 0.5 * 1.86


def test_the_match_follows_a_drag_which_is_undone_as_one_step(window, page):
    chart = page.tabs.editors["red_cards"].chart
    QTest.mousePress(chart.viewport(), gui.LEFT, pos=chart.pixel(1, -np.log(1.86)))
    for value in (2.2, 3.0):
        gui.move_mouse(chart.viewport(), chart.pixel(1, -np.log(value)), gui.LEFT)
        assert float(watched(page).split()[-1]) == pytest.approx(0.5 * value, rel=0.03)
        assert float(page.tabs.preview.table.rows.text(0, 4)) == pytest.approx(0.5 * value, rel=0.03)
    held = chart.grab().toImage()
    assert held.pixelColor(chart.pixel(1, -np.log(3))).name() == chart.colours.accent.lower()
    QTest.mouseRelease(chart.viewport(), gui.LEFT, pos=chart.pixel(1, -np.log(3)))
    gui.press(window, Qt.Key.Key_Z, CONTROL)
    assert watched(page) == "0.50 → 0.93"
    assert not page.tabs.model.edited


def test_the_sentence_the_tile_the_curve_and_the_box_all_show_the_change_in_output(page):
    tile, editor = page.tiles.tiles[3], page.tabs.editors["red_cards"]
    assert "46% less when a man down" in page.lead.text()  # 1 / 1.86
    assert (tile.value.text(), tile.detail.text()) == ("−46% xG", "so their xG counts ×1.86")
    assert editor.boxes[1].text() == "-46%"
    assert editor.chart.describe(1, 0).startswith("A man down: −46%")
    gui.drag(editor.chart, (1, -np.log(1.86)), (1, np.log(0.8)))
    assert editor.boxes[1].value() == pytest.approx(-20, abs=1)
    type_effect(page, "red_cards", 1, "+25")
    assert (tile.value.text(), tile.detail.text(), watched(page)) == (
        "+25% xG",
        "so their xG counts ×0.80",
        "0.50 → 0.40",
    )


def test_a_fit_is_tested_against_the_built_in_model_but_edits_to_it_are_not(fitted):
    assert "Tested on 224 matches" in fitted.verdict.text()
    assert "Tested on 224 matches" in str(vars(fitted.report()).values())
    assert fitted.report().subtitle == "Your fit to all matches"
    assert "GAMM" not in fitted.lead.text() + fitted.verdict.text() + fitted.status.text() + fitted.method.currentText()
    type_effect(fitted, "score", 1, "-30")
    assert fitted.verdict.text() == "Your edits have not been tested on unseen matches."
    gui.click(fitted.tabs.undo)
    assert "Tested on 224 matches" in fitted.verdict.text()
    gui.choose(fitted.picker.choice, "Built-in – in use")
    gui.settle(fitted.window())
    assert not fitted.verdict.text()


def test_the_baseline_cannot_be_dragged_and_passing_through_a_box_edits_nothing(fitted):
    gui.drag(fitted.tabs.editors["score"].chart, (0, 0), (0, 0.1))
    fitted.tabs.editors["score"].boxes[-3].setFocus()
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Tab, Qt.Key.Key_Tab):
        gui.press(fitted.window(), key)
    assert not fitted.tabs.model.edited


def test_typing_scaling_and_reset(page):
    type_effect(page, "red_cards", 1, "-75")
    assert watched(page) == "0.50 → 2.00"
    for key, expected in [(Qt.Key.Key_End, "0.50 → 4.00"), (Qt.Key.Key_Home, "0.50 → 0.50")]:  # 4 ** 1.5, 4 ** 0
        QTest.keyClick(page.tabs.editors["red_cards"].slider, key)
        assert watched(page) == expected
    gui.click(page.tabs.reset)
    assert watched(page) == "0.50 → 0.93"
    gui.click(page.tabs.undo)
    assert watched(page) == "0.50 → 0.50"


def test_an_edited_model_reaches_reviews_only_when_chosen_and_is_named_there(window, page, monkeypatch, tmp_path):
    type_effect(page, "red_cards", 1, "-75")
    save_as(page, "Harsh <b>", use=False)
    assert fact(gui.open_page(window, "Matches"), "Adjusted xG")[0] == "0.93"
    gui.click(gui.open_page(window, "Effects").picker.use)
    gui.settle(window)
    assert "Harsh <b> (edited)" in page.report().footer

    gui.click(page.tabs.preview.review)
    gui.settle(window)
    assert fact(window.view, "Adjusted xG")[0] == "2.00"
    assert "Harsh <b> (edited)" in window.view.subtitle.text()
    gui.answer_file_dialogs(monkeypatch, tmp_path / "match.csv")
    gui.pick_from_menu(window.view.export_button.menu(), "This match as a table…")
    gui.settle(window)
    exported = pd.read_csv(tmp_path / "match.csv")
    assert set(exported["model"]) == {"Harsh <b> (edited)"}
    assert exported[["low", "high"]].isna().all(axis=None)


def test_a_refused_name_can_be_corrected(page):
    type_effect(page, "venue", 1, "-20")
    dialog = save_as(page, "Built-in")
    assert dialog.isVisible()
    assert "Choose another name" in dialog.problem.text()


def test_models_are_exported_imported_and_offered_only_for_their_metric(window, page, monkeypatch, tmp_path):
    gui.click(page.metric_switch.buttons["sot"])
    gui.settle(window)
    type_effect(page, "red_cards", 1, "-60")
    gui.answer_file_dialogs(monkeypatch, tmp_path / "model.json")
    more(page, "Export model…")
    gui.click(page.metric_switch.buttons["xg"])
    more(page, "Import model…")
    assert (page.metric_switch.value, watched(page)) == ("sot", "1 → 2.5")
    assert page.picker.choice.currentText() == "My shots on target (edited)"
    assert library.chosen_model(window.session.workspace, "sot") is built_in("sot")
    gui.click(page.metric_switch.buttons["xg"])
    assert page.picker.choice.findText("My shots on target (edited)") < 0

    (tmp_path / "model.json").write_text("date,team")
    more(page, "Import model…")
    assert "not an Evenfield context model" in window.notice.text.text()


def test_a_saved_model_is_frozen_while_the_fit_follows_new_matches(fitted, tmp_path):
    window = fitted.window()
    save_as(fitted, "Ours")
    before = fitted.tabs.model.to_json()
    gui.drop(window, events_file(tmp_path, *(f"{row},2,3,4" for row in ROWS), extra=",home_odds,draw_odds,away_odds"))
    gui.open_page(window, "Effects")
    gui.choose(fitted.picker.choice, "Fit to the chosen matches")
    gui.settle(window)
    assert "225 matches" in fitted.status.text()
    assert library.chosen_model(window.session.workspace, "xg").to_json() == before


def test_the_choices_refit_and_exports_name_them(fitted):
    window = fitted.window()
    assert fitted.status.text().startswith("Fitted to 224 matches, 2 leagues, 2 seasons.")
    gui.pick_from_menu(fitted.seasons.menu(), "2025/26")
    fitted.seasons.menu().close()
    gui.choose(fitted.method, "By intervals")
    gui.settle(window)
    assert fitted.status.text().startswith("Fitted to 112 matches, 2 leagues, 2025/26.")
    exported = fitted.tabs.preview.table.exported().iloc[0]
    assert (exported["model"], exported["filter"]) == ("Interval model on 112 matches", "2025/26")


def test_changing_the_choice_cancels_the_running_fit(fitted, monkeypatch):
    started, cancelled, prepare = threading.Event(), threading.Event(), work.prepare

    def endless_for_shots(selection, model, method, progress):
        try:
            while selection.metric == "shots":
                started.set()
                progress(0, "")
        except Cancelled:
            cancelled.set()
            raise
        return prepare(selection, model, method, progress)

    monkeypatch.setattr(work, "prepare", endless_for_shots)
    gui.click(fitted.metric_switch.buttons["shots"])
    assert started.wait(10)
    gui.click(fitted.metric_switch.buttons["corners"])
    assert cancelled.wait(10)
    gui.settle(fitted.window())
    assert fitted.tabs.model.metric == "corners"


def test_edits_wait_while_another_metric_is_looked_at(fitted):
    type_effect(fitted, "score", 1, "+25")
    for metric, edited in [("sot", False), ("xg", True)]:
        gui.click(fitted.metric_switch.buttons[metric])
        gui.settle(fitted.window())
        assert fitted.tabs.model.edited == edited


def test_any_match_can_be_found_and_watched(fitted):
    preview = fitted.tabs.preview
    wanted = preview.changes.titles[7]
    preview.search.setFocus()
    QTest.keyClicks(preview.search, wanted.split("–")[1].upper())
    popup = preview.search.completer().popup()
    gui.click_row(popup, 0)
    assert preview.title.text() == wanted


def test_the_other_tabs_the_checks_and_the_pdf(fitted, monkeypatch, tmp_path):
    open_tab(fitted, 1)
    assert all(chart.values is not None and chart.isVisible() for chart in fitted.tabs.curves.values())
    open_tab(fitted, 3)
    panel = fitted.tabs.checks
    gui.click(panel.run)
    gui.settle(fitted.window())
    assert panel.verdict.text().startswith("Tweedie, the family in use")
    assert [table.verticalScrollBar().maximum() for table in (panel.families, panel.findings)] == [0, 0]
    gui.click_row(panel.families, 1)
    assert panel.findings.exported().iloc[0][["family", "check", "grade"]].tolist() == [
        "Gaussian",
        "Uniformity",
        "Poor",
    ]
    gui.answer_file_dialogs(monkeypatch, tmp_path / "effects.pdf")
    more(fitted, "Save as PDF…")
    assert (tmp_path / "effects.pdf").read_bytes().startswith(b"%PDF")

    gui.click(fitted.metric_switch.buttons["sot"])
    assert panel.checks is None


def test_unsaved_edits_come_back_after_the_workspace_closes(window, page):
    type_effect(page, "red_cards", 1, "-60")
    window.reopen()
    gui.settle(window)
    assert watched(window.view) == "0.50 → 1.25"
    assert "kept as “Unsaved edits”" in window.notice.text.text()
    assert library.chosen_model(window.session.workspace, "xg") is built_in("xg")


def test_a_long_name_keeps_its_edited_mark_and_saved_edits_are_not_kept_twice(window, page):
    type_effect(page, "red_cards", 1, "-60")
    save_as(page, name := "Spring_" * 10 + "final_v2")
    assert page.picker.choice.currentText().startswith("Spring_Spring_S…final_v2 (edited)")
    review = gui.open_page(window, "Matches")
    assert review.subtitle.text().endswith("…final_v2 (edited)")
    assert f"{name} (edited)" in review.report().footer
    window.reopen()
    gui.settle(window)
    assert [model.name for model in library.saved_models(window.session.workspace)] == [name]


def test_my_team_stands_first_in_the_watched_match(window, page):
    assert watched(page) == "0.50 → 0.93"
    page.mark_my_team("Birch")
    gui.settle(window)
    assert watched(page) == "0.00 → 0.00"
