"""Pictures as data URLs."""

import base64

from driftboard.engine import registry
from driftboard.engine.game import Game


def as_url(svg: str) -> str:
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()


def heat_map(game: Game, shares: dict[str, float]) -> str:
    view = registry.view_of(game)
    return as_url(view.picture(game.new_state(), view.heat(shares)))
