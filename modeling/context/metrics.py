"""The four figures that can be adjusted."""

from dataclasses import dataclass

import numpy as np

from modeling.arrays import Flags, Floats
from modeling.data.soccer.dataset import Soccer


@dataclass(frozen=True)
class Metric:
    key: str
    label: str
    noun: str  # as it reads inside a sentence
    one: str
    meaning: str
    coverage: str  # the column of the matches that says whether it is known

    @property
    def is_count(self) -> bool:
        return self.key != "xg"

    def known(self, soccer: Soccer) -> Flags:
        return soccer.matches[self.coverage].to_numpy(dtype=bool)

    def values(self, soccer: Soccer, penalties: bool = True) -> Floats:
        """What each event adds to the figure; 0 for the events that it does not count."""
        events = soccer.events
        counted = (events["event"] == ("corner" if self.key == "corners" else "shot")).to_numpy()
        if self.key == "sot":
            counted = counted & events["outcome"].isin(["goal", "saved"]).to_numpy()
        if not penalties:
            counted = counted & (events["situation"] != "penalty").to_numpy()
        return counted * (1.0 if self.is_count else np.nan_to_num(events["xg"].to_numpy()))


METRICS = {
    metric.key: metric
    for metric in [
        Metric("xg", "xG", "xG", "xG", "Expected goals: how many goals such chances usually give.", "has_xg"),
        Metric(
            "sot",
            "On target",
            "shots on target",
            "shot on target",
            "Shots that were saved or scored.",
            "has_outcomes",
        ),
        Metric("shots", "Shots", "shots", "shot", "All attempts, blocked and off target included.", "has_shots"),
        Metric("corners", "Corners", "corners", "corner", "Corner kicks taken.", "has_corners"),
    ]
}


def first_known(soccer: Soccer, wanted: str = "xg") -> str:
    """The wanted metric if any match has it, or else the first that one has."""
    return next((key for key in (wanted, *METRICS) if METRICS[key].known(soccer).any()), wanted)
