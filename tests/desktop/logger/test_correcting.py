import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from modeling.loading.files import load_files
from modeling.logbook import store
from modeling.workspace.games import remove_games
from tests import gui

Key = Qt.Key


def test_a_dragged_dot_keeps_its_team_and_stays_on_the_field(logger):
    logger.shoot(30, 0, "gq")
    gui.drag(logger.field, (30, 0), (-10, -35))
    assert logger.saved("side", "across", "out") == [pytest.approx((0, 30, 50), abs=0.21)]
    logger.undo()
    assert logger.saved("side", "across", "out") == [pytest.approx((0, 0, 10), abs=0.21)]


def test_every_cell_can_be_edited(logger):
    logger.keys("k1kk2")
    logger.shoot(30, 0, "g")
    logger.pick_cell(0, "Team", "Birch")
    assert logger.saved("side", "keeper") == [(1, "#2")]
    logger.pick_cell(0, "What", "Blocked")
    logger.pick_cell(0, "Details", "Strength", "Man-down")
    typed = {"Per.": "OT", "No.": "#00", "Ast.": "4", "Clock": "1:05", "Goalie": "31", "Video": "1:00:00"}
    for title, text in (typed | {"Across": "-2,5", "Out": "7"}).items():
        logger.type_cell(0, title, text)
    assert logger.saved("outcome", "strength") == [("blocked", "down")]
    assert logger.saved("period", "player", "assist", "clock", "keeper", "video_time", "across", "out") == [
        (5, "#00", "#4", 65, "#31", 3600, -2.5, 7)
    ]


@pytest.mark.parametrize(
    ("title", "text", "message"),
    [("Out", "", "7.5"), ("Across", "400", "off the field"), ("Across", "nan", "7.5"), ("Clock", "9:75", "12:34")],
)
def test_a_bad_cell_is_explained_and_changes_nothing(logger, title, text, message):
    logger.shoot(30, 0, "g")
    before = logger.saved("across", "out", "clock")
    logger.type_cell(0, title, text)
    assert message in logger.said and logger.saved("across", "out", "clock") == before


def test_a_digit_on_a_number_cell_edits_that_cell(logger):
    logger.shoot(30, 0, "g7")
    gui.click_row(logger.table, 0, logger.column("Goalie"))
    logger.keys("31")
    logger.press(Key.Key_Return)
    gui.settle(logger.window)
    assert logger.saved("number", "keeper") == [("7", "#31")]


def test_a_missed_shot_is_inserted_in_its_own_quarter_with_its_own_goalie(logger):
    logger.keys("k1")
    logger.shoot(30, 0, "g1")
    logger.shoot(30, 5, "s3k30q")
    gui.click_row(logger.table, 1)
    logger.keys("i")
    logger.shoot(25, 0, "m2")
    logger.shoot(25, 5, "m4")
    assert logger.saved("number", "period", "side", "keeper") == [
        ("1", 1, 0, "#1"),
        ("2", 1, 0, "#1"),
        ("3", 1, 0, "#1"),
        ("4", 2, 1, None),
    ]


def test_a_shot_is_selected_by_arrow_key_or_on_its_dot(logger):
    for up in (0, 5, 10):
        logger.shoot(30, up, "m")
    logger.press(Key.Key_Up)
    logger.press(Key.Key_Up)
    logger.keys("s")
    QTest.mouseClick(logger.field.viewport(), Qt.MouseButton.RightButton, pos=logger.field.pixel(30, 0))
    logger.keys("g")
    logger.shoot(30, 10)
    logger.press(Key.Key_Return)
    logger.keys("b")
    assert logger.saved("outcome") == ["goal", "saved", "blocked"]
    logger.shoot(30, 5)
    logger.press(Key.Key_Delete)
    logger.press(Key.Key_Delete)
    assert logger.saved("outcome") == ["goal", "blocked"]


