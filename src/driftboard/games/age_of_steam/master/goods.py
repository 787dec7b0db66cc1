"""Where cubes lie, where they are wanted, and which stops could be joined."""

from __future__ import annotations

from typing import Final

from driftboard.engine.moves import DIE_FACES
from driftboard.engine.sets import only
from driftboard.games.age_of_steam.planning import trial_build_turn
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import COLOR_COUNT, COLORLESS, NONE
from driftboard.games.age_of_steam.strategy.building import Building
from driftboard.games.age_of_steam.strategy.weights import Weights

PLENTY: Final = 99  # dollars
NEAREST: Final = 5  # neighbors of a stop that are counted
CERTAIN: Final = 16  # chances are counted in sixteenths


def neighbors(state: SteamState, building: Building, weights: Weights) -> list[list[int]]:
    """For each stop, the few that one turn's track could join it to most cheaply on the empty board."""
    trial = trial_build_turn(state, 0, NONE, PLENTY)
    trial.round = state.tables.rounds  # when all terrain is open
    trial.colors = [COLORLESS] * len(trial.colors)  # so that routes start from towns too
    routes = sorted(building.new_draft(trial, weights).options(True), key=lambda route: route.cost)
    found: list[list[int]] = [[] for _ in trial.colors]
    for route in routes:
        link = route.links[0]
        for stop in (link.start, link.end):
            if link.beyond(stop) not in found[stop] and len(found[stop]) < NEAREST:
                found[stop].append(link.beyond(stop))
    return found


def arrivals(tables: Tables) -> list[list[int]]:
    """By the rounds of growth, and by a cube's place from the top of its column, the chance that it arrives."""
    rows = max([1] + [len(spaces) for spaces in tables.column_spaces])
    exactly = [1.0] + [0.0] * rows  # by how many have come; the last is all or more
    found: list[list[int]] = []
    for _ in range(tables.rounds + 1):
        chances: list[int] = []
        at_least = 1.0
        for place in range(rows):
            at_least -= exactly[place]
            chances.append(int(CERTAIN * at_least + 0.5))
        found.append(chances)
        for _ in range((tables.light_dice + tables.dark_dice + 1) // 2):
            for count in reversed(range(rows)):
                moved = exactly[count] / DIE_FACES
                exactly[count] -= moved
                exactly[count + 1] += moved
    return found


class Goods:
    """Sets of colors, by stop."""

    def __init__(self, state: SteamState) -> None:
        stops = len(state.colors)
        self.waiting: list[int] = [state.waiting_colors(stop) for stop in range(stops)]
        self.accepted: list[int] = [state.accepted_colors(stop) for stop in range(stops)]
        self.next_accepted = self.accepted  # in the next round
        self.later_accepted = self.accepted  # in the one after
        ahead = state.next_colors()
        self.moving = ahead is not state.colors
        if self.moving:
            self.next_accepted = self.later_accepted = self._accepted_with(state, ahead)
            if state.round + 2 <= state.tables.rounds:
                trial = state.clone()
                trial.colors = ahead
                self.later_accepted = self._accepted_with(state, trial.next_colors())
        self.cubes = 0
        for count in state.all_goods():
            self.cubes += count

    def _accepted_with(self, state: SteamState, colors: list[int]) -> list[int]:
        accepted = self.accepted.copy()
        for stop, color in enumerate(colors):
            if color != state.colors[stop]:
                accepted[stop] = only(color) if 0 <= color < COLOR_COUNT else 0
        return accepted
