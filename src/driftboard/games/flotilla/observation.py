"""A position of Flotilla as numbers."""

from driftboard.engine.observation import Blocks, one_hot, seats_from
from driftboard.games.flotilla.rules import dice, market
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.words import PLACE, SKIFFS, TASKS


def _padded(values: list[int], size: int) -> list[float]:
    return [*values, *[0] * (size - len(values))]


def _player(state: FlotillaState, seat: int) -> list[float]:
    p = state.players[seat]
    figures = [p.side, p.currency, sum(p.points), p.outposts, p.tracker, p.marker, *p.resources, *p.disks, *p.seals]
    return [*figures, *_padded([here + 1 for here in p.skiffs], SKIFFS), *_padded(p.cargo, 4 * SKIFFS)]


def _cards(state: FlotillaState, seat: int) -> list[float]:
    """1 in hand, 2 discarded, 3 on top of the discards."""
    player, places = state.players[seat], [0.0] * len(state.rules.cards)
    for place, cards in enumerate([player.hand, player.discards, player.discards[-1:]], 1):
        for card in cards:
            places[card] = place
    return places


def _tiles(state: FlotillaState, seats: list[int]) -> list[float]:
    """For each tile: its holder from 1, its hex from 1, its turn, depleted, outpost, and whether it is drawn."""
    rows: list[list[float]] = [[0, 0, 0, 0, 0, tile in state.drawn] for tile in range(len(state.rules.tiles))]
    for place, seat in enumerate(seats, 1):
        for tile in state.players[seat].reserve:
            rows[tile][0] = place
        for here in state.players[seat].hexes[1:]:
            placed = state.placed(here)
            rows[placed.tile] = [place, here + 1, placed.turn, placed.depleted, placed.outpost, 0]
    return [number for row in rows for number in row]


def observe(state: FlotillaState, seat: int) -> Blocks:
    game, task = state.rules, state.task
    seats = seats_from(seat, game.players)
    left = [[*market.values_left(state, n), 0][0] if n in state.stacks else 0 for n in range(len(game.objectives))]
    return {
        "phase": one_hot(task.kind, len(TASKS)),
        "task": [
            task.amount,
            task.guild + 1,
            task.detail + 1 if task.kind == PLACE else 0,
            *_padded(state.sails, SKIFFS),
        ],
        "round": [state.round, state.last_round, state.supply],
        "seat": one_hot(seat, game.players),
        "players": [number for s in seats for number in _player(state, s)],
        "cards": [number for s in seats for number in _cards(state, s)],
        "decks": [float(card in state.tops) for card in range(len(game.cards))],
        "tiles": _tiles(state, seats),
        "tracks": [*state.dials, *state.market, *state.traded, state.sonar, state.survivors],
        "objectives": [*left, *(n in market.stacks_of(state, 0) for n in range(len(left)))],
        "artifacts": [(n in state.artifact_bag) + 2 * (n in state.found) for n in range(len(game.artifacts))],
        "research": _padded(dice.research_counts(state) if state.researching else [], 7),
    }
