"""Solar System: whole links between planets that move."""

from pathlib import Path

from driftboard.games.age_of_steam.maps.steam_map import SteamMap

MAP = SteamMap(
    key="solar-system",
    title="Solar System",
    players=(3, 4),
    blurb="Age of Steam among planets that move every round.",
    folder=Path(__file__).parent,
    model=f"{__name__}.model:SolarMap",
    rules=f"{__name__}.rules:create",
    strategy=f"{__name__}.strategy:strategy",
    view=f"{__name__}.view.table:view",
    measures=f"{__name__}.measures:SolarMeasures",
    observe=f"{__name__}.observation:observe",
    planes=f"{__name__}.planes:SolarPlanes",
    rulebook=f"{__name__}.rulebook:BOOK",
)
