"""FL25 and FL26: diving and research."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from driftboard.games.flotilla.rules.components import Artifact
from driftboard.games.flotilla.rules.effects import Effect
from driftboard.games.flotilla.rules.words import (
    ASSIGN_WILD,
    BOX,
    CURRENCY,
    DEPLETE,
    DIAL,
    DIVE,
    LOAD,
    NONE,
    RESEARCH,
    SINKSIDE,
    SURVIVOR,
    TOXICITY,
    UNDER_WAY,
    WILD,
)

if TYPE_CHECKING:
    from driftboard.games.flotilla.rules.state import FlotillaState

BREAKTHROUGHS: Final[int] = BOX["breakthroughs_for_a_dial"]
DICE_FOR_BONUSES: Final[int] = BOX["dice_for_bonuses"]


def is_fresh(state: FlotillaState, here: int) -> bool:
    """Whether this is an undepleted ocean tile."""
    placed = state.placed(here)
    return placed.tile != NONE and not placed.depleted


def dive_dice(state: FlotillaState, effect: Effect) -> list[int]:
    """Each die's depth."""
    counts = [effect.dice(depth) for depth in range(3)]
    for here in state.player.skiffs:
        if is_fresh(state, here):
            counts[state.rules.tiles[state.placed(here).tile].depth] += 1
    return [depth for depth in range(3) for _ in range(min(counts[depth], state.rules.dive_counts[depth]))]


def take_dice(state: FlotillaState, task: Effect) -> bool:
    """Whether there is a die to roll. Only Sinksiders dive, and only Skysiders research."""
    if task.guild == UNDER_WAY:
        return True
    if (task.kind == DIVE) != (state.player.side == SINKSIDE):
        return False
    state.researching = task.kind == RESEARCH
    research = list(range(min(task.amount, len(state.rules.research_faces))))
    state.dice = research if state.researching else dive_dice(state, task)
    state.faces = []
    state.wilds = []
    return len(state.dice) > 0


def roll(state: FlotillaState, face: int) -> None:
    task = state.task
    state.faces.append(face)
    if len(state.faces) < len(state.dice):
        state.tasks.append(task if task.guild == UNDER_WAY else Effect(task.kind, task.amount, UNDER_WAY, task.detail))
    elif task.kind == DIVE:
        barrels, toxicity, survivors, depletion = dive_icons(state)
        later = [Effect(SURVIVOR, survivors), Effect(DEPLETE, max(0, depletion - 1))]
        state.push([Effect(LOAD, barrels), Effect(TOXICITY, toxicity)] + later)
    else:
        _after_research(state)


def dive_icons(state: FlotillaState) -> list[int]:
    """Resources, toxicity, survivors and depletion, with each sonar icon as what the track shows."""
    shown = state.rules.sonar_icons[state.sonar]
    totals = [0, 0, 0, 0]
    for die, face in enumerate(state.faces):
        icons = state.rules.dive_faces[state.dice[die]][face]
        for icon in range(4):
            totals[icon] += icons[icon] + icons[4] * shown[icon]
    return totals


def loaders(state: FlotillaState, barrels: int) -> list[int]:
    """The skiffs that could take the next barrel, less those that would come to the same."""
    player = state.player
    found: list[int] = []
    room = 0
    for skiff, here in enumerate(player.skiffs):
        if is_fresh(state, here) and player.room(skiff):
            room += player.room(skiff)
            cargo = player.cargo[skiff * 4 : skiff * 4 + 4]
            if not [n for n in found if player.skiffs[n] == here and player.cargo[n * 4 : n * 4 + 4] == cargo]:
                found.append(skiff)
    return found[:1] if barrels >= room else found


def load(state: FlotillaState, skiff: int) -> None:
    state.player.cargo[skiff * 4 + state.rules.tiles[state.placed(state.player.skiffs[skiff]).tile].resource] += 1


def depletable(state: FlotillaState, count: int) -> list[int]:
    """The tiles that could be depleted next. If all of them will be, just the first."""
    fresh = sorted([here for here in state.player.hexes if is_fresh(state, here)])
    found = [here for here in fresh if here in state.player.skiffs] or fresh
    return found[:1] if count >= len(found) else found


def research_counts(state: FlotillaState) -> list[int]:
    """Dice for each guild, then wilds still to be given a guild, coins and breakthroughs."""
    counts = [0, 0, 0, 0, 0, 0, 0]
    for die, face in enumerate(state.faces):
        guild, coins, breakthroughs = state.rules.research_faces[die][face]
        counts[guild] += 1
        counts[5] += coins
        counts[6] += breakthroughs
    for guild in state.wilds:
        counts[guild] += 1
        counts[WILD] -= 1
    return counts


def bonuses_of(artifacts: list[Artifact], guild: int) -> list[Effect]:
    return [effect for artifact in artifacts if artifact.guild == guild for effect in artifact.bonus]


def bonuses(state: FlotillaState, guild: int) -> list[Effect]:
    return bonuses_of([state.rules.artifacts[number] for number in state.found], guild)


def assign_wild(state: FlotillaState, guild: int) -> None:
    state.wilds.append(guild)
    _after_research(state)


def _after_research(state: FlotillaState) -> None:
    counts = research_counts(state)
    coin = state.task.detail
    if counts[WILD]:
        state.tasks.append(Effect(ASSIGN_WILD, 1, NONE, coin))
        return
    rewards = [Effect(CURRENCY, counts[5] * coin), Effect(DIAL, counts[6] // BREAKTHROUGHS)]
    for guild in range(4):
        if counts[guild] >= DICE_FOR_BONUSES:
            rewards += bonuses(state, guild)
    state.push(rewards)
