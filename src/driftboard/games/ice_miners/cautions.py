"""What set-up says of options and numbers, above all of those that leave a part of the game out of reach."""

from collections.abc import Iterator

from driftboard.drawing.widgets import count, listing
from driftboard.engine.box import OptionNote
from driftboard.engine.sets import members, size
from driftboard.games.ice_miners.limits import edge
from driftboard.games.ice_miners.rules.state import MinersGame
from driftboard.games.ice_miners.rules.tables import (
    BUILDING_KINDS,
    BUILDINGS,
    CITY,
    DRILL,
    FALLS,
    MINERAL_KINDS,
    MINERALS,
    NONE,
    VILLAGE,
    Tables,
)

Cautions = Iterator[tuple[str, str]]  # each with the option or the path that it is about


def most_points(tables: Tables) -> int:
    """That one player could hold."""
    built = [tables.counts[kind] if tables.can_be_built(kind) else 0 for kind in range(BUILDING_KINDS)]
    built[DRILL] = min(max(1, built[DRILL]), tables.spaces - (tables.players - 1))  # the first is free
    # A city replaces a village, which can then be built again.
    return sum(number * points for number, points in zip(built, tables.points, strict=True))


def _goal(tables: Tables) -> Cautions:
    if tables.goal > (points := most_points(tables)):
        barred = any(
            tables.points[k] and tables.counts[k] and not tables.can_be_built(k) for k in range(BUILDING_KINDS)
        )
        there = "can be built with these options" if barred else "exists" if points == 1 else "exist"
        cause = f"only {count(points, 'point')} {there}; the most points will win" if points else "nothing can score"
        yield "goal", f"a goal of {tables.goal} cannot be reached, since {cause}"


def _minerals(tables: Tables) -> Cautions:
    tightest = "hand_limit" if tables.hand_limit < tables.supply else "supply"
    most = min(tables.hand_limit, tables.supply)
    few = f"nobody can hold more than {most} of a mineral"
    if too_dear := [f"a {name}" for kind, name in enumerate(BUILDINGS) if tables.is_too_dear(kind)]:
        yield tightest, f"{few}, so {listing(too_dear)} can never be paid for"
    if tables.trade_rate > most:
        yield "trade", f"{few}, so nobody can trade {tables.trade_rate}"
    if not tables.fall_weights[0]:
        yield "pyramid_up", "the pyramid never points anywhere, so drills never mine"


def _buildings(tables: Tables) -> Cautions:
    if tables.counts[CITY] and not tables.counts[VILLAGE]:
        yield "box.buildings.village.count", "a city replaces a village, so without villages none can be built"
    elif tables.counts[CITY] and tables.gain(CITY) < 0:
        lost = count(-tables.gain(CITY), "point")
        yield "box.buildings.city.points", f"a city replaces a village, so building one loses {lost}"


def _board(game: MinersGame) -> Cautions:
    tables = game.tables
    if tables.spaces_of_each * (MINERAL_KINDS - 1) >= tables.spaces:
        drawn = f"{tables.spaces} spaces are drawn from {tables.spaces_of_each} of each mineral"
        even = (tables.spaces + MINERAL_KINDS - 1) // MINERAL_KINDS
        advice = f"; box.spaces_of_each = {even} is the most even" * (even < tables.spaces_of_each)
        yield "box.spaces_of_each", f"{drawn}, so a board may lack a mineral{advice}"
    for seat, (side, entry) in enumerate(zip(tables.sides, tables.entries, strict=True)):
        if inland := [str(space + 1) for space in members(entry) if not _is_open(tables, space, side)]:
            off = f"enters from the {side} at {listing(inland)}, behind other spaces"
            advice = f"that edge of the board is {edge(game.numbers['board'], side)}"
            yield f"box.entries.{side}", f"the squad of seat {seat + 1} {off}; {advice}"
        if (reached := size(_joined_to(tables, entry))) < tables.spaces:
            yield "box.board", f"the squad of seat {seat + 1} can reach only {reached} of the {tables.spaces} spaces"


def _is_open(tables: Tables, space: int, side: str) -> bool:
    return tables.beside(space, FALLS.index(side)) == NONE


def _joined_to(tables: Tables, spaces: int) -> int:
    while further := tables.near(spaces) & ~spaces:
        spaces |= further
    return spaces


def _start(game: MinersGame) -> Cautions:
    for seat, hand in game.numbers.get("start", {}).items():
        if int(seat) > game.players and (given := [color for color in MINERALS if hand.get(color)]):
            yield f"box.start.{seat}.{given[0]}", f"{game.players} players have no seat {seat} to start with minerals"


def cautions(game: MinersGame) -> dict[str, str]:
    tables = game.tables
    return dict([*_goal(tables), *_minerals(tables), *_buildings(tables), *_board(game), *_start(game)])


def option_notes(game: MinersGame) -> dict[str, OptionNote]:
    return {"pyramid_up": OptionNote(label=f"Chance in {game.numbers['pyramid']['per']:,} that the pyramid stands up")}
