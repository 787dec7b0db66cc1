"""The controls for cracking the ice, and what a builder is told of the blue disks that are in the way."""

import dataclasses
import math

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Look, button, ghost, plays, previews, target
from driftboard.drawing.shapes import COLORS, GLOW, INK, Point, circle, frame_around, stroke
from driftboard.drawing.steps import Decision
from driftboard.drawing.widgets import count, listing
from driftboard.engine.events import of_kind
from driftboard.engine.hexes import edge_of, hex_of
from driftboard.engine.sets import only
from driftboard.engine.steps import foresee
from driftboard.games.age_of_steam.maps.pack_ice.events import IceCracked
from driftboard.games.age_of_steam.maps.pack_ice.rules import PackIceState
from driftboard.games.age_of_steam.maps.pack_ice.view.drawing import DISK, IceDrawing
from driftboard.games.age_of_steam.maps.standard.rules import laying as rules
from driftboard.games.age_of_steam.maps.standard.view import laying
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.view.stamps import WHITE

_WIDEST_REACH = 40  # of a crack's target, which stops halfway to the next
_BARRED = "#d6221c"


def cracking(drawing: IceDrawing, state: PackIceState, look: Look) -> Decision:
    sheet, controls, ghosts, targets = state.sheet, [], [], []
    places = [drawing.crack_middle(sheet.moves.crack(action)) for action in state.legal_actions()]
    for action in state.legal_actions():
        crack, cracked = sheet.moves.crack(action), of_kind(IceCracked, foresee(state, action))[0]
        at, effect = drawing.crack_middle(crack), drawing.lengthened(cracked)
        does = plays(state, action) | previews(f"A blue disk on {cracked.edge} {effect}.", f"crack-{crack}")
        controls.append(button(does, cracked.edge, sub=effect, class_="compact third"))
        links = (stroke(drawing.link_path(link, link.start), GLOW, 24, opacity=0.6) for link in cracked.links)
        ghosts.append(
            ghost(
                f"crack-{crack}",
                links,
                drawing.lead(drawing.crack_paths[crack]),
                circle(DISK, at, fill=COLORS["blue"], stroke=WHITE),
            )
        )
        reach = min([_WIDEST_REACH, *(math.dist(at, other) / 2 for other in places if other != at)])
        area = circle(reach, at, fill=GLOW, fill_opacity=0)
        targets.append(
            tag("g", area, _ring(at, DISK + 4, GLOW, INK), **target(f"Crack {cracked.edge}: {effect}", does))
        )
    left = count(sheet.disks_each_round - state.progress, "blue disk")
    prompt = f"The ice cracks, and you choose where: {left} to place, on a lit edge."
    return Decision(prompt, controls, [ghosts, targets], frame_around(places, RADIUS))


def _ring(at: Point, radius: float, color: str, edge: str = WHITE) -> Markup:
    return join(
        circle(radius, at, fill="none", stroke=tone, stroke_width=width) for tone, width in ((edge, 7.5), (color, 4.5))
    )


def _bars_a_tile(state: PackIceState, side: int) -> bool:
    """Whether the disk on this border is why the rules refuse some tile on the border's hex."""
    here, thawed = hex_of(side), state.clone()
    thawed.disk_edges = state.disk_edges.copy()
    thawed.disk_edges[here] &= ~only(edge_of(side))
    return any(
        rules.fault(state, here, change) == rules.CLOSED_EDGE != rules.fault(thawed, here, change)
        for change in rules.changes_at(state, here)
    )


def blocking_disks(state: PackIceState, here: int) -> list[int]:
    """The cracks whose disks keep track off a hex, or keep it from leaving a city there."""
    grid, is_city = state.board.grid, state.city_at(here) != NONE
    return [
        crack
        for crack in state.disks
        for side in (state.sheet.borders[crack], grid.other_side(state.sheet.borders[crack]))
        if hex_of(side) == here and _bars_a_tile(state, grid.other_side(side) if is_city else side)
    ]


def building(drawing: IceDrawing, state: PackIceState, look: Look) -> Decision:
    decision = laying.decide(drawing, state, look)
    name = look.pick.removesuffix(laying.TILES)
    here = state.board.grid.numbers.get(name, NONE)
    if not (cracks := blocking_disks(state, here)):
        return decision
    edges = listing(state.sheet.names[crack] for crack in cracks)
    cause = f"blue disk on {edges} blocks" if len(cracks) == 1 else f"blue disks on {edges} block"
    prompt = f"{decision.prompt} The {cause} new track."
    if rules.FAULTS[rules.CLOSED_EDGE] in decision.prompt:
        prompt = f"No tile fits on {name}: the {cause} new track."
    rings = (_ring(drawing.crack_middle(crack), DISK + 7, _BARRED) for crack in cracks)
    return dataclasses.replace(
        decision, prompt=prompt, overlay=[decision.overlay, tag("g", rings, pointer_events="none")]
    )
