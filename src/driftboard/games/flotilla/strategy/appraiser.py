"""What cards, resources and rings are worth to the player whose turn it is.

A point counts 1. Self-play has found that what builds an engine should count for far more while the game is young.
"""

from __future__ import annotations

from typing import Final

from driftboard.games.flotilla.rules import objectives, scoring
from driftboard.games.flotilla.rules.effects import DIAL, KINDS, SURVIVOR, VOCABULARY, Effect
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.steps.end_turn import overflow
from driftboard.games.flotilla.rules.steps.influence import spaces_after
from driftboard.games.flotilla.rules.steps.seal import has_seal
from driftboard.games.flotilla.rules.steps.spend import bonuses
from driftboard.games.flotilla.rules.steps.turn import skiff_sale
from driftboard.games.flotilla.rules.words import GUILD_COUNT, NONE, SINKSIDE, SKYSIDE

LEAST_FUTURE: Final = 0.15  # what investments still count with the supply all but empty
FUTURE_PER_SUPPLY: Final = 1.5
RICH: Final = 40.0  # beyond this much currency, each dollar is worth less
BUILDING_BONUS: Final = 2.0
COST_PER_RESOURCE: Final = 0.7
HELD_KIN: Final = 0.5  # a tile in the reserve, against one that is built
TILES_PLANNED: Final = 3
SKIFF_ROUNDS: Final = 10.0  # that a skiff needs to pay in full
ANY_GUILD_BONUS: Final = 2.0  # for a seal that may go anywhere
MAJORITY_DOUBT: Final = 0.65  # how little an early majority is trusted
USEFUL_SAIL: Final = 3
DIAL_PER_TILE: Final = 0.5  # for each tile of its district that is still to be built


class Weights:
    """Pairs are by side."""

    def __init__(self, values: dict[str, float]) -> None:
        self.turn_round = values["turn_round"]
        self.plain = [values.get(name, 0.0) for name in KINDS]  # for effects that are worth the weight of their name
        self.currency = [values["currency_sink"], values["currency_sky"]]
        self.resource = [values["resource_sink"], values["resource_sky"]]
        self.tile = [values["tile_sink"], values["tile_sky"]]
        self.rally = [values["rally_sink"], values["rally_sky"]]
        self.needed = values["needed"]  # a resource that a tile in the reserve lacks
        self.toxicity = values["toxicity"]
        self.seal = values["seal"]
        self.recruit = values["recruit"]
        self.survivor = values["survivor"]  # against the rewards of the ring's next spaces
        self.sated = values["sated"]  # each card already held of a recruit's guild
        self.build = values["build"]
        self.die = values["die"]
        self.research = values["research"]
        self.skiff = values["skiff"]
        self.sail = values["sail"]
        self.outpost = values["outpost"]  # against its points
        self.ahead = values["ahead"]  # a ring's later spaces, against the next
        self.eager = values["eager"]  # a rally, once it is time to turn
        self.pair = values["pair"]  # two wedges that a third could complete
        self.far = values["far"]  # each step from the starting tile
        self.room = values["room"]  # on a skiff over a fresh tile
        self.depth = values["depth"]
        self.open_deck = values["open_deck"]
        self.kin = values["kin"]  # each tile already held of the same district


class Worth:
    """What one kind of effect is worth."""

    def of(self, judge: Appraiser, effect: Effect, amount: int) -> float:
        raise NotImplementedError


def worths_by_kind(worths: dict[str, Worth]) -> list[Worth]:
    return [worths[name] if name in VOCABULARY else Worth() for name in KINDS]


