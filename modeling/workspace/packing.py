"""The stored layout of imported entries. Packed, a season reads fifty times faster than as rows.

No other module knows the layout. A change to it needs a new format version.
"""

import json
import sqlite3
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from modeling.core.coded import CodedEntries, Words
from modeling.core.entries import WORDS

# Texts are ids in the `words` table, with 0 for the blank.
_LAYOUT = np.dtype(
    [
        ("id", "<i8"),
        ("kind", "<i4"),
        ("side", "i1"),
        ("period", "i1"),
        ("minute", "<i2"),
        ("clock", "<f4"),
        ("outcome", "i1"),
        ("xg", "<f8"),
        ("across", "<f8"),
        ("out", "<f8"),
        ("goal_across", "<f4"),
        ("goal_up", "<f4"),
        ("player", "<i4"),
        ("assist", "<i4"),
        ("keeper", "<i4"),
        ("tags", "<i4"),
        ("video", "<i4"),
        ("video_time", "<f4"),
    ]
)
_NAMES = _LAYOUT.names or ()
_BLOBS_AT_ONCE = 256  # few enough to stay in the processor's cache while each field is copied out
_SHORT_FRACTIONS = [name for name in _NAMES if _LAYOUT[name] == np.float32]


class Packed(NamedTuple):
    """One entry as stored, for comparing two records without looking up their words."""

    id: int
    kind: int
    side: int
    period: int
    minute: int
    clock: float
    outcome: int
    details: bytes  # all of it but the id


def pack(db: sqlite3.Connection, entries: CodedEntries, owners: int) -> list[memoryview]:
    """The bytes of each owner's entries."""
    entries = entries.in_order()
    ids = np.array(word_ids(db, entries.words.texts), dtype=np.int32)
    packed = np.empty(len(entries), _LAYOUT)
    for name in _NAMES:
        packed[name] = ids[entries[name]] if name in WORDS else entries[name]
    data = packed.view(np.uint8).data
    ends = (np.cumsum(np.bincount(entries["owner"], minlength=owners)) * _LAYOUT.itemsize).tolist()
    return [data[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def unpack(db: sqlite3.Connection, blobs: Sequence[bytes]) -> CodedEntries:
    """`owner` is a position in `blobs`."""
    sizes = np.array([len(blob) // _LAYOUT.itemsize for blob in blobs], dtype=np.int64)
    types = {name: float if name in _SHORT_FRACTIONS else _LAYOUT[name] for name in _NAMES}
    columns: dict[str, Any] = {name: np.empty(sizes.sum(), types[name]) for name in _NAMES}
    done = 0
    for start in range(0, len(blobs), _BLOBS_AT_ONCE):
        packed = np.frombuffer(b"".join(blobs[start : start + _BLOBS_AT_ONCE]), _LAYOUT)
        for name in _NAMES:
            columns[name][done : done + len(packed)] = packed[name]
        done += len(packed)
    used = np.zeros(1 + max(int(columns[name].max(initial=0)) for name in WORDS), dtype=bool)
    for name in WORDS:
        used[columns[name]] = True
    used[0] = True
    query = "SELECT word FROM words WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id"
    words = Words(word for (word,) in db.execute(query, [json.dumps(np.flatnonzero(used).tolist())]))
    code = (np.cumsum(used) - 1).astype(np.int32)
    for name in WORDS:
        columns[name] = code.take(columns[name])
    for name in _SHORT_FRACTIONS:
        columns[name].round(3, out=columns[name])
    columns |= {"owner": np.repeat(np.arange(len(blobs)), sizes), "logged_at": np.full(done, np.nan)}
    return CodedEntries(columns, words)


def split(blob: bytes) -> list[Packed]:
    size, id_size = _LAYOUT.itemsize, _LAYOUT["id"].itemsize
    heads = np.frombuffer(blob, _LAYOUT)[list(Packed._fields[:-1])].tolist()
    return [Packed._make((*head, blob[row * size + id_size : (row + 1) * size])) for row, head in enumerate(heads)]


def join(entries: Sequence[Packed]) -> bytes:
    """With each one's `id`, which may have been replaced."""
    return b"".join(entry.id.to_bytes(_LAYOUT["id"].itemsize, "little") + entry.details for entry in entries)


def has_xg(blob: bytes) -> bool:
    return not np.isnan(np.frombuffer(blob, _LAYOUT)["xg"]).all()


def word_ids(db: sqlite3.Connection, texts: Sequence[str]) -> list[int]:
    listed = [json.dumps([text for text in texts if text])]
    db.execute("INSERT OR IGNORE INTO words (word) SELECT value FROM json_each(?)", listed)
    ids = dict(db.execute("SELECT word, words.id FROM json_each(?) JOIN words ON word = value", listed))
    return [ids.get(text, 0) for text in texts]
