"""Effects: the one small language of cards, rings, tracks and artifacts. What a turn has still to do is effects too."""

from __future__ import annotations

import difflib
import re
from typing import Final

from driftboard.engine.errors import ContentError, quote, unknown
from driftboard.games.flotilla.rules.tray import Tray, rolled
from driftboard.games.flotilla.rules.words import DECKS, DEPTHS, FROM_CREW, GUILDS, NONE

KINDS: Final[list[str]] = []  # by number. Each is also the name of its step
VOCABULARY: Final[list[str]] = []  # the kinds that a component file may list; the rules themselves add the rest
_TAKES: Final[dict[str, list[str]]] = {}


def _kind(name: str, takes: str | None = None) -> int:
    """`takes` says what may follow the name in a component file. Observations use the numbers, so new kinds go last."""
    if takes is not None:
        VOCABULARY.append(name)
        _TAKES[name] = takes.split()
    KINDS.append(name)
    return len(KINDS) - 1


CURRENCY: Final[int] = _kind("currency", "amount")
POINTS: Final[int] = _kind("points", "amount")
RESOURCE: Final[int] = _kind("resource", "amount resource")
INFLUENCE: Final[int] = _kind("influence", "amount guild")
TRANSACTIONS: Final[int] = _kind("transactions", "amount")
DRAW: Final[int] = _kind("draw", "amount keep")
BUILD: Final[int] = _kind("build", "amount")
DIVE: Final[int] = _kind("dive", "depths")
RESEARCH: Final[int] = _kind("research", "amount coin")
SURVIVOR: Final[int] = _kind("survivor", "amount")
TOXICITY: Final[int] = _kind("toxicity", "amount negative")
SEAL: Final[int] = _kind("seal", "amount guild own-ring")
RECRUIT: Final[int] = _kind("recruit", "amount deck own-ring")
DIAL: Final[int] = _kind("dial", "amount guild")
ARTIFACT: Final[int] = _kind("artifact", "amount")
SONAR: Final[int] = _kind("sonar", "amount")
RALLY: Final[int] = _kind("rally", "")
COPY: Final[int] = _kind("copy", "")
PLAY: Final[int] = _kind("play")
SAIL: Final[int] = _kind("sail")
TURN: Final[int] = _kind("turn")
KEEP: Final[int] = _kind("keep")
PLACE: Final[int] = _kind("place")
LOAD: Final[int] = _kind("load")
DEPLETE: Final[int] = _kind("deplete")
ASSIGN_WILD: Final[int] = _kind("wild")
REVEAL: Final[int] = _kind("reveal")
OBJECTIVE: Final[int] = _kind("objective")
REMOVE: Final[int] = _kind("remove")
EVENT: Final[int] = _kind("event")
SPEND: Final[int] = _kind("spend")

MOST: Final = 99
MOST_EFFECTS: Final = 10_000  # that one card may set off. No file that passes the check gets there
EFFECTS_IN_A_GAME: Final = 100_000  # set off its end. Forced cards could otherwise play millions in one request
_NO_DICE: Final[list[int]] = [0] * len(DEPTHS)
_NO_TRAY: Final[Tray] = rolled([])
_FORM: Final = re.compile(
    r"(?P<name>\S+)(?: (?P<amount>[-+]?[0-9]{1,9}))?(?: (?P<term>keep|coin) (?P<value>[0-9]{1,9}))?"
    r"(?P<names>(?: (?!per\b)\S+)*)(?: per (?P<per>\S+))?"
)


class Origin:
    """Where an effect comes from: the cause that its events name, and the source that its points are put down to."""

    def __init__(self, cause: str, source: int = FROM_CREW) -> None:
        self.cause = cause
        self.source = source

    def __reduce__(self) -> tuple[object, ...]:
        return Origin, (self.cause, self.source)


