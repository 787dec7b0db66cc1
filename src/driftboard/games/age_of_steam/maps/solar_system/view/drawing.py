"""The solar system: planets that move on, and the links that stay."""

import functools
from collections import defaultdict

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Look, Panel
from driftboard.drawing.shapes import PAPER, Frame, badge, circle, group, icon, seat_color, stroke, token
from driftboard.drawing.widgets import count, explained, listing, row, who
from driftboard.games.age_of_steam.maps.solar_system.rules import SUN, SolarGame, SolarState
from driftboard.games.age_of_steam.maps.solar_system.view import bodies, sky
from driftboard.games.age_of_steam.maps.solar_system.view.layout import DISK, PLANET, Layout, spread
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.words import COLOR_COUNT, ISSUING, LETTERS, NONE
from driftboard.games.age_of_steam.view import pieces
from driftboard.games.age_of_steam.view.drawing import Drawing
from driftboard.games.age_of_steam.view.plates import plate
from driftboard.games.age_of_steam.view.stamps import printed

NEXT = "next"
KINDS = {True: "In-orbit", False: "Inter-orbit"}
_STRAND = 9  # the width of one owner's link, with its pale edge
_MOST_COLUMNS = 3  # that a planet shows


def tile_names(state: SolarState) -> dict[int, str]:
    """What lies on each stop, by a name that it keeps as it moves on.

    Planet disks are alike, but keep their order around an orbit, so they are counted from where that order sorts first.
    """
    names = {stop: LETTERS[letter] for letter, stop in enumerate(state.new_cities) if stop != NONE}
    for number, orbit in enumerate(state.system.orbits):
        stops = [stop for stop in orbit if state.colors[stop] != NONE and stop not in names]
        turned = [stops[n:] + stops[:n] for n in range(len(stops))]
        # Of orders that sort alike, the round picks one, so that a ring of one color is seen to move too.
        tried = (turned[(state.round + n) % len(stops)] for n in range(len(stops)))
        order = min(tried, key=lambda order: [state.colors[stop] for stop in order], default=[])
        names |= {stop: f"{number}-{place}" for place, stop in enumerate(order)}
    return names


