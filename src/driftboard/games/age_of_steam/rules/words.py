"""The game's words and its phases."""

from typing import Final

NONE: Final = -1  # no owner, no color, no cube, no stop

COLORS: Final = ["red", "blue", "purple", "yellow", "black"]
COLOR_COUNT: Final = 5
COLORLESS: Final = 5  # a city's, where a town has NONE
CITY_COLORS: Final = [*COLORS, "colorless"]
NOT_GIVEN: Final = "none"  # how files say that there is no color, or no column

# Which goods a city accepts, as files say it.
OWN_COLORS: Final = "own"
OTHER_COLORS: Final = "others"
HELD_COLORS: Final = "held"

# The display's columns: one for each face of the light die and of the dark die, then one for each new city.
LETTERS: Final = ["A", "B", "C", "D", "E", "F", "G", "H"]
NUMBERED: Final = [f"{shade}-{number}" for shade in ["light", "dark"] for number in range(1, 7)]
COLUMNS: Final = NUMBERED + LETTERS
FIRST_DARK: Final = 6
FIRST_LETTERED: Final = 12

# The seven actions that players choose among. The code calls them roles, since every step is an "action".
ROLES: Final = ["first-move", "first-build", "engineer", "locomotive", "urbanization", "production", "turn-order"]
FIRST_MOVE: Final = 0
FIRST_BUILD: Final = 1
ENGINEER: Final = 2
LOCOMOTIVE: Final = 3
URBANIZATION: Final = 4
PRODUCTION: Final = 5
TURN_ORDER: Final = 6

# The phases. Observations use these numbers.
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
PAYDAY: Final = 11

USUAL_PLAYERS: Final = (3, 4, 5, 6)  # those that the published rules are for
