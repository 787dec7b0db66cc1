"""The numbers that steer a company, as fields for speed. Values are in points unless they say otherwise."""

from typing import Final

from driftboard.games.age_of_steam.rules.steps.auction import FEWEST_FOR_A_PASS
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import ENGINEER, ROLES, TURN_ORDER, URBANIZATION

# The numbers under which the weights were tuned. Under others they are scaled, and income keeps its worth.
TUNED_POINTS: Final = 3  # for $1 of income, and against a share
TUNED_YIELD: Final = 4  # dollars from a share in its first round
TUNED_TILES: Final = 3
TUNED_TILE_COST: Final = 2
USUAL_TILE: Final = 3  # dollars, on mixed terrain
SMALLEST_SCALE: Final = 0.25
LARGEST_SCALE: Final = 3.0
USELESS_ROLE: Final = -5.0


def share_yield(tables: Tables) -> int:
    """A share's price, less what it costs in the same round. At least 1, so that it can divide."""
    return max(1, tables.share_price - tables.share_expense)


def scale(number: float, tuned_for: float) -> float:
    """A ratio, kept within what the weights can be trusted for."""
    return min(LARGEST_SCALE, max(SMALLEST_SCALE, number / tuned_for))


class Weights:
    def __init__(self, values: dict[str, float]) -> None:
        # What a railway is worth.
        self.gain = values["gain"]  # $1 of income gained now
        self.gain_late = values["gain_late"]  # and more for each round that it will be paid
        self.rival = values["rival"]  # a rival's gain, against one's own
        self.later = values["later"]  # each round's deliveries, against the round's before
        self.display = values["display"]  # a cube still on the display, against one on the board
        self.spare = values["spare"]  # deliveries that no round has room for
        self.link = values["link"]  # a link, for each round left
        self.chain = values["chain"]  # each link of the longest row, for each round left
        self.city = values["city"]  # a city reached, for each round left
        self.piece = values["piece"]
        # Money.
        self.dollar = values["dollar"]
        self.dollar_late = values["dollar_late"]  # for each round left
        self.tile = values["tile"]  # using up one of the turn's tiles
        self.shortfall = values["shortfall"]
        self.caution = values["caution"]  # the share of this round's deliveries that is counted on
        self.budget_first = values["budget_first"]  # dollars for the first round
        self.budget = values["budget"]
        self.budget_late = values["budget_late"]  # more dollars for each round left
        self.budget_last = values["budget_last"]
        self.reserve = values["reserve"]  # shares kept back for each round without a profit
        self.bid = values["bid"]  # dollars
        self.opening_bid = values["opening_bid"]  # dollars at most, in the first round
        self.bid_early = values["bid_early"]  # more while the locomotive is small
        self.bid_spare = values["bid_spare"]  # the share of spare cash
        # The locomotive.
        self.upgrade = values["upgrade"]  # a level, for each round left
        self.upgrade_high = values["upgrade_high"]  # less for each level that it has
        self.upgrade_debt = values["upgrade_debt"]  # less for each dollar of loss in a round
        self.upgrade_unused = values["upgrade_unused"]  # less for each level beyond the longest row of links
        # By the role's place in ROLES, as bots' names such as "medium/role_2=9" have it.
        self.roles = [values[f"role_{role}"] for role in range(len(ROLES))]
        self.roles_early = [values[f"role_{role}_early"] for role in range(len(ROLES))]
        # These follow from the numbers in force alone.
        self.last_piece = 1.0  # built in the last round
        self.last_dollar = 0.0  # spent in the last round
        self.level = 0.0  # of the locomotive, at the end
        self.upkeep = 0.0  # of a level for a round, beyond the usual

    def adapt(self, tables: Tables) -> None:
        """Follow the numbers in force. Under the usual ones, nothing changes."""
        point = TUNED_POINTS / max(1, tables.points_per_dollar)  # what one of this game's points is worth
        self.last_piece = point * tables.points_per_piece
        self.piece *= self.last_piece
        self.level = point * tables.points_per_level
        self.last_dollar = point / tables.cash_for_a_point if tables.cash_for_a_point else 0.0
        self.upkeep = (tables.level_expense - 1) * self.dollar

        borrowing = scale(TUNED_YIELD, share_yield(tables))
        self.dollar *= borrowing * scale(point * tables.points_per_share, TUNED_POINTS)
        if self.last_dollar:
            self.dollar = max(self.dollar, self.last_dollar)
        self.dollar_late *= borrowing * scale(tables.share_expense, 1)

        box = tables.box
        building = scale(box["tiles_in_a_turn"], TUNED_TILES) * scale(min(box["costs"]["one_piece"]), TUNED_TILE_COST)
        self.budget_first *= building
        self.budget *= building
        self.budget_late *= building
        self.budget_last *= building
        self._adapt_roles(tables)

    def _adapt_roles(self, tables: Tables) -> None:
        engineer = tables.engineer
        saved = 0
        for _ in range(tables.box["tiles_in_a_turn"] + engineer.extra_tiles):
            saved += engineer.discount(USUAL_TILE, saved)
        for worths in (self.roles, self.roles_early):
            worths[ENGINEER] = worths[ENGINEER] * min(2, engineer.extra_tiles) + saved * self.dollar
            if not (saved or engineer.extra_tiles):
                worths[ENGINEER] = USELESS_ROLE
            if tables.players < FEWEST_FOR_A_PASS:
                worths[TURN_ORDER] = USELESS_ROLE
            if not tables.letters:
                worths[URBANIZATION] = USELESS_ROLE
            worths += [action.worth for action in tables.own_actions]
