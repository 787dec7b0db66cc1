"""Name plates. A name is set to a width of our choosing, so that it fits its plate in any font."""

import unicodedata
from dataclasses import dataclass

from driftboard.drawing.markup import Markup, join, remembered
from driftboard.drawing.shapes import Frame, Point, box, ink_on, label

SMALLEST = 9
PADDING = 4.5


def _ems(text: str) -> float:
    """About how wide bold text is."""

    def width(letter: str) -> float:
        if unicodedata.combining(letter):
            return 0
        if letter in "mwMW…" or unicodedata.east_asian_width(letter) in "WF":
            return 0.95
        return 0.34 if letter in "fijlrtI .,'-" else 0.7 if letter.isupper() else 0.61

    return sum(map(width, text))


@dataclass(frozen=True)
class Plate:
    text: str
    size: float
    at: Point

    @classmethod
    def fitted(cls, name: str, size: float, at: Point, widest: float) -> "Plate":
        """A long name gets smaller letters, and a very long one is shortened: its tip has it whole."""
        room, text = widest - 2 * PADDING, name
        while _ems(text) * SMALLEST > room:
            text = text.removesuffix("…")[:-1].rstrip() + "…"
        return cls(text, min(size, room / max(1, _ems(text))), at)

    @property
    def frame(self) -> Frame:
        width, height = _ems(self.text) * self.size + 2 * PADDING, self.size + 4
        return self.at[0] - width / 2, self.at[1] - height / 2, width, height


@remembered
def plate(name: Plate, fill: str, edge: str) -> Markup:
    _, _, width, height = name.frame
    return join(
        box(width, height, name.at, rx=4, fill=fill, stroke=edge, stroke_width=1.3),
        label(
            name.text, name.size, name.at, ink_on(fill), textLength=width - 2 * PADDING, lengthAdjust="spacingAndGlyphs"
        ),
    )
