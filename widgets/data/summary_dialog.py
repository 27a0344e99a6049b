"""What a load brought in, and what it did not."""

from dataclasses import asdict

import pandas as pd
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from modeling.loading.summary import Problem, Summary
from modeling.reports.data.inventory import PROBLEM_COLUMNS
from widgets.basics import Part, button, column, label, panel, scrolling
from widgets.data.forms import Dialog
from widgets.data.problems import ProblemList

_LINES_SHOWN = 40
_FEW_PROBLEMS = 3
_ROW_HEIGHT = 26


class SummaryDialog(Dialog):
    questions_wanted = Signal()  # to load the same files again, and answer afresh

    def __init__(self, parent: QWidget, summary: Summary) -> None:
        super().__init__(parent, "What was loaded")
        problems = [Problem("", None, reason) for reason in summary.refused] + summary.problems
        self.problems = ProblemList()
        self.problems.display(pd.DataFrame(map(asdict, problems), columns=[each.key for each in PROBLEM_COLUMNS]))
        self.sections = {heading: label(_text(lines), wrap=True) for heading, lines in summary.sections().items()}
        parts = [column(label(heading, "heading"), text, gap=2) for heading, text in self.sections.items()]
        account = panel(column(*parts, None, gap=14))
        body: list[Part] = [label(summary.headline(), "lead", wrap=True)]
        is_few = len(problems) <= _FEW_PROBLEMS
        if parts or not problems:
            body.append((scrolling(account), 1))
        if problems:
            body.append((self.problems, 0 if parts and is_few else 1))
        if parts and is_few:
            self.problems.table.setFixedHeight(_ROW_HEIGHT * (len(problems) + 2))  # with its headings and a scroll bar
        self.ask_again = button("Change those answers…", self._ask_again)
        foot: list[Part] = [self.ask_again, None] if summary.reused else [None]
        self.arrange(body, foot, button("Close", self.reject, "primary"))
        width = 920 if problems else 680
        self.take_room(width, min(account.heightForWidth(width - 60), 360) + (300 if problems else 150))

    def _ask_again(self) -> None:
        self.accept()
        self.questions_wanted.emit()


def _text(lines: list[str]) -> str:
    more = [f"…and {len(lines) - _LINES_SHOWN:,} more."] if len(lines) > _LINES_SHOWN else []
    return "\n".join([*lines[:_LINES_SHOWN], *more])
