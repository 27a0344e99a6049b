import pandas as pd
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.pages.matches.report import charted_listing, match_report
from modeling.analysis.judging import load_judged
from modeling.core.sport import all_sports
from modeling.loading.files import load_files
from modeling.loading.questions import Answers
from modeling.logbook.store import update_log
from modeling.reports.match.review import Review
from tests import gui
from tests.hockey_files import hockeyr, moneypuck
from tests.lacrosse_files import GAME, HEADER, game_file, write
from tests.logger import Logger
from tests.matches import fact, open_tab, pdf_pages


def lacrosse(window, path, **answers):
    load_files(window.session.workspace, [path], Answers(answers))
    window.session.announce("lacrosse")
    return gui.open_page(window, "Matches", "lacrosse")


@pytest.mark.parametrize("sport", all_sports().values(), ids=all_sports())
def test_the_first_screen_offers_logging_beside_opening_files(window, sport):
    page = gui.open_page(window, "Matches", sport.key)
    assert list(page.empty_state.buttons) == ["Open files", f"Log a {sport.words.game}", "Try the demo"]
    assert page.report() is None


def test_a_hockey_game_has_one_score_and_a_verdict_without_the_empty_net(window, tmp_path):
    gui.drop(window, hockeyr(tmp_path))
    page = window.view
    assert page.title.text() == "Los Angeles Kings 2–0 San Jose Sharks"
    assert "won 2–0" in page.panel.sentence.text()
    assert "0.60 xG to 0.20" in page.panel.sentence.text()
    assert fact(page, "xG, no empty net") == ["0.60", "0.20"]
    assert page.panel.scoreboard.board.sides[0].scorers == "Kim Example 1st 18:20, 3rd 0:10 (empty net)"
    assert page.panel.overview.race.describe(1300 / 60, 0.2).startswith("2nd 18:20 Kim Example, San Jose Sharks")
    assert not page.panel.overview.empty_nets.isVisible()


def test_empty_net_goals_can_be_entered_undone_and_exported(window, tmp_path, monkeypatch):
    gui.drop(window, moneypuck(tmp_path))
    page, entry = window.view, window.view.panel.overview.empty_nets
    assert "not marked" in page.panel.sentence.text()
    assert page.panel.overview.result_chances.values.names[1] == "Overtime"
    QTest.keyClick(entry.goals[1], Qt.Key.Key_Up)
    gui.settle(window)
    entry.xg[1].selectAll()
    QTest.keyClicks(entry.xg[1], "0.5\r")
    gui.settle(window)
    assert fact(page, "xG, no empty net") == ["3.00", "2.00"]

    gui.answer_file_dialogs(monkeypatch, tmp_path / "out.csv")
    gui.pick_from_menu(page.export_button.menu(), "This game as a table…")
    gui.settle(window)
    assert pd.read_csv(tmp_path / "out.csv").loc[1, ["final_goals", "empty_net_goals", "goals"]].tolist() == [4, 1, 3]

    for _ in range(2):
        window.session.undo_stack.undo()
    gui.settle(window)
    assert entry.goals[1].value() == 0
    gui.click(entry.none)
    gui.settle(window)
    assert "not marked" not in page.panel.sentence.text()


def test_removing_the_last_game_can_be_undone(window, tmp_path):
    gui.drop(window, hockeyr(tmp_path))
    gui.press(window, Qt.Key.Key_Delete)
    gui.settle(window)
    assert window.view.empty_state
    window.session.undo_stack.undo()
    gui.settle(window)
    assert window.view.panel.overview.race.isVisible()


def test_a_lacrosse_game_by_quarter_strength_and_player(window, tmp_path):
    page = lacrosse(window, game_file(tmp_path))
    assert "xG: Published model" in page.subtitle.text()
    assert fact(page, "xG") == ["0.85", "0.68"]  # 0.2760 + 0.3855 + 0.1865, and 0.3493 + 0.3083 + 0.02
    assert (fact(page, "Q2"), fact(page, "Man-up")) == (["0.39", "0.31"], ["0.00", "0.35"])
    players = open_tab(page, "Players")
    assert players.shooters[0].rows.frame.loc[0, ["player", "goals", "shots"]].tolist() == ["#7", 1, 2]
    assert players.keepers[0].rows.frame[["player", "saves", "conceded"]].to_numpy().tolist() == [
        ["#30", 0, 2],
        ["#31", 1, 0],
    ]


