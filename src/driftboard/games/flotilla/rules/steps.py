"""For each kind of step: its legal actions, and what one does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from driftboard.games.flotilla.rules import crew, dice, interpreter, market, sailing, sea, tracks
from driftboard.games.flotilla.rules.pieces import Placed
from driftboard.games.flotilla.rules.words import (
    ARTIFACT,
    ASSIGN_WILD,
    BUILD,
    COPY,
    DEPLETE,
    DIAL,
    DIVE,
    DONE,
    DRAW,
    HIGHEST_DIAL,
    INFLUENCE,
    KEEP,
    LOAD,
    OBJECTIVE,
    PLACE,
    PLAY,
    RECRUIT,
    REMOVE,
    RESEARCH,
    RESOURCE,
    REVEAL,
    SAIL,
    SEAL,
    SINKSIDE,
    TRANSACTIONS,
    TURN,
)

if TYPE_CHECKING:
    from driftboard.games.flotilla.rules.state import FlotillaState


def _from(first: int, offsets: list[int]) -> list[int]:
    return [first + offset for offset in offsets]


def choices(state: FlotillaState) -> list[int]:
    rules = state.rules
    task = state.task
    kind = task.kind
    if kind == SAIL:
        return [DONE] + _from(rules.sail, sailing.steps(state))
    if kind == PLAY:
        return _from(rules.play, crew.playable(state))
    if kind == DIVE or kind == RESEARCH:
        return _from(rules.die, [0, 1, 2, 3, 4, 5])
    if kind == INFLUENCE:
        return _from(rules.influence, tracks.influence_choices(state, task.guild))
    if kind == TRANSACTIONS:
        return market.choices(state)
    if kind == DRAW:
        return _from(rules.draw, state.bag)
    if kind == KEEP and state.player.side == SINKSIDE:
        return [DONE] + _from(rules.keep, sea.placeable(state, state.drawn))
    if kind == KEEP:
        return _from(rules.keep, sorted(state.drawn))
    if kind == BUILD:
        affordable = [tile for tile in state.player.reserve if sea.affordable(state, tile)]
        return [DONE] + _from(rules.build, sea.placeable(state, affordable))
    if kind == PLACE:
        turns = rules.tiles[task.detail].turns[state.player.side]
        return [rules.place + here * 6 + turn for here in sea.spots(state, task.detail) for turn in turns]
    if kind == LOAD:
        return _from(rules.load, dice.loaders(state, task.amount))
    if kind == DEPLETE:
        return _from(rules.deplete, dice.depletable(state, task.amount))
    if kind == TURN:
        return _from(rules.turn, [0, 1])
    if kind == COPY:
        return _from(rules.copy, crew.models(state))
    if kind == REVEAL:
        return _from(rules.reveal, crew.candidates(state, task.guild))
    if kind == ARTIFACT or kind == REMOVE:
        return _from(rules.artifact, tracks.artifacts_in_bag(state, task.guild))
    if kind == OBJECTIVE:
        return [rules.objective + number for number in range(len(rules.objectives)) if number not in state.stacks]
    return [first_guild_action(state) + g for g in range(4) if kind != DIAL or state.dials[g] < HIGHEST_DIAL]


def first_guild_action(state: FlotillaState) -> int:
    """For the steps that just choose a guild."""
    rules, kind = state.rules, state.task.kind
    if kind == RESOURCE:
        return rules.gain
    if kind == SEAL:
        return rules.seal
    if kind == RECRUIT:
        return rules.recruit
    return rules.dial if kind == DIAL else rules.wild


def perform(state: FlotillaState, action: int) -> None:
    rules = state.rules
    task = state.task
    kind = task.kind
    if action == DONE:
        if kind == KEEP:
            state.tasks.append(task.times(0))
    elif kind == SAIL:
        sailing.step(state, (action - rules.sail) // 6, (action - rules.sail) % 6)
    elif kind == PLAY:
        crew.play(state, action - rules.play)
    elif kind == DIVE or kind == RESEARCH:
        dice.roll(state, action - rules.die)
    elif kind == DRAW:
        sea.draw(state, action - rules.draw)
    elif kind == KEEP:
        sea.keep(state, action - rules.keep)
    else:
        interpreter.repeat(state)
        _perform_one(state, kind, action)


def _perform_one(state: FlotillaState, kind: int, action: int) -> None:
    rules = state.rules
    if kind == INFLUENCE:
        tracks.influence(state, action - rules.influence)
    elif kind == TRANSACTIONS:
        market.transact(state, action)
    elif kind == PLACE:
        sea.place(state, state.task.detail, (action - rules.place) // 6, (action - rules.place) % 6)
    elif kind == BUILD:
        sea.pay_for(state, action - rules.build)
    elif kind == LOAD:
        dice.load(state, action - rules.load)
    elif kind == DEPLETE:
        old = state.placed(action - rules.deplete)
        state.sea[action - rules.deplete] = Placed(old.tile, old.turn, old.owner, True, old.outpost)
    elif kind == TURN:
        if action == rules.turn:
            crew.turn_skyside(state)
    elif kind == COPY:
        crew.enact(state, state.players[action - rules.copy].discards[-1])
    elif kind == ASSIGN_WILD:
        dice.assign_wild(state, action - rules.wild)
    elif kind == REVEAL:
        state.tops[state.task.guild] = action - rules.reveal
        state.revealed.append(action - rules.reveal)
    elif kind == OBJECTIVE:
        state.stacks.append(action - rules.objective)
    elif kind == REMOVE:
        state.artifact_bag.remove(action - rules.artifact)
    elif kind == ARTIFACT:
        tracks.discover(state, action - rules.artifact)
    else:
        interpreter.resolve(state, action - first_guild_action(state))
