"""Ice Miners, by Tanis Kint."""

from pathlib import Path
from typing import Any

from driftboard.engine.box import Box, Edition
from driftboard.engine.options import Option

HERE = Path(__file__).parent
THAW: dict[str, Any] = {"hand_limit": 2, "supply": 8}
FAIR = THAW | {
    "must_move": True,
    "goal": 7,
    "pyramid_up": 300,
    "head_start": "blue",
    "set": {"box.buildings.village.count": 6},
}
PRESETS = {"published": {}, "thaw": THAW, "fair": FAIR}

BOX = Box(
    editions=(
        Edition(
            "ice-miners",
            "Ice Miners",
            (2, 3, 4),
            blurb="Drive your squad over the ice, sink drills and race to build underground cities.",
            credit="Tanis Kint",
            rules_pages=(HERE / "rules.md",),
            rulebooks=(f"{__name__}.rulebook.book:BOOK",),
            guide=HERE / "content/guide.toml",
            notes=(HERE / "content/notes.toml",),
        ),
    ),
    rules=f"{__name__}.rules.state:MinersGame",
    options=(
        Option(
            "preset",
            "Rules preset (thaw eases locks; fair also evens the seats)",
            "choice",
            "published",
            choices=(*PRESETS,),
        ),
        Option("goal", "Points to win", "number", 8, 1, 100),
        Option("stall_rounds", "Rounds without a village or city before a stall", "number", 20, 1, 1000),
        Option("supply", "Supply of each mineral", "number", 4, 1, 100),
        Option("must_move", "Squads must move", "switch", False),
        Option("diagonal", "Squads may move diagonally", "switch", False),
        Option("pyramid_up", "Chance in 1,000 that the pyramid stands up", "number", 99, 0, 999),
        Option("hand_limit", "Most of one mineral in a hand", "number", None, 1, 100),
        Option("trade", "Return this many of one mineral for another", "number", None, 1, 100),
        Option(
            "head_start",
            "Head start (a mineral for the second seat of two)",
            "choice",
            "none",
            choices=("none", "red", "yellow", "green", "blue"),
            omitted=True,
        ),
    ),
    presets=PRESETS,
    cautions=f"{__name__}.cautions:cautions",
    option_notes=f"{__name__}.cautions:option_notes",
    numbers=HERE / "content/box.toml",
    limits=f"{__name__}.limits:MinersNumbers",
    strategy=f"{__name__}.strategy.miner:MinerStrategy",
    insight=f"{__name__}.master.insight:MinersInsight",
    view=f"{__name__}.view.table:MinersView",
    styles=HERE / "view/styles.css",
    measures=f"{__name__}.measures:MinersMeasures",
    observe=f"{__name__}.observation:observe",
    planes=f"{__name__}.planes:MinersPlanes",
    always_won=True,
)
