"""The game's words, its phases, and the actions that are the same on every map."""

import tomllib
from importlib.resources import files
from typing import Any, Final

BOX: Final[dict[str, Any]] = tomllib.loads(
    files("driftboard.games.age_of_steam").joinpath("content/box.toml").read_text("utf-8")
)
COLORS: Final = ["red", "blue", "purple", "yellow", "black"]
LETTERS: Final = ["A", "B", "C", "D", "E", "F", "G", "H"]
NUMBERED: Final = [f"{shade}-{number}" for shade in ["light", "dark"] for number in range(1, 7)]
COLUMNS: Final = NUMBERED + LETTERS
NONE: Final = -1  # no owner, no color, no cube, no stop

# The seven actions that players choose among. The code calls them roles, since every step is an "action".
ROLES: Final = ["first-move", "first-build", "engineer", "locomotive", "urbanization", "production", "turn-order"]
FIRST_MOVE: Final = 0
FIRST_BUILD: Final = 1
ENGINEER: Final = 2
LOCOMOTIVE: Final = 3
URBANIZATION: Final = 4
PRODUCTION: Final = 5
TURN_ORDER: Final = 6

PHASES: Final = ["setup", "shares", "auction", "actions", "build", "move", "delivery", "draw", "production", "growth"]
SETUP: Final = 0
ISSUING: Final = 1
BIDDING: Final = 2
CHOOSING: Final = 3
BUILDING: Final = 4
MOVING: Final = 5
DELIVERING: Final = 6
DRAWING: Final = 7
PRODUCING: Final = 8
GROWING: Final = 9
SPECIAL: Final = 10  # a step that a map adds

HIGHEST_BID: Final = 99
OWNERS: Final = 7  # nobody, then six seats

# The first action of each kind. Those that depend on the board follow, and SteamGame numbers them.
CUBE: Final = 0
DIE: Final = 5
SHARES: Final = 11
BID: Final = 26  # BID + 1 bids $1
DROP: Final = 126
PASS: Final = 127
CHOOSE: Final = 128
DONE: Final = 135
UPGRADE: Final = 136
SKIP: Final = 137
PLACE: Final = 138


def common_notations() -> list[str]:
    return (
        [f"cube {color}" for color in COLORS]
        + [f"die {pips}" for pips in range(1, 7)]
        + [f"shares {count}" for count in range(BID - SHARES)]
        + [f"bid {dollars}" if dollars else "" for dollars in range(HIGHEST_BID + 1)]
        + ["drop", "pass"]
        + [f"choose {role}" for role in ROLES]
        + ["done", "locomotive", "skip"]
    )


def owner_name(owner: int) -> str:
    return "none" if owner == NONE else f"p{owner + 1}"
