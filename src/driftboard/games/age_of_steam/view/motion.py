"""The cues for what happens on every map."""

from collections.abc import Iterator

from driftboard.drawing.cues import Burst, Cue, Fly, Roll, Travel
from driftboard.drawing.markup import join
from driftboard.drawing.shapes import Point, line
from driftboard.drawing.widgets import dollars, signed
from driftboard.games.age_of_steam.planning import Delivery
from driftboard.games.age_of_steam.rules.steps.delivery import income_from
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.view import pieces
from driftboard.games.age_of_steam.view.drawing import Drawing
from driftboard.games.age_of_steam.view.symbols import symbol

_UNDER_WAY = 28  # the size of a cube that travels
_SECONDS_A_LINK, _LONGEST_JOURNEY = 0.45, 2.1
_FALL = 70  # from how far above its city a new cube comes down


def cash(seat: int, amount: int, at: Point | None = None) -> list[Cue]:
    text = f" {'+' * (amount > 0)}{dollars(amount)}"
    return [Fly(seat, join(symbol("cash"), text), at, sound="coin" if amount > 0 else "")] if amount else []


def income(seat: int, change: int, at: Point | None = None) -> Cue:
    return Fly(seat, join(symbol("income"), f" {signed(change)} income"), at, sound="coin" if change > 0 else "loss")


def journey(drawing: Drawing, delivery: Delivery) -> Iterator[Cue]:
    """The cube crosses link after link, and each pays its owner."""
    cube, stops = pieces.cube(delivery.color, _UNDER_WAY), delivery.stops()
    seconds = min(_SECONDS_A_LINK, _LONGEST_JOURNEY / len(delivery.links))
    yield Cue(sound="whistle")
    for link, start in zip(delivery.links, stops, strict=False):
        yield Travel(cube, drawing.crossing(link, start), seconds)
        if link.owner != NONE and link.income:
            yield income(link.owner, income_from([link], link.owner), drawing.places[link.beyond(start)])
    if delivery.bonus:
        yield income(delivery.mover, delivery.bonus, drawing.places[stops[-1]])
    yield Burst(drawing.places[stops[-1]], pieces.paint(delivery.color), drawing.stop_radius, sound="chime")


def growth_die(column: str) -> Cue:
    return Roll((pieces.die_icon(column),), "Goods growth", sound="dice")


def arrival(color: int, stop: int, at: Point) -> list[Cue]:
    x, y = at
    fall = Travel(pieces.cube(color, _UNDER_WAY), line([(x, y - _FALL), at]), 0.22)
    return [fall, Burst(at, pieces.paint(color), sound="place", moves=f"cube-{stop}-{color}")]
