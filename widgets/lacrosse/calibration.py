"""Whether shots scored as often as each model said they would."""

import pandas as pd

from modeling.wording import count, figure, percent
from widgets.annotations import Key
from widgets.chart import Chart
from widgets.race import round_ticks


class Calibration(Chart[pd.DataFrame]):
    """Takes a Refit's calibration."""

    def __init__(self) -> None:
        super().__init__("Calibration")

    def draw(self, bins: pd.DataFrame) -> None:
        colours, top = self.colours, min(1.05 * max(bins["high"].max(), bins["predicted"].max()), 1)
        models = {"published": Key("Published", colours.away, "s"), "own": Key("Yours", colours.home)}
        self.keys = [*reversed(models.values()), Key("Perfect", colours.muted, "dash")]
        self.line([0, top], [0, top], colours.muted, 1, "dash")
        for name, key in models.items():
            rows = bins[bins["model"] == name]
            for x, low, high in zip(rows["predicted"], rows["low"], rows["high"], strict=True):
                self.line([x, x], [low, high], key.colour, 1)
            self.dots(rows["predicted"].to_numpy(), rows["scored"].to_numpy(), key.colour, 7, key.mark)
        self.set_range((0, top), (0, top))
        ticks = round_ticks(top)
        self.set_axis("left", "Share that scored", {at: percent(at) for at in ticks}, grid=True)
        self.set_axis("bottom", "xG of the shot", ticks)

    def describe(self, x: float, y: float) -> str:
        assert self.values is not None
        nearest = self.nearest(x, y, self.values["predicted"], self.values["scored"])
        if nearest is None:
            return "Each mark is a group of shots with like xG. Its line is the 95% interval."
        group = self.values.iloc[nearest]
        return (
            f"{count(group['shots'], 'shot')} with a mean xG of {figure(group['predicted'])}\n"
            f"{percent(group['scored'])} scored (95%: {percent(group['low'])} to {percent(group['high'])})"
        )
