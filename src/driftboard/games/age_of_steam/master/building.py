"""Build turns worth weighing. Routes are added one by one to the best drafts, and judged on a sketch."""

from __future__ import annotations

from typing import Final

from driftboard.bots import clock
from driftboard.bots.master.insight import Breadth, Insight
from driftboard.games.age_of_steam.master.goods import Goods
from driftboard.games.age_of_steam.master.sight import Sight
from driftboard.games.age_of_steam.planning import Route
from driftboard.games.age_of_steam.rules.position import Position
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps.build import urbanize_actions
from driftboard.games.age_of_steam.strategy.building import Building, Draft
from driftboard.games.age_of_steam.strategy.weights import Weights

FEW_ROUTES: Final = 6  # with no more from the company's own stops, those from other cities are tried too
MOST_ROUTES: Final = 150  # for one draft. Only a very large board or a very long turn has more
MOST_DEPTH: Final = 6  # routes in a turn
SKETCHES: Final = 12  # at each depth, for the square of the openings, once the few best drafts have had their turn
DRAFT_COST: Final = 5  # sketches
ROUNDS_FOR_POINTS: Final = 3  # the last, in which track may be laid for its own sake
TIME_FOR_CITIES: Final = 0.3
TIME_FOR_A_SURVEY: Final = 0.4


class Sketch:
    """A turn's routes, after an `opening` that may place a new city."""

    def __init__(self, opening: list[int], routes: list[Route], worth: float) -> None:
        self.opening = opening
        self.routes = routes
        self.worth = worth


def _best_first(sketches: list[Sketch]) -> list[Sketch]:
    return sorted(sketches, key=lambda sketch: -sketch.worth)


