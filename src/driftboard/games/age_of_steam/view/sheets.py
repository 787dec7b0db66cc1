"""A board to print, with what its stops start with and how its rules differ."""

from driftboard.drawing import paper
from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Look
from driftboard.drawing.shapes import box
from driftboard.drawing.widgets import listing, table
from driftboard.engine import registry
from driftboard.engine.game import Game
from driftboard.engine.values import own_numbers
from driftboard.games.age_of_steam.view.drawing import MAP_PANEL, Drawing


def _goods(drawing: Drawing) -> Markup:
    rows = [
        [stop.name, stop.goods, listing(column.replace("-", " ") for column in stop.columns) or "none"]
        for stop in drawing.stops
        if stop.goods or stop.columns
    ]
    return tag("div", table(["Stop", "Starting goods", "Column"], rows))


def _numbers(game: Game) -> Markup:
    rows = [[number.name, number.beside_usual()] for number in own_numbers(game)]
    return join(bool(rows) and tag("div", table(["This board's own rule", "Is"], rows)))


def sections(games: list[Game]) -> list[paper.Section]:
    """The board is the same for every player count."""
    drawing, state = registry.view_of(games[-1]).drawing, games[-1].new_state()
    left, top, width, height = drawing.frame
    backdrop = box(width, height, (left + width / 2, top + height / 2), fill=drawing.backdrop)
    art = [backdrop, drawing.ground, drawing.draw(state, Look()), drawing.top(state, Look())]
    legends = (tag("div", panel.body, class_="key") for panel in drawing.panels(state) if panel.title == MAP_PANEL)
    beside = [_goods(drawing), legends, _numbers(state.game)]
    frame = paper.trimmed(drawing.frame, drawing.print_scale, drawing.spare_margin)
    return [paper.poster("The board", "sheet-board", frame, drawing.print_scale, art, beside)]
