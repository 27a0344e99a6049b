"""Shooters and keepers: who is in form, and each one's own page."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QStackedWidget

from desktop.pages.players.profile import NO_PLACES, Glance, ProfilePage
from desktop.pages.players.report import list_report, profile_report
from desktop.shell.session import Session
from desktop.shell.view import View
from modeling.analysis.scouting.sample import Span, sample_of, usual_team
from modeling.core.my_side import colour_of, sides_of, taken_by
from modeling.core.shot_filter import ShotFilter
from modeling.core.sport import Sport
from modeling.progress import Progress
from modeling.reports.figures import Figure
from modeling.reports.scouting.player import PlayerProfile, player_profile
from modeling.reports.scouting.players import PlayerList
from modeling.reports.scouting.tables import ShotTable
from widgets import theme
from widgets.basics import Switch, column, label, menu_button, panel, row
from widgets.report import Report
from widgets.scouting.bars import KindBars, TrendBars
from widgets.scouting.cards import Cards, TablePanel
from widgets.scouting.sample_bar import SampleBar
from widgets.shot_filter_bar import ShotFilterBar

_KEEPERS = "keepers"


@dataclass(frozen=True, eq=False)
class _Listed:
    """All that takes time, worked out in the background."""

    players: PlayerList
    table: ShotTable | None = None
    sentence: str = ""
    leaders: tuple[Figure, ...] = ()
    remark: str = ""


class PlayersView(View):
    def __init__(self, session: Session, sport: Sport) -> None:
        super().__init__(session, sport)
        self.players: PlayerList | None = None
        self.profile: PlayerProfile | None = None
        self._position = 0
        self._chosen: tuple[str, str] | None = None  # the team and the player
        self._wanted: tuple[str, str] | None = None  # by another page, and not yet shown
        self._wanted_games: tuple[str, Span] | None = None  # the league and span that the other page showed
        self._opened_for: tuple[str, str] | None = None  # my team and the latest season, when the choices were set

        self.role = Switch("Who", {"shooters": "Shooters", _KEEPERS: f"{sport.words.keeper.capitalize()}s"})
        self.bar, self.filters = SampleBar(sport, all_teams=True), ShotFilterBar(sport, players=False)
        self.filters.setMinimumWidth(400)
        self.filters.outcome.hide()  # a list of goals alone would make everyone a perfect finisher
        exports: dict[str, Callable[[], object]] = {
            "This page as PDF…": session.print_requested.emit,
            "Print…": self._print,
            "The table, as filtered…": self._export,
        }
        self.export = menu_button("Export", exports)
        self.sentence, self.remark = label(role="lead", wrap=True), label(role="small")
        self.leaders, self.table = Cards(4), TablePanel("Players", "the player’s page", titled=False)
        self.glance, self.page = Glance(), ProfilePage()
        self.kinds, self.trend = KindBars(), TrendBars()
        self.below = panel(row((self.kinds, 1), (self.trend, 1)))  # where a team's few keepers leave room
        listing = column(self.leaders, (self.table, 100), (self.below, 250), row((self.remark, 1), self.filters), None)
        self.stack = QStackedWidget()
        self.stack.addWidget(panel(column(self.sentence, (row((listing, 1), self.glance), 100), None)))
        self.stack.addWidget(self.page)
        top = row(self.role, self.bar, None, self.export)
        self.set_content(column(top, (self.stack, 1000), None, margin=theme.MARGIN))

        self.role.chosen.connect(self._show_list)
        for signal in (self.role.chosen, self.bar.changed, self.filters.changed):
            signal.connect(self._work_out)
        self.table.rows.picked.connect(self._choose)
        self.table.rows.opened.connect(self._open)
        self.leaders.clicked.connect(self._open_leader)
        self.glance.open.clicked.connect(self._open_chosen)
        self.page.back.clicked.connect(self._show_list)
        self.page.team.clicked.connect(self._open_team)
        for part in (self.glance, self.page):
            part.shots.clicked.connect(self._list_shots)
        for source in (self.glance, self.page, self.table, self.kinds, self.trend):
            source.picked.connect(self.show_shots)

    def refresh(self) -> None:
        if not len(self.games.shots):
            self.players = self.profile = None
            words = self.sport.words
            lacking = f"These {words.games} have results, but no list of shots. " if len(self.games) else ""
            self.show_empty("No players yet", f"{lacking}Open a file of shots, or log a {words.game}.")
            return
        self.bar.offer(self.games)
        team = usual_team(self.games, self.my_team)
        if self._opened_for != (now := (team, self.games.table["season"].iloc[-1])):
            self._opened_for = now
            shots = self.games.shots
            with_shots = (shots[taken_by(self.games, shots, team)] if team else shots)["game"].to_numpy()
            if len(with_shots):
                self.bar.go_to(team, self.games.table["season"].iloc[with_shots[-1]])
            else:
                self.bar.go_to("")
        self._go_to_wanted()
        self._hide_until_worked_out()
        self.show_content()
        self._work_out()

    def select(self, target: object) -> None:
        """`target` is a team and a player's name, and perhaps a league and a `Span` to see them in."""
        if isinstance(target, tuple):
            self._wanted, self._wanted_games = target[:2], target[2:] or None
            if not self.is_stale and len(self.games.shots):
                self._go_to_wanted()
                self._hide_until_worked_out()
                self._work_out()

    def report(self) -> Report | None:
        if self.players is None or self.profile is None:
            return None
        return profile_report(self.players, self.profile) if self._shows_page else list_report(self.players)

    def can_step(self) -> bool:
        return self._shows_page

    def step(self, rows: int) -> None:
        if self.players and self._shows_page and 0 <= self._position + rows < len(self.players.frame):
            self._open(self._position + rows)

    @property
    def _shows_page(self) -> bool:
        return self.stack.currentWidget() is self.page

    def _go_to_wanted(self) -> None:
        """By default in the player's latest season. As a keeper if they faced more shots than they took."""
        if self._wanted is None:
            return
        (team, name), self._wanted = self._wanted, None
        shots = self.games.shots
        shots = shots[sides_of(self.games, team)[shots["game"].to_numpy()] >= 0]
        ours = taken_by(self.games, shots, team)
        shooter, keeper = (shots[role] == name if name else shots[role].isna() for role in ("player", "keeper"))
        taken, faced = shots[ours & (shooter | (shots["assist"] == name))], shots[~ours & keeper]
        own = faced if len(faced) > len(taken) else taken
        self.role.choose(_KEEPERS if own is faced else "shooters")
        self.filters.choose(ShotFilter())
        self.bar.go_to(team, self.games.table["season"].iloc[own["game"].iloc[-1]] if len(own) else None)
        if self._wanted_games:
            self.bar.narrow_to(*self._wanted_games)
        self._chosen = team, name
        self.stack.setCurrentWidget(self.page)

    def _hide_until_worked_out(self) -> None:
        """With no player to show meanwhile, there must be nothing to click."""
        if self.profile is None:
            self.stack.hide()
            self.export.setEnabled(False)

    def _work_out(self) -> None:
        games, bar, keeping = self.games, self.bar, self.role.value == _KEEPERS
        choices = bar.span, bar.team.value, bar.league.value, self.filters.filter

        def work(progress: Progress) -> _Listed:
            players = PlayerList(sample_of(games, *choices), keeping)
            if not len(players.sample.chosen) or players.frame.empty:
                return _Listed(players)
            progress(0.5, "")
            player_profile(players, 0)  # the first also works out the league's figures, which are kept
            return _Listed(players, players.table(), players.sentence(), tuple(players.figures()), players.remark())

        self.compute(work, self._display)

    def _display(self, listed: _Listed) -> None:
        players = self.players = listed.players
        sample = players.sample
        self.stack.show()
        if not sample.shot_filter:
            self.filters.offer(players.shots, sample.surface)
        self.table.display(listed.table, sample.words())
        self.leaders.display(listed.leaders)
        self.remark.setText(listed.remark)
        self.glance.setVisible(listed.table is not None)
        self.glance.setFixedWidth(420 if players.keeping else 300)
        self.below.setVisible(listed.table is not None and players.keeping and bool(sample.team))
        self.export.setEnabled(listed.table is not None)
        if listed.table is None:
            self.profile = None
            lacking = "No shots against are charted" if players.keeping else "No shots are listed"
            self.sentence.setText(f"{lacking} for {sample.words()}.")
            self.stack.setCurrentIndex(0)
            return
        self.sentence.setText(listed.sentence)
        position = players.position(*self._chosen) if self._chosen else None
        if position is None:
            self.stack.setCurrentIndex(0)
            position = players.leaders[0] if players.leaders else 0
        self.table.rows.mark(position)
        if self._chosen is None:
            self.table.rows.scrollToTop()
        self._display_player(position)

    def _choose(self, position: int) -> None:
        assert self.players is not None
        team, player = self.players.frame[["team", "player"]].iloc[position]
        self._chosen = team, player
        self._display_player(position)

    def _display_player(self, position: int) -> None:
        players = self.players
        assert players is not None
        self._position = position
        colour = colour_of(players.frame["team"].iloc[position], self.my_team)
        self.profile = player_profile(players, position, colour)
        if self._shows_page:
            self.page.display(players.sample.games, self.profile, players.sample.words())
            return
        self.glance.display(players.sample.games, self.profile, players.keeping)
        if players.keeping:
            self.sentence.setText(self.profile.sentence)
            self.kinds.display(self.profile.kinds if len(self.profile.kinds.frame) else None, NO_PLACES)
            self.trend.display(self.profile.by_game)
            self.trend.setVisible(self.profile.zones is not None)  # otherwise it is beside the list

    def _open(self, position: int) -> None:
        self.stack.setCurrentWidget(self.page)
        self.table.rows.mark(position)
        self._choose(position)

    def _open_chosen(self) -> None:
        self._open(self._position)

    def _open_leader(self, place: int) -> None:
        assert self.players is not None
        self._open(self.players.leaders[place])

    def _show_list(self) -> None:
        if self._shows_page:
            self.stack.setCurrentIndex(0)
            if self.profile:
                self._display_player(self._position)
                self.table.rows.setFocus()

    def _open_team(self) -> None:
        assert self.profile is not None
        self.session.go("Teams", self.sport.key, (self.profile.team, self.bar.span.season or None))

    def _list_shots(self) -> None:
        assert self.players is not None
        self.show_shots(self.players.picked(self._position))

    def _print(self) -> None:
        from desktop.shell.printing import send_to_printer

        send_to_printer(self)

    def _export(self) -> None:
        (self.page.games if self._shows_page else self.table).rows.export()
