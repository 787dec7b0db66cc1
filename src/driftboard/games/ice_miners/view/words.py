"""Words for the buildings, which follow the numbers in force."""

from driftboard.drawing.widgets import count, listing
from driftboard.games.ice_miners.rules.tables import BUILDINGS, CITY, Tables

PLURALS = ["drills", "depots", "villages", "cities"]
_WORK = {"drill": "mines the space beside it when the pyramid points there", "depot": "one more step each turn"}


def capitalized(name: str) -> str:
    """The rest stays as its author wrote it."""
    return name[:1].upper() + name[1:]


def use(tables: Tables, building: int) -> str:
    points = count(tables.points[building], "point")
    if work := _WORK.get(BUILDINGS[building]):
        return f"{points}, and {work}" if tables.points[building] else work
    return points + (", in place of a village" if building == CITY else "")


def scoring(points: int, gains: str = "scores", loses: str = "loses") -> str:
    """A city that is worth less than a village loses points."""
    return f"{gains if points > 0 else loses} {count(abs(points), 'point')}"


def progress(tables: Tables, joint: str, article: str = "") -> str:
    """The buildings that keep the game going, as in "village or city"."""
    return listing((article + BUILDINGS[kind] for kind in tables.progress), joint)
