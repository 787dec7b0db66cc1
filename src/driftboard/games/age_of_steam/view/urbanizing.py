"""The controls that a build turn has on every map: new cities, and ending the turn."""

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import button, ghost, plays, previews
from driftboard.drawing.shapes import hexagon
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps.build import urbanize_actions
from driftboard.games.age_of_steam.rules.words import CITY_COLORS, LETTERS
from driftboard.games.age_of_steam.view import lights, pieces
from driftboard.games.age_of_steam.view.drawing import Drawing
from driftboard.games.age_of_steam.view.warnings import warning


def sites(state: SteamState) -> set[int]:
    """The stops that the mover can urbanize."""
    return {state.tables.urbanize.stop(action) for action in urbanize_actions(state)}


def _offered(state: SteamState, stop: int) -> dict[int, int]:
    """The action for each letter that can go on a stop."""
    urbanize = state.tables.urbanize
    return {urbanize.letter(action): action for action in urbanize_actions(state) if urbanize.stop(action) == stop}


def new_cities(state: SteamState, stop: int) -> Markup:
    buttons = []
    for letter, action in _offered(state, stop).items():
        color = state.tables.letter_colors[letter]
        says = f"{state.tables.stops[stop].name} becomes the {CITY_COLORS[color]} city {LETTERS[letter]}."
        does = plays(state, action, confirm=warning(state, action)) | previews(says, f"city-{color}")
        buttons.append(button(does, pieces.city_icon(color, letter), class_="compact bid", data_tip=says))
    return tag("div", buttons, class_="strip") if buttons else join()


def ghosts(drawing: Drawing, state: SteamState, stop: int) -> Markup:
    """What the buttons of `new_cities` preview."""
    colors, at = {state.tables.letter_colors[letter] for letter in _offered(state, stop)}, drawing.places[stop]
    return join(
        ghost(f"city-{color}", hexagon(lights.REACH - 2, at, fill=pieces.paint(color), opacity=0.9), lights.chosen(at))
        for color in sorted(colors)
    )


def reminder(state: SteamState) -> str:
    """A sentence to follow a prompt that offers a new city and track, with its space."""
    return " Place the new city first, or you give it up." * (state.tables.strict and bool(sites(state)))


def done(state: SteamState) -> Markup:
    action = state.tables.done.action
    return button(plays(state, action, confirm=warning(state, action)), "Done building", class_="primary compact")
