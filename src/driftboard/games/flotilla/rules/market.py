"""FL14 to FL17: transactions."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from driftboard.games.flotilla.rules import sea
from driftboard.games.flotilla.rules.components import Objective
from driftboard.games.flotilla.rules.pieces import Placed
from driftboard.games.flotilla.rules.words import (
    BOX,
    DONE,
    FROM_MARKET,
    FROM_OUTPOSTS,
    NEEDS,
    NONE,
    OUTPOSTS,
    SINKSIDE,
    SKIFF_PRICE,
    SKIFFS,
    SKYSIDE,
)

if TYPE_CHECKING:
    from driftboard.games.flotilla.rules.state import FlotillaState

FLOATING: Final[list[int]] = BOX["floating"]
BOTTOM_POINTS: Final[int] = BOX["market_points"]["bottom"]
TOP_POINTS: Final[int] = BOX["market_points"]["top"]
TOO_DEAR: Final = "you cannot pay for it"


def price(state: FlotillaState, guild: int) -> int:
    return state.rules.prices[state.market[guild]]


def stacks_of(state: FlotillaState, side: int) -> list[int]:
    count = state.rules.players
    return state.stacks[:count] if side == SINKSIDE else state.stacks[count:]


def objective(state: FlotillaState, stack: int) -> Objective:
    return state.rules.objectives[stack][SINKSIDE if stack in stacks_of(state, SINKSIDE) else SKYSIDE]


def values_left(state: FlotillaState, stack: int) -> list[int]:
    return objective(state, stack).values[state.claimed[stack] :]


def free_site(state: FlotillaState) -> int:
    for here in state.player.hexes[1:]:
        placed = state.placed(here)
        if not placed.outpost and state.rules.tiles[placed.tile].sites[state.player.side]:
            return here
    return NONE


def outpost_price(state: FlotillaState) -> int:
    player = state.player
    floating = FLOATING[player.side] if free_site(state) == NONE else 0
    return state.rules.outpost_prices[player.side][player.outposts] + floating


def standing(state: FlotillaState, need: int) -> int:
    """How much the player has of something that an objective may ask for."""
    player = state.player
    name = NEEDS[need]
    if name == "skiffs":
        return len(player.skiffs)
    if name == "crew":
        return len(player.crew())
    if name == "seals":
        return sum(player.seals)
    if name == "watercraft":
        return max([0] + [len(sea.watercraft(state, here, NONE)) for here in player.hexes[1:]])
    tiles = [state.rules.tiles[state.placed(here).tile] for here in player.hexes[1:]]
    if name == "deep":
        return len([tile for tile in tiles if tile.depth == 2])
    if name == "buildings":
        return len([tile for tile in tiles if tile.building])
    return len({tile.district for tile in tiles}) if name == "districts" else len(tiles)


def obstacle(state: FlotillaState, action: int) -> str:
    """Why a transaction is not allowed, or ""."""
    rules, player = state.rules, state.player
    if action < rules.sell:
        if state.traded[action - rules.buy] < 0:
            return "you cannot buy what you have sold in this turn"
        return TOO_DEAR if price(state, action - rules.buy) > player.currency else ""
    if action < rules.skiff:
        if state.traded[action - rules.sell] > 0:
            return "you cannot sell what you have bought in this turn"
        return "" if player.resources[action - rules.sell] else "you have none in your reserve"
    if action == rules.skiff:
        if player.side != SINKSIDE:
            return "only Sinksiders have skiffs"
        if len(player.skiffs) == SKIFFS:
            return "all your skiffs are in play"
        return TOO_DEAR if SKIFF_PRICE > player.currency else ""
    stack = action - rules.outpost
    if player.outposts == OUTPOSTS:
        return "you have built all your outposts"
    if stack not in stacks_of(state, player.side) or not values_left(state, stack):
        return "no such objective is on offer on your side"
    if outpost_price(state) > player.currency:
        return TOO_DEAR
    for need, least in objective(state, stack).needs:
        if standing(state, need) < least:
            return "you do not have what that objective asks for"
    return ""


def choices(state: FlotillaState) -> list[int]:
    rules = state.rules
    offers = list(range(rules.buy, rules.outpost))
    offers += [rules.outpost + stack for stack in sorted(stacks_of(state, state.player.side))]
    return [DONE] + [action for action in offers if not obstacle(state, action)]


def transact(state: FlotillaState, action: int) -> None:
    rules, player = state.rules, state.player
    if action < rules.skiff:
        guild = (action - rules.buy) % 4
        bought = 1 if action < rules.sell else -1
        player.currency -= bought * price(state, guild)
        player.resources[guild] += bought
        state.traded[guild] += bought
    elif action == rules.skiff:
        player.currency -= SKIFF_PRICE
        player.add_skiff()
    else:
        player.currency -= outpost_price(state)
        site = free_site(state)
        if site != NONE:
            old = state.placed(site)
            state.sea[site] = Placed(old.tile, old.turn, old.owner, old.depleted, True)
        player.outposts += 1
        state.score(values_left(state, action - rules.outpost)[0], FROM_OUTPOSTS)
        state.claimed[action - rules.outpost] += 1


def overflow(state: FlotillaState, guild: int, traded: int) -> int:
    """The points for moving a price by so many spaces."""
    space = state.market[guild] + traded
    return BOTTOM_POINTS * max(0, -space) + TOP_POINTS * max(0, space - len(state.rules.prices) + 1)


def move_prices(state: FlotillaState) -> None:
    for guild, traded in enumerate(state.traded):
        if traded:
            state.score(overflow(state, guild, traded), FROM_MARKET)
            state.market[guild] = max(0, min(len(state.rules.prices) - 1, state.market[guild] + traded))
            state.traded[guild] = 0
