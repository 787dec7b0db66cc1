"""The game's words, and how its actions are numbered. Spaces count from 0 here and from 1 in notation."""

from typing import Final

MINERALS: Final = ["red", "yellow", "green", "blue"]
FALLS: Final = ["north", "east", "south", "west", "up", "tip"]
UP: Final = 4
TIP: Final = 5
BUILDINGS: Final = ["drill", "depot", "village", "city"]
DRILL: Final = 0
DEPOT: Final = 1
VILLAGE: Final = 2
CITY: Final = 3
SPACES: Final = 20
OFF_BOARD: Final = -1

# The first action of each kind. The phase of a step is the first action that it may take.
LAY: Final = 0
DIE: Final = 4
PYRAMID: Final = 10
FIRST_DRILL: Final = 16
TAKE: Final = 36
MOVE: Final = 40
WAIT: Final = 60
BUILD: Final = 61
TRADE: Final = 65
END: Final = 81


def notations() -> list[str]:
    spaces = range(1, SPACES + 1)
    return (
        [f"lay {mineral}" for mineral in MINERALS]
        + [f"die {pips}" for pips in range(1, 7)]
        + [f"pyramid {fall}" for fall in FALLS]
        + [f"drill {space}" for space in spaces]
        + [f"take {mineral}" for mineral in MINERALS]
        + [f"move {space}" for space in spaces]
        + ["wait"]
        + [f"build {building}" for building in BUILDINGS]
        + [f"trade {give} {get}" if give != get else "" for give in MINERALS for get in MINERALS]
        + ["end"]
    )
