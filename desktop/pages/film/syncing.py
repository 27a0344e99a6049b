"""Adding a game's videos, and marking one moment of each period in them."""

import math
from pathlib import Path

import pandas as pd
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.film.viewer import FILM, ask_videos
from desktop.pages.film.library import Library
from desktop.pages.film.stage import Stage, bind_keys
from desktop.shell.session import Session
from modeling import wording
from modeling.analysis.clips.clip import MOVED, NOT_FILMED, Clip
from modeling.analysis.clips.selections import playable_entries
from modeling.core.sport import Sport
from modeling.reports.clips import clip_colours, clip_table, items_of, make_clips, moments_to_mark, next_to_mark
from modeling.reports.figures import Column
from modeling.workspace import videos
from modeling.workspace.videos import PERIOD_START, Film, Mark
from widgets.basics import Choice, button, column, label, menu_button, panel, restyle, row
from widgets.shot_map import MappedShots
from widgets.table import DataTable

_COLUMNS = [Column("time", "Time"), Column("player", "Who"), Column("what", "What"), Column("film", "In the film")]


class Syncing(QWidget):
    """`bar` holds the choice of game and video, for the page to place."""

    watch_wanted = Signal()
    log_wanted = Signal(object)  # videos of a game that is not in the workspace yet

    def __init__(self, session: Session, sport: Sport, stage: Stage) -> None:
        super().__init__()
        self._session, self._sport, self._stage = session, sport, stage
        self._library: Library
        self._found: list[str] = []  # the ids of the games that the search found
        self._advance = True  # to the next moment to mark, at the next redraw
        self.game_id = ""
        self.dropped: list[Path] = []  # videos that wait for the user to choose their game
        self.moments: list[Clip] = []
        self.search = QLineEdit(placeholderText="Search by team or date", clearButtonEnabled=True)
        self.search.setAccessibleName(f"Search the {sport.words.games}")
        self.game, self.video = Choice(sport.words.game.capitalize()), Choice("Video")
        self.add = button("Add film…", self._choose_videos, hint="One file or several. You can also drop them here.")
        self.log_new = button(f"Log a new {sport.words.game}", self._log_new, hint="From this video.")
        more = {"Search a folder for moved videos…": stage.viewer.search_folder, "Remove this video": self._unlink}
        self.more = menu_button("More", more)
        self.bar = panel(
            row((self.search, 2), (self.game, 4), (self.video, 3), self.add, self.log_new, self.more, gap=6)
        )
        self.guide = label(role="lead", wrap=True)
        self.table = DataTable("Moments", sortable=False)
        self.mark = button("It happens here (M)", self._mark, hint="The chosen moment is the frame on screen.")
        self.unmark = button("Unmark", self._unmark)
        self.watch = button("Watch", self.watch_wanted.emit)
        self.keys = {"M": self._mark}
        bind_keys(self.table, stage.keys | self.keys)
        self.setLayout(column(self.guide, (self.table, 1), row((self.mark, 1), self.unmark, self.watch, gap=4), gap=6))
        for choice in (self.game, self.video):
            choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the film
        self.search.returnPressed.connect(self.table.setFocus)
        self.search.textChanged.connect(self._search)
        self.game.chosen.connect(self._change_game)
        self.video.chosen.connect(self._open_video)
        self.table.picked.connect(self._go_to)
        stage.viewer.changed.connect(self._follow_viewer)

    @property
    def film(self) -> Film:
        return self._library.films.get(self.game_id, Film())

    def want_game(self, game_id: str) -> None:
        self.game_id = game_id
        self._advance = True

    def display(self, library: Library) -> None:
        self._library = library
        self._offer_games()
        self._show_game()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.dropped = []

    def step(self, rows: int) -> None:
        if (position := self.table.current()) is not None and 0 <= position + rows < len(self.moments):
            self.table.mark(position + rows)
            self._go_to(position + rows)

    def add_videos(self, paths: list[Path]) -> None:
        self._stage.open_game(self.game_id)
        self._advance = True
        self.dropped = []
        for path in sorted(paths, reverse=True):  # the last one linked stays open
            self._stage.viewer.link(path)

    def _offer_games(self) -> None:
        """Those that the search found, or else the latest; and always the chosen one."""
        library = self._library
        found = {key: library.title(key) for key in self._found if library.games.position(key) is not None}
        titles = dict(found or library.latest)
        if library.games.position(self.game_id) is None:
            self.want_game(next(iter(titles)))
        titles.setdefault(self.game_id, library.title(self.game_id))
        self.game.offer(titles)
        self.game.choose(self.game_id)

    def _search(self, words: str) -> None:
        library = self._library
        self._session.jobs.start("search for film", lambda _: library.search(words), self._show_found)

    def _show_found(self, titles: dict[str, str]) -> None:
        self._found = list(titles) if self.search.text() else []
        if self._found and self._found[0] != self.game_id:
            self._change_game(self._found[0])
        self._offer_games()

    def _change_game(self, game_id: str) -> None:
        self.want_game(game_id)
        self._show_game()

    def _show_game(self) -> None:
        library, film = self._library, self.film
        game = library.games.single(library.games.position(self.game_id) or 0)
        rows = playable_entries(game)
        clips = make_clips(game, library.films, items_of(game, rows), *library.lengths)
        self.moments = moments_to_mark(game, film, clips)
        position, wanted = self.table.current(), next_to_mark(self.moments)
        if wanted is not None and self._advance:
            position = wanted
        elif position is None or position >= len(self.moments):
            position = 0 if self.moments else None
        self._advance = False
        places = pd.Series([self._place_in_film(moment) for moment in self.moments], dtype=object)
        colours = clip_colours(self.moments, library.my_team)
        self.table.display(clip_table(self.moments).assign(film=places), _COLUMNS, colours=colours)
        self.table.mark(position)
        self._stage.map.display(MappedShots(game, rows))
        self._stage.open_game(self.game_id)
        self.video.offer({name: name for name in sorted(film.paths)} or {"": "No film yet"})
        self.video.setEnabled(bool(film.paths))
        self._describe(position)
        self.guide.setText(self._guidance(wanted))
        self.add.setText(f"Add to this {self._sport.words.game}" if self.dropped else "Add film…")
        self.log_new.setVisible(bool(self.dropped))
        next_step = self.add if self.dropped or not film.paths else self.watch if wanted is None else self.mark
        if self.dropped and library.can_play(self.game_id):
            next_step = self.log_new  # this game has its film, so the video is more likely the next game's
        for each in (self.add, self.log_new, self.mark, self.watch):
            restyle(each, "role", "primary" if each is next_step else "")
        if not film.paths:
            invitation = f"Drop this {self._sport.words.game}’s video here, or choose Add film."
            self._stage.show_nothing("The video will show here once it is added." if self.dropped else invitation)
        elif self._stage.viewer.name not in film.paths:
            self._open_video(self.video.value)
        self._follow_viewer()

    def _guidance(self, wanted: int | None) -> str:
        noun = self._sport.clock.period_noun
        if self.dropped:
            names = wording.shortened(wording.listing([path.name for path in self.dropped]), 60)
            return f"Choose the {self._sport.words.game} in {names} and add it, or log a new one."
        if not self.moments:
            return f"This {self._sport.words.game} has no shots to find in a film."
        if not self.film.paths:
            return f"Add the film, in one file or several. Then mark one moment in each {noun}, and the rest follow."
        if wanted is not None:
            moment = self.moments[wanted]
            where = f"where the {noun} starts" if moment.item.entry_id == PERIOD_START else "on the chosen moment"
            advice = f"Pause the film {where}, and press M. Page Up and Page Down skip a minute."
            return wording.joined(": ", self._sport.clock.period_name(moment.period), advice)
        entries = [moment for moment in self.moments if moment.item.entry_id != PERIOD_START]
        if untimed := sum(moment.place is None for moment in entries):
            return f"With no time to go by, {wording.count(untimed, 'moment')} can only be marked one by one."
        if outside := sum(moment.problem == NOT_FILMED for moment in entries):
            return f"Synced, with {outside:,} outside the film. If they are in another file, mark one of them there."
        return "Synced. Choose any moment to check it."

    def _is_marked(self, moment: Clip) -> bool:
        return any((mark.period, mark.entry_id) == (moment.period, moment.item.entry_id) for mark in self.film.marks)

    def _place_in_film(self, moment: Clip) -> str:
        if moment.place is None:
            return ""
        if moment.problem in (NOT_FILMED, MOVED):
            return moment.problem
        time = wording.running_time(moment.place.first)
        if self._is_marked(moment):
            return f"{time} marked"
        is_exact = math.isclose(moment.place.first, moment.place.last) and not moment.place.rough
        return time if is_exact else f"about {time}"

    def _describe(self, position: int | None) -> None:
        moment = None if position is None else self.moments[position]
        self._stage.caption(moment)
        self.unmark.setEnabled(moment is not None and self._is_marked(moment))

    def _go_to(self, position: int) -> None:
        """Pauses on the moment itself, so that it can be checked and marked again."""
        self._describe(position)
        moment = self.moments[position]
        if moment.place and moment.place.video and moment.is_timed:
            self._stage.pause()
            self._stage.viewer.go_to(moment.place.video, moment.place.first)

    def _open_video(self, name: str) -> None:
        self._stage.viewer.go_to(name, 0)

    def _follow_viewer(self) -> None:
        self.video.choose(self._stage.viewer.name)
        self.mark.setEnabled(self._stage.viewer.ready is not None and bool(self.moments))

    def _choose_videos(self) -> None:
        self.add_videos(self.dropped or ask_videos(self, self._session, "Add film"))
        self.table.setFocus()

    def _log_new(self) -> None:
        self.log_wanted.emit(self.dropped)

    def _unlink(self) -> None:
        game_id, name = self.game_id, self.video.value
        if name and self._session.edit(f"remove {name}", lambda saved: videos.unlink_video(saved, game_id, name), FILM):
            self._session.tell(
                f"Removed {name} and its marks. The file is still there.", self._session.undo_action(FILM)
            )

    def _mark(self) -> None:
        moment, shown = self._stage.clip, self._stage.position()
        if not (moment and shown):
            return
        mark = Mark(moment.period, moment.item.entry_id, *shown, moment.times)
        # A second press of the key would otherwise mark the next period here too.
        if any((other.video, other.seconds) == shown and other.period != mark.period for other in self.film.marks):
            self._session.warn(f"This frame is already marked in another {self._sport.clock.period_noun}.")
            return
        self._advance = True
        self._session.edit("mark a moment", lambda saved: videos.set_mark(saved, self.game_id, mark), FILM)

    def _unmark(self) -> None:
        if moment := self._stage.clip:
            mark = self.game_id, moment.period, moment.item.entry_id
            self._session.edit("remove a mark", lambda saved: videos.remove_mark(saved, *mark), FILM)
