"""Crew cards. Wherever one is shown, a tap lays both of its faces side by side in that place."""

from collections.abc import Iterable
from typing import Any

from driftboard.drawing.markup import Markup, remembered, tag
from driftboard.drawing.scene import Look, button, picks
from driftboard.drawing.shapes import icon, stroke
from driftboard.games.flotilla.rules.effects import KINDS, RESOURCE, Effect
from driftboard.games.flotilla.rules.steps.recruit import as_played
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import NONE, SIDES, SINKSIDE
from driftboard.games.flotilla.view.art.emblems import good_icon, guild_color, guild_icon, hue
from driftboard.games.flotilla.view.art.portraits import portrait
from driftboard.games.flotilla.view.art.symbols import symbol_icon
from driftboard.games.flotilla.view.wording import effect_figure, effect_text

DOCK = "dock"
_HAND_SIZES = {"few": 6, "some": 9, "several": 12}  # the most cards of each, and any more are many
_TURN_OVER = icon(10, stroke("M-6,-1A6,6 0 0 1 5,-3M5.5,-7V-2.5H1M6,1A6,6 0 0 1 -5,3M-5.5,7V2.5H-1", "currentColor", 2))


def opening(tables: Tables, number: int, side: int) -> str:
    value = tables.cards[number].faces[side].value
    return (f"Sail {value}" if side == SINKSIDE else f"Income ${value}") * bool(value)


def face_text(tables: Tables, number: int, side: int) -> str:
    effects = (effect_text(tables, effect) for effect in tables.cards[number].faces[side].effects)
    return ". ".join(filter(None, [opening(tables, number, side), *effects])) or "No effect"


@remembered
def face(tables: Tables, number: int, side: int, worded: bool = True) -> Markup:
    """Each effect has a symbol with a figure, and its words. The style sheet shows what there is room for."""
    card, printed = tables.cards[number], tables.cards[number].faces[side]
    value = [symbol_icon("sail" if side == SINKSIDE else "currency"), printed.value]
    picture = [
        portrait(card.name, card.guild, guild_color(tables, card.guild), side),
        printed.value > 0
        and tag("span", value, class_="crew-value", role="img", aria_label=opening(tables, number, side)),
        worded and tag("span", guild_icon(tables, card.guild), "★" * card.tier, class_="crest"),
    ]
    effects = (
        tag(
            "span",
            effect_icon(tables, effect),
            tag("i", effect_figure(as_played(tables, effect)), aria_hidden=worded and "true"),
            worded and tag("span", effect_text(tables, effect)),
        )
        for effect in printed.effects
    )
    parts = [tag("b", card.name), tag("span", picture, class_="crew-art"), tag("span", effects, class_="effects")]
    return tag("span", parts, class_=f"face {SIDES[side]} hue-{hue(tables, card.guild)}")


def effect_icon(tables: Tables, effect: Effect) -> Markup:
    effect = as_played(tables, effect)
    is_named = effect.kind == RESOURCE and effect.guild != NONE
    return good_icon(tables, effect.guild) if is_named else symbol_icon(KINDS[effect.kind])


def in_words(tables: Tables, effects: list[Effect]) -> Markup:
    """Each effect's symbol, and its words."""
    shown = [
        tag("span", tag("span", effect_icon(tables, effect), aria_hidden="true"), effect_text(tables, effect))
        for effect in effects
    ]
    return tag("span", shown or "Nothing", class_="worded")


def _inspects(tables: Tables, number: int, side: int, place: str) -> dict[str, Any]:
    return picks(f"card:{number}:{place}") | {"data_tip": f"{face_text(tables, number, side)}."}


def reading(look: Look) -> Look:
    """A look with nothing but the card that is being read, for what is otherwise the same for all viewers."""
    return Look(pick=look.pick if look.pick.startswith("card:") else "")


def inspected(tables: Tables, look: Look, place: str) -> int:
    """The card whose faces the viewer has asked to see in a place, or NONE."""
    if not look.pick.startswith("card:"):
        return NONE
    return next((number for number in range(len(tables.cards)) if look.pick == f"card:{number}:{place}"), NONE)


def spread(tables: Tables, number: int, *buttons: Any) -> Markup:
    faces = (tag("div", tag("small", name.title()), face(tables, number, side)) for side, name in enumerate(SIDES))
    return tag("div", faces, tag("div", buttons, button(picks(""), "Back"), class_="beside"), class_="spread")


@remembered
def chip(tables: Tables, number: int, side: int, place: str) -> Markup:
    """Just its name."""
    card = tables.cards[number]
    return button(_inspects(tables, number, side, place), card.name, class_=f"crew hue-{hue(tables, card.guild)}")


@remembered
def shown(tables: Tables, number: int, side: int, worded: bool = True) -> Markup:
    """A card that is only to be looked at."""
    return button(_inspects(tables, number, side, DOCK), face(tables, number, side, worded), class_="card")


def choice(tables: Tables, number: int, side: int, does: dict[str, Any], owner: str = "") -> Markup:
    """A card that can be chosen, with a corner that shows its other face."""
    does = {"data_tip": face_text(tables, number, side) + "."} | does
    corner = picks(f"card:{number}:{DOCK}") | {"aria_label": f"See both faces of {tables.cards[number].name}"}
    return tag(
        "div",
        button(does, face(tables, number, side), sub=owner, class_="card"),
        button(corner, _TURN_OVER, class_="turn-over", data_tip="See both faces"),
        class_="choice",
    )


def in_order(tables: Tables, numbers: Iterable[int]) -> list[int]:
    return sorted(numbers, key=lambda number: (tables.cards[number].guild, number))


def fan(cards: list[Markup], class_: str = "") -> Markup:
    """The more cards there are, the smaller they get on a large screen."""
    size = next((name for name, most in _HAND_SIZES.items() if len(cards) <= most), "many")
    return tag("div", cards, class_=f"fan {size} {class_}".strip())
