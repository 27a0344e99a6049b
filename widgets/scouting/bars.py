"""Charts with a bar for each row of a ShotTable. A click on one picks its shots."""

from typing import TypeVar

import numpy as np
import pandas as pd
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetrics

from modeling import wording
from modeling.analysis.scouting.sample import FORM_GAMES
from modeling.reports.scouting.tables import GoalZones, ShotTable
from modeling.wording import count, figure, joined, percent
from widgets import theme
from widgets.annotations import Colour, Key
from widgets.chart import Chart

Values = TypeVar("Values")
_FEW = 10  # a share of fewer shots than this is faded, and given as a count
_MOST_LETTERS = 42  # games, beyond which their results no longer fit under the bars


class RowChart(Chart[Values]):
    picked = Signal(object)  # a Picked

    def __init__(self, axes: bool) -> None:
        super().__init__("", axes)
        self.table: ShotTable  # set by `draw`
        self.pressed.connect(self._click)
        self.moved.connect(self._point)

    def row_at(self, x: float, y: float) -> int:
        """It may lie outside the table."""
        return round(x)

    def about(self, row: pd.Series) -> str:
        raise NotImplementedError

    def describe(self, x: float, y: float) -> str:
        row = self.row_at(x, y)
        return self.about(self.table.frame.iloc[row]) if self._has(row) else ""

    def begin(self, table: ShotTable) -> tuple[pd.DataFrame, str, str]:
        """The frame, the colour of its subject, and the other colour."""
        self.table, self.title = table, table.title
        self.setAccessibleName(table.title)
        return table.frame, self.colours.sides[table.colour], self.colours.sides[1 - table.colour]

    def _has(self, row: int) -> bool:
        return 0 <= row < len(self.table.frame)

    def _point(self, x: float, y: float) -> None:
        over = self._has(self.row_at(x, y))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if over else Qt.CursorShape.ArrowCursor)

    def _click(self, x: float, y: float) -> None:
        if self._has(row := self.row_at(x, y)) and (picked := self.table.shots_of(row)).keys:
            self.picked.emit(picked)


class KindBars(RowChart[ShotTable]):
    """The share of shots of each kind, with a mark for the league's."""

    def __init__(self) -> None:
        super().__init__(axes=False)

    def draw(self, table: ShotTable) -> None:
        frame, colour, _ = self.begin(table)
        share, usual, y = frame["share"].to_numpy(), frame["league_share"].to_numpy(), -np.arange(len(frame))
        metrics = QFontMetrics(theme.font(theme.SMALL))
        self.set_margins(20 + max(map(metrics.horizontalAdvance, frame["kind"])), 108)
        widest = max(np.nanmax([share, usual]), 0.01)
        self.set_range((0, widest), (0.5 - max(len(frame), 7), 0.6))
        fills: list[Colour] = [theme.faded(colour, 0.25 if known < _FEW else 0.8) for known in frame["out_of"]]
        self.boxes(0, share, y - 0.3, y + 0.3, fills)
        if np.isfinite(usual).any():
            gap = np.full(len(y), np.nan)
            ticks = np.column_stack([usual, usual, gap]).ravel(), np.column_stack([y - 0.42, y + 0.42, gap]).ravel()
            self.line(*ticks, self.colours.text, 1.5)
            self.keys = [Key("League", self.colours.text, "line")]
        rows = frame[["kind", "shots", "out_of", "goals"]].to_numpy()
        for at, (kind, shots, known, goals) in zip(y.tolist(), rows, strict=True):
            part = f"{shots}/{known}" if known < _FEW else percent(shots / known)
            self.text(0, at, kind, self.colours.text, (1, 0.5), (-8, 0))
            self.text(widest, at, part, self.colours.text, (1, 0.5), (38, 0), bold=True)
            self.text(widest, at, count(goals, "goal"), anchor=(0, 0.5), offset=(46, 0))

    def row_at(self, x: float, y: float) -> int:
        return round(-y)

    def about(self, row: pd.Series) -> str:
        worth = "" if np.isnan(row["xg"]) else f", worth {figure(row['xg'], 1)} xG"
        league = "" if np.isnan(row["league_share"]) else f"; the league, {percent(row['league_share'])}"
        tally = f"{count(row['goals'], 'goal')} from {count(row['shots'], 'shot')}{worth}"
        known = f"{count(row['out_of'], 'shot')} for which that is known"
        return f"{row['kind']}: {tally}\n{percent(row['share'])} of the {known}{league}"