def test_undoing_a_shot_leaves_its_spot_for_another_result(logger):
    logger.shoot(30, 0, "s")
    place = logger.saved("across", "out")
    logger.undo()
    assert (logger.dots, logger.said) == (0, "Undid: Ash save")
    logger.redo()
    logger.keys("g")
    assert logger.saved("outcome") == ["saved"]
    logger.undo()
    logger.keys("g")
    assert (logger.saved("outcome"), logger.saved("across", "out")) == (["goal"], place)


def test_each_game_has_its_own_undo(logger):
    logger.shoot(30, 0, "g")
    logger.shoot(30, 5, "s")
    gui.click(logger.view.new_game)
    logger.start("Cedar", "Dunmore").shoot(30, 0, "m")
    for _ in range(4):
        logger.undo()
    assert logger.dots == 0
    gui.choose(logger.view.game_choice, logger.view.game_choice.itemText(2))
    assert logger.dots == 2
    logger.undo()
    assert logger.saved("outcome") == ["goal"]


def test_wrong_ends_are_swapped_with_the_shots_logged_so_far(logger):
    logger.shoot(30, 0, "g")
    logger.shoot(30, 5, "xs")
    assert logger.saved("side") == [0, 1]
    gui.click(logger.live.offer.yes)
    assert (logger.saved("side"), logger.score) == ([1, 1], ("0", "1"))


def test_a_result_pressed_while_typing_the_clock_logs_the_shot(logger):
    logger.shoot(30, 0)
    gui.click(logger.live.scoreboard.clock)
    gui.settle(logger.window)
    logger.keys("412g7")
    assert (logger.saved("outcome", "number"), logger.view.logger.periods.clock.reading) == ([("goal", "7")], 252)


def test_a_game_removed_elsewhere_closes(logger):
    game_id, session = logger.game_id, logger.window.session
    logger.shoot(30, 0, "g")
    session.edit("remove", lambda workspace: remove_games(workspace, [game_id]), "lacrosse")
    assert logger.view.logger is None and logger.form.isVisible()
    logger.undo()
    assert logger.dots == 1


def test_a_game_removed_on_another_page_is_closed_before_the_next_key(logger):
    game_id, window = logger.game_id, logger.window
    gui.open_page(window, "Data")
    window.session.edit("remove", lambda workspace: remove_games(workspace, [game_id]), "lacrosse")
    gui.click(window.sidebar.buttons["Logger"])
    assert logger.view.logger is None


def test_a_file_with_one_team_and_no_quarters_opens_for_correction(logger, tmp_path):
    (path := tmp_path / "shots.csv").write_text("team,opponent,result,x,y\nOak,Elm,Goal,1,5\nOak,Elm,Save,-6,12\n")
    load_files(logger.window.session.workspace, [path])
    logger.window.session.announce("lacrosse")
    gui.choose(logger.view.game_choice, "Oak v Elm")
    assert logger.score == ("1", "–")
    gui.click_row(logger.table, 1)
    logger.keys("ai")
    logger.shoot(30, 0, "m")
    logger.shoot(20, 0, "b")
    assert logger.saved("outcome", "period", "offpass") == [
        ("goal", 0, None),
        ("off_target", 0, None),
        ("saved", 0, "yes"),
        ("blocked", 0, None),
    ]


def test_shots_with_no_place_wait_for_a_click_each(logger):
    session = logger.window.session
    for side, outcome in [(1, "goal"), (0, "")]:
        store.add_entry(session.workspace, logger.game_id, side=side, outcome=outcome)
    session.announce("lacrosse")
    assert logger.live.offer.question.text().startswith("2 shots with no place")
    gui.click(logger.live.offer.yes)
    logger.shoot(30, 0)
    logger.shoot(-35, 0, "s")
    assert logger.saved("side", "outcome") == [(1, "goal"), (0, "saved")]
    assert logger.saved("out") == pytest.approx([10, 5], abs=0.21)
    assert logger.said == "Every shot has its place." and not logger.live.offer.isVisible()
