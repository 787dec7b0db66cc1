"""What set-up offers and warns of for the option `objectives` (FL37)."""

from driftboard.games.flotilla.rules.chosen_sets import side_at
from driftboard.games.flotilla.rules.components import slug
from driftboard.games.flotilla.rules.state import FlotillaGame
from driftboard.games.flotilla.rules.words import SIDES


def slots(game: FlotillaGame) -> dict[str, dict[str, list[str]]]:
    stacks = {
        f"{name.title()} objectives {number + 1}": [faces[side].name for faces in game.tables.objectives]
        for side, name in enumerate(SIDES)
        for number in range(game.players)
    }
    return {"objectives": stacks}


def cautions(game: FlotillaGame) -> dict[str, str]:
    """A set may be named by the face that will lie downward."""
    tables, turned = game.tables, []
    for place, (entry, stack) in enumerate(zip(game.options.get("objectives", []), tables.chosen_sets, strict=True)):
        side = side_at(place, game.players)
        shown = tables.objectives[stack][side].name
        if isinstance(entry, str) and slug(entry) != slug(shown):
            turned.append(f"{entry} is chosen for the {SIDES[side].title()}, where that set shows {shown}")
    return {"objectives": "; ".join(turned)} if turned else {}
