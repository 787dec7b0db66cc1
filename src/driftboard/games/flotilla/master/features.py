"""What a player sees, by name. Cards count by their effects, so one network serves any components.

A list by side has a feature for a Sinksider and one for a Skysider, since the same things are worth much else to each.
"""

from typing import Final

from driftboard.bots.master.features import Features
from driftboard.games.flotilla.rules.words import GUILDS, SIDES, SINKSIDE

FEATURES: Final[Features] = Features(usual_lead=60)
_CREW: Final = "crew"
_HAND: Final = "hand"
_MONEY: Final = "currency"
_RESOURCES: Final = "resources"
_SKIFFS: Final = "skiffs"
_TILES: Final = "tiles"
_DISTRICTS: Final = "districts"
_OUTPOSTS: Final = "outposts"
_SEALS: Final = "seals"
_RINGS: Final = "rings"
_TOXICITY: Final = "toxicity"
_TURN: Final = "rest of the turn"
_RIVALS: Final = "rivals"


def _by_side(name: str, high: int = 1, parts: int = 1, topic: str = "") -> list[int]:
    return [FEATURES.add(f"{side}: {name}", high, parts, topic=topic) for side in SIDES]


# The game.
PLAYERS: Final[int] = FEATURES.add("players", 5, parts=2, low=3)
SUPPLY: Final[list[int]] = _by_side("hundredths of the supply left", 100, parts=8)
SUPPLY_LEFT: Final[int] = FEATURES.add("points left for each player, up to 24", 24, parts=4)
ROUND: Final[list[int]] = _by_side("round", 24, parts=4)
ENDING: Final[int] = FEATURES.add("the end is set off")
TURNS_LEFT: Final[int] = FEATURES.add("turns left once the end is set off", 2, parts=2)
HAS_PLAYED: Final[int] = FEATURES.add("has played in this round")
STILL_TO_PLAY: Final[int] = FEATURES.add("rivals yet to play in this round", 4)
SEAT: Final[int] = FEATURES.add("seat", 4)
IS_SKYSIDE: Final[int] = FEATURES.add("skyside", topic="side")
BAG: Final[int] = FEATURES.add("tiles in the bag, up to 40", 40, parts=2)
ARTIFACTS: Final[int] = FEATURES.add("artifacts left", 12)
BONUSES: Final[int] = FEATURES.add("skyside: artifacts found", 12)
PRICES: Final[list[int]] = _by_side("sum of the prices", 32, parts=2, topic=_RESOURCES)
AT_THE_TOP: Final[int] = FEATURES.add("prices at the top", 4, topic=_RESOURCES)
AT_THE_BOTTOM: Final[int] = FEATURES.add("prices at the bottom", 4, topic=_RESOURCES)
SONAR: Final[int] = FEATURES.add("sonar", 8)
TO_SURVIVOR_CARD: Final[int] = FEATURES.add("nearness of a survivor card, up to 5", 5, parts=2)
TO_MILESTONE: Final[int] = FEATURES.add("nearness of the milestone, up to 5", 5)
CARDS_ON_OFFER: Final[int] = FEATURES.add("decks that show a card", 4)

# Holdings.
POINTS: Final[int] = FEATURES.add("points", 140)
CURRENCY: Final[list[int]] = _by_side("currency", 48, parts=6, topic=_MONEY)
RESOURCES: Final[list[int]] = _by_side("resources", 20, parts=4, topic=_RESOURCES)
SCARCEST: Final[list[int]] = _by_side("scarcest resource", 4, parts=2, topic=_RESOURCES)
MOST_PLENTIFUL: Final[list[int]] = _by_side("most plentiful resource", 10, topic=_RESOURCES)
SALE: Final[list[int]] = _by_side("what the resources would sell for", 80, parts=2, topic=_RESOURCES)
CHEAP_STOCK: Final[int] = FEATURES.add("resources priced at the bottom", 8, topic=_RESOURCES)
TRACKER: Final[int] = FEATURES.add("toxicity tracker", 6, parts=2, topic=_TOXICITY)
NEXT_PENALTY: Final[int] = FEATURES.add("next toxicity penalty", 6, topic=_TOXICITY)
TRACKER_COST: Final[int] = FEATURES.add("tracker times next penalty", 24, topic=_TOXICITY)
SEALS: Final[int] = FEATURES.add("seals placed", 10, parts=3, topic=_SEALS)
MAJORITIES: Final[int] = FEATURES.add("points for seals", 40, parts=2, topic=_SEALS)
SAFE_MAJORITIES: Final[int] = FEATURES.add("points for seals that a rival's next cannot take", 40, topic=_SEALS)
SEAL_GAIN: Final[int] = FEATURES.add("most that one more seal would add", 10, topic=_SEALS)
SEAL_GAINS: Final[int] = FEATURES.add("what one more seal on each guild would add", 30, topic=_SEALS)
SEAL_LEADS: Final[int] = FEATURES.add("seals ahead of the next rival, up to 3 a guild", 8, topic=_SEALS)

