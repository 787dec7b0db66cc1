"""The panels of a board of hexes: what its terrain and signs mean, and the tiles that are left."""

from driftboard.drawing.markup import NOTHING, Markup, join, remembered
from driftboard.drawing.shapes import INK, hexagon, icon, stroke
from driftboard.drawing.widgets import explained, row
from driftboard.games.age_of_steam.maps.standard.rules.board import HexBoard
from driftboard.games.age_of_steam.maps.standard.rules.printed import CITY_LINK, FERRY
from driftboard.games.age_of_steam.maps.standard.rules.state import HexState
from driftboard.games.age_of_steam.maps.standard.rules.tiles import NO_TILE, Change, read_pieces
from driftboard.games.age_of_steam.maps.standard.view import ferries
from driftboard.games.age_of_steam.maps.standard.view.outlines import RIVER
from driftboard.games.age_of_steam.maps.standard.view.scenery import COUNTRYSIDE, ON_ICE, Scenery
from driftboard.games.age_of_steam.maps.standard.view.terrains import ICE, MOUNTAIN, Land, lands
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS, piece_path, town
from driftboard.games.age_of_steam.rules.stops import Stop
from driftboard.games.age_of_steam.view import demand
from driftboard.games.age_of_steam.view.stamps import darker, printed

_TOWN_DISK = "town disk"


def first_tiles(board: HexBoard) -> list[Change]:
    """For a hex that has no stop, one of each kind that has a price of its own. That with one piece comes first."""
    kinds = {(len(change.new.pieces), change.new.crossing): change for change in board.tile_set.changes[NO_TILE]}
    return [kinds[kind] for kind in sorted(kinds)]


def terrain(scenery: Scenery, kind: str, land: Land) -> Markup:
    """One hex of it, around (0, 0)."""
    features = {
        RIVER: stroke("M-30,-18C0,-25 -8,22 30,18", scenery.sea, 13),
        MOUNTAIN: printed(scenery.peaks[0]),
        ICE: printed(ON_ICE[0]),
    }
    ground = hexagon(RADIUS - 1, fill=land.tint, stroke=darker(land.tint, 0.25), stroke_width=2)
    return join(ground, features.get(kind), printed(land.pattern))


def _entry(tip: str, art: Markup, text: str) -> Markup:
    return explained(tip, art, f" {text}", class_="amount")


def prices(board: HexBoard, scenery: Scenery) -> Markup:
    entries, one_piece = [], first_tiles(board)[0]
    for mark, land in lands(board.terrains, scenery).items():
        if mark in board.terrain:
            kind = board.terrains[mark]
            price, is_late = one_piece.costs[kind.cost_column], kind.opens > 1
            tip = f"{land.name}: a first tile with one piece of track costs ${price}."
            tip += f" Nothing is laid or urbanized there before round {kind.opens}." * is_late
            art = icon(RADIUS, terrain(scenery, mark, land), class_="icon large")
            entries.append(_entry(tip, art, f"{land.name} ${price}" + f", from round {kind.opens}" * is_late))
    return row(entries)


def signs(board: HexBoard, stops: list[Stop]) -> Markup:
    """Those that only some boards have."""
    verbs, entries = {link.verb for link in board.printed_links}, []
    bought = "is bought whole for the price shown, in place of a tile, and counts as one piece of track."
    if FERRY in verbs:
        entries.append(_entry(f"A ferry {bought}", ferries.picture(FERRY), "Ferry"))
    if CITY_LINK in verbs:
        entries.append(_entry(f"A link between two cities {bought}", ferries.picture(CITY_LINK), "City link"))
    if not all(stop.is_plain() for stop in stops):
        art = icon(17, demand.strip((0, 1), False, (0, 0)), class_="icon large")
        tip = "A strip shows the colors that a city takes, unless they are crossed out. Those on a dashed one change."
        entries.append(_entry(tip, art, "Takes"))
    if bonuses := [stop.bonus for stop in stops if stop.bonus]:
        art = icon(13, demand.bonus_mark(bonuses[0], (0, 0)), class_="icon large")
        entries.append(_entry("Whoever delivers to such a city gains so much more income.", art, "Bonus"))
    return row(entries) if entries else NOTHING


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
