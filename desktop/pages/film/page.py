"""Film: any selection of shots as clips, and syncing a game with its videos."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QHideEvent
from PySide6.QtWidgets import QStackedWidget

from desktop.film.viewer import FILM
from desktop.pages.film import exporting
from desktop.pages.film.chooser import Chooser
from desktop.pages.film.importing import import_timeline
from desktop.pages.film.library import Cut, Library
from desktop.pages.film.stage import Stage, bind_keys
from desktop.pages.film.syncing import Syncing
from desktop.pages.film.watching import Watching
from desktop.shell.exports import ask_open_paths
from desktop.shell.session import Session
from desktop.shell.view import View
from modeling import wording
from modeling.analysis.clips.clip import Clip
from modeling.core.picked import Picked
from modeling.core.sport import Sport
from modeling.reports.clips import summary
from modeling.workspace.videos import are_videos
from widgets import theme
from widgets.basics import Switch, button, column, label, menu_button, row

WATCH, SYNC = "watch", "sync"


class FilmView(View):
    topics = (FILM,)

    def __init__(self, session: Session, sport: Sport) -> None:
        super().__init__(session, sport)
        self._library: Library | None = None
        self._target: object = None  # what `select` named, until the games are read
        self._restart, self._play = True, False  # what to do with the next list of clips
        self._ready_task = ""  # the one whose list has come, and so may act on the picture
        self.stage = Stage(session)
        self.chooser = Chooser(session.workspace, sport)
        self.watching, self.syncing = Watching(session, sport, self.stage), Syncing(session, sport, self.stage)
        self.title, self.summary = label(role="title"), label(role="muted")
        self.mode = Switch("Task", {WATCH: "Watch", SYNC: "Add and sync"})
        exports: dict[str, Callable[[], object]] = {
            "One reel, with captions…": partial(self._export_reel, captions=True),
            "One reel, quick and plain…": partial(self._export_reel, captions=False),
            "A file for each clip…": lambda: exporting.export_files(self, session, *self._listed()),
            "Sportscode XML…": lambda: exporting.export_xml(self, session, *self._listed()),
        }
        self.export = menu_button("Export", exports)
        self.import_xml = button("Import XML…", self._choose_timeline, hint="A game tagged in Sportscode or Nacsport.")
        self._bars, self._panels = QStackedWidget(), QStackedWidget()
        for bar, side in [(self.chooser, self.watching), (self.syncing.bar, self.syncing)]:
            self._bars.addWidget(bar)
            self._panels.addWidget(side)
        self._bars.setFixedHeight(self.chooser.sizeHint().height())
        self._panels.setFixedWidth(400)
        head = row(self.title, (self.summary, 1), self.mode, self.import_xml, self.export)
        self.set_content(column(head, self._bars, (row((self.stage, 1), self._panels), 1), margin=theme.MARGIN))
        self.setAcceptDrops(True)
        bind_keys(self.stage, {key: partial(self._press, key) for key in self.watching.keys})
        self.mode.chosen.connect(self._change_mode)
        self.chooser.changed.connect(self._choose_clips)
        self.watching.saved.connect(self.chooser.want_playlist)
        self.syncing.watch_wanted.connect(self._watch_synced_game)
        self.syncing.log_wanted.connect(self._log_from)
        self.stage.stepped.connect(self.step)
        self.stage.ended.connect(self._play_on)
        self.stage.map.chosen.connect(self._play_dot)
        self._allow("")

    @property
    def is_watching(self) -> bool:
        return self.mode.value == WATCH

    def refresh(self) -> None:
        if len(self.games):
            games, workspace, my_team = self.games, self.session.workspace, self.my_team
            self.compute(lambda _: Library.read(workspace, games, my_team), self._show_library)
            return
        self.stage.show_nothing("")
        if isinstance(self._target, list):  # with no game that they could belong to
            QTimer.singleShot(0, self, partial(self._log_from, self._target))
            self._target = None
        actions = {
            "Open a video": self.session.files_requested.emit,
            f"Log a {self.sport.words.game}": lambda: self.session.go("Logger", self.sport.key),
            "Import Sportscode XML": self._choose_timeline,
        }
        text = (
            f"Drop a {self.sport.words.game}’s video here or open it, and log the shots as you watch. Each becomes a "
            f"clip. You can also add film to a {self.sport.words.game} that you logged live or loaded."
        )
        self.show_empty("From any number to its clips", text, actions)

    def select(self, target: object) -> None:
        """Takes a Picked to play, a game's id, or a list of videos whose game the user is to choose."""
        self._target = target
        if not self.is_stale:
            self.refresh()

    def step(self, rows: int) -> None:
        if self._ready_task:
            self._task.step(rows)

    def shut_down(self) -> None:
        self.watching.save_note()
        self.stage.leave_full_screen()
        self.stage.viewer.close_video()

    def hideEvent(self, event: QHideEvent) -> None:
        self.stage.pause()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Only while a game is chosen. Anything else is the window's to open."""
        if self._ready_task == SYNC and not self.empty_state and are_videos(_paths_in(event.mimeData())):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.syncing.add_videos(_paths_in(event.mimeData()))

    def _show_library(self, library: Library) -> None:
        is_first, self._library = self._library is None, library
        target, self._target = self._target, None
        if isinstance(target, Picked):
            self._take_picked(target, library)
        elif isinstance(target, str):
            self.chooser.want_game(target)
            self.syncing.want_game(target)
            self.mode.choose(WATCH if library.can_play(target) else SYNC)
            self._restart = True
        elif isinstance(target, list):
            self.syncing.dropped = target
            self.mode.choose(SYNC)
        elif is_first and not len(library.filmed):
            self.mode.choose(SYNC)
        self.chooser.offer(library.filmed, self.my_team)
        self.show_content()
        self._show_mode()
        if target:
            self._task.table.setFocus()

    def _log_from(self, videos: list[Path]) -> None:
        self.session.go("Logger", self.sport.key, videos)

    def _take_picked(self, picked: Picked, library: Library) -> None:
        self.chooser.want_picked(picked)
        game_ids = dict.fromkeys(game_id for game_id, _ in picked.keys)
        has_film = any(library.filmed.position(game_id) is not None for game_id in game_ids)
        self.mode.choose(WATCH if has_film or not game_ids else SYNC)
        self._restart = self._play = True
        if game_ids and not has_film:
            self.syncing.want_game(next(iter(game_ids)))
            self.session.tell(f"There is no film of “{picked.title}” yet. Add it here, and then choose Watch.")

    def _change_mode(self, mode: str) -> None:
        self.mode.choose(mode)
        self.stage.pause()
        if mode == SYNC and self.watching.clip:
            self.syncing.want_game(self.watching.clip.item.game_id)
        self._restart = True
        self._allow("")
        self.refresh()

    def _show_mode(self) -> None:
        assert self._library is not None
        for stack in (self._bars, self._panels):
            stack.setCurrentIndex(0 if self.is_watching else 1)
        self.export.setEnabled(self.is_watching)
        if self._ready_task != self.mode.value:
            self._allow("")
        if self.is_watching:
            self._list_clips()
        else:
            self.title.setText("Add and sync film")
            self.summary.setText("")
            self.syncing.display(self._library)
            self._allow(SYNC)

    @property
    def _task(self) -> Watching | Syncing:
        return self.watching if self.is_watching else self.syncing

    def _allow(self, task: str) -> None:
        """With "", neither: the picture may still be the other task's, and of another game."""
        is_new, self._ready_task = task != self._ready_task, task
        self.watching.setEnabled(task == WATCH)
        for part in (self.syncing, self.syncing.bar):
            part.setEnabled(task == SYNC)
        if is_new and task and self.isVisible():
            self._task.table.setFocus()

    def _choose_clips(self) -> None:
        self.watching.save_note()
        self._restart = True
        self.refresh()

    def _list_clips(self) -> None:
        library = self._library
        assert library is not None
        read_playlist = self.chooser.reader(library.filmed)
        self.compute(lambda _: library.cut(read_playlist()), self._show_clips)

    def _show_clips(self, cut: Cut) -> None:
        assert self._library is not None
        self.title.setText(wording.shortened(cut.playlist.name, 48))
        picked = self.chooser.picked
        absent = {
            "with no film": len(picked.keys) - len(cut.playlist.items) if picked else 0,
            "since deleted": len(cut.playlist.items) - len(cut.clips),
        }
        remarks = (f"{number:,} {reason}" for reason, number in absent.items() if number)
        self.summary.setText(wording.joined(" · ", summary(cut.clips), *remarks))
        self.watching.display(cut, self._library.lengths, self._restart, self._play and self.isVisible())
        self._restart = self._play = False
        self._allow(WATCH)
        if not cut.clips:
            no_film = f"No {self.sport.words.game} has film yet. Choose Add and sync."
            self.stage.show_nothing("Nothing on film matches this choice." if len(self._library.filmed) else no_film)

    def _watch_synced_game(self) -> None:
        self.chooser.want_game(self.syncing.game_id)
        self._change_mode(WATCH)

    def _press(self, key: str) -> None:
        if self._ready_task and (action := self._task.keys.get(key)):
            action()

    def _play_on(self) -> None:
        if self._ready_task == WATCH and self.isVisible():
            self.watching.step(1)

    def _play_dot(self, key: tuple[str, int]) -> None:
        if self._ready_task == WATCH:
            self.watching.play_key(key)

    def _listed(self) -> tuple[str, list[Clip]]:
        return self.watching.playlist.name, list(self.watching.clips)

    def _export_reel(self, captions: bool) -> None:
        exporting.export_reel(self, self.session, *self._listed(), captions)

    def _choose_timeline(self) -> None:
        for path in ask_open_paths(self, self.session, "Import a timeline", "Sportscode XML (*.xml)")[:1]:
            import_timeline(self, self.session, self.sport, path, [])


def _paths_in(dropped: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()]
