"""A position on Pack Ice as numbers."""

from driftboard.engine.observation import Blocks
from driftboard.games.age_of_steam.maps.pack_ice.rules import PackIceState
from driftboard.games.age_of_steam.maps.standard import observation


def observe(state: PackIceState, seat: int) -> Blocks:
    disks = [float(crack in state.disks) for crack in range(len(state.sheet.names))]
    return observation.observe(state, seat) | {"blue_disks": disks}
