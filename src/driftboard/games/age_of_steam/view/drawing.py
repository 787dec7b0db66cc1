"""What the drawing of every map offers: places, goods, and the paths of deliveries."""

import functools
from collections import Counter
from typing import Any

from driftboard.drawing.markup import NOTHING, Markup, join, tag
from driftboard.drawing.scene import Look, Panel
from driftboard.drawing.shapes import GLOW, INK, Frame, Point, circle, group, label, points, ring, stroke
from driftboard.drawing.widgets import listing, note
from driftboard.games.age_of_steam.planning import Delivery
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.stops import Stop
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import COLOR_COUNT, COLORS, COLUMNS, LETTERS, NONE
from driftboard.games.age_of_steam.view import demand, pieces
from driftboard.games.age_of_steam.view.plates import Plate, plate
from driftboard.games.age_of_steam.view.room import Room, beyond
from driftboard.games.age_of_steam.view.stamps import WHITE

Sign = tuple[Markup, str, str]  # its picture, its name and what it means
MAP_PANEL = "Map"

# Where so many cubes lie. The lower row leaves room for what is on the border below. More are heaped by color.
_YARDS: dict[int, list[Point]] = {
    1: [(0, 0)],
    2: [(-9.5, 0), (9.5, 0)],
    3: [(-19, 0), (0, 0), (19, 0)],
    4: [(-23, 0), (-7.7, 0), (7.7, 0), (23, 0)],
    5: [(-19, 0), (0, 0), (19, 0), (-16, 19), (16, 19)],
    6: [(-23, 0), (-7.7, 0), (7.7, 0), (23, 0), (-16, 19), (16, 19)],
}
_TALLIES_INWARD = 0.85  # a heap's counts keep off the borders too


_MARKER, _WIDEST_MARKER = "#8c1d5b", 130
_AROUND_A_PLACE = [(0, -49), (0, 47), (-56, -36), (56, -36), (-56, 36), (56, 36), (0, -64), (0, 62)]


@functools.lru_cache(4000)
def _description(
    stop: Stop, is_city: bool, accepted: tuple[int, ...], columns: tuple[str, ...], cubes: tuple[int, ...]
) -> str:
    text = f"{stop.name}: {demand.in_words(accepted, stop.accepts, is_city)}"
    text += f". Whoever delivers to it gains {stop.bonus} more income" * bool(stop.bonus)
    held = listing(COLORS[cube] if n == 1 else f"{n} {COLORS[cube]}" for cube, n in Counter(cubes).items())
    return text + (f". Fed by column {listing(columns)}" if columns else "") + (f". Holds {held}" if held else "")


