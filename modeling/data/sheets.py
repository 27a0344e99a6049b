"""A spreadsheet file as grids of text, whatever its separator, encoding or packing."""

import csv
import gzip
import io
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import median_high

import charset_normalizer
import pandas as pd

from modeling.data import limits
from modeling.errors import UserError

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
SEPARATORS = ",;\t|"


@dataclass(frozen=True)
class Sheet:
    label: str  # the file's name, with the sheet's where a workbook has several
    head: list[list[str]]  # the first rows, enough to find the header
    grid: Callable[[], pd.DataFrame]  # every cell as text; position 0 is the spreadsheet's row 1


def read_sheets(path: Path) -> list[Sheet]:
    data = read_bytes(path)
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        return _workbook_sheets(data, path.name)
    return [text_sheet(decode(data, path.name), path.name)]


def read_bytes(path: Path) -> bytes:
    """The file's content, unpacked if gzipped."""
    try:
        _refuse_past(path.stat().st_size, limits.FILE_BYTES, f"{path.name} is too large", "bytes")
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as stream:
            data = stream.read(limits.UNPACKED_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise UserError(f"Could not read {path.name}: {getattr(error, 'strerror', '') or error}.") from error
    _refuse_past(len(data), limits.UNPACKED_BYTES, f"{path.name} unpacks too large", "bytes")
    return data


def decode(data: bytes, label: str) -> str:
    match = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if match is None:
        raise UserError(f"{label} is not text that Evenfield can read. Save it as CSV (UTF-8) or xlsx.")
    return str(match)


def text_sheet(text: str, label: str) -> Sheet:
    # Title rows mislead csv.Sniffer, so take the separator that gives the widest usual row.
    start = text[:200_000]
    heads = {separator: _head(start, separator, label) for separator in SEPARATORS}
    separator = max(heads, key=lambda each: median_high([len(row) for row in heads[each] if row] or [0]))
    return Sheet(label, heads[separator], lambda: _text_grid(text, separator, label))


def _head(text: str, separator: str, label: str) -> list[list[str]]:
    try:
        return list(islice(csv.reader(io.StringIO(text, newline=""), delimiter=separator), limits.TITLE_ROWS))
    except csv.Error as error:
        raise UserError(f"{label} is not a table: {error}.") from error


def _text_grid(text: str, separator: str, label: str) -> pd.DataFrame:
    data, mark = text.encode(), separator.encode()
    _refuse_past(max(data.count(b"\n"), data.count(b"\r")), limits.ROWS, f"{label} is too long", "rows")
    lines = data.splitlines()
    width = 1 + max(line.count(mark) for line in lines)
    _refuse_past(len(lines) * width, limits.CELLS, f"{label} is too large", "cells")
    try:
        return pd.read_csv(
            io.BytesIO(data),
            sep=separator,
            header=None,
            names=range(width),
            dtype=object,
            na_filter=False,
            skip_blank_lines=False,
        )
    except pd.errors.ParserError as error:
        raise UserError(f"{label} has a quotation mark that is never closed, or a broken row.") from error


def _workbook_sheets(data: bytes, name: str) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if zipfile.is_zipfile(io.BytesIO(data)):
            unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
            _refuse_past(unpacked, limits.UNPACKED_BYTES, f"{name} unpacks too large", "bytes")
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        grids = {title: book.get_sheet_by_name(title).to_python(skip_empty_area=False) for title in book.sheet_names}
    except (CalamineError, zipfile.BadZipFile) as error:
        raise UserError(f"{name} is not a workbook that Evenfield can open: {error}.") from error
    filled = {title: [list(map(_spell, row)) for row in rows] for title, rows in grids.items() if rows}
    return [grid_sheet(rows, name if len(filled) == 1 else f"{name}, sheet {title}") for title, rows in filled.items()]


def grid_sheet(rows: list[list[str]], label: str) -> Sheet:
    return Sheet(label, rows[: limits.TITLE_ROWS], lambda: pd.DataFrame(rows, dtype=object).fillna(""))


def _spell(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _refuse_past(size: int, limit: int, what: str, unit: str) -> None:
    if size > limit:
        raise UserError(f"{what}: the limit is {limit:,} {unit}. Split it into smaller files.")
