"""What one source says about some hockey games, ready to store."""

import sqlite3
from dataclasses import dataclass

import numpy as np
import pandas as pd

from modeling.data.questions import Answers
from modeling.data.summary import Problem, Summary
from modeling.data.teams import team_ids
from modeling.data.workspace import new_id

SPORT = "hockey"
NOUN = ("hockey game", "hockey games")
FIXTURE = ["date", "home_team", "away_team"]
FACTS = [
    *("league", "home_goals", "away_goals", "home_xg", "away_xg"),
    *("shot_count", "seconds", "home_won_shootout", "marks_empty_nets"),
]
PACKED = np.dtype([("second", "<f4"), ("xg", "<f8"), ("home", "?"), ("goal", "?"), ("empty_net", "?")])


@dataclass(frozen=True)
class HockeyBatch:
    file: str
    source: str
    games: pd.DataFrame  # one row a game: FIXTURE, and those of FACTS that the source has
    # Unblocked shots, by game and time: `game` (a position in `games`), player and the fields of PACKED.
    shots: pd.DataFrame | None = None

    def store(self, db: sqlite3.Connection, answers: Answers, summary: Summary) -> None:
        if self.games.empty:
            return
        ids, added = self._game_ids(db)
        facts = self.games.reindex(columns=FACTS).fillna({"marks_empty_nets": 0})
        labels = [self.source] * len(ids), [self.file] * len(ids)
        # SQLite stores NaN as NULL.
        records = list(zip(ids, *labels, *self._packed(), *(facts[name].tolist() for name in FACTS), strict=True))
        names = ["game_id", "source", "file", "shots", "players", *FACTS]
        stored = db.executemany(
            f"INSERT INTO hockey_records ({', '.join(names)}) VALUES ({', '.join('?' * len(names))}) "
            f"ON CONFLICT DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in names[2:])} "
            f"WHERE {_whole('excluded.')} OR NOT {_whole('')}",
            records,
        ).rowcount
        if kept := len(records) - stored:
            reason = f"{kept:,} of its games are incomplete here, so the whole copies already loaded were kept."
            summary.problems.append(Problem(self.file, None, reason))
        summary.added[NOUN] += added
        summary.updated[NOUN] += stored - added
        summary.sports.add(SPORT)

    def _game_ids(self, db: sqlite3.Connection) -> tuple[list[str], int]:
        """A game is its date and teams, whichever source names it. Also how many are new."""
        homes, aways = self.games["home_team"].tolist(), self.games["away_team"].tolist()
        teams = team_ids(db, SPORT, homes + aways)
        dates = np.datetime_as_string(self.games["date"].to_numpy(), "D").tolist()
        query = "SELECT date, home_id, away_id, id FROM hockey_games WHERE date BETWEEN ? AND ?"
        known = {row[:3]: row[3] for row in db.execute(query, (min(dates), max(dates)))}
        fixtures = [(date, teams[home], teams[away]) for date, home, away in zip(dates, homes, aways, strict=True)]
        new = {fixture: new_id() for fixture in fixtures if fixture not in known}
        db.executemany("INSERT INTO hockey_games VALUES (?, ?, ?, ?)", [(id_, *key) for key, id_ in new.items()])
        known |= new
        return [known[fixture] for fixture in fixtures], len(new)

    def _packed(self) -> tuple[list[bytes], list[str]]:
        if self.shots is None:
            return [b""] * len(self.games), [""] * len(self.games)
        packed = np.empty(len(self.shots), PACKED)
        for name in PACKED.names or ():
            packed[name] = self.shots[name].to_numpy()
        players = self.shots["player"].tolist()
        starts = np.searchsorted(self.shots["game"].to_numpy(), np.arange(len(self.games) + 1))
        spans = list(map(slice, starts[:-1], starts[1:]))
        return [packed[span].tobytes() for span in spans], ["\n".join(players[span]) for span in spans]


def _whole(row: str) -> str:
    columns = ("home_goals", "away_goals", "home_xg", "away_xg", "shot_count")
    return f"({' + '.join(row + column for column in columns)} IS NOT NULL)"
