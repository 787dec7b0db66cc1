"""What the lab counts on hexes."""

from driftboard.games.age_of_steam.maps.standard.rules.state import HexState
from driftboard.games.age_of_steam.maps.standard.rules.tiles import NO_TILE
from driftboard.games.age_of_steam.measures import SteamMeasures


class HexMeasures(SteamMeasures):
    def track(self, state: HexState) -> dict[str, bool]:
        return {state.board.grid.names[here]: state.tiles[here] != NO_TILE for here in state.board.land}
