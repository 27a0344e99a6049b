"""A team, ours or next week's opponent."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QTabWidget

from desktop.pages.teams.report import profile_report
from desktop.pages.teams.tabs import EndTab, MeetingsTab, PatternsTab, ResultsTab, Tab, TeamNotes
from desktop.shell.session import Session
from desktop.shell.view import View
from modeling.analysis.scouting.sample import usual_team
from modeling.core.sport import Sport
from modeling.reports.figures import Figure
from modeling.reports.scouting.team import TeamProfile, team_profile
from modeling.reports.scouting.traits import MOST, nothing_found
from modeling.workspace.team_notes import Squad
from widgets import theme
from widgets.basics import button, column, label, menu_button, panel, row
from widgets.report import Report
from widgets.scouting.cards import Cards, TablePanel
from widgets.scouting.sample_bar import SampleBar
from widgets.tiles import Tiles

_FINDING = "This sets them apart by more than chance, allowing for all that was looked at. Click for the shots."


class TeamsView(View):
    def __init__(self, session: Session, sport: Sport) -> None:
        super().__init__(session, sport)
        self.profile: TeamProfile | None = None
        self._wanted: tuple[str, str | None] | None = None  # a team and season, by another page, and not yet shown
        self._chosen_tab: Tab | None = None  # the user's choice, which outlasts a team or season that lacks it
        self._opened_for: tuple[str, str] | None = None  # my team and the latest season, when the choices were set
        self._rival = ""

        self.title, self.bar = label(role="title"), SampleBar(sport, all_teams=False)
        self.sentence, self.ordinary = label(role="lead", wrap=True), label(role="muted")
        self.findings, self.tiles, self.remark = Cards(MOST), Tiles(), label(role="small")
        self.attack, self.defence, self.patterns = EndTab(faced=False), EndTab(faced=True), PatternsTab()
        self.notes, self.tabs = TeamNotes(session), QTabWidget()
        self.results, self.meetings = ResultsTab(sport.words.game), MeetingsTab(sport.words.game, self.notes)
        named = {
            "Attack": self.attack,
            "Defence": self.defence,
            "When and where": self.patterns,
            "Results": self.results,
            "Meetings and notes": self.meetings,
        }
        for name, tab in named.items():
            self.tabs.addTab(tab, name)
            tab.picked.connect(self.show_shots)
        self.tabs.setCornerWidget(self.remark)
        self.body = panel(column(self.findings, self.ordinary, self.tiles, (self.tabs, 1)))
        self.handout = button("Handout", session.print_requested.emit, "primary", "Two pages for the squad, as a PDF.")
        self.export = menu_button("Export", {"Print the handout…": self._print, "This tab’s table…": self._export})
        top = row((self.title, 1), self.bar, self.export, self.handout)
        self.set_content(column(top, self.sentence, (self.body, 1000), None, margin=theme.MARGIN))

        self.bar.changed.connect(self._work_out)
        self.bar.team.chosen.connect(self._forget_rival)
        self.meetings.rival.chosen.connect(self._choose_rival)
        self.tabs.currentChanged.connect(self._choose_tab)
        self.findings.clicked.connect(self._show_finding)
        for people in (self.attack, self.defence):
            people.opened.connect(self._open_player)
        for games in (self.results, self.meetings):
            games.opened.connect(self._open_game)

    def refresh(self) -> None:
        if not len(self.games):
            self.profile = None
            self.show_empty("No teams yet", f"Open a file of {self.sport.words.games}, or log one.")
            return
        self.bar.offer(self.games)
        team = usual_team(self.games, self.my_team)
        if self._opened_for != (now := (team, self.games.table["season"].iloc[-1])):
            self._opened_for = now
            self.bar.go_to(team or self.games.table["home_team"].iloc[-1])
        if self._wanted:
            self.bar.go_to(*self._wanted)
            self._wanted = None
            self._rival = ""
        self._offer_profile()
        self.show_content()
        self._work_out()

    def select(self, target: object) -> None:
        """`target` is a team's name, or that and a season."""
        self._wanted = target if isinstance(target, tuple) else (str(target), None)
        if not self.is_stale:
            self.refresh()

    def report(self) -> Report | None:
        return profile_report(self.profile, self.notes.toPlainText()) if self.profile else None

    def _work_out(self) -> None:
        games, bar, workspace = self.games, self.bar, self.session.workspace
        team, span, league = bar.team.value, bar.span, bar.league.value
        rival = self._rival if self._rival != team else ""
        self.compute(
            lambda progress: team_profile(games, workspace, team, span, league, rival, progress), self._display
        )

    def _display(self, profile: TeamProfile | None) -> None:
        self.profile = profile
        self.title.setText(self.bar.team.value)
        self._offer_profile()
        if profile is None:
            self.sentence.setText(f"They have no {self.sport.words.games} {self.bar.span.words(self.sport)}.")
            return
        self.sentence.setText(profile.sentence)
        self.findings.display(
            [
                Figure("", each.headline, each.evidence, 1 - profile.colour if each.faced else profile.colour, _FINDING)
                for each in profile.findings
            ]
        )
        self.ordinary.setText(nothing_found(profile.sample))
        self.ordinary.setVisible(not profile.findings)
        self.tiles.display(profile.figures)
        self.remark.setText(profile.remark)
        self.notes.open(Squad.of(profile.sample.games, profile.sample.team))
        self._offer_tabs(profile)
        self._display_tab()

    def _offer_tabs(self, profile: TeamProfile) -> None:
        """Shows the user's choice, or else the first tab that has much to show."""
        ends = {self.attack: profile.attack, self.defence: profile.defence}
        lacking: list[Tab] = [tab for tab, end in ends.items() if end.shots.empty]
        wanted = [self._chosen_tab, *ends, self.patterns if len(profile.timing.frame) else self.results]
        with QSignalBlocker(self.tabs):
            for tab in ends:
                self.tabs.setTabVisible(self.tabs.indexOf(tab), tab not in lacking)
            self.tabs.setCurrentWidget(next(tab for tab in wanted if tab and tab not in lacking))

    def _choose_tab(self) -> None:
        self._chosen_tab = self._tab
        self._display_tab()

    def _offer_profile(self) -> None:
        """What needs a profile cannot be clicked while there is none, as before the first has been worked out."""
        self.body.setVisible(self.profile is not None)
        for each in (self.export, self.handout):
            each.setEnabled(self.profile is not None)

    @property
    def _tab(self) -> Tab:
        tab = self.tabs.currentWidget()
        assert isinstance(tab, Tab)
        tab.need_parts()
        return tab

    def _display_tab(self) -> None:
        if self.profile:
            self._tab.display(self.profile)

    def _forget_rival(self) -> None:
        if self._rival:
            self._choose_rival("")

    def _choose_rival(self, rival: str) -> None:
        self._rival = rival
        self._work_out()

    def _show_finding(self, place: int) -> None:
        assert self.profile is not None
        if (shots := self.profile.findings[place].shots).keys:
            self.show_shots(shots)
        else:
            self.tabs.setCurrentWidget(self.results)

    def _open_player(self, shown: int) -> None:
        team, player = _cells(self._tab.main_table, shown, "team", "player")
        self.session.go("Players", self.sport.key, (team, player, self.bar.league.value, self.bar.span))

    def _open_game(self, shown: int) -> None:
        self.session.go("Matches", self.sport.key, *_cells(self._tab.main_table, shown, "game_id"))

    def _print(self) -> None:
        from desktop.shell.printing import send_to_printer

        send_to_printer(self)

    def _export(self) -> None:
        if self._tab.main_table.isVisible():
            self._tab.main_table.rows.export()
        else:
            self.session.tell("This tab has no table to export.")


def _cells(table: TablePanel, shown: int, *columns: str) -> list[str]:
    return [table.rows.rows.frame[name].iloc[shown] for name in columns]
