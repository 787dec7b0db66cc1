"""What a company sees, by name. Nothing here names a place, so one network serves any board.

Deliveries are in quarter dollars, and so are all means of the rivals in quarters.
"""

from typing import Final

from driftboard.bots.master.features import Features
from driftboard.games.age_of_steam.rules.words import ROLES

FEATURES: Final[Features] = Features(usual_lead=40)
_MONEY: Final = "money"
_TURN_ORDER: Final = "turn order"
_ACTION: Final = "action"
_THIS_ROUND: Final = "deliveries now"
_LATER: Final = "later deliveries"
_RAILWAY: Final = "railway"
_RIVALS: Final = "rivals"

# The game.
PLAYERS: Final[int] = FEATURES.add("players", 6, parts=4, low=2)
ROUNDS_LEFT: Final[int] = FEATURES.add("rounds left", 9, parts=9)
ROUND: Final[int] = FEATURES.add("round", 5, parts=4, low=1)
IN_SHARES: Final[int] = FEATURES.add("shares are being issued")
IN_AUCTION: Final[int] = FEATURES.add("auction")
IN_CHOOSING: Final[int] = FEATURES.add("actions are being chosen")
IN_BUILDING: Final[int] = FEATURES.add("building")
IN_MOVING: Final[int] = FEATURES.add("moving goods")
PAID: Final[int] = FEATURES.add("payday is past")
COLORS_MOVE: Final[int] = FEATURES.add("colors move")
OWN_STEP: Final[int] = FEATURES.add("the map has a step of its own")
CUBES: Final[int] = FEATURES.add("cubes on the board", 60, parts=2)
LINKS_BUILT: Final[int] = FEATURES.add("links on the board", 50, parts=2)
NEW_CITIES: Final[int] = FEATURES.add("new cities left", 8)

# The company, now and after payday.
BANKRUPT: Final[int] = FEATURES.add("bankrupt")
SCORE: Final[int] = FEATURES.add("score after payday", 100, parts=4, low=-30, topic=_MONEY)
INCOME: Final[int] = FEATURES.add("income after payday", 40, parts=8, topic="income")
GAIN: Final[int] = FEATURES.add("income still to be gained", 12, topic=_THIS_ROUND)
SHARES: Final[int] = FEATURES.add("shares", 15, parts=3, topic=_MONEY)
CREDIT: Final[int] = FEATURES.add("shares left, up to 6", 6, parts=3, topic=_MONEY)
SHARE_ROUNDS: Final[int] = FEATURES.add("shares times rounds left", 80, topic=_MONEY)
SPARE: Final[int] = FEATURES.add("cash after payday", 24, parts=6, topic=_MONEY)
SPARE_ROUNDS: Final[int] = FEATURES.add("cash after payday times rounds left", 80, topic=_MONEY)
SHORT: Final[int] = FEATURES.add("dollars short at payday", 6, parts=3, topic=_MONEY)
RUINED: Final[int] = FEATURES.add("ruined at payday", topic=_MONEY)
AT_RISK: Final[int] = FEATURES.add("dollars short without deliveries", 8, parts=2, topic=_MONEY)
PROFIT: Final[int] = FEATURES.add("profit in the next round", 16, parts=4, low=-16, topic=_MONEY)
FUNDS_LACKING: Final[int] = FEATURES.add("credit lacking for two rounds", 30, parts=3, topic=_MONEY)
TO_SPEND: Final[int] = FEATURES.add("cash to build with", 21, parts=7, topic=_MONEY)
FREE_TO_SPEND: Final[int] = FEATURES.add("cash to build with that payday leaves", 18, parts=6, topic=_MONEY)
TO_REDUCTION: Final[int] = FEATURES.add("income below the next reduction", 10, parts=2, topic="income")
LOCOMOTIVE: Final[int] = FEATURES.add("locomotive", 6, parts=5, low=1, topic="locomotive")
LEVEL_ROUNDS: Final[int] = FEATURES.add("locomotive times rounds left", 30, topic="locomotive")

