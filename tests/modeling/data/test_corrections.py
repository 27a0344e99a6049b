from collections import Counter
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from modeling.analysis.judging import load_judged
from modeling.core.entries import AWAY, HOME, Entry
from modeling.core.typed import typed_facts
from modeling.errors import UserError
from modeling.logbook import store
from modeling.sports.hockey.sport import HOCKEY
from modeling.sports.lacrosse.sport import LACROSSE
from modeling.sports.soccer import corrections
from modeling.sports.soccer.entry import KINDS, TypedEvent
from modeling.workspace.database import Workspace
from modeling.workspace.games import set_facts
from modeling.workspace.team_edits import merge_teams, rename_team, team_table
from tests.hockey_files import MONEYPUCK
from tests.soccer_files import Loaded, results_file, understat_file, write
from tests.support import events_file

RED = Entry(AWAY, "red_card", 2, 60, player="Bea")
STORY = ["10 home goal", "30 away saved", "70 home off_target"]


def edit(loaded, old, new):
    corrections.edit_event(loaded.workspace, loaded.match["id"], old, new)


def team_id(workspace, name):
    return team_table(workspace).set_index("name").loc[name, "id"]


def test_corrections_survive_loading_the_match_again_with_revised_xg(tmp_path):
    loaded = Loaded(understat_file(tmp_path), results_file(tmp_path, reds="0,1"))
    goal, save, _ = corrections.events_of(loaded.workspace, loaded.match["id"])
    edit(loaded, None, RED)
    edit(loaded, goal, replace(goal, minute=12))
    edit(loaded, save, None)
    revised = understat_file(tmp_path, "9,Goal,0.5,h,Ada", "29,SavedShot,0.2,a,Bea", "69,MissedShots,0.2,h,Cy")
    again = Loaded(revised, workspace=loaded.workspace)
    assert again.story == ["12 home goal", "60 away red_card", "70 home off_target"]
    assert again.match["has_cards"]
    corrections.clear_corrections(again.workspace, again.match["id"])
    assert (again.story, again.match["has_cards"]) == (STORY, False)


def test_one_of_two_counted_red_cards_is_not_enough(tmp_path):
    loaded = Loaded(understat_file(tmp_path), results_file(tmp_path, reds="1,1"))
    edit(loaded, None, RED)
    assert not loaded.match["has_cards"]


def test_a_card_entered_by_hand_is_not_doubled_when_a_file_brings_it(tmp_path):
    loaded = Loaded(understat_file(tmp_path))
    edit(loaded, None, RED)
    cards = events_file(tmp_path, "2,62,Birch City,red_card,,", fixture="2024-08-17,Ash United,Birch City")
    assert [line for line in Loaded(cards, workspace=loaded.workspace).story if "red" in line] == ["60 away red_card"]


def test_a_second_yellow_sends_off_and_a_second_red_is_refused(tmp_path):
    loaded = Loaded(understat_file(tmp_path))
    for minute in (50, 60):
        edit(loaded, None, replace(RED, kind="yellow_card", minute=minute))
    assert loaded.story[2:4] == ["50 away yellow_card", "60 away red_card"]
    with pytest.raises(UserError, match="already sent off"):
        edit(loaded, None, replace(RED, minute=80))


def test_a_typed_match_counts_once_vouched_for_and_gives_way_to_a_files_shots(tmp_path):
    loaded = Loaded()
    corrections.set_fixture(loaded.workspace, "new", date(2024, 8, 17), "Ash United", "Birch City")
    for event in (Entry(HOME, "shot", 1, 11, outcome="goal"), RED):
        edit(loaded, None, event)
    assert not loaded.match["has_shots"]
    set_facts(loaded.workspace, "new", {"has_shots": True})
    assert (loaded.score, loaded.match["has_xg"]) == ((1, 0), False)
    assert Loaded(understat_file(tmp_path), workspace=loaded.workspace).story == sorted([*STORY, "60 away red_card"])


entries = st.builds(
    TypedEvent, st.sampled_from(["7", "45+2", "46", "90+3", "118"]), st.booleans(), st.sampled_from([*KINDS])
)


