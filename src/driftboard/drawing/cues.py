"""What the browser shows and sounds when a line of the log is new. A line's cues play one after another.

They are made from events, and only decorate: the board is already drawn as it stands afterwards.
"""

import dataclasses
from dataclasses import dataclass, field
from typing import Any, Literal

from driftboard.drawing.markup import Markup
from driftboard.drawing.shapes import Point

Sound = Literal["", "place", "coin", "card", "dice", "crack", "whistle", "splash", "chime", "whoosh", "loss"]


@dataclass(frozen=True)
class Cue:
    """By itself, just a sound, or the moment at which pieces move."""

    sound: Sound = field(default="", kw_only=True)
    moves: str = field(default="", kw_only=True)  # pieces with this key, or with it before a "-", wait for this cue

    def to_dict(self) -> dict[str, Any]:
        values = {part.name: getattr(self, part.name) for part in dataclasses.fields(self)}
        return {"kind": type(self).__name__.lower()} | values


@dataclass(frozen=True)
class Travel(Cue):
    """A piece, drawn around (0, 0), goes along an SVG path of the board."""

    piece: Markup
    path: str
    seconds: float = 0.45


@dataclass(frozen=True)
class Trace(Cue):
    """A stroke grows along an SVG path of the board, and fades: new track, or a crack."""

    path: str
    color: str
    width: float
    seconds: float = 0.35


@dataclass(frozen=True)
class Burst(Cue):
    """A ripple spreads from a place on the board. The next cue does not wait for it."""

    at: Point
    color: str
    radius: float = 45


@dataclass(frozen=True)
class Fly(Cue):
    """A gain or a loss, as text and icons, flies to a seat's score. The next cue does not wait for it."""

    seat: int
    what: Markup
    at: Point | None = None  # where on the board it starts, if not in the middle


@dataclass(frozen=True)
class Roll(Cue):
    """Dice tumble over the board and come to rest. Rolls in a row with one caption share a tray."""

    faces: tuple[Markup, ...]  # each an `icon`
    caption: str  # says who rolled
