"""The Solar System at a real table: entering the planets' colors, and directions for links and orbits."""

import functools
from collections.abc import Iterator

from driftboard.drawing.directions import Direction, Played, chore
from driftboard.drawing.entries import Outcome, key, keypad
from driftboard.drawing.markup import Markup, remembered
from driftboard.drawing.scene import Look, offer
from driftboard.drawing.shapes import circle, icon
from driftboard.drawing.steps import Decision, Entry
from driftboard.drawing.widgets import who
from driftboard.engine.events import of_kind
from driftboard.engine.steps import foresee
from driftboard.games.age_of_steam.maps.solar_system import events
from driftboard.games.age_of_steam.maps.solar_system.rules import SolarState
from driftboard.games.age_of_steam.rules.words import CITY_COLORS, COLORS, LETTERS
from driftboard.games.age_of_steam.view import pieces, prices
from driftboard.games.age_of_steam.view.directions import SteamDirector
from driftboard.games.age_of_steam.view.drawing import Drawing
from driftboard.games.age_of_steam.view.entries import at_stop
from driftboard.games.age_of_steam.view.stamps import WHITE


@remembered
def _disk_icon(color: int) -> Markup:
    disk = circle(9, fill=pieces.paint(color), stroke=WHITE)
    return icon(10, disk, pieces.emblem(color), name=f"{CITY_COLORS[color]} disk")


def _disk(state: SolarState, action: int) -> Outcome:
    color = state.system.disk.color(action)
    return Outcome(COLORS[color], _disk_icon(color))


def _coloring(drawing: Drawing, state: SolarState, look: Look) -> Decision:
    colored = of_kind(events.PlanetColored, foresee(state, state.legal_actions()[0]))[0]
    stop = state.tables.stop_numbers[colored.stop]
    keys = [
        key(offer(state, action), _disk(state, action), f"{state.chance_weight(action)} left")
        for action in state.system.disk.every()
    ]
    prompt = f"Planet {state.progress + 1} of {state.system.planets}: draw a disk for {drawing.stops[stop].name}."
    return at_stop(drawing, stop, prompt, keypad("disk", keys, len(keys)))


def entries(drawing: Drawing) -> dict[str, Entry]:
    return {"planets": Entry(functools.partial(_coloring, drawing), _disk)}


def _round_each_orbit(onward: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Each move ends where the next begins, so a hand can pick up one disk as it puts down another."""
    left = onward.copy()
    for start in onward:
        here = start
        while here in left:
            yield here, left[here]
            here = left.pop(here)


class SolarDirector(SteamDirector):
    def on_planet_colored(self, event: events.PlanetColored, played: Played) -> Direction:
        color = COLORS.index(event.color)
        marks = self.drawing.spotlight(self.tables.stop_numbers[event.stop], pieces.paint(color))
        return Direction(f"{event.color} on {self.name(event.stop)}", _disk_icon(color), marks, "Put disks:")

    def on_link_built(self, event: events.LinkBuilt, played: Played) -> str:
        start, end = map(self.name, event.stops)
        price = prices.paid(event.price, event.discount)
        return f"Put a disk of {who(event.seat)}'s on the link between {start} and {end}, and take {price}."

    def on_planets_moved(self, event: events.PlanetsMoved, played: Played) -> list[Direction]:
        before, moves = played.before, []
        for start, end in _round_each_orbit(event.onward):
            stop = self.tables.stop_numbers[start]
            color = before.colors[stop]
            what, picture = CITY_COLORS[color], _disk_icon(color)
            if stop in before.new_cities:
                letter = before.new_cities.index(stop)
                what, picture = f"new city {LETTERS[letter]}", pieces.city_icon(color, letter)
            text = f"{what} from {self.name(start)} to {self.name(end)}"
            moves.append(chore(text, picture, "Leave the cubes, and move", "The planets move on"))
        return moves
