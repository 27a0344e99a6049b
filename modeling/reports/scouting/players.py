"""The list of shooters or keepers."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from modeling.analysis.scouting.finishing import GRADES, TOO_FEW, UNRATED
from modeling.analysis.scouting.keepers import keepers, shots_at_keepers
from modeling.analysis.scouting.sample import FORM_GAMES, Sample, sample_of
from modeling.analysis.scouting.shooters import in_form, shooters
from modeling.analysis.scouting.traits import has_league
from modeling.arrays import Flags
from modeling.core.games import Games, opposing_slots, slots
from modeling.core.picked import Picked
from modeling.core.sport import Sport
from modeling.reports.figures import Column, Figure
from modeling.reports.scouting.tables import XG, ShotTable, known_columns, league_shares, share_column, where_goals_go
from modeling.wording import count, figure, joined, listing, possessive

_FINISHING = ("Clinical", "Probably good", "Running hot", "About average", "Running cold", "Probably poor", "Wasteful")
_KEEPING = ("Leaky", "Probably poor", "A bad run", "About average", "A good run", "Probably good", "Outstanding")
_OTHER_GRADES = {TOO_FEW: "Too few chances", UNRATED: ""}
FINISHING = (
    "Goals against xG, allowing for luck: a few shots prove little. Clinical and Wasteful are at least 95% sure, "
    "and Probably at least 80%. A run may well be luck."
)
KEEPING = (
    "Goals let in against those expected, allowing for luck. Outstanding and Leaky are at least 95% sure, "
    "and Probably at least 80%. A run may well be luck."
)
PREVENTED = "How many fewer went in than an average keeper would let in. Empty nets and own goals are left out."
ADJUSTED_XG = "xG as if the score were level, at home, with eleven a side. As counted where that cannot be worked out."
XA = "Expected assists: the xG of the shots that this player set up."
NOT_NAMED = "Not named"
_LEADERS = 4
_FORM_COLUMNS = ["recent_goals", "recent_assists", "recent_xg"]


def player_table(games: Games, keeping: bool = False) -> pd.DataFrame:
    """A row for each player, team and season of judged Games, as the `players` command prints it."""
    table = _in_words((keepers if keeping else shooters)(sample_of(games), by_season=True), keeping)
    table = table.drop(columns=_FORM_COLUMNS, errors="ignore")
    return table.sort_values(["season", "team"], kind="stable", ignore_index=True)


@dataclass(frozen=True, eq=False)
class PlayerList:
    sample: Sample
    keeping: bool

    @cached_property
    def frame(self) -> pd.DataFrame:
        return _in_words((keepers if self.keeping else shooters)(self.sample), self.keeping)

    @cached_property
    def league_shares(self) -> dict[str, float]:
        """None are given where every game is the team's own."""
        return league_shares(self.sample.games, self.sample.games.counted) if has_league(self.sample) else {}

    @cached_property
    def shots(self) -> pd.DataFrame:
        return shots_at_keepers(self.sample) if self.keeping else self.sample.listed

    def position(self, team: str, player: str) -> int | None:
        found = np.flatnonzero((self.frame["team"] == team) & (self.frame["player"] == player))
        return int(found[0]) if len(found) else None

    def name(self, position: int) -> str:
        team, player = self.frame[["team", "player"]].iloc[position]
        unnamed = f"{self.sample.games.sport.words.keeper}s" if self.keeping else "unnamed shooters"
        return player or f"{possessive(team)} {unnamed}"

    def rows_of(self, position: int, role: str = "") -> pd.DataFrame:
        """The shots that the player took or faced; or with the role "assist", set up."""
        team, player = self.frame[["team", "player"]].iloc[position]
        names = self.shots[role or ("keeper" if self.keeping else "player")]
        rows = self.shots[names == player if player else names.isna()]
        own: Flags = self.sample.teams[opposing_slots(rows) if self.keeping else slots(rows)] == team
        return rows[own]

    def picked(self, position: int) -> Picked:
        title = f"{self.name(position)}: shots{' faced' if self.keeping else ''}, {self.sample.words()}"
        return Picked.of(self.sample.games, self.rows_of(position), title)

    def table(self, colour: int = 0) -> ShotTable:
        sport = self.sample.games.sport
        title = f"{sport.words.keeper.capitalize()}s" if self.keeping else "Shooters"
        frame = self.frame
        columns = _keeper_columns(sport) if self.keeping else _shooter_columns(sport, bool(frame["assists"].count()))
        if not self.keeping and self.sample.recent.any():
            frame = frame.assign(recent=frame["recent_goals"] + frame["recent_assists"])
        hidden = ["team"] if self.sample.team else []
        if (frame["reading"] == "").all():
            hidden.append("reading")
        return ShotTable(title, frame, known_columns(frame.drop(columns=hidden), columns), self.picked, colour)

    @cached_property
    def leaders(self) -> list[int]:
        """Those in form; or the keepers who prevented most."""
        if self.keeping:
            ranked = self.frame.dropna(subset="skill").sort_values("skill", ascending=False)
            return [] if self.sample.team else ranked.index[:_LEADERS].tolist()
        return in_form(self.frame).index[:_LEADERS].tolist()

    def figures(self) -> list[Figure]:
        return [self._leader(position) for position in self.leaders]

    def sentence(self) -> str:
        if self.keeping:
            return self.keeper_sentence(self.leaders[0] if self.leaders else 0)
        named = self.frame[self.frame["player"] != ""]
        if named.empty:
            return "These shots name no players."
        top, sentences = named.iloc[0], []
        if self.leaders:
            best = self.frame.iloc[self.leaders[0]]
            sentences.append(f"{best['player']} is in the best form, with {recent_haul(best)} in {self.lately(best)}.")
        if top["goals"]:
            level = named["player"][named["goals"] == top["goals"]].tolist()
            who = listing(level) if len(level) <= 3 else f"{len(level)} players"
            worth = "" if len(level) > 1 or np.isnan(top["xg"]) else f" from chances worth {figure(top['xg'], 1)}"
            if self.leaders and level == [self.frame["player"].iloc[self.leaders[0]]]:
                return f"{sentences[0][:-1]}, and has the most goals: {top['goals']}{worth}."
            sentences.append(f"{who} {'have' if len(level) > 1 else 'has'} the most goals: {top['goals']}{worth}.")
        return " ".join(sentences) or f"Nobody named has scored in these {self.sample.games.sport.words.games}."

    def keeper_sentence(self, position: int) -> str:
        row, name, games = self.frame.iloc[position], self.name(position), self.sample.games
        has, is_ = ("has", "is") if row["player"] else ("have", "are")
        sentence = f"{name} {has} {games.sport.words.conceded} {row['conceded']}"
        if not np.isnan(row["prevented"]):
            gap = figure(abs(row["prevented"]), 1)
            direction = "fewer" if row["prevented"] > 0 else "more"
            sentence += ", as many as expected" if gap == "0.0" else f", {gap} {direction} than expected"
        beaten = where_goals_go(games, self.rows_of(position))
        return joined(f", and {is_} beaten ", sentence, beaten) + "."

    def lately(self, row: pd.Series) -> str:
        """'the last 5 matches', or 'the last 5 listed matches' if some since have only a score."""
        sample, words = self.sample, self.sample.games.sport.words
        own = sample.sides.ravel() & (sample.teams == row["team"])
        recent = np.flatnonzero(sample.recent & own)
        passed_over = len(recent) > 0 and own[recent[0] :].sum() > len(recent)
        listed = "listed " if passed_over else ""
        if len(recent) == 1:
            return f"the last {listed}{words.game}"
        return f"the last {len(recent)} {listed}{words.games}"

    def remark(self) -> str:
        return coverage(self.sample, self.keeping, self.shots)

    def _leader(self, position: int) -> Figure:
        row = self.frame.iloc[position]
        team = "" if self.sample.team or not row["player"] else row["team"]
        if self.keeping:
            value = f"{figure(row['prevented'], 1, signed=True)} goals"
            return Figure(self.name(position), value, joined(" · ", team, "prevented"), meaning=PREVENTED)
        worth = "" if team or np.isnan(row["recent_xg"]) else f"{figure(row['recent_xg'], 1)} xG"
        detail = joined(" · ", team, self.lately(row).removeprefix("the "), worth)
        return Figure(row["player"], recent_haul(row, ", "), detail, meaning="Click for this player’s page.")


