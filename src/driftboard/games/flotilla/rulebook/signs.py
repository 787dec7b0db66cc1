"""Legends of the symbols, and of what lies on the sea."""

from collections.abc import Callable

from driftboard.drawing.figures import legend
from driftboard.drawing.markup import Markup
from driftboard.drawing.shapes import icon
from driftboard.games.flotilla.rules.components import Tile
from driftboard.games.flotilla.rules.state import FlotillaGame
from driftboard.games.flotilla.rules.words import DEPTHS, SINKSIDE, SKYSIDE
from driftboard.games.flotilla.view.art import pieces, waters
from driftboard.games.flotilla.view.art.symbols import symbol_icon
from driftboard.games.flotilla.view.art.tiles import tile_art

MEANINGS = {
    "sail": "Move each skiff so many tiles.",
    "currency": "Money, shown as $. On a research die it is a coin.",
    "points": "They come out of the shared supply.",
    "resource": "A barrel on a dive die, and elsewhere a resource of your choice.",
    "toxicity": "It adds up to a penalty at the end.",
    "influence": "A step round a guild's ring.",
    "transactions": "Buy, sell, or build an outpost or a tower.",
    "draw": "Draw tiles from the bag.",
    "build": "Build tiles from your reserve, Skyside.",
    "dive": "Roll dive dice, Sinkside.",
    "research": "Roll research dice, Skyside.",
    "survivor": "Move the disk on the survivors' ring.",
    "seal": "It counts toward a guild's majority.",
    "recruit": "Take the top crew card of a deck.",
    "dial": "Raise a guild's dial, for everyone.",
    "artifact": "Draw one from the bag.",
    "sonar": "Advance the sonar track. On a dive die it counts as what that track shows.",
    "rally": "Take back your discards.",
    "copy": "Copy an opponent's top discard.",
    "depletion": "On a dive die. All but the first deplete a tile.",
    "breakthrough": "On a research die. Enough of them raise a dial.",
    "wild": "On a research die. It counts for a guild of your choice.",
}


def symbols(game: FlotillaGame) -> Markup:
    return legend((symbol_icon(name), name.title(), meaning) for name, meaning in MEANINGS.items())


def _on_tile(*art: Markup) -> Markup:
    return icon(waters.RADIUS, art, class_="cut-out")


def sea(game: FlotillaGame) -> Markup:
    """A kind of tile that the reader's box lacks is left out."""
    tables = game.tables

    def tile(side: int, wanted: Callable[[Tile], object], *on_it: Markup, depleted: bool = False) -> Markup | None:
        for number, candidate in enumerate(tables.tiles):
            if wanted(candidate):
                art = waters.sinkside(tables, number, 0, True) if depleted else tile_art(tables, number, 0, side)
                return _on_tile(art, *on_it)
        return None

    def open_water(depth: int) -> Markup | None:
        return tile(SINKSIDE, lambda tile: tile.depth == depth and not tile.sites[SINKSIDE])

    def site(side: int, *on_it: Markup) -> Markup | None:
        return tile(side, lambda tile: tile.sites[side], *on_it)

    shallow, medium, deep = map(open_water, range(len(DEPTHS)))
    cargo = tuple(range(min(len(tables.resources), tables.hold)))
    entries = [
        (_on_tile(pieces.wharf(0)), "Starting tile", "Skiffs drop their cargo here."),
        (_on_tile(waters.water(waters.WATERS[0]), pieces.skiff(tables, 0, "a", cargo)), "Skiff", "With its barrels."),
        (shallow, "Shallow water", "One wave. The float shows the tile's resource."),
        (medium, "Medium water", "Two waves. The colored corners are wedges."),
        (deep, "Deep water", "Three waves. It never touches a shallow tile."),
        (tile(SINKSIDE, bool, depleted=True), "Depleted", "It gives no dice and no barrels."),
        (site(SINKSIDE), "Island", "A construction site, Sinkside."),
        (site(SINKSIDE, pieces.outpost(0, SINKSIDE)), "Outpost", "It scored an objective when it was built."),
        (tile(SKYSIDE, lambda tile: not tile.building), "District", "The back of a tile: a deck with a guild's sign."),
        (tile(SKYSIDE, lambda tile: tile.building), "Building", "It adds to A for its district."),
        (tile(SKYSIDE, lambda tile: any(tile.sonars)), "Sonar wedges", "They lie in a district's corners."),
        (site(SKYSIDE, pieces.outpost(0, SKYSIDE)), "Tower", "A Skysider's outpost, on its construction site."),
    ]
    return legend(entry for entry in entries if entry[0])
