"""FL31 to FL33: final scoring."""

from __future__ import annotations

from typing import Final

from driftboard.games.flotilla.rules.pieces import Player
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.words import GUILD_COUNT

FINAL_PARTS: Final = ["currency", "resources", "toxicity", "seals"]


def _less_toxic(one: Player, other: Player) -> bool:
    return one.marker < other.marker or (one.marker == other.marker and one.tracker < other.tracker)


def majority(position: Position, seat: int, guild: int, more: int = 0) -> int:
    """A seat's prize for its seals on a guild, as it is or with so many more."""
    player, prizes = position.players[seat], position.tables.majorities
    seals = player.seals[guild] + more
    ahead = 0  # after a shared first, the next player has two ahead of them and no prize
    for other in position.players:
        if other.seals[guild] > seals or (other.seals[guild] == seals and _less_toxic(other, player)):
            ahead += 1
    return prizes[ahead] if seals and ahead < len(prizes) else 0


def majorities(position: Position, seat: int) -> int:
    return sum([majority(position, seat, guild) for guild in range(GUILD_COUNT)])


def final_parts(position: Position, seat: int) -> list[int]:
    """In the order of FINAL_PARTS."""
    tables, player = position.tables, position.players[seat]
    return [
        player.currency // tables.currency_for_a_point,
        (sum(player.resources) + player.all_barrels()) // tables.resources_for_a_point,
        tables.penalties[player.marker],
        majorities(position, seat),
    ]


def total(position: Position, seat: int) -> int:
    return position.players[seat].all_points() + sum(final_parts(position, seat))


def winners(position: Position) -> list[int]:
    ranks = [
        [total(position, seat), -player.marker, -player.tracker, len(player.crew()), player.currency]
        for seat, player in enumerate(position.players)
    ]
    best = max(ranks)
    return [seat for seat, rank in enumerate(ranks) if rank == best]
