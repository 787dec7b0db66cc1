"""FL13, FL24 and FL27 to FL29: the guild rings, sonar, toxicity, survivors and artifacts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from driftboard.games.flotilla.rules.effects import Effect
from driftboard.games.flotilla.rules.words import BOX, CONSOLATION, NONE, SEALS

if TYPE_CHECKING:
    from driftboard.games.flotilla.rules.state import FlotillaState

SKIPPABLE: Final[int] = BOX["skippable_space"] - 1


def influence_choices(state: FlotillaState, named: int) -> list[int]:
    """Guilds, and then guild + 4 where the next space may be skipped."""
    guilds = [0, 1, 2, 3] if named == NONE else [named]
    return guilds + [guild + 4 for guild in guilds if len(spaces_after(state, guild, state.player.disks[guild])) > 1]


def next_space(state: FlotillaState, choice: int) -> int:
    return spaces_after(state, choice % 4, state.player.disks[choice % 4])[choice // 4]


def spaces_after(state: FlotillaState, guild: int, space: int) -> list[int]:
    """Where one influence can take a disk from a space."""
    size = len(state.rules.rings[guild])
    return [(space + step) % size for step in ([1, 2] if (space + 1) % size == SKIPPABLE else [1])]


def influence(state: FlotillaState, choice: int) -> None:
    space = next_space(state, choice)
    state.player.disks[choice % 4] = space
    state.push(state.rules.rings[choice % 4][space])


def put_seal(state: FlotillaState, guild: int) -> None:
    if sum(state.player.seals) < SEALS:
        state.player.seals[guild] += 1
    else:
        state.score(CONSOLATION, state.task.source)


def add_toxicity(state: FlotillaState, amount: int) -> None:
    player = state.player
    lap = state.rules.toxicity_spaces - 1
    total = max(0, player.tracker + amount)
    player.tracker = total % lap
    player.marker = min(player.marker + total // lap, len(state.rules.penalties) - 1)


def rescue(state: FlotillaState) -> list[Effect]:
    state.survivors = (state.survivors + 1) % len(state.rules.survivor_ring)
    return state.rules.survivor_ring[state.survivors]


def advance_sonar(state: FlotillaState) -> list[Effect]:
    state.sonar = min(state.sonar + 1, len(state.rules.sonar_rewards) - 1)
    return state.rules.sonar_rewards[state.sonar]


def artifacts_in_bag(state: FlotillaState, guild: int) -> list[int]:
    return [number for number in state.artifact_bag if guild in (NONE, state.rules.artifacts[number].guild)]


def discover(state: FlotillaState, artifact: int) -> None:
    state.artifact_bag.remove(artifact)
    state.found.append(artifact)
    state.push(state.rules.artifacts[artifact].discovery)
