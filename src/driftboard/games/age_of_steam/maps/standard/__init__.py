"""The base game, on a board of hexes."""

from pathlib import Path

from driftboard.games.age_of_steam.maps.steam_map import BASE_RULES, BoardWithPage, SteamMap

MAP = SteamMap(
    key="standard",
    title="Age of Steam",
    players=(3, 4, 5, 6),
    blurb="Borrow, bid, lay track and ship goods before the debt wins.",
    folder=Path(__file__).parent,
    model=f"{__name__}.model:StandardMap",
    rules=f"{__name__}.rules.state:create",
    strategy=f"{__name__}.strategy:strategy",
    view=f"{__name__}.view.table:view",
    measures=f"{__name__}.measures:HexMeasures",
    observe=f"{__name__}.observation:observe",
    planes=f"{__name__}.planes:HexPlanes",
    rulebook=f"{__name__}.rulebook.book:BOOK",
    further_boards=(
        BoardWithPage(
            "twin-isles",
            "Twin Isles",
            (2,),
            "Age of Steam for two: a pair of islands, three ferries, and flats that dry out in round 4.",
            {"map": "twin-isles"},
            credit="Martin Wallace and John Bohrer (the base game)",
            rules_pages=(Path(__file__).with_name("twin-isles.md"), BASE_RULES),
        ),
    ),
)