def recent_haul(row: pd.Series, between: str = " and ") -> str:
    numbers = [(row["recent_goals"], "goal"), (row["recent_assists"], "assist")]
    return between.join(count(int(number), noun) for number, noun in numbers if number)


def coverage(sample: Sample, faced: bool, shots: pd.DataFrame) -> str:
    """The games that the figures cover, whose xG it is, and what they lack."""
    games, words = sample.games, sample.games.sport.words
    played = sample.played
    charted = (games.pairs("charted").astype(bool) & (sample.sides[:, ::-1] if faced else sample.sides)).any(axis=1)
    rated = shots["xg"].notna().to_numpy()
    sources = pd.unique(games.table["xg_source"].to_numpy()[np.unique(shots["game"].to_numpy()[rated])])
    parts = [count(int(played.sum()), *words.noun), f"xG: {listing(sources.tolist())}" if len(sources) else ""]
    if shots.empty:
        return joined(" · ", *parts, "no shots are listed")
    if charted.sum() < played.sum():
        parts.append(f"all shots{' faced' if faced else ''} are listed in {charted.sum():,}")
    if rated.any() and not rated.all():
        parts.append(f"no xG for {count(int((~rated).sum()), 'shot')}")
    if not faced and (with_assists := shots["game"][shots["assist"].notna()].nunique()) < 0.8 * played.sum():
        parts.append(f"assists are given in {with_assists:,}" if with_assists else "assists are not given")
    return joined(" · ", *parts)


