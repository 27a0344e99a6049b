"""Smoothing parameters by restricted maximum likelihood on the working linear model (Wood and others, 2017)."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from modeling.arrays import Floats
from modeling.context.gamm.crossproducts import Information
from modeling.context.gamm.design import Columns
from modeling.context.gamm.solver import Solver, split_blocks
from modeling.context.likelihood import newton_step

# Unpenalised coefficients get a prior with this standard deviation, which only matters where they would be infinite.
VAGUE = 10.0
FLAT = 2e-3  # a slope of the criterion that is not worth a step
LONGEST_STEP = 3.0


class WorkingModel:
    """One reweighting's least-squares problem, in any smoothing parameters."""

    def __init__(self, information: Information, columns: Columns, coefficients: Floats, scale: float) -> None:
        self.information, self.scale, self.start = information, scale, coefficients
        self.blocks = split_blocks(information)
        smooth_of = np.array(columns.smooth_of)
        self.membership = (smooth_of[:, None] == np.arange(len(columns.smooths))).astype(float)
        self.ranks = self.membership.sum(axis=0)
        self.vague = (smooth_of < 0) * scale / VAGUE**2
        self.vague[0] = 0

    def first_guess(self) -> Floats:
        """Log smoothing parameters that weigh each penalty about as much as the data."""
        typical: Floats = np.log(self.information.diagonal() + 1e-6) @ self.membership / self.ranks
        return typical

    def improve(self, log_smoothing: Floats, steps: int) -> "Trial":
        """Takes up to so many Newton steps."""
        trial = Trial(self, log_smoothing)
        for _ in range(steps):
            if trial.settled:
                break
            step = trial.step()
            for share in (1, 0.3, 0.1):
                candidate = Trial(self, trial.log_smoothing + share * step)
                if candidate.criterion < trial.criterion:
                    trial = candidate
                    break
        return trial


@dataclass
class Trial:
    """The working model, solved for one set of smoothing parameters."""

    model: WorkingModel
    log_smoothing: Floats

    def __post_init__(self) -> None:
        model = self.model
        self.penalties = model.membership * np.exp(self.log_smoothing)  # coefficients by smooths
        self.penalty = self.penalties.sum(axis=1) + model.vague
        self.solver = Solver(model.information.dense, model.blocks, self.penalty)
        pull = model.information.score - self.penalty * model.start
        self.change = self.solver.solve(pull[:, None])[:, 0]
        self.coefficients = model.start + self.change
        misfit = (self.penalty @ model.start**2 - pull @ self.change) / model.scale
        self.criterion = (misfit + self.solver.log_determinant - model.ranks @ self.log_smoothing) / 2

    @cached_property
    def variances(self) -> Floats:
        return self.solver.diagonal()

    @property
    def degrees_of_freedom(self) -> float:
        return float(len(self.penalty) - self.penalty @ self.variances)

    @cached_property
    def gradient(self) -> Floats:
        expected_squares = self.coefficients**2 / self.model.scale + self.variances
        gradient: Floats = (expected_squares @ self.penalties - self.model.ranks) / 2
        return gradient

    @property
    def settled(self) -> bool:
        return bool(np.abs(self.gradient).max() < FLAT)

    def step(self) -> Floats:
        pulls = self.penalties * self.coefficients[:, None]
        hessian = np.diag(self.gradient + self.model.ranks / 2) - self.solver.squares(self.penalties) / 2
        hessian -= pulls.T @ self.solver.solve(pulls) / self.model.scale
        free = np.abs(self.gradient) > FLAT / 10
        step = np.zeros(len(free))
        step[free] = newton_step(self.gradient[free], hessian[np.ix_(free, free)])
        return step * min(1, LONGEST_STEP / np.abs(step).max())
