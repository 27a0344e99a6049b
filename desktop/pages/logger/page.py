"""The Logger: which game is open, its details, and where each key goes."""

from functools import partial
from pathlib import Path

import pandas as pd
from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QHideEvent, QShowEvent, QUndoStack
from PySide6.QtWidgets import QApplication, QSplitter, QStackedWidget

from desktop.film.viewer import SUFFIXES
from desktop.pages.logger.half_time import HalfTime, half_time_report
from desktop.pages.logger.keyboard import Keyboard
from desktop.pages.logger.live_game import LiveGame
from desktop.pages.logger.undo import LogUndo
from desktop.pages.logger.what_if import WhatIf
from desktop.shell.exports import export_table
from desktop.shell.session import Session
from desktop.shell.view import View
from modeling import wording
from modeling.analysis.games import load_games
from modeling.analysis.judging import load_judged
from modeling.core.entries import AWAY, HOME
from modeling.core.sport import Sport
from modeling.errors import UserError
from modeling.logbook import export, games, store
from modeling.logbook.details import Setup
from modeling.logbook.keymap import command_for, commands
from modeling.logbook.log import GameLog
from modeling.logbook.logger import RESULTS, GameLogger
from modeling.reports.chances import Chances
from widgets import theme
from widgets.basics import Choice, button, column, menu_button, panel, row
from widgets.film.transport import VIDEO_KEYS
from widgets.logger.game_form import GameForm
from widgets.logger.keys import KeyButton
from widgets.logger.offer_bar import OfferBar
from widgets.report import Report


