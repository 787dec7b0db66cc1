"""What rules.md can name."""

from pathlib import Path

from driftboard.drawing.figures import Rulebook
from driftboard.games.flotilla.rulebook import lists, signs, tiles, turns

BOOK = Rulebook(
    Path(__file__).with_name("example.toml"),
    figures={
        "sea": tiles.overview,
        "sailing": turns.sailing,
        "turning": tiles.turning,
        "influence": turns.influence,
        "trade": turns.trade,
        "wedges": tiles.wedges,
        "dive": turns.dive,
        "research-choice": turns.research_choice,
    },
    lists={
        "crew": lists.crew,
        "artifacts": lists.artifacts,
        "objectives": lists.objectives,
        "rings": lists.rings,
        "tracks": lists.tracks,
        "dice": lists.dice,
        "guilds": lists.guilds,
        "symbols": signs.symbols,
        "sea-signs": signs.sea,
    },
)
FIRST_SET = Rulebook(
    Path(__file__).with_name("example-1.toml"), figures={"a-times-b": tiles.a_times_b, "research": turns.research}
)
