"""FL5, FL8 and FL10 to FL12: playing, rallying, copying and recruiting crew, and turning Skyside."""

from __future__ import annotations

from typing import TYPE_CHECKING

from driftboard.games.flotilla.rules.effects import Effect
from driftboard.games.flotilla.rules.words import (
    CONSOLATION,
    CURRENCY,
    INFLUENCE,
    NONE,
    REVEAL,
    SAIL,
    SINKSIDE,
    SKYSIDE,
    SURVIVORS,
    TURN,
)

if TYPE_CHECKING:
    from driftboard.games.flotilla.rules.state import FlotillaState


def members(state: FlotillaState, guild: int) -> int:
    return len([card for card in state.player.crew() if state.rules.cards[card].belongs_to(guild)])


def models(state: FlotillaState) -> list[int]:
    """The opponents whose top discard can be copied."""
    side = state.player.side
    return [
        seat
        for seat, other in enumerate(state.players)
        if seat != state.seat
        and other.side == side
        and other.discards
        and not state.rules.cards[other.discards[-1]].faces[side].copies
    ]


def playable(state: FlotillaState) -> list[int]:
    cards, side = state.rules.cards, state.player.side
    return [card for card in state.player.hand if not cards[card].faces[side].copies or models(state)]


def play(state: FlotillaState, card: int) -> None:
    state.player.hand.remove(card)
    state.player.discards.append(card)
    enact(state, card)


def enact(state: FlotillaState, card: int) -> None:
    side = state.player.side
    face = state.rules.cards[card].faces[side]
    state.push(face.effects)
    state.tasks.append(Effect(SAIL if side == SINKSIDE else CURRENCY, face.value))


def rally(state: FlotillaState) -> None:
    player = state.player
    player.hand = sorted(player.crew())
    player.discards = []
    if player.side == SINKSIDE:
        state.tasks.append(Effect(TURN))


def turn_skyside(state: FlotillaState) -> None:
    player = state.player
    player.side = SKYSIDE
    player.turned_in = state.round
    for skiff in range(len(player.skiffs)):
        player.unload(skiff)
    player.currency += state.rules.skiff_sale * len(player.skiffs)
    player.skiffs = []
    player.cargo = []
    for here in player.hexes[1:]:
        player.reserve.append(state.placed(here).tile)
        state.sea[here] = None
    player.hexes = player.hexes[:1]


def candidates(state: FlotillaState, deck: int) -> list[int]:
    """The cards that a deck may show next."""
    cards = state.rules.cards
    hidden = [n for n, card in enumerate(cards) if card.guild == deck and card.tier and n not in state.revealed]
    if deck == SURVIVORS:
        return hidden
    for tier in (1, 2):
        shown = len([n for n in state.revealed if cards[n].guild == deck and cards[n].tier == tier])
        left = [n for n in hidden if cards[n].tier == tier]
        if left and shown < state.rules.players:
            return left
    return []


def recruit(state: FlotillaState, deck: int) -> None:
    card = state.tops[deck]
    if card != NONE:
        state.player.hand = sorted(state.player.hand + [card])
        state.tops[deck] = NONE
        state.tasks.append(Effect(REVEAL, 1, deck))
    elif deck == SURVIVORS:
        state.score(CONSOLATION, state.task.source)
    else:
        state.tasks.append(Effect(INFLUENCE, CONSOLATION))
