"""What the workspace holds, what it lacks, and the means to correct it."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QTabWidget, QWidget

from desktop.pages.data.cards_tab import CardsTab
from desktop.pages.data.matches_tab import MatchesTab
from desktop.pages.data.report import data_report
from desktop.pages.data.sources_tab import MAPPINGS, SourcesTab
from desktop.pages.data.teams_tab import TeamsTab
from desktop.shell.session import Session
from desktop.shell.view import View
from modeling.core.games import Games
from modeling.core.sport import Sport
from modeling.reports.data import inventory as data
from widgets import theme
from widgets.basics import button, column, label, row
from widgets.data.problems import ProblemList
from widgets.report import Report
from widgets.tiles import Tiles


class DataView(View):
    topics = (MAPPINGS,)
    has_buttons_at_foot = True

    def __init__(self, session: Session, sport: Sport) -> None:
        super().__init__(session, sport)
        self.inventory: data.Inventory | None = None
        self.verdict, self.tiles = label(role="lead", wrap=True), Tiles()
        self.matches, self.cards = MatchesTab(session, sport), CardsTab(session, sport)
        self.teams, self.sources, self.problems = TeamsTab(session, sport), SourcesTab(session), ProblemList()
        self.tabs = QTabWidget()
        self.tabs.addTab(self.matches, sport.words.games.capitalize())
        self.tabs.addTab(self.cards, "Red-card minutes")
        self.tabs.addTab(self.teams, "Teams")
        self.tabs.addTab(self.sources, "Sources")
        self.tabs.addTab(self.problems, "Problems")
        self.log = button(
            f"Log a {sport.words.game}", self._open_logger, hint="Live, from video or from a paper sheet."
        )
        top = row((self.verdict, 1), self.log, button("Open files…", session.files_requested.emit))
        self.set_content(column(top, self.tiles, (self.tabs, 1), margin=theme.MARGIN))
        self._unfilled: dict[QWidget, Callable[[], None]] = {}
        self.tabs.currentChanged.connect(self._fill_tab)
        self.tabs.tabBarClicked.connect(self._ready_for_typing)

    def refresh(self) -> None:
        games = self.games
        self.compute(
            lambda _: data.take_inventory(self.session.workspace, games),
            lambda inventory: self._display(inventory, games),
        )

    def select(self, target: object) -> None:
        """Takes a match's id."""
        if isinstance(target, str):
            self.tabs.setCurrentWidget(self.matches)
            self.matches.select(target)

    def report(self) -> Report | None:
        return data_report(self.inventory) if self.inventory and not self.inventory.is_empty else None

    def _display(self, inventory: data.Inventory, games: Games) -> None:
        self.inventory = inventory
        if inventory.is_empty:
            self._invite()
            return
        self.show_content()
        self.tabs.setTabVisible(self.tabs.indexOf(self.cards), not inventory.cards.empty)
        self.verdict.setText(data.verdict(inventory))
        self.tiles.display(data.figures(inventory))
        self._unfilled = {
            self.matches: lambda: self.matches.display(inventory, games),
            self.cards: lambda: self.cards.display(inventory.cards),
            self.teams: lambda: self.teams.display(inventory),
            self.sources: lambda: self.sources.display(inventory),
            self.problems: lambda: self.problems.display(inventory.problems),
        }
        QTimer.singleShot(1, self, self._fill_tab)  # in a turn of its own, so that neither stalls the window

    def _fill_tab(self) -> None:
        if fill := self._unfilled.pop(self.tabs.currentWidget(), None):
            fill()

    def _ready_for_typing(self, tab: int) -> None:
        """Not for the arrow keys, which should be able to pass this tab."""
        if self.tabs.widget(tab) is self.cards:
            self.tabs.setCurrentIndex(tab)
            self.cards.table.setFocus()

    def _open_logger(self) -> None:
        self.session.go("Logger", self.sport.key, "")

    def _invite(self) -> None:
        self.show_empty(
            "Bring your files as they are",
            "Exports from the usual sites and tools open unedited, as does a table of results. "
            "For any other table, you say once what its columns mean.",
        )
