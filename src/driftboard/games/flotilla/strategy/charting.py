"""Planning on the sea: where skiffs sail, and where tiles go."""

from __future__ import annotations

from driftboard.bots.strategy import Plan, best_first
from driftboard.games.flotilla.rules import dice, sailing, sea
from driftboard.games.flotilla.rules.words import ARTIFACT, DONE, HOLD, NONE, SINKSIDE, SONAR
from driftboard.games.flotilla.strategy.worth import Appraiser


def sail_plan(judge: Appraiser) -> Plan:
    state, weights = judge.state, judge.weights
    player = state.player
    actions: list[int] = []
    for skiff in range(len(player.skiffs)):
        best: list[int] = []
        highest = -1000.0
        for voyage in sailing.voyages(state, skiff):
            aboard = 0 if voyage.unloads else player.barrels(skiff)
            distance = state.rules.grid.distance(voyage.end, player.hexes[0])
            merit = (player.barrels(skiff) - aboard) * weights.resource[SINKSIDE] - weights.far * distance * aboard / 2
            if dice.is_fresh(state, voyage.end):
                tile = state.rules.tiles[state.placed(voyage.end).tile]
                merit += weights.die + weights.room * (HOLD - aboard) + weights.depth * tile.depth
            if merit > highest:
                best, highest = voyage.actions, merit
        actions += best
    return Plan(actions + [DONE])


def placements(judge: Appraiser, tile: int, opening: list[int], most: int) -> list[Plan]:
    """The best hexes for a tile, each with its best turn."""
    state, weights = judge.state, judge.weights
    rules = state.rules
    circle = weights.plain[ARTIFACT if judge.side == SINKSIDE else SONAR]
    plans: list[Plan] = []
    for here in sea.spots(state, tile):
        best, highest = 0, -1000.0
        for turn in rules.tiles[tile].turns[judge.side]:
            merit = 0.0 if judge.side == SINKSIDE else _deck_merit(judge, tile, here, turn)
            for corner in range(6):
                count = sea.wedges_meeting(state, tile, here, turn, corner)
                if count > 1:
                    merit += circle if count == 3 else weights.pair * judge.future * _is_open(judge, here, corner)
            if merit > highest:
                best, highest = turn, merit
        if judge.side == SINKSIDE:
            highest += 3.0 + weights.depth * rules.tiles[tile].depth + rules.tiles[tile].sites[SINKSIDE]
            highest -= weights.far * min(4, rules.grid.distance(here, state.player.hexes[0]))
        plans.append(Plan(opening + [rules.place + here * 6 + best], highest))
    return best_first(plans, most)


def _is_free(judge: Appraiser, here: int, edge: int) -> bool:
    there = judge.state.rules.neighbors[here * 6 + edge]
    return there != NONE and judge.state.sea[there] is None


def _is_open(judge: Appraiser, here: int, corner: int) -> bool:
    return _is_free(judge, here, corner) or _is_free(judge, here, (corner + 1) % 6)


def _deck_merit(judge: Appraiser, tile: int, here: int, turn: int) -> float:
    a, b = sea.factors(judge.state, tile, here, turn)
    deck = judge.state.rules.tiles[tile].decks[turn]
    merit = float(a * b)
    for edge in range(6):
        if deck >> edge & 1 and _is_free(judge, here, edge):
            merit += judge.weights.open_deck * judge.future
    return merit
