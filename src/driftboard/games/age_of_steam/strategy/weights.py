"""The numbers that steer a company, as fields for speed. Values are in points unless they say otherwise."""

from typing import Final

from driftboard.games.age_of_steam.rules.steps.auction import FEWEST_FOR_A_PASS
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import ENGINEER, ROLES, TURN_ORDER, URBANIZATION

# The numbers under which the weights were tuned.
TUNED_POINTS: Final = 3  # for $1 of income, and against a share
TUNED_INTEREST: Final = 0.25  # a share's expense for each dollar that it yields
USUAL_TILE: Final = 2  # dollars
DEAR_TILE: Final = 5  # such as a turn has one of
LEAST_EASE: Final = 0.25
SAVED_ON_TRACK: Final = 0.6  # of what is saved on bids, where money is hard to come by
LEVEL_DOLLAR: Final = 0.8  # points, for each dollar of a level's upkeep
USELESS_ROLE: Final = -5.0


def share_yield(tables: Tables) -> int:
    """A share's price, less what it costs in the same round. At least 1, so that it can divide."""
    return max(1, tables.share_price - tables.share_expense)


def _plenty(tables: Tables) -> float:
    """1 where growth has a die for each player or more, which is half the usual, and less with fewer."""
    dice = tables.light_dice + tables.dark_dice if tables.has_growth() else 0
    return max(LEAST_EASE, min(1.0, dice / tables.players))


def _ease(tables: Tables) -> float:
    """1 where money comes as easily as usual or more so, and less where debt, upkeep or scarce goods ruin sooner."""
    interest = tables.share_expense / share_yield(tables) / TUNED_INTEREST
    burden = max(interest, float(tables.level_expense), 1 / _plenty(tables))
    return max(LEAST_EASE, min(1.0, tables.link_income / burden))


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
        self.piece *= min(1.0, self.last_piece)  # track for its own sake pays only at the end
        self.level = point * tables.points_per_level
        self.last_dollar = point / tables.cash_for_a_point if tables.cash_for_a_point else 0.0
        self.upkeep = (tables.level_expense - 1) * LEVEL_DOLLAR

        ease, plenty = _ease(tables), _plenty(tables)
        self.bid *= ease
        self.bid_early *= ease
        self.opening_bid *= ease
        thrift = 1 - (1 - ease) * SAVED_ON_TRACK
        self.budget_first *= thrift
        self.budget *= thrift
        self.budget_late *= thrift
        self.link *= plenty
        self.chain *= plenty
        self.city *= plenty
        self._adapt_roles(tables)

    def _adapt_roles(self, tables: Tables) -> None:
        engineer = tables.engineer
        saved = engineer.discount(DEAR_TILE, 0)
        for _ in range(tables.box["tiles_in_a_turn"] + engineer.extra_tiles - 1):
            saved += engineer.discount(USUAL_TILE, saved)
        early_dollar = self.dollar + self.dollar_late * tables.rounds
        for worths, dollar in [(self.roles, self.dollar), (self.roles_early, early_dollar)]:
            worths[ENGINEER] = worths[ENGINEER] * min(2, engineer.extra_tiles) + saved * dollar
            if not (saved or engineer.extra_tiles):
                worths[ENGINEER] = USELESS_ROLE
            if tables.players < FEWEST_FOR_A_PASS:
                worths[TURN_ORDER] = USELESS_ROLE
            if not tables.letters:
                worths[URBANIZATION] = USELESS_ROLE
            worths += [action.worth for action in tables.own_actions]
