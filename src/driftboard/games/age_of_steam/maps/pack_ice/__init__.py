"""Pack Ice: the board of hexes, with cracks that lengthen links."""

from pathlib import Path

from driftboard.games.age_of_steam.maps.steam_map import SteamMap

MAP = SteamMap(
    key="pack-ice",
    title="Pack Ice",
    players=(4, 5),
    blurb="Age of Steam on an ice sheet that cracks under your track.",
    folder=Path(__file__).parent,
    model=f"{__name__}.model:PackIceMap",
    rules=f"{__name__}.rules:create",
    strategy=f"{__name__}.strategy:strategy",
    view=f"{__name__}.view.table:view",
    measures=f"{__name__}.measures:IceMeasures",
    observe=f"{__name__}.observation:observe",
    planes=f"{__name__}.planes:IcePlanes",
    rulebook=f"{__name__}.rulebook:BOOK",
)
