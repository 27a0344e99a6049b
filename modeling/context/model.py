"""A context model: the multipliers that project one metric onto a level home game at even strength."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np

import resources
from modeling.arrays import Floats
from modeling.context.metrics import METRICS
from modeling.errors import UserError

Z_95 = 1.959963984540054
FORMAT_VERSION = 1
_FORMAT = "evenfield context model"


@dataclass(frozen=True, eq=False)
class Multipliers:
    """`score` and `red` run from -k to k with level in the middle; states beyond take the end values."""

    score: Floats
    red: Floats  # positive is men down
    away: float
    covariance: Floats | None  # of the logs of (score, red, away); None where no interval can be claimed

    @property
    def logs(self) -> Floats:
        logs: Floats = np.log(np.concatenate([self.score, self.red, [self.away]]))
        return logs

    def bounds(self) -> tuple[Floats, Floats]:
        """The 95% interval of each multiplier, in the order of `logs`."""
        spread = np.nan if self.covariance is None else Z_95 * np.sqrt(np.diag(self.covariance).clip(0))
        return np.exp(self.logs - spread), np.exp(self.logs + spread)

    def to_dict(self) -> dict[str, Any]:
        covariance = None if self.covariance is None else self.covariance.tolist()
        return {
            "score": self.score.tolist(),
            "red": self.red.tolist(),
            "away": self.away,
            "covariance": covariance,
        }

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "Multipliers":
        score, red = (np.array(stored[factor], dtype=float) for factor in ("score", "red"))
        values = np.concatenate([score, red, [float(stored["away"])]])
        covariance = None if stored["covariance"] is None else np.array(stored["covariance"], dtype=float)
        if not (len(score) % 2 and len(red) % 2 and len(values) < 100 and ((values > 0) & (values < 1e3)).all()):
            raise ValueError("its multipliers are not valid")
        if covariance is not None and not (covariance.shape == (len(values),) * 2 and np.isfinite(covariance).all()):
            raise ValueError("its covariance is not valid")
        return cls(score, red, float(values[-1]), covariance)


@dataclass(frozen=True, eq=False)
class ContextModel:
    name: str
    metric: str
    method: str  # "published", "gamm" or "intervals"
    multipliers: Multipliers
    # Takes the place of `multipliers` for matches of these leagues.
    by_league: Mapping[str, Multipliers] = field(default_factory=dict)
    edited: bool = False
    details: Mapping[str, Any] = field(default_factory=dict)  # what the method wants kept; plain JSON

    @property
    def label(self) -> str:
        """How reviews and exports name it."""
        return f"{self.name} (edited)" if self.edited else self.name

    def to_json(self) -> str:
        return json.dumps(
            {
                "format": _FORMAT,
                "version": FORMAT_VERSION,
                "name": self.name,
                "metric": self.metric,
                "method": self.method,
                "edited": self.edited,
                "multipliers": self.multipliers.to_dict(),
                "by_league": {league: each.to_dict() for league, each in self.by_league.items()},
                "details": dict(self.details),
            },
            indent=1,
        )

    @classmethod
    def from_json(cls, text: str | bytes, label: str = "The file") -> "ContextModel":
        try:
            stored = json.loads(text)
            if stored["format"] != _FORMAT or stored["metric"] not in METRICS:
                raise ValueError("it is another kind of file")
            if stored["version"] > FORMAT_VERSION:
                raise UserError(f"{label} was saved by a newer Evenfield. Update the app to use it.")
            return cls(
                str(stored["name"]),
                stored["metric"],
                str(stored["method"]),
                Multipliers.from_dict(stored["multipliers"]),
                {league: Multipliers.from_dict(each) for league, each in stored["by_league"].items()},
                bool(stored["edited"]),
                dict(stored["details"]),
            )
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise UserError(f"{label} is not an Evenfield context model, or is damaged.") from error


@cache
def built_in(metric: str) -> ContextModel:
    """The published multipliers. Their printed intervals are taken as independent."""
    stored = json.loads((resources.FOLDER / "models" / "context.json").read_text("utf-8"))[metric]
    value, low, high = np.array([*stored["score"], *stored["red"], stored["away"]], dtype=float).T
    covariance = np.diag((np.log(high / low) / (2 * Z_95)) ** 2)
    score, red = np.split(value[:-1], [len(stored["score"])])
    multipliers = Multipliers(score, red, float(value[-1]), covariance)
    return ContextModel("Built-in", metric, "published", multipliers, details={"source": stored["source"]})
