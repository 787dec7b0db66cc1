"""The game on hexes, and what it decides of building."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from driftboard.engine.hexes import ALL_EDGES, EDGE_COUNT, EDGES, border, hex_of, opposite
from driftboard.engine.moves import Moves
from driftboard.engine.rng import Rng
from driftboard.engine.sets import members
from driftboard.games.age_of_steam.maps.standard.rules import buying, laying, runs
from driftboard.games.age_of_steam.maps.standard.rules.board import WATER, HexBoard, read_stops
from driftboard.games.age_of_steam.maps.standard.rules.events import TrackClaimed
from driftboard.games.age_of_steam.maps.standard.rules.position import HexPosition
from driftboard.games.age_of_steam.maps.standard.rules.printed import CITY_LINK, FERRY
from driftboard.games.age_of_steam.maps.standard.rules.tiles import NO_TILE, read_pieces, spell
from driftboard.games.age_of_steam.rules.events import SectionLost
from driftboard.games.age_of_steam.rules.state import SteamGame
from driftboard.games.age_of_steam.rules.steps.build import urbanize_actions
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import BUILDING, NONE

_MOST_DRAWS: Final = 400


def create(players: int, data: dict[str, Any], box: dict[str, Any]) -> HexGame:
    tables = Tables(players, data, box, read_stops(data))
    return HexGame(tables, HexBoard(tables, box))


@mypyc_attr(allow_interpreted_subclasses=True)
class HexGame(SteamGame):
    def __init__(self, tables: Tables, board: HexBoard) -> None:
        super().__init__(tables)
        self.board = board

    def new_state(self) -> HexState:
        return HexState(self, self.tables, self.board)

    def respell(self, words: list[str]) -> list[str]:
        if len(words) == 3 and words[0] == "lay":
            return [words[0], words[1], spell(read_pieces(words[2]))]
        if len(words) == 3 and words[0] in (FERRY, CITY_LINK):
            turned = [words[0], words[2], words[1]]
            is_turned = any(self.notations[buy].lower().split() == turned for buy in self.board.buy.every())
            return turned if is_turned else words
        return words

    def misspelling(self, words: list[str]) -> str:
        if len(words) == 3 and words[0] in (FERRY, CITY_LINK):
            return f"no {words[0]} is printed between those two"
        if len(words) != 3 or words[0] != "lay":
            return super().misspelling(words)
        board = self.board
        here = board.grid.numbers.get(words[1].upper(), NONE)
        if here == NONE or board.terrain[here] == WATER:
            return "track goes on land, and that is water or off the map"
        if board.stop_at[here] != NONE and self.tables.stops[board.stop_at[here]].color != NONE:
            return "no tile goes on a city"
        tile = board.tile_set.by_name.get(spell(read_pieces(words[2])))
        if tile is None:
            return "there is no tile of that shape"
        return "town tiles go only on towns" if tile.town else "a town takes a town tile, written like 'n+s'"


@mypyc_attr(allow_interpreted_subclasses=True)
class HexState(HexPosition):
    def clone(self) -> HexState:
        return HexState(self.game, self.tables, self.board, self)

    def build_moves(self) -> Moves:
        return self.board.lay

    def is_build(self, action: int) -> bool:
        return self.board.lay.contains(action) or self.board.buy.contains(action)

    def build_actions(self) -> list[int]:
        lays = laying.legal_lays(self)
        return lays + buying.legal_buys(self) if self.board.printed_links else lays

    def random_action(self, rng: Rng) -> int:
        """Drawing among all tiles and hexes until one is legal is far faster than listing hundreds of lays."""
        if self.phase != BUILDING or not laying.may_lay(self):
            return super().random_action(rng)
        own, board = type(self), self.board
        if own.legal_actions is HexState.legal_actions and own.build_actions is HexState.build_actions:
            others = [self.tables.done.action] + urbanize_actions(self) + buying.legal_buys(self)
            lays: i64 = len(board.land) * board.slots
            for _ in range(_MOST_DRAWS):
                drawn = rng.below(lays + len(others))
                if drawn >= lays:
                    return others[drawn - lays]
                here, slot = board.land[drawn // board.slots], drawn % board.slots
                if laying.is_legal_lay(self, here, slot):
                    return board.lay.action(here, slot)
        return super().random_action(rng)

    def build_obstacle(self, action: int) -> str:
        board = self.board
        if board.buy.contains(action):
            return buying.obstacle(self, board.buy.link(action))
        return laying.obstacle(self, board.lay.hex(action), self.change_for(action))

    def build_cost(self, action: int) -> int:
        board = self.board
        if board.buy.contains(action):
            return board.printed_links[board.buy.link(action)].cost
        return self.track_cost(board.lay.hex(action), self.change_for(action))

    def build(self, action: int, price: int) -> None:
        board, discount = self.board, self.discount_on(action) if self.listening else 0
        if board.buy.contains(action):
            buying.buy(self, board.buy.link(action), price, discount)
        else:
            laying.lay(self, board.lay.hex(action), self.change_for(action), price, discount)

    def end_build_turn(self) -> None:
        for end in runs.neglected_ends(self):
            runs.hand_over(self, runs.back_from(self, end), NONE)
            if self.listening:
                self.report(SectionLost(self.to_move, "not extended", self.board.grid.names[hex_of(end)]))
        self.laid = []
        self.extensions = []
        self.bought = 0

    def urbanize_obstacle(self, stop: int) -> str:
        return super().urbanize_obstacle(stop) or self.why_closed(self.board.stop_hexes[stop])

    def urbanize(self, stop: int, letter: int) -> None:
        """AS11: track that points at the hex now ends in the city."""
        grid, here = self.board.grid, self.board.stop_hexes[stop]
        joined = members(self.met_edges[here] & ~self.tile_at(here).edges)
        for edge in joined:
            there = grid.neighbor(here, edge)
            if self.city_at(there) == NONE and self.owner_at(there, opposite(edge)) == NONE:
                runs.hand_over(self, runs.follow(self, border(here, edge)), self.to_move)
                if self.listening:
                    self.report(TrackClaimed(self.to_move, "new city", grid.names[there]))
        self.put_tile(here, self.board.tile_set.tiles[NO_TILE])
        self.show_edges(here, ALL_EDGES)
        super().urbanize(stop, letter)
        self.relink()
        if self.listening:
            exits = [border(here, edge) for edge in joined]
            for link in self.links:
                if link.printed == NONE and (link.path[0] in exits or grid.other_side(link.path[-1]) in exits):
                    laying.report_link(self, link, "new city")

    def relink(self) -> None:
        """Work the links out again, after a change to what `border_levels` or `link_income` says."""
        self.set_links(runs.all_links(self))

    def abandon(self, seat: int) -> None:
        super().abandon(seat)
        for here in self.tiled_hexes():
            for edge in range(EDGE_COUNT):
                if self.owner_at(here, edge) == seat:
                    self.set_owner(here, edge, NONE)

    def to_dict(self) -> dict[str, Any]:
        data = super().to_dict()
        names = self.board.grid.names
        data["laid"] = [names[here] for here in self.laid]
        data["track"] = {
            names[here]: {"tile": self.tile_at(here).name, "owners": self._owners_by_edge(here)}
            for here in self.board.land
            if self.tiles[here] != NO_TILE
        }
        if self.board.printed_links:
            data["bought"] = self.bought
            for link, told in zip(self.links, data["links"], strict=True):
                if link.printed != NONE:
                    told["printed"] = self.board.printed_links[link.printed].verb
        return data

    def _owners_by_edge(self, here: int) -> dict[str, int | None]:
        owners = {EDGES[edge]: self.owner_at(here, edge) for edge in members(self.tile_at(here).edges)}
        return {edge: owner if owner != NONE else None for edge, owner in owners.items()}
