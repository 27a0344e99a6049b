"""A team's rolling form, and its output in each state of play."""

import numpy as np
from PySide6.QtCore import Signal

from modeling.reports.season.team import ENOUGH_MINUTES, FORM_MATCHES, TeamSeason, state_noun
from modeling.wording import day, figure
from widgets import theme
from widgets.annotations import Key
from widgets.chart import Chart

_WAYS = ("for", "against")
_MOST_LETTERS = 50


class Form(Chart[TeamSeason]):
    opened = Signal(int)  # a position among the team's matches

    def __init__(self) -> None:
        super().__init__("Form")
        self.pressed.connect(lambda x, y: self.opened.emit(self._match_at(x)))

    def draw(self, team: TeamSeason) -> None:
        scope, games, colours = team.scope, team.games.frame, self.colours
        adjusted = scope.measure.is_adjusted
        self.title = f"Form: {scope.noun}, average of {FORM_MATCHES} matches"
        x, main = np.arange(len(games), dtype=float) + 1, scope.adjusted if adjusted else "raw"
        for way, colour in zip(_WAYS, colours.sides, strict=True):
            if adjusted:
                self.line(x, games[f"rolling_raw_{way}"], theme.faded(colour, 0.7), 1.2, "dash")
            rolling = games[f"rolling_{main}_{way}"].to_numpy()
            self.line(x, rolling, colour, 2.4)
            self.dots(x[~np.isnan(rolling)], rolling[~np.isnan(rolling)], colour, 4)
        self.keys = [Key(way.title(), colour, "line") for way, colour in zip(_WAYS, colours.sides, strict=True)]
        if adjusted:
            self.keys += [
                Key(scope.adjusted_words.capitalize(), colours.muted, "line"),
                Key("Raw", colours.muted, "dash"),
            ]
        top = 1.1 * np.nanmax(games.filter(like="rolling_").to_numpy(), initial=0.1)
        inks = {"W": colours.accent, "L": colours.danger}
        for position, result in zip(x, games["result"] if len(x) <= _MOST_LETTERS else (), strict=False):
            self.text(position, 0, result[0], inks.get(result[0]), anchor=(0.5, 1), offset=(0, -2), bold=True)
        self.set_range((0.4, len(x) + 0.6), (0, top))
        step = -(-len(x) // 7)
        ticks = {
            float(at): day(when)
            for at, when in zip(x[step // 2 :: step], games["date"][step // 2 :: step], strict=True)
        }
        self.set_axis("bottom", ticks=ticks)
        self.set_axis("left", "a match", grid=True)

    def describe(self, x: float, y: float) -> str:
        assert self.values is not None
        scope, game = self.values.scope, self.values.games.frame.iloc[self._match_at(x)]
        lines = [f"{day(game['date'])}: {game['result']} v {game['opponent']} ({game['venue']})"]
        for name, words in [("raw", scope.noun), (scope.adjusted, scope.adjusted_words)]:
            if not np.isnan(game[f"{name}_for"]):
                lines.append("–".join(figure(game[f"{name}_{way}"], scope.decimals) for way in _WAYS) + f" {words}")
        return "\n".join(lines)

    def _match_at(self, x: float) -> int:
        assert self.values is not None
        return int(np.clip(round(x) - 1, 0, len(self.values.games.frame) - 1))


class StateBars(Chart[TeamSeason]):
    def __init__(self) -> None:
        super().__init__("By state of play")

    def draw(self, team: TeamSeason) -> None:
        states, colours = team.states.frame, self.colours
        self.title = f"Raw {state_noun(team.scope)} per 90 minutes"
        # A few minutes can give any rate, which would flatten the other bars.
        enough = (states["minutes"] >= min(ENOUGH_MINUTES / 3, states["minutes"].max())).to_numpy()
        x, top, pale = np.flatnonzero(enough), 0.1, theme.faded(colours.muted, 0.25)
        for way, colour, shift in zip(_WAYS, colours.sides, (-0.2, 0.2), strict=True):
            own, league = (states[f"{prefix}{way}_per_90"].to_numpy()[enough] for prefix in ("", "league_"))
            self.boxes(x + shift - 0.19, x + shift + 0.19, 0, league, pale)
            self.boxes(x + shift - 0.12, x + shift + 0.12, 0, own, colour)
            for at, rate in zip(x + shift, own, strict=True):
                self.text(at, rate, figure(rate, 1), colours.text, anchor=(0.5, 1), offset=(0, -2))
            top = max(top, *own, *league)
        for at in np.flatnonzero(~enough).tolist():
            minutes = states["minutes"].iloc[at]
            words = "minutes\nunknown" if np.isnan(minutes) else f"only\n{minutes:.0f} min" if minutes else "never"
            self.text(at, 0, words, anchor=(0.5, 1), offset=(0, -4))
        self.keys = [Key(way.title(), colour, "s") for way, colour in zip(_WAYS, colours.sides, strict=True)]
        self.keys += [Key("League", pale, "s")]
        self.set_range((-0.55, len(states) - 0.45), (0, 1.14 * top))
        self.set_axis("bottom", ticks=dict(enumerate(states["state"])))
        self.set_axis("left", grid=True)

    def describe(self, x: float, y: float) -> str:
        assert self.values is not None
        states = self.values.states.frame
        state = states.iloc[int(np.clip(round(x), 0, len(states) - 1))]
        rates = (
            f"{figure(state[f'{way}_per_90'])} {way} (league {figure(state[f'league_{way}_per_90'])})" for way in _WAYS
        )
        return "\n".join([f"{state['state']}, {figure(state['minutes'], 0)} minutes", *rates])
