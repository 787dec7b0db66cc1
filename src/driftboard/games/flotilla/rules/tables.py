"""What never changes in a game of Flotilla: its numbers, components, sea and blocks of moves."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from driftboard.engine.game import Fixed
from driftboard.engine.hexes import EDGE_COUNT, Grid, border
from driftboard.engine.moves import Die, Move, Numbering
from driftboard.games.flotilla.rules import moves
from driftboard.games.flotilla.rules.chosen_sets import chosen_sets
from driftboard.games.flotilla.rules.components import Artifact, Card, Icons, Objective, ResearchFace, Tile, slug
from driftboard.games.flotilla.rules.effects import Effect, Origin, read_effects
from driftboard.games.flotilla.rules.words import (
    DECKS,
    DEPTHS,
    FROM_SONAR,
    FROM_SURVIVORS,
    GUILDS,
    NONE,
    RESEARCH_EVENTS,
    SIDES,
    SURVIVORS,
)


class Tables(Fixed):
    def __init__(self, players: int, options: dict[str, Any], box: dict[str, Any], version: int = 1) -> None:
        components: dict[str, Any] = options["components"]
        resources: list[str] = [components["guilds"][guild]["resource"] for guild in GUILDS]
        self.players = players
        self.round_limit: int = options["round_limit"]
        self.components = components
        self.resources = resources

        # What rules version 2 changes.
        self.research_is_a_choice = version >= 2  # FL34
        self.artifacts_come_at_once = version >= 2  # FL35
        self.missing_seal_names_a_guild = version < 2  # FL36

        # The rule book's numbers.
        self.points: int = box["points_for_each_player"] * players
        self.most_skiffs: int = box["skiffs"]
        self.most_outposts: int = box["outposts"]
        self.most_seals: int = box["seals"]
        self.hold: int = box["hold"]
        self.skiff_price: int = box["skiff_price"]
        self.floating_prices: list[int] = box["floating"]
        self.bottom_points: int = box["market_points"]["bottom"]
        self.top_points: int = box["market_points"]["top"]
        self.highest_dial: int = box["highest_dial"]
        self.skippable_space: int = box["skippable_space"] - 1
        self.breakthroughs_for_a_dial: int = box["breakthroughs_for_a_dial"]
        self.dice_for_bonuses: int = box["dice_for_bonuses"]
        self.consolation: int = box["consolation"]
        self.currency_for_a_point: int = box["currency_for_a_point"]
        self.resources_for_a_point: int = box["resources_for_a_point"]
        self.majorities: list[int] = box["majorities"]

        # The sea.
        radius: int = components["sea"]["radius"]
        hub_radius: int = components["sea"]["hub_radius"]
        grid = Grid(2 * radius + 1, 2 * radius + 1)
        middle = grid.size // 2
        sea = [hub_radius < grid.distance(middle, here) <= radius for here in range(grid.size)]
        shore = _ring_around(grid, middle, hub_radius + 1)
        self.grid = grid
        self.middle = middle
        self.hub_radius = hub_radius
        self._across: list[int] = [there if there != NONE and sea[there] else NONE for there in grid.neighbors]
        self.homes: list[int] = [shore[place] for place in components["sea"]["starts"][str(players)]]

        # The components.
        self.starting_currency: list[int] = components["starting_currency"]
        sale = components["skiff_sale"]
        self.skiff_sales = _stretched(sale if isinstance(sale, list) else [sale], players)  # by how many have turned
        self.outpost_prices = [_stretched(components["outpost_prices"][side], self.most_outposts) for side in SIDES]
        self.prices: list[int] = components["market"]["prices"]
        self.market_start: list[int] = [components["market"]["start"][resource] - 1 for resource in resources]
        self.toxicity_lap: int = components["toxicity"]["spaces"] - 1
        self.penalties: list[int] = components["toxicity"]["penalties"]
        self.cards = [Card(card, resources) for card in components["crew"]]
        self.starters = [number for number, card in enumerate(self.cards) if card.tier == 0]
        self.decks: list[list[int]] = [
            [n for n, card in enumerate(self.cards) if card.guild == deck and card.tier] for deck in range(len(DECKS))
        ]
        self.has_survivor_cards = any(card.guild == SURVIVORS and card.tier > 0 for card in self.cards)
        self.tiles = [Tile(tile, resources) for tile in components["tile"]]
        self.artifacts = [Artifact(artifact, resources) for artifact in components["artifact"]]
        self.objectives = [[Objective(faces[side]) for side in SIDES] for faces in components["objective"]]
        self.chosen_sets = chosen_sets(options.get("objectives") or [], self.objectives, players, version)
        self.rings: list[list[list[Effect]]] = [
            _track(components["guilds"][guild]["ring"], resources, Origin(f"{guild.title()}' ring"), number)
            for number, guild in enumerate(GUILDS)
        ]
        self.survivor_ring = _track(components["survivors"][str(players)], resources, Origin("rescue", FROM_SURVIVORS))
        rewards = [space["reward"] for space in components["sonar"]]
        self.sonar_rewards = _track(rewards, resources, Origin("sonar track", FROM_SONAR))
        self.sonar_icons = [Icons(space["shows"]) for space in components["sonar"]]
        self.dive_counts: list[int] = [components["dive_dice"][depth]["count"] for depth in DEPTHS]
        self.dive_faces = [[Icons(face) for face in components["dive_dice"][depth]["faces"]] for depth in DEPTHS]
        self.research_faces = [[ResearchFace(face) for face in die] for die in components["research_dice"]]

        numbering = Numbering()
        hexes = [name if sea[here] else "" for here, name in enumerate(grid.names)]
        cards = [slug(card.name) for card in self.cards]
        self.done = Move(numbering, "done")  # stops short of a Sail, transactions, placing or building
        self.turn = Move(numbering, "turn")
        self.stay = Move(numbering, "stay")
        self.die = Die(numbering)
        self.reveal = moves.CardMoves(numbering, "reveal", cards)
        self.objective = moves.StackMoves(numbering, "objective", len(self.objectives))
        self.artifact = moves.ArtifactMoves(numbering, [slug(artifact.name) for artifact in self.artifacts])
        self.draw = moves.TileMoves(numbering, "tile", len(self.tiles))
        self.play = moves.CardMoves(numbering, "play", cards)
        self.copy = moves.CopyMoves(numbering)
        self.sail = moves.SailMoves(numbering, self.most_skiffs)
        self.influence = moves.InfluenceMoves(numbering)
        self.gain = moves.GuildMoves(numbering, "gain", resources)
        self.seal = moves.GuildMoves(numbering, "seal", GUILDS)
        self.recruit = moves.GuildMoves(numbering, "recruit", GUILDS)
        self.dial = moves.GuildMoves(numbering, "dial", GUILDS)
        self.wild = moves.GuildMoves(numbering, "wild", GUILDS)
        self.buy = moves.GuildMoves(numbering, "buy", resources)
        self.sell = moves.GuildMoves(numbering, "sell", resources)
        self.buy_skiff = Move(numbering, "buy skiff")
        self.outpost = moves.StackMoves(numbering, "outpost", len(self.objectives))
        self.load = moves.LoadMoves(numbering, self.most_skiffs)
        self.keep = moves.TileMoves(numbering, "keep", len(self.tiles))
        self.build = moves.TileMoves(numbering, "build", len(self.tiles))
        self.deplete = moves.DepleteMoves(numbering, hexes)
        self.place = moves.PlaceMoves(numbering, hexes)
        self.event = moves.EventMoves(numbering, RESEARCH_EVENTS if self.research_is_a_choice else [])
        self.spend = moves.SpendMoves(numbering, len(self.research_faces) if self.research_is_a_choice else 0)
        self.notations = numbering.notations

    def beside(self, here: i64, edge: i64) -> int:
        """The hex of the sea across an edge, or NONE at the hub and the rim."""
        return self._across[border(here, edge)]

    def by_resource(self, counts: list[int]) -> dict[str, int]:
        """Counts by guild under their resources' names, without those that are 0."""
        return {name: count for name, count in zip(self.resources, counts, strict=True) if count}


def _stretched(prices: list[int], size: int) -> list[int]:
    """The last price holds for all that come after it."""
    return [prices[min(place, len(prices) - 1)] for place in range(size)]


def _track(spaces: list[str], resources: list[str], origin: Origin, ring: int = NONE) -> list[list[Effect]]:
    return [read_effects(space, resources, origin, ring) for space in spaces]


def _ring_around(grid: Grid, middle: int, distance: int) -> list[int]:
    """The hexes so far from the middle, clockwise from the north."""
    here, southeast = middle - distance, 2
    hexes: list[int] = []
    for side in range(EDGE_COUNT):
        for _ in range(distance):
            hexes.append(here)
            here = grid.neighbor(here, (southeast + side) % EDGE_COUNT)
    return hexes
