"""Flotilla, by J.B. Howell and Michael Mihealsick."""

from pathlib import Path

from driftboard.engine.box import Box, Edition
from driftboard.engine.options import Option

HERE = Path(__file__).parent

BOX = Box(
    editions=(
        Edition(
            "flotilla",
            "Flotilla",
            (3, 4, 5),
            blurb="Dive the drowned world for salvage, or turn Skyside and build the floating city.",
            credit="J.B. Howell and Michael Mihealsick",
            house="House components: the rules are Flotilla's, the numbers are ours",
            rules_pages=(HERE / "rules.md",),
            rulebooks=(f"{__name__}.rulebook.book:BOOK", f"{__name__}.rulebook.book:FIRST_SET"),
            guide=HERE / "content/guide.toml",
            notes=(HERE / "content/notes.toml",),
            offered={"components": "house-2"},
        ),
    ),
    rules=f"{__name__}.rules.state:FlotillaGame",
    rules_version=2,
    options=(
        Option("components", "Components", "content", "house"),
        Option("round_limit", "The round that sets off the end at the latest", "number", 60, 1, 200),
        Option("objectives", "Chosen objective sets", "list", "", omitted=True),
    ),
    numbers=HERE / "content/box.toml",
    limits=f"{__name__}.files.limits:FlotillaNumbers",
    cautions=f"{__name__}.choosing:cautions",
    slots=f"{__name__}.choosing:slots",
    option_notes=f"{__name__}.choosing:option_notes",
    content=f"{__name__}.files.format:ComponentFormat",
    strategy=f"{__name__}.strategy.captain:CaptainStrategy",
    insight=f"{__name__}.master.insight:CaptainInsight",
    view=f"{__name__}.view.table:FlotillaView",
    styles=HERE / "view/styles.css",
    measures=f"{__name__}.measures:FlotillaMeasures",
    observe=f"{__name__}.observation:observe",
    planes=f"{__name__}.planes:SeaPlanes",
    always_won=True,
)
