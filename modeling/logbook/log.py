"""One logged game as it is on disk, with its own history of edits."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from modeling.core.entries import FIELDS, OWN_GOAL, SHOT, SIDES, Entry, parse_tags
from modeling.core.sport import Sport
from modeling.errors import UserError
from modeling.logbook import store
from modeling.logbook.details import Position, Setup, read_log
from modeling.logbook.games import note_activity
from modeling.logbook.keymap import sport_keys
from modeling.wording import shortened
from modeling.workspace.database import Workspace
from modeling.workspace.journal import Change

_SHORT = 19  # letters of a team's name that fit on the surface and the scoreboard


class Refused(UserError):
    """A key or click that cannot apply. Nothing has changed."""


@dataclass(frozen=True)
class Edit:
    name: str
    change: Change


def is_attempt(entry: Entry) -> bool:
    """A shot or an own goal: what has a place and a keeper."""
    return entry.kind in (SHOT, OWN_GOAL)


def credited(entry: Entry) -> int:
    """The side that it counts for."""
    return 1 - entry.side if entry.kind == OWN_GOAL else entry.side


def lacks_place(entry: Entry) -> bool:
    return entry.kind == SHOT and (entry.across is None or entry.out is None)


class GameLog:
    """Holds only what `read` found, so nothing can be drawn before it is saved."""

    def __init__(self, workspace: Workspace, sport: Sport, game_id: str) -> None:
        self.workspace = workspace
        self.sport = sport
        self.keys = sport_keys(sport)
        self.id = game_id
        self.setup: Setup
        self.position: Position
        self.entries: dict[str, Entry] = {}  # by uid, in order of play
        self.uids: list[str] = []
        self.made_here = True  # no entry is as a file gave it
        self.readings = 0  # tells one state from the next
        self._news = Change()
        self._done: list[Edit] = []
        self._undone: list[Edit] = []

    def read(self) -> bool:
        """False if the game has no log."""
        query = f"SELECT uid, revision, {', '.join(FIELDS)} FROM log_entries WHERE game_id = ? ORDER BY sequence"
        with self.workspace.reading() as db:
            found = read_log(db, self.sport, self.id)
            rows = db.execute(query, [self.id]).fetchall()
        if found is None:
            return False
        self.setup, self.position = found
        self.entries = {row[0]: Entry(*row[2:]) for row in rows}
        self.uids = list(self.entries)
        self.made_here = all(row[1] > 0 for row in rows)
        self.readings += 1
        return True

    # Editing

    @contextmanager
    def editing(self, name: str) -> Iterator[None]:
        """What the block writes is on disk when it ends, and is one step to undo."""
        with self.workspace.recording() as change, self.workspace.transaction() as db:
            rows_written = db.total_changes
            yield
            if db.total_changes > rows_written:
                note_activity(self.workspace, self.id)
        if change.steps:
            self._done.append(Edit(name, change))
            self._undone.clear()
            self._news.steps += change.steps
            self.read()

    def take_news(self) -> Change:
        """All that was saved since this was last asked."""
        news, self._news = self._news, Change()
        return news

    def set_details(self, name: str, **details: object) -> None:
        with self.editing(name):
            store.update_log(self.workspace, self.id, **details)

    @property
    def last_edit(self) -> Edit | None:
        return self._done[-1] if self._done else None

    def join_last_edit_to(self, earlier: Edit | None) -> None:
        """If it came straight after that one, the two become one step to undo."""
        if len(self._done) > 1 and self._done[-2] is earlier:
            latest = self._done.pop()
            self._done[-1].change.steps += latest.change.steps

    @property
    def undo_name(self) -> str:
        return self._done[-1].name if self._done else ""

    @property
    def redo_name(self) -> str:
        return self._undone[-1].name if self._undone else ""

    def undo(self) -> str:
        return f"Undid: {self._turn(self._done, self._undone)}" if self._done else "Nothing to undo."

    def redo(self) -> str:
        return f"Redid: {self._turn(self._undone, self._done)}" if self._undone else "Nothing to redo."

    def _turn(self, source: list[Edit], target: list[Edit]) -> str:
        """A step that cannot be saved stays the next one."""
        opposite = self.workspace.revert(source[-1].change)
        target.append(Edit(source.pop().name, opposite))
        self._news.steps += opposite.steps
        self.read()
        return target[-1].name

    # Asking

    def number(self, uid: str) -> int:
        """Its place in the list, from 1."""
        return self.uids.index(uid) + 1

    def where(self, wanted: Callable[[Entry], bool], since: str = "") -> list[str]:
        uids = self.uids[self.uids.index(since) :] if since else self.uids
        return [uid for uid in uids if wanted(self.entries[uid])]

    def setup_in_effect(self) -> Setup:
        """A kind of event that has an entry counts as charted, unless the user has said that it is not."""
        parts = {self.sport.part_of.get(entry.kind) for entry in self.entries.values()}
        logged = {part: True for part in self.sport.parts[2:] if part in parts}
        return replace(self.setup, charts=logged | self.setup.charts)

    def team(self, side: int) -> str:
        return shortened(self.setup.teams[side], _SHORT)

    def person(self, side: int, number: str) -> str:
        """Such as "#22 Sam Lee". A file may have given a name in place of the number."""
        return f"#{number} {self.setup.rosters[side].get(number, '')}".strip() if number.isdecimal() else number

    def is_stranger(self, side: int, number: str) -> bool:
        """Whether that side has a roster, and the number is not on it."""
        roster = self.setup.rosters[side]
        return bool(roster) and number.isdecimal() and number not in roster

    def what(self, entry: Entry) -> str:
        """Its outcome, or its kind."""
        if is_attempt(entry):
            return "Own goal" if entry.kind == OWN_GOAL else self.sport.outcomes.get(entry.outcome, "Shot")
        labels = (kind.label for kind in self.sport.events if kind.key == entry.kind)
        return self.setup.surface.say(next(labels, entry.kind))

    def full_tags(self, tags: str) -> dict[str, str]:
        """With the usual value of each tag that is charted and not marked."""
        usual = {tag.key: tag.unmarked for tag in self.sport.tags if tag.unmarked and self.setup.charts.get(tag.key)}
        return usual | parse_tags(tags)

    def end(self, side: int, period: int) -> int:
        """1 if that side attacks the right-hand goal, or -1. The teams change ends after every period."""
        changes = (period or self.position.period) - 1
        home_goes_right = self.position.home_starts_right == (changes % 2 == 0)
        return 1 if home_goes_right == (SIDES[side] == "home") else -1

    def clock_span(self, period: int) -> tuple[float, float]:
        """What the clock reads at the start of that period, and when its regular time is up."""
        clock, lengths = self.sport.clock, (self.setup.period_minutes, self.setup.overtime_minutes)
        length = float(clock.length(period, *lengths))
        start = float(clock.start(period, *lengths))
        return (length, 0) if clock.counts_down else (start, start + length)

    def keeper_facing(self, side: int, before: str = "") -> str:
        """Who was in goal against that side just before that entry, or who is now."""

        def faced(entry: Entry) -> bool:
            return is_attempt(entry) and credited(entry) == side

        later = self.where(faced, before) if before else []
        if not later:
            return self.setup.keepers[1 - side]
        place = self.number(before) - 0.5
        return self.entries[min(self.where(faced), key=lambda uid: abs(self.number(uid) - place))].keeper
