"""The decisions that are made on the sea: sailing, placing and building tiles, loading and depleting."""

from typing import Any

from driftboard.drawing.markup import Markup, tag
from driftboard.drawing.scene import Look, barred, button, picks, plays, target
from driftboard.drawing.shapes import GLOW, badge, group, hexagon
from driftboard.drawing.steps import Decision
from driftboard.drawing.widgets import count
from driftboard.engine.events import of_kind
from driftboard.engine.steps import foresee
from driftboard.games.flotilla.planning import voyages
from driftboard.games.flotilla.rules import sea
from driftboard.games.flotilla.rules.events import Loaded, TileBuilt, TilePlaced
from driftboard.games.flotilla.rules.moves import TileMoves
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.steps.build import affordable, why_no_tile
from driftboard.games.flotilla.rules.steps.deplete import depletions_left
from driftboard.games.flotilla.rules.steps.keep import keeps_left
from driftboard.games.flotilla.rules.steps.place import outcome
from driftboard.games.flotilla.rules.words import SKYSIDE
from driftboard.games.flotilla.view import board, pieces
from driftboard.games.flotilla.view.pieces import RADIUS, center
from driftboard.games.flotilla.view.wording import skiff_name


def _lit(state: FlotillaState, here: int, name: str, does: dict[str, Any], text: str = "") -> Markup:
    outline = hexagon(RADIUS - 4, fill=GLOW, fill_opacity=0.2, stroke=GLOW, stroke_width=3.5, **target(name, does))
    return group(center(state.tables, here), outline, text and badge(text, 14))


def _at_sea(state: FlotillaState, prompt: str, controls: Any, overlay: Any, skiffs: Markup | None = None) -> Decision:
    return Decision(prompt, controls, overlay, board.frame(state, state.seat), skiffs)


def _skiff(state: FlotillaState, skiff: int) -> str:
    return f"Skiff {skiff_name(state.seat, skiff)}"


def sail(state: FlotillaState, look: Look) -> Decision:
    tables = state.tables
    able = sorted({tables.sail.skiff(action) for action in state.legal_actions() if tables.sail.contains(action)})
    finish = button(plays(state, tables.done.action), "Done sailing", class_="primary")
    if not able:
        return Decision("No skiff can sail any further.", finish)
    skiff = next((n for n in able if str(n) == look.pick), max(able, key=lambda n: state.sails[n]))
    ways = {voyage.end: voyage for voyage in voyages(state, skiff) if voyage.actions}  # unloading ones come last
    overlay = [
        _lit(
            state,
            end,
            f"Sail to {tables.grid.names[end]}" + ", dropping the cargo at home" * way.unloads,
            plays(state, *way.actions),
            "unload" * way.unloads,
        )
        for end, way in ways.items()
    ]
    choices = [
        button(picks(str(n)), _skiff(state, n), sub=count(state.sails[n], "step"), aria_pressed=str(n == skiff).lower())
        for n in able
    ]
    prompt = f"{_skiff(state, skiff)} may sail {count(state.sails[skiff], 'step')}: click a lit tile."
    return _at_sea(state, prompt, [choices, finish], overlay, board.skiffs(state, {}, skiff))


def load(state: FlotillaState, look: Look) -> Decision:
    tables = state.tables
    controls, clicks = [], {}
    for action in state.legal_actions():
        skiff, resource = tables.load.skiff(action), of_kind(Loaded, foresee(state, action))[0].resource
        clicks[skiff] = target(f"Load {resource}", plays(state, action))
        barrel = pieces.barrel_icon(tables, tables.resources.index(resource))
        controls.append(button(plays(state, action), barrel, f" {resource}", sub=_skiff(state, skiff)))
    prompt = f"Your dive has {count(state.task.amount, 'barrel')} left to load. Choose a skiff."
    return _at_sea(state, prompt, controls, None, board.skiffs(state, clicks))


def deplete(state: FlotillaState, look: Look) -> Decision:
    hexes = {state.tables.deplete.hex(action): action for action in state.legal_actions()}
    overlay = [
        _lit(state, here, f"Deplete {state.tables.grid.names[here]}", plays(state, action))
        for here, action in hexes.items()
    ]
    prompt = f"Your dive depletes {count(depletions_left(state), 'tile')}. Click a lit one."
    return _at_sea(state, prompt, None, overlay, board.skiffs(state, {}, board.NO_SKIFF))


def _rank(placing: TilePlaced | TileBuilt) -> tuple[int, int]:
    return placing.changes.get("points", 0), placing.circles


def _result(state: FlotillaState, placing: TilePlaced | TileBuilt) -> str:
    if isinstance(placing, TileBuilt):
        sonar = f", {count(placing.circles, 'sonar step')}" * bool(placing.circles)
        return f"{placing.a} × {placing.b} = {count(placing.points, 'point')}{sonar}"
    if placing.circles > len(state.artifact_bag):
        return f"completes {count(placing.circles, 'circle')}, but artifacts are running out"
    return f"finds {count(placing.circles, 'artifact')}" if placing.circles else "no artifact"


