"""What the drawing of every map offers: places, goods, and the paths of deliveries."""

from collections.abc import Collection
from typing import Any

from driftboard.drawing.markup import NOTHING, Markup, join, tag
from driftboard.drawing.scene import Look, picks, target
from driftboard.drawing.shapes import GLOW, Frame, Point, group, ring, stroke
from driftboard.drawing.widgets import listing
from driftboard.games.age_of_steam.planning import Delivery
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import COLORS, LETTERS, NONE
from driftboard.games.age_of_steam.view import pieces


class Drawing:
    backdrop = ""
    ground = NOTHING
    switches: tuple[tuple[str, str], ...] = ()

    def __init__(self, tables: Tables, places: list[Point], frame: Frame) -> None:
        self.tables = tables
        self.stops = tables.stops
        self.places = places  # by stop
        self.frame = frame

    def draw(self, state: Any, look: Look) -> Markup:
        raise NotImplementedError

    def link_path(self, link: Link, start: int) -> str:
        """An SVG path along a link, from one stop's rim to the other's."""
        raise NotImplementedError

    def stock(self, state: Any) -> Markup:
        return NOTHING

    def heat(self, shares: dict[str, float]) -> Markup:
        raise NotImplementedError

    def columns(self, state: SteamState, stop: int) -> list[str]:
        """A planet's printed column goes on feeding it while a new city tile is there, so there can be two."""
        printed = self.stops[stop].column
        letters = [LETTERS[letter] for letter, where in enumerate(state.new_cities) if where == stop]
        return [printed, *letters] if printed else letters

    def describe(self, state: SteamState, stop: int) -> str:
        color, column = state.colors[stop], listing(self.columns(state, stop))
        text = f"{self.stops[stop].name}: " + (
            "a stop with no color" if color == NONE else f"takes {COLORS[color]} cubes"
        )
        cubes = listing(COLORS[cube] for cube in state.cubes_at(stop))
        return text + (f". Fed by column {column}" if column else "") + (f". Holds {cubes}" if cubes else "")

    def cubes(self, state: SteamState, shippable: Collection[tuple[int, int]] = ()) -> Markup:
        """The goods on the board. Those whose stop and color are `shippable` are lit."""
        drawn = []
        for stop, (x, y) in enumerate(self.places):
            cubes = state.cubes_at(stop)
            wide = 3 if len(cubes) <= 6 else 4
            for n, color in enumerate(cubes):
                across = min(wide, len(cubes) - n // wide * wide)
                at = (x + 21 * (n % wide - (across - 1) / 2), y + 2 + 20 * (n // wide))
                lit = (stop, color) in shippable
                name = f"{COLORS[color].title()} cube at {self.stops[stop].name}"
                does = target(name, picks(f"{stop}:{color}")) if lit else {"pointer_events": "none"}
                drawn.append(
                    group(at, pieces.cube(color, lit=lit), key=f"cube-{stop}-{color}-{n - cubes.index(color)}", **does)
                )
        return join(drawn)

    def trail(self, delivery: Delivery, moving: bool = False) -> Markup:
        stops = delivery.stops()
        path = "".join(map(self.link_path, delivery.links, stops))
        color = pieces.paint(delivery.color)
        motion = tag("animateMotion", path="M" + path[1:].replace("M", "L"), dur="1.4s", fill="freeze")
        fade = tag("set", attributeName="opacity", to=0, begin="1.5s")
        return join(
            # A past delivery is only dotted, so that the owners' colors still show under it.
            stroke(path, "#ffffff", 8, stroke_dasharray="0 22") if moving else stroke(path, GLOW, 19, opacity=0.7),
            stroke(path, color, 5, stroke_dasharray="0 22" if moving else None),
            not moving and ring(50, self.places[delivery.start], "#ffffff"),
            ring(50, self.places[stops[-1]]),
            moving and tag("g", pieces.cube(delivery.color, 22), motion, fade, class_="moving"),
        )
