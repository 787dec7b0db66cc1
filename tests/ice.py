"""Ice Miners with changed numbers: boards of other shapes, and seeded mixes of every number."""

import random

from driftboard.games.ice_miners.limits import edge
from driftboard.games.ice_miners.rules.tables import BUILDINGS, MINERALS

SIDES = ["north", "east", "south", "west"]
SHAPES = {
    "tiny": "## ##",
    "wide": "########## ##########",
    "tall": "### ### #.# ### ### #.# ### ###",
    "holes": "####### #.#.#.# ####### #.#.#.# #######",
    "large": "######## ######## ######## ######## ####.### ######## ######## ########",
    "cross": ".#. ### .#.",
    "line": "################",
    "islands": "##..## ##..## ...... ..###.",
}


def board(shape):
    """The changes for a board that is drawn in rows of # and dots. Squads enter along whole edges."""
    numbers = iter(range(1, 1000))
    rows = [[next(numbers) if mark == "#" else 0 for mark in row] for row in shape.split()]
    entries = {f"box.entries.{side}": edge(rows, side) for side in SIDES}
    return {"box.board": rows, "box.spaces_of_each": (shape.count("#") + 3) // 4} | entries


def mix(seed):
    """The keywords of a game, all within the limits."""
    rng, changes = random.Random(seed), {}
    players = rng.choice([2, 3, 4])
    options = {
        "goal": rng.choice([4, 8, 12]),
        "supply": rng.choice([4, 6, 9]),
        "stall_rounds": rng.choice([3, 6]),
        "hand_limit": rng.choice([None, None, 2, 3]),
        "trade": rng.choice([None, 2, 3]),
        "must_move": rng.random() < 0.3,
        "diagonal": rng.random() < 0.3,
        "pyramid_up": rng.choice([0, 10, 30]),
    }
    if rng.random() < 0.8:
        width, height = rng.randint(2, 9), rng.randint(2, 7)
        marks = ["#"] * 4 + rng.choices("#.", [4, 1], k=width * height - 4)
        rng.shuffle(marks)
        changes |= board(" ".join("".join(marks[y * width : (y + 1) * width]) for y in range(height)))
        changes["box.spaces_of_each"] += rng.choice([0, 0, 2])
    for name in rng.sample(BUILDINGS, rng.randint(1, 4)):
        changes[f"box.buildings.{name}"] = {
            "count": rng.randint(name == "drill", 7),
            "points": rng.randint(0, 3),
            "cost": {color: rng.choice([0, 0, 0, 1, 1, 2]) for color in MINERALS},
        }
    for seat in range(1, players + 1):
        changes[f"box.start.{seat}.{rng.choice(MINERALS)}"] = rng.randint(0, 1)
    changes[f"box.sides.{players}"] = rng.sample(SIDES, players)
    changes["box.pyramid"] = {"per": rng.choice([60, 1000]), "tip": rng.choice([0, 1, 20])}
    changes[f"box.minerals.{rng.choice(MINERALS)}"] = "unobtainium"
    return {"players": players, "set": changes, **options}
