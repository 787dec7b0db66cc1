"""FL12: copying an opponent's top discard."""

from __future__ import annotations

from typing import Final

from driftboard.games.flotilla.rules.events import CardCopied
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.base import PlayerStep


def top_discard(position: Position, seat: int) -> int:
    return position.players[seat].discards[-1]


def models(position: Position) -> list[int]:
    """The opponents whose top discard can be copied."""
    side = position.player.side
    return [
        seat
        for seat, other in enumerate(position.players)
        if seat != position.seat
        and other.side == side
        and other.discards
        and not position.tables.cards[top_discard(position, seat)].faces[side].copies
    ]


class Copy(PlayerStep):
    def begin(self, position: Position) -> bool:
        if models(position):
            return True
        position.waste("copying", "no opponent on that side has a card to copy")
        return False

    def legal(self, position: Position) -> list[int]:
        return position.tables.copy.actions(models(position))

    def perform(self, position: Position, action: int) -> None:
        rival = position.tables.copy.seat(action)
        card = position.tables.cards[top_discard(position, rival)]
        position.push(card.faces[position.player.side].tasks)
        if position.listening:
            position.report(CardCopied(position.seat, position.cause(), card.name, rival))

    def refusal(self, position: Position, action: int) -> str:
        ours = position.tables.copy.contains(action)
        return "only an opponent's top discard on your side, and no Scholar" if ours else ""


STEP: Final[Copy] = Copy("copy", "a card is to be copied")
