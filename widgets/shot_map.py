"""The one shot map: any sport's shots on one end or on the whole surface, as dots or as heat."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent

from modeling.arrays import Floats, Ints
from modeling.core.games import Games
from modeling.core.picked import Picked
from modeling.core.surface import Surface
from modeling.reports.shot_list import among, describe_shot
from modeling.wording import count, figure, joined, percent
from widgets import theme
from widgets.annotations import Colour, Key
from widgets.chart import Chart
from widgets.surface import EndView, draw_both_ends, draw_end, draw_whole

MOST_DOTS = 2000  # more than these hide each other, and are drawn as heat
FEW = 10  # a zone with fewer shots gets no colour for its share scored
_STRONGEST = 0.7  # the opacity under which a zone's number still reads
_LEAST_STAR = 17  # pixels: a goal stands out, however poor the chance
_ZONE_SIZES = (1, 2, 3, 4, 5, 6, 8, 10, 12)


@dataclass(frozen=True, eq=False)
class MappedShots:
    games: Games
    rows: pd.DataFrame  # some of `games.shots`
    title: str = "Shots"
    colour: int = 0  # on one end: 0 for my team's colour, 1 for the other
    heat: str = ""  # "" for dots, "shots" for how many came from each zone, "scored" for the share that went in
    # For the whole surface, in one game: the side whose shots are on the left, in my team's colour.
    left_side: int | None = None
    close_up: bool = False  # with `left_side`: the two ends side by side, each with its goal at the top

    @property
    def surface(self) -> Surface:
        """That of the latest of these shots."""
        if not len(self.games):
            return self.games.sport.surfaces[0]
        return self.games.surface(int(self.rows["game"].max()) if len(self.rows) else len(self.games) - 1)


def has_places(rows: pd.DataFrame) -> bool:
    return bool(np.isfinite(rows["across"].to_numpy() + rows["out"].to_numpy()).any())


class ShotMap(Chart[MappedShots]):
    pointed = Signal(object)  # the position in `rows` of the shot under the mouse, or None
    shot_clicked = Signal(int)  # its position in `rows`
    picked = Signal(object)  # a Picked, for a click on a shot or a zone: hand it to `session.show_shots`

    def __init__(self) -> None:
        super().__init__("Shots", axes=False)
        self._x = self._y = self._sizes = np.zeros(0)
        self._zone_size = 0.0  # 0 while it shows dots
        self._rings: list[Any] = []
        self.moved.connect(self._point)
        self.pressed.connect(self._click)
        self.left.connect(self._point_nowhere)

    def draw(self, values: MappedShots) -> None:
        rows, surface = values.rows, values.surface
        self.title = values.title
        across, out = rows["across"].to_numpy(), rows["out"].to_numpy()
        as_heat = values.left_side is None and (bool(values.heat) or len(rows) > MOST_DOTS)
        placed = np.isfinite(across + out)
        beyond = np.zeros(len(rows), dtype=bool)
        self._zone_size = 0
        if values.left_side is None:
            colours = np.full(len(rows), values.colour)
            view = _usual_view(values, as_heat)
            beyond = placed & ~view.holds(across, out)
            self._x, self._y = view.pinned(across, out)
            if as_heat:
                self._x[beyond] = np.nan
                self._zone_size = min(_ZONE_SIZES, key=lambda size: abs(size - view.out / 7))
                view = self._holding_numbers(view)
            draw_end(self, surface, *view)
        else:
            colours = (rows["side"].to_numpy() != values.left_side).astype(int)
            if values.close_up:
                view = _usual_view(values, as_heat).shaped(self.width() / 2 / max(self.height() - 34, 1), surface)
                centres = draw_both_ends(self, surface, view)
                beyond = placed & ~view.holds(across, out)
                self._x, self._y = view.pinned(across, out)
                self._x += centres[colours]
            else:
                draw_whole(self, surface)
                self._x, self._y = surface.to_whole(across, out, np.where(colours, 1, -1))
        if as_heat:
            self._draw_zones(values)
        else:
            self._draw_dots(values, colours)
        far = f"{beyond.sum():,} from further away" + ("" if as_heat else ", drawn at the edge")
        self.footnote = joined(
            " · ", "" if placed.all() else f"{(~placed).sum():,} with no place", far if beyond.any() else ""
        )
        self.set_margins(6, 6, 22 if self.footnote else 6)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # pyqtgraph calls this while the chart is still being made.
        if getattr(self, "values", None) is not None and self.values and self.values.close_up:
            self.redraw()

    def highlight(self, positions: Sequence[int]) -> None:
        """Rings those of `rows`, in place of any ringed before."""
        self.erase(self._rings)
        self._rings = []
        shown = [each for each in positions if self.values is not None and np.isfinite(self._x[each] + self._y[each])]
        if shown:
            sizes = 10 if self._zone_size else self._sizes[shown] + 9
            self._rings = [self.dots(self._x[shown], self._y[shown], self.colours.text, sizes, fill=0)]

    def shots_at(self, x: float, y: float) -> Ints:
        """The positions in `rows` of the shot, or of the zone's shots, at a point."""
        if self._zone_size:
            column, line = self._zone_of(self._x, self._y)
            wanted_column, wanted_line = self._zone_of(x, y)
            return np.flatnonzero((column == wanted_column) & (line == wanted_line))
        nearest = self.nearest(x, y, self._x, self._y)
        return np.array([] if nearest is None else [nearest], dtype=np.int64)

    def describe(self, x: float, y: float) -> str:
        assert self.values is not None
        rows = self.values.rows.iloc[self.shots_at(x, y)]
        if rows.empty:
            return ""
        if not self._zone_size:
            return describe_shot(self.values.games, rows)
        goals = int((rows["outcome"] == "goal").sum())
        worth = f", worth {figure(rows['xg'].sum(), 1)} xG" if rows["xg"].notna().all() else ""
        return f"{count(goals, 'goal')} from {count(len(rows), 'shot')}{worth}\nClick to list them."

    def _draw_dots(self, values: MappedShots, colours: Ints) -> None:
        rows, muted = values.rows, self.colours.muted
        xg = rows["xg"].to_numpy()
        crowding = np.interp(len(rows), [30, 100, 600], [1, 0.72, 0.55])
        self._sizes = crowding * (6 + 20 * np.sqrt(np.nan_to_num(xg, nan=0.06)))
        goal, saved = (among(rows["outcome"], [name]) for name in ("goal", "saved"))
        placed = np.isfinite(self._x + self._y)
        for kind, symbol, fill, scale in [(~goal & ~saved, "o", 0.06, 1), (saved, "o", 0.4, 1), (goal, "star", 1, 1.5)]:
            for number, colour in enumerate(self.colours.sides):
                if (chosen := placed & kind & (colours == number)).any():
                    edge = self.colours.card if symbol == "star" else colour
                    sizes = np.maximum(
                        scale * self._sizes[chosen], _LEAST_STAR * crowding**0.5 if symbol == "star" else 0
                    )
                    self.dots(self._x[chosen], self._y[chosen], colour, sizes, symbol, fill, edge)
        self.keys = [Key("Goal", muted, "star"), Key("Saved", muted), Key("Other", muted, filled=False)]
        if not saved.any():
            self.keys = [self.keys[0], Key("No goal", muted, filled=False)]
        if np.isfinite(xg).any():
            self.keys = [*self.keys, Key("Larger: better chance", muted, mark="")]

    def _draw_zones(self, values: MappedShots) -> None:
        placed = np.isfinite(self._x + self._y)
        if not placed.any():
            return
        size, colour = self._zone_size, self.colours.sides[values.colour]
        column, line = self._zone_of(self._x[placed], self._y[placed])
        zones, zone = np.unique(column + 1j * line, return_inverse=True)
        shots = np.bincount(zone)
        goals = np.bincount(zone, (values.rows["outcome"] == "goal").to_numpy()[placed]).astype(int)
        if values.heat == "scored":
            shares = np.where(shots < FEW, 0, goals / shots)
            heat = shares / max(shares.max(), 0.01)
            words = [
                f"{scored}/{n}" if n < FEW else percent(scored / n) for scored, n in zip(goals, shots, strict=True)
            ]
        else:
            heat = shots / shots.max()
            words = [f"{n}" if n < 10_000 else f"{n / 1000:.0f}k" for n in shots]
        x, y, half = zones.real * size, -(zones.imag + 0.5) * size, 0.48 * size
        fills: list[Colour] = [theme.faded(colour, 0.05 + (_STRONGEST - 0.05) * each) for each in heat]
        self.boxes(x - half, x + half, y - half, y + half, fills)
        for at_x, at_y, text, strength in zip(x, y, words, heat, strict=True):
            self.text(at_x, at_y, text, self.colours.text if strength > 0.15 else None, bold=strength > 0.5)
        what = "Share scored" if values.heat == "scored" else "Shots"
        self.keys = [Key(f"{what} by square of {size:g} {values.games.sport.words.unit}", colour, "s")]

    def _holding_numbers(self, view: EndView) -> EndView:
        """Widened where its edge cuts a zone, whose number would otherwise lie outside the map."""
        column, line = self._zone_of(self._x, self._y)
        placed = np.isfinite(column + line)
        middles = np.array([np.abs(column), -(line + 0.5), line + 0.5])[:, placed]
        reach = (middles.max(axis=1, initial=0) + 0.3) * self._zone_size
        return EndView(*np.maximum(view, reach).tolist())

    def _zone_of(self, x: Any, y: Any) -> tuple[Floats, Floats]:
        """One column of zones is centred on the goal, and one row starts at the goal line."""
        return np.round(x / self._zone_size), np.floor(-y / self._zone_size)

    def _point(self, x: float, y: float) -> None:
        found = self.shots_at(x, y)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if len(found) else Qt.CursorShape.ArrowCursor)
        self.pointed.emit(int(found[0]) if len(found) and not self._zone_size else None)

    def _point_nowhere(self) -> None:
        self.pointed.emit(None)

    def _click(self, x: float, y: float) -> None:
        assert self.values is not None
        values, found = self.values, self.shots_at(x, y)
        if not len(found):
            return
        if not self._zone_size:
            self.shot_clicked.emit(int(found[0]))
        title = f"{values.title}: {'one zone' if self._zone_size else 'one shot'}"
        self.picked.emit(Picked.of(values.games, values.rows.iloc[found], title))


