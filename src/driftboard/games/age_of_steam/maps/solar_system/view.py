"""The solar system: orbits, planets and stacks of disks."""

import math
from typing import Any

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Line, Look, button, picks, plays, target
from driftboard.drawing.shapes import (
    GLOW,
    Point,
    badge,
    circle,
    group,
    ink_on,
    label,
    line,
    points,
    polar,
    ring,
    stroke,
    token,
)
from driftboard.drawing.steps import Controls, Decision
from driftboard.drawing.widgets import who
from driftboard.engine.rng import Rng
from driftboard.games.age_of_steam.maps.solar_system import events
from driftboard.games.age_of_steam.maps.solar_system.rules import SolarGame, SolarState
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.view import pieces, urbanizing
from driftboard.games.age_of_steam.view.drawing import Drawing
from driftboard.games.age_of_steam.view.log import SteamLog
from driftboard.games.age_of_steam.view.table import SteamView
from driftboard.games.age_of_steam.view.warnings import warning

GAP = 150  # between orbits
STRETCH = 1.12
PLANET = 35
_NIGHT_SIDE = "M24,-24A34,34 0 1 1 -24,24A38,38 0 0 0 24,-24Z"


def _on_orbit(orbit: int, degrees: float) -> Point:
    x, y = polar(GAP * (orbit + 1), degrees)
    return x * STRETCH, y


