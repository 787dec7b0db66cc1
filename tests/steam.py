"""Small Age of Steam boards, and short cuts to positions on them."""

from support import play

import driftboard
from driftboard.games.age_of_steam.rules import words

# C1 to C5 is a straight line through the town C3. D1 lies between C1 and E1.
BOARD = {
    "format": 1,
    "name": "Test",
    "rules": "standard",
    "players": [3, 4, 5, 6],
    "grid": ". . . . . . .\n. . . . . . .\n. . . . . . .\n. . . ~ . ^ .\n. . . . . . .\n. . . . . . .\n. . . . . . -\n",
    "walls": ["F1/G1"],
    "city": [
        {"name": "Red", "hex": "C1", "color": "red", "column": "light-1"},
        {"name": "Blue", "hex": "C5", "color": "blue", "column": "light-3", "goods": 3},
        {"name": "Yellow", "hex": "E1", "color": "yellow", "column": "dark-1"},
        {"name": "Purple", "hex": "E4", "color": "purple", "goods": 0},
    ],
    "town": [{"name": "Midway", "hex": "C3"}, {"name": "Faraway", "hex": "E6"}],
}
LINE = "lay C2 n-s, lay C3 n+s, lay C4 n-s"
SYSTEM = {
    "format": 1,
    "name": "Test",
    "rules": "solar-system",
    "players": [3, 4],
    "orbit": [{"stops": ["earth", "luna", "mars", "phobos"]}, {"stops": ["venus", "io"]}],
    "planet": [
        {"id": name, "name": name, "column": f"light-{n}"} for name, n in (("earth", 3), ("mars", 4), ("venus", 1))
    ],
    "moon": [{"id": name, "name": name} for name in ("luna", "phobos", "io")],
    "links": [["earth", "luna"], ["luna", "mars"], ["sun", "earth"], ["mars", "venus"], ["luna", "io"]],
}
ICE = BOARD | {
    "rules": "pack-ice",
    "players": [4, 5],
    "grid": "* * * * * * *\n" * 5 + ". . . . . . .\n" * 2,
    "city": [city | {"goods": 2} for city in BOARD["city"]],
    "town": [{"name": "Midway", "hex": "C3", "supply": True}, {"name": "Faraway", "hex": "E6"}],
    # From the rim at A2 eastward across the line from C1 to C5; and two apart from it.
    "cracks": ["A2/A3", "A3/B2", "B2/B3", "B2/C3", "C2/C3", "F3/F4"],
    "natural_cracks": ["E2/E3"],
}


def start(players=3, board=BOARD, **changes):
    """The first decision. Each draw takes the first outcome that is left, so the cubes go red, blue, purple..."""
    state = driftboard.load("age-of-steam", players, map=board | changes).new_state()
    while state.to_move == driftboard.CHANCE:
        state.apply(state.legal_actions()[0])
    return state


def system(players=3, **changes):
    state = driftboard.load("age-of-steam", players, map=SYSTEM | changes).new_state()
    play(state, "disk red, disk blue, disk purple")
    while state.to_move == driftboard.CHANCE:
        state.apply(state.legal_actions()[0])
    return state


def enter(state, phase, queue):
    state.enter(phase, queue)
    state.to_move = queue[0]


def build(state, seat, moves="", role=None, cash=50):
    """A build turn for a seat, after which more turns are due."""
    enter(state, words.BUILDING, [seat, seat])
    state.cash[seat], state.may_urbanize = cash, True
    state.roles[seat] = words.ROLES.index(role) if role else -1
    return play(state, moves) if moves else state


def moving(state, seat, locomotive, **cubes):
    """A move turn for a seat. The only goods are those given, as in C1="blue"."""
    enter(state, words.MOVING, [seat, seat, seat])
    state.locomotives[seat] = locomotive
    for stop, label in enumerate(state.tables.labels):
        for color, name in enumerate(words.COLORS):
            state.add_cubes(stop, color, int(cubes.get(label) == name) - state.cubes(stop, color))
    return state


def settle(state):
    """End the move phase."""
    enter(state, words.MOVING, [state.order[0]])
    return play(state, "skip")


def grow(state, face=6):
    return play(state, ",".join([f"die {face}"] * 2 * state.game.players))


def cost(state, move):
    return state.cash[state.to_move] - play(state.clone(), move).cash[state.to_move]


def owners(state, hex_name):
    return set(state.to_dict()["track"][hex_name]["owners"].values())


def links(state):
    return sorted((*sorted(link["stops"]), link["owner"]) for link in state.to_dict()["links"])


def goods(state, label):
    return state.to_dict()["stops"][label]["goods"]
