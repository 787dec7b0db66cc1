"""The seats' waters: their tiles, watercraft and skiffs."""

from driftboard.drawing.markup import Markup, join, remembered
from driftboard.drawing.shapes import Frame, Point, frame_around, group, ink_on, seat_color, stroke, token
from driftboard.drawing.widgets import amounts, who
from driftboard.engine.hexes import opposite
from driftboard.engine.sets import has, members, set_of
from driftboard.games.flotilla.rules.pieces import Placed, Player
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import NONE, SINKSIDE, SKYSIDE
from driftboard.games.flotilla.view import hub
from driftboard.games.flotilla.view.art import pieces, vessels, waters
from driftboard.games.flotilla.view.art.paint import set_at
from driftboard.games.flotilla.view.art.tiles import center, tile_text
from driftboard.games.flotilla.view.art.waters import RADIUS
from driftboard.games.flotilla.view.outlines import coast
from driftboard.games.flotilla.view.wording import OUTPOSTS, skiff_letter, skiff_name


def frame(state: FlotillaState, seat: int) -> Frame:
    """Around one seat's tiles, or with NONE everyone's, with room for one more."""
    players = state.players if seat == NONE else [state.players[seat]]
    return frame_around((center(state.tables, here) for player in players for here in player.hexes), RADIUS * 2.8)


def aboard(player: Player, skiff: int) -> tuple[int, ...]:
    """The guild of each barrel on a skiff."""
    return tuple(guild for guild, barrels in enumerate(player.cargo(skiff)) for _ in range(barrels))


def _joined(state: FlotillaState, here: int, placed: Placed) -> int:
    """The edges at which a deck meets another."""
    tables = state.tables

    def meets_a_deck(edge: int) -> bool:
        there = tables.beside(here, edge)
        other = None if there == NONE else state.sea[there]
        if other is None or other.tile == NONE:
            return False
        return has(tables.tiles[other.tile].decks[other.turn], opposite(edge))

    return set_of([edge for edge in members(tables.tiles[placed.tile].decks[placed.turn]) if meets_a_deck(edge)])


def _tip(state: FlotillaState, here: int) -> str:
    tables, placed = state.tables, state.placed(here)
    player, owner = state.players[placed.owner], who(placed.owner)
    if placed.tile == NONE:
        tip = f"{owner}'s starting tile" + ", where skiffs drop their cargo" * (player.side == SINKSIDE)
    else:
        tip = f"{tables.grid.names[here]}, {owner}'s tile: {tile_text(tables, placed.tile, player.side)}"
    tip += ". Depleted" * placed.depleted + f". It has {OUTPOSTS[player.side].one}" * placed.outpost
    for skiff in (skiff for skiff, there in enumerate(player.skiffs) if there == here):
        cargo = amounts(tables.by_resource(player.cargo(skiff))) or "no cargo"
        tip += f". Skiff {skiff_name(placed.owner, skiff)} has {cargo}"
    return tip


@remembered
def _piece(tables: Tables, here: int, art: Markup, key: str | None = None, tip: str | None = None) -> Markup:
    return group(center(tables, here), art, key=key, data_tip=tip, pointer_events=None if tip else "none")


def _water(state: FlotillaState, here: int) -> Markup:
    placed = state.placed(here)
    if placed.tile == NONE:
        art = pieces.wharf(placed.owner)
    elif state.players[placed.owner].side == SINKSIDE:
        art = waters.sinkside(state.tables, placed.tile, placed.turn, placed.depleted)
    else:
        art = waters.water(vessels.HARBOR)
    return _piece(state.tables, here, art, f"tile-{here}-{placed.tile}", _tip(state, here))


def _watercraft(state: FlotillaState, player: Player) -> list[Markup]:
    """Every hull lies under every deck, so that no seam shows between the tiles of one vessel."""
    tables, hulls, decks = state.tables, [], []
    for here in player.ocean():
        placed = state.placed(here)
        joined = _joined(state, here, placed)
        hulls.append(_piece(tables, here, vessels.below_deck(tables, placed.tile, placed.turn, joined), f"hull-{here}"))
        decks.append(_piece(tables, here, vessels.deck(tables, placed.tile, placed.turn, joined), f"deck-{here}"))
    return hulls + decks


def _waters(state: FlotillaState, seat: int) -> list[Markup]:
    tables, player, color = state.tables, state.players[seat], seat_color(seat)
    border = coast(tables, tuple(player.hexes))
    return [
        stroke(border, ink_on(color), 11, opacity=0.75),
        stroke(border, color, 8.5),
        *(_water(state, here) for here in player.hexes),
        *(_watercraft(state, player) if player.side == SKYSIDE else []),
        *(
            _piece(tables, here, pieces.outpost(seat, player.side), f"outpost-{here}")
            for here in player.hexes
            if state.placed(here).outpost
        ),
    ]


def draw(state: FlotillaState) -> Markup:
    return join(hub.dials(state), (_waters(state, seat) for seat in range(state.tables.players)))


def mooring(state: FlotillaState, seat: int, skiff: int) -> tuple[Point, float]:
    """Where a skiff lies on the board, and its size."""
    hexes = state.players[seat].skiffs
    here = hexes[skiff]
    (across, down), scale = pieces.berth(hexes[:skiff].count(here), hexes.count(here))
    x, y = center(state.tables, here)
    return (x + across, y + down), scale


def lettered(state: FlotillaState) -> Markup:
    """The seats' numbers and their skiffs, which no mark may cover."""
    tables, drawn = state.tables, []
    for seat, player in enumerate(state.players):
        drawn.append(_piece(tables, player.home(), token(seat, 11.5, pieces.WHARF_SIGN)))
        for skiff in range(len(player.skiffs)):
            at, scale = mooring(state, seat, skiff)
            boat = pieces.skiff(tables, seat, skiff_letter(skiff), aboard(player, skiff))
            drawn.append(group(at, set_at((0, 0), boat, scale=scale), key=f"skiff-{seat}-{skiff}"))
    return join(drawn)
