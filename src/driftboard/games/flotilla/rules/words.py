"""The game's words, the numbers in its rule book, and the kinds of step."""

import tomllib
from importlib.resources import files
from typing import Any, Final

BOX: Final[dict[str, Any]] = tomllib.loads(
    files("driftboard.games.flotilla").joinpath("content/box.toml").read_text("utf-8")
)
SKIFFS: Final[int] = BOX["skiffs"]
OUTPOSTS: Final[int] = BOX["outposts"]
SEALS: Final[int] = BOX["seals"]
HOLD: Final[int] = BOX["hold"]
SKIFF_PRICE: Final[int] = BOX["skiff_price"]
HIGHEST_DIAL: Final[int] = BOX["highest_dial"]
CONSOLATION: Final[int] = BOX["consolation"]

NONE: Final = -1
GUILDS: Final = ["speakers", "traders", "founders", "delvers"]
DECKS: Final = GUILDS + ["survivors"]
SURVIVORS: Final = 4
EVERY_GUILD: Final = 5  # the Scholar's
WILD: Final = 4
SIDES: Final = ["sinkside", "skyside"]
SINKSIDE: Final = 0
SKYSIDE: Final = 1
DEPTHS: Final = ["shallow", "medium", "deep"]
WEDGES: Final = ["yellow", "red", "purple"]
CORNERS: Final = ["ne", "e", "se", "sw", "w", "nw"]  # corner i lies between edges i and i + 1
ICONS: Final = ["resource", "toxicity", "survivor", "depletion", "sonar"]
NEEDS: Final = ["tiles", "deep", "skiffs", "crew", "seals", "buildings", "watercraft", "districts"]

SOURCES: Final = ["crew and rings", "outposts", "market", "districts", "sonar", "survivors", "artifacts"]
FROM_CREW: Final = 0
FROM_OUTPOSTS: Final = 1
FROM_MARKET: Final = 2
FROM_DISTRICTS: Final = 3
FROM_SONAR: Final = 4
FROM_SURVIVORS: Final = 5
FROM_ARTIFACTS: Final = 6

# The kinds of task. A component file may list those in VOCABULARY; the rules themselves add the rest.
VOCABULARY: Final = [
    "currency", "points", "resource", "influence", "transactions", "draw", "build", "dive", "research", "survivor",
    "toxicity", "seal", "recruit", "dial", "artifact", "sonar", "rally", "copy",
]  # fmt: skip
TASKS: Final = VOCABULARY + [
    "play", "sail", "turn", "keep", "place", "load", "deplete", "wild", "reveal", "objective", "remove",
]  # fmt: skip
CURRENCY: Final = 0
POINTS: Final = 1
RESOURCE: Final = 2
INFLUENCE: Final = 3
TRANSACTIONS: Final = 4
DRAW: Final = 5
BUILD: Final = 6
DIVE: Final = 7
RESEARCH: Final = 8
SURVIVOR: Final = 9
TOXICITY: Final = 10
SEAL: Final = 11
RECRUIT: Final = 12
DIAL: Final = 13
ARTIFACT: Final = 14
SONAR: Final = 15
RALLY: Final = 16
COPY: Final = 17
PLAY: Final = 18
SAIL: Final = 19
TURN: Final = 20
KEEP: Final = 21
PLACE: Final = 22
LOAD: Final = 23
DEPLETE: Final = 24
ASSIGN_WILD: Final = 25
REVEAL: Final = 26
OBJECTIVE: Final = 27
REMOVE: Final = 28
UNDER_WAY: Final = 0  # in place of a guild, on a Sail or a roll that has begun

DONE: Final = 0  # the action that stops short of a Sail, transactions, placing or building
