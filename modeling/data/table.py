"""The rows under a header, read column by column, with each bad cell reported by row.

Each distinct text is parsed once, which is what keeps large files quick.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from modeling.arrays import Flags, Floats, Ints, Texts
from modeling.data import cells
from modeling.data.questions import Answers, Question
from modeling.data.sheets import Sheet
from modeling.data.summary import Problem
from modeling.errors import UserError


@dataclass
class Table:
    """Columns are named in any spelling, or by several names with `|` between. An absent one reads as blank."""

    label: str
    headings: list[str]
    grid: Texts  # rows by columns
    row_numbers: Ints
    answers: Answers
    problems: list[Problem]

    @classmethod
    def under(cls, sheet: Sheet, header_row: int, answers: Answers, problems: list[Problem]) -> "Table":
        grid = sheet.grid().to_numpy()
        headings = [cells.tidy(heading) for heading in grid[header_row]]
        table = cls(
            sheet.label,
            headings,
            grid[header_row + 1 :],
            np.arange(header_row + 1, len(grid)) + 1,
            answers,
            problems,
        )
        table = table.where(table._data_rows())
        table._refuse_overlong_rows(len(sheet.head[header_row]))
        return table

    def __len__(self) -> int:
        return len(self.grid)

    def has(self, column: str) -> bool:
        return self._position(column) is not None

    def where(self, rows: Flags) -> "Table":
        if rows.all():
            return self
        return Table(self.label, self.headings, self.grid[rows], self.row_numbers[rows], self.answers, self.problems)

    def ask(self, key: str, text: str, choices: dict[str, str] | None = None, suggestion: str = "") -> str:
        return self.answers.get(Question(key, text, choices or {}, self.label, suggestion))

    def ask_all(self, *questions: Question) -> list[str]:
        """Asks several things about this file in one dialog."""
        return self.answers.get_all([replace(question, file=self.label) for question in questions])

    def report(self, rows: Flags, reason: str) -> None:
        self.problems.extend(Problem(self.label, int(number), reason) for number in self.row_numbers[rows])

    def distinct(self, column: str) -> tuple[Ints, list[str]]:
        """The column's different texts as typed, and which of them each row has."""
        position = self._position(column)
        if position is None:
            return np.zeros(len(self), dtype=np.int64), [""]
        codes, texts = pd.factorize(self.grid[:, position])
        return codes, texts.tolist()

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
        for row in np.flatnonzero(np.isin(codes, list(faults))) if faults else ():
            reason = f"{self.heading(column)} {faults[codes[row]]}; expected {expected}."
            self.problems.append(Problem(self.label, int(self.row_numbers[row]), reason))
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

        def parse(text: str) -> float:
            value = cells.number(text)
            if not low <= value <= high or (whole and not value.is_integer()):
                raise ValueError(text)
            return value

        expected = "a whole number" if whole else "a number"
        if math.isfinite(low):
            expected += f" from {low:g}" + (f" to {high:g}" if math.isfinite(high) else " up")
        return self.convert(column, parse, math.nan, expected, required)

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
        strange = [cells.key(text) not in known and text.strip().lower() not in cells.BLANKS for text in texts]
        values[np.array(strange, dtype=bool)[codes]] = "?"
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

        def parse(text: str) -> np.datetime64:
            day = cells.calendar_day(cells.tidy(text), order)
            if day is None:
                raise ValueError(text)
            return np.datetime64(day, "D")

        return self.convert(column, parse, np.datetime64("NaT", "D"), "a date such as 2024-08-17", required)

    def heading(self, column: str) -> str:
        position = self._position(column)
        return column.split("|")[0] if position is None else self.headings[position]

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
            codes, texts = pd.factorize(self.grid[suspects, position])
            filler = [text.strip().lower() in ("", heading.lower()) for text in texts]
            suspects = suspects[np.array(filler, dtype=bool)[codes]]
        keep = np.ones(len(self), dtype=bool)
        keep[suspects] = False
        return keep

    def _refuse_overlong_rows(self, width: int) -> None:
        for row in np.flatnonzero((self.grid[:, width:] != "").any(axis=1)):
            if "".join(self.grid[row, width:]).strip():
                raise UserError(
                    f"{self.label}, row {self.row_numbers[row]} has more cells than the header has names, so "
                    "its values may have shifted. Look for a comma inside a name or number."
                )
