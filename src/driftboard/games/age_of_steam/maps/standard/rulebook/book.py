"""What rules.md can name."""

from pathlib import Path

from driftboard.drawing.figures import Rulebook
from driftboard.games.age_of_steam.maps.standard.rulebook import money, track

BOOK = Rulebook(
    Path(__file__).with_name("example.toml"),
    figures={
        "board": track.board,
        "auction": money.auction,
        "urbanizing": track.urbanizing,
        "building": track.building,
        "lost-track": track.lost_track,
        "delivery": track.delivery,
        "payday": money.payday,
        "shortfall": money.shortfall,
        "growth": money.growth,
    },
)
