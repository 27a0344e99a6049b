"""What one sport's games have and need, with its teams, files and problems."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from modeling.arrays import Flags
from modeling.core.games import SCORE, Games
from modeling.core.sport import Sport
from modeling.reports.data.cards import card_list
from modeling.reports.data.needs import has_counts, needs
from modeling.reports.data.teams import team_list
from modeling.reports.figures import Column, Figure
from modeling.wording import count, listing
from modeling.workspace import sources
from modeling.workspace.database import Workspace
from modeling.workspace.games import providers_by_game
from modeling.workspace.records import BY_HAND

_FIXTURE = ["id", "date", "league", "season", "home_team", "away_team", *SCORE]
PROBLEM_COLUMNS = [Column("file", "File"), Column("row", "Row", 0, spell="{:.0f}".format), Column("reason", "Problem")]
MAPPING_COLUMNS = [Column("columns", "Columns")]


@dataclass(frozen=True)
class Inventory:
    sport: Sport
    # Newest first: the fixture, match, sources, corrected, `ticks`, and `lacks`, which is "" where nothing is needed.
    matches: pd.DataFrame
    ticks: list[Column]
    cards: pd.DataFrame
    teams: pd.DataFrame
    files: pd.DataFrame
    problems: pd.DataFrame
    mappings: pd.DataFrame

    @property
    def is_empty(self) -> bool:
        return self.matches.empty and self.mappings.empty

    @property
    def wanting(self) -> pd.DataFrame:
        return self.matches[self.matches["lacks"] != ""]

    @property
    def match_columns(self) -> list[Column]:
        game = self.sport.words.game.capitalize()
        return [Column("date", "Date"), Column("match", game), *self.ticks, Column("lacks", "Needs")]

    @property
    def team_columns(self) -> list[Column]:
        optional = [
            Column("sides", "Sides", meaning="A club’s women’s and youth sides are told apart by their leagues."),
            Column("spellings", "Also known as", meaning="Files may use any of these, in any letter case."),
            Column("alike", "May be", meaning="One name is short for the other, and the two never played on one day."),
        ]
        filled = [column for column in optional if (self.teams[column.key] != "").any()]
        return [Column("name", "Team"), *filled, Column("games", self.sport.words.games.capitalize(), 0)]

    @property
    def file_columns(self) -> list[Column]:
        games = self.sport.words.games
        return [
            Column("file", "File"),
            Column("source", "Read as"),
            Column("loaded", "Loaded"),
            Column("rows", "Rows", 0),
            Column("matches", games.capitalize(), 0, f"The {games} that it still has a part in."),
            Column("problems", "Problems", 0),
        ]


def take_inventory(workspace: Workspace, games: Games) -> Inventory:
    table, sport = games.table, games.sport
    scores = [
        "v" if np.isnan(home + away) else f"{home:.0f}–{away:.0f}" for home, away in games.pairs("goals").tolist()
    ]
    titles = list(map(" ".join, zip(table["home_team"].tolist(), scores, table["away_team"].tolist(), strict=True)))
    named = providers_by_game(workspace, table["id"].tolist())
    providers = [named.get(game_id, []) for game_id in table["id"].tolist()]
    ticks = _ticks(games)
    matches = table[_FIXTURE].assign(
        match=titles,
        **{column.key: flags for column, flags in ticks},
        sources=[", ".join(each) for each in providers],
        corrected=[BY_HAND in each for each in providers],
        lacks=needs(games),
    )
    files, mappings = sources.file_table(workspace), sources.mapping_table(workspace)
    files = files[files["sport"] == sport.key]
    return Inventory(
        sport,
        matches.iloc[::-1].reset_index(drop=True),
        [column for column, _ in ticks],
        card_list(workspace, games, titles),
        team_list(workspace, games),
        files,
        sources.problem_table(workspace, files),
        mappings[mappings["sport"] == sport.key],
    )


def verdict(inventory: Inventory) -> str:
    total, wanted = len(inventory.matches), inventory.wanting["lacks"].value_counts()
    what = count(total, *inventory.sport.words.noun)
    if not total:
        sentence = f"There is no {inventory.sport.words.game} here yet. Open files, or log one."
    elif wanted.empty:
        sentence = f"Your {what} {'has all it needs' if total == 1 else 'have all they need'}."
    elif wanted.iloc[0] == total:
        sentence = f"Your {what} {'needs' if total == 1 else 'need'} {wanted.index[0]}."
    else:
        parts = [f"{games:,} {'needs' if games == 1 else 'need'} {need}" for need, games in wanted.iloc[:3].items()]
        sentence = f"Of your {what}, {listing(parts)}."
    suspects = inventory.teams.loc[inventory.teams["alike"] != "", ["name", "alike"]].to_numpy().tolist()
    if suspects:
        (name, alike), others = suspects[0], len(set(map(frozenset, suspects))) - 1
        more = f", as may {count(others, 'more pair')}" if others else ""
        sentence += f" {name} and {alike} may be one team{more}: see the Teams tab."
    return sentence


def figures(inventory: Inventory) -> list[Figure]:
    total, wanting = len(inventory.matches), len(inventory.wanting)
    origin = f", from {count(len(inventory.files), 'file')}" if len(inventory.files) else ""
    return [
        Figure(
            inventory.sport.words.games.capitalize(), f"{total:,}", f"of {count(len(inventory.teams), 'team')}{origin}"
        ),
        Figure("Complete", f"{total - wanting:,}", "with nothing missing"),
        Figure("Need something", f"{wanting:,}", "from another file, or from you"),
        Figure("Problems", f"{len(inventory.problems):,}", "found in your files", meaning="See the Problems tab."),
    ]


def _ticks(games: Games) -> list[tuple[Column, Flags]]:
    """What a game may have. Beyond shots and xG, only what some game does have."""
    table, sport = games.table, games.sport
    on_target = sport.words.on_target
    parts = {
        "has_shots": ("Shots", "Every shot of both sides is listed.", table["has_shots"]),
        "has_xg": ("xG", "Both sides’ xG is known.", table["home_xg"].notna() & table["away_xg"].notna()),
        "has_outcomes": (on_target.capitalize(), f"Shots {on_target} are known, one by one.", table["has_outcomes"]),
        "has_counts": ("Counts", "A table of results counts the shots, without listing them.", has_counts(games)),
    }
    for part in sport.parts[2:]:
        name = part.replace("_", " ")
        parts[f"has_{part}"] = (
            name.capitalize(),
            f"The {name} are all listed, or there were none.",
            table[f"has_{part}"],
        )
    parts["has_odds"] = "Odds", "Odds help when you fit your own model.", table["home_odds"].notna()
    return [
        (Column(key, title.replace(" ", "\n"), None, meaning, spell=_tick), np.asarray(flags, dtype=bool))
        for key, (title, meaning, flags) in parts.items()
        if key in ("has_shots", "has_xg") or np.asarray(flags).any()
    ]


def _tick(has: bool) -> str:
    return "✓" if has else "–"
