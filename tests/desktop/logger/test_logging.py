import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

from modeling.loading.files import load_files
from modeling.workspace.teams import set_my_team
from tests import gui
from tests.logger import SHIFT, Logger
from widgets.logger.keys import KeyButton

Key = Qt.Key


def near(*numbers):
    return pytest.approx(numbers, abs=0.21)  # a pixel is a sixth of a yard


def test_a_game_needs_two_different_names_and_nothing_else(window):
    logger = Logger(window)
    gui.click(logger.form.submit)
    assert "both teams" in logger.form.problem.text()
    logger.start("Ash", "ash")
    assert "different names" in logger.form.problem.text() and logger.view.logger is None
    QTest.keyClicks(logger.form.teams[1].name, " & <b>Elm")
    gui.click(logger.form.submit)
    assert [team.team.text() for team in logger.live.scoreboard.teams] == ["Ash", "ash & <b>Elm"]
    assert logger.score == ("0", "0")


def test_the_end_clicked_names_the_team_and_ends_switch_each_period(logger):
    gui.hover_at(logger.field, -30, 0)
    assert logger.shooter == "Birch"
    for _ in range(5):
        logger.shoot(30, -5, "gq")
    assert logger.saved("period", "side") == [(1, 0), (2, 1), (3, 0), (4, 1), (5, 0)]
    assert logger.saved("across", "out") == [near(5, 10)] * 5
    logger.keys("Q")
    assert logger.live.scoreboard.period.text() == "OT1"


def test_shift_t_makes_a_long_shot_before_or_after_the_click(logger):
    logger.shoot(-10, 5, "TgT")
    logger.shoot(-10, 5, "m")
    logger.shoot(-10, 5, "s")
    assert logger.saved("side", "across", "out") == [near(0, -5, 50), near(0, -5, 50), near(1, 5, 30)]


def test_on_one_end_the_team_stays_until_switched(logger):
    logger.keys("v")
    logger.shoot(5, -5, "gT")
    assert logger.shooter == "Birch"
    logger.shoot(-3, -12, "s")
    logger.shoot(0, 4, "tm")
    assert logger.saved("side", "across", "out") == [near(0, 5, 5), near(1, -3, 12), near(0, 0, -4)]
    assert logger.saved("xg")[2] == 0.02


def test_the_womens_game_has_its_own_field_cards_and_words(window):
    logger = Logger(window)
    gui.choose(logger.form.surface, "Women’s")
    logger.start().shoot(42, 0, "guf-W")
    assert logger.saved("across", "out")[0] == near(0, 8)
    assert logger.saved("kind", "side")[1:] == [("green_card", 0), ("faceoff", 1)]
    shown = " ".join(each.text() + each.toolTip() for each in logger.view.findChildren(KeyButton) if each.isVisible())
    assert "Player-up" in shown and "Draw" in shown and "man-" not in shown.lower() and "Faceoff" not in shown
    assert "men’s" in logger.field.values.xg_source


def test_the_scoreboard_adds_up_and_an_own_goal_is_no_shot(logger):
    logger.shoot(30, 0, "S")
    logger.shoot(35, -5, "g")
    logger.shoot(37, -10, "m")
    logger.shoot(-38, 0, "o")
    ash, birch = logger.live.scoreboard.teams
    # xG 0.3493 + 0.3083 + 0.1865. xGOT 0.599 + 0.543, by hand from the paper's Table 2 with the intercept -0.128.
    assert (ash.chances.text(), ash.shots.text()) == ("0.8 xG · 1.1 xGOT", "3 shots · 2 on goal")
    assert (logger.score, birch.shots.text()) == (("1", "1"), "0 shots · 0 on goal")


def test_keys_add_details_before_or_after_the_result(logger):
    logger.shoot(30, 0, "g22lune")
    logger.shoot(31, 5, "00rdS")
    logger.shoot(32, -5, "m0pll")
    assert logger.saved("outcome", "number", "hand", "strength", "offpass", "bounce", "empty_net") == [
        ("goal", "22", "left", "up", "no", "yes", "yes"),
        ("saved", "00", "right", "down", "yes", "no", "no"),
        ("post", "0", None, "even", "no", "no", "no"),
    ]


