"""What a company could deliver, as facts for a hint's reason."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from driftboard.bots import clock
from driftboard.drawing.reasons import Fact
from driftboard.drawing.widgets import count, listing
from driftboard.engine.sets import only
from driftboard.games.age_of_steam.planning import Delivery, Finder
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import COLORS
from driftboard.games.age_of_steam.view.deliveries import one_for_each_cube

MOST_WAYS = 300  # from one stop
LEVELS_AHEAD = 2  # that a reason looks beyond the locomotive


@dataclass
class Outlook:
    ways: list[Delivery]  # that pay the company: the best for each color at each stop, and the best of them first
    is_complete: bool  # or else there may be better ones, and none may be said to be the best


def _paying(ways: Iterable[Delivery], seat: int) -> list[Delivery]:
    return sorted((way for way in ways if way.gain(seat) > 0), key=lambda way: (-way.gain(seat), way.levels()))


def outlook(state: SteamState, seat: int, level: int) -> Outlook:
    finder, is_complete = Finder(state, mover=seat), True
    found: list[Delivery] = []
    for stop, links in enumerate(state.links_at):
        if links and (waiting := state.waiting_colors(stop)):
            is_late = clock.is_up()
            ways = [] if is_late else finder.deliveries(stop, waiting, level, MOST_WAYS)
            is_complete = is_complete and not is_late and len(ways) < MOST_WAYS
            found += ways
    return Outlook(one_for_each_cube(_paying(found, seat)), is_complete)


def way_for(state: SteamState, seat: int, level: int, stop: int, color: int) -> Delivery | None:
    """A good one for a cube at this stop, whether or not one is there."""
    ways = [] if clock.is_up() else Finder(state, mover=seat).deliveries(stop, only(color), level, MOST_WAYS)
    return next(iter(_paying(ways, seat)), None)


def in_words(state: SteamState, way: Delivery) -> str:
    """As in "$3 delivery of red from Kilnby"."""
    return f"${way.gain(way.mover)} delivery of {COLORS[way.color]} from {state.tables.stops[way.start].name}"


def deliveries(state: SteamState, seat: int, moves: int) -> Iterator[Fact]:
    """`moves` are those that the seat has left in this round. With none, the facts are for the next."""
    level, best_level = state.locomotives[seat], state.tables.best_locomotive
    now = outlook(state, seat, level)
    cubes = [way for way in now.ways for _ in range(state.cubes(way.start, way.color))][: moves or 2]
    gains = [way.gain(seat) for way in cubes]
    when = "for this round" if moves else "as the board stands"
    text = f"leaves you no delivery that pays {when}"
    if cubes:
        text = f"leaves you a {in_words(state, cubes[0])}" + "".join(f" and another of ${n}" for n in gains[1:])
        text += f" {when}" if moves else f", {when}"
    if cubes or now.is_complete:
        instead = f"leaves {listing(f'${gain}' for gain in gains) or 'none'}" * now.is_complete
        yield Fact("deliveries", text, 3.0 * sum(gains), "deliveries now" if moves else "later deliveries", instead)
    if state.round == state.tables.rounds and moves < 2:
        return
    reach = min(best_level, level + (1 if state.round == state.tables.rounds else LEVELS_AHEAD))
    later = outlook(state, seat, reach) if reach > level else now
    if later.ways and (way := later.ways[0]).gain(seat) > max(gains, default=0) and way.levels() > level:
        text = f"leaves you a {in_words(state, way)} once your locomotive has level {way.levels()}"
        yield Fact("longer", text, 1.5 * way.gain(seat), "later deliveries")
    if later.is_complete and (waiting := sum(state.cubes(way.start, way.color) for way in later.ways)):
        text = f"leaves {count(waiting, 'cube')} that would pay you with a level {reach} locomotive"
        yield Fact(f"cubes {reach}", text, 0.6 * waiting, "later deliveries", f"leaves {waiting}", compares=True)
