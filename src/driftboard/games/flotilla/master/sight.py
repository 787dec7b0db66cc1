"""Working out what a player sees."""

from __future__ import annotations

from typing import Final

from driftboard.bots.master.features import LEAD, QUARTERS
from driftboard.games.flotilla.master import features as f
from driftboard.games.flotilla.master.deeds import DEED_OF, Catalog, size_of
from driftboard.games.flotilla.master.layout import Layout, Prospect, missing, prospects
from driftboard.games.flotilla.master.scripts import NEVER, Timing
from driftboard.games.flotilla.master.standings import Rivals, Standings
from driftboard.games.flotilla.rules import effects, objectives
from driftboard.games.flotilla.rules.effects import Effect
from driftboard.games.flotilla.rules.pieces import Player
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps import dive, turn
from driftboard.games.flotilla.rules.steps.end_turn import overflow
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import DEEP, GUILD_COUNT, NONE, SINKSIDE, SKYSIDE, SURVIVORS

USEFUL_CURRENCY: Final = 90
NEAR: Final = 6  # rescues
FAR_ON_A_RING: Final = 7  # steps
MOST_SITES: Final = 4
URGENT: Final = 8  # rounds
NEARLY: Final = 8  # tiles, cards or seals short of an objective


def see_timing(seen: list[int], round_: int, timing: Timing) -> None:
    """Add a Sinksider's commitment to what it sees."""
    if timing.earliest == NEVER:
        seen[f.STAYS], seen[f.STAYS_FOR] = 1, seen[f.SUPPLY[SINKSIDE]]
        for feature in f.FOR_TURNING:
            seen[feature] = 0
    else:
        seen[f.MUST_TURN] = 1
        seen[f.WAIT] = max(0, timing.earliest - round_)
        seen[f.URGENCY] = max(0, min(URGENT, URGENT + round_ - timing.latest))