def test_an_unmarked_shot_is_unknown_until_passes_are_charted(logger):
    logger.shoot(30, 0, "s")
    logger.shoot(20, 0, "g1a2")
    assert logger.saved("offpass", "xg")[0] == (None, pytest.approx((0.2760 + 0.3493) / 2, abs=0.005))
    gui.click_at(logger.field, 25, 5, SHIFT)
    logger.keys("m")
    assert logger.saved("offpass") == ["no", "yes", "yes"] and logger.said.startswith("Charting")
    logger.menu("Details and rosters")
    QTest.mouseClick(logger.form.charts["offpass"], gui.LEFT, pos=QPoint(6, 8))
    gui.click(logger.form.submit)
    logger.shoot(20, 5, "M")
    assert logger.saved("offpass") == [None, "yes", "yes", "yes"]


def test_a_placement_and_own_tags_are_added_to_the_ringed_shot(logger):
    logger.shoot(30, 0, "g")
    logger.aim(-0.5, 0.8)
    logger.keys("/")
    logger.type_into("Gamma 2, ride")
    logger.shoot(25, 0, "s/")
    logger.type_into("gamma 2")
    logger.keys("/m")
    logger.press(Key.Key_Escape)
    assert logger.saved("goal_across", "goal_up")[0] == pytest.approx((-0.5, 0.8), abs=0.04)
    assert logger.saved("outcome", "tags") == [("goal", "Gamma 2; ride"), ("saved", "Gamma 2")]


def test_an_event_is_my_teams_and_with_shift_the_others(window):
    set_my_team(window.session.workspace, "lacrosse", "Birch")
    logger = Logger(window).start()
    logger.keys("w14Jy")
    gui.click(logger.live.pad.tallies["clear"].buttons[1])
    assert logger.saved("kind", "side", "number") == [
        ("faceoff", 1, "14"),
        ("ground_ball", 0, None),
        ("turnover", 1, None),
        ("clear", 0, None),
    ]
    assert [each.text() for each in logger.live.pad.tallies["faceoff"].buttons] == ["1", "0"]
    assert logger.live.scoreboard.teams[0].team.text() == "Birch"


def test_a_key_without_a_click_changes_no_shot(logger):
    logger.shoot(30, 0, "sgp")
    assert logger.saved("outcome") == ["saved"] and logger.said.startswith("Nothing logged")


def test_a_hurried_click_on_an_old_dot_logs_a_new_shot(logger):
    logger.shoot(30, 0, "s")
    place, point = logger.saved("across", "out")[0], logger.field.pixel(30, 0)
    QTest.mousePress(logger.field.viewport(), gui.LEFT, pos=point)
    gui.move_mouse(logger.field.viewport(), point + QPoint(4, 3), gui.LEFT)
    logger.keys("g")
    QTest.mouseRelease(logger.field.viewport(), gui.LEFT, pos=point + QPoint(30, 30))
    QTest.mouseDClick(logger.field.viewport(), gui.LEFT, pos=point)
    logger.keys("m")
    assert logger.saved("across", "out", "outcome") == [(*place, each) for each in ("saved", "goal", "off_target")]


def test_a_touchscreen_needs_no_keys(logger):
    buttons = logger.live.pad.buttons
    logger.shoot(30, 0)
    for name in ("goal", "1", "4", "assist", "7", "hand=left"):
        gui.click(buttons[name])
    assert logger.saved("outcome", "player", "assist", "hand") == [("goal", "#14", "#7", "left")]
    assert {name for name, each in buttons.items() if each.lit} == {"goal", "assist", "offpass=yes", "hand=left"}


def test_a_pasted_roster_names_the_shooter_and_is_there_for_the_teams_next_game(window):
    logger = Logger(window)
    QApplication.clipboard().setText("22 Sam Lee A Fr. 6-1 190\nAlex Kim 7")
    QTest.keySequence(logger.form.teams[0].roster, "Ctrl+V")
    QTest.keyClicks(logger.form.teams[1].keeper, "#1")
    logger.start().shoot(30, 0, "g22")
    assert logger.said.endswith("#22 Sam Lee")
    logger.shoot(31, 4, "k3s7kk9")
    logger.shoot(-30, 0, "s")
    assert logger.saved("player", "keeper") == [("Sam Lee", "#1"), ("Alex Kim", "#3"), (None, "#9")]
    gui.click(logger.view.new_game)
    QTest.keyClicks(logger.form.teams[1].name, "ash")
    assert logger.form.teams[1].roster.toPlainText() == "22 Sam Lee\n7 Alex Kim"


