"""A small Flotilla box with round numbers, and short cuts to positions in it."""

from support import play

import driftboard
from driftboard.games.flotilla.rules.effects import Origin, read_effects
from driftboard.games.flotilla.rules.pieces import Placed
from driftboard.games.flotilla.rules.position import NEW_TURN
from driftboard.games.flotilla.rules.words import GUILDS

RESOURCES = ["kelp", "fuel", "scrap", "water"]
CORNERS = ["ne", "e", "se", "sw", "w", "nw"]


def card(name, guild, tier, effects, value=0):
    faces = {"sinkside": {"sail": value, "effects": effects}, "skyside": {"income": value, "effects": effects}}
    return {"name": name, "guild": guild, "tier": tier, **faces}


def tile(depth="medium", resource="kelp", district="speakers", deck="n ne se s sw nw", sink=None, **sky):
    skyside = {"district": district, "cost": "kelp fuel", "deck": deck, **sky}
    return {"sinkside": {"depth": depth, "resource": resource, **(sink or {})}, "skyside": skyside}


# Tiles, by their numbers in moves.
PLAIN, OTHERS, SHALLOW, DEEP, ISLAND, FUEL = 1, [2, 3, 4], 5, 6, 7, 8
WEDGED, ONE_WEDGE, BUILDINGS, TRADER, PLANK = [9, 10], 11, [12, 13, 14], 15, 16
WEDGES = {"wedges": dict.fromkeys(CORNERS, "red")}
BOX = {
    "format": 1,
    "name": "Test box",
    "starting_currency": [10, 11, 12, 13, 14],
    "skiff_sale": 6,
    "research_dice": [["speakers coin", "traders breakthrough", "founders", "delvers", "speakers", "wild"]] * 7,
    "sonar": [{"shows": "toxicity"}, {"reward": "currency 1", "shows": "resource"}, {"reward": "points 5"}],
    "guilds": {
        guild: {"color": color, "resource": resource, "ring": ["seal", "resource 1", "survivor", "recruit", "draw 1"]}
        for guild, color, resource in zip(GUILDS, ["green", "yellow", "red", "blue"], RESOURCES, strict=True)
    },
    "sea": {"hub_radius": 2, "radius": 12, "starts": {"3": [0, 6, 12], "4": [0, 2, 9, 13]}},
    "outpost_prices": {"sinkside": [1, 2, 3, 4, 5, 6], "skyside": [7] * 6},
    "market": {"prices": [1, 2, 3], "start": dict.fromkeys(RESOURCES, 2)},
    "toxicity": {"spaces": 4, "penalties": [0, -3, -7]},
    "survivors": {n: ["toxicity 2, artifact, dial", "points 2", "recruit survivors"] for n in "34"},
    "dive_dice": {
        depth: {"count": count, "faces": ["resource", "toxicity", "survivor", "depletion", "sonar", ""]}
        for depth, count in (("shallow", 6), ("medium", 6), ("deep", 1))
    },
    "crew": [
        card("Captain", "none", 0, "rally"),
        card("Scholar", "all", 0, "copy"),
        card("Sailor", "traders", 0, "currency 3, points 1", 2),
        card("Clerk", "traders", 0, "points 1 per traders"),
        *(card(f"Speaker {tier}{n}", "speakers", tier, "points 1") for tier in (1, 2) for n in range(5)),
        card("Castaway", "survivors", 1, "points 1"),
    ],
    "artifact": [
        {"name": f"{guild} {n}", "guild": guild, "discovery": "points 4", "bonus": "currency 10"}
        for guild in GUILDS
        for n in range(3)
    ],
    "objective": [
        {
            side: {"name": "Goal", "values": [7, 9, 8], "needs": {"skiffs": 2} if n == 1 else {}}
            for side in ("sinkside", "skyside")
        }
        for n in range(9)
    ],
    "tile": [
        *[tile()] * 4,
        tile("shallow", sink={"toxicity": 1}),
        tile("deep", sink={"toxicity": 1}),
        tile(sink={"site": True}),
        tile(resource="fuel"),
        *[tile(sink=WEDGES, sonar=" ".join(CORNERS))] * 2,
        tile(sink={"wedges": {"ne": "red", "e": "purple"}}, sonar="ne"),
        *[tile(building=True)] * 3,
        tile(district="traders"),
        tile(deck="n s"),
    ],
}
# Changes with which the Captain would set off over 14 million effects.
FREEZER = {
    "crew": [card("Captain", "none", 0, "survivor 99, survivor 99, survivor 99, rally"), *BOX["crew"][1:]],
    "survivors": {n: ["sonar 99"] for n in "34"},
    "sonar": [{"reward": ", ".join(["seal 99 traders"] * 5)}],
}


def start(players=3, round_limit=60, options=None, **changes):
    """Seat 0 starts on M10. M9 is north of it, and L9 and N9 touch both."""
    options = {"components": BOX | changes, "round_limit": round_limit, **(options or {})}
    state = driftboard.load("flotilla", players, **options).new_state()
    while state.to_move == driftboard.CHANCE:
        state.apply(state.legal_actions()[0])
    return state


def do(state, effects, moves=""):
    """Let effects happen for the seat to move, which then keeps the turn."""
    state.tasks = [NEW_TURN]
    state.push(read_effects(effects, RESOURCES, Origin("Test card")))
    state.proceed()
    return play(state, moves) if moves else state


def put(state, **tiles):
    for name, number in tiles.items():
        here = state.tables.grid.numbers[name]
        state.sea[here] = Placed(number - 1, 0, state.seat)
        state.player.hexes.append(here)
        state.bag.remove(number - 1)
    return state


def moor(state, *hexes):
    state.player.remove_skiffs()
    for skiff, name in enumerate(hexes):
        state.player.add_skiff()
        state.player.skiffs[skiff] = state.tables.grid.numbers[name]
    return state


def stow(state, resource, count):
    """Put barrels on the first skiff."""
    for _ in range(count):
        state.player.load(0, RESOURCES.index(resource))


def skyside(state, *reserve):
    do(state, "rally", "turn")
    state.player.reserve += [number - 1 for number in reserve]
    state.player.resources = [9] * 4
    return state


def points(state, seat=0):
    return sum(state.players[seat].points)
