"""What each player can get of each mineral, and a rough forecast of who gets what is left in the supply."""

from __future__ import annotations

from mypy_extensions import i64

from driftboard.engine.moves import DIE_FACES
from driftboard.games.ice_miners.rules.tables import DIRECTIONS, MINERAL_KINDS


class Pocket:
    """One mineral as one player can get it."""

    def __init__(self, mineral: int) -> None:
        self.mineral = mineral
        self.held: i64 = 0
        self.strikes: i64 = 0
        self.stopped: i64 = 0
        self.paid: i64 = 0  # of the strikes, those that the supply can pay along with everyone else's
        self.alone: i64 = 0  # those that no other drill shares, so that one mineral in the supply is enough
        self.directions: i64 = 0  # the set of those in which a drill mines it
        self.rolls: i64 = 0  # of the die, that get the squad to it
        self.left: i64 = 0  # that the player could still take from the supply
        self.expected = 0.0  # held, as the forecast goes on


class Claim:
    """A drill's strike in one direction."""

    def __init__(self, pocket: Pocket, owed: i64) -> None:
        self.pocket = pocket
        self.owed: i64 = owed  # of its mineral, to all drills in that direction


class Stock:
    """One mineral in the supply."""

    def __init__(self) -> None:
        self.expected = 0.0
        self.flow = 0.0  # out of it, in the fall of the pyramid that is under way


def _at_least(expected: float, count: float) -> float:
    """Roughly the chance that there are so many."""
    chance = expected - count + 1.0
    return 0.0 if chance < 0.0 else 1.0 if chance > 1.0 else chance


class Forecast:
    """It follows mean amounts turn by turn, with players who fetch and build only for villages."""

    def __init__(self, needs: list[int]) -> None:
        """`needs` are the minerals of a village."""
        self.needs = needs
        self.stocks = [Stock() for _ in range(MINERAL_KINDS)]

    def begin(self, supply: list[int], all_pockets: list[list[Pocket]]) -> None:
        for mineral, stock in enumerate(self.stocks):
            stock.expected = float(supply[mineral])
        for pockets in all_pockets:
            for pocket in pockets:
                pocket.expected = float(pocket.held)

    def mine(self, claims: list[Claim]) -> None:
        """One fall of the pyramid."""
        for claim in claims:
            stock = self.stocks[claim.pocket.mineral]
            share = _at_least(stock.expected, float(claim.owed)) / DIRECTIONS
            claim.pocket.expected += share
            stock.flow += share
        for stock in self.stocks:
            stock.expected = stock.expected - stock.flow if stock.expected > stock.flow else 0.0
            stock.flow = 0.0

    def turn(self, pockets: list[Pocket]) -> float:
        """One player's move and building. It gives the chance of a village."""
        free, chance = 1.0, 1.0  # that the squad has nothing to fetch yet, and of the village
        for mineral in self.needs:
            pocket, stock = pockets[mineral], self.stocks[mineral]
            lacks = 1.0 - _at_least(pocket.expected, 1.0)
            fetched = free * lacks * _at_least(stock.expected, 1.0) * float(pocket.rolls) / DIE_FACES
            free -= fetched
            pocket.expected += fetched
            stock.expected -= fetched
            chance *= _at_least(pocket.expected, 1.0)
        for mineral in self.needs:
            pockets[mineral].expected -= chance
            self.stocks[mineral].expected += chance
        return chance