def _usual_view(values: MappedShots, as_heat: bool) -> EndView:
    """Maps of the same games mostly share one scale, which a stray long shot does not shrink."""
    surface = values.surface

    def extents(rows: pd.DataFrame) -> Floats:
        across, out = rows["across"].to_numpy()[-5000:], rows["out"].to_numpy()[-5000:]
        return np.asarray(np.column_stack([np.abs(across), -out, out])[np.isfinite(across + out)])

    across = max(0.24 * surface.width, 2.8 * surface.goal_width)  # a penalty area is 5.5 goals wide
    least = np.array([min(across, surface.width / 2), 0.05 * surface.goal, 0.4 * surface.goal])
    most = np.array([surface.width / 2, max(surface.behind, least[1]), 0.8 * surface.goal])
    usual, own = extents(values.games.shots), extents(values.rows)
    if len(values.games) == 1:
        own = usual
    reach = np.quantile(usual, 0.99, axis=0) if len(usual) > 200 else least
    if not as_heat and 0 < len(own) <= 200:
        stray = np.minimum(1.35 * np.maximum(np.quantile(own, 0.85, axis=0), least), most)
        stray[1] = most[1]
        reach = np.maximum(reach, np.where(own <= stray, own, 0).max(axis=0))
    return EndView(*np.clip(reach + 0.04 * surface.goal, least, 1.02 * most).tolist())
