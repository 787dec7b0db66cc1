"""What set-up offers, says and warns of: the rules versions, and the option `objectives` (FL37)."""

from collections.abc import Callable

from driftboard.engine.box import OptionNote
from driftboard.games.flotilla.rules.chosen_sets import side_at
from driftboard.games.flotilla.rules.components import Objective, slug
from driftboard.games.flotilla.rules.state import FlotillaGame
from driftboard.games.flotilla.rules.words import SIDES
from driftboard.games.flotilla.view.wording import needs_text, per_text

_VERSIONS = (
    "Version 2 is closer to the published summaries. Research dice are spent on events of your choice, three wedges "
    "give their artifact at once, a seal that you lack names no guild, and objective sets may be chosen."
)
_PAIRED = "Each set has a Sinkside face and a Skyside face, and can be chosen for only one of the two."


def _menus(game: FlotillaGame, words: Callable[[list[Objective], int], str]) -> dict[str, list[str]]:
    return {
        f"{name.title()} objectives {number + 1}": [words(faces, side) for faces in game.tables.objectives]
        for side, name in enumerate(SIDES)
        for number in range(game.players)
    }


def slots(game: FlotillaGame) -> dict[str, dict[str, list[str]]]:
    return {"objectives": _menus(game, lambda faces, side: faces[side].name)}


def _about(faces: list[Objective], side: int) -> str:
    face, back = faces[side], faces[1 - side]
    points = " ".join(filter(None, [", then ".join(map(str, face.values)), per_text(face)]))
    return f"{needs_text(face).capitalize()}. Scores {points}. Its other face is {back.name}."


def option_notes(game: FlotillaGame) -> dict[str, OptionNote]:
    return {"rules_version": OptionNote(_VERSIONS), "objectives": OptionNote(_PAIRED, slots=_menus(game, _about))}


def cautions(game: FlotillaGame) -> dict[str, str]:
    """A set may be named by the face that will lie downward."""
    tables, turned = game.tables, []
    for place, (entry, stack) in enumerate(zip(game.options.get("objectives", []), tables.chosen_sets, strict=True)):
        side = side_at(place, game.players)
        shown = tables.objectives[stack][side].name
        if isinstance(entry, str) and slug(entry) != slug(shown):
            turned.append(f"{entry} is chosen for the {SIDES[side].title()}, where that set shows {shown}")
    return {"objectives": "; ".join(turned)} if turned else {}
