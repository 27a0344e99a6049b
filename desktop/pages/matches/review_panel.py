"""The review of one game: the scoreboard and verdict, over the tabs."""

from functools import partial

import numpy as np
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QPushButton, QSizePolicy, QStackedWidget, QTabBar, QWidget

from desktop.pages.matches.adjustment import AdjustmentTab
from desktop.pages.matches.box_score import BoxScoreTab
from desktop.pages.matches.overview import Overview
from desktop.pages.matches.players import PlayersTab
from desktop.pages.matches.shoot_out import ShootOutChoice
from desktop.pages.matches.shots import ShotsTab
from desktop.pages.matches.tab import Tab
from desktop.shell.view import View
from modeling.arrays import Flags
from modeling.core.picked import Picked
from modeling.logbook.store import update_log
from modeling.reports.match.review import Review
from modeling.sports.soccer.corrections import set_no_red_cards
from widgets.basics import button, card, column, label, row, take_spare_height
from widgets.match.scoreboard import ScoreboardView
from widgets.shot_filter_bar import ShotFilterBar
from widgets.tiles import Tile


class ReviewPanel(QWidget):
    def __init__(self, view: View, export_button: QPushButton) -> None:
        super().__init__()
        self._view = view
        self.review: Review | None = None
        self.subtitle = label(role="muted")
        self.edit = button("Edit shots", self._edit, hint="In the logger.")
        self.correct = button("Correct…", self._correct, hint="Add a card, or fix a minute.")
        self.film = button("Film", self._watch, hint="Watch these shots, or add this game’s video.")
        self.what_if = button("What if…", self._ask_what_if, hint="Try other goals and xG, on the xWin page.")
        self.scoreboard = ScoreboardView()
        self.sentence = label(role="verdict", wrap=True)
        self.remark = label(role="muted", wrap=True)
        self.no_reds = button("There were no red cards", self._settle_cards, "primary")
        self.time_reds = button("Enter its minute…", self._correct, "primary", "Then the match can be adjusted.")
        self.finish = button(f"Finish {view.sport.words.game}", self._finish, hint="If it is over, for its verdict.")
        self.shoot_out = ShootOutChoice(view)
        self.tile = Tile()
        self.tile.setProperty("role", "inset")
        self.tile.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.tile.setMinimumWidth(180)
        self.filters = ShotFilterBar(view.sport)
        self.tab_bar = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.overview = Overview(view)
        self.shots = ShotsTab(view)
        self.players = PlayersTab(view)
        self.adjustment = AdjustmentTab(view)
        self.box_score = BoxScoreTab(view)
        self._tabs: list[Tab] = [self.overview, self.shots, self.players, self.adjustment, self.box_score]
        self._wanted: Tab = self.overview  # the user's choice, which outlasts a game that lacks it
        self._stack = QStackedWidget()
        top = row((self.subtitle, 1), self.film, self.edit, self.correct, self.what_if, export_button, gap=6)
        words = column(None, self.sentence, self.remark, None, gap=1)
        verdict = row((words, 1), self.no_reds, self.time_reds, self.finish, self.shoot_out, self.tile, gap=12)
        heading = card(self.scoreboard, verdict, gap=6)
        self.setLayout(column(top, heading, row(self.tab_bar, None, (self.filters, 100)), (self._stack, 1), gap=6))
        for tab in self._tabs:
            self.tab_bar.addTab(tab.title)
            self._stack.addWidget(tab)
        self.tab_bar.setMinimumHeight(self.filters.sizeHint().height() + 2)
        take_spare_height(self._stack)
        self._stack.setMinimumHeight(340)
        self.filters.setMaximumWidth(560)
        self.tab_bar.currentChanged.connect(self._choose_tab)
        self.filters.changed.connect(self._fill_tab)

    @property
    def shown(self) -> Flags:
        """Which of the game's shots pass the filter."""
        assert self.review is not None
        return self.filters.filter.rows(self.review.game.shots)

    def display(self, review: Review) -> None:
        self.review = review
        self.subtitle.setText(review.subtitle)
        self.scoreboard.display(review.scoreboard)
        self.sentence.setText(review.sentence)
        remark, figure = review.remark, review.figure
        self.remark.setText(remark)
        self.remark.setVisible(bool(remark))
        self.no_reds.setVisible(review.lacks_cards)
        self.time_reds.setVisible(review.lacks_card_minutes)
        self.finish.setVisible(bool(review.row["logged"]) and not review.row["finished"])
        self.shoot_out.display(review)
        self.tile.setVisible(figure is not None)
        if figure:
            self.tile.display(figure)
        self.film.setVisible(len(review.game.shots) > 0)
        self.edit.setVisible(bool(review.row["logged"]))
        self.correct.setVisible(review.adjusted is not None and not review.row["logged"])
        self.what_if.setVisible(not np.isnan(review.row["better_side"]))
        self.filters.offer(review.game.shots, review.game.surface(0))
        with QSignalBlocker(self.tab_bar):
            for position, tab in enumerate(self._tabs):
                if self.tab_bar.isTabVisible(position) != (suits := tab.suits(review)):
                    self.tab_bar.setTabVisible(position, suits)
            wanted = self._tabs.index(self._wanted)
            self.tab_bar.setCurrentIndex(wanted if self.tab_bar.isTabVisible(wanted) else 0)
        self._fill_tab()

    def _choose_tab(self, position: int) -> None:
        self._wanted = self._tabs[position]
        self._fill_tab()

    def _fill_tab(self) -> None:
        if self.review is not None:
            tab = self._tabs[self.tab_bar.currentIndex()]
            self.filters.setVisible(tab.is_filtered and len(self.review.game.shots) > 0)
            self._stack.setCurrentWidget(tab)
            tab.display(self.review, self.filters.filter)

    @property
    def _game_id(self) -> str:
        assert self.review is not None
        return str(self.review.row["id"])

    def _edit(self) -> None:
        self._view.session.go("Logger", self._view.sport.key, self._game_id)

    def _watch(self) -> None:
        assert self.review is not None
        game, narrowed = self.review.game, self.filters.filter
        picked = Picked.of(game, game.shots[self.shown], f"{narrowed.words(game.sport)}, {self.review.title}")
        self._view.session.go("Film", game.sport.key, picked if narrowed else self._game_id)

    def _correct(self) -> None:
        self._view.session.go("Data", self._view.sport.key, self._game_id)

    def _ask_what_if(self) -> None:
        self._view.session.go("xWin", self._view.sport.key, self._game_id)

    def _finish(self) -> None:
        sport = self._view.sport
        finish = partial(update_log, game_id=self._game_id, finished=1)
        self._view.session.edit(f"finish the {sport.words.game}", finish, sport.key)

    def _settle_cards(self) -> None:
        game_id = self._game_id
        self._view.session.edit("no red cards", lambda into: set_no_red_cards(into, game_id), self._view.sport.key)
