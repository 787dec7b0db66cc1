"""Finding rewards that could feed each other for ever.

Five effects give rewards that may hold more of the same five. This works out, at worst, how many effects one of each
sets off in all. If that sum does not settle, there is a loop.
"""

from driftboard.games.flotilla.rules.dice import DICE_FOR_BONUSES, bonuses_of
from driftboard.games.flotilla.rules.effects import Effect
from driftboard.games.flotilla.rules.game import FlotillaGame
from driftboard.games.flotilla.rules.tracks import SKIPPABLE
from driftboard.games.flotilla.rules.words import (
    CONSOLATION,
    DIVE,
    ICONS,
    INFLUENCE,
    NONE,
    RECRUIT,
    RESEARCH,
    SONAR,
    SURVIVOR,
    SURVIVORS,
    VOCABULARY,
)

LONGEST_CHAIN = 200


def runaway_effects(game: FlotillaGame) -> list[str]:
    sizes = dict.fromkeys([INFLUENCE, SURVIVOR, SONAR, RESEARCH, DIVE], 1.0)
    members = [sum(card.belongs_to(guild) for card in game.cards) for guild in range(4)]

    def size(effects: list[Effect]) -> float:
        total = 0.0
        for effect in effects:
            amount = (
                1 if effect.kind == RESEARCH else effect.amount * (1 if effect.per == NONE else members[effect.per])
            )
            if effect.kind == RECRUIT and effect.guild != SURVIVORS:
                total += amount * CONSOLATION * sizes[INFLUENCE]
            total += amount * sizes.get(effect.kind, 0)
        return total

    def mean(ring: list[list[Effect]]) -> float:
        return sum(map(size, ring)) / len(ring)

    rescue, sonar = ICONS.index("survivor"), ICONS.index("sonar")
    shown = max(icons[rescue] for icons in game.sonar_icons)
    rescued = sum(
        count * max(face[rescue] + face[sonar] * shown for face in faces)
        for count, faces in zip(game.dive_counts, game.dive_faces, strict=True)
    )
    laps = [*game.rings, *(ring[:SKIPPABLE] + ring[SKIPPABLE + 1 :] for ring in game.rings)]
    bonuses = [bonuses_of(game.artifacts, guild) for guild in range(4)]
    for _ in range(LONGEST_CHAIN + 1):
        before = dict(sizes)
        sizes[INFLUENCE] = 1 + max(map(mean, laps))
        sizes[SURVIVOR] = 1 + mean(game.survivor_ring)
        sizes[SONAR] = 1 + size(game.sonar_rewards[-1])
        sizes[RESEARCH] = 1 + sum(
            sorted(map(size, bonuses), reverse=True)[: len(game.research_faces) // DICE_FOR_BONUSES]
        )
        sizes[DIVE] = 1 + rescued * sizes[SURVIVOR]
        if all(sizes[kind] - before[kind] < 0.01 for kind in sizes):
            return []
        if max(sizes.values()) > 1e9:
            break
    return [VOCABULARY[kind] for kind in sizes if sizes[kind] - before[kind] >= 0.01]
