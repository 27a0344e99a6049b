"""Every key of the logger. A sport adds its own in its `keys.py`, as KEYS."""

from dataclasses import dataclass

from modeling.core.entries import OWN_GOAL
from modeling.core.sport import Sport
from modeling.core.surface import Surface

DIGITS = "1234567890"


@dataclass(frozen=True)
class TagKey:
    key: str
    tag: str
    value: str
    label: str  # short enough for a button

    @property
    def name(self) -> str:
        return f"{self.tag}={self.value}"


@dataclass(frozen=True)
class SportKeys:
    tags: tuple[TagKey, ...]
    events: dict[str, str]  # the key of each kind; blank for a button alone
    last_period: int
    charted_from_start: tuple[str, ...] = ()  # tags and parts that nobody who logs a game would miss
    pass_tag: str = ""  # the yes-or-no tag that Shift, or an assist, sets


@dataclass(frozen=True)
class Command:
    label: str
    key: str  # a capital letter, a sign, or a name such as Esc
    hint: str = ""


def sport_keys(sport: Sport) -> SportKeys:
    module = sport.module("keys")
    return module.KEYS if module else SportKeys((), {}, sport.clock.periods)


def commands(sport: Sport, surface: Surface) -> dict[str, Command]:
    """By name: an outcome, a kind of event, a `TagKey.name`, a digit or an action. The sport's keys come first."""
    keys = sport_keys(sport)
    tags = {tag.key: tag for tag in sport.tags_on(surface)}
    own = {}
    for each in keys.tags:
        if tag := tags.get(each.tag):
            meaning = tag.label if each.value == "yes" else tag.values[each.value]
            own[each.name] = Command(surface.say(each.label), each.key, f"{meaning}. Again takes it off.")
    for kind in sport.events_on(surface):
        if kind.key in keys.events:
            own[kind.key] = Command(kind.label, keys.events[kind.key], "Then the player’s number, if you like.")
    taken = {command.key for command in own.values()}
    return own | {
        name: Command(command.label, "", command.hint) if command.key in taken else command
        for name, command in _shared(sport).items()
    }


def command_for(in_use: dict[str, Command], key: str, shift: bool) -> str:
    """Its name, or blank. With Shift a key does what it does without, unless that is a command of its own."""
    names = {command.key: name for name, command in in_use.items()}
    return names.get(f"Shift+{key}" if shift else key) or names.get(key, "")


def _shared(sport: Sport) -> dict[str, Command]:
    outcomes, words, period = sport.outcomes, sport.words, sport.clock.period_noun
    off_a_pass = "With Shift: off a pass." if sport_keys(sport).pass_tag else ""
    instead = f"In place of {outcomes['off_target']}, or after it."
    interval = "Intermission" if sport.clock.periods % 2 else "Half-time"
    return {
        "goal": Command(outcomes["goal"], "G", off_a_pass),
        "saved": Command(outcomes["saved"], "S", off_a_pass),
        "off_target": Command(outcomes["off_target"], "M", off_a_pass),
        "post": Command(outcomes["post"], "P", instead),
        "blocked": Command(outcomes["blocked"], "B", instead),
        OWN_GOAL: Command("Own goal", "O", "Counts in the score of the team shown as shooting, and is no shot."),
        "team": Command("Other team", "T", "Gives the marked or ringed entry to the other team."),
        "next_team": Command(
            "Own half", "Shift+T", "The other team takes the next shot: a long one, from its own half."
        ),
        "assist": Command("Assist", "A", "Then the number of the player who set it up."),
        "keeper": Command(words.keeper.title(), "K", "Then the new number. With a shot selected: from that shot on."),
        "own_tag": Command("Own tag", "/", "A word of your own, such as a play’s name. It filters the shots later."),
        **{digit: Command(digit, digit, "The player’s number.") for digit in DIGITS},
        "no_number": Command("None", "", "Clears the number."),
        "erase": Command("Erase", "Backspace"),
        "confirm": Command("Confirm", "Enter"),
        "earlier": Command("Earlier", "Up"),
        "later": Command("Later", "Down"),
        "cancel": Command("Cancel", "Esc", "Drops the marked spot or the selection."),
        "undo": Command("Undo", "Ctrl+Z"),
        "redo": Command("Redo", "Ctrl+Y"),
        "insert": Command("Insert", "I", "The next entry goes before the selected one."),
        "delete": Command("Delete", "Del", "Deletes the ringed entry. So does Backspace."),
        "next_period": Command("›", "Q", f"The next {period}. The teams change ends."),
        "last_period": Command("‹", "Shift+Q", f"Back a {period}."),
        "clock": Command("Start", "C", "Starts and stops the clock. With a video it runs as that does."),
        "ends": Command("Swap ends", "X", f"If the teams attack the other way from what the {words.surface} shows."),
        "half": Command("One end", "V", f"The attacking end, larger, or the whole {words.surface}."),
        "heat": Command("xG map", "H", f"Shades the {words.surface} by the chance of scoring."),
        "summary": Command(interval, "=", f"The {words.game} so far, on a page that prints."),
    }
