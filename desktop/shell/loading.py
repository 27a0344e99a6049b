"""Loading files from the window: the job, the questions it raises, and its summary."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtWidgets import QDialog, QWidget

from desktop.shell.session import Session
from modeling.analysis.games import load_games
from modeling.core.sport import all_sports
from modeling.errors import UserError
from modeling.loading.account import account_for
from modeling.loading.files import Reading, load_files
from modeling.loading.questions import Answers, NeedsMapping, Question
from modeling.loading.summary import Summary
from modeling.progress import Progress
from modeling.workspace.journal import Change
from modeling.workspace.teams import my_team

_JOB = "load"


def load(parent: QWidget, session: Session, paths: list[Path], sport: str) -> None:
    """`sport` is the one in use."""
    _Load(parent, session, paths, Answers(in_app=True, sport=sport)).run()


@dataclass
class _Load:
    """Runs again after each answer. Nothing is saved until no question is left."""

    parent: QWidget
    session: Session
    paths: list[Path]
    answers: Answers
    readings: dict[Path, Reading] = field(default_factory=dict)
    change: Change = field(default_factory=Change)  # all that the load saved, as one step of undo

    def run(self) -> None:
        if self.session.jobs.is_running(_JOB):
            self.session.warn("Files are still loading. Add these when that has finished.")
        else:
            self.session.jobs.start(_JOB, self._work, self._report, "Loading", self._fail, self._cancel)

    def _work(self, progress: Progress) -> Summary:
        if not self.readings:
            self.session.back_up()
        workspace = self.session.workspace
        with workspace.noting() as self.change:
            summary = load_files(workspace, self.paths, self.answers, progress, self.readings)
        for sport, games in summary.games.items():
            account_for(summary, load_games(workspace, all_sports()[sport], list(games)))
        return summary

    def _ask_again(self, undo: Callable[[], object]) -> None:
        undo()  # another answer may give other dates or teams
        answers = Answers(in_app=True, sport=self.answers.sport, asks_again=True)
        _Load(self.parent, self.session, self.paths, answers).run()

    def _cancel(self) -> None:
        self.session.tell("Loading was cancelled. Nothing was changed.")

    def _fail(self, error: UserError) -> None:
        if isinstance(error, Question):
            self._ask(error)
        elif isinstance(error, NeedsMapping):
            self._map(error)
        else:
            self.session.warn(f"{error} Nothing was changed.")

    @property
    def _has_more_tables(self) -> bool:
        return len(self.readings) > 1 or any(len(each.sheets or []) > 1 for each in self.readings.values())

    def _ask(self, question: Question) -> None:
        from widgets.data.question_dialog import QuestionDialog

        sport = question.preview.surface if question.preview else self.answers.sport
        names = self.session.workspace.rows("SELECT name FROM teams WHERE sport = ? ORDER BY name", [sport])
        teams = [name for (name,) in names]
        likely = {"team": my_team(self.session.workspace, sport)} | self.answers.given  # for a file that names none
        dialog = QuestionDialog(self.parent, question, likely, teams, self._has_more_tables)
        dialog.answered.connect(lambda given: self.answers.given.update(given))
        dialog.skipped.connect(lambda: self.answers.skipped.add(question.file))
        dialog.mapping_wanted.connect(lambda: self.answers.unmapped.add(question.file))
        self._wait_for(dialog)

    def _map(self, request: NeedsMapping) -> None:
        from widgets.data.mapping_dialog import MappingDialog

        self.answers.unmapped.discard(request.table.label)
        dialog = MappingDialog(self.parent, request, self.answers.sport, self._has_more_tables)
        dialog.mapped.connect(lambda text: self.answers.mappings.update({request.header: text}))
        dialog.skipped.connect(lambda: self.answers.skipped.add(request.table.label))
        self._wait_for(dialog)

    def _wait_for(self, dialog: QDialog) -> None:
        dialog.finished.connect(lambda accepted: self.run() if accepted else self._cancel())
        dialog.open()

    def _report(self, summary: Summary) -> None:
        def show_details() -> None:
            from widgets.data.summary_dialog import SummaryDialog

            dialog = SummaryDialog(self.parent, summary)
            dialog.questions_wanted.connect(lambda: self._ask_again(undo))
            dialog.show()

        session, details = self.session, ("Details", show_details)
        if summary.sports:
            session.keep_load(self.change)
            sport = max(summary.sports)
            session.go("Matches", sport, set(summary.games[sport]))
        _, undo = session.undo_action()
        if len(summary.refused) == 1 and not summary.sports:
            session.warn(summary.refused[0])
        elif summary.refused or summary.problems or summary.skipped or summary.hints:
            session.warn(summary.headline(), details)
        else:
            session.tell(summary.headline(), details if summary.sections() else None)
