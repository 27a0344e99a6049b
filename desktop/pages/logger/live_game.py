"""Logging one game: joins the field, the pad, the scoreboard, the list and the video to a GameLogger."""

import time
from collections.abc import Callable
from functools import partial

import pandas as pd
from PySide6.QtWidgets import QApplication, QWidget

from desktop.pages.logger.film import Film
from desktop.pages.logger.scene import colour_of, dots_of, goal_of, marker_of, placement_of, scene_of
from desktop.shell.session import Session
from modeling.core.entries import Entry, parse_tags
from modeling.core.sport import Sport
from modeling.errors import UserError
from modeling.logbook import corrections, listing
from modeling.logbook.games import known_tags
from modeling.logbook.keymap import Command, commands, sport_keys
from modeling.logbook.log import GameLog, Refused, lacks_place
from modeling.logbook.logger import RESULTS, GameLogger, own_tags
from modeling.logbook.prompts import Prompt, prompt, summary
from modeling.logbook.totals import Ratings, tallies, totals
from modeling.reports.chances import Chances
from modeling.wording import count
from widgets.basics import button, column, panel, row
from widgets.logger.entry_list import EntryList, entry_columns
from widgets.logger.field import LoggingField
from widgets.logger.keys import KeyButton, Run
from widgets.logger.offer_bar import OfferBar
from widgets.logger.pad import Pad
from widgets.logger.scoreboard import Scoreboard


