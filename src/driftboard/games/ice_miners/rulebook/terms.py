"""The parts of the rules page that are worked out from a table's numbers and options."""

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.shapes import svg
from driftboard.drawing.widgets import amounts, count, listing
from driftboard.engine.sets import members
from driftboard.games.ice_miners.rules.state import MinersGame
from driftboard.games.ice_miners.rules.tables import DIRECTIONS, MINERAL_KINDS, TIP, UP
from driftboard.games.ice_miners.usual import has_usual_board
from driftboard.games.ice_miners.view import board, field, words
from driftboard.games.ice_miners.view.layout import layout


def _paragraph(*sentences: str) -> Markup:
    return tag("p", " ".join(filter(None, sentences)))


def _plan(game: MinersGame) -> Markup:
    frame, drawn = layout(game.tables).frame, [field.ground(game.tables), board.top(game.new_state())]
    return svg(frame, drawn, class_="miners-plan", role="img", aria_label="This table's board, with its numbers")


def ice(game: MinersGame) -> Markup:
    tables = game.tables
    spare = tables.spaces_of_each * MINERAL_KINDS - tables.spaces
    drawn = f"drawn at random from {tables.spaces_of_each} of each, and {spare} left over"
    laid = f"whose minerals are {drawn}" if spare else f"{tables.spaces_of_each} of each mineral, laid at random"
    text = _paragraph(
        f"The board has {tables.spaces} spaces, {laid}.", f"The supply has {tables.supply} of each mineral."
    )
    return join(text, not has_usual_board(tables) and _plan(game))


def seats(game: MinersGame) -> Markup:
    tables, items = game.tables, []
    for seat, (side, entry, hand) in enumerate(zip(tables.sides, tables.entries, tables.start_hands, strict=True)):
        spaces = listing((str(space + 1) for space in members(entry)), "or")
        held = amounts(dict(zip(tables.mineral_names, hand, strict=True))) or "no minerals"
        items.append(tag("li", f"Seat {seat + 1} enters from the {side}, at {spaces}, and starts with {held}."))
    return join(_paragraph(f"With {tables.players} players:"), tag("ul", items))


def odds(game: MinersGame) -> Markup:
    def times(weight: int) -> str:
        rolls = f"{weight / DIRECTIONS:,.2f}".rstrip("0").removesuffix(".")
        return "once" if weight == DIRECTIONS else f"{rolls} times"

    weights = game.tables.fall_weights
    return _paragraph(
        f"In {sum(weights) // DIRECTIONS:,} rolls the pyramid points each of the four ways {times(weights[0])}, "
        f"stands up {times(weights[UP])} and lands on its tip {times(weights[TIP])}."
    )


def endings(game: MinersGame) -> Markup:
    tables = game.tables
    rounds = count(tables.stall_turns // tables.players, "round")
    ways = [
        f"The first to hold {count(tables.goal, 'point')} wins at once.",
        f"If every {words.progress(tables, 'and')} is owned before that, the most points win.",
        f"The same holds after {rounds} in a row with no {words.progress(tables, 'or')} built.",
    ]
    return tag("ul", (tag("li", way) for way in ways))
