"""The open sea with the hub in its middle, and the dials on the guilds' halls."""

import random

from driftboard.drawing.markup import Markup, join, remembered
from driftboard.drawing.shapes import Point, line, mix, points, polar, stroke
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import GUILD_COUNT, GUILDS
from driftboard.games.flotilla.view.art import town
from driftboard.games.flotilla.view.art.emblems import guild_color
from driftboard.games.flotilla.view.art.paint import CANVAS, oval, set_at, shape
from driftboard.games.flotilla.view.art.tiles import center
from driftboard.games.flotilla.view.art.waters import RADIUS, SEABED
from driftboard.games.flotilla.view.outlines import area, coast

OCEAN = "#17506b"
_SHOALS = "#2b86a0"


def town_scale(tables: Tables) -> float:
    return (tables.hub_radius + 0.5) / 2.5


def _scattered(middle: Point, spacing: int, reach: int, chance: random.Random) -> list[Point]:
    steps = range(-reach, reach + 1, spacing)
    jitter = spacing // 3
    return [
        (middle[0] + x + chance.randint(-jitter, jitter), middle[1] + y + chance.randint(-jitter, jitter))
        for x in steps
        for y in steps
    ]


def _ocean(middle: Point) -> Markup:
    """It pales toward the hub, and the drowned world shows through it."""
    chance = random.Random(0)
    wrecks = [sight for sights in SEABED for sight in sights]
    swell = "".join(f"M{x:.0f},{y:.0f}q5,-5 10,0t10,0" for x, y in _scattered(middle, 105, 1050, chance))
    return join(
        (
            shape(_shoal(middle, RADIUS * reach, chance), mix(OCEAN, _SHOALS, share))
            for reach, share in ((14, 0.1), (10.5, 0.2), (7.5, 0.32))
        ),
        (
            set_at(at, shape(chance.choice(wrecks), "#06202e", opacity=0.16), scale=1.7, turn=chance.randint(-20, 20))
            for at in _scattered(middle, 330, 825, chance)
        ),
        stroke(swell, "#bfe6f0", 1.6, opacity=0.2),
    )


def _shoal(middle: Point, reach: float, chance: random.Random) -> str:
    """A rounded patch with an uneven edge."""
    bends = [polar(reach * chance.uniform(0.88, 1.12), degrees, middle) for degrees in range(0, 360, 24)]
    following = bends[1:] + bends[:1]
    between = [((x + u) / 2, (y + v) / 2) for (x, y), (u, v) in zip(bends, following, strict=True)]
    return f"M{points(between[-1:])}" + "".join(f"Q{points(pair)}" for pair in zip(bends, between, strict=True))


def _pier(tables: Tables, home: int) -> str:
    (x, y), (home_x, home_y) = center(tables, tables.middle), center(tables, home)
    share = town.SHORE * town_scale(tables) / abs(complex(home_x - x, home_y - y))
    return line([(x + (home_x - x) * share, y + (home_y - y) * share), (home_x, home_y)])


def ground(tables: Tables) -> Markup:
    grid, middle = tables.grid, center(tables, tables.middle)
    lagoon = tuple(here for here in range(grid.size) if grid.distance(tables.middle, here) <= tables.hub_radius)
    return join(
        _ocean(middle),
        shape(area(tables, lagoon), mix(OCEAN, _SHOALS, 0.85)),
        stroke(coast(tables, lagoon), CANVAS, 4, stroke_dasharray="0 11", opacity=0.55),
        town.boardwalk("".join(_pier(tables, home) for home in tables.homes), 11),
        set_at(middle, town.town(tables), scale=town_scale(tables)),
    )


@remembered
def _dial(tables: Tables, guild: int, level: int, price: int) -> Markup:
    gauge = set_at((-2, 2), town.dial(level, tables.highest_dial, guild_color(tables, guild)))
    tip = (
        f"The {GUILDS[guild].title()}' hall. Their dial is at {level}, and {tables.resources[guild]} trades at ${price}"
    )
    return set_at(town.quarter(guild), shape(oval(100, 90), OCEAN, opacity=0), gauge, data_tip=tip)


def dials(state: FlotillaState) -> Markup:
    tables = state.tables
    gauges = (_dial(tables, guild, state.dials[guild], state.price(guild)) for guild in range(GUILD_COUNT))
    return set_at(center(tables, tables.middle), gauges, scale=town_scale(tables))
