"""Pack Ice's file: its keys, and warnings on its quality."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from driftboard.engine.models import Lower
from driftboard.games.age_of_steam.files import MOST_STOPS, flood
from driftboard.games.age_of_steam.maps.pack_ice.rules import ICE, PackIceGame
from driftboard.games.age_of_steam.maps.standard.model import Borders, HexFile, Town

CITY_GOODS = 2  # PI1


class IceTown(Town):
    supply: bool | None = None


class PackIceMap(HexFile):
    rules: Annotated[Literal["pack-ice"], Lower]
    town: Annotated[list[IceTown], Field(max_length=MOST_STOPS)] = []
    cracks: Borders = []
    natural_cracks: Borders = []

    border_keys = ("walls", "cracks", "natural_cracks")
    idle_numbers = ("solar-system",)

    @classmethod
    def faulty_numbers(cls, board: dict[str, Any], box: dict[str, Any], players: int) -> Iterator[str]:
        yield from super().faulty_numbers(board, box, players)
        rounds, fewer = box["rounds"][str(players)], box["pack-ice"]["fewer_rounds"]
        if rounds <= fewer:
            yield f"box.rounds.{players}: {rounds} leaves no round, since box.pack-ice.fewer_rounds takes {fewer} off"

    @classmethod
    def warnings(cls, game: PackIceGame) -> Iterator[str]:
        yield from super().warnings(game)
        data, board, sheet = game.tables.data, game.board, game.sheet
        if not any(board.terrain[board.grid.numbers[town["hex"]]] == ICE for town in data["town"]):
            yield "no town is on ice, so none can be urbanized"
        yield from (
            f"{city['name']} starts with {city['goods']} goods, and PI1 gives each city {CITY_GOODS}"
            for city in data["city"]
            if city["goods"] != CITY_GOODS
        )
        usable = flood((crack for crack, origin in enumerate(sheet.origins) if origin), sheet.touching.__getitem__)
        if idle := [name for crack, name in enumerate(sheet.names) if crack not in usable]:
            yield f"these cracks never open, since they lead to no sea and no natural crack: {', '.join(idle)}"
        if len(usable) < (needed := sheet.disks_each_round * (game.tables.rounds - 1)):
            yield f"{len(usable)} cracks can open, and a whole game places {needed} disks"
