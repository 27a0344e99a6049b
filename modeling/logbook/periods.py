"""Periods, ends and the clock of the game being logged."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from modeling.core.entries import HOME, Entry
from modeling.logbook import corrections, store
from modeling.logbook.clock import GameClock, spoken_minute
from modeling.logbook.log import GameLog, Refused, is_attempt
from modeling.wording import count

PERIOD_END = "period_end"  # the kind of event, where a sport has it, that says how long a period ran
_USUAL_STOPPAGE = 10 * 60  # a clock further past time than this was left running


@dataclass(frozen=True)
class Offer:
    """A correction that waits for a yes."""

    question: str
    answer: str
    accept: Callable[[], str]


class Periods:
    def __init__(self, log: GameLog) -> None:
        self._log = log
        self.clock = GameClock(log.sport.clock.counts_down)
        # Entries timed by a clock that nobody started. Typing the real time moves them all.
        self.guessed: list[str] | None = None
        self._waiting_at = 0  # what it read before that
        self._span: tuple[int, float, float] | None = None
        self.follow()
        self._resume()

    @property
    def name(self) -> str:
        return self._log.sport.clock.period_name(self._log.position.period)

    def follow(self) -> None:
        """In another period, the clock waits at the last time logged in it."""
        log, period = self._log, self._log.position.period
        span = period, *log.clock_span(period)
        if span != self._span:
            self._span = span
            self.guessed = None
            times = [each.clock for each in log.entries.values() if each.period == period and each.clock is not None]
            latest = min if self.clock.counts_down else max
            self.clock.reset(span[1], span[2], latest(times, default=None))

    def stamped(self, entry: Entry, before: str) -> Entry:
        """With its period and time. One that is inserted takes the period and minute of the entry after it."""
        log, clock = self._log, self.clock
        if before:
            return replace(entry, period=log.entries[before].period, minute=log.entries[before].minute, clock=None)
        period = log.position.period
        if clock.counts_down:
            # A file that gave no periods keeps them unknown, until the user moves on one.
            unknown = period == 1 and log.entries and not any(each.period for each in log.entries.values())
            return replace(entry, period=0 if unknown else period, clock=clock.reading)
        if not clock.in_use:
            self.guessed = []
            self._waiting_at = clock.seconds
            clock.toggle()
        return replace(entry, period=period, clock=clock.seconds, minute=spoken_minute(clock.seconds))

    def note_logged(self, uid: str) -> None:
        if self.guessed is not None:
            self.guessed.append(uid)

    def toggle_clock(self) -> str:
        if self.guessed == [] and self.clock.running:  # a stray click had started it
            self.clock.set(self._waiting_at)
            self.guessed = None
        else:
            self.clock.toggle()
        return ""

    def set_clock(self, seconds: float) -> str:
        corrections.check_time(self._log, self._log.position.period, seconds)
        guessed = self.guessed
        if guessed:
            corrections.shift_times(self._log, guessed, seconds - self.clock.seconds)
        self.guessed = None
        self.clock.set(seconds)
        return f"The clock is set, and {count(len(guessed), 'entry', 'entries')} moved with it." if guessed else ""

    def step(self, step: int, since: str, whole: bool) -> Offer | None:
        """To the next period or the last. With `since`, offers to start the new period at that entry."""
        log, old = self._log, self._log.position.period
        if not 1 <= old + step <= log.keys.last_period:
            raise Refused(f"This is the {'first' if step < 0 else 'last'} period.")
        late = log.where(lambda entry: entry.period == old, since) if since and step > 0 else []
        name = log.sport.clock.period_name(old + step)
        with log.editing(f"go to {name}"):
            store.update_log(log.workspace, log.id, period=old + step)
            if step > 0 and not late:
                self._note_period_end()
        self.follow()
        if not late or late[0] != since:
            return None
        answer = f"Move {count(len(late), 'entry', 'entries')} to {name}"
        move = partial(self._move, late, old + step, whole)
        return Offer(
            f"Did {'the ' if name[0].isdecimal() else ''}{name} start with entry {log.number(since)}?",
            f"{answer} and swap teams" if whole else answer,
            move,
        )

    def swap_ends(self, whole: bool) -> Offer | None:
        log = self._log
        log.set_details("swap ends", home_starts_right=int(not log.position.home_starts_right))
        shots = log.where(lambda entry: is_attempt(entry) and entry.period == log.position.period)
        if not shots or not whole:
            return None
        question = f"Was the wrong team given this {log.sport.clock.period_noun}’s {count(len(shots), 'shot')}?"
        return Offer(question, "Swap their teams", partial(corrections.swap_teams, log, shots))

    def finish(self, finished: bool) -> None:
        log = self._log
        with log.editing(f"{'finish' if finished else 'reopen'} the {log.sport.words.game}"):
            store.update_log(log.workspace, log.id, finished=int(finished))
            if finished:
                self._note_period_end()
        if finished and self.clock.running:
            self.clock.toggle()

    def resume_with_video(self, video: str, video_time: float) -> None:
        """A clock that never stops is where the last entry logged from that video puts it."""
        log, clock = self._log, self.clock
        if clock.counts_down or clock.in_use or log.position.finished:
            return
        for entry in reversed(log.entries.values()):
            is_here = (entry.video, entry.period) == (video, log.position.period)
            if is_here and entry.clock is not None and entry.video_time is not None:
                clock.set(entry.clock + video_time - entry.video_time)
                clock.toggle()
                return

    def _move(self, uids: list[str], period: int, swap: bool) -> str:
        log, clock = self._log, self.clock
        said = corrections.move_to_period(log, uids, period, swap)
        if clock.counts_down or period != log.position.period or (clock.in_use and self.guessed is None):
            return said
        # Their times are as much a guess as those of a clock that nobody started. It runs on from the last.
        moved = [uid for uid in uids if uid in log.entries]
        clock.set(max([clock.seconds, *(log.entries[uid].clock or 0 for uid in moved)]))
        self.guessed = moved + (self.guessed or [])
        if not clock.running:
            clock.toggle()
        return said

    def _note_period_end(self) -> None:
        """Stoppage time counts as time played."""
        log, clock = self._log, self.clock
        period = log.position.period
        if PERIOD_END not in log.sport.part_of or not clock.in_use or not 0 < clock.stoppage <= _USUAL_STOPPAGE:
            return
        for uid in log.where(lambda entry: entry.kind == PERIOD_END and entry.period == period):
            store.remove_entry(log.workspace, log.id, uid)
        when = {"period": period, "clock": clock.seconds, "minute": spoken_minute(clock.seconds)}
        store.add_entry(log.workspace, log.id, "", side=HOME, kind=PERIOD_END, **when)

    def _resume(self) -> None:
        """A clock that never stops has run on while the app was closed."""
        log, clock = self._log, self.clock
        last = log.entries[log.uids[-1]] if log.uids else None
        if clock.counts_down or log.position.finished or last is None or last.period != log.position.period:
            return
        if last.logged_at is not None and last.clock is not None:
            seconds = last.clock + time.time() - last.logged_at
            if last.clock <= seconds <= clock.end + _USUAL_STOPPAGE:
                clock.set(seconds)
                clock.toggle()