def test_a_goalie_change_noticed_late_is_made_from_the_selected_shot(logger):
    logger.keys("k1")
    for up in (0, 3, 6):
        logger.shoot(30, up, "s")
    gui.click_row(logger.table, 1)
    logger.keys("k12")
    logger.shoot(30, 9, "s")
    assert logger.saved("keeper") == ["#1", "#12", "#12", "#12"]


def test_typing_in_the_details_changes_no_shot(logger):
    logger.shoot(30, 0, "s")
    logger.menu("Details and rosters")
    logger.form.charted.setFocus()
    logger.keys("7l")
    gui.choose(logger.form.charted, "Chart home only")
    gui.click(logger.form.submit)
    assert logger.saved("player", "hand") == [(None, None)]
    assert (logger.score, logger.live.scoreboard.teams[1].shots.text()) == (("0", "–"), "not charted")


def test_the_clock_is_optional_and_counts_down(logger):
    now = [0.0]
    logger.view.logger.periods.clock.follow(lambda: now[0])
    logger.shoot(30, 0, "sc")
    now[0] = 65
    logger.shoot(30, 3, "sc")
    now[0] = 100
    logger.shoot(30, 6, "s")
    logger.set_clock("412")
    logger.shoot(30, 9, "sq")
    logger.shoot(30, 9, "s")
    assert logger.saved("clock") == [None, 835, 835, 252, None]


def test_a_small_pitch_is_sized_and_pointed_at_in_yards(window):
    logger = Logger(window, "soccer")
    gui.choose(logger.form.surface, "7 a side")
    gui.choose(logger.form.unit, "yards")
    logger.form.length.selectAll()
    QTest.keyClicks(logger.form.length, "50")
    logger.start().keys("v")
    gui.hover_at(logger.field, 0, -9.144)
    assert logger.field.pointer.text.splitlines()[1][:4] in ("10.0", "10.1")
    assert logger.games.table[["length", "period_minutes"]].to_numpy().tolist() == [[45.7, 25]]


def test_the_pointer_shows_the_chance_distance_and_angle(logger):
    logger.shoot(-30, 0, "Sv")
    gui.hover_at(logger.field, 0, -10)
    assert logger.field.pointer.text.startswith("xG 0.28 · Birch\n10.0 yd · 11° · 0.35 off a pass")


@pytest.mark.parametrize(("keys", "close", "far"), [("", (36, 1), (2, 25)), ("v", (1, -4), (20, 3))])
def test_the_heat_map_is_strongest_in_front_of_goal(logger, keys, close, far):
    def blue():
        picture = logger.field.viewport().grab().toImage()
        return [picture.pixelColor(logger.field.pixel(*place) + QPoint(8, 6)).blue() for place in (close, far)]

    logger.keys(keys)
    plain = blue()
    logger.keys("h")
    assert blue()[0] < plain[0] - 50 and blue()[1] == plain[1]


def test_with_no_game_the_field_is_a_what_if_plotter(window):
    view = Logger(window).view
    plotter = view.what_if
    gui.click_at(plotter.field, 5, -5)
    gui.click_at(plotter.field, 0, -10, SHIFT)
    assert plotter.lead.text().startswith("2 shots worth 0.66 xG")  # 0.3083 + 0.3493
    gui.drag(plotter.field, (5, -5), (10, -3))
    gui.hover_at(plotter.field, 10, -3)
    assert (plotter.tiles.tiles[0].value.text(), plotter.tiles.tiles[0].detail.text()) == ("0.19", "0.24 off a pass")
    gui.press(window, Key.Key_G)
    assert view.form.problem.text().startswith("Nothing logged")
    gui.press(window, Key.Key_Escape)
    assert not plotter.spots and not window.session.workspace.rows("SELECT * FROM log_entries")


def test_keys_work_with_the_list_in_focus_and_not_on_another_page(logger):
    logger.shoot(30, 0, "s")
    gui.click_row(logger.table, 0)
    logger.keys("g9")
    gui.open_page(logger.window, "xWin")
    logger.keys("m4")
    assert logger.saved("outcome", "player") == [("goal", "#9")]


