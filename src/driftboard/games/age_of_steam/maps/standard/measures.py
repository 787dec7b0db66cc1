"""What the lab counts on hexes."""

from typing import Any

from driftboard.engine.measures import Measure
from driftboard.games.age_of_steam.maps.standard.rules.state import HexState
from driftboard.games.age_of_steam.maps.standard.rules.tiles import NO_TILE
from driftboard.games.age_of_steam.measures import SteamMeasures


class HexMeasures(SteamMeasures):
    declared: tuple[Measure, ...] = (
        *SteamMeasures.declared,
        Measure("bought", "Ferries and city links", "rate", "The share of games in which each was bought."),
    )

    def finish(self, state: Any) -> None:
        super().finish(state)
        stops, sold = state.tables.stops, {link.printed for link in state.links}
        for printed, link in enumerate(state.board.printed_links):
            self.add("bought", f"{stops[link.start].name}–{stops[link.end].name}", printed in sold)

    def track(self, state: HexState) -> dict[str, bool]:
        return {state.board.grid.names[here]: state.tiles[here] != NO_TILE for here in state.board.land}
