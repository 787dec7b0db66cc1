"""The game's words."""

from typing import Final

NONE: Final = -1

GUILDS: Final = ["speakers", "traders", "founders", "delvers"]
GUILD_COUNT: Final = 4
DECKS: Final = GUILDS + ["survivors"]
SURVIVORS: Final = 4
EVERY_GUILD: Final = 5  # the Scholar's
WILD: Final = 4  # on a research die, in place of a guild
RESEARCH_EVENTS: Final = GUILDS + ["dial"]  # FL34: a guild's bonuses, or a breakthrough
BREAKTHROUGH: Final = 4

SIDES: Final = ["sinkside", "skyside"]
SINKSIDE: Final = 0
SKYSIDE: Final = 1

DEPTHS: Final = ["shallow", "medium", "deep"]
DEEP: Final = 2
WEDGES: Final = ["yellow", "red", "purple"]
CORNERS: Final = ["ne", "e", "se", "sw", "w", "nw"]  # corner i lies between edges i and i + 1
ICONS: Final = ["resource", "toxicity", "survivor", "depletion", "sonar"]

# What points are put down to.
SOURCES: Final = ["crew and rings", "outposts", "market", "districts", "sonar", "survivors", "artifacts"]
FROM_CREW: Final = 0
FROM_OUTPOSTS: Final = 1
FROM_MARKET: Final = 2
FROM_DISTRICTS: Final = 3
FROM_SONAR: Final = 4
FROM_SURVIVORS: Final = 5
FROM_ARTIFACTS: Final = 6
