"""The keys on which people at a real table enter its dice and draws."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from driftboard.drawing.markup import NOTHING, Markup, tag
from driftboard.drawing.scene import button, offer
from driftboard.engine.game import State


@dataclass(frozen=True)
class Outcome:
    """A die's face or a drawn piece, as the person who holds it sees it."""

    name: str
    picture: Markup = NOTHING


def key(does: dict[str, Any], outcome: Outcome, sub: Any = None, captioned: bool = True) -> Markup:
    """Without a caption, the name is only read out and shown as a tip."""
    picture = outcome.picture and tag("span", outcome.picture, class_="shown", aria_hidden="true")
    name = tag("span", outcome.name, class_=None if captioned else "unseen")
    tip = {} if captioned else {"data_tip": outcome.name}
    return button(tip | does, picture, name, sub=sub)


def keypad(series: str, keys: Iterable[Markup], columns: int, class_: str = "") -> Markup:
    """Entries in a row with one `series` have their keys in the same places, so the next tap need not wait."""
    return tag("div", keys, class_=f"keypad {class_}".strip(), data_series=series, data_columns=columns)


def plain_keypad(state: State) -> Markup:
    keys = (key(offer(state, action), Outcome(state.notation(action))) for action in state.legal_actions())
    return keypad("plain", keys, 3)
