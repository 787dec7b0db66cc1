"""How much effects can set off in all, at worst.

Five kinds give rewards that may hold more of the same five. A list of effects is therefore summed up as a tally: what
it takes by itself, and how many of the five it asks for. What one of each of those takes is then found by iteration.
"""

from collections import defaultdict
from collections.abc import Iterable

from driftboard.games.flotilla.rules import effects as kinds
from driftboard.games.flotilla.rules.effects import DIVE, INFLUENCE, RESEARCH, SONAR, SURVIVOR, Effect
from driftboard.games.flotilla.rules.steps.spend import bonuses_of
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import GUILD_COUNT, NONE, SURVIVORS

LONGEST_CHAIN = 200
FEEDING = (INFLUENCE, SURVIVOR, SONAR, RESEARCH, DIVE)
# What can be measured: effects of those five kinds, all that the rules take off their stack, and moves of the record.
REWARDS, EFFECTS, MOVES = "rewards", "effects", "moves"

Tally = dict[int | str, float]  # by measure, and by feeding kind


def _sum(tallies: Iterable[Tally], times: float = 1) -> Tally:
    total: Tally = defaultdict(float)
    for tally in tallies:
        for key, count in tally.items():
            total[key] += count * times
    return total


def _moves(count: float, automatic: float = 0) -> Tally:
    """Each move belongs to one effect. Automatic ones need none."""
    return {MOVES: count, EFFECTS: count + automatic}


class Chains:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.members = [sum(card.belongs_to(guild) for card in tables.cards) for guild in range(GUILD_COUNT)]
        skipped = tables.skippable_space
        shortened = [[reward for space, reward in enumerate(ring) if space != skipped] for ring in tables.rings]
        laps = [*tables.rings, *filter(None, shortened)]
        self._laps = [self._mean(lap) for lap in laps]
        self._rescue = self._mean(tables.survivor_ring)
        self._last_sonar = self.tally(tables.sonar_rewards[-1])
        self._bonuses = [self.tally(bonuses_of(tables.artifacts, guild)) for guild in range(GUILD_COUNT)]
        self._research, self._dive = self._research_roll(), self._dive_roll()

    def tally(self, effects: list[Effect]) -> Tally:
        return _sum(map(self._one, effects))

    def _mean(self, ring: list[list[Effect]]) -> Tally:
        return _sum(map(self.tally, ring), 1 / len(ring))

    def _one(self, effect: Effect) -> Tally:
        """Without what a copy copies, what an artifact gives and the sonar steps of built tiles."""
        tables, kind, chosen = self.tables, effect.kind, effect.guild == NONE
        amount = effect.amount * (1 if effect.per == NONE else self.members[effect.per])
        tiles = min(amount, len(tables.tiles))
        if amount <= 0:
            return _moves(0, 1)
        if kind in FEEDING:
            return {kind: 1 if kind == RESEARCH else amount}
        if kind == kinds.RECRUIT:  # a card is revealed, or an empty deck gives influence
            consolation = 0 if effect.guild == SURVIVORS else amount * tables.consolation
            return _moves(amount * (1 + chosen), amount) | {INFLUENCE: consolation}
        if kind in (kinds.SEAL, kinds.DIAL, kinds.RESOURCE, kinds.TRANSACTIONS) and chosen:
            return _moves(amount)
        if kind in (kinds.SEAL, kinds.DIAL):
            return _moves(0, amount)
        if kind == kinds.DRAW:  # a tile that is kept is placed, and its wedges are counted
            kept = min(tiles, effect.keep)
            return _moves(tiles + 2 * kept, kept + 2)
        if kind == kinds.BUILD:
            return _moves(min(2 * amount, 2 * tiles + 1), tiles)
        if kind == kinds.SAIL:
            return _moves(amount * tables.most_skiffs + 1)
        if kind == kinds.RALLY:  # and the choice to turn
            return _moves(1, 1)
        return _moves(1) if kind == kinds.COPY else _moves(0, 1)

    def _research_roll(self) -> Tally:
        """Each die is rolled and may be wild. Coins and dials follow."""
        tables, dice = self.tables, self.tables.research_faces
        if tables.research_is_a_choice:  # each die is rolled and may be picked, and each event is chosen
            dials = sum(any(face.breakthroughs for face in die) for die in dice) // tables.breakthroughs_for_a_dial
            guilds = min(GUILD_COUNT, len(dice) // tables.dice_for_bonuses)
            return _moves(2 * len(dice) + guilds + 2 * dials + 1, 1)
        breakthroughs = sum(max(face.breakthroughs for face in die) for die in dice)
        return _moves(2 * len(dice) + breakthroughs // tables.breakthroughs_for_a_dial, 2)

    def _dive_roll(self) -> Tally:
        """Each die is rolled. Barrels, toxicity, survivors and depletion follow."""
        tables = self.tables

        def most(icon: str) -> int:
            shown: int = max(getattr(icons, icon) for icons in tables.sonar_icons)
            dice = zip(tables.dive_counts, tables.dive_faces, strict=True)
            return sum(count * max(getattr(face, icon) + face.sonar * shown for face in faces) for count, faces in dice)

        barrels = min(most("resource"), tables.most_skiffs * tables.hold)
        depleted = min(most("depletion"), len(tables.tiles))
        return _moves(sum(tables.dive_counts) + barrels + depleted, 4) | {SURVIVOR: most("survivor")}

    def sizes(self, measure: str) -> tuple[Tally, list[int]]:
        """What one of each feeding kind takes on the long run, and the kinds for which that sum does not settle."""
        tables = self.tables
        sizes: Tally = {measure: 1.0, **dict.fromkeys(FEEDING, 1.0)}
        own = float(measure != MOVES)
        for _ in range(LONGEST_CHAIN + 1):
            before = dict(sizes)
            sizes[INFLUENCE] = 1 + max(size(lap, sizes) for lap in self._laps)
            sizes[SURVIVOR] = own + size(self._rescue, sizes)
            sizes[SONAR] = own + size(self._last_sonar, sizes)
            bonuses = sorted((size(bonus, sizes) for bonus in self._bonuses), reverse=True)
            paid = bonuses[: len(tables.research_faces) // tables.dice_for_bonuses]
            sizes[RESEARCH] = own + size(self._research, sizes) + sum(paid)
            sizes[DIVE] = own + size(self._dive, sizes)
            growing = [kind for kind in FEEDING if abs(sizes[kind] - before[kind]) >= 0.01]
            if not growing or (measure == REWARDS and max(sizes.values()) > 1e9):
                break
        return sizes, growing

    def runaway(self) -> list[str]:
        """The effects whose rewards could feed each other for ever."""
        return [kinds.KINDS[kind] for kind in self.sizes(REWARDS)[1]]


def size(tally: Tally, sizes: Tally) -> float:
    """A tally in the measure of these `Chains.sizes`."""
    return sum(count * sizes.get(key, 0.0) for key, count in tally.items())
