"""Passages of the stored game that are about tiles: placing them, turning Skyside and building."""

from collections.abc import Iterable

from driftboard.drawing.examples import Passage, Played, first
from driftboard.drawing.figures import Figure, around, picture, pointed_out, sum_line
from driftboard.drawing.scene import Line
from driftboard.drawing.shapes import Frame, Point, badge, hex_corner
from driftboard.drawing.widgets import count, who
from driftboard.engine.hexes import EDGE_COUNT
from driftboard.games.flotilla.rules import events, sea
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.words import GUILDS
from driftboard.games.flotilla.view.art.tiles import center
from driftboard.games.flotilla.view.art.waters import RADIUS


def frame_of(state: FlotillaState, hexes: Iterable[int], tiles_around: float = 1) -> Frame:
    return around([center(state.tables, here) for here in hexes], RADIUS * (1 + tiles_around))


def _hex(passage: Passage, name: str) -> int:
    return int(passage.after.tables.grid.numbers[name])


def overview(played: Played) -> Figure:
    state = played.earliest(events.TileBuilt, lambda built: built.b > 2).after
    alt = "The hub in the middle of the sea, with each player's tiles spreading from a starting tile at its edge."
    return Figure(
        "A game for three. The hub has a quarter for each guild, with its dial. Each player spreads out from there: "
        "Sinksiders over the sea, and Skysiders on decks.",
        [picture(state, alt)],
    )


def wedges(played: Played) -> Figure:
    move = played.earliest(events.TilePlaced, lambda placed: placed.circles == 1)
    placed = move.one(events.TilePlaced)
    here = _hex(move, placed.hex)
    tile = move.after.placed(here)
    meeting = [sea.wedges_meeting(move.before, tile.tile, here, tile.turn, corner) for corner in range(EDGE_COUNT)]
    corner = hex_corner(RADIUS, meeting.index(sea.CIRCLE), center(move.after.tables, here))
    frame, ring = around([corner], 2.2 * RADIUS), pointed_out(corner, RADIUS / 2)
    return Figure(
        f"{who(placed.seat)} turns the new tile so that its wedge meets two of the same color. "
        "The finished circle gives an artifact.",
        [
            picture(move.before, "Two wedges of one color meet at a free corner.", frame, ring, "Before"),
            picture(move.after, "A new tile closes the circle.", frame, ring, "After"),
        ],
    )


def turning(played: Played) -> Figure:
    move = played.earliest(events.TurnedSkyside, lambda turned: turned.tiles > 2)
    turned = move.one(events.TurnedSkyside)
    frame = frame_of(move.before, move.before.players[turned.seat].hexes)
    return Figure(
        f"{who(turned.seat)} sells {count(turned.skiffs, 'skiff')} for ${turned.currency} in all, and takes "
        f"{count(turned.tiles, 'tile')} into the reserve. Their backs are districts, ready to be built.",
        [
            picture(move.before, "A Sinksider's ocean tiles and skiffs.", frame, title="Sinkside"),
            picture(move.after, "Of those, only the starting tile is left.", frame, title="Just turned"),
        ],
        "Turning Skyside",
    )


def _joined(build: Passage, of_its_district: bool) -> list[int]:
    """The hexes of the new tile's watercraft, or of the part that counts for B. The new tile comes first."""
    state, here = build.after, _hex(build, build.one(events.TileBuilt).hex)
    placed = state.placed(here)
    district = [state.tables.tiles[placed.tile].district] if of_its_district else []
    return [state.sea.index(tile) for tile in sea.watercraft(state, here, placed, *district)]


def _district(build: Passage) -> int:
    return int(build.after.tables.tiles[build.one(events.TileBuilt).tile - 1].district)


def telling_build(played: Played) -> Passage:
    """Buildings add to A without reaching its limit, and the watercraft has tiles that B leaves out."""
    highest = played.states[0].tables.highest_dial
    for build in played.each(events.TileBuilt, lambda built: built.a < highest and built.a != built.b > 2):
        built = build.one(events.TileBuilt)
        if built.a > build.before.dials[_district(build)] and len(_joined(build, False)) > built.b:
            return build
    return first([])


def a_times_b(played: Played) -> Figure:
    build = telling_build(played)
    state, built, district = build.after, build.one(events.TileBuilt), _district(build)
    guild, dial = GUILDS[district].title(), build.before.dials[district]
    craft, counted = _joined(build, False), _joined(build, True)
    places: list[Point] = [center(state.tables, here) for here in counted]
    numbers = [badge(str(n), 13, (x, y + RADIUS * 0.6), "#ffffff") for n, (x, y) in enumerate(places, 1)]
    alt = f"A watercraft of {len(craft)} tiles. Its {built.b} joined {guild} tiles are numbered, the new one first."
    return Figure(
        f"The watercraft has {len(craft)} tiles, but only the numbered ones count for B. "
        f"The next {guild} tile that joins them will score more.",
        [picture(state, alt, frame_of(state, craft), [pointed_out(places[0], RADIUS), numbers])],
        "A × B",
        [
            Line(f"{who(built.seat)} builds the ringed {guild} tile."),
            Line(
                f"A is {built.a}: the {guild}' dial shows {dial}, and the watercraft has "
                f"{count(built.a - dial, f'{guild} building')}."
            ),
            Line(f"B is {built.b}: so many {guild} tiles are joined without a break, with the new one."),
        ],
        sum_line(f"{built.a} × {built.b} = {count(built.points, 'point')}"),
    )
