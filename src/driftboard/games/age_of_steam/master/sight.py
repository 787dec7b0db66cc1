"""Working out what a company sees."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from driftboard.bots.master.features import LEAD, QUARTERS
from driftboard.engine.sets import has
from driftboard.games.age_of_steam.master import features as f
from driftboard.games.age_of_steam.master.goods import CERTAIN, Goods
from driftboard.games.age_of_steam.master.promise import Promise, Top, is_paid
from driftboard.games.age_of_steam.master.railway import Railway, Walker
from driftboard.games.age_of_steam.rules import money, words
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps import auction
from driftboard.games.age_of_steam.rules.words import (
    BIDDING,
    BUILDING,
    CHOOSING,
    COLOR_COUNT,
    ISSUING,
    MOVING,
    NONE,
    ROLES,
)

RUIN: Final = 30  # the points below 0 at which a company counts its own bankruptcy
LONG: Final = 4 * QUARTERS - 1  # a delivery of $4
USEFUL_CASH: Final = 40
USEFUL_CREDIT: Final = 6  # shares
LEVEL_POINTS: Final = 2  # for each round left, in telling who stands best
MOST_LEVELS: Final = 100  # for numbering railways


class Rivals:
    """The other solvent companies, and for each stop and color how many of them want a cube there."""

    def __init__(self, state: SteamState, promises: list[Promise]) -> None:
        self.promises = promises
        self.wanting_now = [0] * (len(state.colors) * COLOR_COUNT)
        self.wanting_later = self.wanting_now.copy()
        for promise in promises:
            now = max(QUARTERS - 1, promise.now.second if promise.moves > 1 else promise.now.best)
            later = max(2 * QUARTERS - 1, promise.next_raised.third)
            for stack in promise.stacks:
                if promise.moves and stack.way.now >= now:
                    self.wanting_now[_pile(stack.stop, stack.color)] += 1
                elif stack.way.next_raised >= later:
                    self.wanting_later[_pile(stack.stop, stack.color)] += 1


def _pile(stop: int, color: int) -> int:
    return stop * COLOR_COUNT + color


def _is_to_build(state: SteamState, seat: int) -> bool:
    return state.phase < BUILDING or (state.phase == BUILDING and seat in state.queue)


def _hopes(state: SteamState, promise: Promise) -> int:
    """A rough final score."""
    left = state.tables.rounds - state.round
    return promise.score + LEVEL_POINTS * left * state.locomotives[promise.seat] + promise.best.four() // QUARTERS


class Sight:
    def __init__(self, state: SteamState, neighbors: list[list[int]], arrivals: list[list[int]]) -> None:
        self.neighbors = neighbors
        self.arrivals = arrivals
        self.walker = Walker(state, neighbors)
        self.railways: dict[int, Railway] = {}  # the latest of each seat and locomotive
        self.has_own_step = state.special_step() is not None

    def promise(self, state: SteamState, seat: int, goods: Goods) -> Promise:
        key = seat * MOST_LEVELS + state.locomotives[seat]
        railway = self.railways.get(key)
        if railway is None or not railway.holds_for(state, goods):
            railway = self.railways[key] = self.walker.railway(state, seat, goods)
        return Promise(state, seat, railway, goods)

    def rivals(self, state: SteamState, seat: int, goods: Goods) -> Rivals:
        return Rivals(state, [self.promise(state, rival, goods) for rival in state.order if rival != seat])

    def see(self, state: SteamState, seat: int) -> list[int]:
        goods = Goods(state)
        return self.see_beside(state, seat, goods, self.rivals(state, seat, goods))

    def see_beside(self, state: SteamState, seat: int, goods: Goods, rivals: Rivals) -> list[int]:
        """With the rivals as they were a moment ago, which will do for a sketch of one's own building."""
        seen = f.FEATURES.blank()
        self._game(seen, state, goods)
        if seat not in state.order:
            seen[f.BANKRUPT] = 1
            self._rivals(seen, state, rivals, -RUIN, -RUIN)
            return seen
        own = self.promise(state, seat, goods)
        self._money(seen, state, own)
        self._round(seen, state, own, rivals)
        self._deliveries(seen, state, own, rivals)
        if state.round < state.tables.rounds:
            self._display(seen, state, own)
        if state.round < state.tables.rounds or _is_to_build(state, seat):
            self._openings(seen, state, own, goods)
            self._railway(seen, state, own)
        self._rivals(seen, state, rivals, own.score, _hopes(state, own))
        return seen

    def _game(self, seen: list[int], state: SteamState, goods: Goods) -> None:
        phase = state.phase
        seen[f.PLAYERS] = len(state.order)
        seen[f.ROUNDS_LEFT] = state.tables.rounds - state.round
        seen[f.ROUND] = min(5, state.round)
        seen[f.IN_SHARES] = int(phase <= ISSUING)
        seen[f.IN_AUCTION] = int(phase == BIDDING)
        seen[f.IN_CHOOSING] = int(phase == CHOOSING)
        seen[f.IN_BUILDING] = int(phase == BUILDING)
        seen[f.IN_MOVING] = int(phase >= MOVING and not is_paid(state))
        seen[f.PAID] = int(is_paid(state))
        seen[f.COLORS_MOVE] = int(goods.moving)
        seen[f.OWN_STEP] = int(self.has_own_step)
        seen[f.CUBES] = goods.cubes
        seen[f.LINKS_BUILT] = len(state.links)
        for stop in state.new_cities:
            seen[f.NEW_CITIES] += int(stop == NONE)

    def _money(self, seen: list[int], state: SteamState, own: Promise) -> None:
        tables, seat = state.tables, own.seat
        left, shares, level = tables.rounds - state.round, state.shares[seat], state.locomotives[seat]
        spare, credit = min(USEFUL_CASH, max(0, own.balance)), tables.most_shares - shares
        seen[f.SCORE] = own.score
        seen[f.INCOME] = own.income
        seen[f.GAIN] = own.gain
        seen[f.SHARES] = shares
        seen[f.SHORT] = max(0, -own.balance)
        seen[f.RUINED] = int(own.income < 0)
        seen[f.AT_RISK] = max(0, min(own.gain, own.gain - own.balance))
        seen[f.LOCOMOTIVE] = level
        for lowest, _ in reversed(tables.reductions):
            if lowest > state.income[seat] + own.gain:
                seen[f.TO_REDUCTION] = min(10, lowest - state.income[seat] - own.gain)
        if _is_to_build(state, seat):
            seen[f.TO_SPEND] = min(USEFUL_CASH, state.cash[seat] - own.owed)
            seen[f.FREE_TO_SPEND] = min(spare, seen[f.TO_SPEND])
        if left:
            profit = own.income - money.expenses(state, seat)
            funds = spare + credit * (tables.share_price - tables.share_expense) + min(2, left) * min(0, profit)
            seen[f.CREDIT] = min(USEFUL_CREDIT, credit)
            seen[f.SHARE_ROUNDS] = shares * left
            seen[f.SPARE] = spare
            seen[f.SPARE_ROUNDS] = min(spare, 20) * left
            seen[f.PROFIT] = profit
            seen[f.FUNDS_LACKING] = max(0, 20 - funds)
            seen[f.LEVEL_ROUNDS] = level * left

    def _round(self, seen: list[int], state: SteamState, own: Promise, rivals: Rivals) -> None:
        seat, phase, queue = own.seat, state.phase, state.queue
        is_waiting, place = seat in queue, state.order.index(seat)
        seen[f.TO_BUILD] = int(_is_to_build(state, seat))
        seen[f.MOVES] = own.moves
        seen[f.MAY_RAISE] = int(own.may_raise and own.moves > 0)
        if phase <= BIDDING:
            seen[f.MAY_PASS] = int(state.may_pass == seat)
            seen[f.TO_CHOOSE] = 1
        if phase <= ISSUING:
            seen[f.TO_ISSUE] = int(is_waiting)
            seen[f.LATER_ISSUERS] = len(queue) - int(is_waiting)
        elif phase == BIDDING:
            place = auction.place_on_dropping(state, seat)
            if is_waiting:
                self._bidding(seen, state, own, rivals)
            else:
                seen[f.CHOOSERS_AHEAD] = seen[f.BUILDERS_AHEAD] = seen[f.MOVERS_AHEAD] = place
                for role in range(len(ROLES)):
                    seen[f.IS_FREE[role]] = 1
        else:
            self._turn_order(seen, state, own, place)
        if not seen[f.STILL_BIDDING]:
            seen[f.PLACE] = place
            seen[f.IS_LAST] = int(self.has_own_step and phase >= BIDDING and place == len(state.order) - 1)

    def _bidding(self, seen: list[int], state: SteamState, own: Promise, rivals: Rivals) -> None:
        bid, high = state.bids[own.seat], auction.high_bid(state)
        seen[f.STILL_BIDDING] = 1
        seen[f.LEADS_BIDDING] = int(bid == high > 0)
        seen[f.BIDDERS] = len(state.queue) - 1
        seen[f.BID_AT_STAKE] = bid - own.owed
        seen[f.HIGH_BID] = high
        for rival in rivals.promises:
            if rival.seat in state.queue:
                purse = min(state.cash[rival.seat], rival.balance + rival.owed) - high
                seen[f.RIVAL_PURSE] = max(seen[f.RIVAL_PURSE], min(USEFUL_CASH, purse))

    def _turn_order(self, seen: list[int], state: SteamState, own: Promise, place: int) -> None:
        seat, phase, queue, role = own.seat, state.phase, state.queue, state.roles[own.seat]
        if phase == CHOOSING and seat in queue:
            seen[f.TO_CHOOSE] = 1
            seen[f.CHOOSERS_AHEAD] = queue.index(seat)
            for free in range(len(ROLES)):
                seen[f.IS_FREE[free]] = int(state.holder(free) == NONE)
        if phase == CHOOSING:
            seen[f.BUILDERS_AHEAD] = state.led_by(words.FIRST_BUILD).index(seat)
            seen[f.BUILDERS_TO_COME] = len(state.order) - 1
        elif phase == BUILDING:
            seen[f.BUILDERS_AHEAD] = queue.index(seat) if seat in queue else 0
            seen[f.BUILDERS_TO_COME] = len(queue) - int(seat in queue)
        if phase < MOVING:
            mover = state.holder(words.FIRST_MOVE)
            is_passed = mover != NONE and state.order.index(mover) > place
            seen[f.MOVERS_AHEAD] = 0 if mover == seat else place + int(is_passed)
        elif own.moves:
            seen[f.MOVERS_AHEAD] = queue.index(seat)
        if role >= len(ROLES):
            seen[f.HOLDS_OWN_ACTION] = 1
        elif role in (words.PRODUCTION, words.TURN_ORDER):
            is_used = role == words.PRODUCTION and phase >= words.GROWING
            seen[f.HOLDS[role]] = int(state.round < state.tables.rounds and not is_used)
        elif role != NONE and _is_to_build(state, seat):
            seen[f.HOLDS[role]] = 1

    def _deliveries(self, seen: list[int], state: SteamState, own: Promise, rivals: Rivals) -> None:
        safe_now, as_it_is, safe_next, later, safe_best = Top(), Top(), Top(), Top(), Top()
        has_next_round = state.round < state.tables.rounds
        for stack in own.stacks:
            way, pile = stack.way, _pile(stack.stop, stack.color)
            wanted: i64 = rivals.wanting_now[pile]
            safe_now.add(way.now, stack.cubes - wanted)
            if has_next_round and stack.spare:
                wanted += rivals.wanting_later[pile]
                as_it_is.add(way.next, stack.spare)
                later.add(way.later, stack.spare)
                safe_next.add(way.next_raised, stack.spare - wanted)
                safe_best.add(way.best, stack.spare - wanted)
                if way.best >= LONG:
                    seen[f.LONG_CUBES] += stack.spare
                elif not way.best and own.railway.own[stack.stop]:
                    seen[f.STRANDED] += stack.spare
        if own.moves:
            seen[f.NOW_1], seen[f.NOW_2], seen[f.NOW_3] = own.now.best, own.now.second, own.now.third
            seen[f.RAISED_1], seen[f.RAISED_2] = own.raised.best, own.raised.second
            seen[f.THREATENED] = own.now.of(own.moves) - safe_now.of(own.moves)
        seen[f.NEXT_1], seen[f.NEXT_2] = as_it_is.best, as_it_is.second
        seen[f.NEXT_RAISED_1], seen[f.NEXT_RAISED_2] = own.next_raised.best, own.next_raised.second
        seen[f.NEXT_RAISED_REST] = own.next_raised.third + own.next_raised.fourth
        seen[f.NEXT_SAFE] = safe_next.of(2)
        seen[f.LATER_TWO], seen[f.LATER_REST] = later.of(2), later.third + later.fourth
        seen[f.BEST_TWO], seen[f.BEST_REST] = own.best.of(2), own.best.third + own.best.fourth
        seen[f.BEST_ALL] = own.best.total
        seen[f.SAFE_FOUR] = safe_best.four()
        if has_next_round:
            self._schedule(seen, state, own)

    def _schedule(self, seen: list[int], state: SteamState, own: Promise) -> None:
        """What the next round's deliveries leave for the rounds after, and what waiting cubes lose or gain."""
        left, taken, later, last = state.tables.rounds - state.round, 0, Top(), Top()
        for stack in own.stacks:
            spare, way = stack.spare, stack.way
            while spare and taken < 2 and way.next_raised and way.next_raised >= own.next_raised.second:
                spare, taken = spare - 1, taken + 1
            later.add(way.later, spare)
            last.add(way.best, spare)
        if left >= 2:
            seen[f.SECOND_ROUND] = later.of(2)
        if left >= 3:
            seen[f.THIRD_ROUND] = last.third + last.fourth
        if left == 1:
            seen[f.LAST_ROUND] = own.next_raised.of(2)
            seen[f.LAST_ROUND_SAFE] = seen[f.NEXT_SAFE]

    def _display(self, seen: list[int], state: SteamState, own: Promise) -> None:
        tables, railway = state.tables, own.railway
        growths = tables.rounds - state.round - int(state.phase == words.SPECIAL)
        soon, ever = self.arrivals[int(state.phase != words.SPECIAL)], self.arrivals[max(0, growths)]
        coming: i64 = 0
        better: i64 = 0
        total: i64 = 0
        long: i64 = 0
        cubes: i64 = 0
        for column, spaces in enumerate(tables.column_spaces):
            stop = state.fed_stop(column)
            if stop == NONE or not railway.ways[stop]:
                continue
            place = 0
            for space in spaces:
                color = state.display[space]
                if color != NONE:
                    way = railway.ways[stop][color]
                    next_time: i64 = soon[place]
                    in_time: i64 = ever[place]
                    coming += next_time * way.next_raised
                    if way.next_raised > own.next_raised.second:
                        better += next_time * (way.next_raised - own.next_raised.second)
                    total += in_time * way.best
                    long += in_time if way.best >= LONG else 0
                    cubes += in_time if railway.own[stop] else 0
                    place += 1
        seen[f.COMING_NEXT] = coming // CERTAIN
        seen[f.COMING_BETTER] = better // CERTAIN
        seen[f.COMING_ALL] = total // CERTAIN
        seen[f.COMING_LONG] = long * QUARTERS // CERTAIN
        seen[f.COMING_CUBES] = cubes * QUARTERS // CERTAIN

    def _openings(self, seen: list[int], state: SteamState, own: Promise, goods: Goods) -> None:
        """What one more link, or a new city, could add."""
        railway, is_to_build = own.railway, _is_to_build(state, own.seat)
        extended, urbanized, fetched = Top(), Top(), Top()
        for stack in own.stacks:
            way, cubes = stack.way, stack.cubes if is_to_build else stack.spare
            if way.extended > way.to_come():
                extended.add(way.extended, cubes)
                seen[f.EXTENDED_GAIN] += (way.extended - way.to_come()) * cubes
            if way.urbanized > way.to_come():
                urbanized.add(way.urbanized, cubes)
        rate: i64 = QUARTERS * state.tables.link_income
        for stop, near in enumerate(self.neighbors):
            if railway.own[stop]:
                continue
            starts = [other for other in near if railway.own[other]]
            if not starts:
                continue
            seen[f.ROOM] += int(not state.links_at[stop])
            seen[f.CITIES_NEARBY] += int(state.colors[stop] != NONE)
            waiting: i64 = goods.waiting[stop]
            for color in range(COLOR_COUNT):
                if has(waiting, color):
                    best: i64 = 0
                    for start in starts:
                        onward = railway.ways[start][color].next_raised
                        worth = rate if has(goods.next_accepted[start], color) else rate + onward if onward else 0
                        best = worth if worth > best else best
                    fetched.add(best, state.cubes(stop, color))
        seen[f.EXTENDED_TWO] = extended.of(2)
        seen[f.FETCHED_TWO] = fetched.of(2)
        seen[f.FETCHED_ALL] = fetched.total
        if seen[f.NEW_CITIES]:
            seen[f.URBANIZED_TWO] = urbanized.of(2)
            if seen[f.TO_CHOOSE] or seen[f.HOLDS[words.URBANIZATION]]:
                reach = rate * state.locomotives[own.seat]
                seen[f.CITY_GAIN] = max(0, min(reach, urbanized.best) - own.now.second) + max(
                    0, min(reach, urbanized.second) - own.now.best
                )

    def _railway(self, seen: list[int], state: SteamState, own: Promise) -> None:
        railway = own.railway
        seen[f.LINKS] = railway.own_links
        seen[f.EXTRA_LEVELS] = railway.levels - railway.own_links
        seen[f.CHAIN] = railway.chain
        seen[f.CHAIN_BEYOND] = railway.chain - state.locomotives[own.seat]
        seen[f.CITIES] = railway.cities
        seen[f.TOWNS] = railway.towns
        seen[f.COLORS_REACHED] = railway.colors
        seen[f.JUNCTIONS] = railway.junctions
        seen[f.LOOPS] = railway.own_links - railway.cities - railway.towns
        seen[f.SCOPE] = railway.scope

    def _rivals(self, seen: list[int], state: SteamState, rivals: Rivals, score: int, hopes: int) -> None:
        seats, count = state.tables.players - 1, len(rivals.promises)
        scores = -RUIN * (seats - count)
        seen[f.RIVALS_BANKRUPT] = seats - count
        chief: Promise | None = None
        for rival in rivals.promises:
            seat = rival.seat
            scores += rival.score
            if chief is None or _hopes(state, rival) > _hopes(state, chief):
                chief = rival
            seen[f.RIVALS_RUINED] += int(rival.income < 0)
            seen[f.RIVALS_INCOME] += rival.income
            seen[f.RIVALS_SHARES] += state.shares[seat]
            seen[f.RIVALS_SPARE] += max(0, min(20, rival.balance))
            seen[f.RIVALS_TO_SPEND] += min(20, state.cash[seat] - rival.owed) if _is_to_build(state, seat) else 0
            seen[f.RIVALS_LOCOMOTIVE] += state.locomotives[seat]
            seen[f.RIVALS_LINKS] += rival.railway.own_links
            seen[f.RIVALS_CHAIN] += rival.railway.chain
            seen[f.RIVALS_MOVES] += rival.moves
            seen[f.RIVALS_GAIN] += rival.gain
            seen[f.RIVALS_NEXT] += rival.next_raised.of(2)
            seen[f.RIVALS_BEST] += rival.best.four()
            seen[f.RIVALS_SCOPE] += rival.railway.scope
        seen[LEAD] = QUARTERS * (score * seats - scores) // max(1, seats)
        if chief is None:
            return
        for feature in _MEANS_IN_QUARTERS:
            seen[feature] = seen[feature] * QUARTERS // count
        for feature in _MEANS:
            seen[feature] //= count
        seen[f.CHIEF_GAP] = score - chief.score
        seen[f.CHIEF_HOPES] = hopes - _hopes(state, chief)
        seen[f.CHIEF_LOCOMOTIVE] = state.locomotives[chief.seat]
        seen[f.CHIEF_NEXT] = chief.next_raised.of(2)


_MEANS_IN_QUARTERS: Final = [
    f.RIVALS_INCOME, f.RIVALS_SHARES, f.RIVALS_SPARE, f.RIVALS_TO_SPEND, f.RIVALS_LOCOMOTIVE, f.RIVALS_LINKS,
    f.RIVALS_CHAIN, f.RIVALS_MOVES, f.RIVALS_GAIN,
]  # fmt: skip
_MEANS: Final = [f.RIVALS_NEXT, f.RIVALS_BEST, f.RIVALS_SCOPE]
