"""What a stop accepts, in words and at a glance."""

from driftboard.drawing.markup import Markup, join, remembered
from driftboard.drawing.shapes import INK, PAPER, Point, box, circle, group, label, stroke
from driftboard.drawing.widgets import listing
from driftboard.engine.sets import members
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import COLOR_COUNT, COLORLESS, COLORS, HELD_COLORS, NONE
from driftboard.games.age_of_steam.view import pieces
from driftboard.games.age_of_steam.view.stamps import WHITE

STRIP_HEIGHT = 17
BONUS_COLOR = "#1f7a48"
_APART = 12.6  # the colors on a strip
_CROSS = "M-4.5,-5.5l9,11M4.5,-5.5l-9,11"


def accepted(state: SteamState, stop: int) -> tuple[int, ...]:
    return tuple(members(state.accepted_colors(stop)))


def tones(state: SteamState, stop: int) -> tuple[int, ...]:
    """The colors that a stop is painted in. A city whose own colors have no bearing on what it accepts is gray."""
    color, printed = state.colors[stop], state.tables.stops[stop]
    if color == NONE:
        return ()
    return (COLORLESS,) if printed.accepts == HELD_COLORS else (color, *printed.further_colors)


def in_words(colors: tuple[int, ...], how: str, is_city: bool) -> str:
    """It follows the stop's name and a colon. `how` is the stop's `accepts`."""
    names = listing(COLORS[color] for color in colors)
    if how == HELD_COLORS:
        return f"takes the colors of the goods that it holds, now {names or 'none'}"
    if not colors:
        return "a city that takes no cubes" if is_city else "a stop with no color"
    refused = [name for color, name in enumerate(COLORS) if color not in colors]
    if not refused:
        return "takes cubes of any color"
    return f"takes any cubes but {refused[0]}" if len(colors) == COLOR_COUNT - 1 else f"takes {names} cubes"


def strip_width(colors: tuple[int, ...]) -> float:
    return _APART * max(1, len(colors)) + 5


@remembered
def strip(colors: tuple[int, ...], is_changing: bool, at: Point, refused: tuple[int, ...] = ()) -> Markup:
    """The colors that a stop accepts, where its paint does not say it all. Its edge is dashed if they can change.

    Those that are `refused` come first, crossed out.
    """
    colors = refused + colors
    cross = join(stroke(_CROSS, WHITE, 3), stroke(_CROSS, INK, 1.6))
    dashes = "3 2" if is_changing else None
    plate = box(strip_width(colors), STRIP_HEIGHT, at, rx=8.5, fill=PAPER, stroke=INK, stroke_dasharray=dashes)
    shown = colors or (COLORLESS,)
    places = ((at[0] + _APART * (n - (len(shown) - 1) / 2), at[1]) for n in range(len(shown)))
    disks = (
        group(place, circle(6.2, fill=pieces.paint(color)), cross if color in refused else pieces.small_emblem(color))
        for color, place in zip(shown, places, strict=True)
    )
    return join(plate, disks)


@remembered
def bonus_mark(bonus: int, at: Point, size: float = 14) -> Markup:
    text = f"+{bonus}"
    plate = box(size * 0.6 * len(text) + 1, size, at, rx=size / 2, fill=BONUS_COLOR, stroke=WHITE)
    return join(plate, label(text, size * 0.72, at, WHITE))
