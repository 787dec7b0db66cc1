"""What a position on any map has, as numbers."""

from driftboard.engine.observation import Blocks, one_hot, seats_from
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import COLOR_COUNT, COLORLESS, NONE, SPECIAL


def owners_from(state: SteamState, seat: int) -> list[int]:
    """The seats from the observer on, and last nobody."""
    return [*seats_from(seat, state.tables.players), NONE]


def _company(state: SteamState, seat: int) -> list[float]:
    place = state.order.index(seat) + 1 if seat in state.order else 0
    money = [state.cash[seat], state.income[seat], state.shares[seat], state.locomotives[seat], state.bids[seat]]
    flags = [place, state.queue.count(seat), state.may_pass == seat, int(seat in state.upgraded)]
    return [*money, *flags, *one_hot(state.roles[seat], len(state.tables.roles))]


def common_blocks(state: SteamState, seat: int) -> Blocks:
    stops, colors = range(len(state.colors)), range(COLOR_COUNT)
    blocks: Blocks = {
        "phase": one_hot(state.phase, SPECIAL + 1),
        "round": [state.round, state.tables.rounds, state.may_urbanize, state.levels_left, state.progress],
        "companies": [number for s in seats_from(seat, state.tables.players) for number in _company(state, s)],
        "colors": [bit for color in state.colors for bit in one_hot(color, COLOR_COUNT)],
        "goods": [*state.all_goods()],
        "display": [bit for cube in state.display for bit in one_hot(cube, COLOR_COUNT)],
        "bag": [*state.bag],
        "drawn": [state.drawn.count(color) for color in colors],
        "new_cities": [stop + 1 for stop in state.new_cities],
        "cargo": one_hot(state.cargo, COLOR_COUNT),
        "route": [state.route.index(stop) + 1 if stop in state.route else 0 for stop in stops],
    }
    # Only the settings that need them add blocks.
    if not state.tables.plain_stops or COLORLESS in state.tables.letter_colors + [s.color for s in state.tables.stops]:
        blocks["cities"] = [color != NONE for color in state.colors]
        blocks["accepts"] = [state.accepts(stop, color) for stop in stops for color in colors]
    if state.tables.engineer.dearest_only:
        blocks["discount"] = [state.discount_had]
    return blocks