class Effect:
    """It never changes once made."""

    def __init__(
        self,
        kind: int,
        origin: Origin,
        amount: int = 1,
        guild: int = NONE,
        per: int = NONE,
        keep: int = 0,
        coin: int = 0,
        tile: int = NONE,
        dice: list[int] = _NO_DICE,
        under_way: bool = False,
        tray: Tray = _NO_TRAY,
    ) -> None:
        self.kind = kind
        self.origin = origin
        self.amount = amount
        self.guild = guild  # NONE leaves the choice to the player
        self.per = per  # the guild by whose members in the crew the amount is multiplied
        self.keep = keep  # of a draw's tiles
        self.coin = coin  # what each coin of a research roll pays
        self.tile = tile  # that is to be placed
        self.dice = dice  # that a dive adds, by depth
        self.under_way = under_way  # whether this is the rest of an effect that has begun
        self.tray = tray  # of research dice that are being spent

    def times(self, amount: int, under_way: bool = False) -> Effect:
        """The same with a fixed amount."""
        return Effect(
            self.kind, self.origin, amount, self.guild, NONE, self.keep, self.coin, self.tile, self.dice, under_way,
            self.tray,
        )  # fmt: skip

    def rest(self) -> Effect:
        """What is left after one of its amount."""
        return self.times(self.amount - 1, True)

    def continued(self) -> Effect:
        """For an effect that takes several moves, such as a Sail."""
        return self if self.under_way else self.times(self.amount, True)

    def can_lapse(self) -> bool:
        """Whether the game can go on without it. Tiles and dice in the hand must be dealt with, and cards come back."""
        if self.under_way and self.kind in (DRAW, DIVE, RESEARCH):
            return False
        return self.kind != RALLY and KINDS[self.kind] in VOCABULARY

    def __reduce__(self) -> tuple[object, ...]:
        terms = (self.guild, self.per, self.keep, self.coin, self.tile, self.dice, self.under_way, self.tray)
        return Effect, (self.kind, self.origin, self.amount, *terms)


def _index_of(what: str, word: str, names: list[str]) -> int:
    if word not in names:
        raise ContentError(unknown(what, word, names))
    return names.index(word)


def read_effects(text: str, resources: list[str], origin: Origin, ring: int = NONE) -> list[Effect]:
    """Effects from text such as "draw 3 keep 2, currency 1 per traders". On a ring, seals and recruits are its own."""
    effects: list[Effect] = []
    for phrase in text.lower().split(","):
        if phrase.strip():
            try:
                effects.append(_read(" ".join(phrase.split()), resources, origin, ring))
            except ContentError as error:
                raise ContentError(f"{quote(phrase.strip())}: {error}") from None
    return effects


def _advice(phrase: str) -> str:
    """For a phrase that does not begin with an effect."""
    words = phrase.split()[:10]
    meant = [name for word in words for name in difflib.get_close_matches(word[:60], VOCABULARY, 1, 0.7)]
    if not meant:
        return f"write one like 'points 2', beginning with one of {', '.join(VOCABULARY)}"
    amounts = [word for word in words if word.isdecimal() and len(word) < 3 and "amount" in _TAKES[meant[0]]]
    return f"begin with the effect's own word, as in {quote(' '.join(meant[:1] + amounts[:1]))}"


def _read(phrase: str, resources: list[str], origin: Origin, ring: int) -> Effect:
    name = phrase.split()[0]
    if name not in VOCABULARY:
        raise ContentError(f"unknown effect {quote(name)}; {_advice(phrase)}")
    takes, found = _TAKES[name], _FORM.fullmatch(phrase)
    if found is None:
        raise ContentError("write the effect, its amount, a guild if it takes one, and last 'per' and a guild")
    amount, value, names = int(found["amount"] or 1), int(found["value"] or 0), found["names"].split()
    if not (-MOST if "negative" in takes else 1) <= amount <= MOST or value > MOST or len(names) > MOST:
        raise ContentError(f"an amount must be from 1 to {MOST}, and only toxicity may be negative")
    if "amount" not in takes and (found["amount"] or found["per"]):
        raise ContentError("this effect takes no amount")
    if found["term"] and found["term"] not in takes:
        raise ContentError("'keep' belongs to draw, and 'coin' to research")
    guild, dice = ring if "own-ring" in takes else NONE, _NO_DICE
    if "depths" in takes:
        depths = [_index_of("depth", depth, DEPTHS) for depth in names]
        dice = [depths.count(depth) for depth in range(len(DEPTHS))]
    elif len(names) == 1 and "resource" in takes:
        guild = _index_of("resource", names[0], resources)
    elif len(names) == 1 and ("guild" in takes or "deck" in takes):
        guild = _index_of("guild", names[0], DECKS if "deck" in takes else GUILDS)
    elif names:
        raise ContentError(f"{quote(' '.join(names))} does not belong here; put a comma between effects")
    per = _index_of("guild", found["per"], GUILDS) if found["per"] else NONE
    keep = (value if found["term"] else MOST) if "keep" in takes else 0
    return Effect(KINDS.index(name), origin, amount, guild, per, keep, value if "coin" in takes else 0, dice=dice)
