import math
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from modeling.reports.adjusted import adjusted_table
from modeling.sports.soccer.context.adjust import Adjustment, find_output
from modeling.sports.soccer.context.model import ContextModel, Multipliers, built_in
from tests.support import events_file, simulated, soccer_from

# Birch scores, then loses a man, then shoots while ahead and short-handed.
MATCH = ["1,10,Birch,shot,goal,0.5", "1,20,Birch,red_card,,", "1,30,Birch,shot,saved,0.2", "2,70,Ash,shot,post,0.4"]


def table(tmp_path, rows, metric="xg", penalties=True, **options):
    return adjusted_table(soccer_from(events_file(tmp_path, *rows, **options)), built_in(metric), penalties)


def row_of(result, date, team):
    return result[(result.date == date) & (result.team == team)].iloc[0]


@cache
def small_league():
    return simulated(leagues=2, seasons=1, teams=6)


def test_each_shot_takes_the_published_multipliers_of_its_minute(tmp_path):
    result = table(tmp_path, MATCH)
    assert result.raw.tolist() == pytest.approx([0.4, 0.7])
    assert result.adjusted.tolist() == pytest.approx([0.4 * 0.89 * 0.64, 0.5 * 1.034 + 0.2 * 1.08 * 1.86 * 1.034])


def test_the_change_is_split_by_the_logs_of_the_multipliers(tmp_path):
    ash = table(tmp_path, MATCH).iloc[0]
    change = 0.4 * 0.89 * 0.64 - 0.4
    assert ash.score_effect == pytest.approx(change * math.log(0.89) / math.log(0.89 * 0.64))
    assert ash.red_card_effect == pytest.approx(change * math.log(0.64) / math.log(0.89 * 0.64))
    assert ash.venue_effect == 0


def test_the_interval_combines_the_printed_ones_on_the_log_scale(tmp_path):
    ash = table(tmp_path, MATCH).iloc[0]
    spread = math.hypot(math.log(0.90 / 0.87) / 2, math.log(0.67 / 0.62) / 2)
    assert (ash.low, ash.high) == pytest.approx((ash.adjusted / math.exp(spread), ash.adjusted * math.exp(spread)))


def test_neutral_ground_has_no_venue_multiplier(tmp_path):
    result = table(tmp_path, ["1,10,Birch,shot,saved,0.5,true"], extra=",neutral")
    assert result.adjusted[1] == 0.5
    assert result.venue.tolist() == ["neutral", "neutral"]


def test_unknown_cards_give_only_the_separately_named_figure(tmp_path):
    birch = table(tmp_path, [f"{row},false" for row in MATCH], extra=",cards_known").iloc[1]
    assert birch[["adjusted", "low", "high", "red_card_effect"]].isna().all()
    assert birch.adjusted_without_cards == pytest.approx(0.5 * 1.034 + 0.2 * 1.08 * 1.034)
    assert birch.notes == "red cards unknown"


def test_goals_that_disagree_with_the_score_stop_the_adjustment(tmp_path):
    result = table(tmp_path, [f"{row},2,1" for row in MATCH], extra=",home_goals,away_goals")
    assert result.goals.tolist() == [2, 1]
    assert result[["adjusted", "adjusted_without_cards", "score_effect"]].isna().all(axis=None)
    assert "disagree" in result.notes[0]


def test_unknown_is_empty_but_none_is_zero(tmp_path):
    assert table(tmp_path, MATCH, "corners").raw.isna().all()
    assert table(tmp_path, MATCH, "sot").loc[0, ["raw", "adjusted", "low", "high"]].tolist() == [0, 0, 0, 0]


def test_a_penalty_left_out_still_changes_the_score(tmp_path):
    rows = ["1,10,Ash,shot,goal,0.76,penalty", "1,30,Ash,shot,saved,0.2,open_play"]
    assert table(tmp_path, rows, penalties=False, extra=",situation").adjusted[0] == pytest.approx(0.2 * 1.08)


def test_states_past_the_tables_take_their_last_values(tmp_path):
    goals = [f"1,{minute},Ash,shot,goal,0.1" for minute in range(1, 6)]
    assert table(tmp_path, goals).adjusted[0] == pytest.approx(0.1 * (1 + 1.08 + 1.07 + 1.06 + 1.06))


@given(st.lists(st.sampled_from([0.25, 0.5, 0.8, 1.0, 1.25, 2.0, 4.0]), min_size=13, max_size=13))
def test_the_three_effects_add_up_to_the_change(values):
    multipliers = Multipliers(np.array(values[:7]), np.array(values[7:12]), values[12], None)
    result = Adjustment(find_output(small_league(), "xg"), ContextModel("Any", "xg", "gamm", multipliers))
    effects = result.score_effect + result.red_card_effect + result.venue_effect
    assert result.raw + effects == pytest.approx(result.adjusted)
    assert np.isnan(result.low).all()


def test_a_league_with_its_own_multipliers_uses_them():
    soccer, model = small_league(), built_in("shots")
    ones = Multipliers(np.ones(3), np.ones(3), 1.0, np.zeros((7, 7)))
    result = adjusted_table(soccer, replace(model, by_league={soccer.table.league[0]: ones}))
    own = result.league == soccer.table.league[0]
    assert result.high[own].tolist() == result.raw[own].tolist()
    assert result.high[~own].tolist() == pytest.approx(adjusted_table(soccer, model).high[~own].tolist())


def test_the_check_values_hold_on_the_real_data(big5):
    assert len(big5) == 8937
    sot = adjusted_table(big5, built_in("sot")).pipe(row_of, "2021-03-20", "Bayern Munich")
    assert sot[["raw", "adjusted", "low", "high"]].tolist() == pytest.approx([7, 13.39, 12.65, 14.18], abs=0.005)
    xg = adjusted_table(big5, built_in("xg")).pipe(row_of, "2021-02-02", "Manchester United")
    assert xg[["raw", "adjusted"]].tolist() == pytest.approx([5.03, 3.11], abs=0.005)
