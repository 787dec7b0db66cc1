"""Why a move is not allowed, in a player's words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from driftboard.games.flotilla.rules import market, sea
from driftboard.games.flotilla.rules.words import TASKS

if TYPE_CHECKING:
    from driftboard.games.flotilla.rules.state import FlotillaState

# By the kind of step: the verb of its moves, what it waits for, and why a move with that verb may still be refused.
_STEPS: Final = {
    "resource": ("gain", "a resource is to be chosen", ""),
    "influence": ("influence", "influence is to be used", "the effect names another guild, or that is no third space"),
    "transactions": ("", "it is time for transactions", ""),
    "draw": ("tile", "tiles are being drawn", "that tile is not in the bag"),
    "build": ("build", "a tile may be built", "you must hold the tile, its cost and room for it"),
    "dive": ("die", "the dive dice are being rolled", ""),
    "research": ("die", "the research dice are being rolled", ""),
    "seal": ("seal", "a seal is to be put on a guild", ""),
    "recruit": ("recruit", "a crew card is to be chosen", ""),
    "dial": ("dial", "a dial is to be raised", "that dial is at its highest"),
    "artifact": ("artifact", "an artifact is being drawn", "that artifact is not in the bag"),
    "copy": ("copy", "a card is to be copied", "only an opponent's top discard on your side, and no Scholar"),
    "play": ("play", "a crew card is to be played", "that card is not in your hand, or has no card to copy"),
    "sail": ("sail", "skiffs are sailing", "a skiff needs a step left, and a tile of your own to sail onto"),
    "turn": ("", "you are to turn Skyside or stay", ""),
    "keep": ("keep", "a drawn tile is to be kept", "you did not draw that tile, or it fits nowhere"),
    "place": ("place", "the chosen tile is to be placed", "it looks the same with a lower turn, so use that"),
    "load": ("load", "a barrel is to be loaded", "that skiff has no room or no fresh tile, or is no real choice"),
    "deplete": ("deplete", "a tile is to be depleted", "fresh tiles under your skiffs go first, then your others"),
    "wild": ("wild", "a wild die is to be given a guild", ""),
    "reveal": ("reveal", "a crew deck's top card is being drawn", "that card cannot come next in this deck"),
    "objective": ("objective", "objectives are being drawn", "that set has been drawn"),
    "remove": ("artifact", "artifacts are being set aside", "that artifact is not of this guild"),
}


def refusal(state: FlotillaState, action: int) -> str:
    rules = state.rules
    step = TASKS[state.task.kind]
    verb, waiting, cause = _STEPS[step]
    if step == "transactions" and rules.buy <= action < rules.load:
        return market.obstacle(state, action)
    if step == "place" and action >= rules.place:
        return sea.obstacle(state, state.task.detail, (action - rules.place) // 6) or cause
    return cause if rules.notations[action].split()[0] == verb else waiting
