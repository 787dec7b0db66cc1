"""How often a four-player Age of Steam must wait for another person, with and without standing orders."""

import random
from typing import NamedTuple

import driftboard
from driftboard.bots.levels import seeded_maker
from driftboard.games.age_of_steam.rules.words import ROLES
from driftboard.table import standing
from driftboard.table.database import Database
from driftboard.table.dice import Dice
from driftboard.table.limits import Limits
from driftboard.table.store import Store
from driftboard.table.tables import Tables

SPENDING_MONEY = 10


class Plan(NamedTuple):
    shares: int
    limit: int
    actions: list[str]

    def orders(self):
        bid = f"bid {self.limit}" if self.limit else "drop"
        return {"shares": [f"shares {self.shares}"], "auction": [bid], "actions": self.actions}

    def by_hand(self, step, legal):
        """The same decisions, written without the orders' code."""
        bids = [f"bid {dollars}" for dollars in range(1, self.limit + 1)]
        shares = [f"shares {count}" for count in range(self.shares, -1, -1)]
        wishes = {"shares": shares, "auction": [*bids, "pass", "drop"], "actions": self.actions}
        return next(move for move in wishes[step] if move in legal)


def plan_for(state, seat, whim):
    """From what the table shows now, with no knowledge of what is to come."""
    own = state.to_dict()["players"][seat]
    costs = own["shares"] + own["locomotive"]
    short = SPENDING_MONEY + 2 * (costs - own["income"]) - own["cash"]
    shares = min(max(0, -(-short // 4)), 15 - own["shares"])
    return Plan(shares, whim.randrange(5), [f"choose {role}" for role in whim.sample(ROLES, len(ROLES))])


def play(seed, with_orders):
    """Returns the hand-offs and the moves. People plan only at their own turns, and build and deliver like `easy`."""
    tables = Tables(Store(Database("sqlite://")), Limits(), Dice(seed))
    game, whim = driftboard.load("age-of-steam", 4), random.Random(seed)
    keys = tables.create(driftboard.Record(game), ["human"] * 4, [], {})
    bot, plans, at_the_table = seeded_maker("easy", game, None, None)(seed), {}, []
    match, position = tables.store.load(keys.id)
    while (seat := match.to_move) >= 0:
        state, step = position.state, position.state.phase_name()
        at_the_table += [seat] * (at_the_table[-1:] != [seat])
        is_planning = seat not in plans or step in ("build", "move")
        if is_planning:
            plans[seat] = plan_for(state, seat, whim)
        if step in plans[seat].orders():
            moves = [plans[seat].by_hand(step, [state.notation(action) for action in state.legal_actions()])]
        else:
            moves = [state.notation(action) for action in bot.plan(state)]
        if with_orders and is_planning:
            with tables.store.changing(keys.id, privately=True) as change:
                offered = {offer.step for offer in standing.offers(position, seat)} - {step}
                for name in offered & set(plans[seat].orders()):
                    standing.give(change, seat, name, plans[seat].orders()[name], False, None)
        match, position = tables.move(keys.id, keys.tokens[seat], match.version, moves)
    return len(at_the_table) - 1, tables.store.record(keys.id)["moves"]


if __name__ == "__main__":
    for seed in range(1, 11):
        (by_hand, moves), (ordered, same_moves) = play(seed, with_orders=False), play(seed, with_orders=True)
        assert same_moves == moves
        print(f"seed {seed}: {by_hand} hand-offs by hand, {ordered} with orders, {1 - ordered / by_hand:.0%} fewer")
