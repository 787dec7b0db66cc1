"""What the cubes on the board and on the display promise one company, and where payday will leave it."""

from __future__ import annotations

from mypy_extensions import i64

from driftboard.bots.master.features import QUARTERS
from driftboard.engine.sets import has
from driftboard.games.age_of_steam.master.goods import Goods
from driftboard.games.age_of_steam.master.railway import Railway, Way
from driftboard.games.age_of_steam.rules import money
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps import auction
from driftboard.games.age_of_steam.rules.steps.build import MOVE_TURNS
from driftboard.games.age_of_steam.rules.words import BIDDING, COLOR_COUNT, DELIVERING, MOVING


class Top:
    """The four largest of some amounts, and the sum of them all."""

    def __init__(self) -> None:
        self.best: i64 = 0
        self.second: i64 = 0
        self.third: i64 = 0
        self.fourth: i64 = 0
        self.total: i64 = 0

    def add(self, amount: i64, times: i64) -> None:
        while times > 0:
            times -= 1
            self.total += amount
            if amount > self.fourth:
                self.fourth = amount
                if amount > self.third:
                    self.fourth, self.third = self.third, amount
                    if amount > self.second:
                        self.third, self.second = self.second, amount
                        if amount > self.best:
                            self.second, self.best = self.best, amount

    def of(self, count: i64) -> i64:
        """The sum of so many of the two largest."""
        return 0 if count <= 0 else self.best if count == 1 else self.best + self.second

    def four(self) -> i64:
        return self.best + self.second + self.third + self.fourth


class Stack:
    """The cubes of one color at one stop. `spare` are those that this round's deliveries will leave."""

    def __init__(self, stop: int, color: int, cubes: i64, way: Way) -> None:
        self.stop = stop
        self.color = color
        self.cubes = cubes
        self.spare = cubes
        self.way = way


def _dollars(net: i64) -> i64:
    return (net + QUARTERS - 1) // QUARTERS


def is_paid(state: SteamState) -> bool:
    """Whether the round's payday is past."""
    return state.phase > DELIVERING


class Promise:
    """Amounts of deliveries are in quarter dollars, as `Way` has them."""

    def __init__(self, state: SteamState, seat: int, railway: Railway, goods: Goods) -> None:
        self.seat = seat
        self.railway = railway
        self.moves: i64 = MOVE_TURNS  # left in this round
        self.may_raise = state.locomotives[seat] < state.tables.best_locomotive
        if is_paid(state):
            self.moves = 0
        elif state.phase >= MOVING:
            self.moves = 0
            for waiting in state.queue:
                self.moves += int(waiting == seat)
            self.may_raise = self.may_raise and seat not in state.upgraded
        self.stacks: list[Stack] = []
        self.now = Top()
        self.raised = Top()
        self.next_raised = Top()
        self.best = Top()
        self._find_stacks(state, goods)
        self._share_out(state.round < state.tables.rounds)
        # After payday, if the company makes its best deliveries and spends nothing more.
        self.owed: int = 0  # for its bid, if it drops out now
        self.balance: int = state.cash[seat]
        self.income: int = state.income[seat]
        self.gain: int = 0
        if not is_paid(state):
            self._foresee_payday(state)
        self.score: int = money.score(state, seat) + state.tables.points_per_dollar * (self.income - state.income[seat])

    def _find_stacks(self, state: SteamState, goods: Goods) -> None:
        for stop in self.railway.stops:
            waiting: i64 = goods.waiting[stop]
            if waiting:
                ways = self.railway.ways[stop]
                for color in range(COLOR_COUNT):
                    if has(waiting, color):
                        stack = Stack(stop, color, state.cubes(stop, color), ways[color])
                        self.stacks.append(stack)
                        if self.moves:
                            self.now.add(stack.way.now, stack.cubes)
                            self.raised.add(stack.way.raised, stack.cubes)

    def _share_out(self, has_next_round: bool) -> None:
        """This round takes its best cubes, and of equal ones those that would gain least by waiting."""
        for move in range(self.moves):
            wanted = self.now.second if move else self.now.best
            taken: Stack | None = None
            for stack in self.stacks:
                if wanted and stack.spare and stack.way.now == wanted:
                    if taken is None or stack.way.to_come() < taken.way.to_come():
                        taken = stack
            if taken is not None:
                taken.spare -= 1
        if has_next_round:
            for stack in self.stacks:
                self.next_raised.add(stack.way.next_raised, stack.spare)
                self.best.add(stack.way.best, stack.spare)

    def _foresee_payday(self, state: SteamState) -> None:
        seat = self.seat
        if state.phase == BIDDING:
            self.owed = auction.price(state, seat, auction.place_on_dropping(state, seat))
        if self.moves:
            self.gain = _dollars(self.now.best) + (_dollars(self.now.second) if self.moves > 1 else 0)
        upkeep = 0
        if self.moves > 1 and self.may_raise and _dollars(self.raised.best) > self.gain:
            self.gain, upkeep = _dollars(self.raised.best), state.tables.level_expense
        self.balance = money.balance(state, seat) - self.owed + self.gain - upkeep
        self.income += self.gain + min(0, self.balance)
        if self.income > 0:
            self.income -= money.reduction(state, self.income)
