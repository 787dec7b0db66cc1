"""A position of Flotilla. A turn is a stack of tasks, which `interpreter` works off."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from driftboard.engine.game import OVER, State
from driftboard.engine.rng import Rng
from driftboard.games.flotilla.rules import interpreter, refusals, scoring, steps, summary
from driftboard.games.flotilla.rules.effects import Effect
from driftboard.games.flotilla.rules.pieces import Placed, Player
from driftboard.games.flotilla.rules.words import NONE, OBJECTIVE, PLAY, REMOVE, REVEAL

if TYPE_CHECKING:
    from driftboard.games.flotilla.rules.game import FlotillaGame


class FlotillaState(State):
    def __init__(self, rules: FlotillaGame, old: FlotillaState | None = None) -> None:
        super().__init__(rules, old)
        self.rules = rules
        self.round: int = old.round if old else 1
        self.last_round: int = old.last_round if old else 0  # 0 until the end is set off
        self.by_supply: bool = old.by_supply if old else False
        self.supply: int = old.supply if old else rules.points
        self.seat: int = old.seat if old else 0  # whose turn it is
        self.players: list[Player] = [Player(old.players[seat] if old else None) for seat in range(rules.players)]
        self.player: Player = self.players[self.seat]

        self.sea: list[Placed | None] = old.sea.copy() if old else [None] * rules.grid.size
        self.bag: list[int] = old.bag.copy() if old else list(range(len(rules.tiles)))
        self.tops: list[int] = old.tops.copy() if old else [NONE] * 5  # the card that each deck shows
        self.revealed: list[int] = old.revealed.copy() if old else []
        self.stacks: list[int] = old.stacks.copy() if old else []  # objective sets, the Sinkside's first
        self.claimed: list[int] = old.claimed.copy() if old else [0] * len(rules.objectives)
        self.artifact_bag: list[int] = old.artifact_bag.copy() if old else list(range(len(rules.artifacts)))
        self.found: list[int] = old.found.copy() if old else []
        self.dials: list[int] = old.dials.copy() if old else [1] * 4
        self.market: list[int] = old.market.copy() if old else rules.market_start.copy()
        self.sonar: int = old.sonar if old else 0
        self.survivors: int = old.survivors if old else 0

        self.task: Effect = old.task if old else Effect(PLAY)  # what is being decided or drawn
        self.tasks: list[Effect] = old.tasks.copy() if old else []  # the next one last
        self.traded: list[int] = old.traded.copy() if old else [0] * 4  # bought less sold in this turn
        self.sails: list[int] = old.sails.copy() if old else []  # each skiff's steps left
        self.drawn: list[int] = old.drawn.copy() if old else []
        self.dice: list[int] = old.dice.copy() if old else []  # of the last roll: depths, or research dice
        self.faces: list[int] = old.faces.copy() if old else []
        self.researching: bool = old.researching if old else False
        self.wilds: list[int] = old.wilds.copy() if old else []
        self.effects_seen: int = old.effects_seen if old else 0  # a bit for each kind
        if old is None:
            self._set_up()

    def _set_up(self) -> None:
        rules = self.rules
        for seat, player in enumerate(self.players):
            player.currency = rules.starting_currency[seat]
            player.hand = rules.starters.copy()
            player.hexes = [rules.homes[seat]]
            player.add_skiff()
            self.sea[rules.homes[seat]] = Placed(NONE, 0, seat)
        decks = [Effect(REVEAL, 1, deck) for deck in range(5)]
        removals = [Effect(REMOVE, 1, guild) for guild in range(4)]
        self.push(decks + [Effect(OBJECTIVE, 2 * rules.players)] + removals + [Effect(PLAY)])
        interpreter.run(self)

    def clone(self) -> FlotillaState:
        return FlotillaState(self.rules, self)

    def push(self, effects: list[Effect]) -> None:
        """Do these next, in this order."""
        for index in range(len(effects) - 1, -1, -1):
            self.tasks.append(effects[index])

    def placed(self, here: int) -> Placed:
        placed = self.sea[here]
        assert placed is not None
        return placed

    def score(self, points: int, source: int) -> None:
        """FL4 and FL30."""
        self.player.points[source] += points
        self.supply = max(0, self.supply - points)
        if self.supply == 0 and not self.last_round:
            self.last_round = self.round + 1
            self.by_supply = True

    def legal_actions(self) -> list[int]:
        return [] if self.to_move == OVER else steps.choices(self)

    def sample_chance(self, rng: Rng) -> int:
        return rng.pick(steps.choices(self))

    def perform(self, action: int) -> None:
        steps.perform(self, action)
        interpreter.run(self)

    def refusal(self, action: int) -> str:
        return refusals.refusal(self, action)

    def scores(self) -> list[int]:
        return [scoring.total(self, seat) for seat in range(self.rules.players)]

    def winners(self) -> list[int]:
        return scoring.winners(self) if self.to_move == OVER else []

    def ending(self) -> str:
        if self.to_move != OVER:
            return ""
        return "point supply" if self.by_supply else "round limit"

    def to_dict(self) -> dict[str, Any]:
        return summary.summary(self)
