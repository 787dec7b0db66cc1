"""Keeping, placing and building tiles."""

from dataclasses import dataclass
from typing import Any

from driftboard.drawing.markup import Markup, join, remembered, tag
from driftboard.drawing.scene import Look, barred, button, leads_to, picks
from driftboard.drawing.shapes import GLOW, PAPER, badge
from driftboard.drawing.steps import Decision
from driftboard.drawing.widgets import amounts, count
from driftboard.games.flotilla.rules import sea
from driftboard.games.flotilla.rules.events import TileBuilt, TilePlaced
from driftboard.games.flotilla.rules.moves import TileMoves
from driftboard.games.flotilla.rules.pieces import Placed
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.steps.build import affordable, why_no_tile
from driftboard.games.flotilla.rules.steps.keep import keeps_left
from driftboard.games.flotilla.rules.steps.place import outcome
from driftboard.games.flotilla.rules.words import SINKSIDE, SKYSIDE
from driftboard.games.flotilla.view import lights
from driftboard.games.flotilla.view.art.paint import set_at
from driftboard.games.flotilla.view.art.symbols import symbol
from driftboard.games.flotilla.view.art.tiles import tile_cost, tile_icon, tile_text
from driftboard.games.flotilla.view.cautions import gesture

_LARGE_TILES = 10  # any more are drawn smaller


@dataclass(kw_only=True)
class Trying(Decision):
    """A tile is laid on trial."""

    position: FlotillaState  # only to be drawn: nothing is paid or scored in it


def _rank(placing: TilePlaced | TileBuilt) -> tuple[int, int]:
    return placing.changes.get("points", 0), placing.circles


def _result(state: FlotillaState, placing: TilePlaced | TileBuilt) -> str:
    if isinstance(placing, TileBuilt):
        sonar = f", {count(placing.circles, 'sonar step')}" * bool(placing.circles)
        return f"{placing.a} × {placing.b} = {count(placing.points, 'point')}{sonar}"
    if placing.circles > len(state.artifact_bag):
        return f"completes {count(placing.circles, 'circle')}, but artifacts are running out"
    return f"finds {count(placing.circles, 'artifact')}" if placing.circles else "no artifact"


@remembered
def _promise(side: int, points: int, circles: int, is_best: bool) -> Markup:
    """What a free hex would give: its points, and a sign for each circle of wedges."""
    sign = symbol("artifact" if side == SINKSIDE else "sonar")
    signs = (set_at((21 * n - 10.5 * (circles - 1), 22), sign, scale=0.95) for n in range(circles))
    figure = badge(str(points), 20 if is_best else 13, fill=GLOW if is_best else PAPER) if points else lights.DOT
    return join(lights.FREE, figure, signs)


def _spots(state: FlotillaState, tile: int, hexes: list[int]) -> list[Markup]:
    """Each hex picks the tile at its best turn there."""
    tables, side = state.tables, state.player.side
    best = {}
    for here in hexes:
        by_turn = {turn: outcome(state, tile, here, turn) for turn in tables.tiles[tile].turns[side]}
        best[here] = max(by_turn.items(), key=lambda entry: _rank(entry[1]))
    ranks = {_rank(placing) for _, placing in best.values()}
    spots = []
    for here, (turn, placing) in best.items():
        name, (points, circles) = f"Try {tables.grid.names[here]}: {_result(state, placing)}", _rank(placing)
        promise = _promise(side, points, circles, len(ranks) > 1 and (points, circles) == max(ranks))
        spots.append(lights.lit(tables, here, name, picks(f"{tile}:{here}:{turn}"), promise))
    return spots


