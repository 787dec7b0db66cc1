"""A position on hexes as numbers."""

from driftboard.engine.hexes import EDGE_COUNT, border
from driftboard.engine.observation import Blocks
from driftboard.engine.sets import members
from driftboard.games.age_of_steam.maps.standard.rules.state import HexState
from driftboard.games.age_of_steam.maps.standard.rules.tiles import NO_TILE
from driftboard.games.age_of_steam.observation import common_blocks, owners_from


def observe(state: HexState, seat: int) -> Blocks:
    """For each land hex and edge: where its piece leads, and its owner's place among the owners, both from 1."""
    land, owners = state.board.land, owners_from(state, seat)
    leads, owned = [0.0] * (EDGE_COUNT * len(land)), [0.0] * (EDGE_COUNT * len(land))
    for n, here in enumerate(land):
        if state.tiles[here] != NO_TILE:
            tile = state.tile_at(here)
            for edge in members(tile.edges):
                leads[border(n, edge)] = tile.leads[edge] + 1
                owned[border(n, edge)] = owners.index(state.owner_at(here, edge)) + 1
    laid = [float(here in state.laid) for here in land]
    blocks: Blocks = common_blocks(state, seat) | {
        "track": leads,
        "track_owners": owned,
        "laid": laid,
        "stock": [*state.stock[1:]],
    }
    if printed := state.board.printed_links:
        bought = {link.printed: owners.index(link.owner) + 1 for link in state.links}
        blocks["printed_links"] = [*(bought.get(number, 0) for number in range(len(printed))), state.bought]
    return blocks
