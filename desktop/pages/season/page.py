"""The Season page of any sport: a choice of league and season, above the table and whatever else the sport has."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QTabWidget

from desktop.pages.season.rating_tabs import AdjustmentTab, CountsTab, RatingsTab
from desktop.pages.season.report import report_of
from desktop.pages.season.tab import Tab
from desktop.pages.season.table_tab import TableTab
from desktop.shell.session import Session
from desktop.shell.view import View
from modeling.core.sport import Sport
from modeling.progress import Progress
from modeling.reports.season.league import LeagueSeason, latest_season, league_season, seasons_of
from modeling.sports.soccer.season.ledger import Season
from widgets import theme
from widgets.basics import Choice, column, label, menu_button, panel, row
from widgets.report import Report

_TABS: dict[str, type[Tab]] = {
    "Table": TableTab,
    "Ratings and chances": RatingsTab,
    "Shot counts": CountsTab,
    "Raw and adjusted": AdjustmentTab,
}
_Loaded = tuple[list[Season], LeagueSeason, list[bool]]  # every season, the one to show, and which tabs it has


class SeasonView(View):
    def __init__(self, session: Session, sport: Sport) -> None:
        super().__init__(session, sport)
        self.shown: LeagueSeason | None = None
        self.team = ""
        self._seasons: list[Season] = []
        self._mine = self._wanted_team = ""  # the user's last choice is kept through seasons without that team
        self._wanted: Season | None = None
        self._built: dict[str, Tab] = {}
        self.title = label(role="title")
        self.league, self.season = Choice("League"), Choice("Season")
        self.league.setMinimumWidth(240)
        exports = {"Report as PDF…": session.print_requested.emit, "This table…": self._export_table}
        self.export_button = menu_button("Export", exports)
        self.tabs = QTabWidget()
        for name in _TABS:
            self.tabs.addTab(panel(column()), name)
        heading = row((self.title, 1), self.league, self.season, self.export_button)
        self.set_content(column(heading, (self.tabs, 1), gap=2, margin=theme.MARGIN))
        self.league.chosen.connect(self._choose_league)
        self.season.chosen.connect(self._choose_season)
        self.tabs.currentChanged.connect(self._draw_tab)

    @property
    def tab(self) -> Tab:
        """The one on show, built when first asked for."""
        name = self.tabs.tabText(self.tabs.currentIndex())
        if name not in self._built:
            tab = self._built[name] = _TABS[name]()
            tab.team_picked.connect(self._follow)
            tab.team_opened.connect(self._open_team)
            tab.game_opened.connect(self._open_game)
            holder = self.tabs.currentWidget().layout()
            assert holder is not None
            holder.addWidget(tab)
        return self._built[name]

    def refresh(self) -> None:
        if self._mine != self.my_team:
            self._mine = self._wanted_team = self.my_team
            self._wanted = None
        if len(self.games):
            self._load()
            return
        self.compute(lambda _: None, lambda _: None)  # in place of any reading still under way
        self.shown = None
        self.show_empty(
            "See who deserved their results",
            "The table, beside how often each team was the better side and what its chances were worth.\n\n"
            f"Open or log some {self.sport.words.games} first.",
        )

    def shut_down(self) -> None:
        self.shown = None

    def report(self) -> Report | None:
        return report_of(self.shown, self.team, self._mine) if self.shown else None

    def can_step(self) -> bool:
        return True

    def step(self, rows: int) -> None:
        """To the next team in the table."""
        if self.shown:
            teams = self.shown.table["team"].tolist()
            self._follow(teams[max(0, min(teams.index(self.team) + rows, len(teams) - 1))])
            self._draw_tab()

    def _load(self) -> None:
        games, workspace, wanted, mine = self.games, self.session.workspace, self._wanted, self._mine

        def work(_: Progress) -> _Loaded:
            seasons = seasons_of(games)
            found = league_season(games, workspace, *(wanted if wanted in seasons else latest_season(games, mine)))
            found.first_team()  # sums the table here, off the window's thread
            return seasons, found, [tab.serves(found) for tab in _TABS.values()]

        self.compute(work, self._show)

    def _show(self, loaded: _Loaded) -> None:
        self._seasons, self.shown, has_tab = loaded
        season = self.shown.season
        self.team = self.shown.first_team(self._wanted_team, self._mine)
        self.title.setText(str(season))
        self.league.offer({each.league: each.league or "No league named" for each in self._seasons})
        self.league.choose(season.league)
        self.league.setVisible(self.league.count() > 1)
        self.season.offer({name: name or "No date" for name in self._names_in(season.league)})
        self.season.choose(season.name)
        with QSignalBlocker(self.tabs):
            if not has_tab[self.tabs.currentIndex()]:
                self.tabs.setCurrentIndex(0)
            for index, visible in enumerate(has_tab):
                self.tabs.setTabVisible(index, visible)
        self.tabs.tabBar().setVisible(sum(has_tab) > 1)
        self.show_content()
        self._draw_tab()

    def _names_in(self, league: str) -> list[str]:
        """The league's seasons, latest first."""
        return [each.name for each in reversed(self._seasons) if each.league == league]

    def _choose_league(self, league: str) -> None:
        names = self._names_in(league)
        self._wanted = Season(league, self.season.value if self.season.value in names else names[0])
        self._load()

    def _choose_season(self, name: str) -> None:
        self._wanted = Season(self.league.value, name)
        self._load()

    def _follow(self, team: str) -> None:
        self._wanted_team = self.team = team

    def _draw_tab(self) -> None:
        if self.shown:
            self.tab.display(self.shown, self.team, self._mine)

    def _export_table(self) -> None:
        self.tab.export_table()

    def _open_team(self, team: str) -> None:
        self.session.go("Teams", self.sport.key, (team, self.season.value))

    def _open_game(self, game_id: str) -> None:
        self.session.go("Matches", self.sport.key, game_id)