# The sea.
SKIFFS: Final[int] = FEATURES.add("skiffs", 4, parts=3, low=1, topic=_SKIFFS)
CARGO: Final[int] = FEATURES.add("cargo", 12, parts=2, topic=_SKIFFS)
CARGO_SALE: Final[int] = FEATURES.add("what the cargo would sell for", 50, topic=_SKIFFS)
CARGO_STEPS: Final[int] = FEATURES.add("barrels times their steps from home", 24, topic=_SKIFFS)
DIVERS: Final[int] = FEATURES.add("skiffs on fresh tiles", 4, topic=_SKIFFS)
DIVER_DEPTH: Final[int] = FEATURES.add("depth under those", 8, topic=_SKIFFS)
DIVER_PRICES: Final[int] = FEATURES.add("prices under those", 24, topic=_SKIFFS)
ROOM: Final[int] = FEATURES.add("room on those", 16, parts=2, topic=_SKIFFS)
SKIFF_STEPS: Final[int] = FEATURES.add("skiffs' steps from home", 8, topic=_SKIFFS)
FRESH: Final[int] = FEATURES.add("fresh tiles", 16, parts=3, topic=_TILES)
FRESH_BY_HOME: Final[int] = FEATURES.add("fresh tiles beside home", 4, parts=2, topic=_TILES)
FRESH_NEAR: Final[int] = FEATURES.add("fresh tiles two steps from home", 6, topic=_TILES)
DEEP_TILES: Final[int] = FEATURES.add("deep tiles", 5, topic=_TILES)
TILES: Final[list[int]] = _by_side("tiles on the sea", 18, parts=3, topic=_TILES)
RESERVE: Final[int] = FEATURES.add("tiles in the reserve", 24, parts=4, topic=_TILES)
PAIRS: Final[list[int]] = _by_side("pairs of wedges that a third could join", 4, parts=2, topic=_TILES)

# Objectives.
OUTPOSTS: Final[list[int]] = _by_side("outposts built", 6, parts=2, topic=_OUTPOSTS)
OUTPOST_PRICE: Final[list[int]] = _by_side("price of the next outpost", 40, parts=2, topic=_OUTPOSTS)
OBJECTIVE: Final[list[int]] = _by_side("best objective that is met", 22, parts=2, topic=_OUTPOSTS)
OBJECTIVES: Final[list[int]] = _by_side("the best objectives met, one for each outpost left", 80, 2, _OUTPOSTS)
AFFORDABLE: Final[list[int]] = _by_side("best objective that is met and can be paid", 22, topic=_OUTPOSTS)
NEARLY_MET: Final[list[int]] = _by_side("objectives that are nearly met", 80, parts=2, topic=_OUTPOSTS)
ON_OFFER: Final[list[int]] = _by_side("all objectives on offer", 160, topic=_OUTPOSTS)
OBJECTIVES_LEFT: Final[list[int]] = _by_side("objectives left", 15, parts=3, topic=_OUTPOSTS)
FREE_SITES: Final[list[int]] = _by_side("free construction sites, up to 4", 4, parts=2, topic=_OUTPOSTS)
TOWERS_ON_OFFER: Final[int] = FEATURES.add("objectives left after turning", 15, topic=_OUTPOSTS)
SKIFF_SALE: Final[int] = FEATURES.add("what the skiffs would sell for", 48, topic=_SKIFFS)


class District:
    """One district's features. A Sinksider's are what it would have after turning."""

    def __init__(self, name: str) -> None:
        self.hope = _by_side(f"{name}: points if its tiles were all built", 160, 4, _DISTRICTS)
        self.tiles = _by_side(f"{name}: tiles to build", 8, 3, _DISTRICTS)
        self.buildings = _by_side(f"{name}: buildings among them", 3, topic=_DISTRICTS)
        self.dial = _by_side(f"{name}: dial", 4, topic=_DISTRICTS)
        self.lacking = _by_side(f"{name}: resources lacking for them all", 16, 2, _DISTRICTS)
        self.in_bag = _by_side(f"{name}: tiles in the bag", 20, topic=_DISTRICTS)
        self.size = FEATURES.add(f"{name}: tiles joined", 12, 3, topic=_DISTRICTS)
        self.factor = FEATURES.add(f"{name}: factor A", 4, topic=_DISTRICTS)
        self.next_points = FEATURES.add(f"{name}: points for one more tile", 48, 3, topic=_DISTRICTS)
        self.open_edges = FEATURES.add(f"{name}: open decks", 6, 3, topic=_DISTRICTS)
        self.payable = FEATURES.add(f"{name}: points for two tiles that can be paid", 80, 2, topic=_DISTRICTS)
        self.nearly = FEATURES.add(f"{name}: resources lacking for two", 6, topic=_DISTRICTS)
        self.in_reach = _by_side(f"{name}: points that the currency would buy", 100, 3, _DISTRICTS)
        self.shopping = _by_side(f"{name}: price of what two tiles lack", 48, 2, _DISTRICTS)
        self.by_side = [self.hope, self.tiles, self.buildings, self.dial, self.lacking, self.in_bag]
        self.by_side += [self.in_reach, self.shopping]


