"""The numbers that steer a company, as fields for speed. Values are in points unless they say otherwise."""

from driftboard.games.age_of_steam.rules.words import ROLES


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
