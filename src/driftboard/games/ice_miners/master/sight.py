"""Working out what a player sees."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from driftboard.bots.master.features import LEAD, QUARTERS
from driftboard.engine.moves import DIE_FACES
from driftboard.engine.sets import has, only, size
from driftboard.games.ice_miners.master import features as f
from driftboard.games.ice_miners.master.pockets import Claim, Forecast, Pocket
from driftboard.games.ice_miners.rules.position import Position
from driftboard.games.ice_miners.rules.steps import move, pyramid
from driftboard.games.ice_miners.rules.tables import (
    BUILD,
    CITY,
    DEPOT,
    DIRECTIONS,
    DRILL,
    FIRST_DRILL,
    MINERAL_KINDS,
    MINERALS,
    NONE,
    VILLAGE,
    Tables,
)
from driftboard.games.ice_miners.strategy.priorities import USUAL_GOAL

MOST_HELD: Final = 5
MOST_ROUNDS: Final = 20
LIMITED_HAND: Final = 4
ROUNDS_FORECAST: Final = 3


def _rolls_to(spaces: i64, reaches: list[int]) -> i64:
    """With how many faces of the die a squad gets to one of a set of spaces."""
    rolls: i64 = DIE_FACES
    for reach in reaches:
        if spaces & reach:
            break
        rolls -= 1
    return rolls


class Sight:
    def __init__(self, tables: Tables, roles: list[str]) -> None:
        """`roles` has for each mineral the one that plays its part in the published game."""
        self.tables = tables
        self.roles = [MINERALS.index(role) for role in roles]
        self.miners = f.BY_PLAYERS[tables.players]
        self.all_pockets = [[Pocket(mineral) for mineral in range(MINERAL_KINDS)] for _ in self.miners]
        self.pockets = self.all_pockets[0]  # of the player who is being looked at
        self.claims: list[Claim] = []
        self.forecast = Forecast([need.mineral for need in tables.needs[VILLAGE]])
        self.board: list[int] = []
        self.deposits = [0] * MINERAL_KINDS  # sets of spaces
        self.sites: list[int] = []  # sets of spaces, by how many of their neighbors have what villages need

    def _survey(self, board: list[int]) -> None:
        tables = self.tables
        self.board, self.deposits, self.sites = board, [0] * MINERAL_KINDS, [0] * (DIRECTIONS + 1)
        for space, mineral in enumerate(board):
            self.deposits[mineral] |= only(space)
            around = [tables.beside(space, direction) for direction in range(DIRECTIONS)]
            useful = [there for there in around if 0 <= there < len(board) and tables.cost(VILLAGE, board[there])]
            self.sites[len(useful)] |= only(space)

    def see(self, position: Position, seat: int) -> list[int]:
        tables, players, seen = self.tables, self.tables.players, f.FEATURES.blank()
        if position.board is not self.board:
            self._survey(position.board)
        points = [position.points((seat + place) % players) for place in range(players)]
        chief = total = 0
        for score in points[1:]:
            chief, total = max(chief, score), total + score
        gap, highest = points[0] - chief, max(chief, points[0])
        wait = (seat - position.roller) % players
        rounds = min(MOST_ROUNDS, position.turns_to_stall() // players)
        seen[LEAD] = QUARTERS * (points[0] * (players - 1) - total) // (players - 1)
        seen[f.PLAYERS] = players
        seen[f.WAIT] = wait
        seen[f.FIRST_DRILLS] = int(position.phase == FIRST_DRILL)
        if position.phase > FIRST_DRILL:
            seen[f.HAS_ROLLED] = 1
            seen[f.RIVALS_DIE if wait else f.DIE] = position.die if position.phase != BUILD else 0
        seen[f.TO_STALL] = rounds
        seen[f.STALL_IS_NEAR] = min(4, (position.turns_to_stall() - wait + players - 1) // players)
        seen[f.GAP] = self._scaled(gap) if gap >= 0 else -self._scaled(-gap)
        seen[f.SHARING] = points.count(highest) - 1
        if gap:
            seen[f.STALL_AHEAD if gap > 0 else f.STALL_BEHIND] = MOST_ROUNDS - rounds
        seen[f.VILLAGES_LEFT] = min(5, position.stock(seat, VILLAGE))
        seen[f.CITIES_LEFT] = min(5, position.stock(seat, CITY))
        seen[f.DEPOTS_LEFT] = min(4, position.stock(seat, DEPOT))
        seen[f.HAS_HAND_LIMIT] = int(tables.hand_limit < LIMITED_HAND)
        seen[f.MAY_TRADE] = int(tables.trade_rate > 0)
        for mineral, role in enumerate(self.roles):
            seen[f.SUPPLY[role]] = min(MOST_HELD, position.supply[mineral])
        shut_out = 0
        self._mine(position, seat)
        for place, miner in enumerate(self.miners):
            self.pockets = self.all_pockets[place]
            self._miner(seen, position, (seat + place) % players, miner, points[place])
            seen[miner.ahead] = int(points[place] == highest and not seen[f.SHARING])
            shut_out += seen[miner.shut_out]
        seen[f.IS_LOCKED] = int(shut_out == players)
        self._foresee(seen, position, (position.roller - seat) % players)
        return seen

    def _foresee(self, seen: list[int], position: Position, begins: int) -> None:
        """From the turn of the player who is so many places after the viewer."""
        forecast, players = self.forecast, self.tables.players
        forecast.begin(position.supply, self.all_pockets)
        for turn in range(ROUNDS_FORECAST * players):
            place = (begins + turn) % players
            pockets, miner = self.all_pockets[place], self.miners[place]
            forecast.mine(self.claims)
            if turn < players:
                for pocket in pockets:
                    role, left = self.roles[pocket.mineral], forecast.stocks[pocket.mineral].expected
                    seen[miner.coming[role]] = int(f.SIXTHS * (pocket.expected - float(pocket.held)) + 0.5)
                    seen[miner.left[role]] = min(2 * f.SIXTHS, int(f.SIXTHS * left + 0.5))
            villages = int(f.TWELFTHS * forecast.turn(pockets) + 0.5)
            seen[miner.next_village if turn < players else miner.later_villages] += villages

    def _scaled(self, points: int) -> int:
        """In the points of the published game, rounded up."""
        goal = self.tables.goal
        return points if goal <= 2 * USUAL_GOAL else (points * USUAL_GOAL + goal - 1) // goal

    def _fill_pockets(self, position: Position, seat: int, reaches: list[int]) -> None:
        barred = position.rival_drills(seat)
        for mineral, pocket in enumerate(self.pockets):
            pocket.held = position.held(seat, mineral)
            pocket.left = min(position.supply[mineral], self.tables.hand_limit - pocket.held)
            pocket.rolls = _rolls_to(self.deposits[mineral] & ~barred, reaches)

    def _mine(self, position: Position, viewer: int) -> None:
        """Note what each fall of the pyramid would bring everyone."""
        for pockets in self.all_pockets:
            for pocket in pockets:
                pocket.strikes = pocket.stopped = pocket.paid = pocket.alone = pocket.directions = 0
        self.claims = []
        for direction in range(DIRECTIONS):
            owed = [0, 0, 0, 0]  # by mineral
            claimants: list[Pocket] = []
            for place, pockets in enumerate(self.all_pockets):
                seat = (viewer + place) % self.tables.players
                for space in position.drills[seat]:
                    struck = pyramid.strike(position, seat, space, direction)
                    if struck >= 0:
                        owed[struck] += 1
                        claimants.append(pockets[struck])
                    elif struck == pyramid.RIVAL_SQUAD:
                        pockets[position.board[self.tables.beside(space, direction)]].stopped += 1
            for pocket in claimants:
                pocket.strikes += 1
                self.claims.append(Claim(pocket, owed[pocket.mineral]))
                if owed[pocket.mineral] == 1:
                    pocket.alone += 1
                if owed[pocket.mineral] <= position.supply[pocket.mineral]:
                    pocket.paid += 1
                    pocket.directions |= only(direction)

    def _chance(self, building: int) -> i64:
        """In 24ths, that one fall of the pyramid and one move of the squad bring what the building lacks."""
        lacking: i64 = 0
        one = other = self.pockets[0]
        for need in self.tables.needs[building]:
            pocket = self.pockets[need.mineral]
            short: i64 = need.count - pocket.held
            if short > 0:
                if short > pocket.left:
                    return 0
                one, other = (one, pocket) if lacking else (pocket, pocket)
                lacking += short
        if lacking == 0:
            return DIRECTIONS * DIE_FACES
        mined = size(one.directions)
        if lacking == 1:
            return mined * DIE_FACES + (DIRECTIONS - mined) * one.rolls
        if lacking > 2:
            return 0
        if one is other:
            return mined * one.rolls
        both = size(one.directions & other.directions)
        return both * DIE_FACES + (mined - both) * other.rolls + (size(other.directions) - both) * one.rolls

    def _miner(self, seen: list[int], position: Position, seat: int, miner: f.Miner, points: int) -> None:
        tables, reaches = self.tables, move.reaches(position, seat)
        self._fill_pockets(position, seat, reaches)
        barred = position.rival_drills(seat)
        for mineral, pocket in enumerate(self.pockets):
            role = self.roles[mineral]
            seen[miner.held[role]] = min(MOST_HELD, pocket.held)
            seen[miner.strikes[role]] = pocket.strikes + pocket.stopped
            seen[miner.directions[role]] = size(pocket.directions)
            seen[miner.paid[role]] = pocket.paid
            seen[miner.alone[role]] = pocket.alone
            seen[miner.stopped[role]] = pocket.stopped
            seen[miner.rolls[role]] = pocket.rolls
            seen[miner.sources[role]] = min(5, size(self.deposits[mineral] & ~barred))
        villages, to_go = position.owned(seat, VILLAGE), tables.goal - points
        seen[miner.points] = max(0, USUAL_GOAL - self._scaled(to_go))
        seen[miner.villages] = villages
        seen[miner.depots] = position.owned(seat, DEPOT)
        seen[miner.drills] = position.owned(seat, DRILL)
        if position.stock(seat, VILLAGE):
            seen[miner.village_chance] = self._chance(VILLAGE)
            if tables.gain(VILLAGE) >= to_go:
                seen[miner.winning_chance] = seen[miner.village_chance]
        if villages and position.stock(seat, CITY):
            seen[miner.city_chance] = self._chance(CITY)
            if tables.gain(CITY) >= to_go:
                seen[miner.winning_chance] = max(seen[miner.winning_chance], seen[miner.city_chance])
        if position.stock(seat, DRILL):
            seen[miner.drill_chance] = self._chance(DRILL)
            free: i64 = reaches[1] & ~position.drilled
            for useful, sites in enumerate(self.sites):
                if free & sites:
                    seen[miner.best_site] = useful
        for need in tables.needs[VILLAGE]:
            if self.pockets[need.mineral].held + self.pockets[need.mineral].left < need.count:
                seen[miner.shut_out] = 1
        seen[miner.blocking] = _rolls_to(barred, reaches)
        squad = position.squads[seat]
        seen[miner.guards] = int(squad != NONE and has(position.drilled & ~barred, squad))
