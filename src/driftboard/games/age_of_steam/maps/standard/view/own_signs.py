"""For the key on a rules page: a board's terrain, and the pieces that only some boards have."""

from collections.abc import Iterator

from driftboard.drawing.shapes import INK, Point, group, hexagon, icon
from driftboard.drawing.widgets import listing
from driftboard.games.age_of_steam.maps.standard.rules.board import HexBoard
from driftboard.games.age_of_steam.maps.standard.rules.printed import CITY_LINK, FERRY
from driftboard.games.age_of_steam.maps.standard.view import cities, closures, ferries
from driftboard.games.age_of_steam.maps.standard.view.legend import first_tiles, terrain
from driftboard.games.age_of_steam.maps.standard.view.outlines import between
from driftboard.games.age_of_steam.maps.standard.view.scenery import Scenery
from driftboard.games.age_of_steam.maps.standard.view.terrains import lands
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS
from driftboard.games.age_of_steam.rules.stops import Stop
from driftboard.games.age_of_steam.rules.words import COLORLESS, HELD_COLORS, OTHER_COLORS
from driftboard.games.age_of_steam.view import demand, pieces
from driftboard.games.age_of_steam.view.drawing import Sign
from driftboard.games.age_of_steam.view.plates import Plate

_AROUND_A_TAG = 34
_BOUGHT = "It is bought whole for the price on its tag, which then shows its owner."
_LINKS = {FERRY: ("Ferry", _BOUGHT), CITY_LINK: ("City link", f"It joins two cities side by side. {_BOUGHT}")}


def of_terrain(board: HexBoard, scenery: Scenery) -> Iterator[Sign]:
    rounds = set()
    for mark, land in lands(board.terrains, scenery).items():
        if mark in board.terrain:
            kind = board.terrains[mark]
            price = f"One piece of track costs ${first_tiles(board)[0].costs[kind.cost_column]}."
            opens = f" It opens in round {kind.opens}." * (kind.opens > 1)
            yield icon(RADIUS, terrain(scenery, mark, land)), land.name, price + opens
            rounds.add(kind.opens)
    if late := rounds - {1}:
        meaning = "Nothing is laid or urbanized here before the round that it shows."
        yield icon(17, closures.padlock((0, 3), min(late))), "Padlock", meaning


def of_links(lines: list[ferries.Line], places: list[Point]) -> Iterator[Sign]:
    for verb, shown in {shown.printed.verb: shown for shown in reversed(lines)}.items():
        x, y = between(shown.middle, shown.at) if verb == CITY_LINK else shown.at
        ends = (shown.printed.start, shown.printed.end) if verb == CITY_LINK else ()
        sides = (hexagon(RADIUS - 1, places[end], fill=pieces.paint(COLORLESS), stroke=INK) for end in ends)
        art = group((-x, -y), sides, ferries.way(shown, None), ferries.price_tag(shown, None))
        yield icon(_AROUND_A_TAG, art), *_LINKS[verb]


def _kind_of_city(accepts: str, face: cities.Face) -> tuple[str, str] | None:
    if accepts == HELD_COLORS:
        return "Dashed strip", "The city takes the colors of the goods that are on it, so its strip changes."
    if accepts == OTHER_COLORS:
        return "City for other colors", "It takes the colors on its strip, but for any that is crossed out."
    if face.tones == (COLORLESS,):
        return "City with no color", "It takes no cubes, and they pass through it."
    if len(face.tones) > 1:
        return "City of several colors", "It takes each of them, as its strip shows."
    return ("Strip", "It shows the colors that the city takes.") if face.has_strip else None


def of_cities(scenery: Scenery, stops: list[Stop], plates: list[Plate], faces: list[cities.Face]) -> Iterator[Sign]:
    """The first of each kind stands for the others."""
    entries: dict[str, Sign] = {}
    for stop, name, face in zip(stops, plates, faces, strict=True):
        x, y = name.at
        if face.tones and (kind := _kind_of_city(stop.accepts, face)):
            sign = group((-x, -y), cities.sign(name, face))
            entries.setdefault(kind[0], (icon(RADIUS + 7, cities.city(scenery, face), sign), *kind))
    yield from entries.values()
    if paying := [stop for stop in stops if stop.bonus]:
        meaning = f"Whoever delivers to {listing((stop.name for stop in paying), 'or')} gains so much more income."
        yield icon(14, demand.bonus_mark(paying[0].bonus, (0, 0))), "Bonus", meaning
