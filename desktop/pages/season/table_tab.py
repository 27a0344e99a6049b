"""The league table, beside the chosen team's season."""

from desktop.pages.season.tab import Tab
from modeling.reports.season import league, standing
from widgets import theme
from widgets.basics import button, column, panel, row, take_spare_height
from widgets.season.form import BetterBars, FormLines
from widgets.table import DataTable

_SMALL_LEAGUE = 10  # teams
_ANY_HEIGHT = 100_000


class TableTab(Tab):
    def __init__(self) -> None:
        super().__init__("League table")
        self.better, self.form = BetterBars(), FormLines()
        self.team_button = button("Open the team", self._open_team, hint="Or double-click its row.")
        self.verdict.setMinimumHeight(2 * theme.LEAD + 12)  # room for two lines, so the table does not jump
        charts = panel(column((self.better, 1), (self.form, 1)))
        charts.setMinimumWidth(280)
        self.games = DataTable("The team’s games")
        take_spare_height(self.games)
        self.set_body(row((column((self.table, 1), (self.games, 1)), 7), (charts, 3)), self.team_button)
        self.games.opened.connect(self._open_game)
        self.table.picked.connect(self._pick)
        self.better.opened.connect(self.game_opened)
        self.form.opened.connect(self.game_opened)

    def draw(self) -> None:
        self.fill(self.table, league.listed_table(self.season))
        # A small league leaves room for the team's games, and with one club's schedule they are the point.
        teams = len(self.season.table)
        self.games.setVisible(teams <= _SMALL_LEAGUE or bool(self.season.club))
        if teams <= _SMALL_LEAGUE:
            self.table.fit_to_rows()
        else:
            self.table.setMinimumHeight(160)
            self.table.setMaximumHeight(_ANY_HEIGHT)
        self.better.setVisible(bool(self.season.table["judged"].any()))
        self._show_team()

    def _pick(self, position: int) -> None:
        if self.team != self.team_at(position):
            self.team = self.team_at(position)
            self.team_picked.emit(self.team)
            self._show_team()

    def _show_team(self) -> None:
        self.show_section(standing.standing(self.season, self.team, self.my_team))
        form = standing.form(self.season, self.team, self.my_team)
        judged, has_form = (form.games[name].notna().any() for name in ("better_side", "form_for"))
        self.better.display(form if judged else None, "This needs both sides’ xG.")
        self.form.display(form if has_form else None, "Form needs their shots or results.")
        if not self.games.isHidden():
            games = standing.listed_games(self.season, self.team)
            self.games.display(games.frame.iloc[::-1], games.columns, {"filter": str(self.season.season)})

    def _open_game(self, position: int) -> None:
        self.game_opened.emit(self.games.rows.frame["id"].iloc[position])

    def _open_team(self) -> None:
        self.team_opened.emit(self.team)
