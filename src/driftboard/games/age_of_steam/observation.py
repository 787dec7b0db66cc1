"""A position of Age of Steam as numbers."""

from driftboard.engine.observation import Blocks, one_hot, seats_from
from driftboard.games.age_of_steam.rules.hex_state import HexState
from driftboard.games.age_of_steam.rules.pack_ice import PackIceState
from driftboard.games.age_of_steam.rules.solar_system import SolarState
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import NONE, ROLES, SPECIAL


def _company(state: SteamState, seat: int) -> list[float]:
    place = state.order.index(seat) + 1 if seat in state.order else 0
    money = [state.cash[seat], state.income[seat], state.shares[seat], state.locomotives[seat], state.bids[seat]]
    flags = [place, state.queue.count(seat), state.may_pass == seat, state.upgraded >> seat & 1]
    return [*money, *flags, *one_hot(state.roles[seat], len(ROLES))]


def _track(state: HexState, owners: list[int]) -> Blocks:
    """For each land hex and edge: where its piece leads, and its owner's place in `owners`, both from 1."""
    leads, owned = [0.0] * (6 * len(state.board.land)), [0.0] * (6 * len(state.board.land))
    for n, here in enumerate(state.board.land):
        for edge, lead in enumerate(state.tile_at(here).leads if state.tiles[here] else []):
            if lead != NONE:
                leads[n * 6 + edge] = lead + 1
                owned[n * 6 + edge] = owners.index(state.owner_at(here, edge)) + 1
    laid = [float(here in state.laid) for here in state.board.land]
    return {"track": leads, "track_owners": owned, "laid": laid, "stock": [*state.stock[1:]]}


def observe(state: SteamState, seat: int) -> Blocks:
    seats = seats_from(seat, state.rules.players)
    owners = [*seats, NONE]
    blocks: Blocks = {
        "phase": one_hot(state.phase, SPECIAL + 1),
        "round": [state.round, state.rules.rounds, state.may_urbanize, state.levels_left, state.progress],
        "companies": [number for s in seats for number in _company(state, s)],
        "colors": [bit for color in state.colors for bit in one_hot(color, 5)],
        "goods": [*state.goods],
        "display": [bit for cube in state.display for bit in one_hot(cube, 5)],
        "bag": [*state.bag],
        "drawn": [state.drawn.count(color) for color in range(5)],
        "new_cities": [stop + 1 for stop in state.new_cities],
        "cargo": one_hot(state.cargo, 5),
        "route": [state.route.index(stop) + 1 if stop in state.route else 0 for stop in range(len(state.colors))],
    }
    if isinstance(state, HexState):
        blocks |= _track(state, owners)
    if isinstance(state, PackIceState):
        blocks["blue_disks"] = [float(crack in state.disks) for crack in range(len(state.sheet.cracks))]
    if isinstance(state, SolarState):
        disks = [(link.path[0], link.owner) for link in state.links]
        blocks["disks"] = [disks.count((space, owner)) for space in range(len(state.stacks)) for owner in owners]
        blocks["built"] = [state.built.count(space) for space in range(len(state.stacks))]
    return blocks
