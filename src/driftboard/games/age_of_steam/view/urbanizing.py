"""The controls that a build turn has on every map: new cities, and ending the turn."""

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.scene import button, plays
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import COLORS, DONE
from driftboard.games.age_of_steam.view import pieces
from driftboard.games.age_of_steam.view.warnings import warning


def sites(state: SteamState) -> set[int]:
    return {(action - state.rules.urbanize) // 8 for action in state.urbanize_actions()}


def new_cities(state: SteamState, stop: int) -> Markup:
    legal = state.urbanize_actions()
    return join(
        button(
            plays(state, action, confirm=warning(state, action)),
            pieces.city_icon(color, letter),
            sub=f"{COLORS[color]} city",
        )
        for letter, color in enumerate(state.rules.letter_colors)
        if (action := state.rules.urbanize_action(stop, letter)) in legal
    )


def done(state: SteamState) -> Markup:
    unused = "You have not placed your new city. " if state.urbanize_actions() else ""
    return button(
        plays(state, DONE, confirm=(unused + warning(state, DONE)).strip()), "Done building", class_="primary"
    )
