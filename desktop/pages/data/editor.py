"""Corrects one game by hand: its details and, where its sport allows, the events from its files."""

from collections.abc import Callable, Sequence

import pandas as pd
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QCheckBox, QWidget

from desktop.pages.data.edits import edit_or_complain
from desktop.shell.session import Session
from modeling.core.entries import SIDES, Entry
from modeling.core.games import Games
from modeling.core.sport import Sport
from modeling.reports.data.events import EVENT_COLUMNS, event_table
from modeling.reports.data.needs import advice, untimed_cards
from modeling.reports.headings import dateline
from modeling.sports.soccer import corrections
from modeling.sports.soccer.entry import KINDS, TypedEvent
from modeling.workspace.database import Workspace
from modeling.workspace.games import entered_facts, set_facts
from widgets.basics import bind_key, button, card, column, label, panel, restyle, row, tip
from widgets.data.details_dialog import Details, DetailsDialog
from widgets.data.event_form import EventForm
from widgets.table import DataTable

_VOUCHED = {"has_shots": "shots", "has_cards": "red cards", "has_corners": "corners"}


class MatchEditor(QWidget):
    def __init__(self, session: Session, sport: Sport) -> None:
        super().__init__()
        self._session = session
        self._sport = sport
        self.teams: Sequence[str] = ()
        self._match = pd.Series({"id": ""})
        self._events: list[Entry] = []
        self._picked: Entry | None = None
        self.title, self.subtitle = label(role="heading", wrap=True), label(role="small", wrap=True)
        self.advice = label(wrap=True)
        self.details = button("Details…", self._edit_details, hint="Final score, league, odds, neutral ground.")
        self.reset = button("Reset", self._reset, hint="Drop your corrections, and go back to what the files say.")
        self.table = DataTable("Events of the match", sortable=False)
        self.form = EventForm()
        self.problem = label(role="error", wrap=True)
        self.complete = {name: QCheckBox(noun) for name, noun in _VOUCHED.items()}
        for name, box in self.complete.items():
            box.setToolTip(tip(f"Tick when the list above has all of this match’s {box.text()}."))
            box.clicked.connect(lambda ticked, name=name: self._vouch(name, ticked))
        self.open_log = button("Correct it in the Logger", self._open_log)
        heading = row((column(self.title, self.subtitle, gap=0), 1), self.reset, self.details)
        vouching = row(label("The list has all", "muted"), *self.complete.values(), None, gap=12)
        self._correcting = panel(column((self.table, 1), self.form, self.problem, vouching))
        self._otherwise = panel(column(row(self.open_log, None), None))
        self.setLayout(column(card(heading, self.advice, (self._correcting, 1), (self._otherwise, 1))))
        self.table.picked.connect(lambda position: self._pick(self._events[position]))
        self.table.opened.connect(self._focus_minute)
        self.form.submitted.connect(self._submit)
        self.form.deletion_requested.connect(self._delete)
        self.form.dismissed.connect(lambda: self._pick(None))
        bind_key(self.table, QKeySequence.StandardKey.Delete, self._delete)

    def display(self, single: Games, listed: pd.Series) -> None:
        """`listed` is the match's row of the inventory."""
        workspace, match = self._session.workspace, single.table.iloc[0]
        is_other = match["id"] != self._match["id"]
        self._match = match
        self.title.setText(listed["match"])
        self.subtitle.setText(dateline(match, listed["sources"]))
        self.advice.setText(advice(single, listed["lacks"]))
        restyle(self.advice, "role", "" if listed["lacks"] else "muted")
        self.reset.setVisible(bool(listed["corrected"]) and not corrections.is_typed(workspace, match["id"]))
        has_events = self._sport.has_module("corrections") and not match["logged"]
        self.open_log.setVisible(bool(match["logged"]))
        self._correcting.setVisible(has_events)
        self._otherwise.setVisible(not has_events)
        if has_events:
            self._offer_corrections(single, is_other)

    @property
    def _lengths(self) -> tuple[float, float]:
        return float(self._match["period_minutes"]), float(self._match["overtime_minutes"])

    def _list_events(self) -> None:
        workspace, match = self._session.workspace, self._match
        self._events = corrections.events_of(workspace, match["id"])
        scrolled = self.table.verticalScrollBar().value()
        by_hand = corrections.entered_events(workspace, match["id"])
        columns = [each for each in EVENT_COLUMNS if by_hand or each.key != "entered"]
        self.table.display(event_table(self._events, match, by_hand), columns, {"match": self.title.text()})
        self.table.verticalScrollBar().setValue(scrolled)
        if self._picked in self._events:
            self.table.mark(self._events.index(self._picked))
        elif self._picked:
            self._pick(None)

    def _offer_corrections(self, single: Games, is_other: bool) -> None:
        match = self._match
        entered = entered_facts(self._session.workspace, match["id"])
        for name, box in self.complete.items():
            box.setChecked(bool(match[name] or entered.get(name)))
            box.setEnabled(bool(entered.get(name) or not match[name]))
        self.form.set_teams([match["home_team"], match["away_team"]])
        if is_other:
            self._pick(None)
            self.form.extra_time.setChecked(False)
            self.table.scrollToTop()
        self._list_events()
        owed = [side for side, untimed in zip(SIDES, untimed_cards(single)[0], strict=True) if untimed]
        # Ready for the next missing card: on opening the match, and after adding one.
        wants_card = is_other or (bool(owed) and not self._picked and self.form.entry.kind == "red_card")
        if wants_card and not match["has_cards"] and match["has_shots"]:
            self.form.team.choose([*owed, "home"][0])
            if is_other:  # otherwise the next minute may be half typed
                self.form.kind.choose("red_card")
                self.form.display(None)

    def _open_log(self) -> None:
        self._session.go("Logger", self._sport.key, self._match["id"])

    def _pick(self, event: Entry | None) -> None:
        self._picked = event
        self.form.display(TypedEvent.of(event, *self._lengths) if event else None)
        self._complain("")
        if event is None:
            self.table.mark(None)

    def _focus_minute(self) -> None:
        self.form.minute.setFocus()
        self.form.minute.selectAll()

    def _submit(self) -> None:
        old, entry = self._picked, self.form.entry
        name = f"{'change' if old else 'add'} {KINDS[entry.kind].lower()}"

        def save(workspace: Workspace, match_id: str) -> None:
            corrections.edit_event(workspace, match_id, old, entry.event(old, *self._lengths))

        if self._edit(name, save):
            self._show_saved()
            self._focus_minute()

    def _delete(self) -> None:
        old = self._picked
        if old and self._edit("delete event", lambda workspace, id_: corrections.edit_event(workspace, id_, old, None)):
            self._show_saved()

    def _show_saved(self) -> None:
        """At once. The rest of the page follows when the games have been read again."""
        self._pick(None)
        self._list_events()

    def _vouch(self, name: str, ticked: bool) -> None:
        self._edit(
            f"{'tick' if ticked else 'untick'} {_VOUCHED[name]}",
            lambda workspace, match_id: set_facts(workspace, match_id, {name: ticked}),
        )

    def _reset(self) -> None:
        if self._edit("reset", corrections.clear_corrections):
            self._session.tell("It is as its files have it.", self._session.undo_action())

    def _edit(self, name: str, action: Callable[[Workspace, str], object]) -> bool:
        match_id = self._match["id"]
        return edit_or_complain(
            self._session, name, lambda workspace: action(workspace, match_id), self._complain, self._sport.key
        )

    def _complain(self, text: str) -> None:
        self.problem.setText(text)
        self.problem.setVisible(bool(text))

    def _edit_details(self) -> None:
        workspace, match, match_id = self._session.workspace, self._match, self._match["id"]
        typed = corrections.is_typed(workspace, match_id)
        dialog = DetailsDialog(self.window(), self.teams, match, entered_facts(workspace, match_id), typed)

        def save(details: Details) -> None:
            def action(workspace: Workspace) -> None:
                if details.day:
                    corrections.set_fixture(workspace, match_id, details.day, details.home_team, details.away_team)
                set_facts(workspace, match_id, details.facts)

            if edit_or_complain(self._session, "details", action, dialog.problem.setText, self._sport.key):
                dialog.accept()

        dialog.submitted.connect(save)
        dialog.open()
