"""The logger with no screen. Places are from the centre spot, and the home team starts by attacking the right."""

import contextlib
import time
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from modeling.analysis.games import load_games
from modeling.analysis.judging import load_judged
from modeling.core.sport import all_sports
from modeling.loading.files import load_files
from modeling.logbook import games, store
from modeling.logbook.export import export_table
from modeling.logbook.keymap import commands
from modeling.logbook.log import GameLog, Refused
from modeling.logbook.logger import GameLogger
from modeling.logbook.prompts import prompt
from modeling.logbook.totals import totals
from modeling.reports.chances import Chances
from modeling.reports.csv_export import write_csv
from modeling.reports.verdict import verdict
from modeling.workspace.database import Workspace
from modeling.workspace.games import remove_games
from modeling.workspace.players import parse_roster

SPORTS = all_sports()
PAGE_KEYS = ("half", "heat", "summary", "own_tag")


def start(sport, workspace=None, teams=("Ash", "Birch"), **setup):
    workspace, sport = workspace or Workspace(), SPORTS[sport]
    game_id = games.start_log(workspace, sport, replace(games.next_setup(workspace, sport), teams=teams, **setup))
    return reopen(workspace, sport, game_id)


def reopen(workspace, sport, game_id):
    log = GameLog(workspace, sport, game_id)
    assert log.read()
    return GameLogger(log)


def shoot(logger, x, *keys):
    logger.click(x, 0)
    for key in keys:
        logger.press(key)


def stopwatch(logger):
    """Returns a function that lets so many minutes pass."""
    now = [0.0]
    logger.periods.clock.follow(lambda: now[0])

    def wait(minutes):
        now[0] += 60 * minutes

    return wait


def times(logger):
    return [(entry.period, entry.minute) for entry in logger.log.entries.values()]


def test_a_logged_match_has_its_stoppage_time_and_gets_the_adjustment():
    logger = start("soccer")
    wait, log = stopwatch(logger), logger.log
    logger.press("clock")
    wait(9.5)
    shoot(logger, 47, "goal")
    wait(20)
    logger.press("red_card")
    wait(17)
    shoot(logger, -25, "off_target")
    wait(1)
    logger.press("next_period")
    wait(15)
    logger.press("clock")
    wait(30.5)
    shoot(logger, 30, "saved")
    assert times(logger) == [(1, 10), (1, 30), (1, 47), (1, 48), (2, 76)]
    assert all(time.time() - entry.logged_at < 60 for entry in log.entries.values() if entry.kind != "period_end")
    assert verdict(load_judged(log.workspace, log.sport), 0).sentence == ""
    logger.periods.finish(True)
    judged = load_judged(log.workspace, log.sport)
    assert verdict(judged, 0).sentence and judged.table["has_cards"][0] and not judged.table["has_corners"][0]
    # Birch shot when a goal down and a man up, which flatters a side.
    birch = judged.shots[judged.shots["side"] == 1]
    assert (birch["adjusted_xg"] < birch["xg"]).all()


def test_four_tap_ins_are_worth_far_more_than_four_shots_from_thirty_metres():
    logger = start("soccer")
    for _ in range(4):
        shoot(logger, 50.5, "goal")
        shoot(logger, -22.5, "saved")
    home, away = load_games(logger.log.workspace, logger.log.sport).pairs("xg")[0]
    assert home > 2 and away < 0.2


def test_a_clock_that_was_not_started_takes_its_entries_along_when_it_is_set():
    logger = start("soccer", period_minutes=40)
    wait = stopwatch(logger)
    shoot(logger, 40, "goal")
    wait(3)
    logger.press("corner")
    assert prompt(logger, {}).warns
    logger.periods.set_clock(20 * 60)
    assert times(logger) == [(1, 18), (1, 21)] and not prompt(logger, {}).warns
    logger.press("next_period")
    with pytest.raises(Refused, match="starts at 40:00"):
        logger.periods.set_clock(5 * 60)


def test_a_forgotten_half_keeps_the_gaps_between_its_entries():
    logger = start("soccer")
    wait = stopwatch(logger)
    logger.press("clock")
    for minutes in (10, 55, 4):
        wait(minutes)
        shoot(logger, 40, "saved")
    logger.select(logger.log.uids[1])
    logger.press("next_period")
    logger.accept_offer()
    logger.periods.set_clock(52 * 60)
    assert times(logger) == [(1, 11), (2, 49), (2, 53)]
    assert [entry.side for entry in logger.log.entries.values()] == [0, 1, 1]


