"""Age of Steam, by Martin Wallace and John Bohrer, with the Solar System and Pack Ice maps."""

from pathlib import Path

from driftboard.engine.box import Box
from driftboard.engine.options import Option
from driftboard.games.age_of_steam.maps import registry

BOX = Box(
    editions=tuple(steam_map.edition() for steam_map in registry.MAPS.values()),
    rules=registry.create,
    options=(Option("map", "Board", "content", "standard"),),
    numbers=Path(__file__).parent / "content/box.toml",
    styles=Path(__file__).parent / "view/styles.css",
    content=f"{__name__}.maps.format:MapFormat",
    strategy=registry.strategy,
    view=registry.view,
    measures=f"{__name__}.maps.measures:MapMeasures",
    observe=registry.observe,
)
