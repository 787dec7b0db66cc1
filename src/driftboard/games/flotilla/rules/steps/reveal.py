"""FL5: a deck of crew shows its next card."""

from __future__ import annotations

from typing import Final

from driftboard.engine.events import NOBODY
from driftboard.engine.steps import ChanceStep
from driftboard.games.flotilla.rules.events import CardRevealed
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.words import DECKS, SURVIVORS


def _candidates(position: Position) -> list[int]:
    """A guild's deck has a card of tier 1 for each player, on as many of tier 2."""
    cards, deck = position.tables.cards, position.task.guild
    revealed = set(position.revealed)
    if deck == SURVIVORS:
        return [n for n in position.tables.decks[deck] if n not in revealed]
    for tier in (1, 2):
        of_tier = [n for n in position.tables.decks[deck] if cards[n].tier == tier]
        left = [n for n in of_tier if n not in revealed]
        if left and len(of_tier) - len(left) < position.tables.players:
            return left
    return []


class Reveal(ChanceStep[Position]):
    def begin(self, position: Position) -> bool:
        return len(_candidates(position)) > 0

    def legal(self, position: Position) -> list[int]:
        return position.tables.reveal.actions(_candidates(position))

    def perform(self, position: Position, action: int) -> None:
        card, deck = position.tables.reveal.card(action), position.task.guild
        position.tops[deck] = card
        position.revealed.append(card)
        if position.listening:
            position.report(CardRevealed(NOBODY, position.cause(), DECKS[deck], position.tables.cards[card].name))

    def refusal(self, position: Position, action: int) -> str:
        return "that card cannot come next in this deck" if position.tables.reveal.contains(action) else ""


STEP: Final[Reveal] = Reveal("reveal", "a crew deck's top card is being drawn")
