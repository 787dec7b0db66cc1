"""Numbers that are allowed, but do nothing or leave little to play for."""

from collections.abc import Iterator
from typing import Any

from driftboard.games.age_of_steam.rules import money
from driftboard.games.age_of_steam.rules.state import SteamGame
from driftboard.games.age_of_steam.rules.steps.auction import FEWEST_FOR_A_PASS
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import (
    COLUMNS,
    FIRST_LETTERED,
    NONE,
    PRODUCTION,
    ROLES,
    TURN_ORDER,
    URBANIZATION,
    USUAL_PLAYERS,
)

_OF_GOODS = ("cubes", "growth", "display_rows", "rounds")  # the keys of the box that can make them scarce


def first_round(game: SteamGame) -> tuple[int, int]:
    """The most cash that a company can have in round 1, and what it lacks at payday at best, without deliveries."""
    tables, state = game.tables, game.new_state()
    room = tables.most_shares - tables.starting_shares
    funds = tables.starting_cash + room * tables.share_price
    best = money.income_after_expenses(state, 0) + room * max(0, tables.share_price - tables.share_expense)
    return funds, max(0, -best)


def _money(game: SteamGame) -> Iterator[str]:
    tables = game.tables
    if tables.most_shares > tables.starting_shares and tables.share_price <= tables.share_expense:
        yield f"a share raises ${tables.share_price} and costs ${tables.share_expense} a round, so none is worth it"
    if not (tables.link_income or any(tables.color_bonuses) or any(stop.bonus for stop in tables.stops)):
        yield "no link and no delivery pays any income"
    if lacking := first_round(game)[1]:
        yield f"a company that delivers nothing in round 1 is ${lacking} short, and goes bankrupt"


def _idle(tables: Tables, usual: dict[str, Any]) -> Iterator[str]:
    if tables.engineer.dearest_only and not tables.engineer.has_discount:
        yield "box.engineer.dearest_only does nothing without dollars_off or percent_off"
    if tables.cubes_produced != usual["cubes_produced"] and not tables.role_rounds[PRODUCTION]:
        yield "box.cubes_produced does nothing without the production action"
    for name in ROLES:
        rounds = tables.box["actions"][name]
        if isinstance(rounds, list) and rounds and min(rounds) > tables.rounds:
            yield f"box.actions.{name} begins in round {min(rounds)}, and the game ends after round {tables.rounds}"
    if tables.has_growth():
        rolled = [name for name, spaces in zip(COLUMNS, tables.column_spaces, strict=True) if spaces]
        if unfed := [stop.name for stop in tables.stops if stop.columns and set(rolled).isdisjoint(stop.columns)]:
            yield f"the display leaves out the columns of these, so they get no more goods: {', '.join(unfed)}"


def _most_goods(tables: Tables) -> int:
    """That can come onto the board in a game, with the luckiest dice."""
    starting = min(len(tables.starting_goods), max(0, sum(tables.cubes) - tables.display_size))
    fed = [column for column, stop in enumerate(tables.column_stops) if stop != NONE]
    fed += [FIRST_LETTERED + letter for letter in tables.letters if tables.role_rounds[URBANIZATION]]
    waiting = sum(len(tables.column_spaces[column]) for column in fed)
    produced = tables.cubes_produced * len(tables.role_rounds[PRODUCTION]) if waiting else 0
    dice = (tables.light_dice + tables.dark_dice) * (tables.rounds - 1)
    return starting + min(waiting + produced, 2 * dice)  # a die feeds a numbered and a lettered column


def at_the_fullest(tables: Tables, usual: dict[str, Any]) -> Iterator[str]:
    """Of a map with as many players as it allows."""
    if tables.players < FEWEST_FOR_A_PASS and tables.role_rounds[TURN_ORDER]:
        yield "Turn order does nothing with two players: box.actions.turn-order = false removes it"
    is_unusual = tables.players not in USUAL_PLAYERS or any(tables.box[key] != usual[key] for key in _OF_GOODS)
    if is_unusual and (goods := _most_goods(tables)) < (wanted := tables.players * tables.rounds):
        yield (
            f"the goods may run out with {tables.players} players: the board gets at most {goods} in all, "
            f"and one delivery for each player in each round would take {wanted}"
        )


def warnings(game: SteamGame, usual: dict[str, Any]) -> list[str]:
    """Of a map with its numbers, whose `usual` ones are given."""
    return [*_money(game), *_idle(game.tables, usual)]


def cautions(game: SteamGame) -> dict[str, str]:
    """Of what is set for one game alone."""
    paths = [f"box.rounds.{count}" for count in game.numbers["rounds"] if count != str(game.players)]
    changed = game.options.get("set", {})
    if f"box.rounds.{game.players}" in changed:
        return {}
    return {path: f"{path} does nothing with {game.players} players" for path in paths if path in changed}
