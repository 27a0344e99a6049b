"""Equation 1 as a few small tables: each spell, and each minute, picks one row of each."""

from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd
from scipy import sparse

from modeling.arrays import Flags, Floats, Ints
from modeling.context.gamm.bases import Spline, sum_to_zero
from modeling.context.gamm.rows import Rows
from modeling.context.sample import RED_CAP, SCORE_CAP, Sample, opponents

STRENGTH_KNOTS, MINUTE_KNOTS = 10, 4
HALVES = ("first_half", "second_half")
# A league's straight-line deviation is not penalised, and counts in full towards the global curve.
# So only leagues with this many matches, and team-minutes a man down, have one.
LEAGUE_MATCHES, LEAGUE_MINUTES_DOWN = 100, 300
MOST_LEAGUE_CURVES = 60


@dataclass(frozen=True)
class Part:
    row: Ints  # by spell
    table: Floats | sparse.csr_array
    columns: slice


@dataclass
class Columns:
    """Names the coefficients, and notes which smoothing parameter shrinks each: -1 for none."""

    terms: dict[str, slice] = field(default_factory=dict)
    smooths: list[str] = field(default_factory=list)
    smooth_of: list[int] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.smooth_of)

    def add(self, term: str, penalised: Flags) -> None:
        self.terms[term] = slice(len(self), len(self) + len(penalised))
        self.smooth_of += np.where(penalised, len(self.smooths), -1).tolist()
        if penalised.any():
            self.smooths.append(term)

    def plain(self, term: str, table: Floats) -> Floats:
        self.add(term, np.zeros(table.shape[1], dtype=bool))
        return table

    def curve(self, term: str, table: Floats, curves: int = 1) -> Floats:
        """One spline, or several side by side with one smoothing parameter."""
        self.add(term, np.tile(np.arange(table.shape[1] // curves) > 0, curves))
        return table

    def random(self, term: str, levels: int) -> None:
        self.add(term, np.ones(levels, dtype=bool))


@dataclass(frozen=True, eq=False)
class Design:
    """The columns are the clock's, the dense parts', then the teams' random effects. The first is the intercept."""

    rows: Rows
    clock: Floats  # by minute of the clock
    parts: list[Part]
    columns: Columns
    dense: int  # how many columns come before the teams'
    splines: dict[str, Spline]
    deviations: dict[str, Floats]  # by term: each league's share of the deviation curves

    def select(self, spells: Flags) -> "Design":
        """The same coefficients, for some of the spells."""
        parts = [replace(part, row=part.row[spells]) for part in self.parts]
        return replace(self, rows=self.rows.select(spells), parts=parts)

    def predictor(self, coefficients: Floats) -> tuple[Floats, Floats]:
        """By spell and by minute of the clock. A row's linear predictor is the sum of the two."""
        by_spell = np.zeros(len(self.rows.window))
        for part in self.parts:
            by_spell += (part.table @ coefficients[part.columns]).take(part.row)
        return by_spell, self.clock @ coefficients[: self.clock.shape[1]]


def build_design(sample: Sample) -> Design:
    rows, columns = Rows.of(sample), Columns()
    splines: dict[str, Spline] = {}
    deviations: dict[str, Floats] = {}
    clock = _clock(rows, columns, splines)
    parts = [_sides(sample, columns, splines), _states(sample, rows, columns, splines, deviations)]
    dense = len(columns)
    parts += _teams(sample, columns)
    return Design(rows, clock, parts, columns, dense, splines, deviations)


def _clock(rows: Rows, columns: Columns, splines: dict[str, Spline]) -> Floats:
    tables = [columns.plain("half", np.column_stack([np.ones(len(rows.half)), rows.half]))]
    spline = Spline.over(rows.minute, MINUTE_KNOTS).centred(rows.minute, np.ones(len(rows.minute)))
    for half, term in enumerate(HALVES):
        splines[term] = spline
        tables.append(columns.curve(term, spline(rows.minute) * (rows.half == half)[:, None]))
    return np.hstack(tables)


def _sides(sample: Sample, columns: Columns, splines: dict[str, Spline]) -> Part:
    start = len(columns)
    tables = [columns.plain("venue", sample.away[:, None] - 0.5)]
    if sample.strength is not None and np.ptp(strength := sample.strength.round(9)):
        splines["strength"] = Spline.over(strength, STRENGTH_KNOTS)
        tables.append(columns.curve("strength", splines["strength"](strength)))
    return Part(sample.side, np.hstack(tables), slice(start, len(columns)))


def _states(
    sample: Sample, rows: Rows, columns: Columns, splines: dict[str, Spline], deviations: dict[str, Floats]
) -> Part:
    """One row for each league, score and red-card difference that occurs."""
    start, leagues = len(columns), len(sample.leagues)
    shape = (leagues, 2 * SCORE_CAP + 1, 2 * RED_CAP + 1)
    states = [sample.score.clip(-SCORE_CAP, SCORE_CAP) + SCORE_CAP, sample.red.clip(-RED_CAP, RED_CAP) + RED_CAP]
    cell, cells = pd.factorize(np.ravel_multi_index([sample.league.take(sample.side), *states], shape))
    league, score, red = np.unravel_index(cells, shape)
    minutes = np.bincount(cell, rows.lengths).astype(float)

    matches = np.bincount(sample.league) / 2
    large = (matches >= LEAGUE_MATCHES) & (np.argsort(np.argsort(-matches, kind="stable")) < MOST_LEAGUE_CURVES)
    carded = large & (np.bincount(league, minutes * (red > RED_CAP)) >= LEAGUE_MINUTES_DOWN)
    tables = [np.empty((len(cells), 0))]
    for term, level, cap, own_curve in [("score", score, SCORE_CAP, large), ("red", red, RED_CAP, carded)]:
        if not np.ptp(level):
            continue
        state = level - float(cap)
        splines[term] = Spline.through(np.arange(-cap, cap + 1.0)).centred(state, minutes)
        basis = columns.curve(term, splines[term](state))
        tables.append(basis)
        if (curves := int(own_curve.sum()) - 1) > 0:
            deviations[term] = np.zeros((leagues, curves))
            deviations[term][own_curve] = sum_to_zero(curves + 1)
            product = deviations[term][league, :, None] * basis[:, None, :]
            tables.append(columns.curve(f"league_{term}", product.reshape(len(cells), -1), curves))
    if leagues > 1:
        columns.random("league", leagues)
        tables.append((league[:, None] == np.arange(leagues)).astype(float))
    return Part(cell, np.hstack(tables), slice(start, len(columns)))


def _teams(sample: Sample, columns: Columns) -> list[Part]:
    """One row for each team and season: as the attack, and without odds also as the opposition."""
    start, team_season = len(columns), sample.team_season
    team = np.zeros(team_season.max() + 1, dtype=np.int64)
    team[team_season] = sample.team
    each = sparse.eye_array(len(team), format="csr")
    table = sparse.eye_array(team.max() + 1, format="csr")[team]
    columns.random("team", table.shape[1])
    if len(team) > table.shape[1]:  # with one season a team, the two effects are the same
        columns.random("team_season", len(team))
        table = sparse.hstack([table, each], format="csr")
    parts = [Part(team_season.take(sample.side), table, slice(start, len(columns)))]
    if sample.strength is None:
        columns.random("opponent_season", len(team))
        parts.append(Part(opponents(team_season).take(sample.side), each, columns.terms["opponent_season"]))
    return parts
