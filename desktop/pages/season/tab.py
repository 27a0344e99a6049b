"""What the tabs of the Season page share."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from modeling.reports.season.league import LeagueSeason
from modeling.reports.season.section import Listed, Section
from widgets.basics import Part, column, label, row, take_spare_height
from widgets.table import DataTable
from widgets.tiles import Tiles

_MANY_TEAMS = 14
_TIGHT_ROW = 21  # pixels, with which twenty teams fit on a small laptop


class Tab(QWidget):
    """A sentence, a few large numbers, a table with whatever goes beside it, and a note."""

    team_picked = Signal(str)
    team_opened = Signal(str)
    game_opened = Signal(str)  # an id

    def __init__(self, table_name: str = "") -> None:
        super().__init__()
        self.season: LeagueSeason  # set before each `draw`
        self.team = ""  # the one that the page follows
        self.my_team = ""
        self.verdict, self.note = label(role="lead", wrap=True), label(role="small", wrap=True)
        self.tiles, self.table = Tiles(), DataTable(table_name)
        take_spare_height(self.table)
        self.table.setMinimumHeight(160)
        self.table.verticalHeader().setMinimumSectionSize(_TIGHT_ROW)
        self.table.opened.connect(self._open_row)

    @staticmethod
    def serves(season: LeagueSeason) -> bool:
        return True

    def draw(self) -> None:
        raise NotImplementedError

    def export_table(self) -> None:
        self.table.export()

    def display(self, season: LeagueSeason, team: str, my_team: str) -> None:
        self.season, self.team, self.my_team = season, team, my_team
        self.draw()

    def set_body(self, body: QLayout, *controls: Part) -> None:
        self.setLayout(column(row((self.verdict, 1), *controls), self.tiles, (body, 1), self.note, gap=6))

    def show_section(self, section: Section) -> None:
        self.verdict.setText(section.verdict)
        self.tiles.display(section.figures)
        self.tiles.setVisible(bool(section.figures))
        self.note.setText(section.note)

    def fill(self, table: DataTable, listed: Listed, about: Mapping[str, str] | None = None) -> None:
        """Marks the team that the page follows, in a table of teams."""
        table.verticalHeader().setDefaultSectionSize(_TIGHT_ROW if len(listed.frame) > _MANY_TEAMS else 26)
        table.display(listed.frame, listed.columns, {**(about or {}), "filter": str(self.season.season)})
        teams = listed.frame["team"].tolist() if "team" in listed.frame else []
        table.mark(teams.index(self.team) if self.team in teams else None)

    def team_at(self, position: int) -> str:
        return str(self.table.rows.frame["team"].iloc[position])

    def _open_row(self, position: int) -> None:
        self.team_opened.emit(self.team_at(position))
