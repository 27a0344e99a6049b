"""The running score and figures of both teams, the quarter and the clock."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from modeling.reports.lacrosse.game import XG_MEANING, XGOT_MEANING
from modeling.wording import count, figure
from widgets.basics import column, label, row, tip
from widgets.logger.clock import Clock
from widgets.logger.keys import KeyButton, Run


class TeamScore(QFrame):
    def __init__(self, side: int) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setToolTip(tip(f"{XG_MEANING}\n{XGOT_MEANING}"))
        self.team, self.score = label(role="heading"), label(role="figure")
        self.shots, self.chances = label(role="small"), label(role="heading")
        self.score.setMinimumWidth(36)
        self.score.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for each in (self.team, self.score):
            each.setProperty("side", str(side))
        words = column(self.team, self.chances, self.shots, gap=0)
        layout = row(self.score, (words, 1), gap=6) if side else row((words, 1), self.score, gap=0)
        layout.setContentsMargins(4 if side else 8, 4, 4, 4)
        self.setLayout(layout)

    def display(self, team: str, score: float, totals: Mapping[str, float] | None) -> None:
        """`totals` is None for a side that is not charted."""
        self.team.setText(team)
        self.score.setText(figure(score, 0))
        self.chances.setText(f"{figure(totals['xg'], 1)} xG · {figure(totals['xgot'], 1)} xGOT" if totals else "")
        self.shots.setText(
            f"{count(int(totals['shots']), 'shot')} · {totals['on_goal']:.0f} on goal" if totals else "not charted"
        )


class Scoreboard(QWidget):
    def __init__(self, run: Run) -> None:
        super().__init__()
        self.teams = TeamScore(0), TeamScore(1)
        self.quarter = label(role="heading")
        self.quarter.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.quarter.setFixedWidth(38)
        self.clock = Clock()
        self.buttons = {name: KeyButton(name, run, 30) for name in ("last_quarter", "next_quarter", "clock")}
        back, on, start = self.buttons.values()
        middle = column(row(back, self.quarter, on, gap=2), row(self.clock, start, gap=4), gap=4)
        self.setLayout(row((self.teams[0], 1), middle, (self.teams[1], 1)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_period(self, name: str) -> None:
        self.quarter.setText(name)
        self.buttons["clock"].show_state(self.clock.running, "Stop" if self.clock.running else "Start")
