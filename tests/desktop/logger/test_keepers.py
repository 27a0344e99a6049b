from PySide6.QtCore import Qt

from tests import gui


def in_goal(logger):
    return [team.keeper.text() for team in logger.live.scoreboard.teams]


def question(logger):
    return logger.live.offer.question.text() if logger.live.offer.isVisible() else ""


def play_on_against_cedar(logger):
    """Against Birch, Ash's 30 faces two shots and then 1 faces one. Ash are away at Cedar."""
    logger.keys("kk30")
    logger.shoot(-30, 0, "s")
    logger.shoot(-30, 4, "gk1")
    logger.shoot(-30, 8, "s")
    gui.click(logger.view.new_game)
    gui.settle(logger.window)
    logger.start("Cedar", "Ash")


def test_the_last_games_keeper_is_offered_and_credited_only_after_a_yes(logger):
    play_on_against_cedar(logger)
    assert question(logger) == "#30 was in goal for Ash against Birch. In this game too?"
    logger.press(Qt.Key.Key_Return)
    logger.shoot(30, 0, "s")
    assert (logger.saved("keeper"), in_goal(logger)) == ([None], ["Goalie?", "Goalie?"])
    gui.click(logger.live.offer.yes)
    logger.shoot(30, 4, "s")
    assert (logger.saved("keeper"), in_goal(logger), question(logger)) == (["#30"] * 2, ["Goalie?", "Goalie #30"], "")
    logger.undo()
    logger.undo()
    assert (logger.saved("keeper"), in_goal(logger)) == ([None], ["Goalie?", "Goalie?"])


def test_after_a_no_the_scoreboard_names_another_keeper(logger):
    play_on_against_cedar(logger)
    gui.click(logger.live.offer.no)
    assert question(logger) == ""
    gui.click(logger.live.scoreboard.teams[1].keeper)
    assert logger.said == "Type the goalie of Ash"
    logger.keys("12")
    logger.shoot(30, 0, "s")
    assert (logger.saved("keeper"), in_goal(logger)) == (["#12"], ["Goalie?", "Goalie #12"])


def test_a_keeper_named_late_is_offered_the_earlier_shots(logger):
    logger.shoot(30, 0, "s")
    logger.shoot(-30, 0, "s")
    logger.shoot(30, 4, "gk35")
    assert question(logger) == "Was #35 in goal for Birch from the start?"
    assert logger.live.offer.yes.text() == "Yes, for 2 earlier shots too"
    gui.click(logger.live.offer.yes)
    assert (logger.saved("keeper"), question(logger)) == (["#35", None, "#35"], "")


def test_k_starts_with_the_defending_team_each_time(logger):
    logger.keys("k35kk60k36")
    assert in_goal(logger) == ["Goalie #60", "Goalie #36"]


def test_undo_takes_back_a_whole_number(logger):
    logger.shoot(30, 0, "g41a22k35")
    logger.undo()
    assert in_goal(logger) == ["Goalie?", "Goalie?"]
    logger.undo()
    assert logger.saved("player", "assist") == [("#41", None)]
    logger.undo()  # the pass
    logger.undo()
    assert logger.saved("player", "outcome") == [(None, "goal")]
    logger.redo()
    assert logger.saved("player") == ["#41"]


def test_the_half_time_sheet_holds_no_empty_net_against_a_keeper(logger):
    logger.shoot(30, 0, "s")
    logger.shoot(20, 8, "ge=")
    lines = {label: pair for label, *pair in logger.view.half_time.tables[0].rows.frame.to_numpy().tolist()}
    assert (lines["Shots on goal"][0], lines["Saves"][1]) == ("2", "1 of 1")
