"""The facts of a game, to start one or to change one. Only the two names are needed."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from PySide6.QtCore import QDate, QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDateEdit,
    QFrame,
    QGridLayout,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
)

from modeling.core.cells import tidy
from modeling.core.entries import SIDES
from modeling.core.sport import Sport
from modeling.core.surface import Surface
from modeling.logbook.details import Setup, usual_setup
from modeling.logbook.keymap import sport_keys
from modeling.reports.chances import METRES_IN
from modeling.wording import count
from modeling.workspace.players import parse_jersey, parse_roster, spell_roster
from widgets.basics import Choice, button, column, label, row, tip
from widgets.suggestions import suggest

_CHARTED = {
    "": "Chart whoever shoots",
    "both": "Chart both teams",
    "home": "Chart home only",
    "away": "Chart away only",
}
_CHARTS_MEANING = "Ticked, what you did not mark did not happen. Unticked, it is unknown. Your first mark ticks it."
_NO_DATE = QDate(1900, 1, 1)
_SIZE_RANGE = (0.4, 1.4)  # of the usual length or width


class _Team:
    def __init__(self, side: int, known: QStringListModel, keeper: str) -> None:
        title = f"{SIDES[side].title()} team"
        self.name = QLineEdit(placeholderText=title, maxLength=80)
        suggest(self.name, known)
        self.keeper = QLineEdit(placeholderText=f"{keeper.title()}’s number", maxLength=40)
        self.roster = QPlainTextEdit(placeholderText="Paste the season’s roster: a number and a name on each line")
        self.roster.setTabChangesFocus(True)
        self.roster.setMinimumHeight(40)
        self.players = label(role="small")
        self.offered = ""  # the roster that was filled in, which a new name may replace
        self.roster.textChanged.connect(self._count)
        for part, what in [(self.name, "name"), (self.keeper, keeper), (self.roster, "roster")]:
            part.setAccessibleName(f"{title} {what}")
            part.setAcceptDrops(False)  # a file dropped here is for the window to load

    def _count(self) -> None:
        text = self.roster.toPlainText()
        roster = parse_roster(text)
        first = next((f": {number} {name}…" for number, name in roster.items()), " with a number")
        self.players.setText(count(len(roster), "player") + first if text.strip() else "")


class GameForm(QFrame):
    submitted = Signal()
    cancelled = Signal()
    fixture_changed = Signal()  # the teams, the date, the league or the surface

    def __init__(self, sport: Sport) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._sport = sport
        self._known = QStringListModel(self)
        self.opened_with = usual_setup(sport, sport.surfaces[0])
        self.is_new = True
        self._surface = self.opened_with.surface
        self._size_shown = (0, 0)
        self._scale = 1.0  # from the sport's unit to the one shown
        self.title = label(role="title")
        self.problem = label(role="error", wrap=True)
        self.teams = home, away = [_Team(side, self._known, sport.words.keeper) for side in range(2)]
        self.surface = Choice(sport.words.surface.title(), {each.key: each.label for each in sport.surfaces})
        self.date = QDateEdit()
        self.date.setMinimumDate(_NO_DATE)
        self.date.setSpecialValueText("No date")
        self.date.setDisplayFormat("d MMM yyyy")
        self.league = QLineEdit(placeholderText="League or level, such as JV", maxLength=80)
        self.minutes = QSpinBox(minimum=1, maximum=60, suffix=f" min a {sport.clock.period_noun}")
        self.overtime = QSpinBox(minimum=1, maximum=30, suffix=f" min {sport.words.overtime}")
        self.length = QSpinBox(suffix=" long")
        self.width_box = QSpinBox(suffix=" wide")
        self.unit = Choice("Unit", {unit: unit for unit in METRES_IN})
        self.charted = Choice("Charted", _CHARTED)
        self.charted.setToolTip(tip("Whose shots are logged. A team that is not charted is unknown, not shut out."))
        self.charts = self._chart_boxes()
        self.submit = button("", self.submitted.emit, "primary")
        self.cancel = button("Cancel", self.cancelled.emit)
        names = {"Date": self.date, "League": self.league, "Minutes in a period": self.minutes}
        names |= {"Minutes of overtime": self.overtime, "Length": self.length, "Width": self.width_box}
        for name, part in names.items():
            part.setAccessibleName(name)
        self._charts_grid = QGridLayout()
        self._charts_grid.setVerticalSpacing(2)
        self.setLayout(
            column(
                self.title,
                row(home.name, away.name),
                row((self.surface, 1), (self.date, 1)),
                row((self.submit, 1), self.cancel),
                self.problem,
                label("Optional, now or later", "heading"),
                row((self.minutes, 1), (self.overtime, 1)),
                row((self.length, 1), (self.width_box, 1), (self.unit, 1)),
                row((self.charted, 1), (self.league, 1)),
                label("Also charted. Each ticks itself when you first log it.", "small"),
                self._charts_grid,
                row(home.keeper, away.keeper),
                (row(home.roster, away.roster), 1),
                row((home.players, 1), (away.players, 1)),
                gap=5,
                margin=10,
            )
        )
        self.surface.chosen.connect(self._change_surface)
        self.unit.chosen.connect(self._change_unit)
        for changed in (home.name.textEdited, away.name.textEdited, self.league.textEdited, self.date.dateChanged):
            changed.connect(self.fixture_changed)
        for team in self.teams:
            team.name.editingFinished.connect(self.fixture_changed)

    def open(self, setup: Setup, is_new: bool, known_teams: Sequence[str], unit: str) -> None:
        self.opened_with = setup
        self.is_new = is_new
        self._known.setStringList(known_teams)
        game = self._sport.words.game
        self.title.setText(f"New {game}" if is_new else f"{game.title()} details")
        self.submit.setText("Start logging" if is_new else "Save")
        self.cancel.setVisible(not is_new)
        self.explain("")
        for team, name, keeper, roster in zip(self.teams, setup.teams, setup.keepers, setup.rosters, strict=True):
            team.name.setText(name)
            team.name.setCursorPosition(0)
            team.keeper.setText(keeper)
            team.roster.setPlainText(spell_roster(roster))
            team.offered = ""
        self.unit.choose(unit)
        self._show_surface(setup)
        self.league.setText(setup.league)
        self.charted.choose(setup.charted)
        for name, box in self.charts.items():
            box.setChecked(setup.charts.get(name, False))
        self.date.setDate(QDate(setup.day.year, setup.day.month, setup.day.day) if setup.day else _NO_DATE)

    def explain(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))

    def offer_roster(self, side: int, roster: dict[str, str]) -> None:
        """It never replaces one that was typed or pasted."""
        team = self.teams[side]
        if team.roster.toPlainText() in ("", team.offered):
            team.offered = spell_roster(roster)
            team.roster.setPlainText(team.offered)

    def setup(self) -> Setup:
        home, away = self.teams
        day, was = self.date.date(), self.opened_with.charts
        ticked = {name: box.isChecked() for name, box in self.charts.items()}
        return Setup(
            teams=(tidy(home.name.text()), tidy(away.name.text())),
            day=None if day == _NO_DATE else date(day.year(), day.month(), day.day()),
            league=tidy(self.league.text()),
            surface=self._sized_surface(),
            period_minutes=self.minutes.value(),
            overtime_minutes=self.overtime.value(),
            charted=self.charted.value,
            charts=was | {name: on for name, on in ticked.items() if on != was.get(name, False)},
            keepers=(parse_jersey(home.keeper.text()), parse_jersey(away.keeper.text())),
            rosters=(parse_roster(home.roster.toPlainText()), parse_roster(away.roster.toPlainText())),
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not self.is_new:
            self.cancelled.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self.teams[0].name.hasFocus() and not self.teams[1].name.text():
                self.teams[1].name.setFocus()
            else:
                (self.cancelled if self.cancel.hasFocus() else self.submitted).emit()

    def _chart_boxes(self) -> dict[str, QCheckBox]:
        keys = sport_keys(self._sport)
        with_keys = {tag.tag for tag in keys.tags}
        names = [tag.key for tag in self._sport.tags if tag.unmarked and tag.key in with_keys]
        names += [self._sport.part_of[kind] for kind in keys.events]
        boxes = {name: QCheckBox(self) for name in dict.fromkeys(names)}
        for box in boxes.values():
            box.setToolTip(tip(_CHARTS_MEANING))
        return boxes

    def _show_surface(self, setup: Setup) -> None:
        surface = setup.surface
        self.surface.choose(surface.key)
        self.minutes.setValue(setup.period_minutes)
        self.overtime.setValue(setup.overtime_minutes)
        self._show_size(surface)
        labels = {tag.key: tag.label for tag in self._sport.tags}
        for name, box in self.charts.items():
            box.setText(surface.say(labels.get(name, name.replace("_", " ").capitalize())))
            box.setVisible(name not in surface.lacks)
            self._charts_grid.removeWidget(box)
        for place, name in enumerate(name for name in self.charts if name not in surface.lacks):
            self._charts_grid.addWidget(self.charts[name], *divmod(place, 4))

    def _show_size(self, surface: Surface) -> None:
        self._surface = surface
        self._scale = METRES_IN[self._sport.words.unit] / METRES_IN[self.unit.value]
        usual = self._sport.surface(surface.key)
        for box, name in [(self.length, "length"), (self.width_box, "width")]:
            box.setRange(*(round(share * getattr(usual, name) * self._scale) for share in _SIZE_RANGE))
            box.setValue(round(getattr(surface, name) * self._scale))
        self._size_shown = self.length.value(), self.width_box.value()

    def _sized_surface(self) -> Surface:
        """A size that was left alone is not rounded."""
        if (self.length.value(), self.width_box.value()) == self._size_shown:
            return self._surface
        length, width = (round(box.value() / self._scale, 1) for box in (self.length, self.width_box))
        return replace(self._surface, length=length, width=width)

    def _change_surface(self, key: str) -> None:
        self._show_surface(usual_setup(self._sport, self._sport.surface(key)))
        self.fixture_changed.emit()

    def _change_unit(self) -> None:
        self._show_size(self._sized_surface())
        self.fixture_changed.emit()
