"""Numbers that are each in range, and together would break a game on its map."""

from collections.abc import Iterator
from typing import Any

from driftboard.games.age_of_steam.cautions import first_round
from driftboard.games.age_of_steam.maps.registry import MAPS
from driftboard.games.age_of_steam.numbers import SteamNumbers
from driftboard.games.age_of_steam.rules.words import NOT_GIVEN


def _faults_on_any_map(box: dict[str, Any]) -> Iterator[str]:
    for key in ("shares", "locomotive"):
        if box["start"][key] > box["most"][key]:
            yield f"box.start.{key}: {box['start'][key]} is more than box.most.{key}, which is {box['most'][key]}"
    if not any(box["cubes"].values()):
        yield "box.cubes: the bag is empty, so nothing could be delivered"
    taken: dict[str, str] = {}
    for letter, tile in box["new_cities"].items():
        if tile["in_play"] and tile["under"] != NOT_GIVEN and taken.setdefault(tile["under"], letter) != letter:
            yield f"box.new_cities.{letter}.under: new city {taken[tile['under']]} is under {tile['under']} already"


class MapNumbers(SteamNumbers):
    @classmethod
    def faults(cls, box: dict[str, Any], players: int, options: dict[str, Any]) -> Iterator[str]:
        board = options["map"]
        steam_map = MAPS[board["rules"]]
        if faults := [*_faults_on_any_map(box), *steam_map.part("model").faulty_numbers(board, box, players)]:
            yield from faults
            return
        game = steam_map.part("rules")(players, board, box)
        tables, (funds, lacking) = game.tables, first_round(game)
        if lacking and funds < steam_map.part("model").lowest_price(board, box) and not tables.engineer.has_discount:
            yield (
                f"box.start.cash: a company can raise only ${funds}, which builds nothing and leaves it ${lacking} "
                "short of its expenses, so all would go bankrupt in round 1"
            )
        if not tables.display_size and not tables.starting_goods:
            yield "box.growth: there is no goods display and no stop starts with goods, so nothing could be delivered"