def test_a_stray_click_at_half_time_does_not_spoil_the_kick_off():
    logger = start("soccer")
    wait = stopwatch(logger)
    logger.press("next_period")
    shoot(logger, 40, "cancel")
    wait(10)
    logger.press("clock")
    wait(2.5)
    shoot(logger, 40, "goal")
    assert times(logger) == [(2, 48)]


def test_a_mistyped_team_and_length_of_half_are_mended_afterwards():
    logger = start("soccer", teams=("Asj", "Birch"), rosters=({"9": "Jo Fox"}, {}))
    log = logger.log
    logger.press("next_period")
    logger.type_clock("5030")
    shoot(logger, -40, "goal", "9")
    mended = replace(log.setup, teams=("Ash", "Birch"), period_minutes=35)
    games.change_setup(log.workspace, log.sport, log.id, log.setup, mended)
    shots = load_games(log.workspace, log.sport).shots
    assert shots[["player", "minute", "clock"]].to_numpy().tolist() == [["Jo Fox", 41, 40 * 60 + 30]]


def test_a_running_match_clock_outlasts_a_crash():
    logger = start("soccer")
    logger.periods.set_clock(600)
    shoot(logger, 40, "goal")
    log = logger.log
    store.update_entry(log.workspace, log.id, log.uids[0], logged_at=time.time() - 120)
    clock = reopen(log.workspace, log.sport, log.id).periods.clock
    assert clock.running and clock.seconds == pytest.approx(720, abs=5)


@pytest.mark.parametrize(("periods", "hours", "finished"), [(3, 7, True), (3, 1, False), (2, 100, False)])
def test_a_log_left_in_its_last_period_finishes_itself(monkeypatch, periods, hours, finished):
    logger = start("hockey")
    for _ in range(periods - 1):
        logger.press("next_period")
    shoot(logger, 70, "goal")
    later = time.time() + 3600 * hours
    monkeypatch.setattr(time, "time", lambda: later)
    games.finish_forgotten(logger.log.workspace, logger.log.sport)
    assert load_games(logger.log.workspace, logger.log.sport).table["finished"].tolist() == [finished]


def test_a_log_joins_the_match_that_a_file_brought(workspace, tmp_path):
    (path := tmp_path / "E0.csv").write_text("Div,Date,HomeTeam,AwayTeam,FTHG,FTAG\nE0,15/03/2025,Ash,Birch,0,1\n")
    load_files(workspace, [path])
    logger = start("soccer", workspace, ("birch", "Ash"), day=date(2025, 3, 15), rosters=({"9": "Jo Fox"}, {}))
    shoot(logger, -40, "goal", "9")
    shoot(logger, 40, "saved")
    found = load_games(workspace, SPORTS["soccer"])
    assert found.pairs("team").tolist() == [["Ash", "Birch"]] and not found.table["score_disagrees"][0]
    assert found.shots["player"][0] == "Jo Fox"
    start("soccer", workspace, day=date(2025, 3, 15))  # a second game of the day
    assert len(load_games(workspace, SPORTS["soccer"])) == 2


def test_a_roster_belongs_to_the_side_and_season(workspace):
    def roster(day, **setup):
        return start("lacrosse", workspace, ("Cedar", "Ash"), day=day, **{"league": ""} | setup).log.setup.rosters[1]

    first = start("lacrosse", workspace, day=date(2025, 3, 8), rosters=({"22": "Sam Lee"}, {}))
    remove_games(workspace, [first.log.id])
    roster(date(2025, 3, 1), rosters=({}, {"22": "Old Hand"}))
    assert roster(date(2025, 4, 1)) == {"22": "Sam Lee"}
    assert roster(date(2025, 4, 2), league="JV") == roster(date(2026, 3, 1)) == {}


@pytest.mark.parametrize(
    ("pasted", "name"),
    [
        ("22 Sam Lee A Fr. 6-1 190", "Sam Lee"),
        ("#22 Sam Lee LSM/D R-So. 6'1\" 190 lbs Towson, Md. / Loyola", "Sam Lee"),
        ("22\tSam Lee\tA\tFr.\t6-1", "Sam Lee"),
        ("22 Sam Lee Jr. M Sr. 6-1", "Sam Lee Jr."),
        ("22 Sam Lee Jr.", "Sam Lee Jr."),
        ("22 Sam Lee Jr. Attack", "Sam Lee"),
        ("22 Sam A Lee Goalkeeper Senior", "Sam A Lee"),
        ("22. Min So, Midfield", "Min So"),
        ("22\nAna van der Berg\nGK\n5-9\n150", "Ana van der Berg"),
        ("Sam Lee (22)", "Sam Lee"),
    ],
)
def test_a_pasted_roster_keeps_the_name_alone(pasted, name):
    assert parse_roster(pasted) == {"22": name}


