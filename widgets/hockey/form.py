"""One team's xWin game by game, with how each game ended."""

import numpy as np
import pandas as pd

from modeling.reports.deserved import chance
from modeling.wording import day
from widgets import theme
from widgets.annotations import Key
from widgets.chart import Chart


class Form(Chart[pd.DataFrame]):
    """Takes one team's rows of `team_games`."""

    def __init__(self) -> None:
        super().__init__("xWin game by game")

    def draw(self, games: pd.DataFrame) -> None:
        colours = self.colours
        number, xwin, result = np.arange(len(games)), games["xwin"].to_numpy(), games["result"].to_numpy()
        marks = {
            1: Key("Won", colours.home, "t1"),
            0.5: Key("Shoot-out", colours.muted),
            0: Key("Lost", colours.away, "t"),
        }
        self.title, self.keys = f"xWin game by game: {games['team'].iloc[0]}", list(marks.values())
        stems = np.column_stack([np.full(len(games), 0.5), xwin, np.full(len(games), np.nan)]).ravel()
        self.line(np.repeat(number, 3), stems, theme.faded(colours.muted, 0.35), 1)
        self.line([-1, len(games)], [0.5, 0.5], colours.muted, 1)
        for value, key in marks.items():
            rows = result == value
            self.dots(number[rows], xwin[rows], key.colour, 9 if len(games) < 150 else 5, key.mark)
        self.set_range((-1, len(games)), (-0.06, 1.06))
        self.set_axis("left", ticks={0: "0%", 0.5: "50%", 1: "100%"})
        labelled = np.unique(np.linspace(0.05 * len(games), 0.95 * len(games), 6).astype(int))
        self.set_axis("bottom", ticks={float(at): day(games["date"].iloc[at]) for at in labelled})

    def game_at(self, x: float) -> pd.Series | None:
        games = self.values
        return games.iloc[round(x)] if games is not None and 0 <= round(x) < len(games) else None

    def describe(self, x: float, y: float) -> str:
        game = self.game_at(x)
        if game is None:
            return ""
        score = f"{game['final_goals']:.0f}–{game['final_against']:.0f}"
        where = "v" if game["venue"] == "home" else "at"
        xwin = f"xWin {chance(game['xwin'])}. Click for the review."
        return f"{day(game['date'])}\n{score} {where} {game['opponent']}\n{xwin}"
