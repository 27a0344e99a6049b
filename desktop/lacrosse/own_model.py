"""The tab that fits the user's own model, and chooses which model every page uses."""

from PySide6.QtWidgets import QWidget

from desktop.session import Session
from modeling.errors import UserError
from modeling.lacrosse.dataset import Lacrosse
from modeling.lacrosse.model import adopt_model, choose_model, model_names
from modeling.lacrosse.refit import Refit, refit
from modeling.lacrosse.vocabulary import SPORT
from modeling.reports.lacrosse import model as words
from widgets.basics import Choice, button, column, label, restyle, row
from widgets.lacrosse.calibration import Calibration
from widgets.table import DataTable

_JOB = "lacrosse refit"
_INTRODUCTION = (
    "The published model comes from men’s Division I games of 2019. Fit one on all the shots in this workspace to see "
    "whether it suits your level better. Nothing changes until you choose to use it."
)


class OwnModel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.data: Lacrosse | None = None
        self.fit: Refit | None = None
        self.in_use = Choice("Model in use")
        self.in_use.setMinimumWidth(250)
        self.fit_button = button("Fit on my shots", self._start, "primary")
        self.use_button = button("Use this model", self._adopt, hint="For every lacrosse page. You can switch back.")
        self.message = label(_INTRODUCTION, wrap=True)
        self.coefficients, self.losses = DataTable("Coefficients", False), DataTable("Cross-validated loss", False)
        self.losses.setFixedHeight(76)
        self.calibration = Calibration()
        controls = row(self.fit_button, self.use_button, None, label("Model in use", "muted"), self.in_use)
        results = row((column(self.losses, (self.coefficients, 1)), 1), (self.calibration, 1))
        self.setLayout(column(controls, self.message, (results, 1)))
        self.in_use.chosen.connect(self._choose)

    def display(self, data: Lacrosse) -> None:
        self.data, fit = data, self.fit
        self.in_use.offer({name: name for name in model_names(self.session.workspace)})
        self.in_use.choose(data.model.name)
        self.use_button.setVisible(fit is not None and fit.model.name != data.model.name)
        self.losses.setVisible(fit is not None)
        self.calibration.display(fit.calibration if fit else None, "Fit a model to see how well it predicts.")
        if fit:
            self.losses.display(fit.losses, words.LOSS_COLUMNS, {"model": fit.model.name})
            self.coefficients.display(fit.coefficients, words.COEFFICIENT_COLUMNS, {"model": fit.model.name})
        else:
            about = {"model": data.model.name}
            self.coefficients.display(words.coefficients_of(data.model), words.IN_USE_COLUMNS, about)

    def _start(self) -> None:
        data = self.data
        assert data is not None
        self.fit_button.setEnabled(False)
        self.session.jobs.start(
            _JOB,
            lambda progress: refit(data, progress),
            self._show,
            "Fitting your model",
            failed=self._show,
            stopped=lambda: self.fit_button.setEnabled(True),
        )

    def _show(self, outcome: Refit | UserError) -> None:
        assert self.data is not None
        self.fit = outcome if isinstance(outcome, Refit) else None
        self.message.setText(words.refit_verdict(self.fit) if self.fit else str(outcome))
        restyle(self.message, "role", "" if self.fit else "error")
        self.fit_button.setEnabled(True)
        self.display(self.data)

    def _adopt(self) -> None:
        fit = self.fit
        assert fit is not None
        self.session.edit("use own model", lambda workspace: adopt_model(workspace, fit.model), SPORT)

    def _choose(self, name: str) -> None:
        assert self.data is not None
        if not self.session.edit("choose model", lambda workspace: choose_model(workspace, name), SPORT):
            self.in_use.choose(self.data.model.name)