@given(st.lists(st.integers(0, 30), max_size=25))
def test_inserted_entries_keep_their_order(positions):
    log, order = start("lacrosse").log, []
    for number, position in enumerate(positions):
        store.add_entry(
            log.workspace, log.id, order[position] if position < len(order) else "", uid=f"{number}", side=0
        )
        order.insert(position, f"{number}")
    assert log.read() and log.uids == order


def hammer(logger, data):
    sport, surface = logger.log.sport, logger.log.setup.surface
    keys = st.sampled_from([name for name in commands(sport, surface) if name not in PAGE_KEYS])
    shots = st.tuples(st.floats(-0.45, 0.45), st.sampled_from(["goal", "saved", "blocked"]))
    for step in data.draw(st.lists(keys | shots, min_size=15, max_size=40)):
        with contextlib.suppress(Refused):
            if isinstance(step, tuple):
                shoot(logger, step[0] * surface.length, step[1])
                logger.set_placement(0.5, 0.25)
            else:
                logger.press(step)
        logger.follow()
        prompt(logger, {})


@given(st.sampled_from(list(SPORTS)), st.data())
def test_after_any_keys_the_totals_are_the_reviews_and_all_can_be_undone(sport, data):
    logger = start(sport, charted="both")
    log, before = logger.log, (logger.log.setup, logger.log.position)
    hammer(logger, data)
    ratings, source = Chances.chosen(log.workspace, log.sport, log.setup.surface).of_log(log)
    live, review = [totals(log, side, ratings) for side in (0, 1)], load_judged(log.workspace, log.sport)
    assert [each.goals for each in live] == review.pairs("goals")[0].tolist()
    assert [each.chances["xg"] for each in live] == pytest.approx(review.pairs("xg")[0])
    assert source == review.table["xg_source"][0]
    while log.undo_name:
        log.undo()
    assert not log.entries and (log.setup, log.position) == before


@pytest.mark.parametrize("sport", SPORTS)
def test_all_that_was_charted_exports_and_loads_again(sport, tmp_path, workspace):
    logger = start(sport, rosters=({"22": "Sam Lee"}, {}), keepers=("1", "30"))
    log = logger.log
    logger.press("clock")
    for number, name in enumerate(each for each in commands(log.sport, log.setup.surface) if "=" in each):
        shoot(logger, 30 if number % 2 else -30, "saved", "2", "2", name, "assist", "7")
        logger.set_placement(-0.5, 0.75)
        logger.set_own_tags("3-2, Gamma")
    for kind in log.sport.events_on(log.setup.surface):
        if kind.key in log.keys.events:
            logger.press(kind.key, shift=True)
    write_csv(export_table(log.workspace, load_games(log.workspace, log.sport)), path := tmp_path / "log.csv")
    load_files(workspace, [path])
    again = reopen(workspace, log.sport, log.id).log
    assert (again.setup, again.position, again.uids) == (log.setup, log.position, log.uids)
    for old, new in zip(log.entries.values(), again.entries.values(), strict=True):
        assert new.logged_at == pytest.approx(old.logged_at, abs=0.01)
        assert log.full_tags(new.tags) == log.full_tags(old.tags)
        assert replace(new, logged_at=None, tags="") == replace(old, logged_at=None, tags="")


@pytest.mark.parametrize(
    ("setup", "is_offered"),
    [
        ({}, True),
        ({"day": date(2025, 3, 1)}, False),  # before that game
        ({"day": date(2026, 3, 15)}, False),  # the next season
        ({"league": "JV"}, False),
        ({"rosters": ({"1": "Sam Lee"}, {})}, False),  # 30 has left
        ({"charted": "home"}, False),
        ({"keepers": ("1", "")}, False),
    ],
)
def test_a_keeper_is_offered_only_from_an_earlier_game_of_the_same_squad(setup, is_offered):
    first = start("lacrosse", day=date(2025, 3, 8), keepers=("30", ""))
    shoot(first, -30, "saved")
    second = start("lacrosse", first.log.workspace, ("Ash", "Cedar"), **{"day": date(2025, 3, 15)} | setup)
    assert (second.question is not None) == is_offered
