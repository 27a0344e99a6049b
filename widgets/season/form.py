"""A team's season, game by game: how likely it was the better side, and its form."""

import numpy as np
import pandas as pd
from PySide6.QtCore import Signal

from modeling.reports.season.league import FORM_GAMES
from modeling.reports.season.standing import Form
from modeling.reports.verdict import chance, sureness
from modeling.wording import day, figure, joined
from widgets import theme
from widgets.annotations import Key
from widgets.chart import Chart

_LEAST_SLOTS = 10  # so that a few games stay slim
_DATES_AT = (0.15, 0.5, 0.82)


class _ByGame(Chart[Form]):
    opened = Signal(str)  # a game's id

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.pressed.connect(self._open)

    def inks_of(self, form: Form) -> tuple[str, str]:
        """The team's, and its opponents'."""
        return self.colours.sides[form.colour], self.colours.sides[1 - form.colour]

    def set_games_axis(self, form: Form, heights: tuple[float, float]) -> None:
        dates = form.games["date"]
        slots = max(len(dates), _LEAST_SLOTS)
        self.set_range((-0.7, slots - 0.3), heights)
        places = [at for at in (int(share * slots) for share in _DATES_AT) if at < len(dates)] or [0]
        self.set_axis(
            "bottom", ticks={at: day(dates[at]) if pd.notna(dates[at]) else f"{form.noun[0]} {at + 1}" for at in places}
        )

    def describe(self, x: float, y: float) -> str:
        game = self._game_at(x)
        if game is None:
            return ""
        when = day(game["date"]) if pd.notna(game["date"]) else ""
        lines = [joined(": ", when, f"{game['score']} v {game['opponent']} ({game['venue']})")]
        if pd.notna(game["xg"]):
            kind = "adjusted xG" if game["adjusted"] else "xG"
            lines.append(f"{figure(game['xg'])} {kind} to {figure(game['xg_against'])}")
        if pd.notna(game["better_side"]):
            lines.append(f"{chance(game['better_side'])} chance that they were the better side")
        return "\n".join(lines)

    def _game_at(self, x: float) -> pd.Series | None:
        if self.values is None or not 0 <= round(x) < len(self.values.games):
            return None
        return self.values.games.iloc[round(x)]

    def _open(self, x: float, y: float) -> None:
        if (game := self._game_at(x)) is not None:
            self.opened.emit(game["id"])


class BetterBars(_ByGame):
    """A bar from even for each game, faded where it is too close to call, with the result as a mark at its end."""

    def __init__(self) -> None:
        super().__init__("Better side")

    def draw(self, form: Form) -> None:
        games, colours = form.games.dropna(subset="better_side"), self.colours
        x, height = games.index.to_numpy(float), games["better_side"].to_numpy()
        own, other = self.inks_of(form)
        inks = [theme.faded(other if each < 0.5 else own, 0.85 if sureness(each) else 0.3) for each in height]
        self.boxes(x - 0.38, x + 0.38, 0.5, height, list(inks))
        size = 7 if len(form.games) <= 45 else 4
        won, lost = games["result"] == "won", games["result"].isin(["lost", "overtime_lost"])
        for rows, symbol, colour in [(won, "o", colours.text), (lost, "x", colours.danger)]:
            self.dots(x[rows], height[rows], colour, size, symbol)
        self.keys = [Key("Won", colours.text, "o"), Key("Lost", colours.danger, "x")]
        self.set_games_axis(form, (-0.04, 1.04))
        self.set_axis("left", ticks={0: "0%", 0.5: "50%", 1: "100%"}, grid=True)


class FormLines(_ByGame):
    def __init__(self) -> None:
        super().__init__("Form")

    def draw(self, form: Form) -> None:
        self.title = f"Form: {form.measure}, last {FORM_GAMES}"
        keys, top = [], 0.1
        for way, colour in zip(("for", "against"), self.inks_of(form), strict=True):
            known = form.games[f"form_{way}"].dropna()
            if len(known):
                x, y = known.index.to_numpy(float), known.to_numpy()
                self.line(x, y, colour, 2.2)
                self.dots(x, y, colour, 4)
                keys.append(Key(way.title(), colour, "line"))
                top = max(top, np.max(y))
        self.keys = keys
        self.set_games_axis(form, (0, 1.12 * top))
        self.set_axis("left", f"a {form.noun[0]}", grid=True)
