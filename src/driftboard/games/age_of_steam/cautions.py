"""Numbers that are allowed, but do nothing or leave little to play for."""

from collections.abc import Iterator
from typing import Any

from driftboard.games.age_of_steam.rules import money
from driftboard.games.age_of_steam.rules.state import SteamGame
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import COLUMNS, PRODUCTION, ROLES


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
