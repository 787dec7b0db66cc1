"""The controls that a build turn has on every map: new cities, and ending the turn."""

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.scene import button, plays
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps.build import urbanize_actions
from driftboard.games.age_of_steam.rules.words import COLORS
from driftboard.games.age_of_steam.view import pieces
from driftboard.games.age_of_steam.view.warnings import warning


def sites(state: SteamState) -> set[int]:
    """The stops that the mover can urbanize."""
    return {state.tables.urbanize.stop(action) for action in urbanize_actions(state)}


def new_cities(state: SteamState, stop: int) -> Markup:
    legal = urbanize_actions(state)
    return join(
        button(
            plays(state, action, confirm=warning(state, action)),
            pieces.city_icon(color, letter),
            sub=f"{COLORS[color]} city",
        )
        for letter, color in enumerate(state.tables.letter_colors)
        if (action := state.tables.urbanize.action(stop, letter)) in legal
    )


def done(state: SteamState) -> Markup:
    action = state.tables.done.action
    unused = "You have not placed your new city. " if urbanize_actions(state) else ""
    confirm = (unused + warning(state, action)).strip()
    return button(plays(state, action, confirm=confirm), "Done building", class_="primary")
