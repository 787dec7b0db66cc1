"""Effects: the one small language of cards, rings, tracks and artifacts."""

from __future__ import annotations

import re
from typing import Final

from driftboard.engine.errors import ContentError, quote, unknown
from driftboard.games.flotilla.rules.words import (
    COPY,
    DECKS,
    DEPTHS,
    DIAL,
    DIVE,
    DRAW,
    FROM_CREW,
    GUILDS,
    INFLUENCE,
    NONE,
    RALLY,
    RECRUIT,
    RESEARCH,
    RESOURCE,
    SEAL,
    TOXICITY,
    VOCABULARY,
)

MOST: Final = 99
_FORM: Final = re.compile(
    r"(\S+)(?: ([-+]?[0-9]{1,9}))?(?: (keep|coin) ([0-9]{1,9}))?((?: (?!per\b)\S+)*)(?: per (\S+))?"
)


class Effect:
    """It never changes once made. The tasks that a turn has still to do are effects too.

    `detail` is how many tiles a draw keeps, what a research coin pays, or a dive's dice (eight bits for each depth).
    """

    def __init__(
        self, kind: int, amount: int = 1, guild: int = NONE, detail: int = 0, per: int = NONE, source: int = FROM_CREW
    ) -> None:
        self.kind = kind
        self.amount = amount
        self.guild = guild
        self.detail = detail
        self.per = per
        self.source = source  # what its points are put down to

    def times(self, amount: int) -> Effect:
        return Effect(self.kind, amount, self.guild, self.detail, NONE, self.source)

    def dice(self, depth: int) -> int:
        return self.detail >> (8 * depth) & 255

    def __reduce__(self) -> tuple[object, ...]:
        return Effect, (self.kind, self.amount, self.guild, self.detail, self.per, self.source)


def index_of(what: str, word: str, names: list[str]) -> int:
    if word not in names:
        raise ContentError(unknown(what, word, names))
    return names.index(word)


def read_effects(text: str, resources: list[str], source: int = FROM_CREW, ring: int = NONE) -> list[Effect]:
    """Effects from text such as "draw 3 keep 2, currency 1 per traders". On a ring, seals and recruits are its own."""
    effects: list[Effect] = []
    for phrase in text.lower().split(","):
        if phrase.strip():
            try:
                effects.append(_read(" ".join(phrase.split()), resources, source, ring))
            except ContentError as error:
                raise ContentError(f"{quote(phrase.strip())}: {error}") from None
    return effects


def _read(phrase: str, resources: list[str], source: int, ring: int) -> Effect:
    kind = index_of("effect", phrase.split()[0], VOCABULARY)
    found = _FORM.fullmatch(phrase)
    if found is None:
        raise ContentError("write the effect, its amount, a guild if it takes one, and last 'per' and a guild")
    amount = int(found[2] or 1)
    detail = int(found[4] or 0)
    names = found[5].split()
    if not (-MOST if kind == TOXICITY else 1) <= amount <= MOST or detail > MOST or len(names) > MOST:
        raise ContentError(f"an amount must be from 1 to {MOST}, and only toxicity may be negative")
    if kind in (DIVE, RALLY, COPY) and (found[2] or found[6]):
        raise ContentError("this effect takes no amount")
    if found[3] and found[3] != {DRAW: "keep", RESEARCH: "coin"}.get(kind):
        raise ContentError("'keep' belongs to draw, and 'coin' to research")
    guild = ring if kind in (SEAL, RECRUIT) else NONE
    if kind == DIVE:
        detail = sum([1 << (8 * index_of("depth", name, DEPTHS)) for name in names])
    elif len(names) == 1 and kind == RESOURCE:
        guild = index_of("resource", names[0], resources)
    elif len(names) == 1 and kind in (INFLUENCE, SEAL, RECRUIT, DIAL):
        guild = index_of("guild", names[0], DECKS if kind == RECRUIT else GUILDS)
    elif names:
        raise ContentError(f"{quote(' '.join(names))} does not belong here; put a comma between effects")
    if kind == DRAW and not found[3]:
        detail = MOST
    return Effect(kind, amount, guild, detail, index_of("guild", found[6], GUILDS) if found[6] else NONE, source)
