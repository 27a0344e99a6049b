"""The choice of a league, a team and a span of games."""

from datetime import date

import numpy as np
import pandas as pd
from PySide6.QtCore import QDate, QSignalBlocker, Signal
from PySide6.QtWidgets import QDateEdit, QSpinBox, QWidget

from modeling.analysis.scouting.sample import FORM_GAMES, Span
from modeling.arrays import Flags
from modeling.core.cells import fold
from modeling.core.games import Games
from modeling.core.sport import Sport
from widgets.basics import Choice, row

_ALL, _LAST, _DATES, _AGAINST, _SEASON = "all", "last", "dates", "against", "season "


class SampleBar(QWidget):
    """`changed` fires only for the user's own choices."""

    changed = Signal()

    def __init__(self, sport: Sport, all_teams: bool) -> None:
        super().__init__()
        self._sport, self._all_teams = sport, all_teams
        self._table = pd.DataFrame()
        self._teams = np.empty((0, 2), dtype=object)
        self.league, self.team, self.when = Choice("League"), Choice("Team"), Choice("Which games")
        self.opponent = Choice("Opponent")
        self.last = QSpinBox(minimum=1, maximum=999, value=FORM_GAMES)
        self.last.setKeyboardTracking(False)
        self.last.setAccessibleName(f"Number of {sport.words.games}")
        self.since, self.until = _date_box("From"), _date_box("To")
        for choice in (self.league, self.team, self.when, self.opponent):
            choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
            choice.setMinimumWidth(110)
            choice.setMaximumWidth(220)
        self.setLayout(row(self.league, self.team, self.when, self.opponent, self.last, self.since, self.until, gap=6))
        self.league.chosen.connect(self._choose_league)
        self.team.chosen.connect(self._choose_team)
        self.opponent.chosen.connect(self._announce)
        for signal in (self.when.chosen, self.last.valueChanged, self.since.dateChanged, self.until.dateChanged):
            signal.connect(self._announce)

    @property
    def span(self) -> Span:
        when = self.when.value
        if when == _LAST:
            return Span(last=self.last.value())
        if when == _AGAINST:
            return Span(opponent=self.opponent.value)
        if when == _DATES:
            since, until = sorted(pd.Timestamp(box.date().toString("yyyy-MM-dd")) for box in (self.since, self.until))
            return Span(since=since.date(), until=until.date())
        return Span(season="" if when == _ALL else when.removeprefix(_SEASON))

    def offer(self, games: Games) -> None:
        """Keeps what is chosen, where it is still there."""
        self._table = games.table[["date", "league", "season", "home_team", "away_team"]]
        self._teams = games.pairs("team")
        leagues = sorted(filter(None, self._table["league"].unique()))
        self.league.offer({"": "All leagues"} | {name: name for name in leagues})
        self.league.setVisible(self._table["league"].nunique() > 1)
        self._offer_teams()

    def go_to(self, team: str, season: str | None = None) -> None:
        """Chooses a team, in its usual league, and by default in its latest season. With "", the latest league."""
        own = self._table[self._plays(team)]
        if own.empty:
            return
        if season is None or not (own["season"] == season).any():
            season = str(own["season"].iloc[-1])
        leagues = own["league"][own["season"] == season] if team else own["league"].tail(1)
        self.league.choose("")
        self.league.choose(leagues.mode().iloc[0] if self._table["league"].nunique() > 1 else "")
        self._offer_teams(team)
        self.when.choose(_SEASON + season if season else _ALL)
        self._show_span()

    def narrow_to(self, league: str, span: Span) -> None:
        """Takes over another bar's choices, for the team that is chosen."""
        team = self.team.value
        self.league.choose(league)
        self._offer_teams(team)
        if span.last:
            self.when.choose(_LAST)
            with QSignalBlocker(self.last):
                self.last.setValue(span.last)
        elif span.opponent:
            self.when.choose(_AGAINST)
            self.opponent.choose(span.opponent)
        elif span.since and span.until:
            self.when.choose(_DATES)
            self._set_dates(span.since, span.until)
        else:
            self.when.choose(_SEASON + span.season if span.season else _ALL)
        self._show_span()

    def _set_dates(self, since: date, until: date) -> None:
        for box, day in ((self.since, since), (self.until, until)):
            with QSignalBlocker(box):
                box.setDate(QDate(day.year, day.month, day.day))

    def _plays(self, team: str) -> Flags:
        if not team:
            return np.ones(len(self._table), dtype=bool)
        return np.asarray((self._teams == team).any(axis=1))

    def _in_league(self) -> Flags:
        return np.asarray((self._table["league"].to_numpy() == self.league.value) | (not self.league.value))

    def _offer_teams(self, wanted: str | None = None) -> None:
        names = pd.unique(self._teams[self._in_league()].ravel())
        everyone = {"": "All teams"} if self._all_teams else {}
        self.team.offer(everyone | {name: name for name in sorted(names, key=fold)})
        if wanted is not None:
            self.team.choose(wanted)
        self._offer_spans()

    def _offer_spans(self) -> None:
        own = self._table[self._in_league() & self._plays(self.team.value)]
        seasons = [name for name in own["season"].unique()[::-1] if name]
        days = own["date"].dropna()
        options = {_SEASON + name: name for name in seasons} | {_ALL: "All seasons"}
        if len(days):
            options |= {_LAST: f"Last {self._sport.words.games}", _DATES: "Between dates"}
        options[_AGAINST] = "Against one team"
        opponents = set(own["home_team"].unique()) | set(own["away_team"].unique())
        self.opponent.offer({name: name for name in sorted(opponents - {self.team.value}, key=fold)})
        was_dates = self.when.value == _DATES
        self.when.offer(options)
        if len(days) and not was_dates:
            latest = own["date"][own["season"] == own["season"].iloc[-1]].dropna()
            self._set_dates((latest if len(latest) else days).min(), days.max())
        self._show_span()

    def _show_span(self) -> None:
        self.opponent.setVisible(self.when.value == _AGAINST)
        self.last.setVisible(self.when.value == _LAST)
        for box in (self.since, self.until):
            box.setVisible(self.when.value == _DATES)

    def _choose_league(self) -> None:
        self._offer_teams()
        self.changed.emit()

    def _choose_team(self) -> None:
        self._offer_spans()
        self.changed.emit()

    def _announce(self) -> None:
        self._show_span()
        self.changed.emit()


def _date_box(name: str) -> QDateEdit:
    box = QDateEdit()
    box.setCalendarPopup(True)
    box.setDisplayFormat("d MMM yyyy")
    box.setKeyboardTracking(False)
    box.setAccessibleName(name)
    return box
