"""The main window: the sidebar, and the pages of the open workspace."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd
from PySide6.QtCore import QByteArray
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QImage
from PySide6.QtWidgets import QDialog, QMainWindow, QStackedWidget

from desktop.shell import exports
from desktop.shell.file_actions import FileActions
from desktop.shell.home import Home
from desktop.shell.league_bar import LeagueBar
from desktop.shell.menus import build_menus
from desktop.shell.navigation import make_view, pages_of
from desktop.shell.session import Session
from desktop.shell.sidebar import ICON, Sidebar
from desktop.shell.view import View
from modeling.core.cells import fold
from modeling.core.picked import Picked
from modeling.core.sport import all_sports
from modeling.workspace.leagues import EVERY_LEAGUE, Shown
from modeling.workspace.teams import my_team
from widgets import saving
from widgets.basics import column, panel, row
from widgets.notice import Notice
from widgets.team_picker import TeamPicker

if TYPE_CHECKING:
    from desktop.shell.shots_window import ShotsWindow

_TITLE_BAR = 40  # the system tells its height only once the window shows


class Window(QMainWindow):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.home: Home = session.home
        self.page = "Matches"
        self.views: dict[tuple[str, str], View] = {}
        self.page_actions: dict[str, QAction] = {}  # those of the View menu
        self.files = FileActions(self)
        self.sidebar = Sidebar()
        self.team_picker = TeamPicker(self)
        self.shots_window: ShotsWindow | None = None
        self._shots_wanted: tuple[str, Picked] | None = None  # until their games are read
        self._stack = QStackedWidget()
        self.league_bar = LeagueBar(self._show_every_league)
        self.notice = Notice(self._stack)
        self.setCentralWidget(panel(row(self.sidebar, (column(self.league_bar, (self._stack, 1), gap=0), 1), gap=0)))
        self.setWindowIcon(QIcon(str(ICON)))
        self.setAcceptDrops(True)
        self.setMinimumSize(900, 500)
        self.resize(1366, 768)
        self.restoreGeometry(QByteArray.fromHex(self.home.preference("geometry").encode()))
        self.sidebar.page_chosen.connect(self.go)
        self.sidebar.sport.chosen.connect(self._change_sport)
        self.sidebar.league.chosen.connect(self._change_league)
        self.sidebar.leave_demo.clicked.connect(self.files.leave_demo)
        self.sidebar.my_team.clicked.connect(self._offer_teams)
        self.team_picker.chosen.connect(self._mark_my_team)
        saving.requests.table.connect(self._save_table)
        saving.requests.picture.connect(self._save_picture)
        build_menus(self)
        self.sidebar.sport.choose(self.home.preference("sport"))
        self._attach(session, self.home.preference("page"))

    @property
    def view(self) -> View:
        view = self._stack.currentWidget()
        assert isinstance(view, View)
        return view

    @property
    def sport(self) -> str:
        return self.sidebar.sport.value

    def fits_screen(self) -> bool:
        room = self.screen().availableSize()
        return self.width() <= room.width() and self.height() + _TITLE_BAR <= room.height()

    def go(self, page: str, sport: str = "", target: object = None) -> None:
        """Opens a page for the given sport, or else the chosen one. One that the sport lacks gives way to Matches."""
        chosen = all_sports()[sport := sport or self.sport]
        page = page if page in pages_of(chosen) else "Matches"
        if (page, sport) not in self.views:
            self.views[page, sport] = make_view(self.session, page, chosen)
            self._stack.addWidget(self.views[page, sport])
        self.sidebar.show_pages(pages_of(chosen))
        for name, action in self.page_actions.items():
            action.setVisible(name in pages_of(chosen))
        self.page = page
        self.sidebar.sport.choose(sport)
        self.sidebar.buttons[page].setChecked(True)
        self._stack.setCurrentWidget(self.views[page, sport])
        self._show_my_team()
        self._show_leagues()
        self.notice.float_over(top=self.view.has_buttons_at_foot)
        if target is not None:
            self.view.select(target)

    def switch_to(self, session: Session) -> None:
        self._detach()
        self._attach(session, self.page)

    def reopen(self) -> None:
        self._detach()
        self._attach(Session(self.home, self.session.path), self.page)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.open([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def may_leave(self, try_again: Callable[[], object]) -> bool:
        """Not while an export is running, since leaving the workspace would cancel it. A notice offers to do so."""
        jobs = self.session.jobs
        exports = [job.key for job in jobs.running if job.key.startswith("export ") and job.label]

        def cancel_and_go_on() -> None:
            for key in exports:
                jobs.drop(key)
            try_again()

        if exports:
            self.session.warn("An export is still running.", ("Cancel the export and leave", cancel_and_go_on))
        return not exports

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.may_leave(self.close):
            event.ignore()
            return
        state = {"geometry": bytes(self.saveGeometry().data()).hex(), "page": self.page, "sport": self.sport}
        for key, value in state.items():
            self.home.preferences.setValue(key, value)
        self.home.preferences.sync()
        self._detach()

    def _attach(self, session: Session, page: str) -> None:
        self.session = session
        session.noticed.connect(self.notice.display)
        session.page_requested.connect(self.go)
        session.shots_requested.connect(self._show_shots)
        session.changed.connect(self._show_my_team)
        session.games_read.connect(self._use_games)
        session.games_read.connect(self._show_leagues)
        session.files_requested.connect(self.files.choose_files)
        session.demo_requested.connect(self.files.open_demo)
        session.saving_elsewhere_requested.connect(self.files.save_as)
        session.print_requested.connect(self.files.print_view)
        self.sidebar.job_bar.watch(session.jobs)
        self.sidebar.workspace_name.setText(
            "Demo: every team and match is simulated" if session.is_demo else session.path.stem
        )
        self.sidebar.leave_demo.setVisible(session.is_demo)
        self.setWindowTitle(f"{session.path.stem} – Evenfield")
        self.home.remember(session.path)
        self.notice.hide()
        self.go(page)
        session.jobs.start("backup", lambda progress: session.back_up(), lambda _: None)

    def _detach(self) -> None:
        # The demo or a restored backup may come while a dialog about this workspace is open.
        for dialog in self.findChildren(QDialog):
            if dialog.isVisible() and not dialog.inherits("HelpWindow"):
                dialog.reject()
        self._stack.hide()  # or each page that goes would show the next, which would start work
        self._shots_wanted = None
        self._close_shots_window()
        for view in self.views.values():
            view.shut_down()
            view.hide()
        self.session.close()
        self.session.blockSignals(True)
        for view in self.views.values():
            self._stack.removeWidget(view)
            view.deleteLater()
        self.views.clear()
        self._stack.show()

    def _show_leagues(self) -> None:
        shown = self.session.shown.get(self.sport, Shown())
        self.sidebar.show_leagues(shown)
        self.league_bar.display(shown if self.view.reads_games else Shown(), self.view.sport)

    def _show_every_league(self) -> None:
        self._change_league(EVERY_LEAGUE)

    def _change_league(self, league: str) -> None:
        self.session.show_league(self.sport, league)

    def _change_sport(self, sport: str) -> None:
        self.go(self.page, sport)

    def _show_my_team(self) -> None:
        self.sidebar.show_my_team(my_team(self.session.workspace, self.sport))

    def _offer_teams(self) -> None:
        self.team_picker.offer([])
        self.team_picker.drop_from(self.sidebar.my_team)
        self._read_games(self.sport)

    def _mark_my_team(self, name: str) -> None:
        self.view.mark_my_team(name)

    def _show_shots(self, sport: str, picked: Picked) -> None:
        self._shots_wanted = (sport, picked)
        self._read_games(sport)

    def _read_games(self, sport: str) -> None:
        if sport in self.session.games:
            self._use_games(sport)
        else:
            self.session.read_games(all_sports()[sport])

    def _use_games(self, sport: str) -> None:
        """Finishes what was waiting for them."""
        games = self.session.games[sport]
        if self.team_picker.isVisible() and sport == self.sport:
            self.team_picker.offer(sorted(set(games.pairs("team").ravel()), key=fold))
        if self._shots_wanted and self._shots_wanted[0] == sport:
            from desktop.shell.shots_window import ShotsWindow

            picked = self._shots_wanted[1]
            self._shots_wanted = None
            self._close_shots_window()
            self.shots_window = ShotsWindow(
                self, self.session, games.sport, picked, my_team(self.session.workspace, sport)
            )
            self.shots_window.finished.connect(self._forget_shots_window)
            self.shots_window.show()

    def _close_shots_window(self) -> None:
        if self.shots_window:
            self.shots_window.close()

    def _forget_shots_window(self) -> None:
        self.shots_window = None

    def _save_table(self, table: pd.DataFrame, name: str) -> None:
        if self.isVisible():
            exports.export_table(self, self.session, lambda: table, name)

    def _save_picture(self, image: QImage, name: str) -> None:
        if self.isVisible():
            exports.export_picture(self, self.session, image, name)
