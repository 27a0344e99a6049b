"""The Effects page: choose what to fit, and see, check, edit and save the model."""

from collections.abc import Hashable
from functools import cached_property, partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QUndoStack

from desktop.pages.effects import work
from desktop.pages.effects.comparison import TESTING, Comparisons
from desktop.pages.effects.edits import Edits
from desktop.pages.effects.model_tabs import ModelTabs
from desktop.pages.effects.picker import NEW_FIT, ModelPicker
from desktop.pages.effects.report import model_report
from desktop.shell import exports
from desktop.shell.session import Session
from desktop.shell.view import View
from modeling.core.games import Games
from modeling.core.sport import Sport
from modeling.reports.effects import headline, key_figures, multiplier_table, origin
from modeling.sports.soccer.context.metrics import METRICS, first_known
from modeling.sports.soccer.context.model import BUILT_IN_NAME, ContextModel
from widgets import theme
from widgets.basics import Choice, Switch, column, label, restyle, row, tip
from widgets.effects.multi_choice import MultiChoice
from widgets.report import Report
from widgets.tiles import Tiles

FIT_JOB, CHECKS_JOB = "effects fit", "effects checks"
TABS_DELAY = 20  # milliseconds
_METHODS = {"gamm": "Minute by minute", "intervals": "By intervals"}


