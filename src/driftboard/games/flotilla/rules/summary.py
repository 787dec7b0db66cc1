"""A position as plain data."""

from __future__ import annotations

from typing import Any, Final

from driftboard.engine.game import OVER
from driftboard.games.flotilla.rules import objectives
from driftboard.games.flotilla.rules.effects import EVENT, KINDS, SPEND, Effect
from driftboard.games.flotilla.rules.pieces import Player
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.words import DECKS, GUILD_COUNT, GUILDS, NONE, RESEARCH_EVENTS, SIDES, SOURCES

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


def _research(position: Position) -> list[dict[str, Any]]:
    """FL34: the rolls that are being spent, the latest first. There are several only if a bonus researches."""
    trays = [task.tray for task in [position.task] + position.tasks[::-1] if task.kind in (EVENT, SPEND)]
    return [
        {
            "dice": [face + 1 for face in tray.faces],
            "left": [die + 1 for die in tray.left],
            "events": [RESEARCH_EVENTS[event] for event in tray.taken],
            "picking_for": None if tray.event == NONE else RESEARCH_EVENTS[tray.event],
            "picked": [die + 1 for die in tray.picked],
        }
        for tray in trays
    ]


def summary(position: Position) -> dict[str, Any]:
    tables = position.tables
    data: dict[str, Any] = {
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
        "drawn": [tile + 1 for tile in position.tiles_in_hand()],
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
    if tables.research_is_a_choice:
        data["research"] = [] if position.to_move == OVER else _research(position)
    return data