class Drawing:
    backdrop = ""
    ground = NOTHING
    switches: tuple[tuple[str, str], ...] = ()
    cubes_below = 19.0  # a stop's middle
    stop_radius = 48.0  # of a ring around one
    print_scale = 0.45  # millimeters to a unit
    spare_margin = 0.0  # of the frame, which may be left unprinted

    def __init__(self, tables: Tables, places: list[Point], frame: Frame) -> None:
        self.tables = tables
        self.stops = tables.stops
        self.places = places  # by stop
        self.frame = frame
        self.cube_defs = join(
            pieces.defined(f"cube-{color}", pieces.cubes(color, (0, 0))) for color in range(COLOR_COUNT)
        )
        self._pile = functools.lru_cache(1000)(self._draw_pile)
        self._marker_plates = functools.lru_cache(100)(self._place_markers)
        self._columns = [self._on_display(stop.columns) for stop in self.stops]

    def draw(self, state: Any, look: Look) -> Markup:
        """What lies under marks and previews. It has no text."""
        raise NotImplementedError

    def top(self, state: Any, look: Look) -> Markup:
        """Names, cubes, and the pieces that carry letters or numbers."""
        raise NotImplementedError

    def link_path(self, link: Link, start: int) -> str:
        """An SVG path along a link, from one stop's rim to the other's."""
        raise NotImplementedError

    def panels(self, state: Any) -> list[Panel]:
        """The map's own, such as its legend."""
        raise NotImplementedError

    def own_signs(self, state: Any) -> list[Sign]:
        """What this board has that another may lack, for its rules page."""
        return []

    def map_panel(self, legend: Markup) -> Panel:
        return Panel(MAP_PANEL, join(note(self.tables.data["name"]), legend))

    def heat(self, shares: dict[str, float]) -> Markup:
        raise NotImplementedError

    def place_named(self, name: str) -> Point | None:
        """Where a stop or a hex lies, by its name in moves."""
        stop = self.tables.stop_numbers.get(name)
        return None if stop is None else self.places[stop]

    def called(self, name: str) -> str:
        """A place as players know it, by its name in moves."""
        stop = self.tables.stop_numbers.get(name)
        return name if stop is None else self.stops[stop].name

    def lettering(self) -> list[Frame]:
        """Where the board has words and numbers of its own."""
        return []

    def _on_display(self, columns: list[str]) -> tuple[str, ...]:
        return tuple(column for column in columns if self.tables.column_spaces[COLUMNS.index(column)])

    def printed_columns(self, stop: int) -> tuple[str, ...]:
        """Without those that the display leaves out."""
        return self._columns[stop]

    def columns(self, state: SteamState, stop: int) -> tuple[str, ...]:
        """A planet's printed columns go on feeding it while a new city tile is there."""
        if stop not in state.new_cities:
            return self._columns[stop]
        return self._columns[stop] + self._on_display([LETTERS[state.new_cities.index(stop)]])

    def describe(self, state: SteamState, stop: int) -> str:
        printed, cubes = self.stops[stop], tuple(state.cubes_at(stop))
        accepted, marker = demand.accepted(state, stop), state.markers().get(printed.label)
        text = _description(printed, state.colors[stop] != NONE, accepted, self.columns(state, stop), cubes)
        return f"{text}. Marked: {marker}" if marker else text

    def marker_plates(self, state: SteamState) -> tuple[tuple[Plate, Point], ...]:
        """Each of the map's markers, and the place that it is for."""
        return self._marker_plates(tuple(state.markers().items()))

    def _place_markers(self, markers: tuple[tuple[str, str], ...]) -> tuple[tuple[Plate, Point], ...]:
        room, placed = Room([*self.lettering(), *beyond(self.frame)]), []
        for name, text in markers:
            if text and (at := self.place_named(name)):
                around = _AROUND_A_PLACE if name in self.tables.stop_numbers else [(0, 0), *_AROUND_A_PLACE]
                plates = [Plate.fitted(text, 13, (at[0] + x, at[1] + y), _WIDEST_MARKER) for x, y in around]
                best = min(plates, key=lambda plate: room.crowding([plate.frame]))
                room.take([best.frame])
                placed.append((best, at))
        return tuple(placed)

    def marker_rings(self, state: SteamState) -> Markup:
        rings = (
            circle(self.stop_radius + 1, at, fill="none", stroke=tone, stroke_width=width, pointer_events="none")
            for _, at in self.marker_plates(state)
            for tone, width in ((WHITE, 6), (_MARKER, 3.5))
        )
        return join(rings)

    def marker_names(self, state: SteamState) -> Markup:
        return join(plate(name, _MARKER, WHITE) for name, _ in self.marker_plates(state))

    def cubes(self, state: SteamState) -> Markup:
        piles = (tuple(state.cubes_at(stop)) for stop in range(len(self.places)))
        return join(self._pile(stop, cubes) for stop, cubes in enumerate(piles) if cubes)

    def _draw_pile(self, stop: int, cubes: tuple[int, ...]) -> Markup:
        x, y = self.places[stop]
        heaped = len(cubes) not in _YARDS
        shown = sorted(set(cubes)) if heaped else cubes
        drawn, counts = [], []
        for n, (color, (across, down)) in enumerate(zip(shown, _YARDS[len(shown)], strict=True)):
            at = (x + across, y + self.cubes_below + down)
            drawn.append(group(at, pieces.used(f"cube-{color}"), key=f"cube-{stop}-{color}-{n - shown.index(color)}"))
            if heaped and cubes.count(color) > 1:
                tally = (x + across * _TALLIES_INWARD, y + self.cubes_below + down - 6)
                counts += [circle(5.5, tally, fill=WHITE, stroke=INK), label(cubes.count(color), 8, tally)]
        return tag("g", drawn, counts)

    def spotlight(self, stop: int, color: str) -> Markup:
        """A ring that shows on any ground."""
        at, radius = self.places[stop], self.stop_radius + 4
        return join(
            circle(radius, at, fill="none", stroke=tone, stroke_width=width)
            for tone, width in ((WHITE, 11), (color, 6))
        )

    def crossing(self, link: Link, start: int) -> str:
        """A link's path from one stop's middle to the other's."""
        along = self.link_path(link, start).removeprefix("M")
        return f"M{points([self.places[start]])}L{along}L{points([self.places[link.beyond(start)]])}"

    def trail(self, delivery: Delivery, past: bool = False) -> Markup:
        """A `past` delivery is only dotted, so that the owners' colors still show under it."""
        stops, color = delivery.stops(), pieces.paint(delivery.color)
        path = "".join(map(self.link_path, delivery.links, stops))
        start, end = self.places[delivery.start], self.places[stops[-1]]
        if past:
            dots = [stroke(path, tone, width, stroke_dasharray="0 24") for tone, width in ((WHITE, 10), (color, 7))]
            return join(dots, ring(self.stop_radius, end, WHITE))
        way = [stroke(path, GLOW, 24, opacity=0.8), stroke(path, WHITE, 10), stroke(path, color, 6)]
        return join(way, ring(self.stop_radius, start, WHITE), ring(self.stop_radius, end))
