"""FL31 to FL33: final scoring."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from driftboard.games.flotilla.rules.pieces import Player
from driftboard.games.flotilla.rules.words import BOX

if TYPE_CHECKING:
    from driftboard.games.flotilla.rules.state import FlotillaState

MAJORITIES: Final[list[int]] = BOX["majorities"]
CURRENCY_FOR_A_POINT: Final[int] = BOX["currency_for_a_point"]
RESOURCES_FOR_A_POINT: Final[int] = BOX["resources_for_a_point"]
FINAL_PARTS: Final = ["currency", "resources", "toxicity", "seals"]


def _toxicity(player: Player) -> int:
    return player.marker * 1000 + player.tracker


def majority(state: FlotillaState, seat: int, guild: int) -> int:
    player = state.players[seat]
    seals = player.seals[guild]
    ahead = 0  # after a shared first, the next player has two ahead of them and no prize
    for other in state.players:
        if other.seals[guild] > seals or (other.seals[guild] == seals and _toxicity(other) < _toxicity(player)):
            ahead += 1
    return MAJORITIES[ahead] if seals and ahead < len(MAJORITIES) else 0


def final_parts(state: FlotillaState, seat: int) -> list[int]:
    player = state.players[seat]
    return [
        player.currency // CURRENCY_FOR_A_POINT,
        (sum(player.resources) + sum(player.cargo)) // RESOURCES_FOR_A_POINT,
        state.rules.penalties[player.marker],
        sum([majority(state, seat, guild) for guild in range(4)]),
    ]


def total(state: FlotillaState, seat: int) -> int:
    return sum(state.players[seat].points) + sum(final_parts(state, seat))


def winners(state: FlotillaState) -> list[int]:
    ranks = [[total(state, seat), -_toxicity(p), len(p.crew()), p.currency] for seat, p in enumerate(state.players)]
    best = max(ranks)
    return [seat for seat, rank in enumerate(ranks) if rank == best]
