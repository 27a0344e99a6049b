"""Starting, listing and finishing logged games."""

import sqlite3
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from modeling import wording
from modeling.core.cells import fold
from modeling.core.entries import OWN_TAGS, SHOT, TAG_SEPARATOR, parse_tags
from modeling.core.sport import Sport
from modeling.core.squads import are_other_squads
from modeling.errors import UserError
from modeling.logbook import store
from modeling.logbook.details import Setup, as_stored, read_log, usual_setup
from modeling.logbook.keymap import sport_keys
from modeling.workspace import rosters
from modeling.workspace.database import Workspace
from modeling.workspace.games import two_teams
from modeling.workspace.records import BY_HAND, LOGGED

_FORGOTTEN_AFTER = 6 * 3600  # seconds
_OTHER_SIDE = {"home": "away", "away": "home"}
_LEAGUE = "(SELECT max(league) FROM records WHERE game_id = games.id)"
_NAMED = "JOIN teams home ON home.id = home_id JOIN teams away ON away.id = away_id"


@dataclass(frozen=True)
class ListedLog:
    id: str
    teams: tuple[str, str]
    day: date | None
    finished: bool

    @property
    def title(self) -> str:
        return " v ".join(self.teams) + (f", {wording.day(self.day)}" if self.day else "")


class PreviousKeeper(NamedTuple):
    number: str
    opponent: str


def list_logs(workspace: Workspace, sport: Sport) -> list[ListedLog]:
    """The latest first. CROSS JOIN makes SQLite start from the few logs, not from all the games."""
    query = (
        f"SELECT games.id, home.name, away.name, date, finished FROM logs CROSS JOIN games ON games.id = game_id "
        f"{_NAMED} WHERE games.sport = ? ORDER BY date DESC, loaded DESC"
    )
    return [
        ListedLog(game_id, (home, away), day and date.fromisoformat(day), bool(finished))
        for game_id, home, away, day, finished in workspace.rows(query, [sport.key])
    ]


def team_names(workspace: Workspace, sport: Sport) -> list[str]:
    return [name for (name,) in workspace.rows("SELECT name FROM teams WHERE sport = ? ORDER BY name", [sport.key])]


def known_tags(workspace: Workspace, sport: Sport) -> list[str]:
    """The user's own, in any log."""
    query = "SELECT DISTINCT tags FROM log_entries CROSS JOIN games ON games.id = game_id "
    query += "WHERE sport = ? AND instr(tags, ?)"
    rows = workspace.rows(query, (sport.key, f'"{OWN_TAGS}"'))
    return sorted(
        {word for (tags,) in rows for word in parse_tags(tags).get(OWN_TAGS, "").split(TAG_SEPARATOR) if word}
    )


def next_setup(workspace: Workspace, sport: Sport, game_id: str = "") -> Setup:
    """What a new log starts from: the game with that id, if a file has brought it, or else the log made last."""
    setup = usual_setup(sport, sport.surfaces[0])
    latest = "SELECT id FROM logs CROSS JOIN games ON id = game_id WHERE sport = ? ORDER BY loaded DESC LIMIT 1"
    named = f"SELECT home.name, away.name, date, {_LEAGUE} FROM games {_NAMED} WHERE games.id = ?"
    for (latest_id,) in workspace.rows(latest, [sport.key]):
        with workspace.reading() as db:
            if found := read_log(db, sport, latest_id):
                alike = ("league", "surface", "period_minutes", "overtime_minutes")
                setup = replace(setup, **{name: getattr(found[0], name) for name in alike})
    for home, away, day, league in workspace.rows(named, [game_id]):
        setup = replace(setup, teams=(home, away), day=day and date.fromisoformat(day), league=league or "")
    return replace(setup, charts=dict.fromkeys(sport_keys(sport).charted_from_start, True))


def season_roster(workspace: Workspace, sport: Sport, setup: Setup, side: int) -> dict[str, str]:
    """That side's roster for the game's season, if it has one."""
    query = "SELECT team_id FROM aliases WHERE sport = ? AND alias = ?"
    for (team_id,) in workspace.rows(query, (sport.key, fold(setup.teams[side]))):
        with workspace.reading() as db:
            return rosters.roster(db, team_id, _season(sport, setup))
    return {}


def previous_keeper(workspace: Workspace, sport: Sport, game_id: str, setup: Setup, side: int) -> PreviousKeeper | None:
    """Who faced the most shots in that side's latest log that names a keeper, of the same squad and season."""
    earlier = f"""
        SELECT games.id, away_id = ?1, iif(away_id = ?1, home.name, away.name)
        FROM logs CROSS JOIN games ON games.id = game_id {_NAMED}
        WHERE ?1 IN (home_id, away_id) AND games.id != ?2 AND (date IS ?3 OR date < ?3) ORDER BY date DESC, loaded DESC
    """
    busiest = """
        SELECT keeper FROM log_entries WHERE game_id = ? AND side != ? AND kind = ? AND keeper != ''
        GROUP BY keeper ORDER BY count(*) DESC, min(sequence) LIMIT 1
    """
    with workspace.reading() as db:
        team_id = db.execute("SELECT home_id, away_id FROM games WHERE id = ?", [game_id]).fetchone()[side]
        day = setup.day.isoformat() if setup.day else None
        for other_id, its_side, opponent in db.execute(earlier, (team_id, game_id, day)).fetchall():
            found = read_log(db, sport, other_id)
            keeper = db.execute(busiest, (other_id, its_side, SHOT)).fetchone()
            if keeper and found and _season(sport, found[0]) == _season(sport, setup):
                return PreviousKeeper(keeper[0], opponent)
    return None


