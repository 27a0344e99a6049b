"""What the Film page reads in the background."""

from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from modeling.analysis.clips.clip import Clip
from modeling.analysis.clips.selections import with_film
from modeling.core.games import Games
from modeling.core.my_side import sides_of
from modeling.core.picked import Picked
from modeling.core.selection import Selection
from modeling.reports.captions import game_title
from modeling.reports.clips import make_clips
from modeling.workspace.database import Workspace
from modeling.workspace.playlists import Playlist, usual_lengths
from modeling.workspace.videos import Film, films

_MOST_GAMES = 60  # in a drop-down; a search finds the rest


@dataclass(frozen=True, eq=False)
class Library:
    games: Games
    filmed: Games  # those of them that have film
    films: dict[str, Film]
    lengths: tuple[float, float]  # the usual lead-in and tail
    my_team: str
    latest: dict[str, str] = field(default_factory=dict)  # as `search` gives them with no words

    @classmethod
    def read(cls, workspace: Workspace, games: Games, my_team: str) -> "Library":
        found = films(workspace)
        library = cls(games, games.select(with_film(games, found)), found, usual_lengths(workspace), my_team)
        games.position("")  # builds its index here, and not on the window's thread
        return replace(library, latest=library.search(""))

    def search(self, words: str) -> dict[str, str]:
        """The titles of the latest games that have those words, by id, with my team's before the rest."""
        found = np.flatnonzero(Selection(search=words).rows(self.games.table))[::-1]
        is_others = sides_of(self.games, self.my_team)[found] < 0
        ids = self.games.table["id"].to_numpy()[found[np.argsort(is_others, kind="stable")][:_MOST_GAMES]]
        return {game_id: self.title(game_id) for game_id in ids.tolist()}

    def title(self, game_id: str) -> str:
        title = game_title(self.games, self.games.position(game_id) or 0)
        return title if self.filmed.position(game_id) is None else f"{title} · film"

    def can_play(self, game_id: str) -> bool:
        """Whether the game has a video, and anything to place its shots in it."""
        film, position = self.films.get(game_id, Film()), self.filmed.position(game_id)
        if position is None or not film.paths:
            return False
        return bool(film.marks) or bool(self.filmed.single(position).shots["video_time"].notna().any())

    def cut(self, playlist: Playlist) -> "Cut":
        # A saved playlist may hold a game whose film has since been removed.
        all_filmed = all(self.filmed.position(item.game_id) is not None for item in playlist.items)
        games = self.filmed if all_filmed else self.games
        clips = make_clips(games, self.films, playlist.items, *self.lengths)
        rows = Picked("", tuple(clip.item.key for clip in clips)).rows(games)
        return Cut(playlist, clips, games, rows, self.my_team)


@dataclass(frozen=True, eq=False)
class Cut:
    playlist: Playlist
    clips: list[Clip]
    games: Games
    rows: pd.DataFrame  # of `games`, one for each clip
    my_team: str
