"""How a bot builds on hexes."""

from __future__ import annotations

from typing import cast

from driftboard.bots import clock
from driftboard.games.age_of_steam.maps.standard.planning import HexRoute, Survey, Track, realize
from driftboard.games.age_of_steam.maps.standard.rules import laying
from driftboard.games.age_of_steam.maps.standard.rules.state import HexGame, HexState
from driftboard.games.age_of_steam.planning import Route
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.strategy.building import Building, Draft
from driftboard.games.age_of_steam.strategy.company import CompanyStrategy
from driftboard.games.age_of_steam.strategy.weights import Weights


class HexDraft(Draft):
    def __init__(self, state: HexState, weights: Weights) -> None:
        super().__init__(state, weights)
        self.position = state
        self.track: list[Track] = []

    def options(self, anywhere: bool) -> list[Route]:
        state = self.position
        tiles = laying.tiles_left(state) - self.tiles
        survey = Survey(state, self.track, tiles, state.cash[state.to_move] - self.cost, sharp=False)
        survey.wants_detours = self.detours
        surveyed = 0
        for stop, count in enumerate(self.prospects.own):
            if (state.colors[stop] != NONE and not count) if anywhere else count:
                survey.from_stop(stop)
                surveyed += 1
                if clock.cuts_short(max(surveyed, len(survey.routes))):
                    break
        routes: list[Route] = list(survey.routes.values())
        for stops, detour in survey.detours.items():
            if detour.tiles > survey.routes[stops].tiles:
                routes.append(detour)
        return routes

    def add_actions(self, route: Route) -> bool:
        track = self.track + cast(HexRoute, route).track
        actions = realize(self.position, track)
        if actions:
            self.actions, self.track = actions, track
        return len(actions) > 0


class HexBuilding(Building):
    def new_draft(self, state: SteamState, weights: Weights) -> Draft:
        return HexDraft(cast(HexState, state), weights)

    def tiles_left(self, state: SteamState) -> int:
        return laying.tiles_left(cast(HexState, state))


def strategy(game: HexGame) -> CompanyStrategy:
    return CompanyStrategy(game, "driftboard.games.age_of_steam.maps.standard", {"build": HexBuilding()})