class LiveGame(QWidget):
    """This widget is the left of the page, and `side_panel` goes on the right."""

    def __init__(self, session: Session, sport: Sport, run: Run, exported: Callable[[], pd.DataFrame]) -> None:
        super().__init__()
        self._session = session
        self.scoreboard = Scoreboard(run, sport.words)
        self.field = LoggingField()
        self.pad = Pad(run, sport_keys(sport))
        self.entries = EntryList(self._choices, exported)
        self.film = Film(session)
        self.offer = OfferBar()
        self.buttons = {name: KeyButton(name, run, 28) for name in ("undo", "redo", "insert", "delete")}
        self.finish = button("", self._finish)
        foot = row(*self.buttons.values(), self.finish, gap=4)
        self._side_column = column(self.film, self.offer, (self.entries, 1), foot, gap=4)
        self.side_panel = panel(self._side_column)
        self.setLayout(column(self.scoreboard, (self.field, 1), self.pad, gap=6))
        self.logger: GameLogger
        self.chances: Chances
        self.commands: dict[str, Command] = {}
        self.heat = False
        self.unit = sport.words.unit
        self.is_acting = False
        self._ratings: Ratings = {"xg": {}}
        self._xg_source = ""
        self._pointer: tuple[float, float] | None = None
        self._unsaved = False
        self._shown: dict[str, object] = {}  # what each part was last drawn from

        self.field.moved.connect(self._point)
        self.field.left.connect(self._point_nowhere)
        self.field.marked.connect(self._click)
        self.field.dot_clicked.connect(self._peek)
        self.field.dot_picked.connect(self._pick_dot)
        self.field.dot_dragged.connect(self._drag)
        self.field.dot_dropped.connect(self._drop)
        self.pad.goal.placed.connect(self._place_in_goal)
        self.pad.tags_typed.connect(self._take_tags)
        self.entries.picked.connect(self.select_at)
        self.entries.typed.connect(self._type_cell)
        self.entries.chosen.connect(self._choose_cell)
        self.offer.accepted.connect(self._accept_offer)
        self.offer.declined.connect(self._decline_offer)
        self.scoreboard.clock.typed.connect(self._take_clock)
        self.scoreboard.keeper_clicked.connect(self._ask_keeper)
        self.film.changed.connect(self._follow_film)

    @property
    def log(self) -> GameLog:
        return self.logger.log

    def open(self, logger: GameLogger) -> None:
        self.film.follow(None)  # first, so that the last game's clock lets go of its video
        self.logger = logger
        self._shown.clear()
        self.pad.close_tags()
        logger.video_moment = self.film.moment
        self.film.follow(logger.log)

    def set_view(self, whole: bool, heat: bool, unit: str) -> None:
        if whole != self.logger.whole:
            self.logger.whole = whole
            self.logger.long_shot = False
            self._pointer = None
        self.heat = heat
        self.unit = unit
        self.draw()

    # Input

    def act(self, action: Callable[[], str | None]) -> None:
        """Does it, and then draws once, with what it said or why it was refused."""
        focus, readings, said, alarm = self.logger.focus, self.log.readings, "", False
        selected = focus.selected and focus.current
        try:
            said = action() or ""
        except UserError as error:
            said, alarm = str(error), True
            QApplication.beep()  # the logger is watching the game
            if not isinstance(error, Refused):
                said = "Not saved. Do it again once the file can be written."
                self._unsaved = True
                self._session.warn(error)
        if self.log.readings != readings:
            self._announce()
        self.draw(said, alarm)
        if focus.selected and focus.current != selected:
            self.film.show_entry(self.log.sport, self.log.entries[focus.current])

    def run(self, name: str, shift: bool) -> None:
        if name in (*RESULTS, "cancel"):
            self.film.come_back()
        self.act(self._ask_tags if name == "own_tag" else partial(self.logger.press, name, shift))

    def select_at(self, position: int) -> None:
        self.logger.focus.selected = False  # so that its moment in the video is shown again
        self.act(partial(self.logger.select, self.log.uids[position]))

    def _announce(self) -> None:
        self.is_acting = True
        self._session.announce(self.log.sport.key, self.log.take_news())
        self.is_acting = False
        if self._unsaved:
            self._unsaved = False
            self._session.tell("Saving works again.")

    def _click(self, x: float, y: float, dot: int, shift: bool) -> None:
        self.film.come_back()
        self.act(partial(self.logger.click, x, y, self.field.shown[dot].uid if dot >= 0 else "", shift))

    def _peek(self, dot: int, insisting: bool) -> None:
        self.film.peek(self.log.entries[self.field.shown[dot].uid], insisting)

    def _pick_dot(self, dot: int) -> None:
        self.select_at(self.log.number(self.field.shown[dot].uid) - 1)

    def _drag(self, dot: int, x: float, y: float) -> None:
        logger, uid = self.logger, self.field.shown[dot].uid
        shot = logger.moved(uid, x, y)
        pointer = marker_of(logger, shot, self._describe(shot, f"entry {self.log.number(uid)}"))
        self.field.mark(pointer, marker_of(logger, shot), marker_of(logger, self.log.entries[uid]))

    def _drop(self, dot: int, x: float, y: float) -> None:
        self._pointer = x, y
        self.act(partial(self.logger.drop, self.field.shown[dot].uid, x, y))

    def _place_in_goal(self, goal_across: float, goal_up: float) -> None:
        self.field.setFocus()
        self.act(partial(self.logger.set_placement, goal_across, goal_up))

    def _ask_tags(self) -> None:
        present = ", ".join(own_tags(self.logger.focus.any_entry()))
        self.pad.ask_tags(present, known_tags(self.log.workspace, self.log.sport))

    def _take_tags(self, text: str) -> None:
        self.field.setFocus()
        self.act(partial(self.logger.set_own_tags, text))

    def _choices(self, position: int, cell: str) -> listing.Choices:
        return listing.choices(self.log, self.log.entries[self.log.uids[position]], cell)

    def _type_cell(self, position: int, cell: str, text: str) -> None:
        log, uid = self.log, self.log.uids[position]
        self.act(lambda: corrections.change(log, uid, listing.typed(log, log.entries[uid], cell, text), "a cell"))

    def _choose_cell(self, position: int, entry: Entry, cell: str) -> None:
        self.act(partial(corrections.change, self.log, self.log.uids[position], entry, "a cell"))

    def _accept_offer(self) -> None:
        self.act(self.logger.accept_offer if self.logger.question else self.logger.start_placing)

    def _decline_offer(self) -> None:
        self.logger.decline_offer()
        self.draw()

    def _ask_keeper(self, colour: int) -> None:
        self.field.setFocus()
        first = self.logger.first_side
        self.act(partial(self.logger.numbers.await_keeper_of, 1 - first if colour else first))

    def _take_clock(self, text: str) -> None:
        if self.scoreboard.clock.hasFocus():
            self.field.setFocus()
        if text:
            self.act(partial(self.logger.type_clock, text))

    def _finish(self) -> None:
        log = self.log
        self.act(partial(self.logger.periods.finish, not log.position.finished))
        if log.position.finished:
            self._session.go("Matches", log.sport.key, log.id)

    def _follow_film(self) -> None:
        if self.film.game_id:
            player, periods = self.film.ready, self.logger.periods
            periods.clock.follow(player.seconds if player else time.monotonic)
            if player:
                periods.resume_with_video(self.film.name, player.seconds())
                self.draw()
        self._side_column.setStretch(0, 1 if self.film.shows_picture else 0)

    # Drawing

    def draw(self, said: str = "", alarm: bool = False) -> None:
        logger, log = self.logger, self.log
        logger.follow()
        if self._is_new("keys", log.setup.surface, log.setup.teams, logger.first_side, logger.whole):
            self._describe_keys()
        if self._is_new("model", log.setup.surface):
            self.chances = Chances.chosen(log.workspace, log.sport, log.setup.surface)
        if self._is_new("entries", log.readings, logger.first_side):
            self._draw_entries()
        if self._is_new("field", log.readings, logger.whole, self.heat, logger.period, logger.whole or logger.shooting):
            scene = scene_of(logger, self.chances, self._xg_source, self.heat)
            self.field.show_shots(scene, dots_of(logger, self._ratings["xg"]))
        if self._is_new("goal", log.setup.surface, placement_of(logger)):
            self.pad.goal.display(goal_of(logger))
        self.scoreboard.show_period("Final" if log.position.finished else logger.periods.name, logger.periods.clock)
        self._draw_prompt(said, alarm)
        self._draw_offer()
        self.entries.point_at(log.number(logger.focus.ringed) - 1 if logger.focus.ringed else None)
        self._draw_markers()

    def forget_drawing(self) -> None:
        """For a change from elsewhere, such as another model."""
        self._shown.clear()

    def _is_new(self, part: str, *state: object) -> bool:
        is_new = self._shown.get(part) != state
        self._shown[part] = state
        return is_new

    def _describe_keys(self) -> None:
        logger, log = self.logger, self.log
        self.commands = commands(log.sport, log.setup.surface)
        if not logger.whole:
            self.commands["next_team"] = Command("Next team", "Shift+T", "The other team takes the next shot.")
        self.pad.describe(self.commands, (log.team(logger.first_side), log.team(1 - logger.first_side)))
        for name, each in (self.buttons | self.scoreboard.buttons).items():
            each.describe(self.commands[name])
        self._shown.pop("entries", None)  # for the counts on the buttons

    def _draw_entries(self) -> None:
        log, first = self.log, self.logger.first_side
        self._ratings, self._xg_source = self.chances.of_log(log)
        self.field.let_go()
        columns = entry_columns(log.sport, list(self._ratings))
        self.entries.show_entries(listing.entry_table(log, self._ratings), columns, first)
        counts = tallies(log)
        for colour, side in enumerate((first, 1 - first)):
            self.scoreboard.teams[colour].display(log.team(side), totals(log, side, self._ratings))
            self.scoreboard.teams[colour].show_keeper(log.person(side, log.setup.keepers[side]))
            for kind, tally in self.pad.tallies.items():
                tally.buttons[colour].show_state(text=str(counts[kind, side]))
        self.finish.setText("Reopen" if log.position.finished else f"Finish {log.sport.words.game}")

    def _draw_prompt(self, said: str, alarm: bool) -> None:
        logger, focus = self.logger, self.logger.focus
        usual = prompt(logger, self._ratings["xg"])
        self.pad.show_prompt(
            Prompt(said, usual.detail if usual.warns else usual.headline, usual.warns) if said else usual, alarm
        )
        lit = {logger.numbers.awaited, "next_team" if logger.long_shot else ""}
        if entry := focus.entry:
            lit |= {entry.outcome or entry.kind, *(f"{tag}={value}" for tag, value in parse_tags(entry.tags).items())}
            lit |= {"assist" if entry.assist else "", "own_tag" if own_tags(entry) else ""}
        self.pad.light(lit, awaits_result=focus.spot is not None)
        self.buttons["insert"].show_state(bool(focus.before))

    def _draw_offer(self) -> None:
        offer = self.logger.question
        waiting = 0 if self.logger.placing else len(self.log.where(lacks_place))
        if offer:
            self.offer.ask(offer.question, offer.answer)
        else:
            question = f"{count(waiting, 'shot')} with no place, and so no xG." if waiting else ""
            self.offer.ask(question, f"Click each on the {self.log.sport.words.surface}", can_decline=False)

    def _point(self, x: float, y: float) -> None:
        self._pointer = x, y
        self._draw_markers()

    def _point_nowhere(self) -> None:
        self._pointer = None
        self._draw_markers()

    def _draw_markers(self) -> None:
        logger, log, focus = self.logger, self.log, self.logger.focus
        pointer = None
        if self._pointer:
            shot, end = logger.aim(*self._pointer)
            text = self._describe(shot, log.team(shot.side))
            if (dot := self.field.dot_at(*self._pointer)) >= 0:
                uid = self.field.shown[dot].uid
                text += f"\n{log.number(uid)}: {summary(log, log.entries[uid], self._ratings['xg'].get(uid))}"
            pointer = marker_of(logger, shot, text, end)
            if logger.whole and not focus.spot:
                logger.side = shot.side
        spot = marker_of(logger, focus.spot.entry) if focus.spot else None
        self.field.mark(pointer, spot, marker_of(logger, log.entries.get(focus.ringed)))
        # The button shows the team that T would switch, unless it has to say who shoots next.
        side, is_next = logger.shooting, not logger.whole and logger.shooting != logger.switchable_side
        shown = side if is_next else logger.switchable_side
        self.pad.show_team(log.team(shown), colour_of(logger, shown), is_next)
        keeper = self.pad.buttons["keeper"]
        keeper.show_state(keeper.lit, f"{log.sport.words.keeper.title()} {log.keeper_facing(side)}".strip())

    def _describe(self, shot: Entry, whose: str) -> str:
        return self.chances.describe(shot.across or 0, shot.out or 0, self.log.full_tags(shot.tags), self.unit, whose)
