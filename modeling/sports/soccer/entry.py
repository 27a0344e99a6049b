"""Events as the user types them."""

from dataclasses import dataclass, replace

from modeling.core import cells
from modeling.core.entries import AWAY, HOME, OUTCOMES, Entry, with_tags
from modeling.core.typed import typed_number
from modeling.errors import UserError
from modeling.sports.soccer import events as ev
from modeling.sports.soccer.reading.clock import parse_minute

# By event, or for a shot by its outcome.
KINDS = {
    "goal": "Goal",
    "saved": "Shot saved",
    "off_target": "Shot missed",
    "blocked": "Shot blocked",
    "post": "Shot on post",
    "shot": "Shot",
    "own_goal": "Own goal",
    "corner": "Corner",
    "yellow_card": "Yellow card",
    "red_card": "Red card",
    "bench_red_card": "Bench red",
    "period_end": "End of half",
}
SHOT_KINDS = ("shot", *OUTCOMES)
_BENCH = "bench"
_LONGEST_STOPPAGE = 20  # minutes, past which it is extra time


@dataclass(frozen=True)
class TypedEvent:
    """The fields of the event form."""

    minute: str
    home: bool
    kind: str
    player: str = ""
    xg: str = ""
    penalty: bool = False
    extra_time: bool = False

    @classmethod
    def of(cls, event: Entry, half: float = ev.HALF, extra: float = ev.EXTRA) -> "TypedEvent":
        xg = "" if event.xg is None else f"{round(event.xg, 3):g}"
        minute, kind = ev.spoken(event.period, event.minute, half, extra), event.outcome or event.kind
        return cls(
            minute, event.side == HOME, kind, event.player, xg, event.tag("situation") == "penalty", event.period > 2
        )

    def event(self, old: Entry | None = None, half: float = ev.HALF, extra: float = ev.EXTRA) -> Entry:
        """What the form does not show, such as the position, stays as in `old`."""
        period, minute = self._time(half, extra)
        is_shot = self.kind in SHOT_KINDS
        kind, side = "shot" if is_shot else self.kind, HOME if self.home else AWAY
        old = old if old and old.kind == kind else Entry(side, kind)
        changed = replace(old, side=side, period=period, minute=minute, player=cells.tidy(self.player))
        if not is_shot:
            return changed
        situation = "" if old.tag("situation") == "penalty" else old.tag("situation")
        return replace(
            changed,
            outcome="" if self.kind == "shot" else self.kind,
            xg=old.xg if self.xg == TypedEvent.of(old).xg else typed_number(self.xg, "xG", 0, 1),
            tags=with_tags(old.tags, situation="penalty" if self.penalty else situation),
        )

    def _time(self, half: float, extra: float) -> tuple[int, int]:
        try:
            clock = parse_minute(self.minute, any_length=True)
        except ValueError:
            clock = 0j
        minute, added = int(clock.real), int(clock.imag)
        ends = ev.period_end([1, 2, 3, 4], half, extra).tolist()
        if not minute or (added and minute not in ends):
            raise UserError(f"Type a minute such as 33 or {ends[0]}+2. The first minute is 1.")
        if minute > ends[-1] + _LONGEST_STOPPAGE:
            raise UserError(f"Type a minute of the match. Even extra time ends at {ends[-1]}.")
        period = 1 + sum(minute > end for end in ends[:-1])
        is_stoppage = not (self.extra_time or added) and minute <= ends[1] + _LONGEST_STOPPAGE
        return min(period, 2) if is_stoppage else period, minute + added


def typed_card(text: str, side: int, half: float, extra: float) -> Entry | None:
    """A red card from its minute, which “bench” may follow. None for a blank."""
    if not (text := cells.tidy(text).lower()):
        return None
    kind = "bench_red_card" if text.endswith(_BENCH) else "red_card"
    return TypedEvent(text.removesuffix(_BENCH), side == HOME, kind).event(None, half, extra)


def spell_card(card: Entry, half: float, extra: float) -> str:
    minute = ev.spoken(card.period, card.minute, half, extra)
    return f"{minute} {_BENCH}" if card.kind == "bench_red_card" else minute
