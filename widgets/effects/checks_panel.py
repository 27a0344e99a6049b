"""The results of the model checks: the families side by side, and the detail of the chosen one."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from modeling.reports.checks import FINDING_COLUMNS, SEASON_COLUMNS, family_table, finding_table, season_table
from widgets.basics import column, label, panel, row
from widgets.effects.residual_charts import QuantileChart, QuartileChart
from widgets.empty import EmptyState
from widgets.report import Listing, Plot
from widgets.table import DataTable

if TYPE_CHECKING:
    from modeling.sports.soccer.context.checks.run import Checks

_RUN = "Run the checks"
_INTRODUCTION = (
    "The checks fit the chosen matches in three ways, and grade how well each one describes them. "
    "They also test whether a fit holds in a season that it has not seen.\n\n"
    "They run in the background and change no model or review."
)


class ChecksPanel(QWidget):
    requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.checks: Checks | None = None
        self._about: Mapping[str, str] = {}
        self.waiting = EmptyState("Can the fit be trusted?", _INTRODUCTION, {_RUN: self.requested.emit})
        self.run = self.waiting.buttons[_RUN]
        self.verdict = label(wrap=True)
        self.families = DataTable("Families compared", sortable=False)
        self.findings = DataTable("Model checks", sortable=False)
        self.seasons = DataTable("Seasons left out", sortable=False)
        self._charts = column()
        self.seasons.setMinimumHeight(80)
        self.seasons.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        tables = column(self.families, self.findings, (self.seasons, 1000), None)
        self._results = panel(column(self.verdict, (row((tables, 7), (self._charts, 3)), 1)))
        self.setLayout(column(self.waiting, self._results))
        self.families.picked.connect(self._show_family)
        self.clear()

    @cached_property
    def charts(self) -> tuple[QuantileChart, QuartileChart]:
        """Made when first needed, so that the page opens sooner."""
        charts = QuantileChart(), QuartileChart()
        for chart in charts:
            self._charts.addWidget(chart)
        return charts

    def clear(self, message: str = _INTRODUCTION, running: bool = False) -> None:
        self.checks = None
        self.waiting.text.setText(message)
        self.waiting.show()
        self.run.setVisible(not running)
        self._results.hide()

    def display(self, checks: "Checks", about: Mapping[str, str]) -> None:
        self.verdict.setText(f"{checks.verdict} Choose a family for its detail.")
        self.waiting.hide()
        self.checks, self._about = checks, about
        self._results.show()
        self.families.display(*family_table(checks), about)
        self.families.fit_to_rows()
        self.families.mark(0)
        self._show_family(0)

    def report_parts(self) -> list[Plot | Listing]:
        if self.checks is None:
            return []
        usual = self.checks.families[0]
        return [
            Listing("Families compared", *family_table(self.checks)),
            Listing(f"Checks of the {usual.family} GAMM", finding_table(self.checks, 0), FINDING_COLUMNS),
            Plot(QuantileChart, usual.diagnosis.observed_quantiles),
            Plot(QuartileChart, usual.diagnosis.quartiles),
        ]

    def _show_family(self, family: int) -> None:
        assert self.checks is not None
        chosen = self.checks.families[family]
        self.findings.display(finding_table(self.checks, family), FINDING_COLUMNS, self._about)
        self.findings.fit_to_rows()
        about = {"family": chosen.family, **self._about}
        self.seasons.display(season_table(self.checks, family), SEASON_COLUMNS, about)
        self.seasons.setVisible(bool(chosen.seasons))
        quantiles, quartiles = self.charts
        quantiles.display(chosen.diagnosis.observed_quantiles)
        quartiles.display(chosen.diagnosis.quartiles)
