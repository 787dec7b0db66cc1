"""What a board and a table change of the usual rules, in plain sentences."""

from collections.abc import Iterator
from typing import Any

from driftboard.drawing.markup import NOTHING, Markup, join, tag
from driftboard.drawing.widgets import amounts, count, listing
from driftboard.games.age_of_steam.maps.standard.rulebook import sentences
from driftboard.games.age_of_steam.maps.standard.rules.terrain import read_terrains
from driftboard.games.age_of_steam.maps.standard.view.terrains import name_of
from driftboard.games.age_of_steam.rules.state import SteamGame
from driftboard.games.age_of_steam.rules.stops import Stop
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import (
    COLORLESS,
    COLORS,
    ENGINEER,
    HELD_COLORS,
    NONE,
    OTHER_COLORS,
    PRODUCTION,
    URBANIZATION,
    USUAL_PLAYERS,
)
from driftboard.games.age_of_steam.view import actions, preparing

Box = dict[str, Any]


def _terrain(tables: Tables) -> Iterator[str]:
    kinds, costs = read_terrains(tables.data, tables.box["costs"])
    for entry in tables.data.get("terrain", []):
        if entry["mark"] in tables.data["grid"]:
            kind = kinds[entry["mark"]]
            text = f"{name_of(kind)}: one piece of track costs ${costs['one_piece'][kind.cost_column]}."
            yield text + f" Nothing is laid or urbanized there before round {kind.opens}." * (kind.opens > 1)


def _links(tables: Tables) -> Iterator[str]:
    def listed(key: str) -> str:
        names = {stop.label: stop.name for stop in tables.stops}
        links = tables.data.get(key, [])
        return listing(f"{'–'.join(names[end] for end in link['between'])} for ${link['cost']}" for link in links)

    if ferries := listed("ferry"):
        yield f"In place of a tile you may buy a ferry: {ferries}."
    if city_links := listed("city_link"):
        yield f"In place of a tile you may buy a city link, once both its ends are cities: {city_links}."


def _demand(stop: Stop) -> str:
    """What a city takes, if that is not just its one color."""
    own = [] if stop.color in (NONE, COLORLESS) else [COLORS[color] for color in (stop.color, *stop.further_colors)]
    if stop.accepts == HELD_COLORS:
        return "takes the colors of the goods that are on it at that moment"
    if stop.accepts == OTHER_COLORS:
        return f"takes any color but {listing(own)}" if own else "takes any color"
    if stop.color == COLORLESS:
        return "has no color, so cubes pass through it"
    return f"takes {listing(own)}" if stop.further_colors else ""


def _stops(tables: Tables) -> Iterator[str]:
    for stop in tables.stops:
        bonus = f"gives whoever delivers to it {stop.bonus} more income" * bool(stop.bonus)
        if told := ", and ".join(filter(None, [_demand(stop), bonus])):
            yield f"{stop.name} {told}."
    if (fed := [stop.name for stop in tables.stops if len(stop.columns) > 1]) and tables.has_growth():
        yield f"More than one column feeds {listing(fed)}."
    towns = [town for key in ("town", "moon") for town in tables.data.get(key, []) if town.get("goods")]
    if stocked := listing(f"{town['name']} ({town['goods']})" for town in towns):
        yield f"Goods also start on {stocked}. They can be shipped from there, and stay if it is urbanized."


def _board(tables: Tables, usual: Box) -> Iterator[str]:
    yield from _terrain(tables)
    yield from _links(tables)
    yield from _stops(tables)


def _round(tables: Tables, usual: Box) -> Iterator[str]:
    box, players = tables.box, str(tables.players)
    if box["rounds"][players] != usual["rounds"][players] or tables.players not in USUAL_PLAYERS:
        yield f"A game for {players} lasts {count(tables.rounds, 'round')}."
    if removed := actions.left_out(tables):
        yield f"The game is played without {listing(removed)}."
    for role in actions.in_play(tables):
        if when := actions.only_in(tables, role):
            yield f"{actions.title(tables.roles[role])} can be chosen {when}."
    if box["tiles_in_a_turn"] != usual["tiles_in_a_turn"] and sentences.has_tiles(tables):
        yield f"A build turn has {count(box['tiles_in_a_turn'], 'tile')}."
    if box["engineer"] != usual["engineer"] and tables.role_rounds[ENGINEER]:
        yield sentences.engineer(tables)
    if box["most"]["locomotive"] != usual["most"]["locomotive"]:
        yield f"A locomotive goes up to level {tables.best_locomotive}."
    if tables.strict:
        yield "The strict rules hold: a new city comes before the turn's first track, or not at all."


def _goods(tables: Tables, usual: Box) -> Iterator[str]:
    box = tables.box
    if box["cubes"] != usual["cubes"]:
        yield f"The bag holds these cubes: {amounts(box['cubes'])}."
    if box["growth"] != usual["growth"] or not tables.has_growth():
        yield sentences.growth(tables)
    if tables.has_growth():
        for kind, rows in box["display_rows"].items():
            if rows != usual["display_rows"][kind]:
                yield f"Each {kind} column of the display has {count(rows, 'row')}."
        if box["cubes_produced"] != usual["cubes_produced"] and tables.role_rounds[PRODUCTION]:
            yield f"Production draws {count(tables.cubes_produced, 'cube')}."
    if not tables.role_rounds[URBANIZATION]:
        return
    if left_out := preparing.cities_left_out(tables):
        yield f"The game is played without the {left_out}."
    yield from preparing.changed_new_cities(tables, usual)


def _money(tables: Tables, usual: Box) -> Iterator[str]:
    changed = {key for key, value in tables.box.items() if value != usual[key]}
    if "start" in changed:
        yield sentences.start(tables)
    if "share_price" in changed or tables.most_shares != usual["most"]["shares"]:
        yield f"A share brings ${tables.share_price}, and you may have {tables.most_shares} in all."
    if changed & {"costs", "stock"} and sentences.has_tiles(tables):
        yield "The tiles have prices or a stock of their own, which are listed below."
    if tables.link_income != usual["delivery"]["link"]:
        yield f"A link pays its owner {tables.link_income or 'no'} income for each cube."
    for color, bonus in zip(COLORS, tables.color_bonuses, strict=True):
        if bonus:
            yield f"Whoever delivers a {color} cube gains {bonus} more income."
    if "expenses" in changed:
        yield sentences.expenses(tables)
    if "income_reduction" in changed:
        yield sentences.reduction(tables)
    if changed & {"scoring", "points_per_dollar"}:
        yield sentences.scoring(tables)


def in_force(game: SteamGame) -> Markup:
    """Nothing, where all is as usual."""
    parts = {"The board": _board, "A round": _round, "Goods": _goods, "Money and points": _money}
    usual = preparing.usual_box(game)
    told = {heading: list(part(game.tables, usual)) for heading, part in parts.items()}
    lists = [join(tag("h3", name), tag("ul", (tag("li", x) for x in texts))) for name, texts in told.items() if texts]
    if not lists:
        return NOTHING
    heading = tag("h2", f"What differs on {game.tables.data['name']}")
    return tag("section", heading, lists, class_="panel own-settings")
