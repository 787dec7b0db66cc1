"""What effects and resources are worth to the player whose turn it is.

A point counts 1. Self-play has found that what builds an engine should count for far more while the game is young.
"""

from __future__ import annotations

from typing import Final

from driftboard.games.flotilla.rules import crew, dice, interpreter, market, scoring, sea, tracks
from driftboard.games.flotilla.rules.effects import Effect
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.words import (
    BUILD,
    CONSOLATION,
    COPY,
    CURRENCY,
    DIVE,
    DRAW,
    NONE,
    OUTPOSTS,
    POINTS,
    RECRUIT,
    RESEARCH,
    RESOURCE,
    SEAL,
    SEALS,
    SINKSIDE,
    SKIFF_PRICE,
    SKIFFS,
    SKYSIDE,
    SURVIVOR,
    TOXICITY,
    TRANSACTIONS,
    VOCABULARY,
)

PLAIN: Final = ["influence", "dial", "artifact", "sonar"]  # worth the same whenever they come


class Weights:
    """Pairs are by side."""

    def __init__(self, values: dict[str, float]) -> None:
        self.turn_round = values["turn_round"]
        self.plain = [values[kind] if kind in PLAIN else 0.0 for kind in VOCABULARY]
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


class Appraiser:
    def __init__(self, state: FlotillaState, weights: Weights) -> None:
        self.state = state
        self.weights = weights
        self.side = state.player.side
        # Investments fade as the point supply runs out.
        self.future = 0.0 if state.last_round else min(1.0, 0.15 + 1.5 * state.supply / state.rules.points)
        floor = 1.0 / scoring.CURRENCY_FOR_A_POINT
        rich = min(1.0, 40.0 / (1 + state.player.currency))
        self.currency = floor + (weights.currency[self.side] - floor) * self.future * rich
        self.lacking: list[int] = []

    def favorite(self, tile: int) -> float:
        """How much a tile would add to the districts that the player has or holds."""
        state = self.state
        tiles = state.rules.tiles
        district = tiles[tile].district
        worth = state.dials[district] + 2.0 * tiles[tile].building - 0.7 * sum(tiles[tile].cost)
        for here in state.player.hexes[1:]:
            worth += self.weights.kin * (tiles[state.placed(here).tile].district == district)
        for held in state.player.reserve:
            worth += 0.5 * self.weights.kin * (tiles[held].district == district)
        return worth

    def lack(self, guild: int) -> int:
        """How many more of a resource the three best tiles in the reserve would take."""
        if not self.lacking:
            self.lacking = [-count for count in self.state.player.resources]
            for tile in sorted(self.state.player.reserve, key=lambda tile: -self.favorite(tile))[:3]:
                for other in range(4):
                    self.lacking[other] += self.state.rules.tiles[tile].cost[other]
        return self.lacking[guild]

    def resource(self, guild: int, held: int) -> float:
        """One more of a resource, with `held` 0, or the last one held, with 1."""
        floor = 1.0 / scoring.RESOURCES_FOR_A_POINT
        if self.side == SKYSIDE and self.lack(guild) + held > 0:
            return self.weights.needed
        return floor + (self.weights.resource[self.side] - floor) * self.future

    def transaction(self, action: int) -> float:
        state, rules = self.state, self.state.rules
        if action < rules.skiff:
            guild = (action - rules.buy) % 4
            step = 1 if action < rules.sell else -1
            traded = state.traded[guild]
            points = market.overflow(state, guild, traded + step) - market.overflow(state, guild, traded)
            return points + step * (self.resource(guild, int(step < 0)) - market.price(state, guild) * self.currency)
        if action == rules.skiff:
            soon = min(1.0, max(0.0, self.weights.turn_round - state.round) / 10.0)
            spare = (SKIFFS - len(state.player.skiffs)) / SKIFFS
            return self.weights.skiff * self.future * soon * (0.5 + spare) - SKIFF_PRICE * self.currency
        value = market.values_left(state, action - rules.outpost)[0]
        return value * self.weights.outpost - market.outpost_price(state) * self.currency

    def _transactions(self, count: int) -> float:
        state = self.state
        gains: list[float] = []
        for action in market.choices(state)[1:]:
            gain = self.transaction(action)
            if gain > 0.0 and action < state.rules.skiff:
                selling = action >= state.rules.sell
                gains += [gain] * (state.player.resources[action - state.rules.sell] if selling else 1)
            elif gain > 0.0 and state.player.outposts < OUTPOSTS:
                gains.append(gain * (1.0 if not gains or max(gains) < gain else 0.3))
        gains.sort(reverse=True)
        total = 0.0
        for gain in gains[:count]:
            total += gain
        return total

    def seal(self, guild: int) -> float:
        state = self.state
        if sum(state.player.seals) == SEALS:
            return float(CONSOLATION)
        if guild == NONE:
            return self.weights.seal + 2.0
        before = scoring.majority(state, state.seat, guild)
        state.player.seals[guild] += 1
        gain = scoring.majority(state, state.seat, guild) - before
        state.player.seals[guild] -= 1
        return self.weights.seal * self.future + gain * (1.0 - 0.65 * self.future)

    def recruit(self, deck: int) -> float:
        """A guild that the crew lacks is worth more, since each does what the others cannot."""
        state, worth = self.state, self.weights.recruit * self.future
        if deck == NONE:
            return worth
        if state.tops[deck] == NONE:
            return float(CONSOLATION)
        worth *= 0.5 + 0.5 * state.rules.cards[state.tops[deck]].tier
        return worth / (1.0 + self.weights.sated * crew.members(state, deck))

    def ring(self, guild: int, space: int) -> float:
        """A step onto a space: its reward, or the best mean of the rewards from there on."""
        worths = [self.effects(reward) for reward in self.state.rules.rings[guild]]
        best = total = worths[space]
        for steps in range(2, len(worths)):
            onward = tracks.spaces_after(self.state, guild, space)
            space = onward[0] if worths[onward[0]] > worths[onward[-1]] else onward[-1]
            total += worths[space]
            best = max(best, self.weights.ahead * total / steps)
        return best

    def _survivors(self, count: int) -> float:
        ring, total = self.state.rules.survivor_ring, 0.0
        for step in range(1, count + 1):
            total += self.effects([e for e in ring[(self.state.survivors + step) % len(ring)] if e.kind != SURVIVOR])
        return total * self.weights.survivor

    def effects(self, effects: list[Effect]) -> float:
        total = 0.0
        for effect in effects:
            total += self._effect(effect, interpreter.amount_of(self.state, effect))
        return total

    def _effect(self, effect: Effect, amount: int) -> float:
        state, weights, kind = self.state, self.weights, effect.kind
        player = state.player
        if kind == POINTS:
            return float(amount)
        if kind == CURRENCY:
            return amount * self.currency
        if kind == RESOURCE:
            guilds = [0, 1, 2, 3] if effect.guild == NONE else [effect.guild]
            return amount * max([self.resource(guild, 0) for guild in guilds])
        if kind == TOXICITY:
            return -weights.toxicity * max(amount, -player.tracker)
        if kind == TRANSACTIONS:
            return self._transactions(amount)
        if kind == SEAL:
            return amount * self.seal(effect.guild)
        if kind == RECRUIT:
            return amount * self.recruit(effect.guild)
        if kind == SURVIVOR:
            return self._survivors(amount)
        if kind == DRAW:
            unused = len(player.reserve) + len([here for here in player.hexes if dice.is_fresh(state, here)]) * (
                1 - self.side
            )
            kept = min(amount, effect.detail, len(state.bag))
            return kept * weights.tile[self.side] * self.future * 4.0 / (4 + unused) - 0.5 * amount * weights.toxicity
        if kind == BUILD:
            ready = len([tile for tile in player.reserve if sea.affordable(state, tile)])
            return min(amount, ready, sum(player.resources) // 2 + 1) * weights.build * (1.0 + 0.1 * len(player.hexes))
        if kind == DIVE:
            return len(dice.dive_dice(state, effect)) * weights.die
        if kind == RESEARCH:
            return amount * (weights.research * (1.0 + 0.15 * len(state.found)) + effect.detail * self.currency / 3.0)
        if kind == COPY:
            return max([0.0] + [self.card(state.players[seat].discards[-1]) for seat in crew.models(state)])
        return amount * weights.plain[kind]

    def card(self, card: int) -> float:
        state = self.state
        face = state.rules.cards[card].faces[self.side]
        if self.side == SINKSIDE:
            adrift = sum(state.player.cargo) + len([h for h in state.player.skiffs if not dice.is_fresh(state, h)])
            return self.effects(face.effects) + self.weights.sail * min(face.value, 3) * adrift
        return self.effects(face.effects) + face.value * self.currency
