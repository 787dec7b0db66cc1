"""Finding rewards that could feed each other for ever.

Five effects give rewards that may hold more of the same five. This works out, at worst, how many effects one of each
sets off in all. If that sum does not settle, there is a loop.
"""

from driftboard.games.flotilla.rules.effects import DIVE, INFLUENCE, KINDS, RECRUIT, RESEARCH, SONAR, SURVIVOR, Effect
from driftboard.games.flotilla.rules.steps.research import bonuses_of
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import GUILD_COUNT, NONE, SURVIVORS

LONGEST_CHAIN = 200


def runaway_effects(tables: Tables) -> list[str]:
    sizes = dict.fromkeys([INFLUENCE, SURVIVOR, SONAR, RESEARCH, DIVE], 1.0)
    members = [sum(card.belongs_to(guild) for card in tables.cards) for guild in range(GUILD_COUNT)]

    def size(effects: list[Effect]) -> float:
        total = 0.0
        for effect in effects:
            amount = (
                1 if effect.kind == RESEARCH else effect.amount * (1 if effect.per == NONE else members[effect.per])
            )
            if effect.kind == RECRUIT and effect.guild != SURVIVORS:
                total += amount * tables.consolation * sizes[INFLUENCE]
            total += amount * sizes.get(effect.kind, 0)
        return total

    def mean(ring: list[list[Effect]]) -> float:
        return sum(map(size, ring)) / len(ring)

    shown = max(icons.survivor for icons in tables.sonar_icons)
    rescued = sum(
        count * max(face.survivor + face.sonar * shown for face in faces)
        for count, faces in zip(tables.dive_counts, tables.dive_faces, strict=True)
    )
    skipped = tables.skippable_space
    laps = [*tables.rings, *(ring[:skipped] + ring[skipped + 1 :] for ring in tables.rings)]
    bonuses = [bonuses_of(tables.artifacts, guild) for guild in range(GUILD_COUNT)]
    for _ in range(LONGEST_CHAIN + 1):
        before = dict(sizes)
        sizes[INFLUENCE] = 1 + max(map(mean, laps))
        sizes[SURVIVOR] = 1 + mean(tables.survivor_ring)
        sizes[SONAR] = 1 + size(tables.sonar_rewards[-1])
        sizes[RESEARCH] = 1 + sum(
            sorted(map(size, bonuses), reverse=True)[: len(tables.research_faces) // tables.dice_for_bonuses]
        )
        sizes[DIVE] = 1 + rescued * sizes[SURVIVOR]
        if all(sizes[kind] - before[kind] < 0.01 for kind in sizes):
            return []
        if max(sizes.values()) > 1e9:
            break
    return [KINDS[kind] for kind in sizes if sizes[kind] - before[kind] >= 0.01]
