"""A Sinksider's decisions on the sea: sailing, and loading and depleting after a dive."""

from typing import Any

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.scene import Look, button, ghost, picks, previews
from driftboard.drawing.shapes import GLOW, INK, group, line, seat_color, stroke
from driftboard.drawing.steps import Decision
from driftboard.drawing.widgets import count
from driftboard.engine.events import of_kind
from driftboard.engine.steps import foresee
from driftboard.games.flotilla.planning import Voyage, voyages
from driftboard.games.flotilla.rules.events import Loaded
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.steps.deplete import depletions_left
from driftboard.games.flotilla.rules.words import DEPTHS, NONE
from driftboard.games.flotilla.view import board, lights
from driftboard.games.flotilla.view.art import pieces, waters
from driftboard.games.flotilla.view.art.emblems import good_icon
from driftboard.games.flotilla.view.art.paint import WHITE, outlined, oval, set_at
from driftboard.games.flotilla.view.art.tiles import center
from driftboard.games.flotilla.view.cautions import gesture
from driftboard.games.flotilla.view.wording import skiff_name

_BUOY = set_at((0, 18), lights.DOT, scale=1.2)  # where a skiff would lie


def _skiff(state: FlotillaState, skiff: int) -> str:
    return f"skiff {skiff_name(state.seat, skiff)}"


def _place(state: FlotillaState, here: int) -> str:
    tables, placed = state.tables, state.placed(here)
    if placed.tile == NONE:
        return "your starting tile"
    tile = tables.tiles[placed.tile]
    what = "depleted" if placed.depleted else f"{DEPTHS[tile.depth]}, {tables.resources[tile.resource]}"
    return f"{tables.grid.names[here]} ({what})"


def _halo(state: FlotillaState, skiff: int) -> Markup:
    at, scale = board.mooring(state, state.seat, skiff)
    return set_at(
        at, outlined(oval(60, 42, (0, -1)), WHITE, WHITE, 2, fill_opacity=0.4), scale=scale, pointer_events="none"
    )


def _course(state: FlotillaState, skiff: int, voyage: Voyage) -> Markup:
    tables, hexes = state.tables, [state.player.skiffs[skiff]]
    for action in voyage.actions:
        hexes.append(tables.beside(hexes[-1], tables.sail.edge(action)))
    (across, down), scale = pieces.berth(0, 1)
    marks = [(x + across, y + down) for x, y in (center(tables, here) for here in hexes)]
    boat = [outlined(pieces.SAIL, WHITE), outlined(pieces.HULL, seat_color(state.seat), WHITE, 1.5)]
    return join(
        stroke(line(marks), INK, 6, opacity=0.5),
        stroke(line(marks), GLOW, 3.5, stroke_dasharray="1 7"),
        set_at(marks[-1], boat, scale=scale, opacity=0.85),
    )


def sail(state: FlotillaState, look: Look) -> Decision:
    tables = state.tables
    able = sorted({tables.sail.skiff(action) for action in state.legal_actions() if tables.sail.contains(action)})
    finish = button(gesture(state, look, tables.done.action), "Done sailing", class_="primary wide")
    if not able:
        return Decision("No skiff can sail any further.", finish)
    skiff = next((n for n in able if str(n) == look.pick), max(able, key=lambda n: state.sails[n]))
    ways = {voyage.end: voyage for voyage in voyages(state, skiff) if voyage.actions}  # unloading ones come last
    targets, ghosts = [], []
    for end, way in ways.items():
        says = f"Sail to {_place(state, end)}" + ", dropping the cargo at home" * way.unloads
        does = gesture(state, look, *way.actions) | previews(f"{says}.", f"sail-{end}")
        targets.append(lights.lit(tables, end, says, does, lights.RIM if end in state.player.skiffs else _BUOY))
        ghosts.append(ghost(f"sail-{end}", _course(state, skiff, way)))
    choices = [
        button(
            picks(str(n)) | {"aria_pressed": str(n == skiff).lower()},
            pieces.skiff_icon(tables, state.seat, board.aboard(state.player, n)),
            f" {skiff_name(state.seat, n)}",
            sub=count(state.sails[n], "step"),
            class_="skiff",
        )
        for n in able
    ]
    prompt = f"{_skiff(state, skiff).capitalize()} may sail {count(state.sails[skiff], 'step')}: choose a lit tile."
    focus = lights.focus(tables, [state.player.skiffs[skiff], *ways])
    return Decision(prompt, [choices, finish], [_halo(state, skiff), targets, ghosts], focus)


def load(state: FlotillaState, look: Look) -> Decision:
    tables, player = state.tables, state.player
    controls, ghosts = [], []
    targets: dict[int, Markup] = {}  # where skiffs share a tile, it stands for the first of them
    for action in state.legal_actions():
        skiff, resource = tables.load.skiff(action), of_kind(Loaded, foresee(state, action))[0].resource
        says = f"Load 1 {resource} onto {_skiff(state, skiff)}"
        does: dict[str, Any] = gesture(state, look, action) | previews(f"{says}.", f"load-{skiff}")
        barrel = good_icon(tables, tables.resources.index(resource))
        room = f"{_skiff(state, skiff)}, {player.barrels(skiff)} of {tables.hold} aboard"
        controls.append(button(does, barrel, f" {resource}", sub=room))
        targets.setdefault(player.skiffs[skiff], lights.lit(tables, player.skiffs[skiff], says, does, lights.RIM))
        ghosts.append(ghost(f"load-{skiff}", _halo(state, skiff)))
    prompt = f"Your dive has {count(state.task.amount, 'barrel')} left to load. Choose a skiff."
    return Decision(prompt, controls, [targets.values(), ghosts], lights.focus(tables, targets))


def deplete(state: FlotillaState, look: Look) -> Decision:
    tables, targets, ghosts = state.tables, [], []
    hexes = {tables.deplete.hex(action): action for action in state.legal_actions()}
    for here, action in hexes.items():
        says, placed = f"Deplete {_place(state, here)}", state.placed(here)
        does = gesture(state, look, action) | previews(f"{says}.", f"deplete-{here}")
        targets.append(lights.lit(tables, here, says, does, lights.RIM))
        spent = group(center(tables, here), waters.sinkside(tables, placed.tile, placed.turn, True))
        ghosts.append(ghost(f"deplete-{here}", spent))
    prompt = f"Your dive depletes {count(depletions_left(state), 'tile')}. Choose a lit one."
    return Decision(prompt, None, [targets, ghosts], lights.focus(tables, hexes))
