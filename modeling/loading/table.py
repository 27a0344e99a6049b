"""The rows under a header, read column by column, with each bad cell reported by row.

Each distinct text is parsed once, which is what keeps large files quick.
"""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from modeling.arrays import Flags, Floats, Ints, Texts, factorize_texts
from modeling.core import cells, times
from modeling.errors import UserError
from modeling.loading import limits
from modeling.loading.questions import Answers, Question
from modeling.loading.sheets import Sheet
from modeling.loading.summary import Problem

_EPOCH = date(1970, 1, 1).toordinal()
_NO_DAY = np.datetime64("NaT", "D").view(np.int64)


@dataclass
class Table:
    """Columns are named in any spelling, or by several names with `|` between. An absent one reads as blank."""

    label: str
    headings: list[str]
    grid: Texts  # rows by columns
    row_numbers: Ints
    answers: Answers
    problems: list[Problem]
    used: set[str] = field(default_factory=set)  # the headings read so far, here or in any part of this table
    set_aside: list[str] = field(default_factory=list)  # rows that are sound but count nowhere, such as “7 fouls”

    @classmethod
    def under(cls, sheet: Sheet, header_row: int, answers: Answers, problems: list[Problem]) -> "Table":
        grid = sheet.grid(header_row)
        headings = [cells.tidy(heading) for heading in grid[0]]
        start = 1
        # pandas saves a two-row header with the names of the index columns in a row of their own.
        unnamed = next((position for position, heading in enumerate(headings) if heading), 0)
        if unnamed and len(grid) > 2 and not any(grid[1, :unnamed]) and _fills_only(grid[2], unnamed):
            headings[:unnamed], start = map(cells.tidy, grid[2, :unnamed]), 3
        row_numbers = np.arange(start, len(grid)) + header_row + 1
        table = cls(sheet.label, headings, grid[start:], row_numbers, answers, problems)
        table._refuse_overlong_rows(len(sheet.head[header_row]))
        return table.where(table._data_rows())._without_footer()

    def with_columns(self, columns: Mapping[str, Texts]) -> "Table":
        """The same rows under other headings, for another reader."""
        return replace(self, headings=list(columns), grid=np.array(list(columns.values()), dtype=object).T, used=set())

    def __len__(self) -> int:
        return len(self.grid)

    def has(self, column: str) -> bool:
        return self._position(column) is not None

    def unused(self) -> list[str]:
        """The headings of the columns that hold something and were never read."""
        unread = [place for place, heading in enumerate(self.headings) if heading and heading not in self.used]
        return list(dict.fromkeys(self.headings[place] for place in unread if any(self.grid[:, place])))

    def where(self, rows: Flags) -> "Table":
        return self if rows.all() else self.in_order(np.flatnonzero(rows))

    def part(self, column: str, rows: Flags) -> "Table":
        """Some rows of one column, without a copy of the others."""
        narrow = replace(self, headings=[self.heading(column)], grid=self.raw(column)[:, None])
        return self if rows.all() else narrow.where(rows)

    def in_order(self, rows: Ints) -> "Table":
        return replace(self, grid=self.grid[rows], row_numbers=self.row_numbers[rows])

    def ask(self, key: str, text: str, choices: dict[str, str] | None = None, suggestion: str = "") -> str:
        return self.answers.get(Question(key, text, choices or {}, self.label, suggestion))

    def ask_all(self, *questions: Question) -> list[str]:
        """Asks several things about this file in one dialog."""
        return self.answers.get_all([replace(question, file=self.label) for question in questions])

    def report(self, rows: Flags, reason: str) -> None:
        self._report(np.flatnonzero(rows), lambda row: reason)

    def remark(self, text: str) -> None:
        """Reports something about the whole file."""
        self.problems.append(Problem(self.label, None, text))

    def filled(self, column: str) -> Flags:
        codes, texts = self.distinct(column)
        return np.array([text.strip().lower() not in cells.BLANKS for text in texts], dtype=bool)[codes]

    def raw(self, column: str) -> Texts:
        position = self._position(column)
        if position is None:
            return np.full(len(self), "", dtype=object)
        self.used.add(self.headings[position])
        return self.grid[:, position]

    def beside(self, column: str, step: int) -> "Table":
        """The column so many to its right, under the same heading: for a header whose names repeat."""
        position = self._position(column)
        if position is None or not 0 <= position + step < len(self.headings):
            return replace(self, headings=[], grid=self.grid[:, :0])
        return replace(self, headings=[self.headings[position]], grid=self.grid[:, [position + step]])

    def distinct(self, column: str) -> tuple[Ints, list[str]]:
        """The column's different texts as typed, and which of them each row has."""
        position = self._position(column)
        if position is None:
            return np.zeros(len(self), dtype=np.int64), [""]
        if position not in self._factorized:
            codes, texts = factorize_texts(self.raw(column))
            self._factorized[position] = codes, texts.tolist()
        return self._factorized[position]

    def convert(
        self,
        column: str,
        parse: Callable[[str], object],
        unknown: object,
        expected: str,
        required: bool = False,
    ) -> NDArray[Any]:
        """Parsed cells, with `unknown` for blank ones and for those where `parse` raises ValueError."""
        codes, texts = self.distinct(column)
        values, faults = [], {}
        for code, typed in enumerate(texts):
            text, value = typed.strip(), unknown
            if len(text) > 4 or text.lower() not in cells.BLANKS:
                try:
                    value = parse(text)
                except ValueError:
                    faults[code] = f"is “{text[:40]}”"
            elif required:
                faults[code] = "is blank"
            values.append(value)
        if faults:
            rows = np.flatnonzero(np.isin(codes, list(faults)))
            self._report(rows, lambda row: f"{self.heading(column)} {faults[codes[row]]}; expected {expected}.")
        return np.array(values, dtype=object if isinstance(unknown, str) else np.array(unknown).dtype)[codes]

    def text(self, column: str, required: bool = False) -> Texts:
        """Tidied text; blank is ""."""
        return self.convert(column, cells.tidy, "", "a name", required)

    def numbers(
        self,
        column: str,
        low: float = -math.inf,
        high: float = math.inf,
        whole: bool = False,
        required: bool = False,
    ) -> Floats:
        """NaN where blank, unreadable or out of range."""
        codes, texts = self.distinct(column)
        mark = self._thousands_mark(column, whole) if high >= 1000 else ""
        with suppress(ValueError):  # a clean column needs no look at each cell
            values = np.array([text.replace(mark, "") or "nan" for text in texts], dtype=float)
            valid = np.isfinite(values) & (values >= low) & (values <= high) & (not whole or values == values.round())
            if (valid if required else valid | np.isnan(values)).all() and "_" not in "".join(texts):
                return values[codes]

        def parse(text: str) -> float:
            value = cells.number(text.replace(mark, ""))
            if not low <= value <= high or (whole and not value.is_integer()):
                raise ValueError(text)
            return value

        expected = "a whole number" if whole else "a number"
        if math.isfinite(low):
            expected += f" from {low:g}" + (f" to {high:g}" if math.isfinite(high) else " up")
        return self.convert(column, parse, math.nan, expected, required)

    def seconds(self, column: str) -> Floats:
        """From a number of seconds, or a time such as 41:07 or 1:02:03, also after a spreadsheet has had it."""
        typed = times.retyped(self.distinct(column)[1])
        expected = "seconds, or a time such as 41:07"
        return self.convert(column, lambda text: times.seconds(typed.get(text, text)), math.nan, expected)

    def words(self, column: str, meanings: Mapping[str, str], required: bool = False) -> Texts:
        """What each keyword means, in any spelling: "" where blank, "?" where it is none of them."""
        known = {cells.key(word): meaning for word, meaning in meanings.items()}

        def parse(text: str) -> str:
            if cells.key(text) not in known:
                raise ValueError(text)
            return known[cells.key(text)]

        expected = "one of " + ", ".join(list(meanings)[:8])
        values = self.convert(column, parse, "", expected, required)
        codes, texts = self.distinct(column)
        strange = np.array([cells.key(text) not in known for text in texts], dtype=bool)[codes]
        values[strange & self.filled(column)] = "?"
        return values

    def flags(self, column: str) -> Floats:
        """1 for yes, 0 for no, NaN where unknown."""

        def parse(text: str) -> float:
            value = cells.YES_NO.get(text.lower().removesuffix(".0"))
            if value is None:
                raise ValueError(text)
            return float(value)

        return self.convert(column, parse, math.nan, "true or false")

    def dates(self, column: str, day_first: bool | None = None, required: bool = False) -> NDArray[np.datetime64]:
        """NaT where unknown. `day_first` is the source's habit, for when the column itself does not settle it."""
        order = self._day_comes_first(column, day_first)

        def parse(text: str) -> int:
            day = cells.calendar_day(cells.tidy(text), order)
            if day is None:
                raise ValueError(text)
            return day.toordinal() - _EPOCH

        return self.convert(column, parse, _NO_DAY, "a date such as 2024-08-17", required).view("datetime64[D]")

    def heading(self, column: str) -> str:
        position = self._position(column)
        return column.split("|")[0] if position is None else self.headings[position]

    def _thousands_mark(self, column: str, whole: bool) -> str:
        """The comma or point of numbers like 1,019, where it is not a decimal one. Otherwise ""."""
        texts = self.distinct(column)[1]
        for mark, other in [(",", "."), (".", ",")]:
            example = next((text for text in texts if mark in text and other not in text), "")
            if not example or not all(cells.may_group_thousands(text) for text in texts if mark in text):
                continue
            if whole or any(other in text for text in texts):
                return mark
            # Three decimals after a point are usual, but not among whole numbers in the hundreds.
            if mark == "," or any(len(text) == 3 and text.isdigit() for text in texts):
                question = f"{self.heading(column)} has {example}. What does the “{mark}” mark?"
                answer = self.ask("numbers", question, {"decimals": "Decimals", "thousands": "Thousands"})
                return mark if answer == "thousands" else ""
        return ""

    def _day_comes_first(self, column: str, habit: bool | None) -> bool:
        readings = [
            (text, cells.calendar_day(text, True), cells.calendar_day(text, False))
            for text in map(cells.tidy, self.distinct(column)[1])
        ]
        day_only = [text for text, by_day, by_month in readings if by_day and not by_month]
        month_only = [text for text, by_day, by_month in readings if by_month and not by_day]
        if day_only and month_only:
            raise UserError(
                f"{self.label} mixes day-first dates ({day_only[0]}) with month-first ones ({month_only[0]}). "
                "Write them all one way, such as 2024-08-17."
            )
        unsure = [text for text, by_day, by_month in readings if by_day != by_month]
        if day_only or month_only or not unsure:
            return not month_only
        if habit is not None:
            return habit
        choices = {"day-first": "Day first", "month-first": "Month first"}
        question = f"The date {unsure[0]} is ambiguous. Does the day or the month come first?"
        return self.ask("dates", question, choices) == "day-first"

    def _report(self, rows: Ints, reason: Callable[[int], str]) -> None:
        listed = rows[: limits.PROBLEMS_LISTED].tolist()
        self.problems.extend(Problem(self.label, int(self.row_numbers[row]), reason(row)) for row in listed)
        if len(rows) > len(listed):
            self.remark(f"{len(rows) - len(listed):,} more rows have a fault like this one: {reason(listed[0])}")

    @cached_property
    def _factorized(self) -> dict[int, tuple[Ints, list[str]]]:
        return {}

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {cells.key(heading): position for position, heading in reversed(list(enumerate(self.headings)))}

    def _position(self, column: str) -> int | None:
        keys = map(cells.key, column.split("|"))
        return next((self._positions[key] for key in keys if key in self._positions), None)

    def _data_rows(self) -> Flags:
        """False for empty rows, and for the header where pasted files repeat it."""
        suspects = np.arange(len(self))
        for position, heading in enumerate(self.headings):
            if not len(suspects):
                break
            codes, texts = factorize_texts(self.grid[suspects, position])
            filler = [cells.tidy(text).lower() in ("", heading.lower()) for text in texts]
            suspects = suspects[np.array(filler, dtype=bool)[codes]]
        keep = np.ones(len(self), dtype=bool)
        keep[suspects] = False
        return keep

    def _without_footer(self) -> "Table":
        """A last row of totals, or the fence of a table pasted from a chat."""
        first_cell = cells.tidy(self.grid[-1, 0]).lower().removesuffix(":") if len(self) > 1 else ""
        if first_cell not in ("total", "totals", "```"):
            return self
        self.set_aside.append(f"the last row, “{first_cell}”")
        return self.in_order(np.arange(len(self) - 1))

    def _refuse_overlong_rows(self, width: int) -> None:
        for row in np.flatnonzero((self.grid[:, width:] != "").any(axis=1)):
            if "".join(self.grid[row, width:]).strip():
                raise UserError(
                    f"{self.label}, row {self.row_numbers[row]} has more cells than the header has names, so "
                    "its values may have shifted. Look for a comma inside a name or number."
                )


def _fills_only(row: Texts, width: int) -> bool:
    return all(row[:width]) and not any(row[width:])