class Sight:
    def __init__(self, tables: Tables, catalog: Catalog) -> None:
        self.tables = tables
        self.catalog = catalog
        self.layouts: list[Layout | None] = [None] * tables.players
        self.rivals: Rivals | None = None
        self.bag: list[int] = []
        self.in_bag = [0] * GUILD_COUNT  # by district

    def layout(self, position: Position, seat: int) -> Layout:
        layout = self.layouts[seat]
        if layout is None or not layout.holds_for(position, position.players[seat]):
            layout = self.layouts[seat] = Layout(position, seat)
        return layout

    def see(self, position: Position, seat: int) -> list[int]:
        seen, player = f.FEATURES.blank(), position.players[seat]
        layout, standings = self.layout(position, seat), Standings(position)
        hopes = prospects(position, player, layout)
        self._game(seen, position, seat)
        self._holdings(seen, position, player)
        self._seals(seen, position, seat, standings)
        if player.side == SINKSIDE:
            self._sea(seen, position, player)
        seen[f.TILES[player.side]] = len(player.hexes) - 1
        seen[f.RESERVE] = len(player.reserve)
        seen[f.PAIRS[player.side]] = layout.open_pairs(position, player)
        self._objectives(seen, position, player, layout)
        self._districts(seen, position, player, hopes)
        self._cards(seen, position, seat)
        self._rings(seen, position, seat, standings)
        score = standings.scores[seat]
        if position.seat == seat:
            self._rest_of_the_turn(seen, position, hopes)
            for guild, traded in enumerate(position.traded):
                score += overflow(position, guild, traded) if traded else 0
        self._rivals(seen, position, seat, standings, score, hopes[0].hope)
        return seen

    def _game(self, seen: list[int], position: Position, seat: int) -> None:
        tables, side = self.tables, position.players[seat].side
        has_played = seat < position.seat or (seat == position.seat and position.task.kind != effects.PLAY)
        seen[f.PLAYERS] = tables.players
        seen[f.SUPPLY[side]] = 100 * position.supply // tables.points
        seen[f.SUPPLY_LEFT] = min(24, position.supply // tables.players)
        seen[f.ROUND[side]] = min(24, position.round)
        if position.last_round:
            seen[f.SUPPLY[side]] = seen[f.SUPPLY_LEFT] = 0
            seen[f.ENDING] = 1
            seen[f.TURNS_LEFT] = position.last_round - position.round + int(not has_played)
        seen[f.HAS_PLAYED] = int(has_played)
        seen[f.STILL_TO_PLAY] = tables.players - position.seat - int(position.task.kind != effects.PLAY)
        seen[f.STILL_TO_PLAY] -= int(not has_played)
        seen[f.SEAT] = seat
        seen[f.IS_SKYSIDE] = side
        seen[f.BAG] = min(40, len(position.bag))
        seen[f.ARTIFACTS] = len(position.artifact_bag)
        seen[f.BONUSES] = len(position.found) if side == SKYSIDE else 0
        seen[f.SONAR] = position.sonar
        if position.tops[SURVIVORS] != NONE:
            seen[f.TO_SURVIVOR_CARD] = max(0, NEAR - self.catalog.to_survivor_card[position.survivors])
        seen[f.TO_MILESTONE] = max(0, NEAR - self.catalog.to_milestone[position.survivors])

    def _holdings(self, seen: list[int], position: Position, player: Player) -> None:
        tables, side = self.tables, player.side
        resources = sale = prices = most = 0
        least = player.resources[0]
        for guild, count in enumerate(player.resources):
            space = max(0, min(len(tables.prices) - 1, position.market[guild] + position.traded[guild]))
            resources += count
            prices += tables.prices[space]
            sale += count * tables.prices[space]
            least, most = min(least, count), max(most, count)
            if space == 0:
                seen[f.AT_THE_BOTTOM] += 1
                seen[f.CHEAP_STOCK] += count
            elif space == len(tables.prices) - 1:
                seen[f.AT_THE_TOP] += 1
        seen[f.POINTS] = sum(player.points)
        seen[f.CURRENCY[side]] = min(USEFUL_CURRENCY, player.currency)
        seen[f.RESOURCES[side]] = resources
        seen[f.SCARCEST[side]] = least
        seen[f.MOST_PLENTIFUL[side]] = most
        seen[f.SALE[side]] = sale
        seen[f.PRICES[side]] = prices
        penalties = tables.penalties
        next_penalty = penalties[player.marker] - penalties[min(len(penalties) - 1, player.marker + 1)]
        seen[f.TRACKER] = player.tracker
        seen[f.NEXT_PENALTY] = next_penalty
        seen[f.TRACKER_COST] = player.tracker * next_penalty

    def _seals(self, seen: list[int], position: Position, seat: int, standings: Standings) -> None:
        player = position.players[seat]
        seen[f.SEALS] = sum(player.seals)
        for guild in range(GUILD_COUNT):
            prize, gain = standings.prize(seat, guild), standings.seal_gain(seat, guild)
            chased_by = 0
            for other in position.players:
                if other is not player and chased_by < other.seals[guild] <= player.seals[guild]:
                    chased_by = other.seals[guild]
            seen[f.MAJORITIES] += prize
            seen[f.SEAL_GAIN] = max(seen[f.SEAL_GAIN], gain)
            seen[f.SEAL_GAINS] += gain
            if prize:
                seen[f.SEAL_LEADS] += min(3, player.seals[guild] - chased_by)
                seen[f.SAFE_MAJORITIES] += prize if player.seals[guild] > chased_by + 1 else 0

    def _sea(self, seen: list[int], position: Position, player: Player) -> None:
        tables, home = self.tables, player.home()
        seen[f.SKIFFS] = len(player.skiffs)
        seen[f.SKIFF_SALE] = len(player.skiffs) * turn.skiff_sale(position)
        for stack in objectives.stacks_of(position, SKYSIDE):
            seen[f.TOWERS_ON_OFFER] += len(tables.objectives[stack][SKYSIDE].values) - position.claimed[stack]
        for skiff, here in enumerate(player.skiffs):
            barrels, steps = player.barrels(skiff), self.catalog.steps(home, here)
            seen[f.CARGO] += barrels
            seen[f.CARGO_STEPS] += barrels * steps
            seen[f.SKIFF_STEPS] += steps
            if barrels:
                for guild, count in enumerate(player.cargo(skiff)):
                    seen[f.CARGO_SALE] += count * position.price(guild)
            if position.is_fresh(here):
                tile = tables.tiles[position.placed(here).tile]
                seen[f.DIVERS] += 1
                seen[f.DIVER_DEPTH] += tile.depth
                seen[f.DIVER_PRICES] += position.price(tile.resource)
                seen[f.ROOM] += tables.hold - barrels
        fresh = by_home = near = deep = 0
        for here in player.ocean():
            placed = position.placed(here)
            deep += int(tables.tiles[placed.tile].depth == DEEP)
            if not placed.depleted:
                steps = self.catalog.steps(home, here)
                fresh, by_home, near = fresh + 1, by_home + int(steps == 1), near + int(steps == 2)
        seen[f.FRESH], seen[f.FRESH_BY_HOME], seen[f.FRESH_NEAR], seen[f.DEEP_TILES] = fresh, by_home, near, deep

    def _objectives(self, seen: list[int], position: Position, player: Player, layout: Layout) -> None:
        side, left = player.side, self.tables.most_outposts - player.outposts
        seen[f.OUTPOSTS[side]] = player.outposts
        if not left:
            return
        met: list[int] = []
        nearly = offered = 0
        for stack in objectives.stacks_of(position, side):
            objective = self.tables.objectives[stack][side]
            values = objective.values[position.claimed[stack] :]
            if not values:
                continue
            seen[f.OBJECTIVES_LEFT[side]] += len(values)
            times = layout.standing(position, player, objective.per) if objective.per else 1
            short = 0
            for need, least in objective.needs:
                short += max(0, least - layout.standing(position, player, need))
            for value in values:
                offered += value * times
                if not short:
                    met.append(value * times)
                elif short < NEARLY:
                    nearly += value * times * (NEARLY - short)
        price = objectives.outpost_price(position, player)
        seen[f.OUTPOST_PRICE[side]] = price
        seen[f.FREE_SITES[side]] = min(MOST_SITES, left, objectives.free_sites(position, player))
        seen[f.NEARLY_MET[side]] = nearly // NEARLY
        seen[f.ON_OFFER[side]] = offered
        if met:
            met.sort()
            seen[f.OBJECTIVE[side]] = met[-1]
            seen[f.OBJECTIVES[side]] = sum(met[-left:])
            seen[f.AFFORDABLE[side]] = met[-1] if price <= player.currency else 0

    def _districts(self, seen: list[int], position: Position, player: Player, hopes: list[Prospect]) -> None:
        side, resources = player.side, player.resources
        if position.bag != self.bag:
            self.bag, self.in_bag = position.bag.copy(), [0] * GUILD_COUNT
            for number in position.bag:
                self.in_bag[self.tables.tiles[number].district] += 1
        if side == SINKSIDE:
            resources = resources.copy()
            for skiff in range(len(player.skiffs)):
                for guild, count in enumerate(player.cargo(skiff)):
                    resources[guild] += count
        for place, prospect in enumerate(hopes):
            if place < len(f.DISTRICTS) or (side == SKYSIDE and prospect.tiles):
                prospect.pay_with(resources)
            if place >= len(f.DISTRICTS):
                seen[f.OTHER_HOPES[side]] += prospect.hope
                continue
            named = f.DISTRICTS[place]
            seen[named.hope[side]] = prospect.hope
            seen[named.tiles[side]] = len(prospect.tiles)
            seen[named.buildings[side]] = prospect.buildings
            seen[named.dial[side]] = position.dials[prospect.district]
            seen[named.lacking[side]] = prospect.lacking
            seen[named.in_reach[side]] = prospect.in_reach(position, resources, player.currency)
            for guild, count in enumerate(prospect.shopping):
                seen[named.shopping[side]] += count * position.price(guild)
            seen[named.in_bag[side]] = self.in_bag[prospect.district]
            if side == SKYSIDE:
                seen[named.size] = prospect.cluster.size
                seen[named.factor] = prospect.factor
                seen[named.next_points] = prospect.next_points
                seen[named.open_edges] = prospect.cluster.open_edges
                seen[named.payable] = prospect.payable
                seen[named.nearly] = prospect.nearly
        if side == SKYSIDE:
            left = resources.copy()
            for prospect in hopes:
                seen[f.BEST_BUILD] = max(seen[f.BEST_BUILD], prospect.best_build)
                for tile in prospect.tiles:
                    if seen[f.BUILDABLE] < 6 and not missing(tile, left):
                        seen[f.BUILDABLE] += 1
                        for guild in range(GUILD_COUNT):
                            left[guild] -= tile.cost[guild]

    def _cards(self, seen: list[int], position: Position, seat: int) -> None:
        cards, player = self.tables.cards, position.players[seat]
        side, crew = player.side, player.crew()
        deeds = self.catalog.cards[side]
        in_hand, in_crew, after_turning = [0] * len(f.DEEDS), [0] * len(f.DEEDS), [0] * len(f.DEEDS)
        for place, card in enumerate(crew):
            is_in_hand = place < len(player.hand)
            for deed in deeds[card]:
                size = deed.size if deed.per == NONE else deed.size * self._members(crew, deed.per)
                in_crew[deed.kind] += size
                if is_in_hand:
                    in_hand[deed.kind] += size
            if side == SINKSIDE:
                for deed in self.catalog.cards[SKYSIDE][card]:
                    after_turning[deed.kind] += deed.size * (1 if deed.per == NONE else self._members(crew, deed.per))
            tier = cards[card].tier
            if tier:
                seen[f.CREW[side]] += 1
                seen[f.CREW_TIERS[side]] += tier
                seen[f.HAND_TIERS[side]] += tier if is_in_hand else 0
        for kind in range(len(in_crew)):
            seen[f.IN_HAND[kind][side]] = in_hand[kind]
            seen[f.IN_CREW[kind][side]] = in_crew[kind]
            seen[f.AFTER_TURNING[kind]] = after_turning[kind]
        seen[f.HAND[side]] = len(player.hand)
        for other in position.players:
            if other is not player and other.side == side and other.discards:
                seen[f.MODEL] = max(seen[f.MODEL], 1 + cards[other.discards[-1]].tier)

    def _members(self, crew: list[int], guild: int) -> int:
        return len([card for card in crew if self.tables.cards[card].belongs_to(guild)])

    def _rings(self, seen: list[int], position: Position, seat: int, standings: Standings) -> None:
        player = position.players[seat]
        for guild, disk in enumerate(player.disks):
            space, top = self.catalog.rings[guild][disk], position.tops[guild]
            if top == NONE:
                seen[f.EMPTY_NEAR] += max(0, 4 - space.to_recruit)
            else:
                tier = self.tables.cards[top].tier
                seen[f.CARDS_ON_OFFER] += 1
                seen[f.NEAR_CARD[guild]] = max(0, FAR_ON_A_RING - space.to_recruit)
                if space.to_recruit == 1:
                    seen[f.NEXT_CARDS] += tier
                    seen[f.BEST_NEXT_CARD] = max(seen[f.BEST_NEXT_CARD], tier)
                elif space.to_recruit <= 3:
                    seen[f.SECOND_CARDS if space.to_recruit == 2 else f.THIRD_CARDS] += tier
                for other in position.players:
                    if other is not player and self.catalog.rings[guild][other.disks[guild]].to_recruit == 1:
                        seen[f.RIVALS_BY_CARDS] += tier
            gain, nearness = standings.seal_gain(seat, guild), max(0, FAR_ON_A_RING - space.to_seal)
            seen[f.NEAR_SEAL[guild]] = nearness
            seen[f.NEAR_SEAL_GAINS] += gain * nearness
            if space.has_seal:
                seen[f.NEXT_SEALS] += 1 + gain
            seen[f.NEXT_DRAWS[player.side]] += int(space.has_draw)
            seen[f.NEXT_RESOURCES[player.side]] += int(space.has_resource)
            seen[f.NEXT_SURVIVORS] += int(space.has_survivor)

    def _rest_of_the_turn(self, seen: list[int], position: Position, hopes: list[Prospect]) -> None:
        if position.task.kind == effects.PLAY:
            seen[f.TO_PLAY] = 1
            return
        self._pending(seen, position, position.task, hopes)
        for task in position.tasks:
            self._pending(seen, position, task, hopes)

    def _pending(self, seen: list[int], position: Position, task: Effect, hopes: list[Prospect]) -> None:
        kind, side, amount = task.kind, position.player.side, position.amount_of(task)
        size = size_of(task) if task.per == NONE else amount
        if kind == effects.DIVE:
            size = len(dive.dive_dice(position, task))
            seen[f.TO_LOAD] += min(seen[f.ROOM], size)
        elif kind == effects.LOAD:
            seen[f.TO_LOAD] += min(seen[f.ROOM], amount)
        elif kind == effects.DEPLETE:
            seen[f.TO_DEPLETE] += amount
        elif kind == effects.DRAW:
            size = min(size, len(position.bag))
            seen[f.TO_BE_DRAWN] += min(amount, len(position.bag))
        elif kind == effects.KEEP:
            size = min(amount, len(position.drawn))
        elif kind == effects.RALLY:
            seen[f.TO_RALLY] = 1
        elif kind == effects.TURN:
            seen[f.TO_CHOOSE_SIDE] = 1
        elif kind == effects.BUILD and side == SKYSIDE and amount:
            seen[f.TO_BE_BUILT] += max(seen[f.BEST_BUILD], hopes[0].payable if amount > 1 else 0)
        elif kind == effects.TRANSACTIONS and amount:
            seen[f.TO_BE_CLAIMED] = seen[f.AFFORDABLE[side]]
            seen[f.TO_BE_SOLD] = min(amount, seen[f.RESOURCES[side]] + seen[f.CARGO])
        elif kind == effects.INFLUENCE and amount:
            seen[f.TO_BE_RECRUITED] = max(seen[f.BEST_NEXT_CARD], int(amount > 1 and seen[f.SECOND_CARDS] > 0))
        elif kind == effects.COPY:
            seen[f.TO_BE_COPIED] = seen[f.MODEL]
        elif kind in (effects.RESEARCH, effects.ASSIGN_WILD, effects.EVENT, effects.SPEND):
            seen[f.COIN] = task.coin
            if kind != effects.RESEARCH:
                seen[f.DICE_IN_HAND] = len(position.faces if kind == effects.ASSIGN_WILD else task.tray.left)
        if DEED_OF[kind] != NONE:
            seen[f.PENDING[DEED_OF[kind]][side]] += size

    def _rivals(
        self, seen: list[int], position: Position, seat: int, standings: Standings, score: int, hope: int
    ) -> None:
        rivals = self.rivals
        if rivals is None or not rivals.holds_for(position, seat):
            layouts = [self.layout(position, other) for other in range(self.tables.players)]
            rivals = self.rivals = Rivals(position, seat, layouts)
        count, scores, majorities = self.tables.players - 1, 0, 0
        chief = chief_with_hopes = -1000
        for other, hoped in enumerate(rivals.hopes):
            if other != seat:
                scores += standings.scores[other]
                majorities += standings.majorities[other]
                chief = max(chief, standings.scores[other])
                chief_with_hopes = max(chief_with_hopes, standings.scores[other] + hoped // 2)
        for feature, value in rivals.seen:
            seen[feature] = value
        seen[f.RIVALS_MAJORITIES] = QUARTERS * majorities // count
        seen[f.CHIEF_GAP] = score - chief
        seen[f.CHIEF_HOPES] = score + (hope // 2 if seen[f.IS_SKYSIDE] else 0) - chief_with_hopes
        seen[LEAD] = QUARTERS * (score * count - scores) // count
