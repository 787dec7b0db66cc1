"""The controls for Production: choose a drawn cube, and then an empty space of the goods display."""

from typing import Any

from driftboard.drawing.markup import tag
from driftboard.drawing.scene import Look, button, ghost, picks, plays, previews
from driftboard.drawing.steps import Decision
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import COLORS, COLUMNS, NONE
from driftboard.games.age_of_steam.view import goods, pieces
from driftboard.games.age_of_steam.view.drawing import Drawing


def decide(drawing: Drawing, state: SteamState, look: Look) -> Decision:
    tables = state.tables
    held = next((color for color in state.drawn if str(color) == look.pick), state.drawn[0])

    def offer(space: int) -> dict[str, Any]:
        column = tables.space_columns[space]
        says = f"{COLORS[held].title()} goes here. {goods.feeding(state, column)}."
        return plays(state, tables.place.action(space, held)) | previews(says, f"fed-{state.fed_stop(column)}")

    cubes = [
        button(
            picks(str(color)),
            pieces.cube_icon(color),
            f" {COLORS[color]}",
            class_="compact",
            aria_pressed=str(color == held).lower(),
        )
        for color in sorted(set(state.drawn))
    ]
    rest = button(plays(state, tables.done.action), "Return the rest", class_="compact")
    fed = sorted({state.fed_stop(column) for column in range(len(COLUMNS))} - {NONE})
    ghosts = [ghost(f"fed-{stop}", drawing.spotlight(stop, pieces.paint(held))) for stop in fed]
    controls = [tag("div", cubes, rest, class_="strip"), goods.display(state, offer, held)]
    return Decision(f"Choose an empty space for the {COLORS[held]} cube.", controls, ghosts)
