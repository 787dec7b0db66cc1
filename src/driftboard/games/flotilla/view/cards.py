"""Crew cards."""

from driftboard.drawing.markup import Markup, remembered, tag
from driftboard.drawing.shapes import box, svg
from driftboard.drawing.widgets import explained
from driftboard.games.flotilla.rules.game import FlotillaGame
from driftboard.games.flotilla.rules.words import SINKSIDE, VOCABULARY
from driftboard.games.flotilla.view import pieces
from driftboard.games.flotilla.view.symbols import symbol_icon
from driftboard.games.flotilla.view.wording import effect_text


def _lines(game: FlotillaGame, number: int, side: int) -> list[tuple[str, str]]:
    """Each line's symbol and text."""
    face = game.cards[number].faces[side]
    opening = ("sail", f"Sail {face.value}") if side == SINKSIDE else ("currency", f"Income ${face.value}")
    return [opening] * bool(face.value) + [(VOCABULARY[e.kind], effect_text(game, e)) for e in face.effects]


@remembered
def face(game: FlotillaGame, number: int, side: int) -> Markup:
    card = game.cards[number]
    tint = box(2, 2, fill=pieces.guild_color(game, card.guild))
    band = svg((-1, -1, 2, 2), tint, class_="band", preserveAspectRatio="none", aria_hidden="true")
    title = tag("b", band, pieces.guild_icon(game, card.guild), " ", card.name, tag("sup", "★" * card.tier))
    lines = (tag("span", symbol_icon(name), text) for name, text in _lines(game, number, side))
    return tag("span", title, lines, class_="face")


@remembered
def chip(game: FlotillaGame, number: int, side: int) -> Markup:
    """Just its name, with the rest a tap away."""
    return explained(". ".join(text for _, text in _lines(game, number, side)), game.cards[number].name, class_="chip")
