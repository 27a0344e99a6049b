"""Puts a few games that were read again in the place of their older selves."""

from typing import Any

import numpy as np
import pandas as pd

from modeling.arrays import Ints
from modeling.core.coded import categorical
from modeling.core.games import Games

# These order the games, and each can change what other games are called.
_LABELS = ["date", "league", "season", "surface", "home_id", "away_id", "home_team", "away_team"]


def can_splice(games: Games, fresh: Games) -> bool:
    """Whether each fresh game is among `games`, under the same date, league, season and teams."""
    places = [place for place in map(games.position, fresh.table["id"]) if place is not None]
    return games.table.iloc[places][_LABELS].reset_index(drop=True).equals(fresh.table[_LABELS])


def spliced(games: Games, fresh: Games) -> Games:
    """The same as reading all of `games` again would give, if only the `fresh` ones have changed."""
    places = np.array([games.position(game_id) for game_id in fresh.table["id"]], dtype=np.int64)
    old_sizes, fresh_sizes = _sizes(games), _sizes(fresh)
    sizes = old_sizes.copy()
    sizes[places] = fresh_sizes
    starts = _starts(sizes)

    def entries(old: pd.DataFrame, new: pd.DataFrame) -> pd.DataFrame:
        old_game, new_game = old["game"].to_numpy(), new["game"].to_numpy()
        old = old.assign(order=old["order"] + (starts - _starts(old_sizes))[old_game])
        new = new.assign(order=new["order"] + (starts[places] - _starts(fresh_sizes))[new_game], game=places[new_game])
        return _with_rows(old, old_game, new, places[new_game], places)

    table = _with_rows(games.table, np.arange(len(games)), fresh.table, places, places)
    return Games(games.sport, table, entries(games.shots, fresh.shots), entries(games.events, fresh.events))


def _sizes(games: Games) -> Ints:
    """How many shots and events each game has."""
    return np.asarray((games.sum_by_side(games.shots) + games.sum_by_side(games.events)).sum(axis=1), np.int64)


def _starts(sizes: Ints) -> Ints:
    return np.cumsum(sizes) - sizes


def _with_rows(old: pd.DataFrame, old_game: Ints, new: pd.DataFrame, new_game: Ints, places: Ints) -> pd.DataFrame:
    """The old rows, with the new ones for the games at `places`. Both tables and `places` are in order of game."""
    old_spans, new_spans = (
        np.searchsorted(game, np.column_stack([places, places + 1])) for game in (old_game, new_game)
    )

    def joined(old_values: Any, new_values: Any) -> Any:
        pieces, done = [], 0
        for (start, end), (first, last) in zip(old_spans, new_spans, strict=True):
            pieces += [old_values[done:start], new_values[first:last]]
            done = end
        return np.concatenate([*pieces, old_values[done:]])

    def column(before: pd.Series, after: pd.Series) -> pd.Series:
        if not isinstance(before.dtype, pd.CategoricalDtype):
            return pd.Series(joined(before.to_numpy(), after.to_numpy()), dtype=before.dtype, copy=False)
        texts = before.cat.categories.union(after.cat.categories, sort=False)
        recoded = texts.get_indexer(after.cat.categories)
        new_codes = np.append(recoded, -1).astype(np.min_scalar_type(-len(texts) - 1))[after.cat.codes]
        codes = joined(before.cat.codes.to_numpy(), new_codes)
        # A name that was corrected goes. A tag's usual values stay, as the fresh games list those too.
        kept = np.zeros(len(texts) + 1, dtype=bool)
        kept[codes] = kept[recoded] = True
        kept = kept[:-1]
        if not kept.all():
            codes = np.append(np.cumsum(kept) - 1, -1)[codes]
        return pd.Series(categorical(codes, texts[kept].tolist()), copy=False)

    return pd.DataFrame({name: column(old[name], new[name]) for name in old.columns}, copy=False)
