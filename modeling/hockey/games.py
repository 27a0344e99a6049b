"""The hockey games of a workspace, with empty-net goals and their xG taken out."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from modeling.arrays import Flags
from modeling.data.workspace import Workspace
from modeling.hockey import nhl
from modeling.hockey.batch import FACTS, PACKED
from modeling.xwin.contests import Contests

NOT_MARKED = "empty-net goals not marked"
_NOTES = [NOT_MARKED, "empty-net xG still included", "a few shots have no xG"]

# A game takes everything from its best record, as two sources' xG come from different models.
# Merging two teams can leave one game under two ids, so it is the fixture that counts.
_GAMES = f"""
    SELECT * FROM (
        SELECT g.id, g.rowid AS loaded, g.date, home.name AS home_team, away.name AS away_team,
            source, shots, players, {", ".join(FACTS)}, home_empty, away_empty, home_empty_xg, away_empty_xg,
            row_number() OVER (
                PARTITION BY g.date, g.home_id, g.away_id
                ORDER BY home_xg + away_xg IS NULL, home_goals + away_goals + shot_count IS NULL,
                    marks_empty_nets DESC, length(shots) DESC, source
            ) AS merit
        FROM hockey_games g JOIN hockey_records r ON r.game_id = g.id
            JOIN teams home ON home.id = g.home_id JOIN teams away ON away.id = g.away_id
            LEFT JOIN hockey_empty_nets e ON e.game_id = g.id
    ) WHERE merit = 1 ORDER BY date, loaded
"""
_SIDES = ("home", "away")


class EmptyNets(NamedTuple):
    """The goals that each side scored into an empty net, and the xG of those shots (0 if not known)."""

    home: int
    away: int
    home_xg: float = 0
    away_xg: float = 0


@dataclass(frozen=True, eq=False)
class Hockey:
    """Both tables are indexed 0, 1, 2... NaN is unknown.

    games, oldest first:
        id, date, league, season, source, home_team, away_team, seconds, home_won_shootout, notes
        home_goals, away_goals: the score before any shoot-out, empty-net goals included
        marks_empty_nets, entered: whether the file, or else the user, gave the empty-net goals
        home_empty, away_empty, home_empty_xg, away_empty_xg: what is left out
        home_xg, away_xg, w: without it
    shots, by game and time: game, second, xg, home, goal, empty_net
    """

    games: pd.DataFrame
    shots: pd.DataFrame

    def __len__(self) -> int:
        return len(self.games)

    def shots_of(self, position: int) -> pd.DataFrame:
        """With each one's player."""
        start, end = np.searchsorted(self.shots["game"].to_numpy(), [position, position + 1])
        return self.shots.iloc[start:end].assign(player=self.games["players"].iloc[position].split("\n")[: end - start])

    @cached_property
    def contests(self) -> Contests:
        games, shots = self.games, self.shots
        kept = ["id", "date", "league", "season", "home_team", "away_team", "home_xg", "away_xg", "w", "notes"]
        goals = {f"{side}_goals": games[f"{side}_goals"] - games[f"{side}_empty"] for side in _SIDES}
        counts = ~shots["empty_net"] & shots["xg"].notna() & games["home_xg"].notna().to_numpy()[shots["game"]]
        return Contests(games[kept].assign(**goals), shots[counts].rename(columns={"game": "match"}))


def load_hockey(workspace: Workspace) -> Hockey:
    entry = [f"{side}_empty{part}" for side in _SIDES for part in ("", "_xg")]
    games = workspace.frame(_GAMES).astype(dict.fromkeys([*FACTS[1:], *entry], float))
    blobs = games.pop("shots").tolist()
    packed = np.frombuffer(b"".join(blobs), PACKED)
    game = np.repeat(np.arange(len(blobs)), np.array([len(blob) // PACKED.itemsize for blob in blobs], dtype=int))
    shots = pd.DataFrame({"game": game} | {name: packed[name] for name in PACKED.names or ()})

    marked = games["marks_empty_nets"].to_numpy(dtype=bool) | (games["home_goals"] + games["away_goals"] == 0)
    games["entered"] = games["home_empty"].notna() & ~marked
    games[entry] = games[entry].where(games["entered"], 0)
    shots["empty_net"] |= _entered_goals(games, shots)
    listed = np.bincount(game, minlength=len(games)) > 0
    xg_left_in = np.zeros(len(games), dtype=bool)
    for side in _SIDES:
        rows = (shots["empty_net"] & (shots["home"] == (side == "home"))).to_numpy()
        in_shots = (np.bincount(game[rows], np.nan_to_num(packed[name][rows]), len(games)) for name in ("goal", "xg"))
        # A file loaded after the entry was made may have lower totals.
        goals = np.where(listed, next(in_shots), np.fmin(games[f"{side}_empty"], games[f"{side}_goals"]))
        xg = np.where(listed, next(in_shots), np.fmin(games[f"{side}_empty_xg"], games[f"{side}_xg"]))
        games[f"{side}_empty"], games[f"{side}_empty_xg"] = goals, xg
        games[f"{side}_xg"] = (games[f"{side}_xg"] - xg).clip(0)
        xg_left_in |= ~listed & (goals > 0) & (xg == 0)

    dates = games["date"].to_numpy(dtype="datetime64[D]")
    unrated = np.bincount(game[np.isnan(packed["xg"])], minlength=len(games)) > 0
    has_xg = games["home_xg"].notna()
    notes = np.select([~marked & ~games["entered"], xg_left_in, unrated & has_xg], _NOTES, "")
    games = games.assign(
        date=dates,
        season=nhl.seasons(dates),
        marks_empty_nets=marked,
        w=(games["shot_count"] - games["home_empty"] - games["away_empty"]).clip(0),
        notes=notes,
    )
    return Hockey(games, shots)


def set_empty_nets(workspace: Workspace, game_id: str, entry: EmptyNets) -> None:
    with workspace.transaction() as db:
        db.execute("DELETE FROM hockey_empty_nets WHERE game_id = ?", [game_id])
        db.execute("INSERT INTO hockey_empty_nets VALUES (?, ?, ?, ?, ?)", [game_id, *entry])


def remove_games(workspace: Workspace, game_ids: list[str]) -> None:
    query = "SELECT twin.id FROM hockey_games g JOIN hockey_games twin USING (date, home_id, away_id) WHERE g.id = ?"
    with workspace.transaction() as db:
        ids = [row for game_id in game_ids for row in db.execute(query, [game_id])]
        db.executemany("DELETE FROM notes WHERE match_id = ?", ids)
        db.executemany("DELETE FROM hockey_games WHERE id = ?", ids)


def _entered_goals(games: pd.DataFrame, shots: pd.DataFrame) -> Flags:
    """Where the shots are listed, the goals that the user entered are taken to be that side's last."""
    goals = shots[shots["goal"]]
    entered = games[["away_empty", "home_empty"]].to_numpy()[goals["game"], goals["home"].astype(int)]
    later = goals.groupby(["game", "home"]).cumcount(ascending=False)
    return shots.index.isin(goals.index[later < entered])
