"""Seeded random mixes of Age of Steam's settings."""

import random

import driftboard
from driftboard.engine.hexes import EDGE_COUNT
from driftboard.games.age_of_steam.maps.standard.rules.board import read_grid
from driftboard.games.age_of_steam.rules.words import COLORS, LETTERS, ROLES

BOARDS = ["standard", "twin-isles", "pack-ice", "solar-system"]


def _numbers(pick):
    def rounds():
        return pick.choice([False, sorted(pick.sample(range(1, 7), 3))])

    return {
        **{f"box.actions.{role}": rounds() for role in ROLES},
        **{f"box.new_cities.{letter}.in_play": False for letter in LETTERS[::3]},
        **{f"box.cubes.{color}": pick.choice([0, 8, 40]) for color in COLORS[1:]},
        "box.new_cities.B.color": pick.choice([*COLORS, "none"]),
        "box.new_cities.E.under": pick.choice(["dark-6", "none"]),
        "box.growth.light": pick.randint(0, 5),
        "box.growth.dark": pick.randint(0, 1),
        "box.display_rows.numbered": pick.randint(0, 4),
        "box.display_rows.lettered": pick.randint(0, 3),
        "box.cubes_produced": pick.randint(1, 4),
        "box.start.cash": pick.choice([0, 20, 60]),
        "box.start.shares": pick.randint(0, 4),
        "box.start.locomotive": pick.randint(1, 3),
        "box.start.income": pick.randint(1, 12),
        "box.start.drawn_order": True,
        "box.start.extra_cash.2": 3,
        "box.most.shares": pick.choice([8, 25]),
        "box.most.locomotive": pick.choice([3, 8]),
        "box.share_price": pick.randint(3, 9),
        "box.tiles_in_a_turn": pick.randint(1, 4),
        "box.engineer.extra_tiles": pick.choice([0, 2]),
        "box.engineer.dollars_off": pick.randint(1, 2),
        "box.engineer.percent_off": pick.choice([50, 100]),
        "box.engineer.dearest_only": True,
        "box.expenses.share": pick.choice([0, 2]),
        "box.expenses.locomotive": pick.choice([0, 2]),
        "box.expenses.fixed": pick.randint(1, 2),
        "box.expenses.rising": 1,
        "box.income_reduction": pick.choice([[], [[4, 1], [8, 9]]]),
        "box.delivery.link": pick.choice([0, 2]),
        "box.delivery.bonus.red": pick.randint(1, 3),
        "box.points_per_dollar": pick.choice([0, 1, 5]),
        "box.scoring.share": pick.randint(0, 6),
        "box.scoring.piece": pick.choice([0, 3]),
        "box.scoring.locomotive": 2,
        "box.scoring.cash_for_a_point": pick.choice([1, 10]),
        "box.costs.one_piece": [pick.randint(0, 4), 3, 6],
        "box.stock.track.n-s": 3,
        "box.solar-system.inter_orbit": pick.randint(0, 5),
        "box.pack-ice.disks_each_round": pick.randint(0, 5),
    }


def _change_places(board, pick):
    cities, towns = board["city"], board["town"]
    for city in pick.sample(cities, 4):
        city["color"] = pick.choice(["none", pick.sample(COLORS, 2), pick.sample(COLORS, 3), city["color"]])
        city["accepts"], city["bonus"] = pick.choice(["own", "others", "held"]), pick.randint(0, 2)
    giver, taker = pick.sample([city for city in cities if isinstance(city.get("column"), str)], 2)
    taker["column"] = [taker["column"], giver.pop("column")]
    for town in pick.sample(towns, 3):
        town["goods"] = pick.randint(1, 2)

    marks = [mark if mark != "." or pick.random() > 0.25 else pick.choice("xy") for mark in board["grid"]]
    board["grid"] = "".join(marks)
    board["terrain"] = [
        *board.get("terrain", []),
        {"mark": "x", "name": "Marsh", "cost": pick.randint(0, 6)},
        {"mark": "y", "name": "Reserve", "opens": pick.randint(2, 4)},
    ]

    grid, terrain = read_grid(board["grid"])
    stops = [stop["hex"] for stop in cities + towns]
    ends = pick.sample(stops, 8)
    board["ferry"] = [{"between": ends[n : n + 2], "cost": pick.randint(0, 6)} for n in range(0, len(ends), 2)]
    beside = [(c["hex"], grid.neighbor(grid.numbers[c["hex"]], edge)) for c in cities for edge in range(EDGE_COUNT)]
    free = [(city, grid.names[n]) for city, n in beside if n >= 0 and terrain[n] != "-" and grid.names[n] not in stops]
    city, there = pick.choice(free)
    cities.append({"name": "Twin", "hex": there, "color": pick.choice(COLORS)})
    board["city_link"] = [{"between": [city, there], "cost": pick.randint(1, 3)}]


def mix(seed, boards=BOARDS):
    """A short game with about a third of the settings changed."""
    pick = random.Random(seed)
    board = driftboard.load("age-of-steam", map=boards[seed % len(boards)]).content
    board = board | {key: [dict(entry) for entry in board[key]] for key in ("city", "town") if key in board}
    players = 2 + seed % 7
    if "grid" in board:
        _change_places(board, pick)
    changes = {path: value for path, value in _numbers(pick).items() if pick.random() < 0.3}
    if pick.random() < 0.15:
        changes = {path: value for path, value in changes.items() if "growth" not in path} | {"box.growth": False}
    changes |= {"players": [players], f"box.rounds.{players}": pick.randint(3, 5)}
    return driftboard.load("age-of-steam", players, map=board, set=changes, strict=pick.random() < 0.3)
