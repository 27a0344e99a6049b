"""What clicks and keys mean: a click marks a spot, a result logs it, and other keys add to that shot."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from modeling.core import cells
from modeling.core.entries import AWAY, HOME, OUTCOMES, OWN_GOAL, OWN_TAGS, SIDES, TAG_SEPARATOR, Entry, with_tags
from modeling.core.ids import new_id
from modeling.logbook import corrections
from modeling.logbook.clock import parse_clock
from modeling.logbook.focus import CLICK_FIRST, Focus, Spot
from modeling.logbook.keepers import KeeperOffers
from modeling.logbook.log import GameLog, Refused, credited, is_attempt, lacks_place
from modeling.logbook.numbers import Numbers
from modeling.logbook.periods import Offer, Periods
from modeling.logbook.viewpoint import Viewpoint

RESULTS = (*OUTCOMES, OWN_GOAL)
_MISSES = ("off_target", "post", "blocked")


def own_tags(entry: Entry) -> list[str]:
    return [word for word in entry.tag(OWN_TAGS).split(TAG_SEPARATOR) if word]


class GameLogger:
    """Methods return what to tell the user, if anything, and raise Refused for a key that cannot apply."""

    def __init__(self, log: GameLog) -> None:
        self.log = log
        self.focus = Focus(log)
        self.numbers = Numbers(log, self.focus)
        self.periods = Periods(log)
        self._keepers = KeeperOffers(log)
        self.whole = True  # whether both ends are shown, so that the end clicked names the team
        self.first_side = HOME  # whose event a key logs without Shift
        self.side = AWAY if log.setup.charted == "away" else HOME  # who shoots next
        self.long_shot = False  # with both ends shown: the next click is in the shooter's own half
        self.offer: Offer | None = None
        self.video_moment: Callable[[], tuple[str, float] | None] = lambda: None  # its name and time, if one is open
        self._just_logged: tuple[Spot, str] | None = None  # with what it was inserted before

    @property
    def viewpoint(self) -> Viewpoint:
        return Viewpoint(self.log.setup.surface, self.whole)

    @property
    def period(self) -> int:
        """Of the next entry."""
        before = self.log.entries.get(self.focus.before)
        return before.period if before else self.log.position.period

    @property
    def shooting(self) -> int:
        """The side of the marked or selected entry, or else of the next shot."""
        entry = self.focus.entry
        return credited(entry) if entry and (self.focus.spot or self.focus.selected) else self.side

    @property
    def switchable_side(self) -> int:
        """That of the entry which T would give to the other team, or else of the next shot."""
        return credited(self.focus.entry) if self.focus.entry else self.side

    @property
    def placing(self) -> Entry | None:
        """The selected shot, if the next click is to give it a place."""
        entry = self.focus.entry
        return entry if entry and self.focus.selected and lacks_place(entry) else None

    @property
    def question(self) -> Offer | None:
        """A correction that the last key brought up, or else who is in goal."""
        return self.offer or self._keepers.offer(self.first_side)

    def follow(self) -> None:
        """After the game has been read again."""
        self.focus.follow()
        self.periods.follow()

    # The mouse. Points are those of the viewpoint's plot.

    def aim(self, x: float, y: float) -> tuple[Entry, int]:
        """The shot that a click there would be, and the end that it goes for."""
        side, nearer_end = self.side, 1 if x >= 0 else -1
        if self.placing:
            side, end = self.placing.side, nearer_end
        elif self.whole:
            end = -nearer_end if self.long_shot else nearer_end
            side = HOME if self.log.end(HOME, self.period) == end else AWAY
        else:
            end = self.log.end(side, self.period)
        across, out = self.viewpoint.place(x, y, end)
        return Entry(side, across=across, out=out), end

    def click(self, x: float, y: float, over: str = "", shift: bool = False) -> str:
        shot, _ = self.aim(x, y)
        if self.placing:
            self.focus.put(replace(self.placing, across=shot.across, out=shot.out), "place")
            return self._go_on_placing()
        # A second click before the result only corrects the place.
        earlier = self.focus.spot.entry if self.focus.spot and not self._just_logged else None
        player = self.numbers.take_held() or (earlier.player if earlier and earlier.side == shot.side else "")
        self.focus.spot = Spot(self._passed(self._stamped(replace(shot, player=player)), shift), over)
        self.focus.selected = False
        self.side = shot.side
        self._just_logged = None
        return ""

    def moved(self, uid: str, x: float, y: float) -> Entry:
        """That shot, dragged to a point."""
        shot = self.log.entries[uid]
        across, out = self.viewpoint.place(x, y, self.log.end(credited(shot), shot.period))
        return replace(shot, across=across, out=out)

    def drop(self, uid: str, x: float, y: float) -> str:
        self.select(uid, firmly=False)
        self.focus.put(self.moved(uid, x, y), "place")
        return f"Moved entry {self.log.number(uid)}."

    def set_placement(self, goal_across: float, goal_up: float) -> str:
        self.numbers.end()
        return self.focus.put(replace(self.focus.shot(), goal_across=goal_across, goal_up=goal_up), "placement")

    def select(self, uid: str, firmly: bool = True) -> str:
        self.cancel()
        self.focus.move_to(uid, firmly)
        return ""

    def start_placing(self) -> str:
        waiting = self.log.where(lacks_place)
        return self.select(waiting[0]) if waiting else ""

    # The keys

    def press(self, name: str, shift: bool = False) -> str:
        """`name` is one of `keymap.commands`."""
        if name.isdecimal():
            return self.numbers.digit(name)
        if name in RESULTS:
            return self._result(name, shift)
        if name in self.log.keys.events:
            return self._event(name, 1 - self.first_side if shift else self.first_side)
        if tag := next((each for each in self.log.keys.tags if each.name == name), None):
            return self._toggle(tag.tag, tag.value)
        actions: dict[str, Callable[[], str]] = {
            "team": self._switch_team,
            "next_team": self._switch_next_team,
            "assist": self.numbers.await_assist,
            "keeper": partial(self.numbers.await_keeper, self.shooting),
            "no_number": self.numbers.clear,
            # A Mac laptop's only delete key is Backspace.
            "erase": self.numbers.erase if self.numbers.is_typing or self.numbers.held else self._delete,
            "confirm": self._confirm,
            "earlier": partial(self._step_selection, -1),
            "later": partial(self._step_selection, 1),
            "cancel": self.cancel,
            "undo": partial(self._step_history, self.log.undo),
            "redo": partial(self._step_history, self.log.redo),
            "insert": self._insert,
            "delete": self._delete,
            "next_period": partial(self._step_period, 1),
            "last_period": partial(self._step_period, -1),
            "clock": self.periods.toggle_clock,
            "ends": self._swap_ends,
        }
        return actions[name]()

    def set_own_tags(self, typed: str) -> str:
        """Several may be typed, between commas. A word that is known keeps its spelling."""
        known = {cells.fold(word): word for entry in self.log.entries.values() for word in own_tags(entry)}
        words = [cells.tidy(word) for word in typed.replace(";", ",").split(",")]
        spelled = TAG_SEPARATOR.join(dict.fromkeys(known.get(cells.fold(word), word) for word in words if word))
        entry = self.focus.any_entry()
        return self.focus.put(replace(entry, tags=with_tags(entry.tags, **{OWN_TAGS: spelled})), "tags")

    def type_clock(self, typed: str) -> str:
        try:
            seconds = parse_clock(typed, self.periods.clock.counts_down)
        except ValueError:
            raise Refused("The clock takes a time such as 12:34.") from None
        was_guessed = self.periods.guessed is not None
        said = self.periods.set_clock(seconds)
        if was_guessed and self.focus.spot:
            self.focus.spot.entry = self.periods.stamped(self.focus.spot.entry, self.focus.before)
        return said

    def accept_offer(self) -> str:
        question = self.question
        said = question.accept() if question else ""
        self.offer = None
        return said

    def decline_offer(self) -> None:
        if not self.offer and (question := self.question):
            self._keepers.decline(question)
        self.offer = None

    def cancel(self) -> str:
        self.focus.move_to("" if self.focus.selected else self.focus.current)
        self.numbers.take_held()
        self.long_shot = False
        self._just_logged = None
        return ""

    def _result(self, result: str, shift: bool) -> str:
        focus = self.focus
        if focus.spot:
            return self._log_spot(focus.spot, self._passed(corrections.with_result(focus.spot.entry, result), shift))
        # Only these may change a shot, or a click that was missed would overwrite the one before.
        if focus.selected or (result in _MISSES[1:] and focus.entry and focus.entry.outcome in _MISSES):
            shot = focus.shot()
            said = focus.put(self._passed(corrections.with_result(shot, result), shift), "result")
            return self._go_on_placing() if not shot.outcome and shot.kind != OWN_GOAL else said
        raise Refused(f"Nothing logged. {CLICK_FIRST}")

    def _log_spot(self, spot: Spot, shot: Entry) -> str:
        before = self.focus.before
        said = corrections.add(self.log, spot.uid, shot, before)
        self.periods.note_logged(spot.uid)
        self.focus.move_to(spot.uid)
        self.numbers.end()
        self.long_shot = False
        self._just_logged = spot, before
        if self.log.setup.charted == SIDES[1 - credited(shot)]:
            return f"Logged, but {self.log.team(credited(shot))} is not charted: see Details."
        return said

    def _event(self, kind: str, side: int) -> str:
        """A spot that waits for its result goes on waiting."""
        uid, spot = new_id(), self.focus.spot
        corrections.add(self.log, uid, self._stamped(Entry(side, kind, player=self.numbers.held)), self.focus.before)
        self.periods.note_logged(uid)
        self.numbers.take_held()
        self.focus.move_to(uid)
        self.focus.spot = spot
        self._just_logged = None
        return ""

    def _stamped(self, entry: Entry) -> Entry:
        entry = self.periods.stamped(entry, self.focus.before)
        if moment := self.video_moment():
            return replace(entry, video=moment[0], video_time=moment[1])
        is_live = not self.focus.before and not self.log.position.finished
        return replace(entry, logged_at=time.time()) if is_live else entry

    def _passed(self, shot: Entry, shift: bool) -> Entry:
        pass_tag = self.log.keys.pass_tag
        return replace(shot, tags=with_tags(shot.tags, **{pass_tag: "yes"})) if shift and pass_tag else shot

    def _toggle(self, tag: str, value: str) -> str:
        if self.numbers.held:
            raise Refused(CLICK_FIRST)
        shot = self.focus.shot()
        self.numbers.end()
        tags = with_tags(shot.tags, **{tag: "" if shot.tag(tag) == value else value})
        return self.focus.put(replace(shot, tags=tags), "details")

    def _switch_team(self) -> str:
        entry = self.focus.entry
        if entry is None:
            if self.whole:
                raise Refused("Nothing to switch. The end that you click names the team.")
            return self._switch_next_team()
        self.numbers.end()
        entry = corrections.for_other_team(entry)
        self.focus.put(entry, "team")
        if is_attempt(entry) and not self.focus.selected:
            self.side = credited(entry)
        if self.focus.spot:
            return ""
        return f"Entry {self.log.number(self.focus.current)} is now for {self.log.team(credited(entry))}."

    def _switch_next_team(self) -> str:
        """With both ends shown, a marked spot stays where it is, and becomes a shot at the far goal."""
        self.side = 1 - self.shooting if self.focus.spot else 1 - self.side
        self.long_shot = self.whole and not self.long_shot
        if spot := self.focus.spot:
            shot = corrections.for_other_team(spot.entry)
            if self.whole and shot.across is not None and shot.out is not None:
                across, out = self.log.setup.surface.from_other_goal(shot.across, shot.out)
                shot = replace(shot, across=across, out=out)
            spot.entry = shot
        return ""

    def _confirm(self) -> str:
        if self.focus.spot and self.focus.spot.over:
            return self.select(self.focus.spot.over)
        if self.numbers.held:
            return self.numbers.give_held_to_current()
        # Not a question about a keeper: the Enter that started the game may still be down.
        return self.accept_offer() if self.offer else ""

    def _step_selection(self, step: int) -> str:
        """The first press only selects."""
        uids, ringed = self.log.uids, self.focus.ringed
        if not uids:
            return ""
        place = uids.index(ringed) if ringed else len(uids) - 1
        return self.select(uids[min(max(place + step if self.focus.selected else place, 0), len(uids) - 1)])

    def _step_history(self, step: Callable[[], str]) -> str:
        """Undoing the shot just logged leaves its spot marked, so that one key gives it another result."""
        said, focus = step(), self.focus
        self.numbers.take_held()
        self.offer = None
        if self._just_logged:
            spot, before = self._just_logged
            if spot.uid in self.log.entries:
                focus.move_to(spot.uid)
            elif focus.spot is None:
                focus.spot = spot
                focus.before = before
            else:
                self.cancel()
        return said

    def _insert(self) -> str:
        target = self.focus.ringed
        if not target:
            raise Refused("First select the entry that came after the missed one.")
        inserting = self.focus.before == target
        self.select(target, firmly=False)
        self.focus.before = "" if inserting else target
        return ""

    def _delete(self) -> str:
        target = self.focus.ringed
        if not target and not self.focus.spot:
            raise Refused("First select an entry.")
        said = corrections.delete(self.log, target) if target else ""
        self.cancel()
        self.focus.current = ""  # so that a second press cannot take an entry that was not ringed
        return said

    def _step_period(self, step: int) -> str:
        self.offer = self.periods.step(step, self.focus.current if self.focus.selected else "", self.whole)
        self.focus.before = ""
        if spot := self.focus.spot:
            spot.entry = self.periods.stamped(spot.entry, "")
        self._follow_ends()
        return f"{self.periods.name}: the teams have changed ends."

    def _swap_ends(self) -> str:
        self.offer = self.periods.swap_ends(self.whole)
        self._follow_ends()
        return "Ends swapped."

    def _follow_ends(self) -> None:
        """A marked spot stays at its end, which the other team now attacks."""
        if self.focus.spot and self.whole:
            self.focus.spot.entry = corrections.for_other_team(self.focus.spot.entry)
            self.side = self.shooting

    def _go_on_placing(self) -> str:
        """Once the selected shot has its place and its result, to the next that has no place."""
        shot = self.focus.any_entry()
        if lacks_place(shot) or not shot.outcome:
            return ""
        if waiting := self.log.where(lacks_place, self.focus.current) or self.log.where(lacks_place):
            return self.select(waiting[0])
        self.focus.selected = False
        return "Every shot has its place."