def test_the_box_score_is_checked_as_it_is_typed_and_exported_with_the_notes(window, tmp_path, monkeypatch):
    page = lacrosse(window, game_file(tmp_path))
    box_score = open_tab(page, "Box score").box_score
    QTest.keyClicks(box_score.boxes[0, "shots"], "1x3")
    gui.settle(window)
    assert box_score.verdict.text() == "The log has 10 shots too few for Ash."
    window.session.undo_stack.undo()
    gui.settle(window)
    assert box_score.boxes[0, "shots"].text() == "1"
    QTest.keyClicks(page.notes, "Ride harder")
    gui.answer_file_dialogs(monkeypatch, tmp_path / "out.csv")
    gui.pick_from_menu(page.export_button.menu(), "This game as a table…")
    gui.settle(window)
    assert pd.read_csv(tmp_path / "out.csv").loc[0, ["home_box_shots", "notes"]].tolist() == [1, "Ride harder"]


def test_an_uncharted_opponent_is_shown_as_unknown(window, tmp_path):
    page = lacrosse(window, write(tmp_path, ["team,opponent,result,x,y", "Ash,Birch,Goal,0,10"]))
    assert (page.title.text(), fact(page, "Shots"), page.panel.tile.isVisible()) == ("Ash 1–? Birch", ["1", "–"], False)
    assert page.panel.sentence.text().startswith("Ash scored 1 from 1 shot worth")


def test_free_positions_are_said_to_be_rated_as_settled_shots(window, tmp_path):
    rows = [f"1,2025-03-01,{row},{'Y' if number == 0 else 'N'}" for number, row in enumerate(GAME)]
    page = lacrosse(window, write(tmp_path, [f"{HEADER},free_position", *rows]), field="women")
    assert "free position" in page.panel.remark.text()
    assert fact(page, "Free position") == ["0.28", "0.00"]


def test_an_unfinished_game_has_no_verdict(workspace, tmp_path):
    load_files(workspace, [game_file(tmp_path)], Answers({}))
    game = load_judged(workspace, all_sports()["lacrosse"]).with_columns(finished=False, better_side=float("nan"))
    review = Review.of(game, workspace)
    assert review.sentence.startswith("This game is not finished. So far Ash scored 1 from 3 shots")
    assert (review.figure, review.scoreboard.ending) == (None, "Not finished")


@pytest.mark.parametrize("sport", all_sports().values(), ids=all_sports())
def test_a_full_game_with_notes_fits_one_page(demo_window, sport):
    workspace = demo_window.session.workspace
    games = load_judged(workspace, sport)
    game = games.single(len(games) - 1)
    workspace.set_note(game.table["id"][0], "A line of notes.\n" * 8)
    report = match_report(game, workspace)
    assert [len(pdf_pages(report, paper)) for paper in ("a4", "letter")] == [1, 1]


@pytest.mark.parametrize(
    ("sport", "button", "page"),
    [
        ("soccer", "correct", "Data"),
        ("soccer", "film", "Film"),
        ("hockey", "what_if", "xWin"),
        ("lacrosse", "edit", "Logger"),
    ],
)
def test_each_button_leads_on_without_changing_the_sport(demo_window, sport, button, page):
    matches = gui.open_page(demo_window, "Matches", sport)
    gui.click(getattr(matches.panel, button))
    gui.settle(demo_window)
    assert (demo_window.page, demo_window.sport, demo_window.notice.isHidden()) == (page, sport, True)


def test_the_winner_of_a_logged_shoot_out_can_be_entered(window):
    logger = Logger(window, "hockey").start()
    logger.shoot(70, 0, "g")
    logger.shoot(-70, 0, "g")
    update_log(window.session.workspace, logger.game_id, finished=1)
    window.session.announce("hockey")
    panel = gui.open_page(window, "Matches", "hockey").panel
    gui.choose(panel.shoot_out, "Shoot-out: Ash")
    gui.settle(window)
    assert panel.sentence.text().startswith("Ash won the shoot-out after a 1–1 tie")


def test_the_lacrosse_demo_shows_possessions(demo_window):
    listing = charted_listing(gui.open_page(demo_window, "Matches", "lacrosse").panel.review)
    assert {"Faceoffs won", "Clears", "Possessions"} <= set(listing.frame["figure"])


def test_a_log_is_finished_from_its_review_which_keeps_numbers_apart_from_times(window):
    logger = Logger(window, "hockey").start()
    logger.shoot(70, 0, "g34")
    logger.shoot(-70, 0, "s")
    panel = gui.open_page(window, "Matches", "hockey").panel
    assert (panel.scoreboard.board.sides[0].scorers, panel.scoreboard.board.ending) == ("#34: 1st", "Not finished")
    gui.click(panel.finish)
    gui.settle(window)
    assert panel.sentence.text().startswith("Ash won 1–0")
    assert not panel.finish.isVisible()
