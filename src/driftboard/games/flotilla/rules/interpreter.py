"""Works off the stack of tasks until one needs a decision or a draw."""

from __future__ import annotations

from typing import TYPE_CHECKING

from driftboard.engine.game import CHANCE, OVER
from driftboard.games.flotilla.rules import crew, dice, market, tracks
from driftboard.games.flotilla.rules.effects import Effect
from driftboard.games.flotilla.rules.words import (
    ARTIFACT,
    BUILD,
    CONSOLATION,
    COPY,
    CURRENCY,
    DEPLETE,
    DIAL,
    DIVE,
    DRAW,
    HIGHEST_DIAL,
    INFLUENCE,
    KEEP,
    LOAD,
    NONE,
    OBJECTIVE,
    PLAY,
    POINTS,
    RALLY,
    RECRUIT,
    REMOVE,
    RESEARCH,
    RESOURCE,
    REVEAL,
    SAIL,
    SEAL,
    SKYSIDE,
    SONAR,
    SURVIVOR,
    TOXICITY,
    UNDER_WAY,
)

if TYPE_CHECKING:
    from driftboard.games.flotilla.rules.state import FlotillaState


def amount_of(state: FlotillaState, effect: Effect) -> int:
    return effect.amount if effect.per == NONE else effect.amount * crew.members(state, effect.per)


def run(state: FlotillaState) -> None:
    while True:
        if not state.tasks:
            _end_turn(state)
            if state.to_move == OVER:
                return
        task = state.tasks.pop()
        if task.per != NONE:
            task = task.times(amount_of(state, task))
        if task.amount or task.kind == KEEP:
            state.effects_seen |= 1 << task.kind
            state.task = task
            if _begin(state, task):
                kind = task.kind
                by_chance = kind >= REVEAL or kind == DRAW or kind == DIVE or kind == RESEARCH or kind == ARTIFACT
                state.to_move = CHANCE if by_chance else state.seat
                return


def repeat(state: FlotillaState) -> None:
    """Leave what remains of the present task for after the results of this step."""
    if state.task.amount > 1:
        state.tasks.append(state.task.times(state.task.amount - 1))


def _begin(state: FlotillaState, task: Effect) -> bool:
    """Do a task if it needs nobody. Otherwise get ready for its step, and return True."""
    kind = task.kind
    player = state.player
    if kind == PLAY or kind == INFLUENCE:
        return True
    if kind == CURRENCY:
        player.currency += task.amount
    elif kind == POINTS:
        state.score(task.amount, task.source)
    elif kind == SAIL:
        if task.guild != UNDER_WAY:
            state.sails = [task.amount] * len(player.skiffs)
        return True
    elif kind == TOXICITY:
        tracks.add_toxicity(state, task.amount)
    elif kind == SURVIVOR or kind == SONAR:
        repeat(state)
        state.push(tracks.rescue(state) if kind == SURVIVOR else tracks.advance_sonar(state))
    elif kind == RALLY:
        crew.rally(state)
    elif kind == RESOURCE and task.guild != NONE:
        player.resources[task.guild] += task.amount
    elif (kind == SEAL or kind == RECRUIT or kind == DIAL) and task.guild != NONE:
        repeat(state)
        resolve(state, task.guild)
    elif kind == ARTIFACT and not state.artifact_bag:
        state.score(CONSOLATION * task.amount, task.source)  # FL29
    elif kind == DRAW and not state.bag:
        state.tasks.append(Effect(KEEP, task.detail))  # FL18: a short bag gives what it has
    elif kind == KEEP and not (task.amount and state.drawn):
        state.bag = sorted(state.bag + state.drawn)
        state.drawn = []
    elif kind == DIVE or kind == RESEARCH:
        return dice.take_dice(state, task)
    else:
        return _has_step(state, task)
    return False


def _has_step(state: FlotillaState, task: Effect) -> bool:
    kind = task.kind
    if kind == BUILD:
        return state.player.side == SKYSIDE
    if kind == LOAD:
        return len(dice.loaders(state, task.amount)) > 0
    if kind == DEPLETE:
        return len(dice.depletable(state, task.amount)) > 0
    if kind == DIAL:
        return min(state.dials) < HIGHEST_DIAL
    if kind == COPY:
        return len(crew.models(state)) > 0
    if kind == REVEAL:
        return len(crew.candidates(state, task.guild)) > 0
    if kind == REMOVE:
        return len(tracks.artifacts_in_bag(state, task.guild)) > 0
    return kind != OBJECTIVE or len(state.stacks) < len(state.rules.objectives)


def resolve(state: FlotillaState, guild: int) -> None:
    """One of the present task, once its guild is known."""
    kind = state.task.kind
    if kind == SEAL:
        tracks.put_seal(state, guild)
    elif kind == RECRUIT:
        crew.recruit(state, guild)
    elif kind == DIAL:
        state.dials[guild] = min(HIGHEST_DIAL, state.dials[guild] + 1)
    else:
        state.player.resources[guild] += 1


def _end_turn(state: FlotillaState) -> None:
    market.move_prices(state)
    if state.seat == state.rules.players - 1:
        if state.round == state.last_round:
            state.to_move = OVER
            return
        if state.round == state.rules.round_limit and not state.last_round:
            state.last_round = state.round + 1
        state.round += 1
    state.seat = (state.seat + 1) % state.rules.players
    state.player = state.players[state.seat]
    state.tasks.append(Effect(PLAY))