# The round.
TO_ISSUE: Final[int] = FEATURES.add("has yet to issue shares")
LATER_ISSUERS: Final[int] = FEATURES.add("rivals yet to issue shares", 4)
STILL_BIDDING: Final[int] = FEATURES.add("still in the auction", topic=_TURN_ORDER)
LEADS_BIDDING: Final[int] = FEATURES.add("has the highest bid", topic=_TURN_ORDER)
BIDDERS: Final[int] = FEATURES.add("rivals still bidding", 4, parts=3, topic=_TURN_ORDER)
BID_AT_STAKE: Final[int] = FEATURES.add("bid not yet owed", 8, parts=2, topic=_TURN_ORDER)
HIGH_BID: Final[int] = FEATURES.add("highest bid", 10, parts=3, topic=_TURN_ORDER)
RIVAL_PURSE: Final[int] = FEATURES.add("most that a bidding rival can spare", 20, parts=2, topic=_TURN_ORDER)
MAY_PASS: Final[int] = FEATURES.add("may pass", topic=_TURN_ORDER)
CHOOSERS_AHEAD: Final[int] = FEATURES.add("rivals who choose first", 4, parts=4, topic=_TURN_ORDER)
TO_CHOOSE: Final[int] = FEATURES.add("has yet to choose an action")
BUILDERS_AHEAD: Final[int] = FEATURES.add("rivals who build first", 4, parts=2, topic=_TURN_ORDER)
BUILDERS_TO_COME: Final[int] = FEATURES.add("rivals yet to build", 4)
TO_BUILD: Final[int] = FEATURES.add("has yet to build")
MOVERS_AHEAD: Final[int] = FEATURES.add("rivals who move first", 4, parts=2, topic=_TURN_ORDER)
MOVES: Final[int] = FEATURES.add("moves left", 2, parts=2)
MAY_RAISE: Final[int] = FEATURES.add("may raise the locomotive", topic="locomotive")
PLACE: Final[int] = FEATURES.add("place in turn order", 4, topic=_TURN_ORDER)
IS_LAST: Final[int] = FEATURES.add("last in turn order, on a map with a step of its own", topic=_TURN_ORDER)
# An action counts until it has been used.
HOLDS: Final[list[int]] = [FEATURES.add(f"holds {role}", topic=_ACTION) for role in ROLES]
HOLDS_OWN_ACTION: Final[int] = FEATURES.add("holds an action of the map's own", topic=_ACTION)
IS_FREE: Final[list[int]] = [FEATURES.add(f"{role} is free") for role in ROLES]

# Deliveries.
NOW_1: Final[int] = FEATURES.add("best delivery now", 24, parts=2, topic=_THIS_ROUND)
NOW_2: Final[int] = FEATURES.add("second delivery now", 24, parts=2, topic=_THIS_ROUND)
NOW_3: Final[int] = FEATURES.add("third delivery now", 24, topic=_THIS_ROUND)
RAISED_1: Final[int] = FEATURES.add("best delivery with one more level", 24, parts=2, topic=_THIS_ROUND)
RAISED_2: Final[int] = FEATURES.add("second delivery with one more level", 24, topic=_THIS_ROUND)
THREATENED: Final[int] = FEATURES.add("deliveries now that rivals want", 24, parts=2, topic=_THIS_ROUND)
NEXT_1: Final[int] = FEATURES.add("best delivery next round", 24, topic=_LATER)
NEXT_2: Final[int] = FEATURES.add("second delivery next round", 24, topic=_LATER)
NEXT_RAISED_1: Final[int] = FEATURES.add("best delivery next round with one more level", 24, parts=2, topic=_LATER)
NEXT_RAISED_2: Final[int] = FEATURES.add("second delivery next round with one more level", 24, parts=2, topic=_LATER)
NEXT_RAISED_REST: Final[int] = FEATURES.add("third and fourth delivery with one more level", 48, parts=2, topic=_LATER)
NEXT_SAFE: Final[int] = FEATURES.add("two deliveries next round that no rival wants", 48, topic=_LATER)
LATER_TWO: Final[int] = FEATURES.add("two deliveries with two more levels", 48, parts=2, topic=_LATER)
LATER_REST: Final[int] = FEATURES.add("third and fourth delivery with two more levels", 48, topic=_LATER)
BEST_TWO: Final[int] = FEATURES.add("two deliveries with the best locomotive", 48, topic=_LATER)
BEST_REST: Final[int] = FEATURES.add("third and fourth delivery with the best locomotive", 48, topic=_LATER)
BEST_ALL: Final[int] = FEATURES.add("all deliveries with the best locomotive", 200, parts=2, topic=_LATER)
SECOND_ROUND: Final[int] = FEATURES.add("two deliveries left for the round after next", 48, parts=2, topic=_LATER)
THIRD_ROUND: Final[int] = FEATURES.add("two deliveries left for the round after that", 48, parts=2, topic=_LATER)
LAST_ROUND: Final[int] = FEATURES.add("two deliveries next round, if it is the last", 48, topic=_LATER)
LAST_ROUND_SAFE: Final[int] = FEATURES.add("those of them that no rival wants", 48, topic=_LATER)
SAFE_FOUR: Final[int] = FEATURES.add("four long deliveries that no rival wants", 96, topic=_LATER)
LONG_CUBES: Final[int] = FEATURES.add("cubes that can earn $4", 10, parts=2, topic=_LATER)
STRANDED: Final[int] = FEATURES.add("cubes on the railway with nowhere to go", 10, topic=_LATER)
COMING_NEXT: Final[int] = FEATURES.add("deliveries that the next growth brings", 60, parts=2, topic=_LATER)
COMING_BETTER: Final[int] = FEATURES.add("by how much those beat the second delivery", 20, parts=2, topic=_LATER)
COMING_ALL: Final[int] = FEATURES.add("deliveries on the display", 160, parts=2, topic=_LATER)
COMING_LONG: Final[int] = FEATURES.add("quarter cubes on the display that can earn $4", 24, parts=2, topic=_LATER)
COMING_CUBES: Final[int] = FEATURES.add("quarter cubes that growth brings to the railway", 48, topic=_LATER)

