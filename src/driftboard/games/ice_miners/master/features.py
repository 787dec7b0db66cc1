"""What a player sees, by name. Under other costs, minerals go by the part that they play in the published game."""

from typing import Final

from driftboard.bots.master.features import Features
from driftboard.games.ice_miners.rules.tables import MINERALS

SIXTHS: Final = 6
TWELFTHS: Final = 12
FEATURES: Final[Features] = Features(usual_lead=4)


def _by_mineral(name: str, high: int, parts: int, topic: str = "") -> list[int]:
    return [FEATURES.add(name.format(mineral), high, parts, topic=topic) for mineral in MINERALS]


PLAYERS: Final[int] = FEATURES.add("players", 4, parts=2, low=2)
WAIT: Final[int] = FEATURES.add("rivals who roll first", 3, parts=3)
HAS_ROLLED: Final[int] = FEATURES.add("the next to move has rolled")
DIE: Final[int] = FEATURES.add("own roll", 6, parts=2)
RIVALS_DIE: Final[int] = FEATURES.add("rival's roll", 6, parts=2)
FIRST_DRILLS: Final[int] = FEATURES.add("first drills are being placed")
TO_STALL: Final[int] = FEATURES.add("rounds to a stall", 20, parts=5)
STALL_IS_NEAR: Final[int] = FEATURES.add("own turns to a stall, up to 4", 4, parts=4)
GAP: Final[int] = FEATURES.add("points ahead of the chief rival", 4, parts=8, low=-4, topic="points")
SHARING: Final[int] = FEATURES.add("rivals who share the highest score", 3, parts=2)
STALL_AHEAD: Final[int] = FEATURES.add("rounds without progress, if ahead", 20, parts=4)
STALL_BEHIND: Final[int] = FEATURES.add("rounds without progress, if behind", 20, parts=4)
VILLAGES_LEFT: Final[int] = FEATURES.add("villages left", 5, parts=5)
CITIES_LEFT: Final[int] = FEATURES.add("cities left", 5, parts=5)
DEPOTS_LEFT: Final[int] = FEATURES.add("depots left", 4, parts=2)
SUPPLY: Final[list[int]] = _by_mineral("{} in the supply", 4, parts=4, topic="supply")
HAS_HAND_LIMIT: Final[int] = FEATURES.add("hands are limited")
MAY_TRADE: Final[int] = FEATURES.add("minerals can be traded")
IS_LOCKED: Final[int] = FEATURES.add("nobody can build a village", topic="supply")


class Miner:
    """One player's features."""

    def __init__(self, who: str, own: bool) -> None:
        def add(name: str, high: int, parts: int, topic: str) -> int:
            return FEATURES.add(f"{who}: {name}", high, parts, topic=topic if own else "rivals")

        def by_mineral(name: str, high: int, parts: int, topic: str) -> list[int]:
            return _by_mineral(f"{who}: {name}", high, parts, topic if own else "rivals")

        self.points = add("points", 7, 7, "points")
        self.ahead = add("has the most points alone", 1, 1, "points")
        self.villages = add("villages", 4, 4, "points")
        self.depots = add("depots", 2, 2, "depots")
        self.drills = add("drills", 5, 4, "drills")
        self.held = by_mineral("{} held", 4, 4, "minerals")
        self.strikes = by_mineral("{} beside its drills", 4, 4, "drills")
        self.directions = by_mineral("directions that mine {}", 4, 2, "drills")
        self.paid = by_mineral("{} that the supply could pay its drills", 4, 2, "drills")
        self.alone = by_mineral("{} that no other drill claims with its own", 3, 1, "drills")
        self.coming = by_mineral("{} forecast from its drills by its turn, in sixths", 12, 2, "drills")
        self.left = by_mineral("{} forecast in the supply at its turn, in sixths", 12, 2, "supply")
        self.next_village = add("villages forecast in its next turn, in twelfths", 12, 2, "next turn")
        self.later_villages = add("villages forecast in the two after, in twelfths", 24, 2, "next turn")
        self.stopped = by_mineral("{} that a rival's squad stops", 2, 2, "drills")
        self.rolls = by_mineral("rolls that reach {}", 6, 3, "squad")
        self.sources = by_mineral("spaces with {}", 5, 3, "squad")
        self.village_chance = add("chance of a village in its next turn", 24, 3, "next turn")
        self.city_chance = add("chance of a city in its next turn", 24, 3, "next turn")
        self.winning_chance = add("chance of the goal in its next turn", 24, 2, "next turn")
        self.drill_chance = add("chance of a drill in its next turn", 24, 2, "next turn")
        self.best_site = add("most that a drill in reach could mine for villages", 4, 2, "squad")
        self.blocking = add("rolls that reach a rival's drill", 6, 2, "squad")
        self.shut_out = add("cannot get what a village needs", 1, 1, "supply")
        self.guards = add("its squad stands on its own drill", 1, 1, "squad")


OWN: Final[Miner] = Miner("own", own=True)
NEXT: Final[Miner] = Miner("next rival", own=False)
ACROSS: Final[Miner] = Miner("rival across", own=False)
LAST: Final[Miner] = Miner("last rival", own=False)
BY_PLAYERS: Final[dict[int, list[Miner]]] = {2: [OWN, NEXT], 3: [OWN, NEXT, LAST], 4: [OWN, NEXT, ACROSS, LAST]}
