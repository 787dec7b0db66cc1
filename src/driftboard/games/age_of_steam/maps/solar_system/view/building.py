"""A build turn in the Solar System: choose a link space, or a moon for a new city."""

import math

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.scene import Look, button, ghost, picks, plays, previews, target
from driftboard.drawing.shapes import GLOW, INK, Point, circle, frame_around, seat_color, stroke
from driftboard.drawing.steps import Decision
from driftboard.drawing.widgets import listing
from driftboard.games.age_of_steam.maps.solar_system.rules import SolarState
from driftboard.games.age_of_steam.maps.solar_system.view.drawing import KINDS, SolarDrawing
from driftboard.games.age_of_steam.maps.solar_system.view.layout import DISK, PLANET
from driftboard.games.age_of_steam.view import lights, prices, urbanizing
from driftboard.games.age_of_steam.view.stamps import WHITE, filled, oval, printed
from driftboard.games.age_of_steam.view.warnings import warning

_WIDEST_REACH, _LEAST_REACH = 42, 10
_DOT = (filled(INK, oval(0, 0, 9.5)), filled(GLOW, oval(0, 0, 7.5)))
_BEYOND_DISKS = 23  # along a lane, from its disks to the dot that says that there is room for another


class Builder:
    def __init__(self, drawing: SolarDrawing) -> None:
        self.drawing = drawing
        middles = [lane.middle for lane in drawing.lanes]
        self.reaches = [self._reach(at, middles[:n] + middles[n + 1 :]) for n, at in enumerate(middles)]

    def _reach(self, at: Point, others: list[Point]) -> float:
        """A link space's target is as large as it can be without touching another, or a stop."""
        to_others = min((math.dist(at, other) / 2 for other in others), default=_WIDEST_REACH)
        to_stops = min(math.dist(at, place) - PLANET for place in self.drawing.places)
        return max(_LEAST_REACH, min(_WIDEST_REACH, to_others, to_stops))

    def _links(self, state: SolarState) -> Markup:
        drawing, color = self.drawing, seat_color(state.to_move)
        stacks, dots, ghosts, targets = drawing.stacks(state), [], [], []
        for action in state.build_actions():
            space = drawing.system.link.space(action)
            lane, owners = drawing.lanes[space], stacks[space]
            says = f"Build {drawing.lane_name(space)} for {prices.asked(state, action)}"
            does = plays(state, action, confirm=warning(state, action)) | previews(f"{says}.", f"link-{space}")
            at = lane.point(lane.seat + _BEYOND_DISKS / lane.length) if owners else lane.middle
            dots.append(at)
            disk = circle(DISK + 2, at, fill=color, stroke=WHITE, stroke_width=3)
            ghosts.append(ghost(f"link-{space}", stroke(lane.path(), WHITE, 11), stroke(lane.path(), color, 7), disk))
            targets.append(circle(self.reaches[space], lane.middle, fill_opacity=0, **target(says, does)))
        return join(printed(_DOT, dots), ghosts, targets)

    def decide(self, state: SolarState, look: Look) -> Decision:
        drawing, moons = self.drawing, sorted(urbanizing.sites(state))
        lit = [
            circle(
                PLANET,
                drawing.places[stop],
                fill_opacity=0,
                **target(f"Urbanize {drawing.stops[stop].name}", picks(str(stop))),
            )
            for stop in moons
        ]
        for stop in moons:
            if look.pick == str(stop):
                at = drawing.places[stop]
                controls = [urbanizing.new_cities(state, stop), button(picks(""), "Back", class_="compact")]
                overlay = [lit, lights.chosen(at), urbanizing.ghosts(drawing, state, stop)]
                prompt = f"Choose the new city for {drawing.stops[stop].name}."
                return Decision(prompt, controls, overlay, frame_around([at], 8 * PLANET))
        asked = {
            KINDS[state.system.in_orbit[state.system.link.space(action)]].lower(): prices.asked(state, action)
            for action in state.build_actions()
        }
        offered = listing((f"{kind} {price}" for kind, price in asked.items()), "or")
        prompt = f"You have ${state.cash[state.to_move]}"
        prompt += f". Choose a lit link: {offered}." if asked else ", and can build no more links."
        prompt += " Choose a moon for your new city." * bool(moons) + urbanizing.reminder(state) * bool(asked)
        overlay = [self._links(state), lights.corners(drawing.places[stop] for stop in moons), lit]
        return Decision(prompt, urbanizing.done(state), overlay)
