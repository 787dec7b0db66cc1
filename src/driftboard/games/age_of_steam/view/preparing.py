"""How the pieces of a game differ from those in the box."""

from collections.abc import Iterator
from typing import Any

from driftboard.drawing.widgets import amounts, count, listing
from driftboard.engine import registry
from driftboard.engine.game import Game
from driftboard.engine.numbers import usual_numbers
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import CITY_COLORS, COLUMNS, LETTERS, NOT_GIVEN
from driftboard.games.age_of_steam.view import actions


def usual_box(game: Game) -> dict[str, Any]:
    numbers = usual_numbers(registry.box(game.name), game.rules_version)
    assert numbers is not None
    return dict(numbers.value)


def _display(tables: Tables, usual: dict[str, Any]) -> Iterator[str]:
    if not tables.has_growth():
        yield "Leave the goods display and the dice in the box."
        return
    unused = [name for name, spaces in zip(COLUMNS, tables.column_spaces, strict=True) if not spaces]
    for shade in ("light", "dark"):
        if f"{shade}-1" in unused:
            yield f"Leave the {shade} columns of the goods display empty."
    if letters := [name for name in unused if name in LETTERS]:
        yield f"Leave the column{'s' * (len(letters) > 1)} {listing(letters)} empty."
    for kind, rows in tables.box["display_rows"].items():
        if rows not in (0, usual["display_rows"][kind]):
            yield f"Use {count(rows, 'row')} in each {kind} column."


def changed_new_cities(tables: Tables, usual: dict[str, Any]) -> Iterator[str]:
    """Those in play that are not as they are printed."""
    for letter in tables.letters:
        name = LETTERS[letter]
        tile, printed = tables.box["new_cities"][name], usual["new_cities"][name]
        if tile["color"] != printed["color"]:
            yield f"New city {name} counts as {CITY_COLORS[tables.letter_colors[letter]]}."
        if tile["under"] != printed["under"] and tables.has_growth():
            under = tile["under"].replace("-", " ")
            yield f"New city {name} gets no goods." if under == NOT_GIVEN else f"Column {name} lies under {under}."


def cities_left_out(tables: Tables) -> str:
    """As in "new cities D and G", or ""."""
    letters = [name for letter, name in enumerate(LETTERS) if letter not in tables.letters]
    return f"new {'city' if len(letters) == 1 else 'cities'} {listing(letters)}" if letters else ""


def changes_to_the_box(state: SteamState) -> Iterator[str]:
    """What to do before a real table is laid out as usual."""
    tables, usual = state.tables, usual_box(state.game)
    if tables.box["cubes"] != usual["cubes"]:
        yield f"Fill the bag with just these cubes: {amounts(tables.box['cubes'])}."
    if left_out := cities_left_out(tables):
        yield f"Leave the {left_out} in the box."
    yield from changed_new_cities(tables, usual)
    yield from _display(tables, usual)
    if removed := actions.left_out(tables):
        yield f"Cover {listing(removed)} on the list of actions."
    for own in tables.own_actions:
        yield f"Add {actions.title(own.name)} to the list of actions."
    if tables.box["rounds"][str(tables.players)] != usual["rounds"][str(tables.players)]:
        yield f"Mark round {tables.rounds} as the last."
