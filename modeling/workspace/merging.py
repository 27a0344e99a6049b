"""Makes one game out of what its sources and the user say."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from modeling.arrays import Flags, Floats, Ints, any_by_match
from modeling.core.coded import CodedEntries, categorical
from modeling.core.entries import FRACTIONS, OUTCOMES, OWN_TAGS, PEOPLE, SHOT, SIDES, WHOLE_NUMBERS, Columns, parse_tags
from modeling.core.games import FACTS, SCORE, Games
from modeling.core.sport import Sport
from modeling.workspace import labels, players
from modeling.workspace.accounts import Accounts, rank_accounts
from modeling.workspace.corrections import apply_corrections
from modeling.workspace.database import Workspace
from modeling.workspace.records import BY_HAND, LABELS, LOGGED, SIDE_SHOTS
from modeling.workspace.stored import Stored, read_stored


def merged_games(workspace: Workspace, sport: Sport, game_ids: Sequence[str] | None = None) -> Games:
    """Every game of the sport, or those named. `modeling.analysis.games.load_games` adds the xG and the totals."""
    with workspace.reading() as db:
        stored = read_stored(db, sport, game_ids)
        names = dict(db.execute("SELECT id, name FROM teams WHERE sport = ?", [sport.key]))
        other_sides = set() if game_ids is None else labels.sides_in_workspace(db, sport, stored.games)
    accounts = rank_accounts(sport, stored)
    entries = merged_entries(sport, stored, accounts)
    columns = _facts(sport, stored, accounts)
    columns |= _coverage(sport, stored, accounts, entries)
    columns |= _score(stored, accounts, entries, columns)
    columns |= labels.describe(sport, stored, columns, names, other_sides)
    del stored  # the largest thing here, and the tables below need as much again
    with workspace.reading() as db:
        entries = players.with_names(db, sport, columns, entries)
    table = pd.DataFrame({name: _series(values) for name, values in columns.items()}, copy=False)
    shot = entries.are(SHOT)
    games = Games(sport, table, _entry_table(sport, entries, shot), _entry_table(sport, entries, ~shot))
    rules = sport.module("rules")
    return rules.complete(games) if rules else games


def merged_entries(sport: Sport, stored: Stored, accounts: Accounts, corrected: bool = True) -> CodedEntries:
    """By game and in order of play. Not `corrected`, they are as the sources have them."""
    entries = stored.entries
    account = accounts.of_record[entries["owner"]]
    chosen = np.zeros(len(entries), dtype=bool)
    for part, best in accounts.best.items():
        in_use = best[accounts.game] == np.arange(len(accounts.game))
        chosen |= in_use[account] & entries.are(*(kind for kind, its in sport.part_of.items() if its == part))
    entries = entries.replacing(owner=accounts.game[account]).in_order(chosen)
    if rules := sport.module("rules"):
        entries = rules.settle(entries)
    if corrected and stored.corrections:
        supplied = {part: accounts.covers[part][best] for part, best in accounts.best.items()}
        entries = apply_corrections(sport, entries, stored.corrections, supplied)
    return entries


def _first(game: Ints, rank: Ints, usable: Flags, size: int) -> Ints:
    """For each game, the first usable row in the order `rank`, or -1."""
    rows = rank[usable[rank]][::-1]
    first = np.full(size, -1)
    first[game[rows]] = rows
    return first


def _picked(values: NDArray[Any], rows: Ints) -> NDArray[Any]:
    """Unknown for row -1."""
    return np.append(values, np.array([None] if values.dtype == object else [np.nan]))[rows]


def _record_rank(stored: Stored, accounts: Accounts, *merits: NDArray[Any]) -> Ints:
    """The user's word first; then by those merits, the account's standing, and the newest."""
    records = stored.records
    newest = -np.arange(len(accounts.of_record))
    worth = [-merit.astype(np.int64) for merit in reversed(merits)]
    return np.lexsort([newest, accounts.standing[accounts.of_record], *worth, records["provider"] != BY_HAND])


def _facts(sport: Sport, stored: Stored, accounts: Accounts) -> Columns:
    records, size = stored.records, len(stored.games["id"])
    game, rank = records["game"], _record_rank(stored, accounts)
    columns = {name: _picked(records[name], _first(game, rank, pd.notna(records[name]), size)) for name in LABELS}
    columns["provider"] = accounts.provider[accounts.best["shots"]]
    for group in (*FACTS, *sport.facts):
        filled = np.sum([~np.isnan(stored.facts[name]) for name in group], axis=0)
        fullest_first = _record_rank(stored, accounts, filled) if len(group) > 1 and filled.any() else rank
        rows = _first(game, fullest_first, filled > 0, size)
        columns |= {name: _picked(stored.facts[name], rows) for name in group}
        if "home_xg" in group:
            columns["xg_source"] = np.append(records["provider"], [""])[rows]
    columns["neutral"] = columns["neutral"] == 1
    return columns


def _coverage(sport: Sport, stored: Stored, accounts: Accounts, entries: CodedEntries) -> Columns:
    """What the sources cover, with what the user vouches for."""
    size, game, shot = len(stored.games["id"]), entries["owner"], entries.are(SHOT)
    vouched = {
        part: any_by_match(stored.records["game"], stored.facts[f"has_{part}"] == 1, size) for part in sport.parts
    }
    vouched["shots"] &= any_by_match(game, shot, size)
    vouched["goals"] = vouched["shots"]
    columns = {f"has_{part}": accounts.covers[part][best] | vouched[part] for part, best in accounts.best.items()}
    for side, word in zip(SIDES, SIDE_SHOTS, strict=True):
        columns[f"{side}_charted"] = accounts.covers[word][accounts.best["shots"]] | vouched["shots"]
    return columns | {
        "has_outcomes": columns["has_shots"] & ~any_by_match(game, shot & (entries["outcome"] < 0), size),
        "has_xg": np.zeros(size, dtype=bool),
        "logged": accounts.provider[accounts.best["shots"]] == LOGGED,
        "finished": stored.games["finished"] | (accounts.provider[accounts.best["shots"]] != LOGGED),
        "remarks": np.full(size, "", dtype=object),
    }


def _score(stored: Stored, accounts: Accounts, entries: CodedEntries, columns: Columns) -> Columns:
    """The user's score overrules the sources. Of theirs, one that the entries contradict is the one to show."""
    size, game = len(stored.games["id"]), stored.records["game"]
    charted = np.column_stack([columns[f"{side}_charted"] for side in SIDES])
    goal, scorer = entries.goals()
    counted = np.bincount(2 * entries["owner"][goal] + scorer[goal], minlength=2 * size).reshape(-1, 2)

    claims: Floats = np.column_stack([stored.facts[name] for name in SCORE])
    lists_only_goals: Flags = accounts.covers["goals"] & ~accounts.covers["shots"] & (accounts.provider != LOGGED)
    unstated = np.isnan(claims.sum(axis=1))
    claims[unstated] = np.where(lists_only_goals[:, None], accounts.listed_goals, np.nan)[accounts.of_record[unstated]]
    has_claim = ~np.isnan(claims.sum(axis=1))
    contradicts = has_claim & columns["has_shots"][game] & (claims != counted[game]).any(axis=1)
    rows = _first(game, _record_rank(stored, accounts, contradicts), has_claim, size)
    stated = np.column_stack([_picked(claims[:, side], rows) for side in range(len(SIDES))])
    is_stated = rows >= 0
    agrees = (stated == counted).all(axis=1)

    has_shots = columns["has_shots"]
    has_goals = (has_shots & (columns["has_goals"] | is_stated)) | (charted.any(axis=1) & agrees)
    # A log of one side has that side's goals, and the other's may come from the official box score.
    official = np.column_stack([columns[f"{side}_official_goals"] for side in SIDES])
    unstated_score = np.where(has_goals[:, None] | (charted & columns["logged"][:, None]), counted, official)
    goals = np.where(is_stated[:, None], stated, unstated_score)
    overruled = any_by_match(game, has_claim & (stored.records["provider"] == BY_HAND), size)
    return {
        "home_goals": goals[:, 0],
        "away_goals": goals[:, 1],
        "has_goals": has_goals,
        "score_disagrees": has_shots & is_stated & ~agrees,
        "sources_disagree": any_by_match(game, has_claim & (claims != stated[game]).any(axis=1), size) & ~overruled,
    }