class SolarDrawing(Drawing):
    backdrop = "#0d1428"
    switches = (("next", "Next round's colors"),)

    def __init__(self, game: SolarGame) -> None:
        self.system = system = game.system
        self.angles: dict[int, tuple[int, float]] = {}  # each stop's orbit and degrees
        for orbit, stops in enumerate(system.orbits):
            start = game.tables.data["orbit"][orbit].get("start", 0)
            self.angles |= {stop: (orbit, start + 360 * n / len(stops)) for n, stop in enumerate(stops)}
        places = [_on_orbit(*self.angles[stop]) if stop else (0.0, 0.0) for stop in range(len(game.tables.stops))]
        reach = GAP * max(1, len(system.orbits))
        width, height = reach * STRETCH + 70, reach + 70
        super().__init__(game.tables, places, (-width, -height, 2 * width, 2 * height))
        self.curves = [self._curve(space) for space in range(len(system.spaces))]
        rng = Rng(1)
        stars = [
            circle(0.6 + rng.unit(), ((2 * rng.unit() - 1) * width, (2 * rng.unit() - 1) * height), fill="#8d9bc4")
            for _ in range(90)
        ]
        orbits = [
            tag("ellipse", rx=GAP * n * STRETCH, ry=GAP * n, fill="none", stroke="#2c3a63", stroke_width=2)
            for n in range(1, len(system.orbits) + 1)
        ]
        self.ground = join(stars, orbits, circle(62, fill=GLOW, opacity=0.15))

    def _curve(self, space: int) -> list[Point]:
        """An odd number of points from the space's first stop to its second."""
        first, second = self.system.spaces[space]
        if self.system.in_orbit[space]:
            (orbit, start), (_, end) = self.angles[first], self.angles[second]
            sweep = (end - start + 180) % 360 - 180
            if abs(sweep) <= 360 / len(self.system.orbits[orbit]) + 1:
                return [_on_orbit(orbit, start + sweep * n / 10) for n in range(11)]
        (x1, y1), (x2, y2) = self.places[first], self.places[second]
        return [(x1 + (x2 - x1) * n / 10, y1 + (y2 - y1) * n / 10) for n in range(11)]

    def middle(self, space: int) -> Point:
        return self.curves[space][len(self.curves[space]) // 2]

    def _name(self, space: int) -> str:
        return "–".join(self.stops[stop].name for stop in self.system.spaces[space])

    def _stack(self, state: SolarState, space: int) -> Markup:
        system = self.system
        owners = [link.owner for link in state.links if link.path == [space]]
        kind = "In-orbit" if system.in_orbit[space] else "Inter-orbit"
        tip = f"{kind} link {self._name(space)}: ${system.prices[space]}, "
        tip += f"{len(owners)} of {system.capacities[space]} disks"
        x, y = self.middle(space)
        lift = 9 * (len(owners) - 1)
        disks = [
            group((x, y + lift - 18 * n), token(owner, 14), key=f"disk-{space}-{n}") for n, owner in enumerate(owners)
        ]
        path = stroke(
            line(self.curves[space]),
            "#dfe6fa" if owners else "#55659a",
            5 if owners else 2,
            stroke_dasharray=None if owners else "3 7",
        )
        empty = [
            circle(15, (x, y), fill=self.backdrop, stroke="#7d8cbd"),
            label(f"${system.prices[space]}", 15, (x, y), "#dfe6fa"),
        ]
        return tag("g", path, disks or empty, data_tip=tip)

    def _stop(self, state: SolarState, stop: int, color: int, came_from: int) -> Markup:
        at, columns = self.places[stop], self.columns(state, stop)
        body = circle(17, at, fill="#aab2c5", stroke="#e8ecf7", stroke_width=2)
        if color != NONE:
            fill = pieces.paint(color)
            disk = [
                circle(PLANET + 7 * (not stop), fill=fill, stroke="#ffffff", stroke_width=2.5),
                stop != 0 and tag("path", d=_NIGHT_SIDE, fill="#000000", opacity=0.22),
                label(pieces.INITIALS[color], 15, (0, -21), ink_on(fill)),
            ]
            body = group(
                at, disk, key=f"planet-{state.round}-{stop}-{color}", data_from=points([self.places[came_from]])
            )
        name = label(
            self.stops[stop].name, 18, (at[0], at[1] - (50 if color != NONE else 31)), "#ffffff", self.backdrop
        )
        return tag(
            "g",
            body,
            name,
            (pieces.column_mark(column, (at[0] - 31 + 62 * n, at[1] - 22)) for n, column in enumerate(columns)),
            data_tip=self.describe(state, stop),
        )

    def draw(self, state: SolarState, look: Look) -> Markup:
        ahead = "next" in look.switches
        colors = state.next_colors() if ahead else state.colors
        onward = state.next_spaces()
        moved = ahead or (state.round > 1 and not any(role != NONE for role in state.roles))
        stops = (
            self._stop(state, stop, color, onward.index(stop) if moved else stop) for stop, color in enumerate(colors)
        )
        banner = ahead and badge("Colors as they will be next round", 20, (0, self.frame[1] + 18))
        return join((self._stack(state, space) for space in range(len(self.curves))), stops, banner)

    def link_path(self, link: Link, start: int) -> str:
        curve = self.curves[link.path[0]][:: 1 if start == link.start else -1]
        clear = [point for point in curve if min(math.dist(point, end) for end in (curve[0], curve[-1])) > PLANET]
        return line(clear or curve)

    def building(self, state: SolarState, look: Look) -> Decision:
        overlay: list[Any] = []
        for action in state.build_actions():
            space = self.system.link.space(action)
            does = target(
                f"Build {self._name(space)} for ${state.build_cost(action)}",
                plays(state, action, confirm=warning(state, action)),
            )
            overlay.append(
                circle(22, self.middle(space), fill=GLOW, fill_opacity=0.15, stroke=GLOW, stroke_width=3, **does)
            )
        moons = urbanizing.sites(state)
        for stop in sorted(moons):
            does = target(f"Urbanize {self.stops[stop].name}", picks(str(stop)))
            overlay.append(
                circle(25, self.places[stop], fill=GLOW, fill_opacity=0.3, stroke=GLOW, stroke_width=3, **does)
            )
        if chosen := [stop for stop in moons if str(stop) == look.pick]:
            controls = [button(picks(""), "Back"), urbanizing.new_cities(state, chosen[0])]
            return Decision(f"Choose the new city for {self.stops[chosen[0]].name}.", controls, overlay)
        opening = "Click a lit link space to build it." if state.build_actions() else "You can build no more links."
        prompt = f"{opening} You have ${state.cash[state.to_move]}."
        return Decision(prompt + " Click a moon for your new city." * bool(moons), urbanizing.done(state), overlay)

    def heat(self, shares: dict[str, float]) -> Markup:
        return join(
            stroke(line(self.curves[self.system.names.index(name)]), "#ff6b9d", 2 + 20 * share, opacity=0.7)
            for name, share in shares.items()
        )


class SolarLog(SteamLog):
    drawing: SolarDrawing

    def on_planet_colored(self, event: events.PlanetColored) -> str:
        return f"{self.name(event.stop)} starts {event.color}."

    def on_link_built(self, event: events.LinkBuilt) -> Line:
        space = self.drawing.system.names.index(" ".join(event.stops))
        text = f"{who(event.seat)} builds {'–'.join(map(self.name, event.stops))} for ${event.price}."
        return Line(text, ring(26, self.drawing.middle(space)))

    def on_planets_moved(self, event: events.PlanetsMoved) -> str | None:
        return "The planets move on." if event.onward else None


def view(game: SolarGame) -> SteamView:
    drawing = SolarDrawing(game)
    return SteamView(game, SolarLog(drawing), {"build": Controls("is building", drawing.building)})
