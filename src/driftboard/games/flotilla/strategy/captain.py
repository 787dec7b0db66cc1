"""How a bot plays Flotilla: at each step it takes what is worth most."""

from __future__ import annotations

from typing import Final

from driftboard.bots.strategy import Plan, TunedStrategy, best_first
from driftboard.engine.game import State
from driftboard.engine.rng import Rng
from driftboard.games.flotilla.rules import dice, market, scoring, steps, tracks
from driftboard.games.flotilla.rules.game import FlotillaGame
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.words import (
    ASSIGN_WILD,
    BUILD,
    COPY,
    DIAL,
    DONE,
    INFLUENCE,
    KEEP,
    LOAD,
    PLACE,
    PLAY,
    RALLY,
    RECRUIT,
    RESOURCE,
    SAIL,
    SEAL,
    SINKSIDE,
    TRANSACTIONS,
    TURN,
)
from driftboard.games.flotilla.strategy import charting
from driftboard.games.flotilla.strategy.worth import Appraiser, Weights

_BY_SIDE: Final = [
    "", "your currency", "your resources", "your crew", "your hand", "your tiles", "your tiles", "your districts",
    "your skiffs", "your cargo", "your outposts",
]  # fmt: skip
FEATURES: Final = ["your points", "your seals", "your seals", "your toxicity", "your toxicity"] + _BY_SIDE * 2
STAGES: Final = 8
ROUNDS_AHEAD: Final = 3
HOPELESS: Final = 40.0  # a plan whose merit is this far below the best is not tried
CARELESS: Final = 0.8  # how often a beginner takes any of the five best cards, rings or tiles


def _flotilla(state: State) -> FlotillaState:
    assert isinstance(state, FlotillaState)
    return state


