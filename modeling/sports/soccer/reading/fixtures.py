"""Works out, or asks, which match a row belongs to and whose event it is. A side is never guessed."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from modeling.arrays import Texts, first_rows
from modeling.core import cells, names
from modeling.errors import UserError
from modeling.loading.questions import Question
from modeling.loading.sheets import header_key
from modeling.loading.table import Table
from modeling.sports.soccer.reading.rows import Fixtures, group_codes, name_codes
from modeling.wording import listing

SIDE_WORDS = {"home": "home", "h": "home", "away": "away", "a": "away", "visitor": "away", "visitors": "away"}
_MOST_SPELLINGS = 4  # with more strange names in one match, the column is not one of teams
_LEAGUES = cells.by_spelling(
    {
        "Premier League": "EPL, E0, ENG-Premier League",
        "Championship": "E1",
        "Bundesliga": "D1, GER-Bundesliga",
        "La Liga": "La Liga, SP1, ESP-La Liga",
        "Serie A": "Serie A, I1, ITA-Serie A",
        "Ligue 1": "Ligue 1, F1, FRA-Ligue 1",
        "Eredivisie": "N1",
    }
)


def read_leagues(table: Table, column: str) -> Texts:
    """Providers' codes for the big leagues, as their usual names."""
    return table.convert(column, lambda text: _LEAGUES.get(cells.key(text), cells.tidy(text)), "", "")


def read_refs(table: Table, column: str, provider: str) -> Texts:
    """The provider's id of each row's match, by which two matches of one date and fixture stay two."""
    return table.convert(column, lambda text: f"{provider} {cells.identifier(text).replace(' ', '-')}", "", "")


def stated(table: Table, date: str, home: str, away: str, team: str) -> Fixtures:
    """From columns that name the date and both teams, and the row's team in any spelling."""
    teams = table.text(home, required=True), table.text(away, required=True)
    return on_its_side(table, Fixtures(table.dates(date, required=True), *teams, table.text(team)))


def on_its_side(table: Table, placed: Fixtures) -> Fixtures:
    """With each row's team spelled as its home or away team is. One that is plainly neither is left as it is."""
    home, away, team = placed.home_team, placed.away_team, placed.team
    home_code, away_code, team_code = placed.codes
    rows = np.flatnonzero((team_code != home_code) & (team_code != away_code) & (team_code * home_code * away_code > 0))
    if not len(rows):
        return placed
    fixture = home_code * (away_code.max() + 1) + away_code
    present = set(zip(fixture.tolist(), team_code.tolist(), strict=True))
    playing = {*home_code.tolist(), *away_code.tolist()}
    group = group_codes(fixture[rows], team_code[rows])
    firsts = rows[first_rows(group)]
    strangers = pd.Series(fixture[firsts]).value_counts().to_dict()
    found, questions = {}, {}
    for number, row in enumerate(firsts):
        sides, name = (home[row], away[row]), team[row]
        codes = home_code[row], away_code[row]
        unused = [side for side, code in zip(sides, codes, strict=True) if (fixture[row], code) not in present]
        like = [side for side in sides if names.shortens(name, side)] or [
            side for side in sides if names.likeness(name, side) >= names.ALIKE
        ]
        if cells.key(name) in SIDE_WORDS:
            found[number] = sides[SIDE_WORDS[cells.key(name)] == "away"]
        elif team_code[row] in playing or strangers[fixture[row]] > _MOST_SPELLINGS:
            found[number] = name
        elif len(like) == 1 and like[0] in unused:  # it looks like that side, which has no other rows
            found[number] = like[0]
        elif like or unused:
            questions[number] = _which_side(name, sides)
        else:
            found[number] = name
    found |= _answered(table, questions)
    result = team.copy()
    result[rows] = np.array([found[number] for number in range(len(firsts))], dtype=object)[group]
    return replace(placed, team=result)


def _which_side(name: str, sides: tuple[str, str]) -> Question:
    likest = max(sides, key=lambda side: names.likeness(name, side))
    return Question(
        f"team.{cells.key(name)}",
        f"Which team is “{name}” in {sides[0]} v {sides[1]}?",
        {side: side for side in sides} | {"neither": "Neither: leave those rows out"},
        suggestion=likest if names.likeness(name, likest) >= names.ALIKE else "",
    )


def _answered(table: Table, questions: dict[int, Question]) -> dict[int, str]:
    """A name is asked about once, as long as the answer fits its other matches."""
    found: dict[int, str] = {}
    while questions:
        known = {number: table.answers.known(_of(table, question)) for number, question in questions.items()}
        found |= {number: answer for number, answer in known.items() if answer}
        questions = {number: question for number, question in questions.items() if not known[number]}
        for question in questions.values():
            if {question.key, _of(table, question).full_key} & set(table.answers.given):
                question.key += "." + ".".join(map(cells.key, list(question.choices)[:2]))
        table.ask_all(*{question.key: question for question in reversed(questions.values())}.values())
    return found


def _of(table: Table, question: Question) -> Question:
    return Question(question.key, question.text, question.choices, table.label)


