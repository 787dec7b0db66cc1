"""FL13 and FL28: taking the card that a deck shows."""

from __future__ import annotations

from typing import Final

from driftboard.games.flotilla.rules.effects import INFLUENCE, POINTS, RECRUIT, REVEAL, Effect, Origin
from driftboard.games.flotilla.rules.events import DeckWasEmpty, Recruited
from driftboard.games.flotilla.rules.moves import GuildMoves
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.base import GuildStep
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import GUILDS, NONE, SURVIVORS

_RECRUITING: Final[Origin] = Origin("recruiting")
_EMPTY_DECK: Final[Origin] = Origin("empty deck")


def as_played(tables: Tables, effect: Effect) -> Effect:
    """What an effect always comes to. In a box without survivor cards, to recruit one is to score."""
    if effect.kind == RECRUIT and effect.guild == SURVIVORS and not tables.has_survivor_cards:
        return Effect(POINTS, effect.origin, effect.amount * tables.consolation, per=effect.per)
    return effect


class Recruit(GuildStep):
    def moves(self, position: Position) -> GuildMoves:
        return position.tables.recruit

    def give(self, position: Position, guild: int) -> None:
        tables, card = position.tables, position.tops[guild]
        if card != NONE:
            position.player.hand = sorted(position.player.hand + [card])
            position.tops[guild] = NONE
            position.tasks.append(Effect(REVEAL, _RECRUITING, guild=guild))
            if position.listening:
                position.report(Recruited(position.seat, position.cause(), tables.cards[card].name))
        elif guild == SURVIVORS:
            position.score(tables.consolation, "no survivor card left", position.task.origin.source)
        else:
            position.tasks.append(Effect(INFLUENCE, _EMPTY_DECK, tables.consolation))
            if position.listening:
                position.report(DeckWasEmpty(position.seat, position.cause(), GUILDS[guild], tables.consolation))


STEP: Final[Recruit] = Recruit("recruit", "a crew card is to be chosen")
