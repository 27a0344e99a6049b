import re

import numpy as np
import pytest

from modeling.core.selection import Selection
from modeling.reports.match.adjustment import Adjusted
from modeling.reports.match.adjustment_text import explain_side, explanation
from modeling.reports.match.playing_time import PlayingTime
from modeling.sports.soccer.context.adjust import Adjustment, find_output
from modeling.sports.soccer.context.model import built_in
from tests.support import events_file, simulated, soccer_from

SHORT_HANDED = ["1,5,Ash,red_card,,", "1,10,Ash,shot,goal,0.5", "1,47,Ash,shot,saved,0.2", "2,46,Ash,shot,saved,0.3"]
SENTENCE = re.compile(r"’s? ([\d.]+) .* worth ([\d.]+), as (.*), when chances are (harder|easier) to make\.")
CAUSE = re.compile(r"(all|it|[\d.]+)(?: of it| of them)?(?: came)? (.*)")


def adjusted(tmp_path, rows, metric, order=(0, 1), **options):
    return Adjusted(soccer_from(events_file(tmp_path, *rows, **options)), order, built_in(metric))


def test_the_sentence_names_the_cause(tmp_path):
    # 1.81 + 2 * 1.81 * 1.09 = 5.76
    assert explanation(adjusted(tmp_path, SHORT_HANDED, "sot")) == (
        "Ash’s 3 shots on target are worth 5.8, as all of them came a man down, when chances are harder to make. "
        "Birch had no shots on target."
    )


def test_a_change_too_small_to_see_gets_no_reason(tmp_path):
    assert explain_side(adjusted(tmp_path, ["1,5,Birch,shot,saved,0.12"], "xg"), 1) == "Birch’s 0.12 xG hardly changes."


def test_leading_is_not_blamed_for_a_fall_that_it_reduced(tmp_path):
    rows = ["1,2,Birch,red_card,,", "1,5,Ash,shot,goal,0.1", "2,60,Ash,shot,saved,0.9"]
    # 0.64 * (0.1 + 0.9 * 1.08) = 0.686
    assert explain_side(adjusted(tmp_path, rows, "xg"), 0) == (
        "Ash’s 1.00 xG is worth 0.69, as all of it came a man up, when chances are easier to make."
    )


@pytest.mark.parametrize("metric", ["xg", "sot"])
def test_every_real_sentence_agrees_with_its_own_figures(big5, metric):
    """Each reason is checked against the shots in that state, and against the multipliers that they were given."""
    model = built_in(metric)
    output = find_output(big5, metric)
    result = Adjustment(output, model)
    score, red = model.multipliers.score, model.multipliers.red
    by_score = np.log(np.asarray(score))[output.score.clip(-(len(score) // 2), len(score) // 2) + len(score) // 2]
    by_red = np.log(np.asarray(red))[output.red.clip(-(len(red) // 2), len(red) // 2) + len(red) // 2]
    states = {
        "ahead": (output.score > 0, by_score),
        "behind": (output.score < 0, by_score),
        "down|short": (output.red > 0, by_red),
        "up|extra": (output.red < 0, by_red),
        "away": (output.away, np.ones(len(by_red))),
    }
    by_side = np.argsort(output.side, kind="stable")
    rows_of = np.split(by_side, np.searchsorted(output.side[by_side], np.arange(1, 2 * len(big5))))
    every_match = Adjusted(big5, (0, 1), model)
    explained = 0
    for side in np.flatnonzero(np.isfinite(result.best)):
        sentence, raw, worth = explain_side(every_match, side), result.raw[side], result.best[side]
        if not (found := SENTENCE.search(sentence)):
            assert "had no" in sentence if not raw else "hardly" in sentence
            assert abs(worth - raw) <= max(0.03 * raw, 0.15 if metric == "sot" else 0.015), sentence
            continue
        explained += 1
        assert [float(found[1]), float(found[2])] == pytest.approx(
            [raw, worth], abs=0.051 if metric == "sot" else 0.0051
        )
        assert (float(found[2]) > float(found[1])) == (found[4] == "harder"), sentence
        assert float(found[2]) != float(found[1])
        for cause in found[3].split(" and "):
            amount, state = CAUSE.fullmatch(cause).groups()
            when, logs = next(pair for words, pair in states.items() if re.search(words, state))
            rows = rows_of[side][when[rows_of[side]]]
            said = raw if amount in ("all", "it") else float(amount)
            assert said == pytest.approx(output.value[rows].sum(), abs=0.0101), sentence
            assert (np.sign(logs[rows]) == np.sign(worth - raw)).any(), sentence
    assert explained > len(big5) / 2


def test_spells_read_as_a_coach_would_say_them(tmp_path):
    spells = adjusted(tmp_path, SHORT_HANDED, "xg").spells()
    assert spells.minutes.tolist() == ["1–5", "6–10", "11–45+2", "46–90+4"]
    assert spells.state.tolist() == ["Level", "Level, a man down", "1 ahead, a man down", "1 ahead, a man down"]
    assert spells.away_multiplier[2] == pytest.approx(0.89 * 0.64 * 1.034)
    assert adjusted(tmp_path, SHORT_HANDED, "xg", order=(1, 0)).spells().state[2] == "1 behind, a man up"


def test_first_half_stoppage_comes_before_the_second_half(tmp_path):
    assert adjusted(tmp_path, SHORT_HANDED, "xg").race().time.tolist() == [9.5, 46.5, 47.5]


def test_a_yellow_card_leaves_nobody_a_man_down(tmp_path):
    assert adjusted(tmp_path, ["1,5,Ash,yellow_card,,", "1,9,Ash,shot,saved,0.1"], "xg").race().bands == ()


def test_a_figure_without_cards_is_never_called_just_adjusted(tmp_path):
    unknown = adjusted(tmp_path, [f"{row},no" for row in SHORT_HANDED[1:]], "xg", extra=",cards_known")
    assert explanation(unknown).startswith("Red cards are unknown, so this allows for score and venue only.")


def test_spells_add_up_to_the_match():
    soccer = simulated(leagues=1, seasons=1, teams=6)
    for position in range(len(soccer)):
        each = Adjusted(soccer.single(position), (0, 1), built_in("corners"))
        assert each.spells()[["home_adjusted", "away_adjusted"]].sum().tolist() == pytest.approx(each.result.adjusted)


@pytest.mark.parametrize(
    ("search", "found"),
    [("atletico", True), ("birch v atl", True), ("17 aug", True), ("2024-08", True), ("oak", False)],
)
def test_search_ignores_case_and_accents_and_knows_dates(tmp_path, search, found):
    soccer = soccer_from(events_file(tmp_path, "1,5,Birch,shot,saved,0.1", fixture="2024-08-17,Atlético,Birch"))
    assert Selection(search=search).rows(soccer.table).tolist() == [found]


def test_a_man_down_lasts_to_the_end_where_only_the_first_half_of_extra_time_lists_anything(tmp_path):
    figures = adjusted(tmp_path, [*SHORT_HANDED, "3,95,Birch,shot,saved,0.1"], "xg")
    axis = PlayingTime(figures.game)
    [span] = figures.man_down_spans(axis)
    assert span.end == axis.end
