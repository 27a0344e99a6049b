"""The xWin page: a game, or typed numbers, under sliders; by the tested method or as published."""

import math
from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget

from desktop.pages.xwin.report import xwin_report
from desktop.shell.exports import export_table
from desktop.shell.session import Session
from desktop.shell.view import View
from modeling.analysis.better_side import Constants, built_in_constants, constants_from, is_adjusted
from modeling.analysis.xwin.deserved import TYPED_TEAMS, assess
from modeling.analysis.xwin.games import ADJUSTED, JUDGED, RAW, deserved_of, shares
from modeling.arrays import Floats, Texts
from modeling.core.entries import AWAY
from modeling.core.games import Games
from modeling.core.my_side import side_of
from modeling.core.sport import Sport
from modeling.reports import verdict
from modeling.reports.deserved import DIFFERENCE, Tested, xwin_label
from modeling.reports.headings import dateline, scoreline
from modeling.reports.xwin_table import deserved_table
from widgets import theme
from widgets.basics import Switch, button, column, label, literal, menu_button, panel, row
from widgets.match_browser import MatchBrowser
from widgets.report import Report
from widgets.tiles import Tiles
from widgets.xwin.curves import Curves
from widgets.xwin.dials import Dials
from widgets.xwin.gap import GapCurves
from widgets.xwin.replay import ReplayChart

_TYPED_HELP = (
    "Type or drag both teams’ xG and goals, and the number of shots, under the charts.\n\n"
    "Leave out empty-net and shoot-out goals."
)


@dataclass(frozen=True)
class _Listing:
    """What the list says of every game, worked out off the window's thread."""

    games: Games
    constants: Constants
    labels: Texts
    xwin: dict[str, Floats]  # by kind of xG
    rankings: dict[str, Floats]