class TimingBars(RowChart[ShotTable]):
    def __init__(self) -> None:
        super().__init__(axes=True)

    def draw(self, table: ShotTable) -> None:
        frame, ours, theirs = self.begin(table)
        x = np.arange(len(frame))
        self.axes["left"].hide()
        self.set_axis("bottom", ticks=dict(enumerate(frame["part"])))
        self.set_range((-0.55, len(frame) - 0.45), (0, 1.2 * np.nanmax(frame[["scored", "conceded"]].to_numpy(float))))
        for name, key, colour, left in (("scored", "For", ours, -0.36), ("conceded", "Against", theirs, 0.02)):
            if frame[name].notna().all():
                self.boxes(x + left, x + left + 0.34, 0, frame[name].to_numpy(), colour)
                for at, goals in enumerate(frame[name]):
                    self.text(at + left + 0.17, goals, f"{goals:.0f}", self.colours.text, (0.5, 1))
                self.keys = [*self.keys, Key(key, colour, "s")]

    def about(self, row: pd.Series) -> str:
        return f"{row['part']}: {figure(row['scored'], 0)} for, {figure(row['conceded'], 0)} against"


class FormBars(RowChart[ShotTable]):
    """A team's games: what it made above the line and what it allowed below, with running averages."""

    def __init__(self) -> None:
        super().__init__(axes=True)

    def draw(self, table: ShotTable) -> None:
        frame, ours, theirs = self.begin(table)
        nouns = {"xg": "xG", "shots": "Shots", "goals": "Goals"}
        known = (name for name in nouns if frame[[f"{name}_for", f"{name}_against"]].notna().any(axis=None))
        key = next(known, "goals")
        self.title = f"{nouns[key]}, oldest to latest"
        x, reach = np.arange(len(frame)), []
        for way, colour, sign in (("for", ours, 1), ("against", theirs, -1)):
            values = frame[f"{key}_{way}"]
            reach.append(1.1 * values.fillna(0).max())
            self.boxes(x - 0.38, x + 0.38, 0, sign * values.fillna(0).to_numpy(), theme.faded(colour, 0.45))
            self.line(x, sign * values.rolling(FORM_GAMES, min_periods=1).mean().to_numpy(), colour)
            self.keys = [*self.keys, Key(way.capitalize(), colour, "s")]
        self.keys = [*self.keys, Key(f"Last {FORM_GAMES}", self.colours.muted, "line")]
        self.set_range((-0.6, max(len(frame), 8) - 0.4), (-reach[1], max(reach[0], 1)))
        step = next(each for each in (1, 2, 5, 10, 20, 50, 1000) if sum(reach) / each < 8)
        ticks = np.arange(-step * (reach[1] // step), reach[0], step)
        self.set_axis("left", ticks={tick: f"{abs(tick):g}" for tick in ticks}, grid=True)
        letters = {float(at): letter for at, letter in enumerate(frame["letter"])}
        self.set_axis("bottom", ticks=letters if len(frame) <= _MOST_LETTERS else _date_ticks(frame))

    def about(self, row: pd.Series) -> str:
        xg = "" if np.isnan(row["xg_for"]) else f"xG {figure(row['xg_for'])}–{figure(row['xg_against'])}"
        return joined("\n", _fixture(row), row["score"], xg)


class TrendBars(RowChart[ShotTable]):
    """A player's games: a bar for the xG, and a star for the goals."""

    def __init__(self) -> None:
        super().__init__(axes=True)

    def draw(self, table: ShotTable) -> None:
        frame, colour, _ = self.begin(table)
        self.title = "Trend"
        titles = {column.key: column.title for column in table.columns}
        key = "xg" if "xg" in titles else "shots"
        x, values, goals = np.arange(len(frame)), frame[key].fillna(0), frame["goals"].to_numpy()
        self.boxes(x - 0.38, x + 0.38, 0, values.to_numpy(), theme.faded(colour, 0.4))
        self.line(x, frame[key].rolling(FORM_GAMES, min_periods=1).mean().to_numpy(), colour)
        self.dots(x[goals > 0], goals[goals > 0], colour, 13, "star")
        top = max(values.max(), goals.max(), 1)
        self.set_range((-0.6, max(len(frame), 8) - 0.4), (0, 1.15 * top))
        self.set_axis("left", ticks={tick: f"{tick:g}" for tick in np.arange(0, top + 1, top // 5 + 1)}, grid=True)
        self.set_axis("bottom", ticks=_date_ticks(frame))
        self.keys = [
            Key(titles["goals"], colour, "star"),
            Key(titles.get(key, "Shots"), theme.faded(colour, 0.4), "s"),
            Key(f"Last {FORM_GAMES}", colour, "line"),
        ]

    def about(self, row: pd.Series) -> str:
        figures = [
            f"{each.title}: {each.text(row[each.key])}" for each in self.table.columns if each.decimals is not None
        ]
        return "\n".join([_fixture(row), *figures])


class GoalZoneMap(RowChart[GoalZones]):
    """The goal in nine parts, to scale, each with its goals out of its shots on target."""

    def __init__(self) -> None:
        super().__init__(axes=False)
        self._post = 1.0
        self.setMinimumHeight(170)

    def draw(self, zones: GoalZones) -> None:
        frame, colour, _ = self.begin(zones.table)
        # A soccer goal to scale would leave no room for the numbers.
        post = self._post = min(zones.surface.goal_width / zones.surface.goal_height, 2.2) / 2
        self.box.setAspectLocked()
        self.set_margins(10, 10, 24)
        self.set_range((-post - 0.05, post + 0.05), (-0.02, 1.04))
        height, side = np.divmod(np.arange(9), 3)
        x, y, goals = (side - 1) * 2 * post / 3, (height + 0.5) / 3, frame["goals"].to_numpy()
        fills: list[Colour] = [theme.faded(colour, 0.05 + 0.6 * each / max(goals.max(), 1)) for each in goals]
        self.boxes(x - post / 3 + 0.006, x + post / 3 - 0.006, y - 0.161, y + 0.161, fills)
        self.line([-post, -post, post, post], [0, 1, 1, 0], self.colours.text, 3)
        for at_x, at_y, scored, faced in zip(x, y, goals, frame["on_target"], strict=True):
            if faced:
                self.text(at_x, at_y, f"{scored}/{faced}", self.colours.text, bold=bool(scored == goals.max()))
        self.footnote = "Goals / shots, as the shooter sees it"

    def row_at(self, x: float, y: float) -> int:
        if abs(x) >= self._post or not 0 <= y < 1:
            return -1
        return 3 * int(3 * y) + int(1.5 * (x / self._post + 1))

    def about(self, row: pd.Series) -> str:
        return f"{row['zone'].capitalize()}: {count(row['goals'], 'goal')} from {count(row['on_target'], 'shot')}"


def _fixture(row: pd.Series) -> str:
    return joined(", ", f"Against {row['opponent']}", "" if pd.isna(row["date"]) else wording.day(row["date"]))


def _date_ticks(frame: pd.DataFrame) -> dict[float, str]:
    """A few of the games' dates, or where there are none, their opponents."""
    shares = (0.15, 0.5, 0.85) if len(frame) > 5 else (0.5,)
    rows = frame.iloc[[int(share * len(frame)) for share in shares]]
    return {
        at: wording.shortened(opponent, 12) if pd.isna(day) else f"{day.day} {day:%b %y}"
        for at, day, opponent in zip(rows.index, rows["date"], rows["opponent"], strict=True)
    }
