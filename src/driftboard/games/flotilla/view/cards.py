"""Crew cards."""

from driftboard.drawing.markup import Markup, remembered, tag
from driftboard.drawing.shapes import box, svg
from driftboard.drawing.widgets import explained
from driftboard.games.flotilla.rules.effects import KINDS
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import SINKSIDE
from driftboard.games.flotilla.view import pieces
from driftboard.games.flotilla.view.symbols import symbol_icon
from driftboard.games.flotilla.view.wording import effect_text


def _lines(tables: Tables, number: int, side: int) -> list[tuple[str, str]]:
    """Each line's symbol and text."""
    face = tables.cards[number].faces[side]
    opening = ("sail", f"Sail {face.value}") if side == SINKSIDE else ("currency", f"Income ${face.value}")
    return [opening] * bool(face.value) + [(KINDS[e.kind], effect_text(tables, e)) for e in face.effects]


@remembered
def face(tables: Tables, number: int, side: int) -> Markup:
    card = tables.cards[number]
    tint = box(2, 2, fill=pieces.guild_color(tables, card.guild))
    band = svg((-1, -1, 2, 2), tint, class_="band", preserveAspectRatio="none", aria_hidden="true")
    title = tag("b", band, pieces.guild_icon(tables, card.guild), " ", card.name, tag("sup", "★" * card.tier))
    lines = (tag("span", symbol_icon(name), text) for name, text in _lines(tables, number, side))
    return tag("span", title, lines, class_="face")


@remembered
def chip(tables: Tables, number: int, side: int) -> Markup:
    """Just its name, with the rest a tap away."""
    return explained(
        ". ".join(text for _, text in _lines(tables, number, side)), tables.cards[number].name, class_="chip"
    )
