"""A position as plain data."""

from __future__ import annotations

from typing import Any, Final

from driftboard.games.flotilla.rules import objectives
from driftboard.games.flotilla.rules.effects import KINDS, Effect
from driftboard.games.flotilla.rules.pieces import Player
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.words import DECKS, GUILD_COUNT, GUILDS, NONE, SIDES, SOURCES

_BITS_FOR_A_DEPTH: Final = 8


def _named(names: list[str], values: list[Any]) -> dict[str, Any]:
    return dict(zip(names, values, strict=True))


def _detail(task: Effect) -> int:
    """A task has at most one of these terms, and programs that read `to_dict` get it as one number."""
    dice = sum([count << (_BITS_FOR_A_DEPTH * depth) for depth, count in enumerate(task.dice)])
    return task.keep + task.coin + max(0, task.tile) + dice


def _player(position: Position, player: Player) -> dict[str, Any]:
    tables = position.tables
    return {
        "side": SIDES[player.side],
        "currency": player.currency,
        "points": _named(SOURCES, player.points),
        "resources": _named(tables.resources, player.resources),
        "hand": [tables.cards[card].name for card in player.hand],
        "discards": [tables.cards[card].name for card in player.discards],
        "skiffs": [
            {"hex": tables.grid.names[here], "cargo": _named(tables.resources, player.cargo(n))}
            for n, here in enumerate(player.skiffs)
        ],
        "tile_reserve": [tile + 1 for tile in player.reserve],
        "outposts": player.outposts,
        "rings": _named(GUILDS, [disk + 1 for disk in player.disks]),
        "seals": _named(GUILDS, player.seals),
        "toxicity": {"tracker": player.tracker, "marker": player.marker},
    }


def summary(position: Position) -> dict[str, Any]:
    tables = position.tables
    return {
        "to_move": position.to_move,
        "round": position.round,
        "last_round": position.last_round or None,
        "seat": position.seat,
        "phase": KINDS[position.task.kind],
        "tasks": [[KINDS[task.kind], task.amount, _detail(task)] for task in [position.task] + position.tasks[::-1]],
        "point_supply": position.supply,
        "players": [_player(position, player) for player in position.players],
        "sea": {
            tables.grid.names[here]: {
                "tile": placed.tile + 1 or None,
                "turn": placed.turn,
                "owner": placed.owner,
                "depleted": placed.depleted,
                "outpost": placed.outpost,
            }
            for here, placed in enumerate(position.sea)
            if placed is not None
        },
        "bag": [tile + 1 for tile in position.bag],
        "drawn": [tile + 1 for tile in position.drawn],
        "dice": [face + 1 for face in position.faces],
        "sails": position.sails.copy(),
        "decks": _named(DECKS, [tables.cards[card].name if card != NONE else None for card in position.tops]),
        "objectives": [
            {"set": stack + 1, "values": objectives.values_left(position, stack)} for stack in position.stacks
        ],
        "artifacts": [tables.artifacts[number].name for number in position.found],
        "dials": _named(GUILDS, position.dials),
        "prices": _named(tables.resources, [position.price(guild) for guild in range(GUILD_COUNT)]),
        "traded": _named(tables.resources, position.traded),
        "sonar": position.sonar + 1,
        "survivors": position.survivors + 1,
    }
