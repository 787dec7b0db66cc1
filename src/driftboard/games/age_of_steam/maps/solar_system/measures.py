"""What the lab counts in the Solar System."""

from driftboard.games.age_of_steam.maps.solar_system.rules import SolarState
from driftboard.games.age_of_steam.measures import SteamMeasures


class SolarMeasures(SteamMeasures):
    def track(self, state: SolarState) -> dict[str, bool]:
        return {name: disks > 0 for name, disks in zip(state.system.names, state.stacks, strict=True)}
