"""What Age of Steam hands to Driftboard."""

from pathlib import Path

from driftboard.engine.box import Box
from driftboard.engine.options import Option
from driftboard.games.age_of_steam.maps import registry

BOX = Box(
    editions=tuple(steam_map.edition() for steam_map in registry.MAPS.values()),
    rules=registry.create,
    options=(
        Option("map", "Board", "content", "standard"),
        Option("strict", "Strict rules for new cities and redirects", "switch", False, omitted=True),
    ),
    numbers=Path(__file__).parent / "content/box.toml",
    limits="driftboard.games.age_of_steam.maps.limits:MapNumbers",
    cautions="driftboard.games.age_of_steam.cautions:cautions",
    styles=Path(__file__).parent / "view/styles.css",
    content="driftboard.games.age_of_steam.maps.format:MapFormat",
    strategy=registry.strategy,
    insight="driftboard.games.age_of_steam.master.choosing:insight",
    view=registry.view,
    measures="driftboard.games.age_of_steam.maps.measures:MapMeasures",
    observe=registry.observe,
    planes=registry.planes,
)
