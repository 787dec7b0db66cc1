"""Simple plans for Flotilla. Each insists on a few things, and leaves the rest to rules of thumb."""

from __future__ import annotations

from typing import Final, cast

from driftboard.bots.master.scripts import Commitment, Script
from driftboard.engine.game import State
from driftboard.games.flotilla.rules import effects
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.words import GUILD_COUNT, NONE, SINKSIDE, SKYSIDE

NEVER: Final = 1000


def _card_with(position: Position, kind: int) -> list[int]:
    """The card in hand that has most of an effect, if any has some."""
    tables, best, most = position.tables, NONE, 0
    for action in position.legal_actions():
        face = tables.cards[tables.play.card(action)].faces[position.player.side]
        amount = sum([position.amount_of(effect) for effect in face.effects if effect.kind == kind])
        if amount > most:
            best, most = action, amount
    return [] if best == NONE else [best]


class Turner(Script):
    """Turns Skyside in a set round."""

    def __init__(self, round_: int) -> None:
        self.round = round_

    def forbids(self, state: State) -> list[int]:
        position = cast(Position, state)
        return [position.tables.turn.action] if position.round < self.round else []

    def insists(self, state: State) -> list[int]:
        position = cast(Position, state)
        is_due = position.round >= self.round and position.player.side == SINKSIDE
        if position.task.kind == effects.TURN:
            return [position.tables.turn.action if is_due else position.tables.stay.action]
        return _card_with(position, effects.RALLY) if is_due and position.task.kind == effects.PLAY else []


class Speaker(Turner):
    """Plays influence whenever it can, and rallies as soon as it has none."""

    def insists(self, state: State) -> list[int]:
        position = cast(Position, state)
        if position.task.kind == effects.PLAY and not position.last_round:
            return _card_with(position, effects.INFLUENCE) or _card_with(position, effects.RALLY)
        return super().insists(state)


class Diver(Turner):
    """Dives whenever a skiff is over a fresh tile."""

    def insists(self, state: State) -> list[int]:
        position = cast(Position, state)
        if position.task.kind == effects.PLAY and any(position.is_fresh(here) for here in position.player.skiffs):
            return _card_with(position, effects.DIVE) or super().insists(state)
        return super().insists(state)


class OneDistrict(Turner):
    """Turns, and then keeps, builds and raises only the district that it has most of."""

    def insists(self, state: State) -> list[int]:
        position = cast(Position, state)
        tables, player, kind = position.tables, position.player, position.task.kind
        if player.side != SKYSIDE or kind not in (effects.KEEP, effects.BUILD, effects.DIAL):
            return super().insists(state)
        counts = [0] * GUILD_COUNT
        for tile in player.reserve + [position.placed(here).tile for here in player.ocean()] * 2:
            counts[tables.tiles[tile].district] += 1
        district = counts.index(max(counts))
        if kind == effects.DIAL:
            return [action for action in [tables.dial.action(district)] if position.is_legal(action)]
        moves = tables.keep if kind == effects.KEEP else tables.build
        tiles = [moves.tile(action) for action in position.legal_actions() if moves.contains(action)]
        own = [tile for tile in tiles if tables.tiles[tile].district == district]
        own.sort(key=lambda tile: not tables.tiles[tile].building)
        if own:
            return [moves.action(own[0])]
        return [tables.done.action] if kind == effects.BUILD and not position.last_round else []


class Timing(Commitment):
    """To turn Skyside within some rounds."""

    def __init__(self, earliest: int, latest: int) -> None:
        self.earliest = earliest
        self.latest = latest

    def allowed(self, state: State) -> list[int]:
        position = cast(Position, state)
        tables, kind = position.tables, position.task.kind
        if kind == effects.TURN and position.round < self.earliest:
            return [tables.stay.action]
        if position.round >= self.latest and position.player.side == SINKSIDE:
            if kind == effects.TURN:
                return [tables.turn.action]
            if kind == effects.PLAY and (rally := _card_with(position, effects.RALLY)):
                return rally
        return position.legal_actions()


TIMINGS: Final[dict[str, Commitment]] = {
    "early": Timing(1, 8),
    "midway": Timing(11, 16),
    "late": Timing(19, 24),
    "never": Timing(NEVER, NEVER),
}
SCRIPTS: Final[dict[str, Script]] = {
    "sinksider": Turner(NEVER),
    "early-turner": Turner(4),
    "late-turner": Turner(10),
    "speaker": Speaker(NEVER),
    "diver": Diver(NEVER),
    "early-district": OneDistrict(2),
    "one-district": OneDistrict(8),
    "late-district": OneDistrict(13),
}
# By house set. A game on the second is half as long again.
SCRIPTS_BY_SET: Final[dict[str, dict[str, Script]]] = {
    "house": SCRIPTS,
    "house-2": SCRIPTS
    | {
        "early-turner": Turner(6),
        "midway-turner": Turner(14),
        "late-turner": Turner(22),
        "early-district": OneDistrict(4),
        "one-district": OneDistrict(10),
        "late-district": OneDistrict(18),
    },
}
