"""Loading files from the window: the job, the questions it raises, and its summary."""

from dataclasses import asdict
from pathlib import Path

import pandas as pd
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QInputDialog, QWidget

from desktop.session import EVERYTHING, Session
from modeling.data.loading import load_files
from modeling.data.questions import Answers, Question
from modeling.data.summary import Problem, Summary
from modeling.errors import UserError
from modeling.progress import Progress
from modeling.reports.figures import Column
from widgets import theme
from widgets.basics import column, label
from widgets.table import DataTable

_JOB = "load"
_PROBLEM_COLUMNS = [Column("file", "File"), Column("row", "Row", 0, spell="{:.0f}".format), Column("reason", "Reason")]


def load(parent: QWidget, session: Session, paths: list[Path], answers: Answers | None = None) -> None:
    if session.jobs.is_running(_JOB):
        session.warn("Files are still loading. Add these when that has finished.")
        return
    given = answers or Answers(in_app=True)

    def work(progress: Progress) -> Summary:
        session.back_up()
        return load_files(session.workspace, paths, given, progress)

    def failed(error: UserError) -> None:
        if isinstance(error, Question):
            _ask(parent, session, paths, given, error)
        else:
            session.warn(f"{error} Nothing was changed.")

    session.jobs.start(
        _JOB,
        work,
        lambda summary: _report(parent, session, summary),
        "Loading",
        failed,
        lambda: session.tell("Loading was cancelled. Nothing was changed."),
    )


def _ask(parent: QWidget, session: Session, paths: list[Path], answers: Answers, question: Question) -> None:
    dialog = QInputDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setLabelText(question.text)
    values = {text: value for value, text in question.choices.items()}
    if values:
        dialog.setComboBoxItems(list(values))
    dialog.textValueSelected.connect(
        lambda text: load(
            parent, session, paths, Answers(answers.given | {question.full_key: str(values.get(text, text))}, True)
        )
    )
    dialog.open()


def _report(parent: QWidget, session: Session, summary: Summary) -> None:
    if summary.sports:
        session.announce(EVERYTHING)
        session.go("Matches", max(summary.sports))
    if summary.refused and not summary.sports:
        session.warn(summary.refused[0], ("Details", lambda: SummaryDialog(parent, summary).show()))
    elif summary.refused or summary.problems:
        session.warn(summary.headline(), ("Details", lambda: SummaryDialog(parent, summary).show()))
    else:
        session.tell(summary.headline())


class SummaryDialog(QDialog):
    def __init__(self, parent: QWidget, summary: Summary) -> None:
        super().__init__(parent)
        self.setWindowTitle("What was loaded")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        problems = [Problem("", None, reason) for reason in summary.refused] + summary.problems
        self.table = DataTable("Loading problems")
        self.table.display(pd.DataFrame(map(asdict, problems)), _PROBLEM_COLUMNS)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        self.setLayout(column(label(summary.headline(), "lead", wrap=True), self.table, buttons, margin=theme.MARGIN))
        self.resize(900, 420)
