"""The panels of a board of hexes: what its terrain and signs mean, and the tiles that are left."""

from driftboard.drawing.markup import Markup, join, remembered
from driftboard.drawing.shapes import INK, hexagon, icon, stroke
from driftboard.drawing.widgets import explained, row
from driftboard.games.age_of_steam.maps.standard.rules.board import HexBoard
from driftboard.games.age_of_steam.maps.standard.rules.state import HexState
from driftboard.games.age_of_steam.maps.standard.rules.tiles import NO_TILE, read_pieces
from driftboard.games.age_of_steam.maps.standard.view.landscape import ICE, MOUNTAIN, TERRAIN_NAMES, tint
from driftboard.games.age_of_steam.maps.standard.view.outlines import RIVER
from driftboard.games.age_of_steam.maps.standard.view.scenery import COUNTRYSIDE, ON_ICE, Scenery
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS, piece_path, town
from driftboard.games.age_of_steam.view.stamps import darker, printed

_TOWN_DISK = "town disk"


def simple_price(board: HexBoard, here: int) -> int:
    """Of the cheapest first tile on a hex that has no stop."""
    return min(change.costs[board.cost_columns[here]] for change in board.tile_set.changes[NO_TILE])


def terrain(scenery: Scenery, kind: str) -> Markup:
    """One hex of it, around (0, 0)."""
    features = {
        RIVER: stroke("M-30,-18C0,-25 -8,22 30,18", scenery.sea, 13),
        MOUNTAIN: printed(scenery.peaks[0]),
        ICE: printed(ON_ICE[0]),
    }
    color = tint(scenery, kind)
    return join(hexagon(RADIUS - 1, fill=color, stroke=darker(color, 0.25), stroke_width=2), features.get(kind))


def prices(board: HexBoard, scenery: Scenery) -> Markup:
    examples = {board.terrain[here]: here for here in board.land}
    return row(
        explained(
            f"{name}: a first tile with one piece of track costs ${price}.",
            icon(RADIUS, terrain(scenery, kind), class_="icon large"),
            f" {name} ${price}",
            class_="amount",
        )
        for kind, name in TERRAIN_NAMES.items()
        if kind in examples
        for price in [simple_price(board, examples[kind])]
    )


@remembered
def _pool(name: str, left: int) -> Markup:
    track = "".join(map(piece_path, [] if name == _TOWN_DISK else read_pieces(name)))
    art = [hexagon(RADIUS, fill=COUNTRYSIDE.plain), track and stroke(track, INK, 9), "-" not in name and town()]
    tip = f"Tile {name}"
    if name == _TOWN_DISK:
        tip = "Town disks: each makes a town with 2 or 4 exits out of an ordinary tile"
    return explained(tip, icon(RADIUS, art, name=name, class_="icon large"), f" {left}", class_="amount")


def stock(state: HexState) -> Markup:
    return row(_pool(name, state.stock[pool]) for pool, name in enumerate(state.board.tile_set.pool_names) if name)
