"""Many entries as arrays of numbers, which is how they are packed, merged and corrected."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from modeling.arrays import Flags, Ints, factorize_texts, first_rows
from modeling.core import entries as schema
from modeling.core.entries import FIELDS, FRACTIONS, OUTCOMES, WHOLE_NUMBERS, WORDS, Columns, Entry


class Words:
    """Numbers for texts. The blank is 0."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self.texts = ["", *texts]
        self._codes = {text: code for code, text in enumerate(self.texts)}

    def code(self, text: str) -> int:
        if text not in self._codes:
            self._codes[text] = len(self.texts)
            self.texts.append(text)
        return self._codes[text]

    def codes(self, texts: Any) -> NDArray[np.int32]:
        """Of an array or a Categorical. A missing value counts as the blank."""
        distinct: Any
        if isinstance(texts, pd.Categorical):
            positions, distinct = texts.codes, texts.categories
        else:
            positions, distinct = factorize_texts(texts)
        return np.array([*map(self.code, distinct.tolist()), 0], dtype=np.int32).take(positions)

    def categorical(self, codes: NDArray[Any]) -> "pd.Categorical[Any]":
        """With only the texts in use as categories, and the blank as missing."""
        used = np.flatnonzero(np.bincount(codes, minlength=1)[1:]) + 1
        positions = np.full(len(self.texts), -1, dtype=np.int32)
        positions[used] = np.arange(len(used))
        return categorical(positions[codes], [self.texts[code] for code in used.tolist()])


def categorical(codes: NDArray[Any], categories: Sequence[str]) -> "pd.Categorical[Any]":
    return pd.Categorical.from_codes(codes, pd.Index(np.array(categories, dtype=object), dtype=object), validate=False)


@dataclass(frozen=True)
class CodedEntries:
    """An array for each field of Entry, and `owner`: the position of the entry's record or game.

    The fields in WORDS hold codes of `words`, and `outcome` a position in OUTCOMES or -1. Unknown fractions are NaN.
    """

    columns: Columns
    words: Words

    @classmethod
    def of(cls, owner: Any, given: Mapping[str, Any], words: Words | None = None) -> "CodedEntries":
        """From texts and numbers by field. A field that is left out takes no room. It is unknown, and `kind` a shot."""
        size, words = len(owner), words or Words()
        columns: Columns = {"owner": np.asarray(owner, dtype=np.int64)}
        for name in WORDS:
            usual = words.code(schema.SHOT if name == "kind" else "")
            columns[name] = words.codes(given[name]) if name in given else np.broadcast_to(np.int32(usual), size)
        for name, dtype in WHOLE_NUMBERS.items():
            columns[name] = np.asarray(given[name], dtype=dtype) if name in given else np.zeros(size, dtype=dtype)
        for name in FRACTIONS:
            columns[name] = np.asarray(given[name], dtype=float) if name in given else np.broadcast_to(np.nan, size)
        outcomes = Words(OUTCOMES).codes(given["outcome"]) if "outcome" in given else np.zeros(size)
        columns["outcome"] = (outcomes - 1).astype(np.int8)
        return cls(columns, words)

    @classmethod
    def of_rows(cls, owner: Any, rows: Sequence[Entry], words: Words) -> "CodedEntries":
        return cls.of(owner, {name: [getattr(row, name) for row in rows] for name in FIELDS}, words)

    def __len__(self) -> int:
        return len(self.columns["owner"])

    def __getitem__(self, name: str) -> NDArray[Any]:
        return self.columns[name]

    def are(self, *kinds: str) -> Flags:
        codes = [self.words.code(kind) for kind in kinds]
        wanted = np.zeros(len(self.words.texts), dtype=bool)
        wanted[codes] = True
        return wanted.take(self["kind"])

    def replacing(self, **columns: NDArray[Any]) -> "CodedEntries":
        return CodedEntries(self.columns | columns, self.words)

    def take(self, rows: Ints | slice) -> "CodedEntries":
        return CodedEntries({name: values[rows] for name, values in self.columns.items()}, self.words)

    def joined(self, other: "CodedEntries") -> "CodedEntries":
        """Both must use the same `words`."""
        if not len(other):
            return self
        return CodedEntries({name: np.concatenate([self[name], other[name]]) for name in self.columns}, self.words)

    def in_order(self, wanted: Flags | None = None) -> "CodedEntries":
        """The wanted rows, or all, by owner, period and minute. Others keep their order."""
        chosen = self if wanted is None or wanted.all() else self.take(np.flatnonzero(wanted))
        times = order_of_play(chosen["owner"], chosen["period"], chosen["minute"])
        return chosen if (times[:-1] <= times[1:]).all() else chosen.take(np.argsort(times, kind="stable"))

    def goals(self) -> tuple[Flags, Ints]:
        """Which entries are goals, and the side that each would count for."""
        own_goal = self.are(schema.OWN_GOAL)
        return (self["outcome"] == schema.GOAL) | own_goal, np.where(own_goal, 1 - self["side"], self["side"])

    def rows(self) -> list[Entry]:
        values: dict[str, list[Any]] = {name: self[name].tolist() for name in FIELDS}
        values |= {name: [self.words.texts[code] for code in values[name]] for name in WORDS}
        values |= {name: list(map(schema.known, values[name])) for name in FRACTIONS}
        values["outcome"] = [(*OUTCOMES, "")[code] for code in values["outcome"]]
        return [Entry(*row) for row in zip(*(values[name] for name in FIELDS), strict=True)]


def order_of_play(game: Ints, period: NDArray[Any], minute: NDArray[Any]) -> Ints:
    """One number that sorts entries by game, period and minute."""
    order: Ints = (game * 32 + period) * 256 + minute
    return order


def tag_texts(size: int, tags: Mapping[str, Any]) -> "pd.Categorical[Any]":
    """The `tags` field of entries, from a column of texts for each tag."""
    combination = np.zeros(size, dtype=np.int64)
    words = Words()
    coded = {name: words.codes(values) for name, values in tags.items()}
    for codes in coded.values():
        combination = pd.factorize(combination * len(words.texts) + codes)[0]
    examples = first_rows(combination)
    texts = [schema.spell_tags({name: words.texts[codes[row]] for name, codes in coded.items()}) for row in examples]
    return categorical(combination, texts)
