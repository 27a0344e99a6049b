"""The running score and figures of both teams, the period and the clock."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from modeling.core.sport import Vocabulary
from modeling.logbook.clock import GameClock
from modeling.logbook.totals import Totals
from modeling.reports.chances import FIGURE_NAMES, MEANINGS
from modeling.wording import UNKNOWN, count, figure, shortened
from widgets.basics import button, column, label, literal, row, tip
from widgets.logger.clock import ClockBox
from widgets.logger.keys import KeyButton, Run


class TeamScore(QFrame):
    def __init__(self, colour: int, words: Vocabulary) -> None:
        super().__init__()
        self._words = words
        self.setProperty("role", "card")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.team = label(role="heading")
        self.score = label(role="figure")
        self.shots = label(role="small")
        self.chances = label(role="heading")
        self.keeper = button("", role="link")
        self.score.setMinimumWidth(36)
        self.score.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for each in (self.team, self.score):
            each.setProperty("side", str(colour))
        lines = column(self.team, self.chances, row((self.shots, 1), self.keeper, gap=4), gap=0)
        layout = row(self.score, (lines, 1), gap=6) if colour else row((lines, 1), self.score, gap=0)
        layout.setContentsMargins(4 if colour else 8, 3, 4, 3)
        self.setLayout(layout)

    def display(self, team: str, totals: Totals | None) -> None:
        """`totals` is None for a side that is not charted."""
        chances = totals.chances if totals else {}
        self.team.setText(team)
        self.score.setText(str(totals.goals) if totals else UNKNOWN)
        self.chances.setText(" · ".join(f"{figure(value, 1)} {FIGURE_NAMES[name]}" for name, value in chances.items()))
        self.chances.setToolTip(tip("\n".join(MEANINGS[name] for name in chances)))
        self.shots.setText(
            f"{count(totals.shots, 'shot')} · {totals.on_target} {self._words.on_target}" if totals else "not charted"
        )

    def show_keeper(self, person: str) -> None:
        """Such as "#30 Sam Lee", or blank if nobody is named."""
        word = self._words.keeper
        short = person.split(" ")[0] if person.startswith("#") else shortened(person, 10)
        self.keeper.setText(literal(f"{word.title()} {short}") if person else f"{word.title()}?")
        now = f"In goal: {person}." if person else f"No {word} is named, so nobody gets the saves."
        self.keeper.setToolTip(tip(f"{now} Click, then type the number."))


class Scoreboard(QWidget):
    keeper_clicked = Signal(int)  # 0 for the team on the left

    def __init__(self, run: Run, words: Vocabulary) -> None:
        super().__init__()
        self.teams = TeamScore(0, words), TeamScore(1, words)
        for colour, team in enumerate(self.teams):
            team.keeper.clicked.connect(partial(self.keeper_clicked.emit, colour))
        self.period = label(role="heading")
        self.period.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.period.setMinimumWidth(58)
        self.clock = ClockBox()
        self.buttons = {name: KeyButton(name, run, 28) for name in ("last_period", "next_period", "clock")}
        back, on, start = self.buttons.values()
        middle = column(row(back, (self.period, 1), on, gap=2), row(self.clock, (start, 1), gap=4), gap=4)
        self.setLayout(row((self.teams[0], 1), middle, (self.teams[1], 1)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_period(self, name: str, clock: GameClock) -> None:
        self.period.setText(name)
        self.clock.follow(clock)
        self.buttons["clock"].show_state(clock.running, "Stop" if clock.running else "Start")
