"""The decisions that are made on the sea: sailing, placing and building tiles, loading and depleting."""

from dataclasses import dataclass, field
from typing import Any

from driftboard.drawing.markup import Markup, tag
from driftboard.drawing.scene import barred, button, picks, plays, target
from driftboard.drawing.shapes import GLOW, badge, group, hexagon
from driftboard.drawing.widgets import count
from driftboard.games.flotilla.rules import sailing, sea
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.words import BUILD, DONE, NONE, PLACE, SINKSIDE
from driftboard.games.flotilla.view import pieces
from driftboard.games.flotilla.view.board import NO_SKIFF
from driftboard.games.flotilla.view.pieces import RADIUS, center


@dataclass
class Decision:
    prompt: str
    controls: Any = None
    overlay: Any = None
    skiff_clicks: dict[int, dict[str, Any]] = field(default_factory=dict)
    lit_skiff: int = NONE


def _lit(state: FlotillaState, here: int, name: str, does: dict[str, Any], text: str = "") -> Markup:
    outline = hexagon(RADIUS - 4, fill=GLOW, fill_opacity=0.2, stroke=GLOW, stroke_width=3.5, **target(name, does))
    return group(center(state.rules, here), outline, text and badge(text, 14))


def _skiff_name(state: FlotillaState, skiff: int) -> str:
    return f"Skiff {state.seat + 1}{chr(97 + skiff)}"


def sail(state: FlotillaState, pick: str) -> Decision:
    game = state.rules
    able = sorted({step // 6 for step in sailing.steps(state)})
    finish = button(plays(state, DONE), "Done sailing", class_="primary")
    if not able:
        return Decision("No skiff can sail any further.", finish)
    skiff = next((n for n in able if str(n) == pick), max(able, key=lambda n: state.sails[n]))
    ways = {
        voyage.end: voyage for voyage in sailing.voyages(state, skiff) if voyage.actions
    }  # unloading ones come last
    overlay = [
        _lit(
            state,
            end,
            f"Sail to {game.grid.names[end]}" + ", dropping the cargo at home" * way.unloads,
            plays(state, *way.actions),
            "unload" * way.unloads,
        )
        for end, way in ways.items()
    ]
    choices = [
        button(
            picks(str(n)),
            _skiff_name(state, n),
            sub=count(state.sails[n], "step"),
            aria_pressed=str(n == skiff).lower(),
        )
        for n in able
    ]
    prompt = f"{_skiff_name(state, skiff)} may sail {count(state.sails[skiff], 'step')}: click a lit tile."
    return Decision(prompt, [choices, finish], overlay, {}, skiff)


def load(state: FlotillaState) -> Decision:
    game = state.rules
    controls, clicks = [], {}
    for action in state.legal_actions():
        skiff = action - game.load
        resource = game.tiles[state.placed(state.player.skiffs[skiff]).tile].resource
        clicks[skiff] = target(f"Load {game.resources[resource]}", plays(state, action))
        controls.append(
            button(
                plays(state, action),
                pieces.barrel_icon(game, resource),
                f" {game.resources[resource]}",
                sub=_skiff_name(state, skiff),
            )
        )
    return Decision(
        f"Your dive brought up {count(state.task.amount, 'more barrel')}. Choose a skiff.", controls, None, clicks
    )


def deplete(state: FlotillaState) -> Decision:
    hexes = {action - state.rules.deplete: action for action in state.legal_actions()}
    overlay = [
        _lit(state, here, f"Deplete {state.rules.grid.names[here]}", plays(state, action))
        for here, action in hexes.items()
    ]
    return Decision(
        f"Your dive depletes {count(state.task.amount, 'tile')}. Click a lit one.", None, overlay, lit_skiff=NO_SKIFF
    )


def _result(state: FlotillaState, tile: int, here: int, turn: int) -> tuple[int, int, str]:
    """A placement's points and completed circles, and both in words."""
    circles = sea.circles(state, tile, here, turn)
    if state.player.side == SINKSIDE:
        return 0, circles, f"finds {count(circles, 'artifact')}" if circles else "no artifact"
    a, b = sea.factors(state, tile, here, turn)
    return a * b, circles, f"{a} × {b} = {count(a * b, 'point')}" + f", sonar +{circles}" * bool(circles)


def _tile_choices(state: FlotillaState, openings: dict[int, list[int]], chosen: int, turn: int) -> list[Markup]:
    game, side = state.rules, state.player.side
    building = state.task.kind == BUILD
    held = [chosen] if state.task.kind == PLACE else state.player.reserve if building else state.drawn
    buttons = []
    for tile in sorted(held, key=lambda tile: tile not in openings):
        why = "you lack its resources" if building and not sea.affordable(state, tile) else "it fits nowhere"
        does = picks(str(tile)) | {"aria_pressed": str(tile == chosen).lower()} if tile in openings else barred(why)
        picture = pieces.tile_icon(game, tile, turn if tile == chosen else 0, side)
        buttons.append(button(does, picture, sub=pieces.tile_cost(game, tile) if building else None, class_="picture"))
    return buttons


def place(state: FlotillaState, pick: str) -> Decision:
    """Choosing a tile, its hex and its turn is one gesture. The pick is "tile", or "tile:hex:turn"."""
    game, side, kind = state.rules, state.player.side, state.task.kind
    first = game.build if kind == BUILD else game.keep
    openings = (
        {state.task.detail: []} if kind == PLACE else {action - first: [action] for action in state.legal_actions()[1:]}
    )
    stop = kind != PLACE and button(
        plays(state, DONE), "Stop building" if kind == BUILD else "Return the rest", class_="wide"
    )
    if not openings:
        return Decision("No tile can be placed.", stop)
    parts = [*pick.split(":"), "", ""]
    tile = next((tile for tile in openings if str(tile) == parts[0]), next(iter(openings)))
    turns = game.tiles[tile].turns[side]
    turn = next((turn for turn in turns if str(turn) == parts[2]), 0)
    overlay: list[Any] = []
    finish: list[Any] = []
    verb = "Build" if kind == BUILD else "Place"
    prompt = f"{verb} up to {count(state.task.amount, 'tile')}: choose one, then click a lit hex."
    for here in sea.spots(state, tile):
        if str(here) == parts[1]:
            text = _result(state, tile, here, turn)[2]
            does = plays(state, *openings[tile], game.place + here * 6 + turn)
            outline: dict[str, Any] = {"fill": GLOW, "fill_opacity": 0, "stroke": GLOW, "stroke_width": 5}
            hit = hexagon(RADIUS, **outline, **target(f"Place it here: {text}", does))
            overlay.append(group(center(game, here), pieces.tile_art(game, tile, turn, side), hit))
            for step, name in ((-1, "↺ Turn"), (1, "Turn ↻")):
                finish.append(button(picks(f"{tile}:{here}:{turns[(turns.index(turn) + step) % len(turns)]}"), name))
            finish.append(button(does, "Place it", sub=text, class_="primary"))
            prompt = f"Here: {text}. Turn it, or place it."
        else:
            best = max(turns, key=lambda turn: _result(state, tile, here, turn)[:2])
            score, circles, text = _result(state, tile, here, best)
            mark = (str(score) if score else "") + "★" * circles
            overlay.insert(
                0, _lit(state, here, f"Try {game.grid.names[here]}: {text}", picks(f"{tile}:{here}:{best}"), mark)
            )
    return Decision(
        prompt,
        [finish and tag("div", finish, class_="line"), _tile_choices(state, openings, tile, turn), stop],
        overlay,
    )