class CaptainStrategy(TunedStrategy):
    def __init__(self, game: FlotillaGame) -> None:
        super().__init__(game, "driftboard.games.flotilla.strategy", FEATURES)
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
        judge = Appraiser(state, self.tuned)
        rules, kind = state.rules, state.task.kind
        if kind == SAIL:
            return [charting.sail_plan(judge)]
        if kind == PLACE:
            return charting.placements(judge, state.task.detail, [], most)
        actions = state.legal_actions()
        if kind == BUILD or (kind == KEEP and judge.side == SINKSIDE):
            first = rules.build if kind == BUILD else rules.keep
            plans = [Plan([DONE], 0.0)]
            for action in sorted(actions[1:], key=lambda action: -judge.favorite(action - first))[:4]:
                for plan in charting.placements(judge, action - first, [action], min(2, most)):
                    plan.merit -= 0.4 * sum(rules.tiles[action - first].cost) if kind == BUILD else 0.0
                    plans.append(plan)
            return best_first(plans, most)
        return best_first([Plan([action], self._merit(judge, kind, action)) for action in actions], most)

    def _merit(self, judge: Appraiser, kind: int, action: int) -> float:
        state = judge.state
        rules, player = state.rules, state.player
        if action == DONE:
            return 0.0
        if kind == PLAY:
            return self._card_merit(judge, action - rules.play)
        if kind == INFLUENCE:
            return judge.ring((action - rules.influence) % 4, tracks.next_space(state, action - rules.influence))
        if kind == TRANSACTIONS:
            return judge.transaction(action)
        if kind == KEEP:
            return judge.favorite(action - rules.keep)
        if kind == COPY:
            return judge.card(state.players[action - rules.copy].discards[-1])
        if kind == TURN:
            # Far from its planned round, the search is not allowed to talk a bot out of its plan.
            return 8.0 * self._due(state) if action == rules.turn else 0.0
        if kind == LOAD:
            resource = rules.tiles[state.placed(player.skiffs[action - rules.load]).tile].resource
            return 0.1 * market.price(state, resource) + 0.1 * player.barrels(action - rules.load)
        if action >= rules.deplete:
            return 0.1 * rules.grid.distance(action - rules.deplete, player.hexes[0])
        return self._guild_merit(judge, kind, action - steps.first_guild_action(state))

    def _due(self, state: FlotillaState) -> float:
        """How many rounds overdue turning is. With a quarter of the supply left, it is too late."""
        return state.round - self.tuned.turn_round + 0.5 if state.supply * 4 > state.rules.points else -10.0

    def _card_merit(self, judge: Appraiser, card: int) -> float:
        state = judge.state
        merit = judge.card(card)
        for effect in state.rules.cards[card].faces[judge.side].effects:
            if effect.kind == RALLY and state.round != state.last_round:
                merit += self.tuned.rally[judge.side] * len(state.player.discards) - 2.0
                merit += self.tuned.eager if judge.side == SINKSIDE and self._due(state) > 0.0 else 0.0
        return merit

    def _guild_merit(self, judge: Appraiser, kind: int, guild: int) -> float:
        state = judge.state
        if kind == RESOURCE:
            return judge.resource(guild, 0) + 0.02 * market.price(state, guild)
        if kind == SEAL:
            return judge.seal(guild)
        if kind == RECRUIT:
            return judge.recruit(guild)
        if kind == ASSIGN_WILD:
            counts = dice.research_counts(state)
            short = dice.DICE_FOR_BONUSES - counts[guild]
            return judge.effects(dice.bonuses(state, guild)) + 0.1 if 0 < short <= counts[4] else 0.0
        assert kind == DIAL
        tiles = [state.placed(here).tile for here in state.player.hexes[1:]] + state.player.reserve
        return 0.5 * len([tile for tile in tiles if state.rules.tiles[tile].district == guild])

    def plans(self, state: State, rng: Rng, most: int) -> list[Plan]:
        flotilla = _flotilla(state)
        plans = self._plans(flotilla, 1 if flotilla.task.kind == LOAD else min(most, 5))
        return [plan for plan in plans if plan.merit > plans[0].merit - HOPELESS]

    def quick(self, state: State, rng: Rng) -> list[int]:
        return self._plans(_flotilla(state), 1)[0].actions

    def casual(self, state: State, rng: Rng) -> list[int]:
        flotilla = _flotilla(state)
        if flotilla.task.kind == TURN:
            return [flotilla.rules.turn + int(rng.unit() > 0.3 or not 6 <= flotilla.round <= 20)]
        plans = self._plans(flotilla, 5)
        careless = flotilla.task.kind in (PLAY, INFLUENCE, KEEP) and rng.unit() < CARELESS
        return plans[rng.below(len(plans)) if careless else 0].actions

    def settled(self, start: State, state: State) -> bool:
        now, then = _flotilla(state), _flotilla(start)
        return now.round >= then.round + ROUNDS_AHEAD and now.task.kind == PLAY and not now.last_round

    def stage(self, state: State) -> int:
        return STAGES * _flotilla(state).supply // _flotilla(state).rules.points

    def features(self, state: State, seat: int) -> list[float]:
        flotilla = _flotilla(state)
        rules, player = flotilla.rules, flotilla.players[seat]
        _, _, penalty, seals = scoring.final_parts(flotilla, seat)
        placed = [flotilla.placed(here) for here in player.hexes[1:]]
        districts = [0, 0, 0, 0]
        for tile in [spot.tile for spot in placed] + player.reserve:
            districts[rules.tiles[tile].district] += 1
        counts = [
            1, min(player.currency, 60), sum(player.resources), sum([rules.cards[card].tier for card in player.crew()]),
            -len(player.discards), len([spot for spot in placed if not spot.depleted]), len(player.reserve),
            max([count * (1 + flotilla.dials[guild]) for guild, count in enumerate(districts)]), len(player.skiffs),
            sum(player.cargo), player.outposts,
        ]  # fmt: skip
        blank = [0] * len(counts)
        shared = [sum(player.points), seals, sum(player.seals), penalty, player.tracker]
        return [float(count) for count in shared + (counts + blank if player.side == SINKSIDE else blank + counts)]
