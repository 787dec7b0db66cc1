"""The goods display. Lettered columns hang under the numbered ones that feed them."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from driftboard.drawing.markup import Markup, join, remembered, tag
from driftboard.drawing.scene import target
from driftboard.drawing.shapes import GLOW, INK, Point, box, svg
from driftboard.drawing.widgets import note
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import COLORS, COLUMNS, FIRST_LETTERED, NONE
from driftboard.games.age_of_steam.view import demand, pieces
from driftboard.games.age_of_steam.view.stamps import WHITE, filled, lighter, lined, oval, printed

STEP = 26  # a space's width and height
_WIDTH = FIRST_LETTERED * STEP
_HEAD = 19
_TRAY = "#e9e1cd"
_HOLLOW = "#c4b99f"
_EMPTY = (filled(_HOLLOW, oval(0, 0, 2.5)),)
_OPEN = (
    filled(WHITE, oval(0, 0, 9)),
    lined(_HOLLOW, 1.2, oval(0, 0, 9)),
    filled(INK, oval(0, 0, 3.6)),
    filled(GLOW, oval(0, 0, 2.6)),
)

Offer = Callable[[int], dict[str, Any]]  # what choosing a space does


def feeding(state: SteamState, column: int) -> str:
    stop = state.fed_stop(column)
    return f"Column {COLUMNS[column]} feeds {state.tables.stops[stop].name if stop != NONE else 'no city yet'}"


@remembered
def _head(name: str, colors: tuple[int, ...], in_use: bool, at: Point) -> Markup:
    """It has the first and the last color of the city that it feeds, and is pale until there is one."""
    tones = [tone if in_use else lighter(tone, 0.7) for tone in list(map(pieces.paint, colors)) or [_HOLLOW]]
    plate = box(STEP - 1.5, _HEAD - 1, at, rx=4, fill=tones[0])
    half = len(tones) > 1 and box(STEP / 2 - 1, _HEAD - 1, (at[0] + STEP / 4 - 0.25, at[1]), rx=4, fill=tones[-1])
    return join(plate, half, pieces.column_mark(name, at, 14))


def _column(state: SteamState, column: int, x: float, top: float) -> Markup:
    stop = state.fed_stop(column)
    unplaced = (state.tables.letter_colors[column - FIRST_LETTERED],) if column >= FIRST_LETTERED else ()
    colors = unplaced if stop == NONE else demand.tones(state, stop)
    head = _head(COLUMNS[column], colors, stop != NONE, (x, top + _HEAD / 2))
    return _tipped(head, feeding(state, column), x, top, *state.column_cubes(column))


@remembered
def _tipped(head: Markup, feeds: str, x: float, top: float, *held: int) -> Markup:
    """A column's head, over an unseen box that has its tip."""
    coming = ", then ".join(COLORS[cube] for cube in held if cube != NONE)
    height = _HEAD + STEP * len(held)
    area = box(STEP, height, (x, top + height / 2), fill_opacity=0)
    return tag("g", area, head, data_tip=f"{feeds}. " + (f"Next: {coming}" if coming else "It is empty"))


def space_name(tables: Tables, space: int) -> tuple[str, int]:
    """Its column as people say it, and its row from 1."""
    column = tables.space_columns[space]
    return COLUMNS[column].replace("-", " "), tables.column_spaces[column].index(space) + 1


def _layout(tables: Tables) -> tuple[dict[int, Point], float, float]:
    """The middle of the top of each column that is in use, and the size of the tray. It lies in the middle."""
    rows = [len(spaces) for spaces in tables.column_spaces]
    under = {
        above: FIRST_LETTERED + letter
        for above, letter in enumerate(tables.letter_under)
        if letter != NONE and rows[FIRST_LETTERED + letter]
    }
    numbered = [column for column in range(FIRST_LETTERED) if rows[column] or column in under]
    upper = _HEAD + STEP * max(rows[:FIRST_LETTERED])
    lower = _HEAD + STEP * max(rows[FIRST_LETTERED:]) if under else 0
    left = (_WIDTH - STEP * len(numbered)) / 2
    corners: dict[int, Point] = {column: (left + STEP * (n + 0.5), 0) for n, column in enumerate(numbered)}
    corners |= {column: (corners[above][0], upper) for above, column in under.items()}
    return corners, STEP * len(numbered), upper + lower


def display(state: SteamState, offer: Offer | None = None, held: int = NONE, marked: int = NONE) -> Markup:
    """With an `offer`, the empty spaces can be chosen, and the one that is pointed at shows the `held` cube."""
    tables = state.tables
    if not tables.has_growth():
        return note("This game has no goods display, and no goods grow.")
    corners, width, height = _layout(tables)
    places: dict[int, list[Point]] = defaultdict(list)  # by the color that lies there
    targets, frames = [], []
    for column, (x, top) in corners.items():
        for row, space in enumerate(tables.column_spaces[column]):
            at = (x, top + _HEAD + STEP * (row + 0.5))
            places[state.display[space]].append(at)
            if space == marked:
                frames = [box(STEP - 4, STEP - 4, at, rx=4, fill=GLOW, stroke=INK, stroke_width=2.5)]
            if offer and state.display[space] == NONE:
                does = target(f"Row {row + 1}. {feeding(state, column)}", offer(space))
                preview = tag("g", pieces.used(f"cube-{held}", at), class_="held", opacity=0)
                targets.append(tag("g", box(STEP, STEP, at, fill_opacity=0), preview, **does))
    empty = printed(_OPEN if offer else _EMPTY, places.pop(NONE, []))
    cubes = (pieces.cubes(color, *where) for color, where in places.items())
    art = [
        box(width, height, (_WIDTH / 2, height / 2), rx=5, fill=_TRAY),
        (_column(state, column, *corner) for column, corner in corners.items()),
        tag("g", frames, empty, cubes, pointer_events="none"),
        targets,
    ]
    return svg((0, 0, _WIDTH, height), art, class_="chart goods", role="group", aria_label="Goods display")