def _in_words(table: pd.DataFrame, keeping: bool) -> pd.DataFrame:
    phrases = dict(zip(GRADES, _KEEPING if keeping else _FINISHING, strict=True)) | _OTHER_GRADES
    return table.assign(grade=[phrases[grade] for grade in table["grade"]]).rename(columns={"grade": "reading"})


def _name_column(title: str) -> Column:
    return Column("player", title, spell=lambda name: name or NOT_NAMED)


def _shooter_columns(sport: Sport, has_assists: bool) -> list[Column]:
    short, counted = ("G+A", "Goals and assists") if has_assists else ("Goals", "Goals")
    return [
        _name_column("Player"),
        Column("team", "Team"),
        Column("goals", "Goals", 0),
        Column("assists", "Assists", 0, "The last pass before a goal."),
        Column("shots", "Shots", 0),
        Column("on_target", sport.words.on_target.capitalize().replace(" ", "\n"), 0, "Goals and saves."),
        share_column("shooting_share", "Shooting\n%", "The share of shots that were goals."),
        Column("xg", "xG", 1, XG),
        Column("non_penalty_xg", "xG, no\npens", 1, "xG without penalties."),
        Column("xgot", "xGOT", 1, "How many of the shots on goal an average goalie would let in."),
        Column("adjusted_xg", "Adj.\nxG", 1, ADJUSTED_XG),
        Column("xa", "xA", 1, XA),
        Column("recent", f"{short}\nlast {FORM_GAMES}", 0, f"{counted} in the last five listed {sport.words.games}."),
        Column("reading", "Finishing", 0, meaning=FINISHING),
    ]


def _keeper_columns(sport: Sport) -> list[Column]:
    words = sport.words
    return [
        _name_column(words.keeper.capitalize()),
        Column("team", "Team"),
        Column("games", words.games.capitalize(), 0, "With a shot to face."),
        Column("faced", "Faced", 0, f"Shots {words.on_target}."),
        Column("saves", "Saves", 0),
        Column("save_share", "Save %", 0, spell=words.save_share),
        Column("conceded", words.conceded.capitalize(), 0, "Without own goals and empty nets."),
        Column("expected", "Expected", 1, f"What an average {words.keeper} would let in from the same shots."),
        Column("prevented", "Prevented", 1, PREVENTED.replace("keeper", words.keeper), signed=True),
        Column("reading", "Shot-stopping", 0, meaning=KEEPING),
    ]
