"""What to do with track on the cardboard."""

from driftboard.drawing.bearings import EDGE_NAMES, bearing
from driftboard.drawing.directions import Direction, Played, chore
from driftboard.drawing.markup import Markup
from driftboard.drawing.shapes import INK, hexagon, icon
from driftboard.drawing.widgets import listing, who
from driftboard.engine.hexes import EDGE_COUNT
from driftboard.engine.sets import members
from driftboard.games.age_of_steam.maps.standard.rules import events
from driftboard.games.age_of_steam.maps.standard.rules.tiles import Tile, read_pieces
from driftboard.games.age_of_steam.maps.standard.view import ferries, track
from driftboard.games.age_of_steam.maps.standard.view.drawing import HexDrawing
from driftboard.games.age_of_steam.rules.events import SectionLost, Urbanized
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.view import prices
from driftboard.games.age_of_steam.view.directions import SteamDirector

_BENDS = {1: "sharp curve", 2: "gentle curve", 3: "straight"}  # by how many edges apart the ends lie
_TILE = "#e4edcf"


def _bend(piece: int) -> str:
    first, second = members(piece)
    return _BENDS[min(second - first, EDGE_COUNT - second + first)]


def _picture(tile: Tile, owners: list[int]) -> Markup:
    rails = (track.rails(track.piece_path(piece), owner) for piece, owner in zip(tile.pieces, owners, strict=True))
    plate = hexagon(track.RADIUS, fill=_TILE, stroke=INK, stroke_width=2)
    return icon(track.RADIUS + 2, plate, rails, tile.town and track.town(), class_="closeup")


class HexDirector(SteamDirector):
    drawing: HexDrawing
    unsaid = SteamDirector.unsaid | {"link_completed"}

    def named(self, here: int) -> str:
        board = self.drawing.board
        return board.grid.names[here] if board.stop_at[here] == NONE else self.tables.stops[board.stop_at[here]].name

    def located(self, here: int) -> str:
        """With the way from the nearest stop, since a printed map may name its hexes otherwise, or not at all."""
        board = self.drawing.board
        nearest = min(board.stop_hexes, key=lambda there: board.grid.distance(here, there), default=here)
        if nearest == here:
            return self.named(here)
        return f"{self.named(here)} ({bearing(board.grid, nearest, here)} of {self.named(nearest)})"

    def _at(self, name: str) -> str:
        return self.located(self.drawing.board.grid.numbers[name])

    def _ends(self, here: int, edges: list[int]) -> list[str]:
        """Each edge, with the stop beyond it if there is one."""
        board = self.drawing.board
        beyond = [board.grid.neighbor(here, edge) for edge in edges]
        return [
            EDGE_NAMES[edge] + f" ({self.named(there)})" * (board.stop_at[there] != NONE)
            for edge, there in zip(edges, beyond, strict=True)
        ]

    def _course(self, here: int, piece: int) -> str:
        start, end = self._ends(here, members(piece))
        return f"a {_bend(piece)} from {start} to {end}"

    def _tile(self, here: int, tile: Tile) -> str:
        if tile.town:
            is_disk = self.drawing.board.tile_set.pool_names[tile.pool] == "town disk"
            kind = "track with a town disk" if is_disk else "a town tile"
            return f"{kind}, leading {listing(self._ends(here, members(tile.edges)))}"
        courses = listing(self._course(here, piece) for piece in tile.pieces)
        if len(tile.pieces) == 1:
            return courses
        return f"{'a crossing' if tile.crossing else 'two tracks side by side'}: {courses}"

    def preparations(self, state: SteamState) -> list[Direction]:
        return [*super().preparations(state), chore("Call the top of the map north.")]

    def on_track_laid(self, event: events.TrackLaid, played: Played) -> Direction:
        board, owner = self.drawing.board, who(event.seat)
        here, tile, added = board.grid.numbers[event.hex], board.tile_set.by_name[event.tile], read_pieces(event.added)
        owners = [
            event.seat if piece in added else played.before.owner_at(here, members(piece)[0]) for piece in tile.pieces
        ]
        verb = "lay" if event.how == "new" else "replace the tile with"
        new_ends = listing(EDGE_NAMES[edge] for edge in members(sum(added)))
        whose = "It is" if len(added) == len(tile.pieces) else f"The track that leads {new_ends} is"
        price = prices.paid(event.price, event.discount)
        text = f"On {self.located(here)}, {verb} {self._tile(here, tile)}. {whose} {owner}'s: take {price}."
        return Direction(text, _picture(tile, owners))

    def on_link_bought(self, event: events.LinkBought, played: Played) -> Direction:
        start, end = map(self.name, event.stops)
        where = f"the {ferries.KINDS[event.what]} between {start} and {end}"
        text = f"Put a marker of {who(event.seat)}'s on {where}, and take {prices.paid(event.price, event.discount)}."
        return Direction(text, ferries.picture(event.what))

    def on_urbanized(self, event: Urbanized, played: Played) -> Direction:
        city = super().on_urbanized(event, played)
        has_tile = bool(played.before.tile_at(self.drawing.board.grid.numbers[event.stop]).pieces)
        return Direction(city.text + " Take away the tile that lay there." * has_tile, city.picture)

    def on_track_claimed(self, event: events.TrackClaimed, played: Played) -> Direction:
        return chore(f"Mark the ownerless track on {self._at(event.hex)} as {who(event.seat)}'s.")

    def on_section_lost(self, event: SectionLost, played: Played) -> Direction:
        return chore(f"Take {who(event.seat)}'s marker off the unfinished track that ends on {self._at(event.end)}.")
