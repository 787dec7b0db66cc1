"""The parts of the rules page that a setting changes. An example of what a game lacks is marked as such."""

import random
from typing import Any

from driftboard.drawing.figures import legend
from driftboard.drawing.markup import NOTHING, Markup, join, tag
from driftboard.drawing.widgets import count, listing, table
from driftboard.engine import registry
from driftboard.engine.game import CHANCE
from driftboard.games.age_of_steam.maps.standard.rulebook import sentences
from driftboard.games.age_of_steam.rules.state import SteamGame
from driftboard.games.age_of_steam.rules.steps.auction import FEWEST_FOR_A_PASS
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import (
    ENGINEER,
    FIRST_LETTERED,
    PRODUCTION,
    ROLES,
    TURN_ORDER,
    URBANIZATION,
)
from driftboard.games.age_of_steam.view import actions, goods

_RULING = tag("strong", "Ruling:")
_GIFTS = {
    "first-move": "You move goods first.",
    "first-build": "You build first.",
    "locomotive": "One level more, at once.",
    "urbanization": "Put a new city tile on a town, free. Track that points at the hex now ends in the city.",
}


def _not_here(text: str) -> Markup:
    return tag("p", tag("b", "Not in this game:"), f" {text}", class_="callout")


def _has_lettered_columns(tables: Tables) -> bool:
    return any(tables.column_spaces[FIRST_LETTERED:])


def opening(game: SteamGame) -> Any:
    """A position after setting up, which is the same every time."""
    state, pick = game.new_state(), random.Random(1)
    while state.to_move == CHANCE:
        draws = state.legal_actions()
        state.play(pick.choices(draws, list(map(state.chance_weight, draws)))[0])
    return state


def display(game: SteamGame) -> Markup:
    tables, rows = game.tables, game.tables.box["display_rows"]
    if not tables.has_growth():
        return tag("p", "This game has no goods display.")
    dice = [
        name for name, number in (("the light die", tables.light_dice), ("the dark die", tables.dark_dice)) if number
    ]
    columns = [f"a column of {rows['numbered']} for each face of {' and of '.join(dice)}"] * bool(rows["numbered"])
    columns += [f"a lettered column of {rows['lettered']} for each new city that grows"] * _has_lettered_columns(tables)
    caption = (
        "The goods display as a game might begin. Each column is headed by its die face or its letter, "
        "on the color of the city that it feeds."
    )
    return join(
        tag("p", f"The goods display is filled first, from the same bag. It has {', and '.join(columns)}."),
        tag("figure", goods.display(opening(game)), tag("figcaption", caption)),
    )


def own_signs(game: SteamGame) -> Markup:
    drawing = getattr(registry.view_of(game), "drawing", None)  # another package's view need not have one
    signs = drawing.own_signs(opening(game)) if drawing else []
    return legend(signs) if signs else NOTHING


def _gift(tables: Tables, role: int) -> Markup:
    if role == ENGINEER:
        return join(sentences.engineer(tables))
    if role == PRODUCTION:
        return join(
            f"Before growth, draw {count(tables.cubes_produced, 'cube')} from the bag. "
            "You may put each on an empty space of the display, and the rest return to the bag."
        )
    if role == TURN_ORDER:
        idle = ", so it does nothing with two players" * (tables.players < FEWEST_FOR_A_PASS)
        return join(
            "In the next auction you may pass once and stay in. ", _RULING, f" only while three or more are in{idle}."
        )
    return join(_GIFTS[ROLES[role]] if role < len(ROLES) else f"Lets you {actions.use(tables, role)}.")


def action_table(game: SteamGame) -> Markup:
    tables, rows = game.tables, []
    for role in actions.in_play(tables):
        when = actions.only_in(tables, role)
        rows.append(
            [actions.title(tables.roles[role]), join(_gift(tables, role), when and f" It can be chosen {when}.")]
        )
    removed = listing(actions.left_out(tables))
    return join(
        rows and table(["Action", "What it gives"], rows),
        removed and _not_here(f"{removed}."),
    )


def no_urbanizing(game: SteamGame) -> Markup:
    if game.tables.role_rounds[URBANIZATION]:
        return NOTHING
    return _not_here("the rulings on new cities and their example, which follow.")


def engineer(game: SteamGame) -> Markup:
    tables, gift = game.tables, game.tables.engineer
    rulings = []
    if tables.role_rounds[ENGINEER] and gift.has_discount:
        if 0 < gift.percent_off < 100:
            rulings.append("a percentage comes off before any dollars, with the discount rounded down.")
        if gift.dearest_only:
            rulings.append("the discount is given on the turn's first build, and topped up when a dearer one follows.")
    return tag("p", sentences.engineer(tables), (join(" ", _RULING, f" {ruling}") for ruling in rulings))


def no_shortfall(game: SteamGame) -> Markup:
    tables = game.tables
    if tables.share_expense or tables.level_expense or tables.fixed_expense or tables.rising_expense:
        return NOTHING
    return _not_here("the expenses in the examples that follow.")


def reduction(game: SteamGame) -> Markup:
    lacking = not game.tables.reductions and _not_here("the reduction in the example that follows.")
    return join(tag("p", sentences.reduction(game.tables)), lacking)


def growth(game: SteamGame) -> Markup:
    tables = game.tables
    if not tables.has_growth():
        return join(tag("p", sentences.growth(tables)), _not_here("the growth in the example that follows."))
    brings = "Each die brings the top cube of its column to that column's city"
    if _has_lettered_columns(tables) and tables.role_rounds[URBANIZATION]:
        brings += ", and the top cube of any lettered column beneath to that new city, if it is on the board"
    return tag("p", f"{sentences.growth(tables)} {brings}.")
