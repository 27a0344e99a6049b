"""What one source says about some matches, ready to store."""

import sqlite3
from dataclasses import dataclass

import numpy as np
import pandas as pd

from modeling.data.questions import Answers
from modeling.data.soccer import events as vocabulary
from modeling.data.summary import Problem, Summary
from modeling.data.teams import team_ids
from modeling.data.workspace import new_id

FACTS = (
    *("league", "season", "home_odds", "draw_odds", "away_odds"),
    *("home_goals", "away_goals", "home_reds", "away_reds", "neutral"),
)
# Every shot and goal; xG for each; an outcome for each; every corner; every dismissal, with its minute.
COVERAGE = ("has_shots", "has_xg", "has_outcomes", "has_corners", "has_cards")
BY_HAND = "By hand"  # the source whose facts overrule every other
NOUN = ("soccer match", "soccer matches")


@dataclass(frozen=True)
class SoccerBatch:
    file: str
    # One row a match: date, home_team, away_team, source, COVERAGE, and those of FACTS that the source has.
    matches: pd.DataFrame
    # `match` (a position in `matches`) and the fields of PACKED, with situation and player as text.
    events: pd.DataFrame

    @classmethod
    def of_results(cls, file: str, source: str, matches: pd.DataFrame) -> "SoccerBatch":
        """Matches with no events: date, home_team, away_team and any of FACTS."""
        events = pd.DataFrame(np.empty(0, vocabulary.PACKED)).assign(match=np.arange(0))
        return cls(file, matches.assign(source=source, **dict.fromkeys(COVERAGE, False)), events)

    def store(self, db: sqlite3.Connection, answers: Answers, summary: Summary) -> list[str]:
        """Returns the id of each row's match."""
        if self.matches.empty:
            return []
        ids, is_new = self._match_ids(db)
        columns = self.matches.reindex(columns=["source", *FACTS, *COVERAGE])
        values = [columns[name].tolist() for name in columns]  # SQLite stores NaN as NULL
        records = list(zip(ids, [self.file] * len(ids), self._packed(db), *values, strict=True))
        names = ["match_id", "file", "events", *columns]
        # A record with shots missing never takes the place of a whole one.
        stored = db.executemany(
            f"INSERT INTO soccer_records ({', '.join(names)}) VALUES ({', '.join('?' * len(names))}) "
            f"ON CONFLICT DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in names[1:])} "
            "WHERE excluded.has_shots OR NOT has_shots",
            records,
        ).rowcount
        if kept := len(records) - stored:
            reason = f"{kept:,} of its matches are incomplete here, so the whole copies already loaded were kept."
            summary.problems.append(Problem(self.file, None, reason))
        summary.added[NOUN] += sum(is_new)
        summary.updated[NOUN] += stored - sum(is_new)
        summary.sports.add("soccer")
        return ids

    def _match_ids(self, db: sqlite3.Connection) -> tuple[list[str], list[bool]]:
        homes, aways = self.matches["home_team"].tolist(), self.matches["away_team"].tolist()
        teams = team_ids(db, "soccer", homes + aways)
        dates = np.datetime_as_string(self.matches["date"].to_numpy(), "D").tolist()
        query = "SELECT date, home_id, away_id, id FROM soccer_matches WHERE date BETWEEN ? AND ?"
        known = {row[:3]: row[3] for row in db.execute(query, (min(dates), max(dates)))}
        fixtures = [(date, teams[home], teams[away]) for date, home, away in zip(dates, homes, aways, strict=True)]
        new = {fixture: new_id() for fixture in fixtures if fixture not in known}
        db.executemany("INSERT INTO soccer_matches VALUES (?, ?, ?, ?)", [(id_, *key) for key, id_ in new.items()])
        known |= new
        return [known[fixture] for fixture in fixtures], [new.pop(fixture, None) is not None for fixture in fixtures]

    def _packed(self, db: sqlite3.Connection) -> list[bytes]:
        packed = np.empty(len(self.events), vocabulary.PACKED)
        for name in vocabulary.PACKED.names or ():
            column = self.events[name].to_numpy()
            if name in ("situation", "player"):
                codes, words = pd.factorize(column)
                column = np.array([_word_id(db, word) for word in words], dtype=np.int32)[codes]
            packed[name] = column
        match = self.events["match"].to_numpy()
        data = packed[np.argsort(match, kind="stable")].tobytes()
        ends = (np.cumsum(np.bincount(match, minlength=len(self.matches))) * packed.itemsize).tolist()
        return [data[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def _word_id(db: sqlite3.Connection, word: str) -> int:
    if not word:
        return -1
    known = db.execute("SELECT id FROM soccer_words WHERE word = ?", [word]).fetchone()
    return int(known[0] if known else db.execute("INSERT INTO soccer_words (word) VALUES (?)", [word]).lastrowid or 0)
