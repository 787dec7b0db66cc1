"""The controls for buying a ferry or a city link."""

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.scene import button, ghost, plays, previews, target
from driftboard.drawing.shapes import GLOW, INK, circle, stroke
from driftboard.games.age_of_steam.maps.standard.rules.state import HexState
from driftboard.games.age_of_steam.maps.standard.view import ferries
from driftboard.games.age_of_steam.maps.standard.view.drawing import HexDrawing
from driftboard.games.age_of_steam.view import prices
from driftboard.games.age_of_steam.view.warnings import warning

_RING = 4  # beyond a tag
_TARGET = 28  # for a smaller one, a phone would zoom in and cut off the board's edges


def as_bought(drawing: HexDrawing, state: HexState, action: int) -> Markup:
    shown = drawing.lines[state.board.buy.link(action)]
    return join(stroke(shown.path(shown.printed.start), GLOW, 24, opacity=0.8), ferries.way(shown, state.to_move))


def at_stop(state: HexState, stop: int) -> list[int]:
    """The actions, legal or not, that would buy what is still for sale there."""
    board, sold = state.board, {link.printed for link in state.links}
    ending = (n for n, link in enumerate(board.printed_links) if stop in (link.start, link.end))
    return [board.buy.action(printed) for printed in ending if printed not in sold]


def refusals(drawing: HexDrawing, state: HexState, buys: list[int]) -> str:
    """Sentences to follow a prompt, with their spaces."""
    barred = (action for action in buys if not state.is_legal(action))
    return "".join(f" No {drawing.lines[state.board.buy.link(a)].name}: {state.refusal(a)}." for a in barred)


def offers(drawing: HexDrawing, state: HexState, buys: list[int]) -> tuple[list[Markup], Markup]:
    """A button for each that is legal, and its tag lit on the board."""
    buttons, ghosts, targets = [], [], []
    for action in filter(state.is_legal, buys):
        shown, price = drawing.lines[state.board.buy.link(action)], prices.asked(state, action)
        says = f"Buy the {shown.name} for {price}"
        does = plays(state, action, confirm=warning(state, action)) | previews(f"{says}.", f"buy-{action}")
        ends = "–".join(drawing.stops[stop].name for stop in (shown.printed.start, shown.printed.end))
        buttons.append(button(does, ends, sub=f"{ferries.KINDS[shown.printed.verb]}, {price}", class_="compact third"))
        ghosts.append(ghost(f"buy-{action}", as_bought(drawing, state, action)))
        targets += [
            circle(shown.reach + _RING, shown.at, fill=GLOW, stroke=INK, stroke_width=1.5, pointer_events="none"),
            circle(_TARGET, shown.at, fill=GLOW, fill_opacity=0, **target(says, does)),
        ]
    return buttons, join(ghosts, targets)
