"""The actions, the new cities, the goods and the track tiles."""

from typing import Any

from driftboard.drawing.figures import legend
from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.shapes import icon
from driftboard.drawing.widgets import count, row, table
from driftboard.engine import registry
from driftboard.games.age_of_steam.maps.standard.rules.tiles import NO_TILE, Change, Tile, TileSet
from driftboard.games.age_of_steam.maps.standard.view import track
from driftboard.games.age_of_steam.maps.standard.view.legend import terrain
from driftboard.games.age_of_steam.maps.standard.view.scenery import COUNTRYSIDE
from driftboard.games.age_of_steam.rules.state import SteamGame
from driftboard.games.age_of_steam.rules.words import COLORS, LETTERS, NONE, NUMBERED, ROLES
from driftboard.games.age_of_steam.view import pieces
from driftboard.games.age_of_steam.view.panels import ROLE_TEXTS
from driftboard.games.age_of_steam.view.symbols import symbol

_PLAIN = "."


def actions(game: SteamGame) -> Markup:
    return legend((symbol(role), name, f"Lets you {use}.") for role, (name, use) in zip(ROLES, ROLE_TEXTS, strict=True))


def goods(game: SteamGame) -> Markup:
    return legend(
        (pieces.cube_icon(color), f"{name.title()} goods", f"{game.tables.cubes[color]} cubes.")
        for color, name in enumerate(COLORS)
    )


def new_cities(game: SteamGame) -> Markup:
    tables = game.tables
    dice = {letter: NUMBERED[column].replace("-", " ") for column, letter in enumerate(tables.letter_under)}
    return legend(
        (pieces.city_icon(color, letter), f"{LETTERS[letter]}, {COLORS[color]}", f"Grows on a {dice[letter]}.")
        for letter, color in enumerate(tables.letter_colors)
    )


def _kind(tile: Tile) -> str:
    if tile.town:
        return f"Town, {count(len(tile.pieces), 'exit')}"
    return "One piece" if len(tile.pieces) == 1 else "Crossing" if tile.crossing else "Side by side"


def _shape(tiles: TileSet, tile: Tile) -> Markup:
    rails = (track.rails(track.piece_path(piece), NONE) for piece in tile.pieces)
    art = icon(track.RADIUS, terrain(COUNTRYSIDE, _PLAIN), rails, tile.town and track.town(), name=tile.name)
    on_a_disk = tiles.pool_names[tile.pool] != tile.name
    return tag("span", art, "disk" if on_a_disk else f"×{tiles.pool_sizes[tile.pool]}", class_="sign")


def _row(tiles: TileSet, name: str, alike: list[Change]) -> list[Markup]:
    prices = tag("span", " / ".join(dict.fromkeys(f"${cost}" for cost in alike[0].costs)), class_="cost")
    return [join(name, prices), row((_shape(tiles, first.new) for first in alike), class_="stock")]


def track_tiles(game: SteamGame) -> Markup:
    """A map without hexes has none, so they come from the base game under the same rules version."""
    base: Any = registry.configure(game.name, None, {"rules_version": game.rules_version}, None)
    tiles: TileSet = base.board.tile_set
    shapes: dict[tuple[int, int], Change] = {}  # one way of turning each
    for first in tiles.changes[NO_TILE] + sorted(tiles.first_on_town, key=lambda change: len(change.new.pieces)):
        shapes.setdefault((first.new.pool, first.new.second_pool), first)
    kinds: dict[str, list[Change]] = {}
    for first in shapes.values():
        kinds.setdefault(_kind(first.new), []).append(first)
    return table(["Tile and price", "In the stock"], (_row(tiles, name, alike) for name, alike in kinds.items()))
