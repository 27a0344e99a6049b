"""Whose number the digits are: the shooter's, the assister's, a keeper's, or that of the next shot."""

import time
from collections.abc import Callable
from dataclasses import replace

from modeling.core.entries import with_tags
from modeling.logbook.corrections import KeeperChange
from modeling.logbook.focus import Focus
from modeling.logbook.log import Edit, GameLog

PLAYER, ASSIST, KEEPER, NEXT = "player", "assist", "keeper", "next"
_PAUSE = 2.0  # seconds after which a digit starts a new number


class Numbers:
    def __init__(self, log: GameLog, focus: Focus) -> None:
        self._log = log
        self._focus = focus
        self.now: Callable[[], float] = time.monotonic
        self.role = ""  # of the number that is awaited or being typed
        self.held = ""  # typed ahead, for the next entry
        self._keeper: KeeperChange | None = None
        self._digits: str | None = None  # None until the first is typed
        self._typed_at = 0.0
        self._edit: Edit | None = None  # that saved the digits so far

    @property
    def is_typing(self) -> bool:
        return self._digits is not None and self.now() - self._typed_at < _PAUSE

    @property
    def awaited(self) -> str:
        """ASSIST or KEEPER after their key, until a digit comes."""
        return self.role if self._digits is None else ""

    @property
    def keeper_change(self) -> KeeperChange | None:
        return self._keeper if self.role == KEEPER else None

    def end(self) -> None:
        self.role = ""
        self._digits = None
        self._edit = None

    def take_held(self) -> str:
        held = self.held
        self.held = ""
        self.end()
        return held

    def digit(self, digit: str) -> str:
        if self._digits == "" or (self.is_typing and len(self._digits or "") == 1):
            return self._write(f"{self._digits}{digit}")
        self.role = self.awaited or self._usual_role()
        self._edit = None
        return self._write(digit)

    def erase(self) -> str:
        if self.held and not self.is_typing:
            self.take_held()
            return ""
        return self._write((self._digits or "")[:-1])

    def clear(self) -> str:
        self.role = self.role or PLAYER
        self._edit = None
        return self._write("")

    def await_assist(self) -> str:
        """An assisted shot came off a pass. Asked again straight away, takes both off."""
        shot, pass_tag = self._focus.shot(), self._log.keys.pass_tag
        again = self.role == ASSIST
        tags = with_tags(shot.tags, **{pass_tag: "" if again else "yes"}) if pass_tag else shot.tags
        self._focus.put(replace(shot, tags=tags, assist="" if again else shot.assist), "assist")
        self.end()
        self.role = "" if again else ASSIST
        return ""

    def await_keeper(self, shooting: int) -> str:
        """First for the team that is defending; asked again before any digit, for the other."""
        change = self.keeper_change if self.awaited else None
        return self.await_keeper_of(1 - (change.side if change else shooting))

    def await_keeper_of(self, side: int) -> str:
        focus = self._focus
        self._keeper = KeeperChange(self._log, side, focus.current if focus.selected else "")
        self.end()
        self.role = KEEPER
        return ""

    def give_held_to_current(self) -> str:
        said = self._focus.put(replace(self._focus.any_entry(), player=self.held), "number")
        self.take_held()
        return said

    def _usual_role(self) -> str:
        """An entry that has its player keeps them, unless it was selected."""
        focus = self._focus
        is_open = focus.spot or focus.selected or (focus.entry and not focus.entry.player and not focus.before)
        return PLAYER if is_open and not self.held else NEXT

    def _write(self, number: str) -> str:
        said, focus, before = "", self._focus, self._log.last_edit
        if self.role == NEXT:
            self.held = number
        elif self.keeper_change:
            said = self.keeper_change.name(number)
        elif self.role == ASSIST:
            focus.put(replace(focus.shot(), assist=number), "assist")
        else:
            focus.put(replace(focus.any_entry(), player=number), "number")
        if self._log.last_edit is not before:  # undoing 41 must not leave 4, who is another player
            self._log.join_last_edit_to(self._edit)
            self._edit = self._log.last_edit
        self._digits = number
        self._typed_at = self.now()
        return said
