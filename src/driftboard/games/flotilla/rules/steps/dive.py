"""FL25: a Sinksider dives."""

from __future__ import annotations

from typing import Final

from driftboard.games.flotilla.rules.effects import DEPLETE, LOAD, SURVIVOR, TOXICITY, Effect, Origin
from driftboard.games.flotilla.rules.events import Dived
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.roll import Roll
from driftboard.games.flotilla.rules.words import SINKSIDE

_DIVE: Final[Origin] = Origin("dive")
_FREE_DEPLETION: Final = 1


def dive_dice(position: Position, effect: Effect) -> list[int]:
    """Each die's depth."""
    tables, counts = position.tables, effect.dice.copy()
    for here in position.player.skiffs:
        if position.is_fresh(here):
            counts[tables.tiles[position.placed(here).tile].depth] += 1
    return [depth for depth, count in enumerate(counts) for _ in range(min(count, tables.dive_counts[depth]))]


class Dive(Roll):
    def take_dice(self, position: Position) -> bool:
        if position.player.side != SINKSIDE:
            position.waste("dive", "only Sinksiders dive")
            return False
        position.researching = False
        position.dice = dive_dice(position, position.task)
        if not position.dice:
            position.waste("dive", "there is no die to roll")
        return True

    def pay_out(self, position: Position) -> None:
        shown = position.tables.sonar_icons[position.sonar]
        barrels = toxicity = survivors = depletion = 0
        for die, face in enumerate(position.faces):
            icons = position.tables.dive_faces[position.dice[die]][face]
            barrels += icons.resource + icons.sonar * shown.resource
            toxicity += icons.toxicity + icons.sonar * shown.toxicity
            survivors += icons.survivor + icons.sonar * shown.survivor
            depletion += icons.depletion + icons.sonar * shown.depletion
        if position.listening:
            dice = len(position.dice)
            position.report(Dived(position.seat, position.cause(), dice, barrels, toxicity, survivors, depletion))
        position.push(
            [
                Effect(LOAD, _DIVE, barrels),
                Effect(TOXICITY, _DIVE, toxicity),
                Effect(SURVIVOR, _DIVE, survivors),
                Effect(DEPLETE, _DIVE, max(0, depletion - _FREE_DEPLETION)),
            ]
        )


STEP: Final[Dive] = Dive("dive", "the dive dice are being rolled")