def _placing(
    state: FlotillaState, pick: str, held: list[int], openings: dict[int, list[int]], prompt: str, stop: Any = None
) -> Decision:
    """Choosing a tile, its hex and its turn is one gesture. The pick is "tile", or "tile:hex:turn".

    `openings` has, for each tile that can be chosen, the moves that come before placing it.
    """
    tables, side = state.tables, state.player.side
    picked_tile, picked_hex, picked_turn, *_ = [*pick.split(":"), "", ""]
    tile = next((tile for tile in openings if str(tile) == picked_tile), next(iter(openings)))
    turns = tables.tiles[tile].turns[side]
    turn = next((turn for turn in turns if str(turn) == picked_turn), 0)
    overlay: list[Any] = []
    finish: list[Any] = []
    for here in sea.spots(state, tile):
        if str(here) == picked_hex:
            text = _result(state, outcome(state, tile, here, turn))
            does = plays(state, *openings[tile], tables.place.action(here, turn))
            outline: dict[str, Any] = {"fill": GLOW, "fill_opacity": 0, "stroke": GLOW, "stroke_width": 5}
            hit = hexagon(RADIUS, **outline, **target(f"Place it here: {text}", does))
            overlay.append(group(center(tables, here), pieces.tile_art(tables, tile, turn, side), hit))
            for step, name in ((-1, "↺ Turn"), (1, "Turn ↻")):
                finish.append(button(picks(f"{tile}:{here}:{turns[(turns.index(turn) + step) % len(turns)]}"), name))
            finish.append(button(does, "Place it", sub=text, class_="primary"))
            prompt = f"Here: {text}. Turn it, or place it."
        else:
            by_turn = {turn: outcome(state, tile, here, turn) for turn in turns}
            best = max(turns, key=lambda turn: _rank(by_turn[turn]))
            points, circles = _rank(by_turn[best])
            name = f"Try {tables.grid.names[here]}: {_result(state, by_turn[best])}"
            overlay.insert(
                0, _lit(state, here, name, picks(f"{tile}:{here}:{best}"), str(points or "") + "★" * circles)
            )
    choices = [
        _tile_choice(state, other, other in openings, turn if other == tile else None)
        for other in sorted(held, key=lambda other: other not in openings)
    ]
    return _at_sea(state, prompt, [finish and tag("div", finish, class_="line"), choices, stop], overlay)


def _tile_choice(state: FlotillaState, tile: int, is_open: bool, turn: int | None) -> Markup:
    """`turn` is None unless this is the chosen tile."""
    building = state.phase_name() == "build"
    why = "you lack its resources" if building and not affordable(state, tile) else "it fits nowhere"
    does = picks(str(tile)) | {"aria_pressed": str(turn is not None).lower()} if is_open else barred(why)
    picture = pieces.tile_icon(state.tables, tile, turn or 0, state.player.side)
    return button(does, picture, sub=pieces.tile_cost(state.tables, tile) if building else None, class_="picture")


def _openings(state: FlotillaState, moves: TileMoves) -> dict[int, list[int]]:
    return {moves.tile(action): [action] for action in state.legal_actions() if moves.contains(action)}


def _up_to(verb: str, tiles: int) -> str:
    return f"{verb} {'1 tile' if tiles == 1 else f'up to {tiles} tiles'}: choose one, then click a lit hex."


def place(state: FlotillaState, look: Look) -> Decision:
    """A placement that a record or a program left half done."""
    return _placing(state, look.pick, [state.task.tile], {state.task.tile: []}, "Click a lit hex for this tile.")


def build(state: FlotillaState, look: Look) -> Decision:
    openings, reserve = _openings(state, state.tables.build), state.player.reserve
    stop = button(plays(state, state.tables.done.action), "Stop building", class_="wide")
    if not openings:
        return Decision(f"Nothing can be built: {why_no_tile(state)}.", stop)
    return _placing(state, look.pick, reserve, openings, _up_to("Build", min(state.task.amount, len(openings))), stop)


def keep(state: FlotillaState, look: Look) -> Decision:
    tables, openings = state.tables, _openings(state, state.tables.keep)
    if state.player.side == SKYSIDE:
        tiles = [
            button(
                plays(state, *openings[tile]),
                pieces.tile_icon(tables, tile, 0, SKYSIDE),
                sub=pieces.tile_cost(tables, tile),
                class_="picture",
            )
            for tile in state.drawn
        ]
        return Decision(f"Keep {count(keeps_left(state), 'tile')} for your reserve.", tiles)
    stop = button(plays(state, tables.done.action), "Return the rest", class_="wide")
    if not openings:
        return Decision("No tile can be placed.", stop)
    return _placing(state, look.pick, state.drawn, openings, _up_to("Place", keeps_left(state)), stop)
