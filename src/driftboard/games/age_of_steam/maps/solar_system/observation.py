"""A position in the Solar System as numbers."""

from driftboard.engine.observation import Blocks
from driftboard.games.age_of_steam.maps.solar_system.rules import SolarState
from driftboard.games.age_of_steam.observation import common_blocks, owners_from


def observe(state: SolarState, seat: int) -> Blocks:
    spaces, owners = range(len(state.stacks)), owners_from(state, seat)
    disks = [(link.path[0], link.owner) for link in state.links]
    return common_blocks(state, seat) | {
        "disks": [disks.count((space, owner)) for space in spaces for owner in owners],
        "built": [state.built.count(space) for space in spaces],
    }
