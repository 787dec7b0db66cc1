"""FL14 to FL16: buying a skiff, building an outpost, and buying or selling a resource."""

from __future__ import annotations

from typing import Final

from driftboard.engine.rng import Rng
from driftboard.games.flotilla.rules import objectives
from driftboard.games.flotilla.rules.events import Bought, ObjectiveCounted, OutpostBuilt, SkiffBought, Sold
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.base import PlayerStep
from driftboard.games.flotilla.rules.words import FROM_OUTPOSTS, GUILD_COUNT, NONE, SINKSIDE

_TOO_DEAR: Final = "you cannot pay for it"


def _cannot_buy(position: Position, guild: int) -> str:
    if position.traded[guild] < 0:
        return "you cannot buy what you have sold in this turn"
    return _TOO_DEAR if position.price(guild) > position.player.currency else ""


def _cannot_sell(position: Position, guild: int) -> str:
    if position.traded[guild] > 0:
        return "you cannot sell what you have bought in this turn"
    return "" if position.player.resources[guild] else "you have none in your reserve"


def _cannot_buy_skiff(position: Position) -> str:
    player = position.player
    if player.side != SINKSIDE:
        return "only Sinksiders have skiffs"
    if len(player.skiffs) == position.tables.most_skiffs:
        return "all your skiffs are in play"
    return _TOO_DEAR if position.tables.skiff_price > player.currency else ""


def _cannot_build(position: Position, stack: int) -> str:
    player = position.player
    if player.outposts == position.tables.most_outposts:
        return "you have built all your outposts"
    if stack not in objectives.stacks_of(position, player.side) or not objectives.values_left(position, stack):
        return "no such objective is on offer on your side"
    if objectives.outpost_price(position) > player.currency:
        return _TOO_DEAR
    return "" if _meets(position, stack) else "you do not have what that objective asks for"


def _meets(position: Position, stack: int) -> bool:
    for need, least in objectives.objective(position, stack).needs:
        if objectives.standing(position, need) < least:
            return False
    return True


def deals(position: Position) -> list[int]:
    """The transactions that the player could make now."""
    tables, player = position.tables, position.player
    actions = _purchases_and_sales(position)
    if player.outposts < tables.most_outposts and objectives.outpost_price(position) <= player.currency:
        for stack in sorted(objectives.stacks_of(position, player.side)):
            if objectives.values_left(position, stack) and _meets(position, stack):
                actions.append(tables.outpost.action(stack))
    return actions


def _purchases_and_sales(position: Position) -> list[int]:
    tables = position.tables
    actions: list[int] = []
    for guild in range(GUILD_COUNT):
        if not _cannot_buy(position, guild):
            actions.append(tables.buy.action(guild))
    for guild in range(GUILD_COUNT):
        if not _cannot_sell(position, guild):
            actions.append(tables.sell.action(guild))
    if not _cannot_buy_skiff(position):
        actions.append(tables.buy_skiff.action)
    return actions


def _trade(position: Position, guild: int, bought: int) -> None:
    """`bought` is 1, or -1 for a sale."""
    price = position.price(guild)
    position.player.currency -= bought * price
    position.player.resources[guild] += bought
    position.traded[guild] += bought
    if position.listening:
        deal = Bought if bought > 0 else Sold
        position.report(deal(position.seat, position.cause(), position.tables.resources[guild], price))


def _buy_skiff(position: Position) -> None:
    position.player.currency -= position.tables.skiff_price
    position.player.add_skiff()
    if position.listening:
        position.report(SkiffBought(position.seat, position.cause(), position.tables.skiff_price))


def _build(position: Position, stack: int) -> None:
    price, site = objectives.outpost_price(position), objectives.free_site(position)
    objective, points = objectives.objective(position, stack), objectives.points_for(position, stack)
    if position.listening and objective.per:
        count, each = objectives.standing(position, objective.per), objectives.values_left(position, stack)[0]
        position.report(ObjectiveCounted(position.seat, position.cause(), objective.name, objective.per, count, each))
    position.player.currency -= price
    position.player.outposts += 1
    position.claimed[stack] += 1
    if site != NONE:
        position.sea[site] = position.placed(site).with_outpost()
    if position.listening:
        where = None if site == NONE else position.tables.grid.names[site]
        position.report(OutpostBuilt(position.seat, position.cause(), objective.name, where, price, points))
    position.take_points(points, FROM_OUTPOSTS)


class Transactions(PlayerStep):
    def legal(self, position: Position) -> list[int]:
        return [position.tables.done.action] + deals(position)

    def random_action(self, position: Position, rng: Rng) -> int:
        """Objectives are slow to judge, so only one that is drawn is judged."""
        sure = _purchases_and_sales(position) + [position.tables.done.action]
        stacks = objectives.stacks_of(position, position.player.side)
        while (drawn := rng.below(len(sure) + len(stacks))) >= len(sure):
            stack = stacks.pop(drawn - len(sure))
            if not _cannot_build(position, stack):
                return position.tables.outpost.action(stack)
        return sure[drawn]

    def perform(self, position: Position, action: int) -> None:
        tables = position.tables
        if action == tables.done.action:
            if position.listening and not deals(position):
                what = "further trading" if position.task.under_way else "trading"
                position.waste(what, "there is nothing to sell, and nothing that can be bought")
            else:
                self.report_finished(position)
            return
        position.repeat()
        if tables.buy.contains(action):
            _trade(position, tables.buy.guild(action), 1)
        elif tables.sell.contains(action):
            _trade(position, tables.sell.guild(action), -1)
        elif tables.outpost.contains(action):
            _build(position, tables.outpost.stack(action))
        else:
            _buy_skiff(position)

    def refusal(self, position: Position, action: int) -> str:
        tables = position.tables
        if tables.buy.contains(action):
            return _cannot_buy(position, tables.buy.guild(action))
        if tables.sell.contains(action):
            return _cannot_sell(position, tables.sell.guild(action))
        if tables.outpost.contains(action):
            return _cannot_build(position, tables.outpost.stack(action))
        return _cannot_buy_skiff(position) if tables.buy_skiff.contains(action) else ""


STEP: Final[Transactions] = Transactions("transactions", "it is time for transactions")
