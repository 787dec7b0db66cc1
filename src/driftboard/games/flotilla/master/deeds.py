"""What cards and rings do, sorted into the few kinds of deed that the network knows."""

from __future__ import annotations

from typing import Final

from driftboard.games.flotilla.master.features import DEEDS
from driftboard.games.flotilla.rules import effects
from driftboard.games.flotilla.rules.effects import KINDS, Effect
from driftboard.games.flotilla.rules.steps.influence import spaces_after
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import GUILD_COUNT, NONE, SIDES

_NAMES: Final[list[str]] = list(DEEDS)
_OTHER_NAMES: Final = {
    "sail": "sail or income", "dive": "dice", "research": "dice", "toxicity": "toxicity shed", "keep": "draw",
    "dial": "finds", "artifact": "finds", "sonar": "finds",
}  # fmt: skip
DEED_OF: Final[list[int]] = [
    _NAMES.index(_OTHER_NAMES.get(kind, kind)) if _OTHER_NAMES.get(kind, kind) in DEEDS else NONE for kind in KINDS
]
SAIL_OR_INCOME: Final[int] = _NAMES.index("sail or income")
NEVER: Final = 99  # steps


def size_of(effect: Effect) -> int:
    """How much of its deed an effect does, before it is multiplied by a guild's members."""
    if effect.kind == effects.DIVE:
        return 1 + sum(effect.dice)
    if effect.kind == effects.RESEARCH:
        return (effect.amount + 1) // 2
    if effect.kind == effects.DRAW:
        return min(effect.amount, effect.keep)
    return -effect.amount if effect.kind == effects.TOXICITY else effect.amount


class Deed:
    def __init__(self, kind: int, size: int, per: int) -> None:
        self.kind = kind
        self.size = size
        self.per = per


class RingSpace:
    """What lies ahead of a disk."""

    def __init__(self, tables: Tables, guild: int, space: int) -> None:
        ring = tables.rings[guild]
        ahead = spaces_after(tables, guild, space)
        kinds = [effect.kind for there in ahead for effect in ring[there]]
        self.has_seal = effects.SEAL in kinds
        self.has_draw = effects.DRAW in kinds
        self.has_resource = effects.RESOURCE in kinds
        self.has_survivor = effects.SURVIVOR in kinds
        self.to_recruit = _steps_to(tables, guild, space, effects.RECRUIT)
        self.to_seal = _steps_to(tables, guild, space, effects.SEAL)


def _steps_to(tables: Tables, guild: int, space: int, kind: int) -> int:
    """How much influence takes a disk to an effect of this kind."""
    ring, ahead = tables.rings[guild], [space]
    for steps in range(1, len(ring) + 1):
        ahead = sorted({further for there in ahead for further in spaces_after(tables, guild, there)})
        if any(effect.kind == kind for there in ahead for effect in ring[there]):
            return steps
    return NEVER


def _rescues_to(tables: Tables, kind: int) -> list[int]:
    """From each space of the survivors' ring, how many rescues bring an effect of this kind."""
    ring = tables.survivor_ring
    has_it = [any(effect.kind == kind for effect in space) for space in ring]
    return [
        min([NEVER] + [steps for steps in range(1, len(ring) + 1) if has_it[(space + steps) % len(ring)]])
        for space in range(len(ring))
    ]


class Catalog:
    def __init__(self, tables: Tables) -> None:
        self.cards: list[list[list[Deed]]] = []  # by side and card
        for side in range(len(SIDES)):
            faces = [card.faces[side] for card in tables.cards]
            self.cards.append([[Deed(SAIL_OR_INCOME, face.value, NONE)] + _deeds(face.effects) for face in faces])
        self.rings: list[list[RingSpace]] = [
            [RingSpace(tables, guild, space) for space in range(len(tables.rings[guild]))]
            for guild in range(GUILD_COUNT)
        ]
        self.to_survivor_card = _rescues_to(tables, effects.RECRUIT)
        self.to_milestone = _rescues_to(tables, effects.ARTIFACT)
        grid = tables.grid
        self._steps = {home: [grid.distance(home, here) for here in range(grid.size)] for home in tables.homes}

    def steps(self, home: int, here: int) -> int:
        return self._steps[home][here]


def _deeds(listed: list[Effect]) -> list[Deed]:
    return [Deed(DEED_OF[one.kind], size_of(one), one.per) for one in listed if DEED_OF[one.kind] != NONE]