def completed(
    table: Table,
    team: Texts,
    match: Texts | None = None,
    date: NDArray[np.datetime64] | None = None,
    side: Texts | None = None,
    provider: str = "",
    player: Texts | None = None,
) -> Fixtures:
    """For a table that names each row's team but not the fixture. It asks for whatever the other columns leave open.

    `match` tells the matches apart, and `side` is "home" or "away". The team named first is the one suggested as home.
    """
    blank = np.full(len(table), "", dtype=object)
    match, side = blank if match is None else match, blank if side is None else side
    player = blank if player is None else player
    side = np.array([SIDE_WORDS.get(cells.key(name), "") for name in team], dtype=object) if not side.any() else side
    team = np.where([cells.key(name) in SIDE_WORDS for name in team], "", team)
    group = group_codes(match, *([] if date is None else [date]))
    parts = np.split(np.argsort(group, kind="stable"), np.cumsum(np.bincount(group))[:-1])
    drafts = []
    for rows in parts:
        day = "" if date is None else str(date[rows[0]])
        if len(parts) > 1 and not (team[rows].any() or np.isin(side[rows], ("home", "away")).any()):
            day = "NaT"  # stray rows, which are reported and not asked about
        known = table.answers.fixtures.get(f"{provider} {match[rows[0]]}")
        suffix = f".{cells.key(match[rows[0]] or day)}" if len(parts) > 1 else ""
        drafts.append(known or _draft(table, day, team[rows], side[rows], player[rows], suffix))
    asked = [part for draft in drafts for part in draft if isinstance(part, Question)]
    answers = dict(zip(asked, table.ask_all(*asked), strict=True))
    fixtures = []
    for rows, draft in zip(parts, drafts, strict=True):
        day, home, away = (answers[part] if isinstance(part, Question) else part for part in draft)
        if not away:
            away = next((name for name in team[rows] if name and cells.fold(name) != cells.fold(home)), "")
        if isinstance(draft[0], Question):
            _refuse_second_use(table, (day, home, away))
        fixtures.append((day, home, away))
    days, homes, aways = np.array(fixtures, dtype=object)[group].T
    by_side = np.where(side == "home", homes, np.where(side == "away", aways, ""))
    placed = on_its_side(table, Fixtures(days.astype("datetime64[D]"), homes, aways, team))
    return replace(placed, team=np.where(team == "", by_side, placed.team))


def dated(table: Table, home: Texts, away: Texts, team: Texts, match: Texts) -> Fixtures:
    """For a table that names both teams but not the date."""
    group = group_codes(match, *name_codes(home, away))
    firsts = first_rows(group)
    questions = [
        Question(
            f"date.{cells.key(match[row] + home[row] + away[row])}" if len(firsts) > 1 else "date",
            f"When was {home[row]} v {away[row]} {match[row]}".strip() + " played?",
            is_date=True,
        )
        for row in firsts
    ]
    days = np.array(table.ask_all(*questions), dtype="datetime64[D]")
    return on_its_side(table, Fixtures(days[group], home, away, team))


def _draft(table: Table, day: str, team: Texts, side: Texts, player: Texts, suffix: str) -> Sequence[str | Question]:
    """Date, home team and away team, or a question for each. An away team of "" is the one that is not at home."""
    if day == "NaT":
        return day, "", ""
    spellings = pd.Series(team[team != ""], dtype=object)
    teams = spellings.groupby(spellings.map(cells.fold), sort=False).first().tolist()
    if len(teams) > 2:
        raise UserError(
            f"{table.label} has {len(teams)} teams in one match ({listing(teams[:4])}). "
            "Give it a column with each match’s date or id, or one spelling for each team."
        )
    which = " v ".join(teams) if len(teams) == 2 else f"the match of {teams[0]}" if teams else "this match"
    which += f" ({day or suffix[1:]})" if suffix else ""
    when = day or Question(f"date{suffix}", f"When was {which} played?", is_date=True)
    sides = [{name for name in team[side == each] if name} for each in ("home", "away")]
    home, away = (min(each) if len(set(map(cells.fold, each))) == 1 else "" for each in sides)
    if len(teams) == 2:
        if home and away and cells.fold(home) != cells.fold(away):
            return when, home, away
        choices = {name: name for name in teams}
        return when, Question(f"home{suffix}", f"Who was at home in {which}?", choices, suggestion=teams[0]), ""

    def who(venue: str) -> Question:
        hint = next((f" {name} played for it." for name in player[side == venue] if name), "")
        return Question(venue + suffix, f"Who was the {venue} team in {which}?{hint}")

    return when, home or who("home"), away or who("away")


def _refuse_second_use(table: Table, fixture: tuple[str, str, str]) -> None:
    """One set of answers must not turn two files into the same match, unless they are different kinds of table."""
    identity = (*fixture, header_key(table.headings))
    if (first := table.answers.described.setdefault(identity, table.label)) != table.label:
        raise UserError(
            f"{table.label} was given the same date and teams as {first}. "
            f"On the command line, answer for one file with --answer '{table.label}:date=...'."
        )


def who_conceded(table: Table, row: int, placed: Fixtures, player: str) -> str:
    """For an own goal whose side the source leaves in doubt."""
    home, away = placed.home_team[row], placed.away_team[row]
    number = table.row_numbers[row]
    text = f"Which team put the ball into its own net in {home} v {away} ({player or 'own goal'}, row {number})?"
    return table.ask(f"own-goal.{number}", text, {home: home, away: away}) if home and away else ""
