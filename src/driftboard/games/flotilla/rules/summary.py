"""A position as plain data."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from driftboard.games.flotilla.rules import market
from driftboard.games.flotilla.rules.pieces import Player
from driftboard.games.flotilla.rules.words import DECKS, GUILDS, NONE, SIDES, SOURCES, TASKS

if TYPE_CHECKING:
    from driftboard.games.flotilla.rules.state import FlotillaState


def _named(names: list[str], values: list[Any]) -> dict[str, Any]:
    return dict(zip(names, values, strict=True))


def _player(state: FlotillaState, player: Player) -> dict[str, Any]:
    rules = state.rules
    return {
        "side": SIDES[player.side],
        "currency": player.currency,
        "points": _named(SOURCES, player.points),
        "resources": _named(rules.resources, player.resources),
        "hand": [rules.cards[card].name for card in player.hand],
        "discards": [rules.cards[card].name for card in player.discards],
        "skiffs": [
            {"hex": rules.grid.names[here], "cargo": _named(rules.resources, player.cargo[n * 4 : n * 4 + 4])}
            for n, here in enumerate(player.skiffs)
        ],
        "tile_reserve": [tile + 1 for tile in player.reserve],
        "outposts": player.outposts,
        "rings": _named(GUILDS, [disk + 1 for disk in player.disks]),
        "seals": _named(GUILDS, player.seals),
        "toxicity": {"tracker": player.tracker, "marker": player.marker},
    }


def summary(state: FlotillaState) -> dict[str, Any]:
    rules = state.rules
    return {
        "to_move": state.to_move,
        "round": state.round,
        "last_round": state.last_round or None,
        "seat": state.seat,
        "phase": TASKS[state.task.kind],
        "tasks": [[TASKS[task.kind], task.amount, task.detail] for task in [state.task] + state.tasks[::-1]],
        "point_supply": state.supply,
        "players": [_player(state, player) for player in state.players],
        "sea": {
            rules.grid.names[here]: {
                "tile": placed.tile + 1 or None,
                "turn": placed.turn,
                "owner": placed.owner,
                "depleted": placed.depleted,
                "outpost": placed.outpost,
            }
            for here, placed in enumerate(state.sea)
            if placed is not None
        },
        "bag": [tile + 1 for tile in state.bag],
        "drawn": [tile + 1 for tile in state.drawn],
        "dice": [face + 1 for face in state.faces],
        "sails": state.sails.copy(),
        "decks": _named(DECKS, [rules.cards[card].name if card != NONE else None for card in state.tops]),
        "objectives": [{"set": stack + 1, "values": market.values_left(state, stack)} for stack in state.stacks],
        "artifacts": [rules.artifacts[number].name for number in state.found],
        "dials": _named(GUILDS, state.dials),
        "prices": _named(rules.resources, [market.price(state, guild) for guild in range(4)]),
        "traded": _named(rules.resources, state.traded),
        "sonar": state.sonar + 1,
        "survivors": state.survivors + 1,
    }
