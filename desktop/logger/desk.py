"""Logging one game: joins the field, the keys, the scoreboard, the list and the video to an Entry."""

import math
import time
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from desktop.logger import corrections, prompt
from desktop.logger.entry import Entry
from desktop.logger.film import Film
from desktop.logger.game import NotSaved, OpenGame, Shot
from desktop.session import Session
from modeling.errors import UserError
from modeling.lacrosse.dataset import Lacrosse
from modeling.lacrosse.vocabulary import RESULTS, period_name
from modeling.wording import count
from widgets.basics import column, panel, row
from widgets.logger.field import LoggingField
from widgets.logger.keys import KeyButton, Run
from widgets.logger.pad import DETAILS, Pad
from widgets.logger.scene import Dots, Marker, Scene, Viewpoint
from widgets.logger.scoreboard import Scoreboard
from widgets.logger.shot_list import ShotList

_OVERTIME_MINUTES = {"men": 4, "women": 3}


class Desk(QWidget):
    """This widget is the left of the page, and `side_panel` goes on the right."""

    def __init__(self, session: Session, run: Run) -> None:
        super().__init__()
        self._session = session
        self.scoreboard, self.field, self.pad = Scoreboard(run), LoggingField(), Pad(run)
        self.shots, self.film, self.clock = ShotList(), Film(session, run), self.scoreboard.clock
        self.buttons = {name: KeyButton(name, run, 34) for name in ("undo", "redo", "insert", "delete")}
        self._side_column = column(self.film, (self.shots, 1), row(*self.buttons.values(), gap=4), gap=6)
        self.side_panel = panel(self._side_column)
        self.setLayout(column(self.scoreboard, (self.field, 1), self.pad, gap=6))
        self.entry: Entry
        self._whole, self._heat = True, False
        self._pointer: tuple[float, float] | None = None
        self._listed: Lacrosse | None = None
        self._scene_key: object = None
        self._period: object = None
        self._left_video: tuple[str, float] | None = None  # where it was before a click on a dot took it away
        self._peeked_at = 0.0
        self.is_acting = self._unsaved = False
        self.field.moved.connect(lambda across, up: self._hover((across, up)))
        self.field.left.connect(lambda: self._hover(None))
        self.field.marked.connect(lambda *click: self.act(partial(self._mark, *click)))
        self.field.dot_clicked.connect(self._peek)
        self.field.dot_picked.connect(self.select_at)
        self.field.dot_dragged.connect(self._drag)
        self.field.dot_dropped.connect(lambda *drop: self.act(partial(self._drop, *drop)))
        self.shots.picked.connect(self.select_at)
        self.shots.edited.connect(lambda *cell: self.act(partial(self._edit_cell, *cell)))
        self.shots.refused.connect(lambda problem: self.draw(problem, alarm=True))
        self.clock.entered.connect(self._leave_clock)
        self.film.changed.connect(self._follow_film)

    @property
    def game(self) -> OpenGame:
        return self.entry.game

    @property
    def viewpoint(self) -> Viewpoint:
        return Viewpoint(self.game.field, self._whole)

    def open(self, game: OpenGame) -> None:
        self.entry, self._left_video = Entry(game), None
        self.film.follow(game)
        self.draw()
        self.shots.scrollToBottom()

    def set_view(self, whole: bool, heat: bool) -> None:
        if whole != self._whole:
            self._pointer, self.entry.long_shot = None, False
        self._whole, self._heat = whole, heat

    # Input

    def act(self, action: Callable[[], str | None]) -> None:
        """Does it, and then draws once, with what it said or why it was refused."""
        self.is_acting, steps = True, self.game.index()
        try:
            said, alarm = action() or "", False
        except UserError as error:
            said, alarm = str(error), True
            self._unsaved |= isinstance(error, NotSaved)
            QApplication.beep()  # the logger is watching the game
        finally:
            self.is_acting = False
        if self._unsaved and self.game.index() != steps:
            self._unsaved = False
            self._session.tell("Saving works again.")
        self.draw(said, alarm)

    def run(self, name: str, shift: bool) -> None:
        entry, player = self.entry, self.film.ready
        if name == "undo":
            self.game.undo()
        elif name == "redo":
            self.game.redo()
        elif player and name in player.actions_by_name:
            player.actions_by_name[name]()
        elif name in RESULTS:
            self.act(partial(self._log, name, shift))
        elif name in DETAILS:
            self.act(partial(entry.toggle, *DETAILS[name]))
        elif name.isdecimal():
            self.act(partial(entry.digit, name))
        elif action := self._actions().get(name):
            self.act(action)

    def _actions(self) -> dict[str, Callable[[], str | None]]:
        entry = self.entry
        return {
            "team": partial(entry.switch_team, self._whole),
            "goalie": partial(entry.change_goalie, self._shooter()),
            "no_jersey": entry.clear_number,
            "cancel": self._cancel,
            "insert": entry.insert,
            "delete": entry.delete,
            "next_quarter": partial(entry.step_quarter, 1, self._whole),
            "last_quarter": partial(entry.step_quarter, -1, self._whole),
            "clock": self.clock.toggle,
            "ends": self._swap_ends,
        }

    def select_at(self, position: int) -> None:
        self.entry.select(self.game.ids[position])
        self._left_video = None
        self._show_video(self.entry.current)
        self.draw()

    def step_selection(self, rows: int) -> None:
        """The first press selects the ringed shot, or else the last."""
        ids, entry = self.game.ids, self.entry
        if ids:
            position = ids.index(entry.ringed) if entry.ringed else len(ids) - 1
            self.select_at(min(max(position + rows * entry.selected, 0), len(ids) - 1))

    def follow_history(self, said: str) -> None:
        self.entry.follow_history()
        self.draw(said)

    def _mark(self, across: float, up: float, dot: int, shift: bool) -> None:
        self._return_video()
        shot = self.entry.aim(self.viewpoint, across, up) | self.film.stamp() | ({"offpass": 1} if shift else {})
        shot["clock"] = None if self.entry.before else self.clock.reading
        self.entry.mark(shot, self.game.ids[dot] if dot >= 0 else "")

    def _log(self, result: str, shift: bool) -> str:
        said = self.entry.result(result, shift)
        self._return_video()
        return said

    def _cancel(self) -> None:
        self.entry.cancel()
        self._return_video()

    def _drag(self, dot: int, across: float, up: float) -> None:
        shot = self._moved(dot, across, up)
        text = prompt.chance(self.game.data.model, shot["x"], shot["y"], shot["offpass"], f"shot {shot['number']}")
        self.field.mark(self._marker(shot, text), self._marker(shot), self._marker(self.game.shot(shot["id"])))

    def _drop(self, dot: int, across: float, up: float) -> str:
        shot = self._moved(dot, across, up)
        self._pointer = across, up
        self.entry.select(shot["id"], firmly=False)
        corrections.change(self.game, shot["id"], x=shot["x"], y=shot["y"])
        return f"Moved shot {shot['number']}."

    def _moved(self, dot: int, across: float, up: float) -> Shot:
        shot = self.game.shot(self.game.ids[dot])
        shot["x"], shot["y"] = self.viewpoint.place(across, up, self._marker(shot).end)
        return shot

    def _edit_cell(self, shot_id: str, name: str, value: object) -> str:
        return corrections.change(self.game, shot_id, **{name: value})

    def _swap_ends(self) -> str:
        game, said = self.game, self.entry.swap_ends(self._whole)
        logged = [each for each in game.ids if game.shot(each)["quarter"] == game.quarter]
        if logged and self._whole:

            def swap() -> None:
                if self.game is game and self.isVisible():
                    self.act(partial(corrections.swap_teams, game, logged))

            question = f"Was the wrong team given this quarter’s {count(len(logged), 'shot')}?"
            self._session.tell(question, ("Swap their teams", swap))
        return said

    def _leave_clock(self, understood: bool) -> None:
        if self.clock.hasFocus():
            self.field.setFocus()
        if not understood:
            self.draw("The clock takes a time such as 12:34.", alarm=True)

    # Video

    def _peek(self, dot: int, double: bool) -> None:
        """A click on a dot shows its moment, unless the video is playing: then it is surely the next shot."""
        player = self.film.ready
        if player and (double or not player.playing):
            left = self.film.name, player.seconds()
            if self._show_video(self.game.ids[dot]):
                self._left_video, self._peeked_at = left, player.seconds()

    def _return_video(self) -> None:
        """If the click on a dot was for a new shot after all, and the video has not been touched since."""
        left, self._left_video = self._left_video, None
        if left and self.film.player and self.film.player.seconds() == self._peeked_at:
            self.film.go_to(*left)

    def _show_video(self, shot_id: str) -> bool:
        shot = self.game.shot(shot_id)
        if known := not math.isnan(shot["video_time"]):
            self.film.go_to(shot["video"], shot["video_time"])
        return known

    def _follow_film(self) -> None:
        player = self.film.ready
        self.clock.follow(player.seconds if player else time.monotonic)
        self._side_column.setStretch(0, 3 * self.film.shows_picture)

    # Drawing

    def draw(self, said: str = "", alarm: bool = False) -> None:
        if self.is_acting:
            return
        game, entry = self.game, self.entry
        entry.follow()
        if self._listed is not game.data:
            self._listed = game.data
            self.field.let_go()
            self.shots.show_game(game.data)
            for side, board in enumerate(self.scoreboard.teams):
                board.display(game.teams[side], *game.totals(side))
        self._follow_period()
        self._draw_field()
        self.shots.point_at(game.ids.index(entry.ringed) if entry.ringed else None)
        headline, detail = prompt.prompt(entry)
        self.pad.show_prompt(*((said, headline) if said else (headline, detail)), alarm)
        self.pad.show_shot(entry.shot, entry.spot is not None, entry.goalie is not None)
        self.buttons["insert"].show_state(bool(entry.before))
        self._hover(self._pointer)

    def _follow_period(self) -> None:
        game = self.game
        minutes = game.facts["quarter_minutes"] if game.quarter <= 4 else _OVERTIME_MINUTES[game.field.key]
        if self._period != (period := (game.id, game.quarter, minutes)):
            self._period = period
            times = game.columns["clock"][game.columns["quarter"] == game.quarter]
            self.clock.reset(min((each for each in times if not math.isnan(each)), default=60 * minutes))
        self.scoreboard.show_period(period_name(game.quarter))

    def _draw_field(self) -> None:
        game, shots, quarter = self.game, self.game.columns, self.entry.quarter
        key = game.data, self._whole, self._heat, period_name(quarter) if self._whole else self.entry.side
        if key == self._scene_key:
            return
        self._scene_key = key
        if self._whole:
            bright = ~(abs(shots["quarter"] - quarter) > 0)  # true too where a quarter is unknown
            ends = [(int(game.end(side, quarter)), side, team[:22]) for side, team in enumerate(game.teams)]
            captions = tuple((end, side, f"{team} →" if end == 1 else f"← {team}") for end, side, team in ends)
        else:
            bright, captions = shots["side"] == self.entry.side, ()
        end = game.end(shots["side"], shots["quarter"])
        dots = Dots(shots["x"], shots["y"], end, shots["side"], shots["result"], shots["xg"], bright)
        heat = game.data.model.xg if self._heat else None
        self.field.display(Scene(self.viewpoint, dots, heat, game.unmarked_pass, captions))

    def _hover(self, point: tuple[float, float] | None) -> None:
        self._pointer, game, entry = point, self.game, self.entry
        pointer = None
        if point:
            shot = entry.aim(self.viewpoint, *point)
            text = prompt.chance(game.data.model, shot["x"], shot["y"], game.unmarked_pass, game.teams[shot["side"]])
            if (dot := self.field.dot_at(*point)) >= 0:
                text += f"\nShot {dot + 1}: {prompt.summary(game, game.shot(game.ids[dot]))}"
            pointer = self._marker(shot, text)
            if not entry.spot:
                entry.side = shot["side"]
        spot = self._marker(entry.spot.shot) if entry.spot else None
        self.field.mark(pointer, spot, self._marker(game.shot(entry.ringed)) if entry.ringed else None)
        self.pad.show_shooter(self._shooter(), game.teams[self._shooter()])

    def _shooter(self) -> int:
        return int(self.entry.spot.shot["side"] if self.entry.spot else self.entry.side)

    def _marker(self, shot: Shot, text: str = "") -> Marker:
        end = self.game.end(shot["side"], shot.get("quarter", self.entry.quarter))
        return Marker(shot["x"], shot["y"], int(end), shot["side"], text)
