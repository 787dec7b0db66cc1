"""A position of Flotilla as numbers."""

from driftboard.engine.observation import Blocks, one_hot, seats_from
from driftboard.games.flotilla.rules import objectives
from driftboard.games.flotilla.rules.effects import DIVE, EVENT, PLACE, REMOVE, RESEARCH, SAIL, SPEND
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.steps.research import ResearchRoll
from driftboard.games.flotilla.rules.steps.spend import face_of
from driftboard.games.flotilla.rules.tray import rolled
from driftboard.games.flotilla.rules.words import GUILD_COUNT, RESEARCH_EVENTS, SINKSIDE

PHASES = {1: REMOVE + 1, 2: SPEND + 1}  # by rules version, its kinds of task. For a later kind, `phase` is all 0
_FOR_A_DIE = 4


def _padded(values: list[int], size: int) -> list[float]:
    return [*values, *[0] * (size - len(values))]


def _player(state: FlotillaState, seat: int) -> list[float]:
    p, skiffs = state.players[seat], state.tables.most_skiffs
    cargo = [count for skiff in range(len(p.skiffs)) for count in p.cargo(skiff)]
    figures = [p.side, p.currency, sum(p.points), p.outposts, p.tracker, p.marker, *p.resources, *p.disks, *p.seals]
    return [*figures, *_padded([here + 1 for here in p.skiffs], skiffs), *_padded(cargo, GUILD_COUNT * skiffs)]


def _cards(state: FlotillaState, seat: int) -> list[float]:
    """1 in hand, 2 discarded, 3 on top of the discards."""
    player, places = state.players[seat], [0.0] * len(state.tables.cards)
    for place, cards in enumerate([player.hand, player.discards, player.discards[-1:]], 1):
        for card in cards:
            places[card] = place
    return places


def _tiles(state: FlotillaState, seats: list[int]) -> list[float]:
    """For each tile: its holder from 1, its hex from 1, its turn, depleted, outpost, and whether it is drawn."""
    drawn = state.tiles_in_hand()
    rows: list[list[float]] = [[0, 0, 0, 0, 0, tile in drawn] for tile in range(len(state.tables.tiles))]
    for place, seat in enumerate(seats, 1):
        for tile in state.players[seat].reserve:
            rows[tile][0] = place
        for here in state.players[seat].ocean():
            placed = state.placed(here)
            rows[placed.tile] = [place, here + 1, placed.turn, placed.depleted, placed.outpost, 0]
    return [number for row in rows for number in row]


def _research(state: FlotillaState) -> list[float]:
    """Dice for each guild, then wilds still to be given a guild, coins and breakthroughs."""
    if not state.researching:
        return [0] * (GUILD_COUNT + 3)
    roll = ResearchRoll(state)
    return [*roll.guilds, roll.wilds, roll.coins, roll.breakthroughs]


def _spending(state: FlotillaState) -> Blocks:
    """FL34: the latest roll that is being spent."""
    tables = state.tables
    task = next((task for task in [state.task, *reversed(state.tasks)] if task.kind in (EVENT, SPEND)), None)
    tray, dice = task.tray if task else rolled([]), []
    for die in range(len(tray.faces)):
        face, place = face_of(tables, tray, die), 1 if die in tray.left else 2 if die in tray.picked else 3
        dice += [place, face.guild + 1, face.coins, face.breakthroughs]
    taken = [tray.taken.count(event) for event in range(len(RESEARCH_EVENTS))]
    return {
        "research_dice": _padded(dice, _FOR_A_DIE * len(tables.research_faces)),
        "research_events": [*taken, tray.event + 1, task.coin if task else 0],
    }


def observe(state: FlotillaState, seat: int) -> Blocks:
    tables, task = state.tables, state.task
    seats = seats_from(seat, tables.players)
    left = [
        [*objectives.values_left(state, n), 0][0] if n in state.stacks else 0 for n in range(len(tables.objectives))
    ]
    blocks: Blocks = {
        "phase": one_hot(task.kind, PHASES[state.game.rules_version]),
        "task": [
            task.amount,
            int(task.under_way) if task.kind in (SAIL, DIVE, RESEARCH) else task.guild + 1,
            task.tile + 1 if task.kind == PLACE else 0,
            *_padded(state.sails, tables.most_skiffs),
        ],
        "round": [state.round, state.last_round, state.supply],
        "seat": one_hot(seat, tables.players),
        "players": [number for s in seats for number in _player(state, s)],
        "cards": [number for s in seats for number in _cards(state, s)],
        "decks": [float(card in state.tops) for card in range(len(tables.cards))],
        "tiles": _tiles(state, seats),
        "tracks": [*state.dials, *state.market, *state.traded, state.sonar, state.survivors],
        "objectives": [*left, *(n in objectives.stacks_of(state, SINKSIDE) for n in range(len(left)))],
        "artifacts": [(n in state.artifact_bag) + 2 * (n in state.found) for n in range(len(tables.artifacts))],
        "research": _research(state),
    }
    return blocks | _spending(state) if tables.research_is_a_choice else blocks
