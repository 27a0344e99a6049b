"""The table that modeling/data/feeds.py makes of a StatsBomb or Wyscout event feed."""

from dataclasses import replace

from modeling.data.reader import Reader
from modeling.data.readers.events import event_rows
from modeling.data.soccer import fixtures
from modeling.data.soccer.assemble import assemble
from modeling.data.soccer.batch import SoccerBatch
from modeling.data.table import Table

PROVIDERS = ("StatsBomb", "Wyscout")


def feed_column(provider: str) -> str:
    return f"{provider} feed match"


def _reader(provider: str) -> Reader:
    def read(table: Table) -> SoccerBatch:
        match = table.text(feed_column(provider))
        date = table.dates("date") if table.filled("date").all() else None
        placed = fixtures.completed(table, table.text("team"), match, date, table.text("side"), provider)
        rows = event_rows(table, placed, faces_right=True)
        refs = {"ref": f"{provider} " + match} if all(match) else {}
        return assemble(provider, table, replace(rows, facts=refs, cards_known=1))

    return Reader(provider, [feed_column(provider), "period", "minute", "team", "side", "event", "date"], read)


READERS = [_reader(provider) for provider in PROVIDERS]
