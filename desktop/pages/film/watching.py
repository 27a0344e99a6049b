"""The list of clips beside the picture: playing through it, and making it a playlist of one's own."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QInputDialog, QLineEdit, QMenu, QSpinBox, QWidget

from desktop.film.viewer import FILM
from desktop.pages.film.library import Cut
from desktop.pages.film.stage import Stage, bind_keys
from desktop.shell.session import Session
from modeling.analysis.clips.clip import Clip
from modeling.core.ids import new_id
from modeling.core.sport import Sport
from modeling.reports.clips import clip_colours, clip_table
from modeling.reports.figures import Column
from modeling.wording import count
from modeling.workspace import playlists, videos
from modeling.workspace.playlists import Item, Playlist
from widgets.basics import button, column, label, literal, row
from widgets.film.transport import VideoKey, key_button
from widgets.shot_map import MappedShots
from widgets.table import DataTable

EDIT_KEYS = {
    "earlier": VideoKey("1 s earlier", "Shift+Left", "Move this clip a second earlier in the film"),
    "later": VideoKey("1 s later", "Shift+Right", "Move this clip a second later in the film"),
    "mark": VideoKey("It happens here", "M", "This frame is the moment. Clips near it follow"),
    "start": VideoKey("Start here", "I", "Trim the clip to start at this frame"),
    "end": VideoKey("End here", "O", "Trim the clip to end at this frame"),
    "up": VideoKey("Up", "Ctrl+Up", "Move it up the playlist"),
    "down": VideoKey("Down", "Ctrl+Down", "Move it down the playlist"),
    "remove": VideoKey("Remove", "Del", "Take it out of the playlist"),
}
_COLUMNS = [Column("time", "Time"), Column("player", "Who"), Column("what", "What"), Column("xg", "xG", 2)]
_DAY = Column("day", "Date")
_HAS_NOTE = Column("note", "Note", spell=lambda note: "•" if note else "")
_SHORTEST_TAIL = 0.5  # seconds


class Watching(QWidget):
    saved = Signal(str)  # the id of a playlist that is about to be saved for the first time

    def __init__(self, session: Session, sport: Sport, stage: Stage) -> None:
        super().__init__()
        self._session, self._sport, self._stage = session, sport, stage
        self.playlist = Playlist("", ())
        self.clips: list[Clip] = []
        self._key: tuple[str, int] | None = None  # of the chosen clip
        self._noted: Item | None = None  # the item whose note is being typed
        self._replay_after_edit = False
        self._my_team = ""
        self.table = DataTable("Clips", sortable=False)
        self.note = QLineEdit(placeholderText="A note for this clip", maxLength=200)
        self.note.setAccessibleName("Note")
        self.lead_in, self.tail = _seconds_box("Lead-in", 0), _seconds_box("Tail", 1)
        self.menu = button("Playlist", role="menu")
        self.menu.setMenu(QMenu(self.menu))
        actions: dict[str, Callable[[], object]] = {
            "earlier": lambda: self._nudge(-1),
            "later": lambda: self._nudge(1),
            "mark": self._mark,
            "start": lambda: self._trim(start=True),
            "end": lambda: self._trim(start=False),
            "up": lambda: self._move(-1),
            "down": lambda: self._move(1),
            "remove": self._remove,
        }
        self.buttons = {name: key_button(EDIT_KEYS[name], action) for name, action in actions.items()}
        self.keys = {EDIT_KEYS[name].key: action for name, action in actions.items()}
        bind_keys(self.table, stage.keys | self.keys)
        timing, order = list(self.buttons.values())[:3], list(self.buttons.values())[3:]
        usual = row(label("Lead-in", "muted"), self.lead_in, label("Tail", "muted"), self.tail, None, self.menu)
        self.setLayout(column((self.table, 1), self.note, row(*timing, gap=4), row(*order, gap=4), usual, gap=6))
        self.table.picked.connect(self.play)
        self.note.textEdited.connect(self._start_note)
        self.note.editingFinished.connect(self.save_note)
        self.note.returnPressed.connect(self.table.setFocus)
        self.menu.menu().aboutToShow.connect(self._fill_menu)
        for box in (self.lead_in, self.tail):
            box.valueChanged.connect(self._save_lengths)

    @property
    def position(self) -> int | None:
        return next((place for place, clip in enumerate(self.clips) if clip.item.key == self._key), None)

    @property
    def clip(self) -> Clip | None:
        return None if self.position is None else self.clips[self.position]

    def display(self, cut: Cut, lengths: tuple[float, float], restart: bool, play: bool) -> None:
        """Unless it is to `restart`, it stays on the chosen clip, and the picture goes on if that is unchanged."""
        before = self._stage.clip
        self.playlist, self.clips = cut.playlist, cut.clips
        self._my_team = cut.my_team
        for box, seconds in zip((self.lead_in, self.tail), lengths, strict=True):
            box.blockSignals(True)
            box.setValue(round(seconds))
            box.blockSignals(False)
        self._fill_table()
        self._stage.map.display(MappedShots(cut.games, cut.rows))
        position = None if restart else self.position
        if position is None and self.clips:
            position = next((place for place, clip in enumerate(self.clips) if not clip.problem), 0)
        self._choose(position)
        clip = self.clip
        if restart or not clip or not before or (before.place, before.problem) != (clip.place, clip.problem):
            self._stage.cue(play or self._replay_after_edit)
        self._replay_after_edit = False

    def play(self, position: int) -> None:
        self._choose(position)
        self._stage.cue(play=True)

    def play_key(self, key: tuple[str, int]) -> None:
        keys = [clip.item.key for clip in self.clips]
        if key in keys:  # until the clips are listed, the map still has the dots of the game that was being synced
            self.play(keys.index(key))

    def step(self, clips: int) -> None:
        """To the next or previous clip that can be played."""
        if self.position is not None:
            onward = range(self.position + clips, len(self.clips) if clips > 0 else -1, clips)
            if (position := next((place for place in onward if not self.clips[place].problem), None)) is not None:
                self.play(position)

    def save_note(self) -> None:
        item, self._noted = self._noted, None
        if item:
            self._change("write a note", replace(self._latest(item), note=self.note.text().strip()))

    def _fill_table(self) -> None:
        """After every change to `clips`, as a row stands for the clip in its place."""
        table = clip_table(self.clips).assign(what=[clip.problem or clip.caption.what for clip in self.clips])
        columns = list(_COLUMNS)
        if table["game"].nunique() > 1 and table["day"].any():
            columns.insert(0, _DAY)
        if table["note"].any():
            columns.append(_HAS_NOTE)
        self.table.display(table, columns, colours=clip_colours(self.clips, self._my_team))
        self.table.mark(self.position)

    def _choose(self, position: int | None) -> None:
        clip = None if position is None else self.clips[position]
        if self._noted and (clip is None or clip.item.key != self._noted.key):
            self.save_note()
        self._key = clip.item.key if clip else None
        self.table.mark(position)
        self._stage.caption(clip, "" if position is None else f"{position + 1} of {len(self.clips):,}")
        if not self._noted:
            self.note.setText(clip.item.note if clip else "")
        for part in (self.note, *self.buttons.values()):
            part.setEnabled(clip is not None)

    def _start_note(self) -> None:
        self._stage.pause()  # or the next clip would come on in mid-sentence
        self._noted = self._noted or (self.clip.item if self.clip else None)

    def _nudge(self, seconds: float) -> None:
        if (clip := self.clip) and clip.place:
            self._replay_after_edit = True
            self._session.edit("nudge a clip", lambda saved: videos.nudge_clip(saved, *clip.item.key, seconds), FILM)

    def _mark(self) -> None:
        if (clip := self.clip) and (shown := self._stage.position()):
            mark = videos.Mark(clip.period, clip.item.entry_id, *shown, clip.times)
            self._replay_after_edit = True
            self._session.edit("mark a moment", lambda saved: videos.set_mark(saved, clip.item.game_id, mark), FILM)

    def _trim(self, start: bool) -> None:
        """Never past the moment itself."""
        clip, shown = self.clip, self._stage.position()
        if not (clip and clip.place and shown):
            return
        if clip.place.first < shown[1] < clip.place.last:
            self._session.tell("Only the minute of this is known. Press M at the moment, and then trim it.")
        elif start:
            self._change("trim a clip", replace(self._latest(clip.item), lead_in=max(clip.place.first - shown[1], 0)))
        else:
            tail = max(shown[1] - clip.place.last, _SHORTEST_TAIL)
            self._change("trim a clip", replace(self._latest(clip.item), tail=tail))

    def _move(self, places: int) -> None:
        if self.position is not None and 0 <= (other := self.position + places) < len(self.clips):
            items = list(self.playlist.items)
            keys = [item.key for item in items]
            here, there = (keys.index(self.clips[place].item.key) for place in (self.position, other))
            items[here], items[there] = items[there], items[here]
            self.clips.insert(other, self.clips.pop(self.position))
            self._fill_table()
            self._save("reorder a playlist", replace(self.playlist, items=tuple(items)))

    def _remove(self) -> None:
        if (position := self.position) is not None:
            gone = self.clips.pop(position).item.key
            self._key = self.clips[min(position, len(self.clips) - 1)].item.key if self.clips else None
            self._fill_table()
            items = tuple(item for item in self.playlist.items if item.key != gone)
            self._save("remove a clip", replace(self.playlist, items=items))

    def _latest(self, item: Item) -> Item:
        """With any change that the list of clips, which is made in the background, does not show yet."""
        return next((each for each in self.playlist.items if each.key == item.key), item)

    def _change(self, name: str, changed: Item) -> None:
        items = tuple(changed if item.key == changed.key else item for item in self.playlist.items)
        if items != self.playlist.items:
            self._save(name, replace(self.playlist, items=items))

    def _save(self, name: str, playlist: Playlist) -> None:
        """The first change to a selection makes it a playlist, so that no work is lost."""
        is_new = not playlist.id
        if is_new:
            playlist = replace(playlist, id=new_id())
            self.saved.emit(playlist.id)
        if self._store(name, playlist):
            self.playlist = playlist
            if is_new:
                self._session.tell(f"Saved as the playlist “{playlist.name}”.")

    def _store(self, name: str, playlist: Playlist) -> bool:
        return self._session.edit(name, lambda saved: playlists.save_playlist(saved, self._sport.key, playlist), FILM)

    def _save_lengths(self) -> None:
        lengths = self.lead_in.value(), self.tail.value()
        self._session.edit(
            "change the length of clips", lambda saved: playlists.set_usual_lengths(saved, *lengths), FILM
        )

    def _fill_menu(self) -> None:
        menu, playlist = self.menu.menu(), self.playlist
        menu.clear()
        menu.addAction("Rename…" if playlist.id else "Save as a playlist…", self._ask_name)
        others = playlists.playlist_names(self._session.workspace, self._sport.key)
        others.pop(playlist.id, None)
        chosen = (self.clip.item,) if self.clip else ()
        for text, items in {"Add this clip to": chosen, "Add all these clips to": playlist.items}.items():
            targets = menu.addMenu(text)
            targets.setEnabled(bool(items))
            for playlist_id, name in (others | {"": "A new playlist"}).items():
                targets.addAction(literal(name), partial(self._add_to, playlist_id, items))
        if playlist.id:
            menu.addAction("Delete this playlist", self._delete)

    def _ask_name(self, then: Callable[[str], object] | None = None) -> None:
        dialog = QInputDialog(self)
        dialog.setWindowTitle("Playlist")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setLabelText("The playlist’s name")
        dialog.setTextValue("" if then else self.playlist.name)
        dialog.textValueSelected.connect(lambda name: (then or self._rename)(name.strip() or "Playlist"))
        dialog.resize(420, 0)
        dialog.open()

    def _rename(self, name: str) -> None:
        self._save("name a playlist", replace(self.playlist, name=name))

    def _add_to(self, playlist_id: str, items: tuple[Item, ...]) -> None:
        def add(target: Playlist) -> None:
            present = {item.key for item in target.items}
            new = tuple(item for item in items if item.key not in present)
            if self._store("add to a playlist", replace(target, items=target.items + new)):
                self._session.tell(f"Added {count(len(new), 'clip')} to “{target.name}”.")

        if target := playlists.read_playlist(self._session.workspace, playlist_id):
            add(target)
        else:
            self._ask_name(lambda name: add(Playlist(name, (), new_id())))

    def _delete(self) -> None:
        playlist = self.playlist
        if self._session.edit("delete a playlist", lambda saved: playlists.remove_playlist(saved, playlist.id), FILM):
            self._session.tell(f"Deleted “{playlist.name}”.", self._session.undo_action(FILM))


def _seconds_box(name: str, least: int) -> QSpinBox:
    box = QSpinBox(minimum=least, maximum=60, suffix=" s")
    box.setKeyboardTracking(False)
    box.setAccessibleName(f"{name} of every clip that is not trimmed")
    return box