DISTRICTS: Final[list[District]] = [District("best district"), District("second district")]
OTHER_HOPES: Final[list[int]] = _by_side("points if the other districts' tiles were built", 60, 2, _DISTRICTS)
BEST_BUILD: Final[int] = FEATURES.add("best tile that can be paid", 48, parts=2, topic=_DISTRICTS)
BUILDABLE: Final[int] = FEATURES.add("tiles that can be paid together, up to 6", 6, parts=2, topic=_DISTRICTS)

# A Sinksider's commitment.
STAYS: Final[int] = FEATURES.add("bound to stay", topic="side")
STAYS_FOR: Final[int] = FEATURES.add("bound to stay: hundredths of the supply left", 100, parts=4, topic="side")
WAIT: Final[int] = FEATURES.add("rounds until it may turn", 20, parts=5, topic="side")
MUST_TURN: Final[int] = FEATURES.add("bound to turn", topic="side")
URGENCY: Final[int] = FEATURES.add("nearness of having to turn", 8, parts=4, topic="side")

# Cards, by the sum of each thing that they do.
DEEDS: Final[dict[str, int]] = {
    "sail or income": 4, "currency": 4, "points": 3, "resource": 2, "influence": 3, "transactions": 3, "draw": 2,
    "build": 2, "dice": 2, "survivor": 1, "toxicity shed": 1, "seal": 1, "recruit": 1, "finds": 1, "copy": 1,
}  # fmt: skip
_CARDS_SUMMED: Final = 4
IN_HAND: Final[list[list[int]]] = [
    _by_side(f"hand: {deed}", usual * _CARDS_SUMMED, 2 if usual > 1 else 1, _HAND) for deed, usual in DEEDS.items()
]
IN_CREW: Final[list[list[int]]] = [
    _by_side(f"crew: {deed}", usual * _CARDS_SUMMED, 2 if usual > 1 else 1, _CREW) for deed, usual in DEEDS.items()
]
AFTER_TURNING: Final[list[int]] = [
    FEATURES.add(f"crew after turning: {deed}", usual * _CARDS_SUMMED, topic=_CREW) for deed, usual in DEEDS.items()
]
# What is worth something only to a Sinksider who will turn.
FOR_TURNING: Final[list[int]] = [SKIFF_SALE, TOWERS_ON_OFFER, OTHER_HOPES[SINKSIDE], *AFTER_TURNING] + [
    by_side[SINKSIDE] for district in DISTRICTS for by_side in district.by_side
]
HAND: Final[list[int]] = _by_side("cards in hand", 12, parts=4, topic=_HAND)
HAND_TIERS: Final[list[int]] = _by_side("tiers in hand", 10, parts=2, topic=_HAND)
CREW: Final[list[int]] = _by_side("recruits", 10, parts=2, topic=_CREW)
CREW_TIERS: Final[list[int]] = _by_side("tiers in the crew", 14, parts=2, topic=_CREW)
MODEL: Final[int] = FEATURES.add("tier of the best card to copy, from 1", 3, parts=3, topic=_HAND)

# Rings.
NEXT_CARDS: Final[int] = FEATURES.add("tiers of the cards one step away", 6, parts=2, topic=_RINGS)
BEST_NEXT_CARD: Final[int] = FEATURES.add("tier of the best card one step away", 2, parts=2, topic=_RINGS)
SECOND_CARDS: Final[int] = FEATURES.add("tiers of the cards two steps away", 6, parts=2, topic=_RINGS)
THIRD_CARDS: Final[int] = FEATURES.add("tiers of the cards three steps away", 6, topic=_RINGS)
EMPTY_NEAR: Final[int] = FEATURES.add("nearness of empty decks, which give influence", 12, topic=_RINGS)
NEXT_SEALS: Final[int] = FEATURES.add("what the seals one step away would add", 20, topic=_RINGS)
NEXT_DRAWS: Final[list[int]] = _by_side("rings with a tile one step away", 4, topic=_RINGS)
NEXT_RESOURCES: Final[list[int]] = _by_side("rings with a resource one step away", 4, topic=_RINGS)
NEXT_SURVIVORS: Final[int] = FEATURES.add("rings with a survivor one step away", 4, topic=_RINGS)
NEAR_CARD: Final[list[int]] = [FEATURES.add(f"{guild}: nearness of a card", 6, 3, topic=_RINGS) for guild in GUILDS]
NEAR_SEAL: Final[list[int]] = [FEATURES.add(f"{guild}: nearness of a seal", 6, 6, topic=_RINGS) for guild in GUILDS]
NEAR_SEAL_GAINS: Final[int] = FEATURES.add("what seals would add, times their nearness", 120, parts=2, topic=_RINGS)

