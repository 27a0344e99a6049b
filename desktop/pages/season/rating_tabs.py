"""The tabs of a sport that has ratings, an adjustment and a model of shot counts."""

import numpy as np
from PySide6.QtWidgets import QCheckBox, QStackedWidget

from desktop.pages.season.report import goal_gaps
from desktop.pages.season.tab import Tab
from modeling.reports.season.adjusted import adjustment, known_metrics
from modeling.reports.season.league import LeagueSeason
from modeling.reports.season.quality import shot_quality
from modeling.reports.season.ratings import own_rating, pairing
from modeling.reports.season.section import Scope
from modeling.sports.soccer.context.metrics import METRICS
from modeling.sports.soccer.season.ledger import Season
from modeling.sports.soccer.season.ratings import Ratings
from modeling.wording import joined
from widgets.basics import Choice, Switch, button, column, label, panel, row, take_spare_height
from widgets.season.bars import GapBars
from widgets.season.rating_map import Marked, RatingMap
from widgets.table import DataTable
from widgets.tiles import Tiles


class RatingsTab(Tab):
    def __init__(self) -> None:
        super().__init__("Ratings")
        self._paired: tuple[Season, str] | None = None  # the user's pairing stands until the page's choice changes
        self.chart = RatingMap()
        self.home, self.away, self.neutral = Choice("Home team"), Choice("Away team"), QCheckBox("Neutral ground")
        self.swap = button("Swap", self._swap, hint="Change who is at home.")
        self.chances, self.outlook = Tiles(), label(role="muted")
        teams = row((self.home, 1), label("v"), (self.away, 1), self.swap, self.neutral)
        self.set_body(row((self.table, 2), (column(teams, self.chances, self.outlook, (self.chart, 1)), 3)))
        self.home.chosen.connect(self._keep_home)
        self.away.chosen.connect(self._keep_away)
        self.neutral.clicked.connect(self._keep_home)
        self.table.picked.connect(self._meet)

    @staticmethod
    def serves(season: LeagueSeason) -> bool:
        return season.ratings is not None and bool(season.ratings.ratings.signals)

    @property
    def ratings(self) -> Ratings:
        assert self.season.ratings is not None
        return self.season.ratings.ratings

    def draw(self) -> None:
        found, ledger, season = self.season.ratings, self.season.ledger, self.season.season
        assert found is not None and ledger is not None
        self.show_section(found)
        self.verdict.setText(joined(" ", own_rating(found, self.team), found.verdict))
        self.fill(self.table, found.table, {"model": ledger.models["xg"].label})
        for choice in (self.home, self.away):
            choice.offer({name: name for name in found.ratings.teams})
        if self._paired != (season, self.team):
            self.home.choose(self.team)
        if self._paired is None or self._paired[0].league != season.league:
            self.away.choose(self.team)  # which yields to the best of the others
        self._paired = season, self.team
        self._keep_home()

    def _keep_home(self) -> None:
        self._show_pairing(self.away)

    def _keep_away(self) -> None:
        self._show_pairing(self.home)

    def _show_pairing(self, yielding: Choice) -> None:
        """Where both name one team, `yielding` takes the best of the others."""
        ratings = self.ratings
        if self.home.value == self.away.value:
            yielding.choose(next(team for team in ratings.teams[np.argsort(-ratings.net)] if team != yielding.value))
        colours = (1, 0) if self.away.value == self.my_team else (0, 1)
        found = pairing(ratings, self.home.value, self.away.value, self.neutral.isChecked(), colours)
        self.chances.display(found.figures)
        self.outlook.setText(found.sentence)
        self.chart.display(Marked(ratings, (self.home.value, self.away.value), colours))

    def _swap(self) -> None:
        home, away = self.home.value, self.away.value
        self.home.choose(away)
        self.away.choose(home)
        self._keep_home()

    def _meet(self, position: int) -> None:
        if self.team_at(position) != self.home.value:
            self.away.choose(self.team_at(position))
            self._keep_away()


class AdjustmentTab(Tab):
    def __init__(self) -> None:
        super().__init__("Raw and adjusted")
        self._wanted = ""  # the user's last choice, kept through seasons without it
        labels = {key: metric.label for key, metric in METRICS.items()}
        self.metric_switch = Switch("Figure", labels, {key: metric.meaning for key, metric in METRICS.items()})
        self.set_body(row(self.table), self.metric_switch)
        self.metric_switch.chosen.connect(self._choose)

    @staticmethod
    def serves(season: LeagueSeason) -> bool:
        return season.ledger is not None and bool(known_metrics(season.ledger, season.season))

    def draw(self) -> None:
        ledger, season = self.season.ledger, self.season.season
        assert ledger is not None
        known = known_metrics(ledger, season)
        for key, each in self.metric_switch.buttons.items():
            each.setEnabled(key in known)
        metric = self._wanted if self._wanted in known else known[0]
        self.metric_switch.choose(metric)
        found = adjustment(Scope(ledger, season, metric))
        self.show_section(found)
        self.fill(self.table, found.table, {"metric": metric, "model": ledger.models[metric].label})

    def _choose(self, metric: str) -> None:
        self._wanted = metric
        self.draw()


class CountsTab(Tab):
    """Only for a season without xG, which would say more."""

    def __init__(self) -> None:
        super().__init__("Goals against shot counts")
        self.games, self.bars = DataTable("Match chances from shot counts"), GapBars()
        self.view = Switch("Show", {"teams": "Teams", "matches": "Matches"})
        self._views = QStackedWidget()
        self._views.addWidget(panel(row((self.table, 3), (self.bars, 2))))
        self._views.addWidget(self.games)
        take_spare_height(self._views)
        self.set_body(column(self._views), self.view)
        self.view.chosen.connect(self.draw)
        self.bars.opened.connect(self.team_opened)
        self.games.opened.connect(self._open_game)

    @staticmethod
    def serves(season: LeagueSeason) -> bool:
        return season.by_counts

    def export_table(self) -> None:
        (self.games if self.view.value == "matches" else self.table).export()

    def draw(self) -> None:
        assert self.season.ledger is not None
        quality = shot_quality(self.season.ledger, self.season.season)
        assert quality is not None
        self.show_section(quality)
        self._views.setCurrentIndex(int(self.view.value == "matches"))
        if self.view.value == "matches":
            self.fill(self.games, quality.games)
        else:
            self.fill(self.table, quality.teams)
            self.bars.display(goal_gaps(quality))

    def _open_game(self, position: int) -> None:
        self.game_opened.emit(self.games.rows.frame["id"].iloc[position])