def start_log(workspace: Workspace, sport: Sport, setup: Setup, wanted_id: str = "") -> str:
    """The game's id. A game that a file has already brought gets the log, in place of being there twice."""
    home, away = (setup.rosters[side] or season_roster(workspace, sport, setup, side) for side in range(2))
    setup = replace(setup, rosters=(home, away))
    with workspace.transaction() as db:
        teams = two_teams(db, sport.key, *setup.teams)
        if imported := _imported_game(db, setup, teams, wanted_id):
            game_id, home_id = imported
            store.attach_log(db, game_id)
            setup = setup if home_id == teams["home_id"] else _with_sides_swapped(setup)
        else:
            game_id = store.new_log(workspace, sport, *setup.teams)
        store.update_log(workspace, game_id, finished=0, **as_stored(setup))
        _keep_rosters(db, sport, game_id, setup)
    return game_id


def change_setup(workspace: Workspace, sport: Sport, game_id: str, old: Setup, new: Setup) -> None:
    """What was left alone is not written, as keys may have changed it in the game meanwhile."""
    before = as_stored(old)
    changes = {name: value for name, value in as_stored(new).items() if value != before[name]}
    if changes.keys() & {"length", "width"}:  # a source gives both or neither
        changes |= {"length": new.surface.length, "width": new.surface.width}
    changes["charts"] = {name: on for name, on in new.charts.items() if on != old.charts.get(name)}
    with workspace.transaction() as db:
        if new.teams != old.teams:
            if db.execute(
                "SELECT 1 FROM records WHERE game_id = ? AND provider NOT IN (?, ?)", (game_id, LOGGED, BY_HAND)
            ).fetchone():
                raise UserError("A file has named this game’s teams. Rename or merge them on the Data page.")
            # The rosters are written afresh, as their players now belong to other teams.
            store.update_log(workspace, game_id, **two_teams(db, sport.key, *new.teams), home_roster={}, away_roster={})
            changes |= dict(zip(store.ROSTERS, new.rosters, strict=True))
        store.update_log(workspace, game_id, **changes)
        if (new.rosters, new.teams) != (old.rosters, old.teams):
            _keep_rosters(db, sport, game_id, new)
        if not sport.clock.counts_down:
            _follow_period_lengths(db, sport, game_id, old, new)


def note_activity(workspace: Workspace, game_id: str) -> None:
    """To within ten minutes, so that few edits have this to write too."""
    with workspace.transaction() as db:
        db.execute(
            "INSERT INTO log_activity VALUES (?1, ?2) ON CONFLICT (game_id) DO UPDATE SET edited_at = ?2 "
            "WHERE abs(edited_at - ?2) > 600",
            (game_id, time.time()),
        )


def finish_forgotten(workspace: Workspace, sport: Sport) -> None:
    """A log that reached the last period, and has been left for hours, is finished."""
    query = (
        "SELECT id FROM log_activity CROSS JOIN logs USING (game_id) CROSS JOIN games ON id = game_id "
        "WHERE sport = ? AND NOT finished AND edited_at < ? "
        "AND EXISTS (SELECT 1 FROM log_entries WHERE game_id = games.id AND period >= ?)"
    )
    for (game_id,) in workspace.rows(query, (sport.key, time.time() - _FORGOTTEN_AFTER, sport.clock.periods)):
        with suppress(UserError):  # a workspace that cannot be written is still there to read
            store.update_log(workspace, game_id, finished=1)


def _follow_period_lengths(db: sqlite3.Connection, sport: Sport, game_id: str, old: Setup, new: Setup) -> None:
    """Each entry keeps its time into its period."""
    for period in range(2, sport_keys(sport).last_period + 1):
        was, now = (float(sport.clock.start(period, each.period_minutes, each.overtime_minutes)) for each in (old, new))
        db.execute(
            "UPDATE log_entries SET clock = clock + ?1, minute = minute + ?1 / 60, revision = revision + 1 "
            "WHERE game_id = ?2 AND period = ?3 AND minute > 0 AND ?1 != 0",
            (int(now - was), game_id, period),
        )


def _imported_game(
    db: sqlite3.Connection, setup: Setup, teams: dict[str, str], wanted_id: str
) -> tuple[str, str] | None:
    """The id and the home team of a game of those teams on that day that has no log."""
    query = f"""
        SELECT id, home_id, {_LEAGUE} FROM games
        WHERE ((home_id = ?1 AND away_id = ?2) OR (home_id = ?2 AND away_id = ?1))
        AND date IS ?3 AND (date NOTNULL OR id = ?4) AND id NOT IN (SELECT game_id FROM logs)
        ORDER BY id != ?4, loaded
    """
    values = teams["home_id"], teams["away_id"], as_stored(setup)["date"], wanted_id
    for game_id, home_id, league in db.execute(query, values).fetchall():
        if game_id == wanted_id or not are_other_squads(league, setup.league or setup.surface.league):
            return game_id, home_id
    return None


def _with_sides_swapped(setup: Setup) -> Setup:
    return replace(
        setup,
        teams=setup.teams[::-1],
        keepers=setup.keepers[::-1],
        rosters=setup.rosters[::-1],
        charted=_OTHER_SIDE.get(setup.charted, setup.charted),
    )


def _season(sport: Sport, setup: Setup) -> rosters.SquadSeason:
    return rosters.season_of(sport, setup.league or setup.surface.league, setup.day)


def _keep_rosters(db: sqlite3.Connection, sport: Sport, game_id: str, setup: Setup) -> None:
    team_ids = db.execute("SELECT home_id, away_id FROM games WHERE id = ?", [game_id]).fetchone()
    for team_id, names in zip(team_ids, setup.rosters, strict=True):
        if names:
            rosters.keep_roster(db, team_id, _season(sport, setup), setup.day, names)