class XwinView(View):
    def __init__(self, session: Session, sport: Sport) -> None:
        super().__init__(session, sport)
        self._example = assess(TYPED_TEAMS, (3, 2), (2, 3), None, 60, level=sport.words.level)  # the paper's
        self.start = self._example  # in the page's order, with my team first
        self.shown = Tested(self.start, built_in_constants(sport))  # with the sliders' numbers, from the chosen side
        self._listing: _Listing | None = None
        self._game: Games | None = None  # None for typed numbers
        self._target = ""  # a game that was asked for, and is waiting to be listed
        self.source = Switch("Start from", {"game": f"A {sport.words.game}", "typed": "My own numbers"})
        self.browser = MatchBrowser(sport.key)
        self.browser.list.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)  # removing belongs to Matches
        self._lists = QStackedWidget()
        self._lists.addWidget(self.browser)
        self._lists.addWidget(panel(column(label(_TYPED_HELP, "muted", wrap=True), None)))

        self.title, self.subtitle, self.verdict = label(role="title"), label(role="muted"), label("", "lead", True)
        self.verdict.setFixedHeight(2 * theme.LEAD + 14)  # so the sliders stay under the pointer
        self.method = Switch("Method", {"tested": "Tested", "published": "As published"})
        self.viewpoint = Switch("Point of view", {"first": "", "second": ""})
        hints = {RAW: "xG as recorded.", ADJUSTED: "xG evened out for score, red cards and venue."}
        self.xg_kind = Switch("xG", {RAW: "Raw xG", ADJUSTED: "Adjusted xG"}, hints)
        self.reset = button("Reset", self._restart, hint="Go back to the numbers you started from.")
        self.review = button(f"Open the {sport.words.game}", self._open_review)
        exports = {"As PDF…": session.print_requested.emit, "As a table…": self.export_table}
        self.export_button = menu_button("Export", exports)
        usual = self.shown.constants
        self.tiles, self.dials = Tiles(), Dials(usual.shots * usual.shot_xg / 2)
        self.gap, self.curves, self.replay = GapCurves(), Curves(), ReplayChart()
        self.dials.display(self.start)

        left = panel(column(self.source, (self._lists, 1), gap=6))
        left.setFixedWidth(256)
        heading = column(
            row((self.title, 1), self.reset, self.review, self.export_button),
            self.subtitle,
            row(self.method, self.xg_kind, None, self.viewpoint),
            gap=4,
        )
        charts = row((self.gap, 3), (self.curves, 3), (self.replay, 2))
        right = column(heading, self.verdict, self.tiles, (charts, 1), label(DIFFERENCE, "small", True), self.dials)
        self.set_content(row(left, (right, 1), gap=theme.MARGIN, margin=theme.MARGIN))
        for switch in (self.source, self.method, self.xg_kind):
            switch.chosen.connect(self._list)
        self.browser.picked.connect(self._pick)
        self.browser.my_team_chosen.connect(self.mark_my_team)
        self.viewpoint.chosen.connect(self._show)
        self.dials.changed.connect(self._show)

    def refresh(self) -> None:
        games, mine = self.games, self.my_team
        self.compute(lambda _: _listing_of(games, mine), self._take_listing)

    def select(self, target: object) -> None:
        """Takes a game's id."""
        if isinstance(target, str):
            self._target = target
            if self._listing and not (self.is_stale or self.is_computing):
                self._take_listing(self._listing)

    def can_step(self) -> bool:
        return self._game is not None

    def step(self, rows: int) -> None:
        if self._game:
            self.browser.step(rows)

    def report(self) -> Report:
        title, subtitle = "Your own numbers", ""
        if self._game:
            game = self._game.table.iloc[0]
            title = scoreline(game, away_first=self._mine_is_away)
            venue = f"at {game['home_team']}" if self._mine_is_away and not game["neutral"] else ""
            subtitle = dateline(game, venue, "what if: numbers changed" if self._changed else "")
        return xwin_report(self.shown if self._is_tested else self.shown.deserved, title, subtitle)

    def export_table(self) -> None:
        tested = self.shown
        chance = math.nan if tested.why_not else float(tested.gap.chance)
        table = deserved_table(tested.deserved, chance, self._game.table["date"].iloc[0] if self._game else None)
        if not self._is_tested:
            table = table.drop(columns="better_side")  # it may rest on other xG than this
        numbers = "typed" if self._game is None else "changed" if self._changed else "as played"
        table = table.assign(xg_kind=ADJUSTED if self._is_adjusted else RAW, numbers=numbers)
        export_table(self, self.session, lambda: table, f"xWin {self.title.text()}")

    @property
    def _is_tested(self) -> bool:
        return self.method.value == "tested"

    @property
    def _kind(self) -> str:
        return JUDGED if self._is_tested else self.xg_kind.value

    @property
    def _is_adjusted(self) -> bool:
        return self._game is not None and self._kind != RAW and bool(is_adjusted(self._game)[0])

    @property
    def _mine_is_away(self) -> bool:
        return self._game is not None and side_of(self._game, 0, self.my_team) == AWAY

    @property
    def _changed(self) -> bool:
        return self.dials.differ_from(self.start)

    def _take_listing(self, listing: _Listing) -> None:
        had_games, has_games = bool(self._listing and self._listing.games), bool(listing.games)
        self._listing = listing
        self.source.buttons["game"].setEnabled(has_games)
        if self._target or not (had_games and has_games):
            self.source.choose("game" if has_games else "typed")
        self.show_content()
        self._list()
        if self._target and has_games:
            self.browser.select(self._target)
        self._target = ""

    def _list(self) -> None:
        listing, typed = self._listing, self.source.value == "typed"
        assert listing is not None
        self._lists.setCurrentIndex(int(typed))
        self.xg_kind.setVisible(ADJUSTED in listing.xwin and not (typed or self._is_tested))
        self.gap.setVisible(self._is_tested)
        self.curves.setVisible(not self._is_tested)
        self.dials.count_score(not self._is_tested)
        if typed:
            self._pick(-1)
        else:
            self.browser.display(listing.games.table, self.my_team, self._label, listing.rankings)

    def _label(self, position: int) -> str:
        assert self._listing is not None
        if self._is_tested:
            return str(self._listing.labels[position])
        return xwin_label(self._listing.xwin[self._kind][position])

    def _pick(self, position: int) -> None:
        """With no game, there are typed numbers."""
        assert self._listing is not None
        self._game = self._listing.games.single(position) if position >= 0 else None
        start = deserved_of(self._game, 0, self._kind) if self._game else self._example
        if self._mine_is_away:
            start = replace(start.flipped(), sides=(0, 1))
        if start.teams != self.start.teams:
            self.viewpoint.choose("first")
        for each, team in zip(self.viewpoint.buttons.values(), start.teams, strict=True):
            each.setText(literal(each.fontMetrics().elidedText(team, Qt.TextElideMode.ElideRight, 190)))
        self.review.setVisible(position >= 0)
        # The list is shown afresh after any change to the workspace, which should leave a what-if alone.
        if start.teams != self.start.teams or not np.array_equal(start.inputs, self.start.inputs, equal_nan=True):
            self.dials.display(start)
        self.start = start
        self._show()

    def _restart(self) -> None:
        self.dials.display(self.start)
        self._show()

    def _show(self) -> None:
        assert self._listing is not None
        deserved = self.dials.applied_to(self.start)
        if self.viewpoint.value == "second":
            deserved = deserved.flipped()
        self.shown = Tested(deserved, self._listing.constants, "adjusted xG" if self._is_adjusted else "xG")
        if self._game and not self._changed and math.isnan(self._game.table["better_side"].iloc[0]):
            self.shown = replace(self.shown, withheld=verdict.why_unknown(self._game))
        report = self.report()
        self.title.setText(report.title)
        self.subtitle.setText(report.subtitle)
        self.verdict.setText(report.verdict)
        self.tiles.display(report.figures)
        if self._is_tested:
            self.gap.display(None if self.shown.why_not else self.shown, self.shown.why_not)
        else:
            self.curves.display(None if deserved.why_not else deserved, deserved.why_not)
        self.replay.display(deserved if deserved.replay else None, deserved.why_not)
        self.reset.setEnabled(self._changed)

    def _open_review(self) -> None:
        assert self._game is not None
        self.session.go("Matches", self.sport.key, self._game.table["id"].iloc[0])


def _listing_of(games: Games, my_team: str) -> _Listing:
    kinds = [RAW, ADJUSTED] if games.sport.has_module("adjusted") else [RAW]
    xwin = {kind: shares(games, kind).xwin for kind in kinds}
    return _Listing(games, constants_from(games), verdict.labels(games, my_team), xwin, verdict.rankings(games))