class LoggerView(View):
    reads_games = False
    has_buttons_at_foot = True

    def __init__(self, session: Session, sport: Sport) -> None:
        super().__init__(session, sport)
        self.logger: GameLogger | None = None
        self._loggers: dict[str, GameLogger] = {}  # each keeps its history and clock while another is open
        self._wanted = session.home.preference(f"logger_game_{sport.key}")
        self._opened: str | None = None
        self._wanted_entry: object = None
        self._waiting_videos: list[Path] = []  # for the game that the form is about to start
        self._listed: list[games.ListedLog] | None = None
        self._had_picture: bool | None = None
        self.live = LiveGame(session, sport, self.run, self._exported)
        self._undo = LogUndo(self.live)
        self.what_if = WhatIf(sport, self.run)
        self.form = GameForm(sport)
        self._keyboard = Keyboard(self, self.live, self.form, self._take_key)
        self.reminder = OfferBar()
        self.half_time: HalfTime | None = None
        self._lay_out()
        self.setAcceptDrops(True)
        self.game_choice.chosen.connect(self.select)
        self.form.submitted.connect(self._submit)
        self.form.cancelled.connect(self._close_details)
        self.form.fixture_changed.connect(self._follow_form)
        self.reminder.accepted.connect(self._finish_last)
        self.reminder.declined.connect(self.reminder.hide)
        self.live.film.changed.connect(self._follow_film)
        self._follow_film()

    def _lay_out(self) -> None:
        film, game = self.live.film, self.sport.words.game
        self.game_choice = Choice(game.title())
        self.game_choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.game_choice.view().setMinimumWidth(380)
        self.new_game = button(f"New {game}", partial(self.select, ""))
        actions = {
            "Details and rosters": self._edit_details,
            "Open a video…": film.choose,
            "Close the video": film.close_video,
            f"Review this {game}": self._review,
            f"Export this {game}…": self._export,
            f"Export all logged {self.sport.words.games}…": self._export_all,
            "Save as PDF…": self.session.print_requested.emit,
        }
        self.game_menu = menu_button(game.title(), actions)
        self._close_video = self.game_menu.menu().actions()[list(actions).index("Close the video")]
        self.video = button("Video…", film.choose, hint="Open a video beside the log, or drop one here.")
        self.buttons = {name: KeyButton(name, self.run, 28) for name in ("half", "heat", "ends", "summary")}
        for name, each in self.buttons.items():
            each.describe(commands(self.sport, self.sport.surfaces[0])[name])
        self._left = QStackedWidget()
        self._right = QStackedWidget()
        self._pages = QStackedWidget()
        top = row((self.game_choice, 1), self.game_menu, self.new_game, gap=4)
        tools = column(top, row(*self.buttons.values(), self.video, gap=4), gap=4)
        self._split = QSplitter(childrenCollapsible=False, handleWidth=theme.GAP)
        self._split.setStyleSheet("QSplitter::handle { background: none; }")
        self._split.addWidget(self._left)
        self._split.addWidget(panel(column(tools, self.reminder, (self._right, 1), gap=4)))
        self._pages.addWidget(self._split)
        self.set_content(row(self._pages, margin=8))
        # Last, as a widget is styled again each time something above it is given a parent.
        for stack, parts in [(self._left, (self.what_if, self.live)), (self._right, (self.form, self.live.side_panel))]:
            for part in parts:
                stack.addWidget(part)

    def refresh(self) -> None:
        if self.live.is_acting:  # it draws its own edits
            return
        self.show_content()
        logger = self._read(self._wanted)
        opening = logger is not self.logger or self._wanted != self._opened
        self._list_games()
        if opening:
            self._open(logger)
        self.game_choice.choose(logger.log.id if logger else "")
        self.live.forget_drawing()
        self._draw()
        if logger and opening:
            self.live.entries.scrollToBottom()
            self.live.field.setFocus()
        for position, (uid, entry) in enumerate(logger.log.entries.items() if logger else ()):
            if self._wanted_entry in (uid, entry.id):
                self.live.select_at(position)
        self._wanted_entry = None

    def select(self, target: object) -> None:
        """Takes a game's id, or that and an entry's id. A game with no log is offered one. With "", closes the game.

        A list of videos opens the form for a new game, and joins that game when it starts.
        """
        if isinstance(target, list):
            self._await_game(target)
            target = ""
        self._wanted, self._wanted_entry = target if isinstance(target, tuple) else (str(target), None)
        self._note_change(self.sport.key)

    def _await_game(self, videos: list[Path]) -> None:
        self._waiting_videos = videos
        names = wording.shortened(wording.listing([path.name for path in videos]), 60)
        self.session.tell(f"Name the two teams in {names}, and press Enter to log it.")

    def report(self) -> Report | None:
        """The review of a finished game, and otherwise the half-time sheet."""
        from desktop.pages.matches.report import match_report

        workspace, logger = self.session.workspace, self.logger
        if logger and logger.log.position.finished and self._pages.currentWidget() is not self.half_time:
            return match_report(load_judged(workspace, self.sport, [logger.log.id]), workspace, self.my_team)
        return self._so_far()

    def _so_far(self) -> Report | None:
        if not (logger := self.logger):
            return None
        workspace, log = self.session.workspace, logger.log
        when = "Final" if log.position.finished else f"So far: {logger.periods.name}"
        when = wording.joined(" · ", when, wording.day(log.setup.day) if log.setup.day else "")
        return half_time_report(
            load_games(workspace, self.sport, [log.id]), logger.first_side, when, workspace.note(log.id)
        )

    def undo_stack(self) -> QUndoStack:
        return self._undo if self.logger else super().undo_stack()

    def shut_down(self) -> None:
        self.live.film.close_video()
        self.live.scoreboard.clock.follow(None)

    def run(self, name: str, shift: bool = False) -> None:
        if name in ("half", "heat"):
            self.session.home.preferences.setValue(self._preference(name), "" if self._is_on(name) else "on")
            self._draw()
        elif name == "summary":
            self._show_half_time()
        elif self.logger:
            self.live.run(name, shift)
        elif name in RESULTS:
            QApplication.beep()
            self.form.explain(f"Nothing logged. Start a {self.sport.words.game} first, or open one above.")
        else:
            self.what_if.run(name)

    def showEvent(self, event: QShowEvent) -> None:
        self._keyboard.start()
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if player := self.live.film.ready:
            player.pause()
        if not event.spontaneous():
            self._waiting_videos = []

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(_dropped_video(event) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        path = _dropped_video(event)
        if path and self.logger:
            self.live.film.link(path)
        elif path:
            self._await_game([path])
        else:
            event.ignore()

    def _take_key(self, key: str, shift: bool) -> bool:
        if self._pages.currentWidget() is self.half_time:
            if key in ("Esc", "="):
                self._hide_half_time()
            return key in ("Esc", "=")
        film = self.live.film
        video_keys = {each.key: name for name, each in VIDEO_KEYS.items()} if film.ready else {}
        if key in video_keys:
            film.run(video_keys[key])
            return True
        in_use = self.live.commands if self.logger else commands(self.sport, self.sport.surfaces[0])
        name = command_for(in_use, key, shift)
        if name and self._listed is not None:
            self.run(name, shift)
        return bool(name)

    def _preference(self, name: str) -> str:
        return f"{'logger' if self.logger else 'what_if'}_{name}"

    def _is_on(self, name: str) -> bool:
        return bool(self.session.home.preference(self._preference(name), "" if self.logger else "on"))

    @property
    def _unit(self) -> str:
        return self.session.home.preference(f"unit_{self.sport.key}", self.sport.words.unit)

    def _read(self, game_id: str) -> GameLogger | None:
        known = self._loggers.get(game_id)
        log = known.log if known else GameLog(self.session.workspace, self.sport, game_id)
        if not log.read():
            return None
        logger = self._loggers[game_id] = known or GameLogger(log)
        mine, away = self.my_team, log.setup.teams[AWAY]
        logger.first_side = AWAY if mine == away or mine.startswith(f"{away} (") else HOME
        return logger

    def _list_games(self) -> None:
        listed, words = games.list_logs(self.session.workspace, self.sport), self.sport.words
        if listed != self._listed:
            self._listed = listed
            closed = f"{wording.count(len(listed), *words.noun)} to choose from" if listed else f"No {words.games} yet"
            self.game_choice.offer({"": closed} | {each.id: each.title for each in listed})

    def _open(self, logger: GameLogger | None) -> None:
        self.logger = logger
        self._opened = self._wanted
        for part in (self.game_menu, self.new_game, self.video, self.buttons["ends"], self.buttons["summary"]):
            part.setVisible(logger is not None)
        self._pages.setCurrentWidget(self._split)
        self._left.setCurrentWidget(self.live if logger else self.what_if)
        self._right.setCurrentWidget(self.live.side_panel if logger else self.form)
        unfinished = None if logger else self._unfinished()
        self.reminder.ask(
            f"{unfinished.title} is not finished, so it has no verdict." if unfinished else "", "Finish it"
        )
        if logger:
            self.live.open(logger)
            self._waiting_videos = []
        else:
            self.live.film.follow(None)
            self._open_form(games.next_setup(self.session.workspace, self.sport, self._wanted), is_new=True)
        if not self.session.is_demo:
            preferences = self.session.home.preferences
            preferences.setValue(f"logger_game_{self.sport.key}", logger.log.id if logger else "")
            if logger:  # after a crash, the app starts here
                preferences.setValue("page", "Logger")
                preferences.setValue("sport", self.sport.key)
                preferences.sync()

    def _draw(self) -> None:
        half, heat = self._is_on("half"), self._is_on("heat")
        self.buttons["half"].show_state(half)
        self.buttons["heat"].show_state(heat)
        if self.logger:
            self.live.set_view(not half, heat, self._unit)
        else:
            chances = Chances.chosen(self.session.workspace, self.sport, self.form.setup().surface)
            self.what_if.display(chances, not half, heat, self.form.unit.value)

    def _follow_film(self) -> None:
        picture = self.live.film.shows_picture
        self._close_video.setVisible(bool(self.live.film.name))
        if picture != self._had_picture:
            self._had_picture = picture
            self._split.setSizes([6500, 5100] if picture else [6900, 4700])

    def _show_half_time(self) -> None:
        if not (report := self._so_far()):
            return
        if self.half_time is None:
            self.half_time = HalfTime(self._hide_half_time, self.session.print_requested.emit, self._print)
            self._pages.addWidget(self.half_time)
        self.half_time.display(report)
        self._pages.setCurrentWidget(self.half_time)

    def _print(self) -> None:
        from desktop.shell.printing import send_to_printer

        send_to_printer(self)

    def _hide_half_time(self) -> None:
        self._pages.setCurrentWidget(self._split)
        self.live.field.setFocus()

    def _open_form(self, setup: Setup, is_new: bool) -> None:
        self.form.open(setup, is_new, games.team_names(self.session.workspace, self.sport), self._unit)
        self._right.setCurrentWidget(self.form)
        self.form.teams[0].name.setFocus()
        self._follow_form()

    def _follow_form(self) -> None:
        if not self.logger:
            setup = self.form.setup()
            for side in (HOME, AWAY):
                self.form.offer_roster(side, games.season_roster(self.session.workspace, self.sport, setup, side))
            self._draw()

    def _edit_details(self) -> None:
        self._open_form(self.live.log.setup_in_effect(), is_new=False)

    def _close_details(self) -> None:
        self._right.setCurrentWidget(self.live.side_panel)
        self.live.field.setFocus()

    def _submit(self) -> None:
        setup, workspace, name = self.form.setup(), self.session.workspace, f"{self.sport.words.game} details"
        self.session.home.preferences.setValue(f"unit_{self.sport.key}", self.form.unit.value)
        videos = self._waiting_videos
        try:
            if self.logger:
                with self.logger.log.editing(name):
                    games.change_setup(workspace, self.sport, self.logger.log.id, self.form.opened_with, setup)
                self.session.announce(self.sport.key, self.logger.log.take_news())
            else:
                with workspace.recording() as change:
                    game_id = games.start_log(workspace, self.sport, setup, self._wanted)
                self._wanted = game_id
                self.session.keep(f"new {self.sport.words.game}", change, self.sport.key)
        except UserError as error:
            self.form.explain(str(error))
        else:
            self._close_details()
            for path in sorted(videos, reverse=True):  # the last one linked stays open
                self.live.film.link(path)

    def _unfinished(self) -> games.ListedLog | None:
        return next((each for each in self._listed or () if not each.finished), None)

    def _finish_last(self) -> None:
        self.reminder.hide()
        if unfinished := self._unfinished():
            finish = partial(store.update_log, game_id=unfinished.id, finished=1)
            self.session.edit(f"finish {unfinished.title}", finish, self.sport.key)

    def _review(self) -> None:
        self.session.go("Matches", self.sport.key, self._wanted)

    def _exported(self, game_ids: list[str] | None = None) -> pd.DataFrame:
        workspace = self.session.workspace
        return export.export_table(workspace, load_games(workspace, self.sport, game_ids or [self._wanted]))

    def _export(self) -> None:
        export_table(self, self.session, partial(self._exported, [self._wanted]), self.game_choice.currentText())

    def _export_all(self) -> None:
        game_ids = [each.id for each in self._listed or ()]
        export_table(self, self.session, partial(self._exported, game_ids), f"Logged {self.sport.words.games}")


def _dropped_video(event: QDropEvent) -> Path | None:
    paths = (Path(url.toLocalFile()) for url in event.mimeData().urls())
    return next((path for path in paths if path.suffix.lower() in SUFFIXES), None)
