"""The scores as they stand, and what a player notes of the rivals."""

from __future__ import annotations

from driftboard.bots.master.features import QUARTERS
from driftboard.games.flotilla.master import features as f
from driftboard.games.flotilla.master.layout import Layout, prospects
from driftboard.games.flotilla.rules import scoring
from driftboard.games.flotilla.rules.pieces import Player
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.words import SINKSIDE, SKYSIDE


class Standings:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.scores: list[int] = []
        self.majorities: list[int] = []
        for seat, player in enumerate(position.players):
            currency, resources, toxicity, majorities = scoring.final_parts(position, seat)
            self.scores.append(sum(player.points) + currency + resources + toxicity + majorities)
            self.majorities.append(majorities)

    def prize(self, seat: int, guild: int) -> int:
        return scoring.majority(self.position, seat, guild)

    def seal_gain(self, seat: int, guild: int) -> int:
        position = self.position
        if sum(position.players[seat].seals) == position.tables.most_seals:
            return 0
        return scoring.majority(position, seat, guild, 1) - self.prize(seat, guild)


def _is_alike(one: Player, other: Player) -> bool:
    if one.currency != other.currency or one.side != other.side or one.tracker != other.tracker:
        return False
    if one.points != other.points or one.discards != other.discards or one.resources != other.resources:
        return False
    return one.hand == other.hand and one.reserve == other.reserve and one.hexes == other.hexes


class Rivals:
    """It seldom changes in the course of one's own turn."""

    def __init__(self, position: Position, seat: int, layouts: list[Layout]) -> None:
        self.seat = seat
        self.players = [Player(player) for player in position.players]
        self.dials = position.dials.copy()
        self.hopes = [0] * len(self.players)
        skyside = currency = resources = tiers = discards = skiffs = ocean = outposts = seals = trackers = 0
        next_points = most_next_points = 0
        for other, player in enumerate(self.players):
            if other == seat:
                continue
            skyside += player.side
            currency += min(60, player.currency)
            resources += sum(player.resources) + player.all_barrels()
            tiers += sum([position.tables.cards[card].tier for card in player.crew()])
            discards += len(player.discards)
            skiffs += len(player.skiffs)
            ocean += len(player.hexes) - 1 if player.side == SINKSIDE else 0
            outposts += player.outposts
            seals += sum(player.seals)
            trackers += player.tracker
            if player.side == SKYSIDE:
                best = prospects(position, player, layouts[other])[0]
                self.hopes[other] = best.hope
                next_points += best.next_points
                most_next_points = max(most_next_points, best.next_points)
        sums = {
            f.RIVALS_SKYSIDE: skyside,
            f.RIVALS_CURRENCY: currency,
            f.RIVALS_RESOURCES: resources,
            f.RIVALS_TIERS: tiers,
            f.RIVALS_DISCARDS: discards,
            f.RIVALS_SKIFFS: skiffs,
            f.RIVALS_OCEAN: ocean,
            f.RIVALS_OUTPOSTS: outposts,
            f.RIVALS_SEALS: seals,
            f.RIVALS_TRACKER: trackers,
            f.RIVALS_NEXT_POINTS: next_points,
            f.RIVALS_HOPES: sum(self.hopes),
        }
        count = len(self.players) - 1
        self.seen: list[tuple[int, int]] = [(feature, QUARTERS * total // count) for feature, total in sums.items()]
        self.seen.append((f.CHIEF_NEXT_POINTS, most_next_points))

    def holds_for(self, position: Position, seat: int) -> bool:
        if seat != self.seat or position.dials != self.dials:
            return False
        for other, player in enumerate(position.players):
            if other != seat and not _is_alike(player, self.players[other]):
                return False
        return True