class SolarDrawing(Drawing):
    backdrop = sky.SPACE
    switches = ((NEXT, "Next round's colors"),)
    cubes_below = 10
    stop_radius = PLANET + 11

    def __init__(self, game: SolarGame) -> None:
        self.system = game.system
        self.layout = layout = Layout(game)
        super().__init__(game.tables, layout.places, layout.frame)
        self.lanes = layout.lanes
        self.sun = self.tables.stop_numbers[SUN]
        colors = sorted({*range(COLOR_COUNT), *self.tables.letter_colors})
        planets = (pieces.defined(f"planet-{color}", bodies.planet(color)) for color in colors)
        sun = pieces.defined("sun", bodies.sun(self.stops[self.sun].color))
        self.ground = join(
            tag("defs", self.cube_defs, planets, sun, pieces.defined("moon", printed(bodies.MOON))),
            sky.draw(layout),
            tag("g", (self._lane_tip(space, ()) for space in range(len(self.lanes)))),
        )
        self.names = tag("g", map(self._name, range(len(self.stops))))
        self._links = functools.lru_cache(1000)(self._draw_links)
        self._disks = functools.lru_cache(100)(self._draw_disks)
        self._tile = functools.lru_cache(1000)(self._draw_tile)

    def lane_name(self, space: int) -> str:
        return "–".join(self.stops[stop].name for stop in self.system.spaces[space])

    def _lane_tip(self, space: int, owners: tuple[int, ...]) -> Markup:
        system, held = self.system, listing("nobody" if owner == NONE else who(owner) for owner in owners)
        tip = f"{KINDS[system.in_orbit[space]]} link {self.lane_name(space)}: ${system.prices[space]}, "
        tip += f"{len(owners)} of {system.capacities[space]} disks" + f" ({held})" * bool(owners)
        return stroke(self.lanes[space].path(), "none", 30, pointer_events="stroke", data_tip=tip)

    def _strands(self, space: int, owners: tuple[int, ...]) -> Markup:
        """One beside the other, for each disk on a lane."""
        lane = self.lanes[space]
        colors = zip(map(seat_color, owners), spread(len(owners), _STRAND - 1.5), strict=True)
        edge = stroke(lane.path(), "#dfe6fa", (_STRAND - 1.5) * len(owners) + 1.5, stroke_linecap=None)
        return join(
            edge, (stroke(lane.path(aside), color, _STRAND - 3, stroke_linecap=None) for color, aside in colors)
        )

    def _draw_links(self, space: int, owners: tuple[int, ...]) -> Markup:
        return join(self._strands(space, owners), self._lane_tip(space, owners))

    def stacks(self, state: SolarState) -> dict[int, tuple[int, ...]]:
        """The owners on each link space that has any."""
        stacks: dict[int, tuple[int, ...]] = defaultdict(tuple)
        for link in state.links:
            stacks[link.path[0]] += (link.owner,)
        return stacks

    def _as_shown(self, state: SolarState, look: Look) -> SolarState:
        if NEXT not in look.switches:
            return state
        ahead = state.clone()
        ahead.rotate()
        ahead.round += 1
        return ahead

    def draw(self, state: SolarState, look: Look) -> Markup:
        shown = self._as_shown(state, look)
        tips = (circle(PLANET, at, data_tip=self.describe(shown, stop)) for stop, at in enumerate(self.places))
        moons = (pieces.used("moon", self.places[stop]) for stop, color in enumerate(state.colors) if color == NONE)
        return join(
            tag("g", (self._links(space, owners) for space, owners in self.stacks(state).items())),
            tag("g", moons, pieces.used("sun")),
            tag("g", tips, fill="none", pointer_events="all"),
        )

    def top(self, state: SolarState, look: Look) -> Markup:
        shown = self._as_shown(state, look)
        # Later in a round, tiles move only when the look ahead is put away.
        onward = shown is not state or state.phase == ISSUING
        tiles = (self._tile(stop, shown.colors[stop], name, onward) for stop, name in sorted(tile_names(shown).items()))
        left, top, _, _ = self.frame
        banner = shown is not state and badge("Planets as they will be next round", 17, (left + 196, top + 22), PAPER)
        return join(
            self._disks(tuple(self.stacks(state).items())), tag("g", tiles), self.cubes(state), self.names, banner
        )

    def _draw_tile(self, stop: int, color: int, name: str, onward: bool) -> Markup:
        letter = name in LETTERS and pieces.column_mark(name, (21, -14), 17)
        art = [pieces.used(f"planet-{color}"), letter]
        motion = {"data_around": "0,0", "data_turns": None if onward else "back"}
        return group(self.places[stop], art, key=f"planet-{name}", **motion)

    def _name(self, stop: int) -> Markup:
        """With the printed columns, which stay with the name."""
        columns, (x, y) = pieces.shortened(self.printed_columns(stop), _MOST_COLUMNS), self.places[stop]
        marks = (pieces.column_mark(column, (x - 21 - 18 * n, y - 14), 17) for n, column in enumerate(columns[::-1]))
        return join(plate(self.layout.plates[stop], "#0b1128", sky.LANE), marks)

    def lettering(self) -> list[Frame]:
        return [name.frame for name in self.layout.plates]

    def _draw_disks(self, stacks: tuple[tuple[int, tuple[int, ...]], ...]) -> Markup:
        room, disks = self.layout.room(), []
        for space, owners in stacks:
            places = room.find(self.lanes[space].choices(len(owners)), DISK - 3)
            for n, (owner, at) in enumerate(zip(owners, places, strict=True)):
                disks.append(group(at, token(owner, DISK), key=f"disk-{space}-{n}"))
        return tag("g", disks)

    def link_path(self, link: Link, start: int) -> str:
        return self.lanes[link.path[0]].path(backward=start != link.start, short=PLANET)

    def panels(self, state: SolarState) -> list[Panel]:
        system = self.system
        signs = (
            explained(
                f"{KINDS[kind]} link spaces have room for {count(system.capacities[space], 'disk')}.",
                icon(14, circle(14, fill=sky.SPACE), sky.socket(in_orbit=kind), class_="icon large"),
                f" {KINDS[kind]} ${system.prices[space]}",
                class_="amount",
            )
            for kind, space in {kind: space for space, kind in enumerate(system.in_orbit)}.items()
        )
        return [self.map_panel(row(signs))]

    def heat(self, shares: dict[str, float]) -> Markup:
        return join(
            stroke(self.lanes[self.system.names.index(name)].path(short=PLANET), "#ff6b9d", 2 + 20 * share, opacity=0.7)
            for name, share in shares.items()
        )
