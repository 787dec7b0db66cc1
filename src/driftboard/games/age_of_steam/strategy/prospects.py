"""What a company's links are worth: the deliveries that they promise in this round and the next few."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from driftboard.bots import clock
from driftboard.engine.sets import has, only
from driftboard.games.age_of_steam.planning import usable_links
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps.build import MOVE_TURNS
from driftboard.games.age_of_steam.rules.words import COLOR_COUNT, COLORLESS, COLUMNS, FIRST_LETTERED, NONE
from driftboard.games.age_of_steam.strategy.weights import Weights

ROUNDS_AHEAD: Final = 4
MOST_HAULS: Final = 400  # keeps a dense railway from taking long
UNTIMED_VISITS: Final = 3000  # to stops in one appraisal; only a dense railway takes more, and asks the clock
CUBES_COMING: Final = 2  # from the top of a column


def _just(color: int) -> int:
    """The set of colors that a plain stop of this color accepts."""
    return 0 if color in (NONE, COLORLESS) else only(color)


class Haul:
    """A possible delivery. Hauls of one `stack` compete for its `cubes`."""

    def __init__(
        self, stack: i64, cubes: int, levels: i64, own: int, worth: float, first_round: i64, last_round: i64
    ) -> None:
        self.stack = stack
        self.cubes = cubes
        self.levels = levels
        self.own = own
        self.worth = worth
        self.first_round = first_round
        self.last_round = last_round


class Prospects:
    """A sketch of the board from one seat, to which links and cities can be added on trial."""

    def __init__(self, state: SteamState, seat: int, weights: Weights, rounds: int) -> None:
        stops = len(state.colors)
        self.state = state
        self.seat = seat
        self.weights = weights
        self.rounds = rounds  # move phases still to come
        self.locomotive = state.locomotives[seat]
        self.links_at = [usable_links(stop, links, seat) for stop, links in enumerate(state.links_at)]
        self.colors = state.colors.copy()
        self.accepted: list[int] = [state.accepted_colors(stop) for stop in range(stops)]  # sets of colors
        ahead = state.next_colors()
        self.moving = ahead is not state.colors
        self.next_accepted = self.accepted.copy()
        if self.moving:
            for stop, color in enumerate(ahead):
                if color != self.colors[stop]:
                    self.next_accepted[stop] = _just(color)
        self.waiting: list[int] = [state.waiting_colors(stop) for stop in range(stops)]
        self.coming = [0] * stops
        for column in range(len(COLUMNS)):
            fed = state.fed_stop(column)
            if fed != NONE:
                # A new city tile that has moved onto a numbered space counts only its own column.
                self.coming[fed] = self.column_colors(column) | (self.coming[fed] if column < FIRST_LETTERED else 0)
        self.own = [0] * stops  # own links at each stop
        self.links = 0
        for link in state.links:
            if link.owner == seat:
                self._count(link, 1)
        self.visited = [False] * stops
        self.first_coming = stops * COLOR_COUNT  # stacks on the board are numbered first, then those on the display
        self.taken = [0] * (2 * self.first_coming)
        self.hauls: list[Haul] = []
        self.visits: i64 = 0
        self.start = 0
        self.waiting_here: i64 = 0
        self.coming_here: i64 = 0
        self.rounds_from = 0
        self.rounds_to = 0
        # What the last appraisal found.
        self.by_round = [0.0] * ROUNDS_AHEAD
        self.sure_gain = 0
        self.spare = 0.0
        self.chain = 0
        self.cities = 0

    def column_colors(self, column: int) -> int:
        """The set of colors of the top cubes in a column of the display."""
        colors, seen = 0, 0
        for space in self.state.tables.column_spaces[column]:
            cube = self.state.display[space]
            if cube != NONE and seen < CUBES_COMING:
                colors |= only(cube)
                seen += 1
        return colors

    def _count(self, link: Link, change: int) -> None:
        self.links += change
        self.own[link.start] += change
        self.own[link.end] += change

    def add(self, links: list[Link]) -> None:
        for link in links:
            self._count(link, 1)
            self.links_at[link.start] = self.links_at[link.start] + [link]
            self.links_at[link.end] = self.links_at[link.end] + [link]

    def remove(self, links: list[Link]) -> None:
        """Take back the links that were added last."""
        for link in links:
            self._count(link, -1)
            self.links_at[link.start] = self.links_at[link.start][:-1]
            self.links_at[link.end] = self.links_at[link.end][:-1]

    def set_city(self, stop: int, letter: int) -> None:
        """Try a new city on a town, or take it off again with NONE."""
        self.colors[stop] = NONE if letter == NONE else self.state.tables.letter_colors[letter]
        self.accepted[stop] = self.state.accepted_colors(stop) | _just(self.colors[stop])
        self.next_accepted[stop] = self.accepted[stop]
        self.coming[stop] = 0 if letter == NONE else self.column_colors(FIRST_LETTERED + letter)

    def income_points(self) -> float:
        return self.weights.gain + self.weights.gain_late * self.rounds

    def appraise(self) -> float:
        """The railway's worth in points. It also sets the fields that say what the last appraisal found."""
        weights = self.weights
        self.hauls = []
        self.visits = 0
        self.chain = 0
        self.cities = 0
        ahead = min(ROUNDS_AHEAD, self.rounds)
        if self.moving:
            self._explore(self.accepted, 0, 0)
            if ahead > 1:
                self._explore(self.next_accepted, 1, ahead - 1)
        else:
            self._explore(self.accepted, 0, ahead - 1)
        self._schedule(ahead)
        total = 0.0
        discount = 1.0
        for worth in self.by_round:
            total += worth * discount
            discount *= weights.later
        for stop, count in enumerate(self.own):
            if count and self.colors[stop] != NONE:
                self.cities += 1
        promise = weights.link * self.links + weights.chain * self.chain + weights.city * self.cities
        return total * self.income_points() + (promise + weights.spare * self.spare) * (self.rounds - 1)

    def _explore(self, accepted: list[int], first: int, last: int) -> None:
        self.rounds_from, self.rounds_to = first, last
        levels = min(self.state.tables.best_locomotive, self.locomotive + 1 + last)
        for stop, links in enumerate(self.links_at):
            if links:
                self.start, self.waiting_here = stop, self.waiting[stop]
                self.coming_here = self.coming[stop] if last else 0
                if self.waiting_here | self.coming_here:
                    self._walk(accepted, stop, self.waiting_here | self.coming_here, 0, levels, 0, 0)

    def _walk(self, accepted: list[int], here: int, wanted: i64, used: i64, levels: i64, own: i64, other: i64) -> None:
        """Follow own links and at most one other."""
        self.visits += 1
        if self.visits > UNTIMED_VISITS and clock.is_up():
            return
        self.visited[here] = True
        for link in self.links_at[here]:
            mine = link.owner == self.seat
            spent = used + link.levels
            if (other and not mine) or spent > levels:
                continue
            there = link.end if here == link.start else link.start
            goes_on = mine or self.own[there] > 0  # after another's link, only an own one can follow
            if not (goes_on or own) or self.visited[there]:
                continue
            own_now = own + 1 if mine else own
            other_now = other if mine else other + 1
            if own_now > self.chain:
                self.chain = own_now
            ending: i64 = accepted[there]
            onward = wanted & ~ending
            if own_now and onward != wanted:
                arriving = wanted & ending
                color: i64 = 0
                while arriving >> color:
                    if has(arriving, color):
                        self._note(color, there, spent, own_now, other_now)
                    color += 1
            if onward and goes_on and spent < levels and len(self.hauls) < MOST_HAULS:
                self._walk(accepted, there, onward, spent, levels, own_now, other_now)
        self.visited[here] = False

    def _note(self, color: int, end: int, levels: int, own_links: int, other_links: int) -> None:
        rate = self.state.tables.link_income
        own = own_links * rate + self.state.delivery_bonus(self.seat, color, self.start, end, own_links + other_links)
        worth = own - self.weights.rival * other_links * rate
        stack = self.start * COLOR_COUNT + color
        if has(self.waiting_here, color):
            cubes = self.state.cubes(self.start, color)
            self.hauls.append(Haul(stack, cubes, levels, own, worth, self.rounds_from, self.rounds_to))
        if has(self.coming_here, color):
            worth *= self.weights.display
            self.hauls.append(Haul(self.first_coming + stack, 1, levels, own, worth, 1, self.rounds_to))

    def _take_best(self, round_: i64, levels: i64) -> Haul | None:
        best: Haul | None = None
        highest = -1e9
        for haul in self.hauls:
            if haul.worth > highest and haul.levels <= levels:
                if haul.first_round <= round_ <= haul.last_round and self.taken[haul.stack] < haul.cubes:
                    best, highest = haul, haul.worth
        if best is not None:
            self.taken[best.stack] += 1
        return best

    def _schedule(self, ahead: int) -> None:
        """Give each round its two best deliveries, with a locomotive that grows by a level a round."""
        self.by_round = [0.0] * ROUNDS_AHEAD
        self.sure_gain = 0
        for round_ in range(ahead):
            for _ in range(MOVE_TURNS):
                haul = self._take_best(round_, self.locomotive + round_)
                if haul is not None:
                    self.by_round[round_] += haul.worth
                    self.sure_gain += 0 if round_ else haul.own
            if round_ == 0:
                self._try_upgrade()
        self.spare = 0.0
        for haul in self.hauls:
            if not self.taken[haul.stack]:
                self.taken[haul.stack] = 1
                self.spare += haul.worth
        for haul in self.hauls:
            self.taken[haul.stack] = 0

    def _try_upgrade(self) -> None:
        """One longer delivery may bring as much as two short ones."""
        for haul in self.hauls:
            if haul.levels == self.locomotive + 1 and not haul.first_round and haul.worth > self.by_round[0]:
                self.by_round[0] = haul.worth
                self.sure_gain = haul.own - self.state.tables.level_expense
