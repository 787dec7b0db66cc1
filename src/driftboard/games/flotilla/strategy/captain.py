"""How a bot plays Flotilla: at each step it takes what is worth most."""

from __future__ import annotations

from typing import Final

from driftboard.bots.strategy import Plan, TunedStrategy
from driftboard.engine.game import State
from driftboard.engine.rng import Rng
from driftboard.games.flotilla.rules import scoring
from driftboard.games.flotilla.rules.effects import INFLUENCE, KEEP, LOAD, PLAY, TURN
from driftboard.games.flotilla.rules.state import FlotillaGame, FlotillaState
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import GUILD_COUNT, SIDES
from driftboard.games.flotilla.strategy.appraiser import Appraiser, Weights, worths_by_kind
from driftboard.games.flotilla.strategy.choices import VALUATIONS, haste
from driftboard.games.flotilla.strategy.worth import WORTHS

_ON_EITHER_SIDE: Final = {
    "points": "your points",
    "majorities": "your seals",
    "seals": "your seals",
    "penalty": "your toxicity",
    "toxicity": "your toxicity",
}
_BY_SIDE: Final = {
    "constant": "",
    "currency": "your currency",
    "resources": "your resources",
    "crew_tiers": "your crew",
    "cards_missing": "your hand",
    "fresh_tiles": "your tiles",
    "reserve_tiles": "your tiles",
    "best_district": "your districts",
    "skiffs": "your skiffs",
    "cargo": "your cargo",
    "outposts": "your outposts",
}
FEATURES: Final = _ON_EITHER_SIDE | {f"{side}_{name}": label for side in SIDES for name, label in _BY_SIDE.items()}
STAGES: Final = 8
ROUNDS_AHEAD: Final = 3
MOST_PLANS: Final = 5
USEFUL_CURRENCY: Final = 60
HOPELESS: Final = 40.0  # a plan whose merit is this far below the best is not tried
CARELESS: Final = 0.8  # how often a beginner takes any of the five best cards, rings or tiles
TURNING_WHIM: Final = 0.3  # how often a beginner turns Skyside, between these two rounds
EARLIEST_TURN: Final = 6
LATEST_TURN: Final = 20


def _flotilla(state: State) -> FlotillaState:
    assert isinstance(state, FlotillaState)
    return state


def tuned_on(tables: Tables) -> str:
    """The house set whose weights and network suit these components."""
    name: str = tables.components.get("bots", "house")
    return name


class CaptainStrategy(TunedStrategy):
    def __init__(self, game: FlotillaGame) -> None:
        super().__init__(game, "driftboard.games.flotilla.strategy", FEATURES, tuned_on(game.tables))
        self.valuations = VALUATIONS
        self.worths = worths_by_kind(WORTHS)
        self.tune(self.weights)
        self.medium_playouts = 2
        self.hard_playouts = 80
        self.playouts_per_plan = 8
        self.greed = 0.02
        self.trust = 0.003

    def tune(self, weights: dict[str, float]) -> None:
        self.weights = weights
        self.tuned = Weights(weights)

    def _plans(self, state: FlotillaState, most: int) -> list[Plan]:
        return self.valuations[state.phase_name()].plans(Appraiser(state, self.tuned, self.worths), most)

    def plans(self, state: State, rng: Rng, most: int) -> list[Plan]:
        flotilla = _flotilla(state)
        plans = self._plans(flotilla, 1 if flotilla.task.kind == LOAD else min(most, MOST_PLANS))
        return [plan for plan in plans if plan.merit > plans[0].merit - HOPELESS]

    def quick(self, state: State, rng: Rng) -> list[int]:
        return self._plans(_flotilla(state), 1)[0].actions

    def casual(self, state: State, rng: Rng) -> list[int]:
        flotilla = _flotilla(state)
        if flotilla.task.kind == TURN:
            felt_round = flotilla.round + haste(Appraiser(flotilla, self.tuned, self.worths))
            turns = rng.unit() <= TURNING_WHIM and EARLIEST_TURN <= felt_round <= LATEST_TURN
            return [flotilla.tables.turn.action if turns else flotilla.tables.stay.action]
        plans = self._plans(flotilla, MOST_PLANS)
        careless = flotilla.task.kind in (PLAY, INFLUENCE, KEEP) and rng.unit() < CARELESS
        return plans[rng.below(len(plans)) if careless else 0].actions

    def settled(self, start: State, state: State) -> bool:
        now, then = _flotilla(state), _flotilla(start)
        return now.round >= then.round + ROUNDS_AHEAD and now.task.kind == PLAY and not now.last_round

    def stage(self, state: State) -> int:
        return STAGES * _flotilla(state).supply // _flotilla(state).tables.points

    def named_features(self, state: State, seat: int) -> dict[str, float]:
        flotilla = _flotilla(state)
        tables, player = flotilla.tables, flotilla.players[seat]
        placed = [flotilla.placed(here) for here in player.ocean()]
        districts = [0] * GUILD_COUNT
        for tile in [spot.tile for spot in placed] + player.reserve:
            districts[tables.tiles[tile].district] += 1
        counts = {
            "points": sum(player.points),
            "majorities": scoring.majorities(flotilla, seat),
            "seals": sum(player.seals),
            "penalty": tables.penalties[player.marker],
            "toxicity": player.tracker,
        }
        own_side = {
            "constant": 1,
            "currency": min(player.currency, USEFUL_CURRENCY),
            "resources": sum(player.resources),
            "crew_tiers": sum([tables.cards[card].tier for card in player.crew()]),
            "cards_missing": -len(player.discards),
            "fresh_tiles": len([spot for spot in placed if not spot.depleted]),
            "reserve_tiles": len(player.reserve),
            "best_district": max([count * (1 + flotilla.dials[guild]) for guild, count in enumerate(districts)]),
            "skiffs": len(player.skiffs),
            "cargo": player.all_barrels(),
            "outposts": player.outposts,
        }
        for name, count in own_side.items():
            counts[f"{SIDES[player.side]}_{name}"] = count
        return {name: float(count) for name, count in counts.items()}