class Appraiser:
    def __init__(self, state: FlotillaState, weights: Weights, worths: list[Worth]) -> None:
        self.state = state
        self.weights = weights
        self.worths = worths
        self.side = state.player.side
        # Investments fade as the point supply runs out.
        future = LEAST_FUTURE + FUTURE_PER_SUPPLY * state.supply / state.tables.points
        self.future = 0.0 if state.last_round else min(1.0, future)
        floor = 1.0 / state.tables.currency_for_a_point
        rich = min(1.0, RICH / (1 + state.player.currency))
        self.currency = floor + (weights.currency[self.side] - floor) * self.future * rich
        self.lacking: list[int] = []
        self.rescues: list[float] = []  # what the next spaces of the survivors' ring are worth, as far as was asked

    def is_sinkside(self) -> bool:
        return self.side == SINKSIDE

    def favorite(self, tile: int) -> float:
        """How much a tile would add to the districts that the player has or holds."""
        state = self.state
        tiles = state.tables.tiles
        district = tiles[tile].district
        worth = (
            state.dials[district] + BUILDING_BONUS * tiles[tile].building - COST_PER_RESOURCE * sum(tiles[tile].cost)
        )
        for here in state.player.ocean():
            worth += self.weights.kin * (tiles[state.placed(here).tile].district == district)
        for held in state.player.reserve:
            worth += HELD_KIN * self.weights.kin * (tiles[held].district == district)
        return worth

    def lack(self, guild: int) -> int:
        """How many more of a resource the best tiles in the reserve would take."""
        if not self.lacking:
            self.lacking = [-count for count in self.state.player.resources]
            for tile in sorted(self.state.player.reserve, key=lambda tile: -self.favorite(tile))[:TILES_PLANNED]:
                for other in range(GUILD_COUNT):
                    self.lacking[other] += self.state.tables.tiles[tile].cost[other]
        return self.lacking[guild]

    def resource(self, guild: int, last_held: bool = False) -> float:
        """One more of a resource, or else the last one that is held."""
        floor = 1.0 / self.state.tables.resources_for_a_point
        if self.side == SKYSIDE and self.lack(guild) + int(last_held) > 0:
            return self.weights.needed
        return floor + (self.weights.resource[self.side] - floor) * self.future

    def transaction(self, action: int) -> float:
        state, tables = self.state, self.state.tables
        if tables.buy.contains(action):
            return self._trade(tables.buy.guild(action), 1)
        if tables.sell.contains(action):
            return self._trade(tables.sell.guild(action), -1)
        if tables.outpost.contains(action):
            value = objectives.points_for(state, tables.outpost.stack(action))
            return value * self.weights.outpost - objectives.outpost_price(state) * self.currency
        soon = min(1.0, max(0.0, self.weights.turn_round - state.round) / SKIFF_ROUNDS)
        spare = (tables.most_skiffs - len(state.player.skiffs)) / tables.most_skiffs
        profit = max(0, skiff_sale(state) - tables.skiff_price)  # the weight stands for any lesser sale
        price = -profit if profit and not state.last_round else tables.skiff_price
        return self.weights.skiff * self.future * soon * (0.5 + spare) - price * self.currency

    def sale_at_stake(self) -> int:
        """The currency that the player's skiffs would lose if a rival turned first. Below 0, it pays to wait."""
        state = self.state
        return (skiff_sale(state) - skiff_sale(state, 1)) * len(state.player.skiffs)

    def bonuses(self, guild: int) -> float:
        return self.effects(bonuses(self.state, guild))

    def dial_raises(self) -> list[float]:
        """What each step that the dials have left is worth, the best first."""
        state = self.state
        raises: list[float] = []
        for guild, level in enumerate(state.dials):
            held = len([tile for tile in state.player.reserve if state.tables.tiles[tile].district == guild])
            worth = self.weights.plain[DIAL] * self.future + DIAL_PER_TILE * held
            raises += [worth] * (state.tables.highest_dial - level)
        raises.sort(reverse=True)
        return raises

    def _trade(self, guild: int, bought: int) -> float:
        state = self.state
        traded = state.traded[guild]
        points = overflow(state, guild, traded + bought) - overflow(state, guild, traded)
        return points + bought * (self.resource(guild, bought < 0) - state.price(guild) * self.currency)

    def seal(self, guild: int) -> float:
        state = self.state
        if not has_seal(state):
            return float(state.tables.consolation)
        if guild == NONE:
            return self.weights.seal + ANY_GUILD_BONUS
        gain = scoring.majority(state, state.seat, guild, more=1) - scoring.majority(state, state.seat, guild)
        return self.weights.seal * self.future + gain * (1.0 - MAJORITY_DOUBT * self.future)

    def recruit(self, deck: int) -> float:
        """A guild that the crew lacks is worth more, since each does what the others cannot."""
        state, worth = self.state, self.weights.recruit * self.future
        if deck == NONE:
            return worth
        if state.tops[deck] == NONE:
            return float(state.tables.consolation)
        worth *= 0.5 + 0.5 * state.tables.cards[state.tops[deck]].tier
        return worth / (1.0 + self.weights.sated * state.members(deck))

    def ring(self, guild: int, space: int) -> float:
        """A step onto a space: its reward, or the best mean of the rewards from there on."""
        worths = [self.effects(reward) for reward in self.state.tables.rings[guild]]
        best = total = worths[space]
        for steps in range(2, len(worths)):
            onward = spaces_after(self.state.tables, guild, space)
            space = onward[0] if worths[onward[0]] > worths[onward[-1]] else onward[-1]
            total += worths[space]
            best = max(best, self.weights.ahead * total / steps)
        return best

    def rescue(self, steps: int) -> float:
        """The reward so many spaces on round the survivors' ring, from 1, without any further rescues."""
        ring = self.state.tables.survivor_ring
        place = (steps - 1) % len(ring)
        while len(self.rescues) <= place:
            rewards = ring[(self.state.survivors + len(self.rescues) + 1) % len(ring)]
            self.rescues.append(self.effects([reward for reward in rewards if reward.kind != SURVIVOR]))
        return self.rescues[place]

    def effects(self, effects: list[Effect]) -> float:
        total = 0.0
        for effect in effects:
            total += self.worths[effect.kind].of(self, effect, self.state.amount_of(effect))
        return total

    def card(self, card: int) -> float:
        state = self.state
        face = state.tables.cards[card].faces[self.side]
        if self.side == SKYSIDE:
            return self.effects(face.effects) + face.value * self.currency
        adrift = state.player.all_barrels() + len([here for here in state.player.skiffs if not state.is_fresh(here)])
        return self.effects(face.effects) + self.weights.sail * min(face.value, USEFUL_SAIL) * adrift