# What is left of the player's own turn.
TO_PLAY: Final[int] = FEATURES.add("to play a card", topic=_TURN)
PENDING: Final[list[list[int]]] = [
    _by_side(f"to come: {deed}", usual * 2, 2 if usual > 1 else 1, _TURN) for deed, usual in DEEDS.items()
]
TO_RALLY: Final[int] = FEATURES.add("to come: rally", topic=_TURN)
TO_CHOOSE_SIDE: Final[int] = FEATURES.add("to come: choice of side", topic=_TURN)
TO_LOAD: Final[int] = FEATURES.add("to come: barrels that there is room for", 8, topic=_TURN)
TO_DEPLETE: Final[int] = FEATURES.add("to come: depletion", 3, topic=_TURN)
TO_BE_DRAWN: Final[int] = FEATURES.add("to come: tiles to draw", 4, topic=_TURN)
TO_BE_BUILT: Final[int] = FEATURES.add("to come: points for building", 80, parts=2, topic=_TURN)
TO_BE_CLAIMED: Final[int] = FEATURES.add("to come: an objective", 22, topic=_TURN)
TO_BE_SOLD: Final[int] = FEATURES.add("to come: resources to sell", 6, topic=_TURN)
TO_BE_RECRUITED: Final[int] = FEATURES.add("to come: tier of a card in reach", 2, topic=_TURN)
TO_BE_COPIED: Final[int] = FEATURES.add("to come: tier of a card to copy, from 1", 3, topic=_TURN)
DICE_IN_HAND: Final[int] = FEATURES.add("to come: research dice to use", 7, topic=_TURN)
COIN: Final[int] = FEATURES.add("to come: what research coins pay", 3, topic=_TURN)

# The rivals: their mean in quarters, and the one who stands best.
RIVALS_SKYSIDE: Final[int] = FEATURES.add("rivals who are skyside", 4, parts=2, topic=_RIVALS)
RIVALS_CURRENCY: Final[int] = FEATURES.add("rivals' currency", 160, topic=_RIVALS)
RIVALS_RESOURCES: Final[int] = FEATURES.add("rivals' resources", 60, topic=_RIVALS)
RIVALS_TIERS: Final[int] = FEATURES.add("rivals' tiers", 48, parts=2, topic=_RIVALS)
RIVALS_DISCARDS: Final[int] = FEATURES.add("rivals' discards", 24, topic=_RIVALS)
RIVALS_SKIFFS: Final[int] = FEATURES.add("rivals' skiffs", 16, topic=_RIVALS)
RIVALS_OCEAN: Final[int] = FEATURES.add("rivals' ocean tiles", 60, topic=_RIVALS)
RIVALS_OUTPOSTS: Final[int] = FEATURES.add("rivals' outposts", 24, topic=_RIVALS)
RIVALS_SEALS: Final[int] = FEATURES.add("rivals' seals", 40, topic=_RIVALS)
RIVALS_MAJORITIES: Final[int] = FEATURES.add("rivals' points for seals", 80, topic=_RIVALS)
RIVALS_TRACKER: Final[int] = FEATURES.add("rivals' toxicity trackers", 24, topic=_RIVALS)
RIVALS_NEXT_POINTS: Final[int] = FEATURES.add("rivals' points for one more tile", 120, parts=2, topic=_RIVALS)
RIVALS_HOPES: Final[int] = FEATURES.add("rivals' points if their best district were built", 400, 2, topic=_RIVALS)
RIVALS_BY_CARDS: Final[int] = FEATURES.add("tiers of the cards one step from a rival", 12, topic=_RIVALS)
CHIEF_GAP: Final[int] = FEATURES.add("points ahead of the chief rival", 48, parts=6, low=-48, topic=_RIVALS)
CHIEF_NEXT_POINTS: Final[int] = FEATURES.add("most that a rival gets for one more tile", 48, parts=2, topic=_RIVALS)
CHIEF_HOPES: Final[int] = FEATURES.add("ahead of the chief rival with districts", 80, 4, -80, _RIVALS)
