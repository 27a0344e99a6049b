from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from modeling.core.ids import new_id
from modeling.logbook.store import new_log
from modeling.sports.lacrosse.sport import LACROSSE
from modeling.sports.soccer.corrections import set_fixture
from tests import gui
from tests.soccer_files import results_file, understat_file, write
from tests.support import events_file
from widgets.data.details_dialog import DetailsDialog

OTHER_MATCH = ("1,5,Cedar,shot,goal,0.1", "1,9,Ash Utd,shot,saved,7")


@pytest.fixture
def page(window, tmp_path):
    other = events_file(tmp_path, *OTHER_MATCH, fixture="2024-09-01,Cedar,Ash Utd")
    gui.drop(window, understat_file(tmp_path), results_file(tmp_path, reds="0,1"), other)
    return gui.open_page(window, "Data")


def enter(window, box, text):
    box.selectAll()
    QTest.keyClicks(box, text)
    QTest.keyClick(box, Qt.Key.Key_Return)
    gui.settle(window)


def undo(window):
    window.activateWindow()
    window.view.tabs.setFocus()
    gui.settle(window)
    gui.press(window, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    gui.settle(window)


def open_tab(page, tab):
    bar = page.tabs.tabBar()
    QTest.mouseClick(bar, gui.LEFT, pos=bar.tabRect(page.tabs.indexOf(tab)).center())


def column(table, key):
    return table.exported()[key].tolist()


def test_the_page_says_what_is_there_and_what_is_lacking(page):
    assert page.verdict.text() == (
        "Of your 2 matches, 1 needs card minutes. Ash United and Ash Utd may be one team: see the Teams tab."
    )
    assert column(page.matches.table, "sources") == ["Evenfield events", "Understat, football-data.co.uk"]
    assert column(page.matches.table, "has_xg") == [False, True]
    open_tab(page, page.sources)
    assert sorted(column(page.sources.files, "file")) == ["E0.csv", "events.csv", "understat.csv"]
    open_tab(page, page.problems)
    assert page.problems.detail.text().startswith("events.csv, row 3")
    assert [part.title for part in page.report().parts] == ["Sources", "Matches that need something", "Problems"]


def test_a_missing_red_card_is_added_from_the_review_and_undone(window, page):
    review = gui.open_page(window, "Matches")
    review.select(window.session.games["soccer"].table["id"][0])
    gui.click(review.panel.correct)
    gui.settle(window)
    editor = page.matches.editor
    assert "red card for Birch City" in editor.advice.text()
    enter(window, editor.form.minute, "45+2")
    assert editor.table.exported().iloc[2].tolist()[:3] == ["45+2", "Birch City", "Red card"]
    assert page.verdict.text().startswith("Your 2 matches have all they need.")
    undo(window)
    assert "Red card" not in column(editor.table, "event")


def test_with_a_card_missing_for_each_side_two_minutes_complete_the_match(window, tmp_path):
    gui.drop(window, understat_file(tmp_path), results_file(tmp_path, reds="1,1"))
    editor = gui.open_page(window, "Data").matches.editor
    assert "for Ash United and Birch City" in editor.advice.text()
    enter(window, editor.form.minute, "44")
    assert "for Birch City." in editor.advice.text()
    enter(window, editor.form.minute, "57")
    reds = editor.table.exported().query("event == 'Red card'")
    assert reds[["minute", "team"]].to_numpy().tolist() == [["44", "Ash United"], ["57", "Birch City"]]
    assert window.session.games["soccer"].table["has_cards"][0]


def test_two_lacrosse_games_of_the_same_teams_and_day_are_pointed_out(window):
    for home, away in [("Ash", "Birch"), ("Birch", "Ash"), ("Ash", "Oak")]:
        new_log(window.session.workspace, LACROSSE, home, away, date="2025-03-01")
    page = gui.open_page(window, "Data", "lacrosse")
    assert sorted(column(page.matches.table, "lacks")) == ["a check for a double"] * 2 + ["shots"]


def test_a_minute_is_fixed_and_an_event_deleted_and_both_survive_a_reload(window, page, tmp_path):
    gui.click_row(page.matches.table, 1)
    editor = page.matches.editor
    gui.click_row(editor.table, 0)
    enter(window, editor.form.minute, "soon")
    assert editor.problem.text().startswith("Type a minute")
    enter(window, editor.form.minute, "55")
    gui.click_row(editor.table, 0)
    gui.click(editor.form.delete)
    gui.drop(window, understat_file(tmp_path))
    gui.open_page(window, "Data")
    assert column(editor.table, "minute") == ["55", "70"]
    assert window.session.games["soccer"].shots["out"][0] == 10.5
    gui.click(editor.reset)
    gui.settle(window)
    assert column(editor.table, "minute") == ["10", "30", "70"]


def test_a_match_typed_in_earlier_can_be_corrected(window):
    set_fixture(window.session.workspace, new_id(), date(2024, 8, 17), "<i>Ash</i>", "Brich")
    window.session.announce("soccer")
    page = gui.open_page(window, "Data")
    gui.click(page.matches.editor.details)
    dialog = window.findChild(DetailsDialog)
    enter(window, dialog.boxes["away_team"], "Birch")
    editor = page.matches.editor
    for team, kind, xg, minute in [("<i>Ash</i>", "Goal", "0,4", "10"), ("Birch", "Shot saved", "0.1", "80")]:
        gui.choose(editor.form.team, team)
        gui.choose(editor.form.kind, kind)
        QTest.keyClicks(editor.form.xg, xg)
        enter(window, editor.form.minute, minute)
    for name in ("has_shots", "has_cards"):
        gui.click(editor.complete[name])
        gui.settle(window)
    gui.click(page.matches.review)
    gui.settle(window)
    assert window.view.title.text() == "<i>Ash</i> 1–0 Birch"
    assert window.session.games["soccer"].pairs("xg").tolist() == [[0.4, 0.1]]


def test_details_overrule_the_files(window, page):
    gui.click_row(page.matches.table, 1)
    gui.click(page.matches.editor.details)
    dialog = window.findChild(DetailsDialog)
    assert (dialog.boxes["away_reds"].placeholderText(), dialog.boxes["date"].isEnabled()) == ("1", False)
    gui.click(dialog.neutral)
    QTest.keyClicks(dialog.boxes["home_reds"], "0")
    enter(window, dialog.boxes["away_reds"], "0")
    assert window.session.games["soccer"].table.loc[0, ["neutral", "has_cards", "home_odds"]].tolist() == [
        True,
        True,
        1.8,
    ]


def test_teams_are_renamed_and_merged_with_undo(window, page):
    open_tab(page, teams := page.teams)
    enter(window, teams.name, "Cedar")
    assert "merge them" in teams.problem.text()
    enter(window, teams.name, "Ash")
    gui.click_row(teams.table, 1)
    gui.choose(teams.other, "Ash")
    gui.click(teams.merge)
    gui.settle(window)
    assert teams.table.exported().iloc[0][["name", "spellings", "games"]].tolist() == [
        "Ash",
        "ash united, ash utd",
        2,
    ]
    for _ in range(2):
        undo(window)
    assert column(teams.table, "name") == ["Ash United", "Ash Utd", "Birch City", "Cedar"]


def test_the_listed_matches_or_a_file_are_removed_with_undo(window, page):
    gui.choose(page.matches.shown, "Need something")
    gui.pick_from_menu(page.matches.remove.menu(), "All that are listed")
    gui.settle(window)
    assert window.session.games["soccer"].table["home_team"].tolist() == ["Cedar"]
    gui.click(window.notice.action_button)
    gui.settle(window)
    open_tab(page, page.sources)
    gui.click_row(page.sources.files, column(page.sources.files, "file").index("E0.csv"))
    gui.click(page.sources.remove)
    gui.settle(window)
    assert window.session.games["soccer"].table["home_odds"].isna().tolist() == [True, True]


@pytest.mark.parametrize("sport", ["lacrosse", "hockey"])
def test_the_other_sports_are_listed_and_removed(demo_window, sport):
    page = gui.open_page(demo_window, "Data", sport)
    games = len(page.inventory.matches)
    assert f"{games:,} games" in page.verdict.text()
    assert not page.matches.editor.form.isVisible()
    gui.pick_from_menu(page.matches.remove.menu(), "This game")
    gui.settle(demo_window)
    assert len(page.inventory.matches) == games - 1


@pytest.fixture
def cards(window, tmp_path):
    gui.drop(window, understat_file(tmp_path), results_file(tmp_path, reds="2,2"))
    page = gui.open_page(window, "Data")
    open_tab(page, page.cards)
    window.activateWindow()
    page.cards.table.setFocus()
    gui.settle(window)
    return page.cards


def type_minute(window, text):
    for character in text:
        QTest.keyClicks(QApplication.focusWidget(), character)
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    gui.settle(window)


def paste(window, text):
    QApplication.clipboard().setText(text)
    gui.press(window, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    gui.settle(window)


def red_cards(window):
    return window.session.games["soccer"].events[["side", "period", "minute", "kind"]].to_numpy().tolist()


def test_red_card_minutes_are_typed_down_the_list(window, cards):
    for text in ["45+2", "late", "80", "12", "60 bench"]:
        type_minute(window, text)
    assert red_cards(window) == [
        [1, 1, 12, "red_card"],
        [0, 1, 47, "red_card"],
        [1, 2, 60, "bench_red_card"],
        [0, 2, 80, "red_card"],
    ]
    assert (column(cards.table, "minute"), cards.total.text()) == (
        ["45+2", "80", "12", "60 bench"],
        "4 of 4 cards timed",
    )
    assert window.session.games["soccer"].table["has_cards"][0]


def test_red_card_minutes_are_pasted_whole_or_not_at_all(window, cards):
    for faulty in ["10\n20\nsoon\n40\n", "1\n2\n3\n4\n5", "Cedar\t10"]:
        paste(window, faulty)
        assert ("Nothing was changed" in cards.problem.text(), red_cards(window)) == (True, [])
    paste(window, "10\r\n20\r\n30\r\n40\r\n")
    assert [card[2] for card in red_cards(window)] == [10, 20, 30, 40]
    undo(window)
    assert column(cards.table, "minute") == [""] * 4


@pytest.mark.parametrize("counts", ["", ",home_shots,away_shots"])
def test_a_league_of_results_or_counts_does_not_need_shots(window, tmp_path, counts):
    gui.drop(
        window,
        write(tmp_path, "a.csv", f"date,home,away,score{counts}", "2024-08-17,Ash,Birch,1-0" + (counts and ",9,4")),
    )
    assert gui.open_page(window, "Data").verdict.text() == "Your 1 match has all it needs."


def test_a_hint_that_two_names_are_one_can_be_dismissed(window, page):
    open_tab(page, teams := page.teams)
    assert (teams.other.currentText(), teams.merge.isEnabled()) == ("Ash Utd", True)
    gui.click(teams.apart)
    gui.settle(window)
    assert column(teams.table, "alike") == [""] * 4


def test_a_club_is_listed_once_with_its_sides(window, tmp_path):
    rows = ["2024-08-17,Ash,Birch,1-0,County", "2024-08-17,Ash,Birch,3-2,County Women", "2024-08-24,Ash,Oak,0-0,County"]
    gui.drop(window, write(tmp_path, "a.csv", "date,home,away,score,league", *rows))
    page = gui.open_page(window, "Data")
    open_tab(page, page.teams)
    assert page.teams.table.exported()[["name", "sides", "games"]].to_numpy().tolist() == [
        ["Ash", "first team, women", 3],
        ["Birch", "first team, women", 2],
        ["Oak", "", 1],
    ]


def test_a_minute_can_be_typed_as_soon_as_its_tab_is_clicked(window, page):
    page.log.setFocus()
    open_tab(page, page.cards)
    for key in (Qt.Key.Key_6, Qt.Key.Key_8, Qt.Key.Key_Return):
        QTest.keyClick(window.focusWidget(), key)
    gui.settle(window)
    assert page.cards.total.text() == "1 of 1 card timed"


def test_every_pair_of_like_names_is_counted(window):
    for day, teams in enumerate([("Ash", "Birch"), ("Ash United", "Birch City")], 1):
        new_log(window.session.workspace, LACROSSE, *teams, date=f"2025-03-0{day}")
    verdict = gui.open_page(window, "Data", "lacrosse").verdict.text()
    assert verdict.endswith("Ash and Ash United may be one team, as may 1 more pair: see the Teams tab.")


def test_a_correction_is_listed_before_the_games_are_read_again(page):
    editor = page.matches.editor
    listed = editor.table.model().rowCount()
    QTest.keyClicks(editor.form.minute, "80")
    gui.click(editor.form.save)
    assert page.is_stale and editor.table.model().rowCount() == listed + 1


def test_a_minute_half_typed_outlasts_the_refresh_after_the_one_before(window, cards):
    QTest.keyClicks(QApplication.focusWidget(), "9")
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    QApplication.processEvents()
    QTest.keyClicks(QApplication.focusWidget(), "6")
    gui.settle(window)
    type_minute(window, "3")
    assert column(cards.table, "minute") == ["9", "63", "", ""]


def test_the_editor_keeps_a_half_typed_minute_too(window, tmp_path):
    gui.drop(window, understat_file(tmp_path), results_file(tmp_path, reds="1,1"))
    form = gui.open_page(window, "Data").matches.editor.form
    QTest.keyClicks(form.minute, "44")
    QTest.keyClick(form.minute, Qt.Key.Key_Return)
    QTest.keyClicks(form.minute, "5")
    gui.settle(window)
    assert (form.minute.text(), form.team.value) == ("5", "away")