def _series(values: NDArray[Any]) -> Any:
    # Stating the type saves pandas from inspecting every text.
    return pd.Series(values, dtype=object, copy=False) if values.dtype == object else values


def _entry_table(sport: Sport, entries: CodedEntries, rows: Flags) -> pd.DataFrame:
    order = np.flatnonzero(rows)
    own = entries.take(order)
    words = own.words
    kinds = [SHOT, *sport.event_kinds]
    kind_codes = [words.code(kind) for kind in kinds]
    kind_of = np.zeros(len(words.texts), dtype=np.int8)
    kind_of[kind_codes] = np.arange(len(kinds))
    columns: dict[str, Any] = {"game": own["owner"], "order": order, "kind": categorical(kind_of[own["kind"]], kinds)}
    columns |= {name: own[name] for name in (*WHOLE_NUMBERS, *FRACTIONS)}
    columns |= {name: own[name].astype(np.int64) for name in ("side", "period", "minute")}
    columns["outcome"] = categorical(own["outcome"], OUTCOMES)
    columns |= {name: words.categorical(own[name]) for name in (*PEOPLE, "number", "video")}
    spelled = words.categorical(own["tags"])
    tags = [*map(parse_tags, spelled.categories), {}]
    for name, usual in [*((tag.key, list(tag.values)) for tag in sport.tags), (OWN_TAGS, [])]:
        values = list(dict.fromkeys([*usual, *sorted({each[name] for each in tags if name in each})]))
        positions = {value: position for position, value in enumerate(values)}
        codes = np.array([positions.get(each.get(name, ""), -1) for each in tags], dtype=np.int32)
        columns[name] = categorical(codes[spelled.codes], values)
    return pd.DataFrame(columns, copy=False)
