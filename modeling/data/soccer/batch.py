"""What one source says about some matches, ready to store."""

import json
import os
import sqlite3
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from modeling.data.questions import Answers
from modeling.data.soccer import events as ev
from modeling.data.soccer.records import COVERAGE, FACTS, NOUN, ODDS, save_records
from modeling.data.summary import Problem, Summary
from modeling.data.teams import team_ids

_WORDS = ("situation", "player")


@dataclass(frozen=True)
class SoccerBatch:
    file: str
    # One row a match: date, home_team, away_team, source, COVERAGE, and any of FACTS, `ref` and `side`.
    matches: pd.DataFrame
    # `match` (a position in `matches`) and the fields of PACKED, with situation and player as text.
    events: pd.DataFrame

    @classmethod
    def of_results(cls, file: str, source: str, matches: pd.DataFrame) -> "SoccerBatch":
        """Matches with no events: date, home_team, away_team and any of FACTS."""
        events = pd.DataFrame(np.empty(0, ev.PACKED)).assign(match=np.arange(0))
        return cls(file, matches.assign(source=source, **dict.fromkeys(COVERAGE, False)), events)

    def prepare(self) -> None:
        """Does what needs no workspace, so that `store` holds it for less long."""
        _ = self._packed, self._columns

    def store(self, db: sqlite3.Connection, answers: Answers, summary: Summary) -> list[str]:
        """Returns the id of each row's match."""
        if self.matches.empty:
            return []
        ids, new = self._match_ids(db)
        columns: dict[str, list[Any]] = self._columns | {
            "match_id": ids,
            "file": [self.file] * len(ids),
            "events": self._blobs(db),
        }
        if kept := save_records(db, columns, new):
            reason = f"{kept:,} of its matches are incomplete here, so the whole copies already loaded were kept."
            summary.problems.append(Problem(self.file, None, reason))
        unseen = {match_id: match_id in new for match_id in ids if match_id not in summary.soccer_ids}
        summary.soccer_ids |= unseen
        summary.added[NOUN] += len(new)
        summary.updated[NOUN] += len(unseen) - len(new)
        summary.sports.add("soccer")
        return ids

    @cached_property
    def _columns(self) -> dict[str, list[Any]]:
        matches = self.matches
        present = [name for name in ("source", "ref", "side", *FACTS, *COVERAGE) if name in matches]
        values = {name: matches[name].to_numpy() for name in present if name not in ODDS}
        if set(ODDS) <= set(present):  # two odds out of three are no use, and must not mix with another source's
            odds = np.array([matches[name].to_numpy(dtype=float) for name in ODDS])
            values |= dict(zip(ODDS, np.where(np.isnan(odds).any(axis=0), np.nan, odds), strict=True))
        values |= {name: values[name].astype(np.int64) for name in COVERAGE}
        values["date"] = np.datetime_as_string(matches["date"].to_numpy(), "D")
        values["tally"] = self._tally()
        return {name: column.tolist() for name, column in values.items()}  # SQLite stores NaN as NULL

    def _tally(self) -> NDArray[Any]:
        packed, match = self._packed[:2]
        goal, for_home = ev.goals(packed)
        counted = np.bincount(match[goal], np.where(for_home[goal], 100, 1), len(self.matches))
        stated = self.matches.get("home_goals", np.nan) * 100 + self.matches.get("away_goals", np.nan)
        return np.where(pd.isna(stated), np.where(self.matches["has_goals"], counted, np.nan), stated)

    @cached_property
    def _packed(self) -> tuple[NDArray[Any], NDArray[Any], dict[str, list[str]]]:
        """The events by match, the match of each, and the words that their codes stand for."""
        packed, spellings = np.empty(len(self.events), ev.PACKED), {}
        order = np.argsort(self.events["match"].to_numpy(), kind="stable")
        for name in ev.PACKED.names or ():
            if name in _WORDS:
                coded = pd.Categorical(self.events[name])
                packed[name], spellings[name] = coded.codes[order], coded.categories.tolist()
            else:
                packed[name] = self.events[name].to_numpy()[order]
        return packed, self.events["match"].to_numpy()[order], spellings

    def _match_ids(self, db: sqlite3.Connection) -> tuple[list[str], set[str]]:
        homes, aways = self.matches["home_team"].tolist(), self.matches["away_team"].tolist()
        teams, dates = team_ids(db, "soccer", homes + aways), self._columns["date"]
        # A source finds its match by the date that it gave before, which may be a day off the match's own.
        query = """
            SELECT r.date, home_id, away_id, id FROM soccer_matches m JOIN soccer_records r ON match_id = id
            WHERE home_id IN (SELECT value FROM json_each(?)) AND m.date BETWEEN date(?, '-1 day') AND date(?, '+1 day')
        """
        rows = db.execute(query, (json.dumps(list(teams.values())), min(dates), max(dates)))
        known = {row[:3]: row[3] for row in rows}
        fixtures = [(date, teams[home], teams[away]) for date, home, away in zip(dates, homes, aways, strict=True)]
        unknown = [fixture for fixture in dict.fromkeys(fixtures) if fixture not in known]
        # Random ids with a shared start land next to each other in the index, which makes a large load quicker.
        stem = os.urandom(13).hex()
        new = {fixture: f"{stem}{number:06x}" for number, fixture in enumerate(unknown)}
        db.executemany("INSERT INTO soccer_matches VALUES (?, ?, ?, ?)", [(id_, *key) for key, id_ in new.items()])
        known |= new
        return [known[fixture] for fixture in fixtures], set(new.values())

    def _blobs(self, db: sqlite3.Connection) -> list[bytes]:
        coded, match, spellings = self._packed
        packed = coded.copy()
        for name in _WORDS:
            packed[name] = np.array([*_word_ids(db, spellings[name]), -1])[coded[name]]
        data = packed.tobytes()
        ends = (np.cumsum(np.bincount(match, minlength=len(self.matches))) * packed.itemsize).tolist()
        return [data[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def _word_ids(db: sqlite3.Connection, words: list[str]) -> list[int]:
    listed = [json.dumps([word for word in words if word])]
    db.execute("INSERT OR IGNORE INTO soccer_words (word) SELECT value FROM json_each(?)", listed)
    ids = dict(db.execute("SELECT word, w.id FROM json_each(?) JOIN soccer_words w ON word = value", listed))
    return [ids.get(word, -1) for word in words]
