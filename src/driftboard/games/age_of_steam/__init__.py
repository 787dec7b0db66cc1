"""Age of Steam, by Martin Wallace and John Bohrer, with the Solar System and Pack Ice maps."""

from pathlib import Path

from driftboard.engine.box import Box, Edition
from driftboard.engine.options import Option

HERE = Path(__file__).parent


def _edition(key: str, title: str, players: tuple[int, ...], blurb: str) -> Edition:
    return Edition(
        key,
        title,
        players,
        blurb,
        credit="Martin Wallace and John Bohrer" + " (the base game)" * (key != "standard"),
        house="House board",
        options={"map": key},
        rules_pages=tuple(HERE / f"pages/{page}.md" for page in dict.fromkeys([key, "standard"])),
        guide=HERE / f"content/guides/{key}.toml",
    )


BOX = Box(
    editions=(
        _edition(
            "standard", "Age of Steam", (3, 4, 5, 6), "Borrow, bid, lay track and ship goods before the debt wins."
        ),
        _edition("solar-system", "Solar System", (3, 4), "Age of Steam among planets that move every round."),
        _edition("pack-ice", "Pack Ice", (4, 5), "Age of Steam on an ice sheet that cracks under your track."),
    ),
    rules=f"{__name__}.rules.maps:create",
    options=(Option("map", "Board", "content", "standard"),),
    content=f"{__name__}.files.format:MapFormat",
    strategy=f"{__name__}.strategy.company:CompanyStrategy",
    view=f"{__name__}.view.table:SteamView",
    measures=f"{__name__}.measures:SteamMeasures",
    observe=f"{__name__}.observation:observe",
)