# What more building could give.
EXTENDED_TWO: Final[int] = FEATURES.add("two deliveries with a link to a new color", 48, parts=2, topic=_RAILWAY)
EXTENDED_GAIN: Final[int] = FEATURES.add("all that such links would add", 80, topic=_RAILWAY)
URBANIZED_TWO: Final[int] = FEATURES.add("two deliveries with a new city", 48, parts=2, topic=_RAILWAY)
CITY_GAIN: Final[int] = FEATURES.add("what a new city would add now", 32, parts=2, topic=_RAILWAY)
FETCHED_TWO: Final[int] = FEATURES.add("two deliveries from stops nearby", 48, parts=2, topic=_RAILWAY)
FETCHED_ALL: Final[int] = FEATURES.add("all deliveries from stops nearby", 160, parts=2, topic=_RAILWAY)
ROOM: Final[int] = FEATURES.add("stops nearby that nobody has reached", 10, parts=2, topic=_RAILWAY)
CITIES_NEARBY: Final[int] = FEATURES.add("cities nearby", 8, topic=_RAILWAY)

# The railway.
LINKS: Final[int] = FEATURES.add("links", 16, parts=4, topic=_RAILWAY)
EXTRA_LEVELS: Final[int] = FEATURES.add("further levels that its links take", 6, topic=_RAILWAY)
CHAIN: Final[int] = FEATURES.add("most links in a row", 6, parts=3, topic=_RAILWAY)
CHAIN_BEYOND: Final[int] = FEATURES.add("links in a row beyond the locomotive", 3, parts=2, low=-3, topic=_RAILWAY)
CITIES: Final[int] = FEATURES.add("cities reached", 10, parts=2, topic=_RAILWAY)
TOWNS: Final[int] = FEATURES.add("towns reached", 6, topic=_RAILWAY)
COLORS_REACHED: Final[int] = FEATURES.add("colors reached", 5, parts=2, topic=_RAILWAY)
JUNCTIONS: Final[int] = FEATURES.add("stops shared with rivals", 8, parts=2, topic=_RAILWAY)
LOOPS: Final[int] = FEATURES.add("links less stops", 3, parts=2, low=-3, topic=_RAILWAY)
SCOPE: Final[int] = FEATURES.add("worth of any cube in each city", 500, parts=2, topic=_RAILWAY)

# The rivals: their mean, and the one who stands best.
RIVALS_BANKRUPT: Final[int] = FEATURES.add("rivals who are bankrupt", 2)
RIVALS_RUINED: Final[int] = FEATURES.add("rivals ruined at payday", 2, topic=_RIVALS)
RIVALS_INCOME: Final[int] = FEATURES.add("rivals' income", 160, parts=2, topic=_RIVALS)
RIVALS_SHARES: Final[int] = FEATURES.add("rivals' shares", 60, topic=_RIVALS)
RIVALS_SPARE: Final[int] = FEATURES.add("rivals' cash after payday", 80, parts=2, topic=_RIVALS)
RIVALS_TO_SPEND: Final[int] = FEATURES.add("rivals' cash to build with", 60, topic=_RIVALS)
RIVALS_LOCOMOTIVE: Final[int] = FEATURES.add("rivals' locomotives", 24, parts=2, topic=_RIVALS)
RIVALS_LINKS: Final[int] = FEATURES.add("rivals' links", 60, parts=2, topic=_RIVALS)
RIVALS_CHAIN: Final[int] = FEATURES.add("rivals' links in a row", 24, topic=_RIVALS)
RIVALS_MOVES: Final[int] = FEATURES.add("rivals' moves left", 8)
RIVALS_GAIN: Final[int] = FEATURES.add("rivals' income still to be gained", 48, topic=_RIVALS)
RIVALS_NEXT: Final[int] = FEATURES.add("rivals' deliveries next round", 48, parts=2, topic=_RIVALS)
RIVALS_BEST: Final[int] = FEATURES.add("rivals' four long deliveries", 96, parts=2, topic=_RIVALS)
RIVALS_SCOPE: Final[int] = FEATURES.add("rivals' worth of any cube", 500, topic=_RIVALS)
CHIEF_GAP: Final[int] = FEATURES.add("points ahead of the chief rival", 30, parts=6, low=-30, topic=_RIVALS)
CHIEF_HOPES: Final[int] = FEATURES.add("ahead of the chief rival in all", 40, parts=4, low=-40, topic=_RIVALS)
CHIEF_LOCOMOTIVE: Final[int] = FEATURES.add("chief rival's locomotive", 6, topic=_RIVALS)
CHIEF_NEXT: Final[int] = FEATURES.add("chief rival's deliveries next round", 48, topic=_RIVALS)