class Builder:
    def __init__(
        self, insight: Insight, sight: Sight, building: Building, weights: Weights, state: SteamState, breadth: Breadth
    ) -> None:
        self.insight = insight
        self.sight = sight
        self.building = building
        self.weights = weights
        self.state = state
        self.seat = state.to_move
        self.breadth = breadth
        ended = self._ended(state, [])
        self.rivals = sight.rivals(ended, self.seat, Goods(ended))
        self.tried: set[int] = set()

    def _ended(self, state: SteamState, actions: list[int]) -> SteamState:
        after = state.clone()
        for action in actions:
            after.play(action)
        after.play(state.tables.done.action)
        return after

    def _worth(self, ended: SteamState, goods: Goods, route: Route | None) -> float:
        if route is not None:
            ended = ended.clone()
            ended.cash[self.seat] -= route.cost
            for link in route.links:
                ended.add_link(link)
        seen = self.sight.see_beside(ended, self.seat, goods, self.rivals)
        return self.insight.worth(self.insight.readers[self.seat].verdict(seen))

    def _draft(self, sketch: Sketch) -> Draft | None:
        """None if the rules refuse it."""
        state = self.state
        if sketch.opening:
            state = state.clone()
            state.play(sketch.opening[0])
        draft = self.building.new_draft(state, self.weights)
        for route in sketch.routes:
            if not draft.adopt(route):
                return None
        return draft

    def _routes(self, draft: Draft, is_first: bool) -> list[Route]:
        state = self.state
        draft.detours = state.tables.rounds - state.round < ROUNDS_FOR_POINTS
        with clock.within_share(TIME_FOR_A_SURVEY):
            routes = draft.options(False)
            is_free = state.round == state.tables.rounds or self.breadth.ways > 1
            if (is_first and (is_free or len(routes) < FEW_ROUTES)) or (not routes and is_free):
                routes += draft.options(True)
        return routes[:MOST_ROUTES]

    def _is_new(self, opening: list[int], routes: list[Route]) -> bool:
        """Whether these links have not been judged in some other order or direction."""
        ends: list[int] = []
        for route in routes:
            for link in route.links:
                ends.append(min(link.start, link.end) * len(self.state.colors) + max(link.start, link.end))
        key = hash((tuple(opening), tuple(sorted(ends)), sum([route.cost for route in routes])))
        is_new = key not in self.tried
        self.tried.add(key)
        return is_new

    def _further(self, sketch: Sketch, draft: Draft, routes: list[Route]) -> list[Sketch]:
        ended = self._ended(draft.state, draft.actions)
        goods = Goods(ended)
        found: list[Sketch] = []
        if not sketch.routes:
            found.append(Sketch(sketch.opening, [], self._worth(ended, goods, None)))
        for route in routes:
            if clock.cuts_short(len(found)):
                break
            longer = sketch.routes + [route]
            if self._is_new(sketch.opening, longer):
                found.append(Sketch(sketch.opening, longer, self._worth(ended, goods, route)))
        return found

    def _new_cities(self, draft: Draft, routes: list[Route]) -> list[Sketch]:
        """Each town with the best letter, judged with the cheapest route that would reach it."""
        state = self.state
        reach: dict[int, Route | None] = {stop: None for stop, count in enumerate(draft.prospects.own) if count}
        for route in routes:
            for stop in (route.links[-1].end, route.links[0].start):
                known = reach.get(stop)
                if stop not in reach or (known is not None and route.cost < known.cost):
                    reach[stop] = route
        letters = state.spare_letters()
        if self.breadth.ways == 1:
            letters = self._one_of_each_color(letters)
        ended = self._ended(state, [])
        found: list[Sketch] = []
        for stop, way in reach.items():
            if state.urbanize_obstacle(stop) or clock.cuts_short(len(found) * len(letters)):
                continue
            tried: list[Sketch] = []
            for letter in letters:
                trial = ended.clone()
                Position.urbanize(trial, stop, letter)  # just the color, since the track would take long
                opening = [state.tables.urbanize.action(stop, letter)]
                tried.append(Sketch(opening, [], self._worth(trial, Goods(trial), way)))
            found += _best_first(tried)[: 1 if self.breadth.ways == 1 else 2]
        return _best_first(found)

    def _one_of_each_color(self, letters: list[int]) -> list[int]:
        colors = self.state.tables.letter_colors
        first_of_color = {colors[letter]: letter for letter in reversed(letters)}
        return list(first_of_color.values())

    def turns(self) -> list[list[int]]:
        """The few best, as the rules would have them played."""
        plain = Sketch([], [], 0.0)
        draft = self.building.new_draft(self.state, self.weights)
        routes = self._routes(draft, True)
        cities: list[Sketch] = []
        if urbanize_actions(self.state):
            with clock.within_share(TIME_FOR_CITIES):
                cities = self._new_cities(draft, routes)[: self.breadth.openings]
        found = self._further(plain, draft, [] if cities else routes)
        newest = cities or found[1:]
        for _ in range(MOST_DEPTH):
            onward = self._deeper(newest, len(found) > 1)
            found += onward
            newest = [sketch for sketch in onward if sketch.routes]
        return self._played_out(_best_first(found))

    def _deeper(self, sketches: list[Sketch], may_stop: bool) -> list[Sketch]:
        """Each with one more route. A first link is often worthless alone, so more than the best are tried."""
        fewest, room = self.breadth.openings, SKETCHES * self.breadth.openings * self.breadth.openings
        onward: list[Sketch] = []
        for tried, sketch in enumerate(self._unfinished(sketches)):
            if (tried >= fewest and len(onward) + DRAFT_COST * tried >= room) or (
                (may_stop or tried) and clock.is_up()
            ):
                break
            longer = self._draft(sketch)
            if longer is not None:
                onward += self._further(sketch, longer, self._routes(longer, False))
        return onward

    def _unfinished(self, sketches: list[Sketch]) -> list[Sketch]:
        """Those that leave a tile to lay, the best first."""
        most = self.building.tiles_left(self.state)
        short = [sketch for sketch in sketches if sum([route.tiles for route in sketch.routes]) < most]
        return _best_first(short)

    def _played_out(self, sketches: list[Sketch]) -> list[list[int]]:
        done = self.state.tables.done.action
        turns: list[list[int]] = []
        for sketch in sketches:
            if len(turns) > self.breadth.openings or (turns and clock.is_up()):
                break
            draft = self._draft(sketch)
            if draft is not None:
                turns.append(sketch.opening + draft.actions + [done])
        return turns
