"""A position of Flotilla as numbers."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from driftboard.engine.game import State
from driftboard.engine.hexes import EDGE_COUNT
from driftboard.engine.observation import Observation
from driftboard.engine.observers import FLAG, Observer, Row, Span, about, seat_after, up_to
from driftboard.games.flotilla.rules import objectives
from driftboard.games.flotilla.rules.effects import DIVE, EVENT, PLACE, REMOVE, RESEARCH, SAIL, SPEND, Effect
from driftboard.games.flotilla.rules.pieces import Player
from driftboard.games.flotilla.rules.state import FlotillaGame, FlotillaState
from driftboard.games.flotilla.rules.steps.research import ResearchRoll
from driftboard.games.flotilla.rules.steps.spend import face_of
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import DECKS, GUILD_COUNT, NONE, RESEARCH_EVENTS, SINKSIDE, WILD

PHASES: Final = {1: REMOVE + 1, 2: SPEND + 1}  # by rules version, its kinds of task. For a later kind, `phase` is all 0
# Where a card, an artifact and a die are.
_IN_HAND: Final = 1
_DISCARDED: Final = 2
_ON_TOP: Final = 3
_IN_THE_BAG: Final = 1
_FOUND: Final = 2
_LEFT: Final = 1
_PICKED: Final = 2
_SPENT: Final = 3
# A tile's numbers are its holder from 1, its hex from 1, its turn, depleted, outpost, and whether it is drawn.
_FOR_A_TILE: Final = 6
_DEPLETED: Final = 3
_OUTPOST: Final = 4
_DRAWN: Final = 5
_FEW: Final[Span] = about(3)
_FEW_EITHER_WAY: Final[Span] = about(3, is_signed=True)
_CURRENCY: Final[Span] = about(20)
_POINTS: Final[Span] = about(50)


def _player(tables: Tables) -> list[Span]:
    toxicity = [up_to(tables.toxicity_lap - 1), up_to(len(tables.penalties) - 1)]
    disks, seals = [up_to(len(ring) - 1) for ring in tables.rings], [up_to(tables.most_seals)] * GUILD_COUNT
    figures = [FLAG, _CURRENCY, _POINTS, up_to(tables.most_outposts)] + toxicity + [_FEW] * GUILD_COUNT + disks + seals
    cargo = [up_to(tables.hold)] * (GUILD_COUNT * tables.most_skiffs)
    return figures + [up_to(tables.grid.size)] * tables.most_skiffs + cargo


def _tracks(tables: Tables) -> list[Span]:
    by_guild = [up_to(tables.highest_dial), up_to(len(tables.prices) - 1), _FEW_EITHER_WAY]
    shared = [up_to(len(tables.sonar_rewards) - 1), up_to(len(tables.survivor_ring) - 1)]
    return [span for span in by_guild for _ in range(GUILD_COUNT)] + shared


class FlotillaObserver(Observer):
    def __init__(self, game: FlotillaGame) -> None:
        super().__init__(game)
        tables, players = game.tables, game.players
        cards, tiles, dice = len(tables.cards), len(tables.tiles), len(tables.research_faces)
        last_round = up_to(tables.round_limit + 1)
        values = [up_to(max([0] + [value for face in faces for value in face.values])) for faces in tables.objectives]
        a_tile = [up_to(players), up_to(tables.grid.size), up_to(EDGE_COUNT - 1), FLAG, FLAG, FLAG]
        self.phases: i64 = PHASES[game.rules_version]
        self.phase = self.block("phase", [FLAG] * self.phases)
        self.block("task", [_FEW_EITHER_WAY, up_to(len(DECKS)), up_to(tiles)] + [_FEW] * tables.most_skiffs)
        self.round = self.block("round", [last_round, last_round, up_to(tables.points)])
        self.block("seat", [FLAG] * players)
        self.block("players", _player(tables) * players)
        self.cards = self.block("cards", [up_to(_ON_TOP)] * (cards * players))
        self.decks = self.block("decks", [FLAG] * cards)
        self.tiles = self.block("tiles", a_tile * tiles)
        self.tracks = self.block("tracks", _tracks(tables))
        self.objectives = self.block("objectives", values + [FLAG] * len(values))
        self.artifacts = self.block("artifacts", [up_to(_FOUND)] * len(tables.artifacts))
        # Dice for each guild, then wilds still to be given a guild, coins and breakthroughs.
        self.research = self.block("research", [up_to(dice)] * (GUILD_COUNT + 1) + [_FEW, _FEW])
        self.research_dice: i64 = 0
        self.research_events: i64 = 0
        if tables.research_is_a_choice:
            events = len(RESEARCH_EVENTS)
            self.research_dice = self.block("research_dice", [up_to(_SPENT), up_to(WILD + 1), _FEW, _FEW] * dice)
            self.research_events = self.block("research_events", [up_to(dice)] * events + [up_to(events), _FEW])

    def write(self, state: State, seat: i64, row: Row) -> None:
        position = cast(FlotillaState, state)
        self._write_turn(position, row)
        row.add_one_hot(seat, self.players)
        row.put_each(self.tiles + _DRAWN, position.tiles_in_hand(), 1, _FOR_A_TILE)
        for later in range(self.players):
            _add_player(position.players[seat_after(seat, later, self.players)], position.tables.most_skiffs, row)
        for later in range(self.players):
            player = position.players[seat_after(seat, later, self.players)]
            _write_cards(player, self.cards + later * len(position.tables.cards), row)
            self._write_tiles(position, player, later + 1, row)
        self._write_middle(position, row)
        if position.researching:
            roll = ResearchRoll(position)
            row.go_to(self.research)
            row.add_all(roll.guilds)
            row.add(roll.wilds)
            row.add(roll.coins)
            row.add(roll.breakthroughs)
        if position.tables.research_is_a_choice and (task := _spending(position)) is not None:
            self._write_spending(position.tables, task, row)

    def _write_turn(self, position: FlotillaState, row: Row) -> None:
        task = position.task
        row.go_to(self.phase)
        row.add_one_hot(task.kind, self.phases)
        row.add(task.amount)
        row.add(int(task.under_way) if task.kind in (SAIL, DIVE, RESEARCH) else task.guild + 1)
        row.add(task.tile + 1 if task.kind == PLACE else 0)
        row.add_all(position.sails)
        row.go_to(self.round)
        row.add(position.round)
        row.add(position.last_round)
        row.add(position.supply)

    def _write_tiles(self, position: FlotillaState, player: Player, holder: i64, row: Row) -> None:
        tiles = self.tiles
        row.put_each(tiles, player.reserve, holder, _FOR_A_TILE)
        for here in player.hexes:
            placed = position.placed(here)
            if placed.tile == NONE:
                continue
            tile: i64 = placed.tile
            start = tiles + tile * _FOR_A_TILE
            row.go_to(start)
            row.add(holder)
            row.add(here + 1)
            row.add(placed.turn)
            if placed.depleted:
                row.put(start + _DEPLETED, 1)
            if placed.outpost:
                row.put(start + _OUTPOST, 1)

    def _write_middle(self, position: FlotillaState, row: Row) -> None:
        """What all players share."""
        for card in position.tops:
            if card != NONE:
                row.put(self.decks + card, 1)
        row.go_to(self.tracks)
        row.add_all(position.dials)
        row.add_all(position.market)
        row.add_all(position.traded)
        row.add(position.sonar)
        row.add(position.survivors)
        for place, value in enumerate(objectives.top_values(position)):
            row.put(self.objectives + position.stacks[place], value)
        row.put_each(self.objectives + len(position.tables.objectives), objectives.stacks_of(position, SINKSIDE), 1)
        row.put_each(self.artifacts, position.artifact_bag, _IN_THE_BAG)
        row.put_each(self.artifacts, position.found, _FOUND)

    def _write_spending(self, tables: Tables, task: Effect, row: Row) -> None:
        tray = task.tray
        row.go_to(self.research_dice)
        for die in range(len(tray.faces)):
            face = face_of(tables, tray, die)
            place = _LEFT if die in tray.left else _PICKED if die in tray.picked else _SPENT
            row.add_all([place, face.guild + 1, face.coins, face.breakthroughs])
        row.go_to(self.research_events)
        row.add_all([tray.taken.count(event) for event in range(len(RESEARCH_EVENTS))] + [tray.event + 1, task.coin])


def _add_player(player: Player, most_skiffs: int, row: Row) -> None:
    row.add(player.side)
    row.add(player.currency)
    row.add(player.all_points())
    row.add(player.outposts)
    row.add(player.tracker)
    row.add(player.marker)
    row.add_all(player.resources)
    row.add_all(player.disks)
    row.add_all(player.seals)
    unbought = most_skiffs - len(player.skiffs)
    for here in player.skiffs:
        row.add(here + 1)
    row.skip(unbought)
    for skiff in range(len(player.skiffs)):
        row.add_all(player.cargo(skiff))
    row.skip(unbought * GUILD_COUNT)


def _write_cards(player: Player, start: i64, row: Row) -> None:
    row.put_each(start, player.hand, _IN_HAND)
    row.put_each(start, player.discards, _DISCARDED)
    if player.discards:
        row.put(start + player.discards[-1], _ON_TOP)


def _spending(position: FlotillaState) -> Effect | None:
    """FL34: the task of the latest roll that is being spent."""
    for task in reversed(position.tasks + [position.task]):
        if task.kind in (EVENT, SPEND):
            return task
    return None


observe = Observation(FlotillaObserver)
