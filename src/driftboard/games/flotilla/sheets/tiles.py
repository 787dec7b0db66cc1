"""Ocean tiles, starting tiles and the hub on paper. A tile shows here what the table only tells: toxicity and cost."""

from driftboard.drawing import paper
from driftboard.drawing.markup import Markup, join
from driftboard.drawing.paper import Section
from driftboard.drawing.shapes import INK, box, frame_around, hexagon, label
from driftboard.drawing.widgets import count
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import SINKSIDE, SKYSIDE
from driftboard.games.flotilla.view.art import pieces, town, vessels, waters
from driftboard.games.flotilla.view.art.emblems import good
from driftboard.games.flotilla.view.art.paint import CANVAS, WHITE, set_at
from driftboard.games.flotilla.view.art.symbols import symbol
from driftboard.games.flotilla.view.art.tiles import center, tile_text
from driftboard.games.flotilla.view.art.waters import RADIUS
from driftboard.games.flotilla.view.hub import town_scale

SCALE = paper.hex_scale(RADIUS)
_ACROSS = paper.HEX_ACROSS / SCALE
_MOST_SIGNS = 5  # more are shown as one with its number
_SIGN = 10.5  # the room for one


def _signs(counts: list[tuple[Markup, int]], y: float) -> Markup:
    """A strip with each sign so many times."""
    if sum(number for _, number in counts) <= _MOST_SIGNS:
        shown = [sign for sign, number in counts for _ in range(number)]
    else:
        shown = [join(sign, label(number, 13, (5, 5), halo=WHITE)) for sign, number in counts if number]
    width = _SIGN * len(shown)
    signs = (set_at((_SIGN * (place + 0.5) - width / 2, y), sign, scale=0.48) for place, sign in enumerate(shown))
    return join(bool(shown) and box(width + 3, 12, (0, y), rx=6, fill=CANVAS, stroke=INK, stroke_width=0.6), signs)


def _edged(number: int) -> Markup:
    return join(label(number, 6, (0, 32), halo=WHITE), hexagon(RADIUS, fill="none", stroke=INK, stroke_width=0.5))


def ocean_tile(tables: Tables, number: int) -> Markup:
    tile = tables.tiles[number]
    sinkside = [waters.sinkside(tables, number, 0), _signs([(symbol("toxicity"), tile.toxicity)], 16)]
    cost = _signs([(good(tables, guild), amount) for guild, amount in enumerate(tile.cost)], 21)
    skyside = [waters.water(vessels.HARBOR), vessels.deck(tables, number, 0, tile.decks[0]), cost]
    name = (
        f"Tile {number + 1}. {tile_text(tables, number, SINKSIDE)}, {tile.toxicity} toxicity. "
        f"{tile_text(tables, number, SKYSIDE)}"
    )
    faces = (set_at((0, _ACROSS * side), art, _edged(number + 1)) for side, art in enumerate([sinkside, skyside]))
    return paper.at_size((-RADIUS - 1, -_ACROSS / 2 - 1, 2 * RADIUS + 2, 2 * _ACROSS + 2), SCALE, faces, name=name)


def ocean(tables: Tables) -> Section:
    about = (
        f"{count(len(tables.tiles), 'tile')}, {paper.HEX_ACROSS:.0f} mm from edge to edge. Sinkside is above, with its "
        "toxicity, and Skyside below, with its cost. Cut out each pair whole, and fold it. A dashed square is a "
        "construction site. A building is a tall hall in the middle, and the cabins along a deck are only scenery."
    )
    return Section("Ocean tiles", paper.pieces(ocean_tile(tables, n) for n in range(len(tables.tiles))), about)


def hub(by_count: list[Tables]) -> Section:
    """With the starting places of every player count, and the starting tiles."""
    tables = by_count[-1]
    grid = tables.grid
    near = [here for here in range(grid.size) if grid.distance(tables.middle, here) <= tables.hub_radius + 1]
    art = []
    for here in near:
        x, y = center(tables, here)
        is_lagoon = grid.distance(tables.middle, here) <= tables.hub_radius
        starts = [f"Seat {one.homes.index(here) + 1} of {one.players}" for one in by_count if here in one.homes]
        art.append(hexagon(RADIUS, (x, y), fill="#8ccbdc" if is_lagoon else WHITE, stroke=INK, stroke_width=0.5))
        art += [label(text, 9, (x, y + 12 * (n - (len(starts) - 1) / 2))) for n, text in enumerate(starts)]
    art.append(set_at(center(tables, tables.middle), town.town(tables), scale=town_scale(tables)))
    wharves = (
        paper.at_size(frame_around([(0, 0)], RADIUS + 1), SCALE, pieces.wharf(seat), name=f"Starting tile {seat + 1}")
        for seat in range(tables.players)
    )
    frame = frame_around([center(tables, here) for here in near], RADIUS + 1)
    return paper.poster("The hub and the starting tiles", "sheet-hub", frame, SCALE, art, wharves)
