"""What the user enters by hand. It is kept apart from the sources, so loading a match again leaves it in place."""

from modeling.data.soccer.batch import BY_HAND, COVERAGE
from modeling.data.workspace import Workspace


def set_no_red_cards(workspace: Workspace, match_id: str) -> None:
    with workspace.transaction() as db:
        db.execute(
            f"INSERT INTO soccer_records (match_id, source, file, events, home_reds, away_reds, {', '.join(COVERAGE)}) "
            "VALUES (?, ?, '', x'', 0, 0, 0, 0, 0, 0, 0) ON CONFLICT DO UPDATE SET home_reds = 0, away_reds = 0",
            (match_id, BY_HAND),
        )