def _placing(
    state: FlotillaState, look: Look, held: list[int], openings: dict[int, list[int]], prompt: str, stop: Any = None
) -> Decision:
    """Choosing a tile, its hex and its turn is one gesture. The pick is "tile", or "tile:hex:turn".

    `openings` has, for each tile that can be chosen, the moves that come before placing it.
    """
    tables = state.tables
    picked_tile, picked_hex, picked_turn, *_ = [*look.pick.split(":"), "", ""]
    tile = next((tile for tile in openings if str(tile) == picked_tile), next(iter(openings)))
    turns, hexes = tables.tiles[tile].turns[state.player.side], sea.spots(state, tile)
    turn = next((turn for turn in turns if str(turn) == picked_turn), 0)
    here = next((here for here in hexes if str(here) == picked_hex), None)
    choices = [
        _tile_choice(state, other, openings.get(other), turn if other == tile else None)
        for other in sorted(held, key=lambda other: (other not in openings, other))
    ]
    controls = [tag("div", choices, class_="tiles" + " many" * (len(choices) > _LARGE_TILES)), stop]
    overlay, focus = _spots(state, tile, [other for other in hexes if other != here]), lights.focus(tables, hexes)
    if here is None:
        return Decision(prompt, controls, overlay, focus)

    text = _result(state, outcome(state, tile, here, turn))
    cost = amounts(tables.by_resource(tables.tiles[tile].cost)) if state.phase_name() == "build" else ""
    says = f"{f'Pay {cost}, and build' if cost else 'Place it'} on {tables.grid.names[here]}: {text}."
    does = gesture(state, look, *openings[tile], tables.place.action(here, turn))  # the trial is its preview
    turning = [
        button(picks(f"{tile}:{here}:{turns[(turns.index(turn) + step) % len(turns)]}"), name)
        for step, name in ((-1, "↺ Turn"), (1, "Turn ↻"))
        if len(turns) > 1
    ]
    finish = tag("div", turning, button(does, "Place it", sub=text, class_="primary"), class_="line")
    overlay += [lights.outline(tables, here), lights.lit(tables, here, f"Place it here: {text}", does)]
    tried = state.clone()
    tried.sea[here] = Placed(tile, turn, state.seat)
    tried.player.hexes.append(here)
    return Trying(says, [finish, controls], overlay, focus, position=tried)


def _tile_choice(state: FlotillaState, tile: int, opening: list[int] | None, turn: int | None) -> Markup:
    """`opening` is None if it cannot be chosen, and `turn` is None unless it is the chosen tile."""
    tables, side, building = state.tables, state.player.side, state.phase_name() == "build"
    why = "you lack its resources" if building and not affordable(state, tile) else "it fits nowhere"
    chooses = picks(str(tile)) | {
        "aria_pressed": str(turn is not None).lower(),
        "data_tip": tile_text(tables, tile, side),
    }
    picture = tile_icon(tables, tile, turn or 0, side)
    does = barred(why) if opening is None else chooses | leads_to(state, *opening)
    return button(does, picture, sub=tile_cost(tables, tile) if building else None)


def _openings(state: FlotillaState, moves: TileMoves) -> dict[int, list[int]]:
    return {moves.tile(action): [action] for action in state.legal_actions() if moves.contains(action)}


def _up_to(verb: str, tiles: int) -> str:
    return f"{verb} {'1 tile' if tiles == 1 else f'up to {tiles} tiles'}: choose one, then a lit hex."


def place(state: FlotillaState, look: Look) -> Decision:
    """A placement that a record or a program left half done."""
    return _placing(state, look, [state.task.tile], {state.task.tile: []}, "Choose a lit hex for this tile.")


def build(state: FlotillaState, look: Look) -> Decision:
    openings, reserve = _openings(state, state.tables.build), state.player.reserve
    stop = button(gesture(state, look, state.tables.done.action), "Stop building", class_="stop")
    if not openings:
        return Decision(f"Nothing can be built: {why_no_tile(state)}.", stop)
    return _placing(state, look, reserve, openings, _up_to("Build", min(state.task.amount, len(openings))), stop)


def keep(state: FlotillaState, look: Look) -> Decision:
    tables, openings = state.tables, _openings(state, state.tables.keep)
    if state.player.side == SKYSIDE:
        tiles = [
            button(
                gesture(state, look, *openings[tile]),
                tile_icon(tables, tile, 0, SKYSIDE),
                sub=tile_cost(tables, tile),
                data_tip=tile_text(tables, tile, SKYSIDE),
            )
            for tile in state.drawn
        ]
        return Decision(f"Keep {count(keeps_left(state), 'tile')} for your reserve.", tag("div", tiles, class_="tiles"))
    stop = button(gesture(state, look, tables.done.action), "Return the rest", class_="stop")
    if not openings:
        return Decision("No tile can be placed.", stop)
    return _placing(state, look, state.drawn, openings, _up_to("Place", keeps_left(state)), stop)
