import io
from datetime import date

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.shell.presentation import Presentation
from modeling.analysis.scouting.sample import sample_of
from modeling.reports.scouting.players import PlayerList
from tests.gui import LEFT, choose, click, click_at, click_row, open_page, press, settle
from tests.logger import Logger
from tests.modeling.logbook.test_logger_rules import shoot, start
from widgets.paper.layout import pdf_bytes


def open_tab(view, tab):
    bar = view.tabs.tabBar()
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(view.tabs.indexOf(tab)).center())
    settle(view.window())


def scout(window, sport, team):
    window.session.go("Teams", sport, team)
    settle(window)
    return window.view


def test_it_opens_on_my_team_and_finds_what_the_demo_gave_an_opponent(demo_window):
    view = open_page(demo_window, "Teams", "lacrosse")
    assert view.title.text() == "Ashgrove Owls"
    choose(view.bar.team, "Birch Hollow")
    settle(demo_window)
    card = view.findings.cards[0]
    assert card.value.text() == "Many shots off a pass"
    assert view.tiles.tiles[4].label.text() == "Our chance to win"
    click(card)
    settle(demo_window)
    assert set(demo_window.shots_window.rows["offpass"]) == {"yes"}


def test_the_last_games_and_a_bar_that_leads_to_its_shots(demo_window):
    view = scout(demo_window, "lacrosse", "Birch Hollow")
    choose(view.bar.when, "Last games")
    QTest.keyClick(view.bar.last, Qt.Key.Key_Down)
    settle(demo_window)
    assert view.remark.text().startswith("4 games")
    click_at(view.attack.kinds, 0.01, 0)
    settle(demo_window)
    shots = demo_window.shots_window.rows
    assert set(shots["strength"]) == {"up"}
    assert shots["game"].nunique() <= 4


def test_dates_with_no_game_say_so(demo_window):
    view = open_page(demo_window, "Teams", "hockey")
    choose(view.bar.when, "Between dates")
    for box in (view.bar.since, view.bar.until):
        box.setDate(box.date().addYears(-5))
    settle(demo_window)
    assert view.sentence.text().startswith("They have no games from")
    assert view.report() is None


def test_rows_open_the_player_and_the_game(demo_window):
    view = open_page(demo_window, "Teams", "hockey")
    click_row(view.attack.people.rows, 1)
    second = view.attack.people.rows.rows.text(1, 0)
    press(demo_window, Qt.Key.Key_Return)
    settle(demo_window)
    assert demo_window.view.page.name.text() == second

    open_page(demo_window, "Teams")
    open_tab(view, view.results)
    click_row(view.results.results.rows, 2)
    opponent = view.results.results.rows.rows.text(2, 1)
    press(demo_window, Qt.Key.Key_Return)
    settle(demo_window)
    assert demo_window.page == "Matches"
    assert opponent in demo_window.view.title.text()


@pytest.mark.parametrize(
    ("sport", "team", "paper"),
    [("soccer", "Elderwick Athletic", "letter"), ("lacrosse", "Elm Harbor", "a4")],
)
def test_notes_stay_with_their_team_and_print_on_its_two_pages(demo_window, sport, team, paper):
    view = scout(demo_window, sport, team)
    open_tab(view, view.meetings)
    QTest.keyClicks(view.notes, "Press <early>")
    scout(demo_window, sport, view.my_team)
    assert view.notes.toPlainText() == ""
    scout(demo_window, sport, team)
    pages = [
        " ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf_bytes(view.report(), paper))).pages
    ]
    assert len(pages) == 2
    assert "is the main threat" in pages[0]
    assert "Press <early>" in pages[1]


@pytest.mark.parametrize("when", ["Last matches", "All seasons", "Between dates", "Against one team"])
def test_a_player_opens_on_the_games_that_the_team_showed(demo_window, when):
    view = open_page(demo_window, "Teams", "soccer")
    choose(view.bar.when, when)
    settle(demo_window)
    shooters = view.attack.people.rows
    click_row(shooters, 0)
    press(demo_window, Qt.Key.Key_Return)
    settle(demo_window)
    players = demo_window.view
    assert players.bar.span == view.bar.span
    assert players.players.frame["shots"].tolist() == shooters.rows.frame["shots"].tolist()


def test_a_presentation_goes_through_the_teams_charts(demo_window):
    open_page(demo_window, "Teams", "soccer")
    press(demo_window, Qt.Key.Key_F5)
    presentation = demo_window.findChild(Presentation)

    def titles():
        return [chart.title for chart in presentation.charts]

    assert titles() == ["Shots for", "Shots against"]
    QTest.keyClick(presentation, Qt.Key.Key_Right)
    assert titles() == ["How they shoot", "What they allow"]
    for _ in range(2):
        QTest.keyClick(presentation, Qt.Key.Key_Left)
    assert titles() == ["Shots for", "Shots against"]
    QTest.keyClick(presentation, Qt.Key.Key_Escape)


def test_a_hand_marked_on_one_shot_is_a_count_and_one_teams_games_are_no_league(window):
    logger = Logger(window).start()
    for up in range(10):
        logger.shoot(30, up, "s7" if up else "g7l")
    bars = scout(window, "lacrosse", "Ash").attack.kinds
    assert bars.describe(0.1, 0).endswith("100% of the 1 shot for which that is known")
    assert [each.text for each in bars._texts[:3]] == ["Left hand", "1/1", "1 goal"]
    games = logger.games
    assert PlayerList(sample_of(games, team="Ash"), keeping=False).league_shares == {}


def log_game(window, year, *goals):
    """Ash against Birch. A goal at 30 is Ash's, and one at -30 is Birch's."""
    logger = start("lacrosse", window.session.workspace, day=date(year, 3, 1 + len(goals)), charted="both")
    for x in goals:
        shoot(logger, x, "goal")
    logger.periods.finish(True)
    window.session.announce("lacrosse")


def test_another_page_opens_a_team_in_the_season_that_it_was_showing(window):
    log_game(window, 2024, 30)
    log_game(window, 2025, -30)
    assert scout(window, "lacrosse", ("Ash", "2024")).sentence.text() == "Ash won their last game."
    assert scout(window, "lacrosse", "Ash").sentence.text() == "Ash did not win their last game."


def test_a_game_with_no_winner_is_not_passed_over_in_silence(window):
    log_game(window, 2025, 30)
    log_game(window, 2025, 30, -30)
    assert scout(window, "lacrosse", "Ash").sentence.text() == "Ash won their last game with a result."


def test_the_shots_come_back_after_a_season_that_has_none(window):
    log_game(window, 2024, 30)
    log_game(window, 2025)
    view = scout(window, "lacrosse", "Ash")
    assert view.tabs.currentWidget() is view.results
    choose(view.bar.when, "2024")
    settle(window)
    assert view.tabs.currentWidget() is view.attack
