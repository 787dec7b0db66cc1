"""A position of Flotilla. What a turn has still to do is a stack of effects, its tasks."""

from __future__ import annotations

from typing import Final

from driftboard.engine.events import NOBODY, Wasted
from driftboard.engine.game import Game
from driftboard.engine.steps import SteppedState
from driftboard.games.flotilla.rules.effects import MOST_EFFECTS, PLAY, Effect, Origin
from driftboard.games.flotilla.rules.events import EndSetOff, PointsScored
from driftboard.games.flotilla.rules.pieces import Placed, Player
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import DECKS, GUILD_COUNT, NONE, SOURCES

NEW_TURN: Final[Effect] = Effect(PLAY, Origin("turn"))
CUT_SHORT: Final = "chain of further effects"  # what is wasted when a card has set off too many


class Position(SteppedState):
    def __init__(self, game: Game, tables: Tables, old: Position | None = None) -> None:
        super().__init__(game, old)
        self.tables = tables
        self.round: int = old.round if old else 1
        self.last_round: int = old.last_round if old else 0  # 0 until the end is set off
        self.by_supply: bool = old.by_supply if old else False
        self.by_effects: bool = old.by_effects if old else False
        self.supply: int = old.supply if old else tables.points
        self.seat: int = old.seat if old else 0  # whose turn it is
        self.players: list[Player] = [Player(old.players[seat] if old else None) for seat in range(tables.players)]
        self.player: Player = self.players[self.seat]
        self.sea: list[Placed | None] = old.sea.copy() if old else [None] * tables.grid.size
        self.bag: list[int] = old.bag.copy() if old else list(range(len(tables.tiles)))
        self.tops: list[int] = old.tops.copy() if old else [NONE] * len(DECKS)  # the card that each deck shows
        self.revealed: list[int] = old.revealed.copy() if old else []
        self.stacks: list[int] = old.stacks.copy() if old else []  # objective sets, the Sinkside's first
        self.claimed: list[int] = old.claimed.copy() if old else [0] * len(tables.objectives)
        self.artifact_bag: list[int] = old.artifact_bag.copy() if old else list(range(len(tables.artifacts)))
        self.found: list[int] = old.found.copy() if old else []
        self.dials: list[int] = old.dials.copy() if old else [1] * GUILD_COUNT
        self.market: list[int] = old.market.copy() if old else tables.market_start.copy()
        self.sonar: int = old.sonar if old else 0
        self.survivors: int = old.survivors if old else 0
        self.task: Effect = old.task if old else NEW_TURN  # what is being decided or drawn
        self.tasks: list[Effect] = old.tasks.copy() if old else []  # the next one last
        self.effects_left: int = old.effects_left if old else MOST_EFFECTS  # that this turn may still set off
        self.effects_before: int = old.effects_before if old else 0  # in all earlier turns
        self.traded: list[int] = old.traded.copy() if old else [0] * GUILD_COUNT  # bought less sold in this turn
        self.sails: list[int] = old.sails.copy() if old else []  # each skiff's steps left
        self.drawn: list[int] = old.drawn.copy() if old else []
        self.waiting: list[list[int]] = old.waiting.copy() if old else []  # FL35: draws that a later one interrupts
        self.dice: list[int] = old.dice.copy() if old else []  # of the last roll: depths, or research dice
        self.faces: list[int] = old.faces.copy() if old else []
        self.researching: bool = old.researching if old else False
        self.wilds: list[int] = old.wilds.copy() if old else []

    def push(self, effects: list[Effect]) -> None:
        """Do these next, in this order."""
        for effect in reversed(effects):
            self.tasks.append(effect)

    def repeat(self) -> None:
        """Leave the rest of the present task for after whatever is pushed next."""
        if self.task.amount > 1:
            self.tasks.append(self.task.rest())

    def cause(self) -> str:
        """Where the present task comes from."""
        return self.task.origin.cause

    def waste(self, what: str, reason: str) -> None:
        """Report that something of the present task comes to nothing."""
        if self.listening:
            self.report(Wasted(self.seat, self.cause(), what, reason))

    def members(self, guild: int, player: Player | None = None) -> int:
        """How many of a guild are in a player's crew, or else in that of the one whose turn it is."""
        return len([card for card in (player or self.player).crew() if self.tables.cards[card].belongs_to(guild)])

    def amount_of(self, effect: Effect) -> int:
        return effect.amount if effect.per == NONE else effect.amount * self.members(effect.per)

    def tiles_in_hand(self) -> list[int]:
        """Those of the present draw, after those of the draws that it interrupts."""
        return [tile for draw in self.waiting for tile in draw] + self.drawn

    def placed(self, here: int) -> Placed:
        placed = self.sea[here]
        assert placed is not None
        return placed

    def is_fresh(self, here: int) -> bool:
        """Whether a hex of the player's holds an undepleted ocean tile."""
        placed = self.placed(here)
        return placed.tile != NONE and not placed.depleted

    def price(self, guild: int) -> int:
        """Of a guild's resource."""
        return self.tables.prices[self.market[guild]]

    def score(self, points: int, cause: str, source: int) -> None:
        """Points that have an event of their own."""
        if self.listening and points:
            self.report(PointsScored(self.seat, cause, points, SOURCES[source]))
        self.take_points(points, source)

    def take_points(self, points: int, source: int) -> None:
        """FL4 and FL30. The caller reports them."""
        self.player.points[source] += points
        self.supply = max(0, self.supply - points)
        if self.supply == 0 and not self.last_round:
            self.by_supply = True
            self.set_off_the_end("point supply")

    def set_off_the_end(self, cause: str) -> None:
        self.last_round = self.round + 1
        if self.listening:
            self.report(EndSetOff(NOBODY, cause, self.last_round))
