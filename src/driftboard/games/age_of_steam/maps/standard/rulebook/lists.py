"""The actions, the new cities, the goods and the track tiles."""

from collections.abc import Callable

from driftboard.drawing.figures import legend
from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.shapes import icon
from driftboard.drawing.widgets import count, row, table
from driftboard.games.age_of_steam.maps.standard.rules.terrain import read_terrains
from driftboard.games.age_of_steam.maps.standard.rules.tiles import NO_TILE, Change, Tile, TileSet, tile_set
from driftboard.games.age_of_steam.maps.standard.view import track
from driftboard.games.age_of_steam.maps.standard.view.legend import terrain
from driftboard.games.age_of_steam.maps.standard.view.outlines import RIVER
from driftboard.games.age_of_steam.maps.standard.view.scenery import COUNTRYSIDE
from driftboard.games.age_of_steam.maps.standard.view.terrains import MOUNTAIN, PLAIN, Land, lands
from driftboard.games.age_of_steam.rules.state import SteamGame
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import (
    CITY_COLORS,
    COLORS,
    FIRST_LETTERED,
    LETTERS,
    NONE,
    NUMBERED,
    URBANIZATION,
)
from driftboard.games.age_of_steam.view import pieces
from driftboard.games.age_of_steam.view.actions import explanation, in_play, title
from driftboard.games.age_of_steam.view.symbols import symbol

_PRICED = {"one_piece": "One piece", "side_by_side": "Two, side by side", "crossing": "Two, crossing"}
_BOX_TERRAIN = (PLAIN, RIVER, MOUNTAIN)


def sentence(say: Callable[[Tables], str]) -> Callable[[SteamGame], Markup]:
    return lambda game: tag("p", say(game.tables))


def actions(game: SteamGame) -> Markup:
    tables = game.tables
    names = {role: tables.roles[role] for role in in_play(tables)}
    return legend((symbol(name), title(name), explanation(tables, role)) for role, name in names.items())


def prices(game: SteamGame) -> Markup:
    """Of the kinds of land that the board has. For one without hexes, of the box's three."""
    data = game.tables.data
    kinds, costs = read_terrains(data, game.tables.box["costs"])
    marks = [mark for mark in kinds if mark in data.get("grid", _BOX_TERRAIN)]
    names = lands(kinds, COUNTRYSIDE)
    rows = ([names[mark].name, *(f"${costs[row][kinds[mark].cost_column]}" for row in _PRICED)] for mark in marks)
    return table(["Terrain", *_PRICED.values()], rows)


def goods(game: SteamGame) -> Markup:
    return legend(
        (pieces.cube_icon(color), f"{name.title()} goods", f"{count(game.tables.cubes[color], 'cube')}.")
        for color, name in enumerate(COLORS)
    )


def new_cities(game: SteamGame) -> Markup:
    tables = game.tables
    if not (tables.letters and tables.role_rounds[URBANIZATION]):
        return tag("p", "This game has no new cities.")
    dice = {letter: NUMBERED[column].replace("-", " ") for column, letter in enumerate(tables.letter_under)}
    entries = []
    for letter in tables.letters:
        color, grows = tables.letter_colors[letter], tables.column_spaces[FIRST_LETTERED + letter]
        growth = f"Grows on a {dice[letter]}." if grows else "It gets no goods."
        entries.append((pieces.city_icon(color, letter), f"{LETTERS[letter]}, {CITY_COLORS[color]}", growth))
    return legend(entries)


def _kind(tile: Tile) -> str:
    if tile.town:
        return f"Town, {count(len(tile.pieces), 'exit')}"
    return "One piece" if len(tile.pieces) == 1 else "Crossing" if tile.crossing else "Side by side"


def _shape(tiles: TileSet, tile: Tile) -> Markup:
    rails = (track.rails(track.piece_path(piece), NONE) for piece in tile.pieces)
    art = icon(
        track.RADIUS,
        terrain(COUNTRYSIDE, PLAIN, Land("Plain", COUNTRYSIDE.plain)),
        rails,
        tile.town and track.town(),
        name=tile.name,
    )
    on_a_disk = tiles.pool_names[tile.pool] != tile.name
    return tag("span", art, "disk" if on_a_disk else f"×{tiles.pool_sizes[tile.pool]}", class_="sign")


def _row(tiles: TileSet, name: str, alike: list[Change], columns: list[int]) -> list[Markup]:
    costs = [f"${alike[0].costs[column]}" for column in columns]
    price = tag("span", " / ".join(costs) if len(set(costs)) > 1 else costs[0], class_="cost")
    return [join(name, price), row((_shape(tiles, first.new) for first in alike), class_="stock")]


def track_tiles(game: SteamGame) -> Markup:
    """From the numbers, since a map without hexes has none."""
    terrains, costs = read_terrains(game.tables.data, game.tables.box["costs"])
    tiles, columns = tile_set(game.tables.box | {"costs": costs}), [terrains[mark].cost_column for mark in _BOX_TERRAIN]
    shapes: dict[tuple[int, int], Change] = {}  # one way of turning each
    for first in tiles.changes[NO_TILE] + sorted(tiles.first_on_town, key=lambda change: len(change.new.pieces)):
        shapes.setdefault((first.new.pool, first.new.second_pool), first)
    kinds: dict[str, list[Change]] = {}
    for first in shapes.values():
        kinds.setdefault(_kind(first.new), []).append(first)
    return table(
        ["Tile and price", "In the stock"], (_row(tiles, name, alike, columns) for name, alike in kinds.items())
    )
