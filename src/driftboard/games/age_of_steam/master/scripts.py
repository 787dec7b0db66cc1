"""Simple plans for a company. Each insists on one thing, and leaves the rest to rules of thumb."""

from __future__ import annotations

from typing import Final, cast

from driftboard.bots.master.scripts import Script
from driftboard.engine.game import State
from driftboard.games.age_of_steam.rules import money
from driftboard.games.age_of_steam.rules.moves import HIGHEST_BID
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps import auction
from driftboard.games.age_of_steam.rules.steps.build import MOVE_TURNS
from driftboard.games.age_of_steam.rules.words import BIDDING, CHOOSING, ISSUING, LOCOMOTIVE, MOVING, URBANIZATION

BULLY_RESERVE: Final = 5  # dollars that are kept for track
BULLY_LIMIT: Final = 8


def _if_legal(state: SteamState, action: int) -> list[int]:
    return [action] if state.is_legal(action) else []


def _issue_for(state: SteamState, dollars: int) -> list[int]:
    """Enough shares to have so much left after payday."""
    tables, seat = state.tables, state.to_move
    net = max(1, tables.share_price - tables.share_expense)
    wanted = -((money.balance(state, seat) - dollars) // net)
    return [tables.shares.action(max(0, min(wanted, tables.most_shares - state.shares[seat])))]


class Miser(Script):
    """Never bids, and borrows just enough for a little track."""

    def insists(self, state: State) -> list[int]:
        steam = cast(SteamState, state)
        if steam.phase == ISSUING:
            return _issue_for(steam, 6)
        return [steam.tables.drop.action] if steam.phase == BIDDING else []


class Bully(Script):
    """Borrows heavily, and bids for first place."""

    def insists(self, state: State) -> list[int]:
        steam = cast(SteamState, state)
        if steam.phase == ISSUING:
            return _issue_for(steam, BULLY_LIMIT + BULLY_RESERVE)
        if steam.phase != BIDDING:
            return []
        bid = auction.high_bid(steam) + 1
        is_affordable = bid <= min(HIGHEST_BID, BULLY_LIMIT, money.balance(steam, steam.to_move) - BULLY_RESERVE)
        return _if_legal(steam, steam.tables.bid.action(bid)) if is_affordable else []


class Locomotives(Script):
    """Raises its locomotive whenever it can pay for that, in the first half of the game."""

    def insists(self, state: State) -> list[int]:
        steam = cast(SteamState, state)
        tables, seat = steam.tables, steam.to_move
        is_early = 2 * steam.round <= tables.rounds and steam.locomotives[seat] < tables.best_locomotive
        if not is_early or money.balance(steam, seat) < tables.level_expense:
            return []
        if steam.phase == CHOOSING:
            return _if_legal(steam, tables.choose.action(LOCOMOTIVE))
        is_first_move = steam.phase == MOVING and steam.queue.count(seat) == MOVE_TURNS
        return _if_legal(steam, tables.upgrade.action) if is_first_move else []


class Cities(Script):
    """Takes urbanization whenever it is free."""

    def insists(self, state: State) -> list[int]:
        steam = cast(SteamState, state)
        is_useful = steam.phase == CHOOSING and len(steam.spare_letters()) > 0
        return _if_legal(steam, steam.tables.choose.action(URBANIZATION)) if is_useful else []


SCRIPTS: Final[dict[str, Script]] = {
    "miser": Miser(),
    "bully": Bully(),
    "locomotives": Locomotives(),
    "cities": Cities(),
}
