"""The deliveries that a company can make, and how they are listed."""

from collections.abc import Callable, Iterable
from typing import Any

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.scene import button, picks
from driftboard.drawing.shapes import Frame, frame_around
from driftboard.drawing.widgets import count, listing, seat_icon, signed, who
from driftboard.games.age_of_steam.planning import Delivery, Finder
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import COLORS
from driftboard.games.age_of_steam.view import lights, pieces
from driftboard.games.age_of_steam.view.drawing import Drawing
from driftboard.games.age_of_steam.view.warnings import MOST_WAYS

SUGGESTED = 5
SUGGESTED_ON_A_PHONE = 3


def outcome(way: Delivery, players: int) -> tuple[int, ...]:
    """Deliveries with the same outcome differ only in their path."""
    return way.start, way.color, way.stops()[-1], *map(way.gain, range(players))


def possible(state: SteamState, seat: int, level: int) -> list[Delivery]:
    """One delivery for each outcome with a locomotive of this level, the best for the seat first."""
    finder, players = Finder(state, mover=seat), state.tables.players
    found: dict[tuple[int, ...], Delivery] = {}
    for stop in range(len(state.colors)):
        if waiting := state.waiting_colors(stop):
            for way in finder.deliveries(stop, waiting, level, MOST_WAYS):
                known = found.setdefault(key := outcome(way, players), way)
                if known is not way and way.levels() < known.levels():
                    found[key] = way
    return sorted(found.values(), key=lambda way: (-way.gain(seat), sum(map(way.gain, range(players)))))


def one_for_each_cube(ways: Iterable[Delivery]) -> list[Delivery]:
    """The first of each cube's deliveries."""
    firsts: dict[tuple[int, int], Delivery] = {}
    for way in ways:
        firsts.setdefault((way.start, way.color), way)
    return list(firsts.values())


def listed(every: list[Delivery], stop: int | None) -> list[Delivery]:
    """All from a chosen stop, or else the best few of those that pay the mover."""
    if stop is not None:
        return [way for way in every if way.start == stop]
    return one_for_each_cube(way for way in every if way.gain(way.mover) > 0)[:SUGGESTED]


def _names(state: SteamState, way: Delivery) -> list[str]:
    return [state.tables.stops[stop].name for stop in way.stops()]


def _earners(state: SteamState, way: Delivery) -> dict[int, int]:
    return {seat: gain for seat in range(state.tables.players) if (gain := way.gain(seat))}


def bonus_included(mover: int, bonus: int) -> str:
    """A sentence to follow a delivery's incomes, with its space."""
    return f" That includes {who(mover)}'s {'bonus' if bonus > 0 else 'penalty'} of {abs(bonus)}." if bonus else ""


def in_words(state: SteamState, way: Delivery) -> str:
    first, *_, last = _names(state, way)
    income = listing(f"{who(seat)} {signed(gain)}" for seat, gain in _earners(state, way).items()) or "none"
    text = f"{COLORS[way.color].title()} from {first} to {last}, {count(way.levels(), 'level')}. Income: {income}."
    return text + bonus_included(way.mover, way.bonus)


def way_button(state: SteamState, way: Delivery, does: dict[str, Any], spare: bool = False, but: str = "") -> Markup:
    """Where the cube goes, and who earns. A phone has no room for one that is `spare`."""
    first, *_, last = names = _names(state, way)
    earners = [
        join(seat_icon(seat), f"\N{NO-BREAK SPACE}{signed(gain)} ") for seat, gain in _earners(state, way).items()
    ]
    title = [pieces.cube_icon(way.color), f" {first} → {last}"]
    sub = [earners or "no income ", but]
    return button(does, title, sub=sub, class_="way spare" if spare else "way", data_tip=" → ".join(names))


def origins(drawing: Drawing, ways: list[Delivery], chosen: int | None, pick_of: Callable[[int | None], str]) -> Markup:
    """The stops from which these deliveries start, as targets. Choosing the chosen one again drops it."""
    stops = sorted({way.start for way in ways})
    marks = (
        lights.corners(drawing.places[s] for s in stops) if chosen is None else lights.chosen(drawing.places[chosen])
    )
    areas = (
        lights.area(drawing.places[stop], f"Deliveries from {drawing.stops[stop].name}", picks(pick))
        for stop in stops
        for pick in [pick_of(None if stop == chosen else stop)]
    )
    return join(marks, areas)


def focus(drawing: Drawing, ways: Iterable[Delivery]) -> Frame | None:
    places = {drawing.places[stop] for way in ways for stop in way.stops()}
    return frame_around(places, 2.5 * lights.REACH) if places else None
