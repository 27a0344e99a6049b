"""Who is in goal, where the logger has not said. A likely keeper is offered, and credited only after a yes."""

from functools import partial
from itertools import takewhile

from modeling.core.entries import AWAY, HOME, SIDES
from modeling.logbook import games, store
from modeling.logbook.log import GameLog, credited, is_attempt
from modeling.logbook.periods import Offer
from modeling.wording import count, shortened


class KeeperOffers:
    def __init__(self, log: GameLog) -> None:
        self._log = log
        self._unnamed = [side for side in (HOME, AWAY) if not log.setup.keepers[side]]  # when the game was opened
        self._declined: set[str] = set()
        self._previous: dict[tuple[object, ...], games.PreviousKeeper | None] = {}

    def offer(self, first_side: int) -> Offer | None:
        """One at a time, beginning with that side's."""
        offers = (self._offer_for(side) for side in (first_side, 1 - first_side) if side in self._unnamed)
        return next((each for each in offers if each and each.question not in self._declined), None)

    def decline(self, offer: Offer) -> None:
        self._declined.add(offer.question)

    def _offer_for(self, side: int) -> Offer | None:
        log = self._log
        faced = log.where(lambda entry: is_attempt(entry) and credited(entry) != side)
        blank = list(takewhile(lambda uid: not log.entries[uid].keeper, faced))
        first_named = log.entries[faced[len(blank)]].keeper if blank != faced else log.setup.keepers[side]
        if first_named and blank:
            return Offer(
                f"Was {log.person(side, first_named)} in goal for {log.team(side)} from the start?",
                f"Yes, for {count(len(blank), 'earlier shot')} too",
                partial(self._credit, side, first_named, blank, is_in_goal=False),
            )
        faces_no_shots = log.setup.charted == SIDES[side]
        if first_named or faces_no_shots or log.position.finished:
            return None
        previous = self._previous_keeper(side)
        if previous is None or log.is_stranger(side, previous.number):
            return None
        who = log.person(side, previous.number)
        return Offer(
            f"{who} was in goal for {log.team(side)} against {shortened(previous.opponent, 30)}. "
            f"In this {log.sport.words.game} too?",
            f"Yes, {shortened(who, 30)} is in goal",
            partial(self._credit, side, previous.number, blank, is_in_goal=True),
        )

    def _previous_keeper(self, side: int) -> games.PreviousKeeper | None:
        """Looked up once, as the offer is asked for after every key."""
        log, setup = self._log, self._log.setup
        key = setup.teams[side], setup.day, setup.league, setup.surface.key
        if key not in self._previous:
            self._previous[key] = games.previous_keeper(log.workspace, log.sport, log.id, setup, side)
        return self._previous[key]

    def _credit(self, side: int, number: str, uids: list[str], is_in_goal: bool) -> str:
        log = self._log
        with log.editing(f"{log.sport.words.keeper} from the start"):
            for uid in uids:
                store.update_entry(log.workspace, log.id, uid, keeper=number)
            if is_in_goal:
                store.update_log(log.workspace, log.id, **{f"{SIDES[side]}_keeper": number})
        return f"In goal for {log.team(side)} from the start: {log.person(side, number)}"
