"""What a scene of a real table adds: the directions to follow on the cardboard, and the latest entries.

Each browser remembers which directions it has done, by their `id`. That stands for a direction's step and words, so
after an undo or a correction the browser can tell what is new, what still holds, and what is to be taken back.
"""

import hashlib
from collections.abc import Iterator
from typing import Any, NamedTuple

from driftboard.drawing.directions import Direction
from driftboard.drawing.scene import SETTING_UP
from driftboard.drawing.widgets import with_names
from driftboard.engine.game import CHANCE
from driftboard.table.match import Match
from driftboard.table.position import CHOSEN, DEPUTED, ENTERED, FIXED, ORDERED, ROLLED
from driftboard.web.moments import Moment
from driftboard.web.transcripts import Passage, Transcripts

EARLIER_DIRECTIONS = 150  # that are sent besides all those since a person last did something
LATEST_ENTRIES = 8
ENTRIES_AROUND = 80  # on each side of the one that is being corrected

# How a direction is shown.
COPY = "copy"  # nobody at the table has seen it happen, so it waits for "Done"
CHORE = "chore"  # it follows from what they did
HELD = "held"  # the same, of the entries in hand, which it is not to interrupt


class Told(NamedTuple):
    step: int
    place: int  # among that step's directions
    direction: Direction
    kind: str


def _is_by_hand(passage: Passage, match: Match) -> bool:
    """Whether somebody at the table chose or entered this step."""
    kind = passage.gesture.kind
    return not passage.is_forced and (kind == ENTERED or (kind == CHOSEN and passage.seat in match.owned_seats()))


def _is_unseen(passage: Passage, match: Match) -> bool:
    """Whether it is the doing of a bot, a standing order or the server's dice."""
    gesture = passage.gesture
    if passage.seat != CHANCE and passage.seat not in match.owned_seats():
        return True
    return gesture.seat == passage.seat and gesture.kind in (DEPUTED, ORDERED, ROLLED)


def _entries_in_hand(moment: Moment, passages: list[Passage]) -> int:
    """The step at which the run of dice or draws began that is still going on."""
    first = len(passages)
    while moment.position.to_move == CHANCE and first and passages[first - 1].seat == CHANCE:
        first -= 1
    return first


def _told(moment: Moment, passages: list[Passage]) -> Iterator[Told]:
    match, in_hand = moment.match, _entries_in_hand(moment, passages)
    if not passages or passages[0].gesture.kind != FIXED:
        for place, direction in enumerate(moment.view.preparations(moment.state.game.new_state())):
            yield Told(-1, place, direction, COPY)
    for step, passage in enumerate(passages):
        if not passage.directions or (passage.gesture.kind == FIXED and not passage.is_forced):
            continue
        kind = COPY if _is_unseen(passage, match) else HELD if step >= in_hand else CHORE
        for place, direction in enumerate(passage.directions):
            if kind == COPY or direction.is_chore or passage.is_forced:
                yield Told(step, place, direction, kind)


def _to_copy(moment: Moment, passages: list[Passage]) -> list[dict[str, Any]]:
    told = list(_told(moment, passages))
    steps = reversed(range(len(passages)))
    last_by_hand = next((step for step in steps if _is_by_hand(passages[step], moment.match)), -1)
    first = max(0, sum(item.step < last_by_hand for item in told) - EARLIER_DIRECTIONS)
    while first and told[first - 1].step == told[first].step:
        first -= 1  # a step is sent whole
    return [
        {
            "id": hashlib.sha256(f"{step} {place} {direction.lead} {direction.text}".encode()).hexdigest()[:12],
            "number": number,
            "step": step,
            "kind": kind,
            "heading": with_names(direction.heading or (SETTING_UP if step < 0 else "On the table"), moment.names),
            "lead": with_names(direction.lead, moment.names),
            "text": with_names(direction.text, moment.names),
            "picture": moment.html(direction.picture),
            "marks": moment.html(direction.marks),
        }
        for number, (step, place, direction, kind) in enumerate(told[first:], first)
    ]


def _entries(moment: Moment, passages: list[Passage]) -> list[dict[str, Any]]:
    outcomes = [(step, passage.outcome) for step, passage in enumerate(passages) if passage.outcome]
    if moment.step is None:
        shown = outcomes[-LATEST_ENTRIES:]
    else:
        before = sum(step < moment.step for step, _ in outcomes)
        shown = outcomes[max(0, before - ENTRIES_AROUND) : before + ENTRIES_AROUND]
    return [
        {"step": step, "name": with_names(outcome.name, moment.names), "picture": moment.html(outcome.picture)}
        for step, outcome in shown
    ]


class Copyist:
    def __init__(self) -> None:
        self._transcripts = Transcripts()

    def fields(self, moment: Moment, is_seated: bool) -> dict[str, Any]:
        """Spectators have no cardboard to keep."""
        if not (is_seated and moment.match.is_real()):
            return {"to_copy": [], "entries": []}
        if moment.cardboard is None:
            passages = self._transcripts.passages(moment.match.id, moment.position)
            moment.cardboard = {"to_copy": _to_copy(moment, passages), "entries": _entries(moment, passages)}
        return moment.cardboard