class EffectsView(View):
    topics = ("soccer", "models")

    def __init__(self, session: Session, sport: Sport) -> None:
        super().__init__(session, sport)
        self.edits: Edits | None = None
        # Each model keeps its edits while another is looked at. A fit is known by its choices, a saved one by itself.
        self._edits_by_model: dict[Hashable, Edits] = {}
        self._soccer: Games | None = None
        self._selection: work.Selection | None = None
        self._refusal = self._filter = ""
        self.metric_switch = Switch(
            "Figure",
            {key: metric.label for key, metric in METRICS.items()},
            {key: metric.meaning for key, metric in METRICS.items()},
        )
        self.method = Choice("Method", _METHODS)
        self.method.setToolTip(tip("Minute by minute fits smooth curves (a GAMM). Intervals are simpler."))
        self.leagues, self.seasons = MultiChoice("league"), MultiChoice("season")
        self.picker = ModelPicker(
            session, {"Export table…": self._export_table, "Save as PDF…": session.print_requested.emit}
        )
        self.lead, self.status = label(role="lead", wrap=True), label(role="muted", wrap=True)
        self.verdict, self._comparisons = label(wrap=True), Comparisons(session.jobs)
        self.tiles, self._body = Tiles(), column()
        header = row((label("Effects", "title"), 1), self.metric_switch, self.method, self.leagues, self.seasons)
        words = column(self.verdict, self.status, gap=2)
        self.set_content(column(header, self.lead, self.tiles, words, (self._body, 1000), None, margin=theme.MARGIN))

        self.metric_switch.chosen.connect(self._change_metric)
        self.method.chosen.connect(self._change_method)
        for choice in (self.leagues, self.seasons):
            choice.chosen.connect(self._refit)
        self.picker.wanted.connect(self._show_saved)
        self._comparisons.finished.connect(self._follow)
        QTimer.singleShot(TABS_DELAY, self, lambda: self.tabs)

    @cached_property
    def tabs(self) -> ModelTabs:
        """Made a moment after the rest of the page, as both at once would stall the window."""
        tabs = ModelTabs(self.picker)
        tabs.hide()  # until there is a model
        tabs.reset.clicked.connect(self._refit_if_outdated)
        tabs.checks.requested.connect(self._run_checks)
        tabs.preview.opened.connect(lambda match_id: self.session.go("Matches", "soccer", match_id))
        self._body.addWidget(tabs)
        return tabs

    def refresh(self) -> None:
        soccer = self.games
        if not soccer:
            self.show_empty(
                "See what the score and red cards do to a team",
                "Fit the effects on your own matches, compare them with the published ones, and drag them to suit.\n\n"
                "Open your match files or drop them on this window. Or look around first, with simulated matches.",
            )
            return
        if soccer is not self._soccer:
            self._soccer = soccer
            for key, edits in self._edits_by_model.items():
                edits.outdated = not isinstance(key, ContextModel)
            self.leagues.offer(sorted(soccer.table["league"].unique()))
            self.seasons.offer(sorted(soccer.table["season"].unique()))
            self.metric_switch.choose(first_known(soccer, self.metric_switch.value))
        self.tabs.preview.my_team = self.my_team
        self.picker.read()
        self.show_content()
        if unsaved := self.picker.take_unsaved():
            self.session.tell(f"The edits that you left unsaved were kept as “{unsaved.name}”. No review uses them.")
            self._show_saved(unsaved.metric, unsaved.name)
        else:
            self._change_metric()

    def undo_stack(self) -> QUndoStack:
        return self.edits.history if self.edits else super().undo_stack()

    def shut_down(self) -> None:
        for edits in filter(None, [self.edits, *self._edits_by_model.values()]):
            edits.blockSignals(True)
        edited = [edits.draft.model for edits in self._edits_by_model.values() if edits.are_made]
        self.session.attempt(lambda: self.picker.keep_unsaved(edited))

    def report(self) -> Report | None:
        changes = self.tabs.preview.changes
        if changes is None or self.empty_state:
            return None
        verdict = "" if self.verdict.text() == TESTING else self.verdict.text()
        return model_report(self.tabs.model, changes, self._filter, verdict, self.tabs.checks.report_parts())

    def _change_metric(self) -> None:
        if not METRICS[self.metric_switch.value].is_count:
            self.method.choose("gamm")
        self.picker.offer(self.metric_switch.value)
        self._load()

    def _change_method(self, method: str) -> None:
        if method == "intervals" and not METRICS[self.metric_switch.value].is_count:
            self.metric_switch.choose("shots")
            self.session.tell("Intervals are for counts, so this is the fit to shots.")
        self._refit()

    def _refit(self) -> None:
        self._show_saved(self.metric_switch.value, NEW_FIT)

    def _refit_if_outdated(self) -> None:
        if self.edits and self.edits.outdated:
            self._load()

    def _show_saved(self, metric: str, name: str) -> None:
        self.metric_switch.choose(metric)
        self.picker.offer(metric)
        self.picker.choice.choose(name)
        self._change_metric()

    def _load(self) -> None:
        """Fits in the background, in place of any fit still running, unless the model is at hand."""
        assert self._soccer is not None
        selection = work.Selection(self._soccer, self.metric_switch.value, self.leagues.values, self.seasons.values)
        if self.edits and selection != self._selection:
            self.session.jobs.drop(CHECKS_JOB)
            self.tabs.checks.clear()
        self._selection = selection
        self._comparisons.stop()
        self._edits_by_model = {
            key: edits for key, edits in self._edits_by_model.items() if edits.are_made or not edits.outdated
        }
        model = self.picker.chosen
        key = model or (selection.metric, self.method.value, selection.leagues, selection.seasons)
        if key in self._edits_by_model:
            model = self._edits_by_model[key].draft.original
        elif model is None:
            self._say("Fitting…")
        self.session.jobs.start(
            FIT_JOB,
            partial(work.prepare, selection, model, self.method.value),
            partial(self._land, key),
            "" if model else "Fitting",
            stopped=lambda: self._show_saved(selection.metric, BUILT_IN_NAME),
        )

    def _land(self, key: Hashable, prepared: work.Prepared) -> None:
        key = prepared.model if prepared.refusal else key
        if key not in self._edits_by_model:
            self._edits_by_model[key] = Edits(prepared.model)
            self._edits_by_model[key].changed.connect(self._follow)
        self.edits, self._refusal = self._edits_by_model[key], prepared.refusal
        self.tabs.edits = self.edits
        self.tabs.preview.display(prepared.changes, prepared.selection.about)
        self._filter = prepared.selection.about["filter"]
        if not isinstance(key, ContextModel) and not self.edits.outdated:
            self._comparisons.start(self.edits.draft.original, prepared.selection)
        self._follow()
        self.tabs.show()

    def _follow(self) -> None:
        assert self.edits is not None
        model = self.edits.draft.model
        self.lead.setText(headline(model))
        self.tiles.display(key_figures(model))
        self.picker.show_model(model)
        self._show_comparison(self.edits)
        self.tabs.follow()
        in_use = f"Reviews use “{self.picker.in_use(model.metric)}”."
        if self._refusal:
            self._say(f"{self._refusal} {in_use}", error=True)
        elif self.edits.outdated:
            self._say(f"The matches have changed since this fit. Save your edits, or press Reset to refit. {in_use}")
        else:
            self._say(f"{origin(self.edits.draft.original)} {in_use}")

    def _show_comparison(self, edits: Edits) -> None:
        verdict, detail = self._comparisons.words(edits.draft.original)
        # The line stays, or the chart would move under a drag.
        self.verdict.setText("Your edits have not been tested on unseen matches." if edits.are_made else verdict)
        self.verdict.setToolTip("" if edits.are_made else tip(detail))
        self.tabs.comparison_detail = detail

    def _say(self, text: str, error: bool = False) -> None:
        self.status.setText(text)
        restyle(self.status, "role", "error" if error else "muted")

    def _run_checks(self) -> None:
        assert self._selection is not None
        panel = self.tabs.checks
        panel.clear("Checking the model…", running=True)
        self.session.jobs.start(
            CHECKS_JOB,
            partial(work.check, self._selection),
            partial(panel.display, about=self._selection.about),
            "Checking",
            failed=lambda error: panel.clear(str(error)),
            stopped=panel.clear,
        )

    def _export_table(self) -> None:
        model = self.tabs.model
        exports.export_table(self, self.session, lambda: multiplier_table(model, league_curves=True), model.label)
