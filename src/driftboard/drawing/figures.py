"""The pictures, worked examples and lists that a rules page names, as in `![](figure:auction)`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from driftboard.drawing.examples import Played
from driftboard.drawing.markup import NOTHING, Markup, join, tag
from driftboard.drawing.scene import Line, Look
from driftboard.drawing.shapes import INK, Frame, Point, box, circle, frame_around, svg
from driftboard.drawing.widgets import seat_icon, who, with_names
from driftboard.engine import registry

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eva", "Finn"]  # of those who play the examples
SHAPES = (1.0, 1.7)  # a cropped picture is at least and at most so many times as wide as it is high
_RING = ((INK, 6), ("#ffffff", 3))


@dataclass(frozen=True)
class Picture:
    """An SVG file of its own."""

    svg: str
    frame: Frame
    alt: str
    title: str = ""  # tells it from the others of its figure


@dataclass(frozen=True)
class Detail:
    """An entry of a legend, which shows a small square of a picture. Many can share one file."""

    picture: Picture
    at: Point
    radius: float
    name: str
    meaning: str


@dataclass(frozen=True)
class Figure:
    """With a `title` it is a worked example. The caption and the steps may name seats with `who`."""

    caption: str
    pictures: Sequence[Picture] = ()
    title: str = ""
    steps: Sequence[Line] = ()
    working: Markup = NOTHING  # a table or a sum, under the steps
    dice: Markup = NOTHING  # as they were rolled, over the steps
    details: Sequence[Detail] = ()

    def files(self) -> list[Picture]:
        return list(dict.fromkeys([*self.pictures, *(detail.picture for detail in self.details)]))


@dataclass(frozen=True, eq=False)
class Rulebook:
    """What one rules page can show. Figures come from the stored game, and lists from the reader's own content."""

    stored_game: Path
    figures: dict[str, Callable[[Played], Figure]]
    lists: dict[str, Callable[[Any], Markup]] = field(default_factory=dict)
    preface: Callable[[Any], Markup] | None = None  # what the reader's own game changes, told under the title


def around(places: Iterable[Point], margin: float) -> Frame:
    """A frame that holds these places, and is neither tall nor very wide."""
    left, top, width, height = frame_around(places, margin)
    narrowest, widest = SHAPES
    wide, high = max(width, height * narrowest), max(height, width / widest)
    return left - (wide - width) / 2, top - (high - height) / 2, wide, high


def picture(
    state: Any, alt: str, frame: Frame | None = None, marks: Any = None, title: str = "", choosing: bool = False
) -> Picture:
    """The board as the table draws it. With `choosing`, as the mover sees it, with their choices lit."""
    scene = registry.view_of(state.game).scene(state, Look(state.to_move, True) if choosing else Look())
    left, top, width, height = frame = frame or scene.frame
    backdrop = box(width + 4, height + 4, (left + width / 2, top + height / 2), fill=scene.backdrop)
    drawn = svg(frame, backdrop, scene.ground, scene.board, marks, scene.top, width=round(width), height=round(height))
    return Picture(with_names(str(drawn), NAMES), frame, with_names(alt, NAMES), title)


def named(text: str) -> Markup:
    """Each seat by its name, after the token that its pieces carry."""
    shown = str(join(text))
    for seat, name in enumerate(NAMES):
        shown = shown.replace(who(seat), str(tag("span", seat_icon(seat), name, class_="who")))
    return Markup(shown)


def legend(entries: Iterable[tuple[Any, str, Any]]) -> Markup:
    """Small pictures, each with its name and what it means."""
    items = (
        tag("li", tag("span", art, class_="sign", aria_hidden="true"), tag("span", tag("b", name), " ", meaning))
        for art, name, meaning in entries
    )
    return tag("ul", items, class_="legend")


def folded(summary: Any, *children: Any, opened: bool = False) -> Markup:
    """A part of a long list, which opens on a tap."""
    return tag("details", tag("summary", summary), children, class_="fold", open="" if opened else None)


def pointed_out(at: Point, radius: float) -> Markup:
    """A ring around what the caption speaks of, which shows on any ground."""
    return join(circle(radius, at, fill="none", stroke=color, stroke_width=width) for color, width in _RING)


def sum_line(*children: Any) -> Markup:
    return tag("p", children, class_="sum")
