"""The clips of a playlist, as the Film page lists them and the `clips` command cuts them."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd

from modeling import wording
from modeling.analysis.clips.clip import MOVED, NO_FILM, NOT_FILMED, NOT_SYNCED, Caption, Clip
from modeling.analysis.clips.sync import AT_PERIOD_START, Place, is_filmed, locate, times_of
from modeling.arrays import Ints
from modeling.core.games import Games
from modeling.core.picked import Picked
from modeling.reports.captions import captions_of, game_title
from modeling.reports.shot_list import texts
from modeling.workspace.playlists import Item
from modeling.workspace.videos import PERIOD_START, ClipTiming, Film

_REASONS = {
    NO_FILM: "with no film",
    NOT_SYNCED: "not synced",
    NOT_FILMED: "outside the film",
    MOVED: "whose video is missing",
}


def items_of(games: Games, rows: pd.DataFrame) -> tuple[Item, ...]:
    return tuple(Item(*key) for key in Picked.of(games, rows, "").keys)


def make_clips(
    games: Games, films: Mapping[str, Film], items: Sequence[Item], lead_in: float, tail: float
) -> list[Clip]:
    """In the order of `items`, without those whose entry has been deleted."""
    by_key = {item.key: item for item in items}
    rows = Picked("", tuple(by_key)).rows(games)
    keys = Picked.of(games, rows, "").keys
    columns = rows["period"].tolist(), texts(rows["video"]), rows["video_time"].tolist()
    exists = cache(Path.is_file)
    clips = []
    for key, caption, times, period, video, video_time in zip(
        keys, captions_of(games, rows), times_of(games, rows), *columns, strict=True
    ):
        item = by_key[key]
        film = films.get(item.game_id, Film())
        if mark := next((mark for mark in film.marks if mark.entry_id == item.entry_id), None):
            place: Place | None = Place(mark.video, mark.seconds, mark.seconds)
        elif video and not math.isnan(video_time):
            place = Place(video, video_time, video_time)
        else:
            place = locate(film, period, times, clock_stops=games.sport.clock.counts_down)
        timing = film.timings.get(item.entry_id, ClipTiming())
        if place and timing.nudge:
            place = replace(place, first=place.first + timing.nudge, last=place.last + timing.nudge)
        path = film.paths.get(place.video) if place else None
        before = max(lead_in, timing.least_lead_in) if item.lead_in is None else item.lead_in
        after = max(tail, timing.least_tail) if item.tail is None else item.tail
        problem = _problem(film, place, path is not None and exists(path))
        clips.append(Clip(item, caption, place, path, before, after, problem, period, times))
    return clips


def moments_to_mark(game: Games, film: Film, clips: Sequence[Clip]) -> list[Clip]:
    """One game's clips, with the start of each period that has a clock before those of that period."""
    moments: list[Clip] = []
    for period in sorted({clip.period for clip in clips}):
        own = [clip for clip in clips if clip.period == period]
        if any(not math.isnan(clip.times.earliest) for clip in own):
            marks = [mark for mark in film.marks if (mark.period, mark.entry_id) == (period, PERIOD_START)]
            place = Place(marks[0].video, marks[0].seconds, marks[0].seconds) if marks else None
            caption = Caption("Start", game=game_title(game, 0), time=game.sport.clock.period_name(period))
            item = Item(own[0].item.game_id, PERIOD_START)
            moments.append(Clip(item, caption, place, None, 0, 0, "", period, AT_PERIOD_START))
        moments += own
    return moments


def next_to_mark(moments: Sequence[Clip]) -> int | None:
    """The position of the best moment to mark in the first period that needs one.

    The time of day places a live entry better than a clock does, and a goal is the easiest entry to find.
    """
    unsynced = [
        position
        for position, clip in enumerate(moments)
        if clip.problem in (NO_FILM, NOT_SYNCED) and clip.place is None and clip.times.tell_anything
    ]
    if not unsynced:
        return None
    period = moments[unsynced[0]].period
    own = [position for position in unsynced if moments[position].period == period]
    if live := [position for position in own if not math.isnan(moments[position].times.logged_at)]:
        return next((position for position in live if moments[position].caption.what == "Goal"), live[0])
    first = next(position for position, clip in enumerate(moments) if clip.period == period)
    return first if moments[first].place is None else own[0]


def left_out(clips: Sequence[Clip]) -> str:
    """'3 not synced and 1 outside the film', or ""."""
    problems = Counter(clip.problem for clip in clips if clip.problem)
    return wording.listing([f"{number:,} {_REASONS[problem]}" for problem, number in problems.items()])


def summary(clips: Sequence[Clip]) -> str:
    """'7 clips · 1:03 · 2 not synced'."""
    ready = [clip for clip in clips if not clip.problem]
    length = wording.running_time(round(sum(clip.end - clip.start for clip in ready))) if ready else ""
    return wording.joined(" · ", wording.count(len(ready), "clip"), length, left_out(clips))


def clip_table(clips: Sequence[Clip]) -> pd.DataFrame:
    rows = [
        (
            each.caption.game,
            each.caption.day,
            each.caption.time,
            each.caption.player or each.caption.team,
            each.caption.what,
            each.caption.xg,
            each.item.note,
        )
        for each in clips
    ]
    return pd.DataFrame(rows, columns=["game", "day", "time", "player", "what", "xg", "note"])


def clip_colours(clips: Sequence[Clip], my_team: str) -> Ints:
    return np.array([each.caption.colour(my_team) for each in clips], dtype=int)


def _problem(film: Film, place: Place | None, file_exists: bool) -> str:
    if place is None:
        return NOT_SYNCED if film.paths else NO_FILM
    if not is_filmed(film, place):
        return NOT_FILMED
    if file_exists:
        return ""
    return MOVED if place.video else NO_FILM
