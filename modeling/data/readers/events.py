"""Evenfield's own format: one row per event."""

import numpy as np

from modeling.data import cells, limits
from modeling.data.reader import Reader
from modeling.data.soccer import events as ev
from modeling.data.soccer.assemble import EventRows, assemble
from modeling.data.soccer.batch import SoccerBatch
from modeling.data.table import Table

SOURCE = "Evenfield events"
_SITUATIONS = {"openplay": "open_play", "setpiece": "set_piece", "penalty": "penalty", "pen": "penalty"}


def read(table: Table) -> SoccerBatch:
    period = table.numbers("period", 1, ev.SHOOT_OUT, whole=True)
    timed = period != ev.SHOOT_OUT
    clock = np.zeros(len(table), dtype=complex)
    expected = f"a minute from 1 to {limits.MINUTE}, such as 63 or 45+2"
    clock[timed] = table.where(timed).convert("minute", ev.clock, complex(np.nan), expected, required=True)
    rows = EventRows(
        date=table.dates("date", required=True),
        home_team=table.text("home_team", required=True),
        away_team=table.text("away_team", required=True),
        team=table.text("team"),
        event=table.words("event", {name: name for name in ev.EVENTS}, required=True),
        outcome=table.words("outcome", {name: name for name in ev.OUTCOMES}),
        period=period,
        minute=clock.real,
        added=clock.imag,
        xg=table.numbers("xg", 0, 1),
        x=table.numbers("x", 0, 100),
        y=table.numbers("y", 0, 100),
        situation=table.convert("situation", lambda text: _SITUATIONS.get(cells.key(text), text.lower()), "", ""),
        player=table.text("player"),
        cards_known=table.flags("cards_known") != 0,
        facts={name: table.text(name) for name in ("league", "season")}
        | {name: table.numbers(name, 1) for name in ("home_odds", "draw_odds", "away_odds")}
        | {name: table.numbers(name, 0, 99, whole=True) for name in ("home_goals", "away_goals")}
        | {"neutral": table.flags("neutral")},
    )
    return assemble(SOURCE, table, rows)


READERS = [Reader(SOURCE, ["date", "home_team", "away_team", "minute", "team", "event"], read)]