@given(st.lists(st.tuples(st.none() | st.integers(0, 9), st.none() | entries), max_size=4))
def test_any_edits_do_what_they_say_survive_a_reload_and_undo(tmp_path_factory, steps):
    loaded = Loaded(path := understat_file(tmp_path_factory.mktemp("edits")))
    expected, changes = corrections.events_of(loaded.workspace, loaded.match["id"]), []
    for pick, entry in steps:
        old = expected.pop(pick % len(expected)) if pick is not None and expected else None
        expected += [entry.event(old)] if entry else []
        with loaded.workspace.recording() as change:
            edit(loaded, old, entry and entry.event(old))
        changes.append(change)
    copy = Workspace()
    copy.replace_with(loaded.workspace)
    for each in (loaded, Loaded(path, workspace=copy)):
        assert Counter(corrections.events_of(each.workspace, each.match["id"])) == Counter(expected)
    for change in reversed(changes):
        loaded.workspace.revert(change)
    assert loaded.content == Loaded(path).content


@pytest.mark.parametrize(
    ("minute", "extra_time", "time"),
    [
        ("47", False, (2, 47)),
        ("45+2", False, (1, 47)),
        ("93", False, (2, 93)),
        ("93", True, (3, 93)),
        ("120", False, (4, 120)),
    ],
)
def test_a_typed_minute_finds_its_period(minute, extra_time, time):
    event = TypedEvent(minute, True, "corner", extra_time=extra_time).event()
    assert (event.period, event.minute) == time
    assert TypedEvent.of(event).event() == event


@pytest.mark.parametrize(
    "entry",
    [
        TypedEvent("0", True, "goal"),
        TypedEvent("145", True, "goal"),
        TypedEvent("soon", True, "goal"),
        TypedEvent("5", True, "goal", xg="7"),
    ],
)
def test_an_impossible_entry_is_refused(entry):
    with pytest.raises(UserError, match=r"[Tt]ype a"):
        entry.event()


def test_half_a_score_is_refused():
    names = ["league", "season", "away_goals", "home_reds", "away_reds", "home_odds", "draw_odds", "away_odds"]
    with pytest.raises(UserError, match="goals for home and away"):
        typed_facts(dict.fromkeys(names, "") | {"home_goals": "2"})


def test_a_renamed_team_is_still_found_by_its_old_name(tmp_path):
    loaded = Loaded(path := understat_file(tmp_path))
    rename_team(loaded.workspace, team_id(loaded.workspace, "Ash United"), "The Ashes")
    assert Loaded(path, workspace=loaded.workspace).match["home_team"] == "The Ashes"
    with pytest.raises(UserError, match="merge them"):
        rename_team(loaded.workspace, team_id(loaded.workspace, "The Ashes"), "birch city")


def test_merging_teams_joins_their_matches_and_notes_and_can_be_undone(tmp_path):
    paths = understat_file(tmp_path), results_file(tmp_path, teams="Reds,Birch City")
    loaded = Loaded(*paths, answers={"same.ashunited.reds": "no"})
    workspace, before = loaded.workspace, loaded.content
    for match_id, note in zip(loaded.soccer.table["id"], ["One", "Two"], strict=True):
        workspace.set_note(match_id, note)
    with workspace.recording() as change:
        merge_teams(workspace, team_id(workspace, "Reds"), team_id(workspace, "Ash United"))
    assert (loaded.match["home_odds"], loaded.story, workspace.note(loaded.match["id"])) == (1.8, STORY, "One\n\nTwo")
    workspace.revert(change)
    assert loaded.content == before


def test_teams_that_have_met_cannot_be_merged(tmp_path):
    workspace = Loaded(understat_file(tmp_path)).workspace
    with pytest.raises(UserError, match="have played each other"):
        merge_teams(workspace, team_id(workspace, "Ash United"), team_id(workspace, "Birch City"))


def test_merging_reaches_lacrosse_and_hockey(workspace, tmp_path):
    rows = [f"{day},202210{day},{team},BOS,HOME,all,3600,3,1,2.5,2,40,40" for day, team in [(10, "AAA"), (12, "BBB")]]
    Loaded(write(tmp_path, "hockey.csv", MONEYPUCK, *rows), workspace=workspace)
    for name in ("Yale", "Bulldogs"):
        store.new_log(workspace, LACROSSE, name, "Brown")
    for gone, kept in [("Bulldogs", "Yale"), ("BBB", "AAA")]:
        merge_teams(workspace, team_id(workspace, gone), team_id(workspace, kept))
    assert load_judged(workspace, LACROSSE).table["home_team"].tolist() == ["Yale", "Yale"]
    assert load_judged(workspace, HOCKEY).table["home_team"].tolist() == ["AAA", "AAA"]
