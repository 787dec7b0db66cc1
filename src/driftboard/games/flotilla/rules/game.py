"""The tables that a game of Flotilla works out once, and how its actions are numbered."""

from __future__ import annotations

from typing import Any, Final

from driftboard.engine.game import Game
from driftboard.engine.hexes import EDGES, Grid
from driftboard.games.flotilla.rules.components import Artifact, Card, Objective, Tile, slug
from driftboard.games.flotilla.rules.effects import Effect, read_effects
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.words import (
    BOX,
    DEPTHS,
    FROM_CREW,
    FROM_SONAR,
    FROM_SURVIVORS,
    GUILDS,
    ICONS,
    NONE,
    SIDES,
    SKIFFS,
)

MOST_PLAYERS: Final = 5


class Numbering:
    """Hands out a block of actions for each kind of move."""

    def __init__(self) -> None:
        self.notations = ["done"]

    def block(self, verb: str, objects: list[str]) -> int:
        first = len(self.notations)
        self.notations += [f"{verb} {name}".strip() if name else "" for name in objects]
        return first


class FlotillaGame(Game):
    def __init__(self, players: int, options: dict[str, Any]) -> None:
        box: dict[str, Any] = options["components"]
        resources: list[str] = [box["guilds"][guild]["resource"] for guild in GUILDS]
        radius: int = box["sea"]["radius"]
        grid = Grid(2 * radius + 1, 2 * radius + 1)
        middle = grid.size // 2
        sea = [box["sea"]["hub_radius"] < grid.distance(middle, here) <= radius for here in range(grid.size)]
        hexes = [name if sea[here] else "" for here, name in enumerate(grid.names)]
        cards = [slug(card["name"]) for card in box["crew"]]
        tiles = [str(number + 1) for number in range(len(box["tile"]))]
        sets = [str(number + 1) for number in range(len(box["objective"]))]
        skiffs = [str(number + 1) for number in range(SKIFFS)]
        moves = Numbering()
        self.turn = moves.block("", ["turn", "stay"])
        self.die = moves.block("die", ["1", "2", "3", "4", "5", "6"])
        self.reveal = moves.block("reveal", cards)
        self.objective = moves.block("objective", sets)
        self.artifact = moves.block("artifact", [slug(artifact["name"]) for artifact in box["artifact"]])
        self.draw = moves.block("tile", tiles)
        self.play = moves.block("play", cards)
        self.copy = moves.block("copy", [f"p{seat + 1}" for seat in range(MOST_PLAYERS)])
        self.sail = moves.block("sail", [f"{skiff} {edge}" for skiff in skiffs for edge in EDGES])
        self.influence = moves.block("influence", GUILDS + [f"{guild} skip" for guild in GUILDS])
        self.gain = moves.block("gain", resources)
        self.seal = moves.block("seal", GUILDS)
        self.recruit = moves.block("recruit", GUILDS)
        self.dial = moves.block("dial", GUILDS)
        self.wild = moves.block("wild", GUILDS)
        self.buy = moves.block("buy", resources)
        self.sell = moves.block("sell", resources)
        self.skiff = moves.block("buy", ["skiff"])
        self.outpost = moves.block("outpost", sets)
        self.load = moves.block("load", skiffs)
        self.keep = moves.block("keep", tiles)
        self.build = moves.block("build", tiles)
        self.deplete = moves.block("deplete", hexes)
        self.place = moves.block("place", [f"{name} {turn}" if name else "" for name in hexes for turn in range(6)])
        super().__init__(players, moves.notations)

        self.box = box
        self.round_limit: int = options["round_limit"]
        self.points: int = BOX["points_for_each_player"] * players
        self.resources = resources
        self.grid = grid
        self.middle = middle
        self.sea = sea
        self.neighbors: list[int] = [there if there != NONE and sea[there] else NONE for there in grid.neighbors]
        shore = self._shore(box["sea"]["hub_radius"] + 1)
        self.homes: list[int] = [shore[place] for place in box["sea"]["starts"][str(players)]]
        self.starting_currency: list[int] = box["starting_currency"]
        self.skiff_sale: int = box["skiff_sale"]
        self.outpost_prices: list[list[int]] = [box["outpost_prices"][side] for side in SIDES]
        self.prices: list[int] = box["market"]["prices"]
        self.market_start: list[int] = [box["market"]["start"][resource] - 1 for resource in resources]
        self.toxicity_spaces: int = box["toxicity"]["spaces"]
        self.penalties: list[int] = box["toxicity"]["penalties"]

        self.cards = [Card(card, resources) for card in box["crew"]]
        self.starters = [number for number, card in enumerate(self.cards) if card.tier == 0]
        self.tiles = [Tile(tile, resources) for tile in box["tile"]]
        self.artifacts = [Artifact(artifact, resources) for artifact in box["artifact"]]
        self.objectives = [[Objective(faces[side]) for side in SIDES] for faces in box["objective"]]
        self.rings: list[list[list[Effect]]] = [
            [read_effects(space, resources, FROM_CREW, number) for space in box["guilds"][guild]["ring"]]
            for number, guild in enumerate(GUILDS)
        ]
        self.survivor_ring = [
            read_effects(space, resources, FROM_SURVIVORS) for space in box["survivors"][str(players)]
        ]
        self.sonar_rewards = [read_effects(space["reward"], resources, FROM_SONAR) for space in box["sonar"]]
        self.sonar_icons = [_icons(space["shows"]) for space in box["sonar"]]
        self.dive_counts: list[int] = [box["dive_dice"][depth]["count"] for depth in DEPTHS]
        self.dive_faces = [[_icons(face) for face in box["dive_dice"][depth]["faces"]] for depth in DEPTHS]
        # By die, then by face: the guild or WILD, coins and breakthroughs.
        self.research_faces = [[_research_face(face.split()) for face in die] for die in box["research_dice"]]

    def _shore(self, distance: int) -> list[int]:
        """The hexes on the hub's edge, clockwise from the north."""
        here = self.middle - distance
        shore: list[int] = []
        for side in range(6):
            for _ in range(distance):
                shore.append(here)
                here = self.grid.neighbors[here * 6 + (side + 2) % 6]
        return shore

    def new_state(self) -> FlotillaState:
        return FlotillaState(self)


def _icons(text: str) -> list[int]:
    return [text.split().count(icon) for icon in ICONS]


def _research_face(words: list[str]) -> tuple[int, int, int]:
    return (GUILDS + ["wild"]).index(words[0]), words.count("coin"), words.count("breakthrough")
