"""A clip is a stretch of one video around a shot or event, and what is said of it."""

import math
from dataclasses import dataclass, field
from pathlib import Path

from modeling import wording
from modeling.analysis.clips.sync import Place
from modeling.core.entries import HOME
from modeling.core.surface import Surface
from modeling.workspace.playlists import Item
from modeling.workspace.videos import Times

# Why a clip cannot be shown.
NO_FILM, NOT_SYNCED, NOT_FILMED, MOVED = "No film", "Not synced", "Not on film", "File missing"


@dataclass(frozen=True)
class Caption:
    """Unknown is "" or NaN."""

    what: str  # "Goal", "Saved", "Corner"
    kind: str = ""  # "Shot", or the event's name
    game: str = ""
    team: str = ""
    player: str = ""
    time: str = ""
    xg: float = math.nan
    labels: tuple[tuple[str, str], ...] = ()  # every group and text that another program should get
    surface: Surface | None = None
    across: float = math.nan
    out: float = math.nan
    day: str = ""  # of the game: "4 Jan"
    side: int = HOME
    opponent: str = ""

    @property
    def headline(self) -> str:
        xg = "" if math.isnan(self.xg) else f"{wording.figure(self.xg)} xG"
        return wording.joined(" · ", self.player or self.team, self.time, self.what, xg)

    @property
    def detail(self) -> str:
        return wording.joined(" · ", self.team if self.player else "", self.game)

    def colour(self, my_team: str) -> int:
        """As in the game's review: my team has the first, or else the home side."""
        teams = (self.team, self.opponent)
        return teams.index(my_team) if my_team and my_team in teams else self.side


@dataclass(frozen=True)
class Clip:
    item: Item
    caption: Caption
    place: Place | None
    path: Path | None
    lead_in: float
    tail: float
    problem: str = ""
    # What a mark on it needs.
    period: int = 0
    times: Times = field(default_factory=Times)

    @property
    def start(self) -> float:
        return max(self.place.first - self.lead_in, 0) if self.place else math.nan

    @property
    def end(self) -> float:
        return self.place.last + self.tail if self.place else math.nan

    @property
    def is_timed(self) -> bool:
        """Whether its times are known, even if its video is not at hand."""
        return self.place is not None and self.problem != NOT_FILMED
