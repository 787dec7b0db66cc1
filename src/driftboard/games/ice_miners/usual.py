"""Whether a game has the published numbers, which players know and on which the bots were trained."""

from pathlib import Path
from typing import Any

from driftboard.engine.versions import read_version
from driftboard.games.ice_miners.rules.tables import BUILDINGS, MINERALS, Tables, places_of


def _box() -> dict[str, Any]:
    return read_version(Path(__file__).parent / "content/box.toml", 1).box


def has_usual_buildings(tables: Tables) -> bool:
    """Their costs and points. How many there are changes no priority, unless there are none."""
    for kind, name in enumerate(BUILDINGS):
        usual = _box()["buildings"][name]
        if tables.points[kind] != usual["points"] or not tables.counts[kind]:
            return False
        if any(tables.cost(kind, mineral) != usual["cost"].get(color, 0) for mineral, color in enumerate(MINERALS)):
            return False
    return True


def has_usual_board(tables: Tables) -> bool:
    return tables.places == places_of(_box()["board"])
