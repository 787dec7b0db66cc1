"""What the component editor is told before it begins, so that it restates no word, range or color."""

import copy
from typing import Any, get_args

from driftboard.drawing.shapes import ink_on
from driftboard.engine import registry
from driftboard.engine.editing import numbers_by_version
from driftboard.engine.hexes import EDGES
from driftboard.games.flotilla.editing.rows import COLUMNS
from driftboard.games.flotilla.files.models import EFFECTS_GUIDE, Components, Crew, GuildBoard, Need, PlayerCount
from driftboard.games.flotilla.rules.words import CORNERS, DEPTHS, GUILDS, ICONS, WEDGES
from driftboard.games.flotilla.view.art import vessels, waters
from driftboard.games.flotilla.view.art.emblems import HUES
from driftboard.games.flotilla.view.wording import each_text

GAME = "flotilla"
PHRASES = [
    "currency 3", "points 2", "resource 1", "influence 2", "transactions 3", "draw 2", "draw 3 keep 2", "build 1",
    "dive", "dive shallow medium", "research 5 coin 2", "survivor 1", "toxicity 1", "toxicity -2", "seal 1",
    "recruit 1", "dial 1", "artifact 1", "sonar 1", "rally", "copy", "currency 1 per traders",
]  # fmt: skip


def blank() -> dict[str, Any]:
    """The house tracks, dice and starters, to be typed over, and nothing else."""
    house = registry.completed(GAME, {"components": "house-2"}, None)["components"]
    starters = [card for card in house["crew"] if card["tier"] == 0]
    emptied = {"name": "My box", "crew": starters, "artifact": [], "objective": [], "tile": []}
    return copy.deepcopy({key: value for key, value in house.items() if key != "house"} | emptied)


def _choices(annotation: Any) -> list[str]:
    """Of a Literal, however it is wrapped."""
    if isinstance(annotation, str):
        return [annotation]
    return [choice for inner in get_args(annotation) for choice in _choices(inner)]


def _paints(colors: dict[str, str]) -> dict[str, list[str]]:
    return {name: [color, ink_on(color)] for name, color in colors.items()}


def description() -> dict[str, Any]:
    return {
        "blank": blank(),
        "numbers": numbers_by_version(GAME),
        "guilds": GUILDS,
        "decks": _choices(Crew.model_fields["guild"].annotation),
        "bots": _choices(Components.model_fields["bots"].annotation),
        "players": _choices(PlayerCount),
        "edges": EDGES,
        "corners": CORNERS,
        "icons": ICONS,
        "holdings": {need: each_text(need) for need in _choices(Need)},
        "phrases": PHRASES,
        "guide": EFFECTS_GUIDE,
        "columns": {
            kind: {name: column.example for name, column in columns.items()} for kind, columns in COLUMNS.items()
        },
        "hues": _paints({name: HUES[name] for name in _choices(GuildBoard.model_fields["color"].annotation)}),
        "depths": _paints(dict(zip(DEPTHS, waters.WATERS, strict=True))),
        "wedges": _paints({name: waters.wedge_color(name) for name in WEDGES}),
        "harbor": vessels.HARBOR,
    }