def test_the_half_time_sheet_is_one_key_away_and_prints(logger, tmp_path, monkeypatch):
    logger.keys("w-")
    for up, keys in [(0, "g22lu"), (4, "s22l"), (8, "m9r")]:
        logger.shoot(-30, up, keys)
    logger.shoot(30, 0, "s")
    logger.keys("=")
    sheet = logger.view.half_time
    assert sheet.lead.text() == "Watch #22 of Birch: 1 goal from 2 shots (by hand: 2 left)."
    lines = {label: pair for label, *pair in sheet.tables[0].rows.frame.to_numpy().tolist()}
    assert [lines[name] for name in ("Shots on goal", "Saves", "Faceoffs won", "Man-up goals")] == [
        ["1", "2"],
        ["1 of 2", "1 of 1"],
        ["1 of 1", "0 of 1"],
        ["0 of 0", "1 of 1"],
    ]
    gui.answer_file_dialogs(monkeypatch, path := tmp_path / "half.pdf")
    gui.click(sheet.save)
    gui.settle(logger.window)
    [page] = PdfReader(path).pages
    assert "Ash 0–1 Birch" in (text := " ".join(page.extract_text().split())) and "Man-up goals" in text
    logger.press(Key.Key_Escape)
    assert logger.field.isVisible()


def test_finishing_leads_to_the_review_and_a_shot_leads_back(logger):
    logger.shoot(30, 0, "g")
    logger.shoot(-30, 0, "s")
    assert not logger.games.table["finished"][0]
    target = logger.game_id, logger.saved("id")[0]
    gui.click(logger.live.finish)
    gui.settle(logger.window)
    assert logger.window.page == "Matches" and logger.games.table["finished"][0]
    logger.window.session.go("Logger", "lacrosse", target)
    assert logger.table.current() == 0


def test_a_match_from_a_file_is_offered_a_log(window, tmp_path):
    (path := tmp_path / "E0.csv").write_text("Div,Date,HomeTeam,AwayTeam,FTHG,FTAG\nE0,15/03/2025,Ash,Birch,1,0\n")
    load_files(window.session.workspace, [path])
    [(game_id,)] = window.session.workspace.rows("SELECT id FROM games")
    logger = Logger(window, "soccer")
    window.session.go("Logger", "soccer", game_id)
    gui.click(logger.form.submit)
    logger.shoot(45, 0, "ghn")
    assert logger.game_id == game_id
    assert logger.saved("outcome", "body_part", "situation", "minute") == [("goal", "head", "corner", 1)]


def test_an_unfinished_game_is_brought_up_before_the_next(logger):
    logger.shoot(30, 0, "g")
    gui.click(logger.view.new_game)
    assert logger.view.reminder.question.text().startswith("Ash v Birch")
    gui.click(logger.view.reminder.yes)
    assert logger.window.session.workspace.rows("SELECT finished FROM logs") == [(1,)]


@pytest.mark.parametrize("sport", ["soccer", "lacrosse", "hockey"])
def test_the_page_fits_a_small_laptop(window, sport):
    logger = Logger(window, sport).start()
    last = logger.column("xG")
    assert logger.table.columnViewportPosition(last) + logger.table.columnWidth(last) <= logger.table.viewport().width()
    assert max(logger.column("Clock"), logger.column(logger.view.sport.words.keeper.title())) < last
    window.resize(1280, 640)
    gui.settle(window)
    for step in (lambda: None, lambda: logger.menu("Details and rosters")):
        step()
        area = logger.view.findChild(QScrollArea)
        assert area.widget().size() == area.viewport().size()


def test_an_event_ticks_itself_as_charted_and_can_be_unticked(logger):
    logger.keys("wj")
    logger.menu("Details and rosters")
    assert [name for name, box in logger.form.charts.items() if box.isChecked()] == ["faceoffs", "ground_balls"]
    QTest.mouseClick(logger.form.charts["ground_balls"], gui.LEFT, pos=QPoint(6, 8))
    gui.click(logger.form.submit)
    assert logger.games.table.loc[0, ["has_faceoffs", "has_ground_balls"]].tolist() == [True, False]


def test_a_narrow_list_shows_the_man_up_before_other_details(logger):
    logger.shoot(30, 0, "g14ra22u")
    table, details = logger.table, logger.column("Details")
    assert table.rows.text(0, details) == "Man-up, Off a pass, Right hand"
    assert table.columnViewportPosition(details) + table.columnWidth(details) == table.viewport().width()


def test_hockey_has_an_intermission_and_no_video_to_close(window):
    view = Logger(window, "hockey").start().view
    assert view.buttons["summary"].text() == "Intermission"
    assert "Close the video" not in [each.text() for each in view.game_menu.menu().actions() if each.isVisible()]
