"""Tables with one row a match: results, odds and each side's counts."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from modeling.arrays import Floats
from modeling.data.questions import Answers
from modeling.data.soccer.batch import SoccerBatch
from modeling.data.soccer.rows import group_codes, name_codes
from modeling.data.summary import Summary
from modeling.data.table import Table

_MOST = {"goals": 99, "reds": 11}
_MOST_SHOTS = 200


@dataclass(frozen=True)
class Results:
    batch: SoccerBatch
    counts: list[dict[str, Floats]]  # of the home and the away side, as store_counts takes them

    def store(self, db: sqlite3.Connection, answers: Answers, summary: Summary) -> None:
        from modeling.season.counts import store_counts

        ids = self.batch.store(db, answers, summary)
        if ids and self.counts[0]:
            store_counts(db, self.batch.matches["source"].iloc[0], ids, *self.counts)


def side_counts(table: Table, fact: str, home: str, away: str) -> dict[str, Floats]:
    """`fact` is "goals" or "reds"."""
    columns = {f"home_{fact}": home, f"away_{fact}": away}
    return {name: table.numbers(column, 0, _MOST[fact], whole=True) for name, column in columns.items()}


def read_results(
    table: Table,
    source: str,
    date: str,
    home: str,
    away: str,
    facts: Mapping[str, NDArray[Any]],
    counts: Mapping[str, tuple[str, str]] | None = None,
    day_first: bool | None = None,
) -> Results:
    """`counts` names the home and away columns of each count. Fixtures with nothing to say yet are left out."""
    dates = table.dates(date, day_first, required=True)
    homes, aways = table.text(home, required=True), table.text(away, required=True)
    codes = name_codes(homes, aways)
    table.report((codes[0] == codes[1]) & (homes != ""), "The home and away teams are the same.")
    sides = [
        {name: table.numbers(columns[side], 0, _MOST_SHOTS, whole=True) for name, columns in (counts or {}).items()}
        for side in (0, 1)
    ]
    played = np.asarray(~np.isnan([facts["home_goals"], facts["away_goals"], *sides[0].values()]).all(axis=0))
    table.report(~played, "There is no result, so the match was left out.")
    keep = played & ~np.isnat(dates) & (homes != "") & (aways != "") & (codes[0] != codes[1])
    labels = {name: np.where(values == "", None, values) for name, values in facts.items() if values.dtype == object}  # type: ignore[call-overload]
    matches = pd.DataFrame({"date": dates, "home_team": homes, "away_team": aways, **facts, **labels})
    fixture = pd.Series(np.where(keep, group_codes(dates, *codes), -1))
    repeated = keep & fixture.duplicated().to_numpy()
    copies = pd.DataFrame({"fixture": fixture, **facts}).duplicated().to_numpy()
    table.report(repeated & ~copies, "This match is listed before with other figures. The first row is used.")
    keep &= ~repeated
    batch = SoccerBatch.of_results(table.label, source, matches[keep].reset_index(drop=True))
    return Results(batch, [{name: values[keep] for name, values in side.items()} for side in sides])
