"""How a bot rates the choices of each step."""

from __future__ import annotations

from typing import Final

from driftboard.bots import clock
from driftboard.bots.strategy import Plan, best_first
from driftboard.games.flotilla.rules.effects import RALLY
from driftboard.games.flotilla.rules.moves import TileMoves
from driftboard.games.flotilla.rules.steps import copy, influence, load, research
from driftboard.games.flotilla.strategy import charting, spending
from driftboard.games.flotilla.strategy.appraiser import DIAL_PER_TILE, Appraiser

TILES_TRIED: Final = 4
SPOTS_TRIED: Final = 2  # for each tile
RESOURCE_SPENT: Final = 0.4
RALLY_COST: Final = 2.0  # of a turn spent on it
TURNING_PER_ROUND: Final = 8.0  # so high that the search cannot talk a bot out of its plan far from its round
TOO_LATE_TO_TURN: Final = -10.0  # rounds
LAST_QUARTER: Final = 4
TIE_BREAK: Final = 0.1
PRICE_TIE_BREAK: Final = 0.02
CURRENCY_PER_ROUND: Final = 6.0  # so much at stake in the sale of skiffs moves turning by a round
MOST_HASTE: Final = 6.0  # rounds


def haste(judge: Appraiser) -> float:
    """By how many rounds turning should come earlier, where the price of a skiff depends on how many have turned."""
    return max(-MOST_HASTE, min(MOST_HASTE, judge.sale_at_stake() / CURRENCY_PER_ROUND))


def _due(judge: Appraiser) -> float:
    """How many rounds overdue turning is. With a quarter of the supply left, it is too late."""
    state = judge.state
    if state.supply * LAST_QUARTER <= state.tables.points:
        return TOO_LATE_TO_TURN
    return state.round - judge.weights.turn_round + 0.5 + haste(judge)


class Valuation:
    """Most steps rate each action alone, and stopping short counts 0."""

    def merit(self, judge: Appraiser, action: int) -> float:
        raise NotImplementedError

    def plans(self, judge: Appraiser, most: int) -> list[Plan]:
        done = judge.state.tables.done.action
        plans: list[Plan] = []
        for action in judge.state.legal_actions():
            if clock.cuts_short(len(plans)):
                break
            plans.append(Plan([action], 0.0 if action == done else self.merit(judge, action)))
        return best_first(plans, most)


class Play(Valuation):
    def merit(self, judge: Appraiser, action: int) -> float:
        state, weights = judge.state, judge.weights
        card = state.tables.play.card(action)
        merit = judge.card(card)
        for effect in state.tables.cards[card].faces[judge.side].effects:
            if effect.kind == RALLY and state.round != state.last_round:
                merit += weights.rally[judge.side] * len(state.player.discards) - RALLY_COST
                merit += weights.eager if judge.is_sinkside() and _due(judge) > 0.0 else 0.0
        return merit


class Copy(Valuation):
    def merit(self, judge: Appraiser, action: int) -> float:
        return judge.card(copy.top_discard(judge.state, judge.state.tables.copy.seat(action)))


class Turn(Valuation):
    def merit(self, judge: Appraiser, action: int) -> float:
        return TURNING_PER_ROUND * _due(judge) if action == judge.state.tables.turn.action else 0.0


class Influence(Valuation):
    def merit(self, judge: Appraiser, action: int) -> float:
        return judge.ring(judge.state.tables.influence.guild(action), influence.next_space(judge.state, action))


class Transactions(Valuation):
    def merit(self, judge: Appraiser, action: int) -> float:
        return judge.transaction(action)


class Load(Valuation):
    def merit(self, judge: Appraiser, action: int) -> float:
        state = judge.state
        skiff = state.tables.load.skiff(action)
        return TIE_BREAK * state.price(load.resource_under(state, skiff)) + TIE_BREAK * state.player.barrels(skiff)


class Deplete(Valuation):
    def merit(self, judge: Appraiser, action: int) -> float:
        tables = judge.state.tables
        return TIE_BREAK * tables.grid.distance(tables.deplete.hex(action), judge.state.player.home())


class Resource(Valuation):
    def merit(self, judge: Appraiser, action: int) -> float:
        guild = judge.state.tables.gain.guild(action)
        return judge.resource(guild) + PRICE_TIE_BREAK * judge.state.price(guild)


class Seal(Valuation):
    def merit(self, judge: Appraiser, action: int) -> float:
        return judge.seal(judge.state.tables.seal.guild(action))


class Recruit(Valuation):
    def merit(self, judge: Appraiser, action: int) -> float:
        return judge.recruit(judge.state.tables.recruit.guild(action))


class Wild(Valuation):
    def merit(self, judge: Appraiser, action: int) -> float:
        state = judge.state
        guild, roll = state.tables.wild.guild(action), research.ResearchRoll(state)
        short = state.tables.dice_for_bonuses - roll.guilds[guild]
        return judge.bonuses(guild) + TIE_BREAK if 0 < short <= roll.wilds else 0.0


class Spending(Valuation):
    def plans(self, judge: Appraiser, most: int) -> list[Plan]:
        return spending.plans(judge, most)


class Dial(Valuation):
    def merit(self, judge: Appraiser, action: int) -> float:
        state = judge.state
        guild: int = state.tables.dial.guild(action)
        tiles = [state.placed(here).tile for here in state.player.ocean()] + state.player.reserve
        return DIAL_PER_TILE * len([tile for tile in tiles if state.tables.tiles[tile].district == guild])


class Sail(Valuation):
    def plans(self, judge: Appraiser, most: int) -> list[Plan]:
        return [charting.sail_plan(judge)]


class Place(Valuation):
    def plans(self, judge: Appraiser, most: int) -> list[Plan]:
        return charting.placements(judge, judge.state.task.tile, [], most)


def _tiles_with_spots(judge: Appraiser, moves: TileMoves, resource_cost: float, most: int) -> list[Plan]:
    """The few best tiles, each with its best placements."""
    tables = judge.state.tables
    tiles: list[int] = [moves.tile(action) for action in judge.state.legal_actions() if moves.contains(action)]
    plans = [Plan([tables.done.action], 0.0)]
    for tile in sorted(tiles, key=lambda tile: -judge.favorite(tile))[:TILES_TRIED]:
        for plan in charting.placements(judge, tile, [moves.action(tile)], min(SPOTS_TRIED, most)):
            plan.merit -= resource_cost * sum(tables.tiles[tile].cost)
            plans.append(plan)
    return best_first(plans, most)


class Build(Valuation):
    def plans(self, judge: Appraiser, most: int) -> list[Plan]:
        return _tiles_with_spots(judge, judge.state.tables.build, RESOURCE_SPENT, most)


class Keep(Valuation):
    def merit(self, judge: Appraiser, action: int) -> float:
        return judge.favorite(judge.state.tables.keep.tile(action))

    def plans(self, judge: Appraiser, most: int) -> list[Plan]:
        if judge.is_sinkside():
            return _tiles_with_spots(judge, judge.state.tables.keep, 0.0, most)
        return super().plans(judge, most)


VALUATIONS: Final[dict[str, Valuation]] = {
    "play": Play(),
    "copy": Copy(),
    "turn": Turn(),
    "influence": Influence(),
    "transactions": Transactions(),
    "load": Load(),
    "deplete": Deplete(),
    "resource": Resource(),
    "seal": Seal(),
    "recruit": Recruit(),
    "wild": Wild(),
    "event": Spending(),
    "spend": Spending(),
    "dial": Dial(),
    "sail": Sail(),
    "place": Place(),
    "build": Build(),
    "keep": Keep(),
}
