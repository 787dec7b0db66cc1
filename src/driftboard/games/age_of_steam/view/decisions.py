"""The controls for shares, the auction, actions, deliveries and production."""

import functools
from typing import Any

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.scene import Look, button, ghost, offer, picks, plays, target
from driftboard.drawing.shapes import GLOW, circle
from driftboard.drawing.steps import Controls, Decision
from driftboard.drawing.widgets import count, ordinal, seat_icon
from driftboard.engine.events import Wasted, of_kind
from driftboard.engine.sets import only
from driftboard.engine.steps import foresee
from driftboard.games.age_of_steam.planning import Delivery, Finder
from driftboard.games.age_of_steam.rules.events import Delivered, Dropped, LocomotiveImproved
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps import auction, payday, production
from driftboard.games.age_of_steam.rules.steps.build import MOVE_TURNS
from driftboard.games.age_of_steam.rules.words import COLORS, PRODUCTION
from driftboard.games.age_of_steam.view import panels, pieces
from driftboard.games.age_of_steam.view.drawing import Drawing
from driftboard.games.age_of_steam.view.warnings import left_after_payday, warning

MOST_WAYS = 2000  # looked at for one stop
SUGGESTED = 5
BIDS_SHOWN = 7


def _choice(state: SteamState, action: int) -> dict[str, Any]:
    return offer(state, action, warning(state, action) if state.is_legal(action) else "")


def _share_button(state: SteamState, action: int) -> Markup:
    seat, after = state.to_move, state.clone()
    after.play(action)
    left = left_after_payday(payday.forecast(after, seat))
    payday_text = f"${left} after payday" if left >= 0 else f"${-left} short at payday"
    sub = [f"${after.cash[seat]} to spend, ", Markup("<br/>"), payday_text]
    return button(_choice(state, action), count(state.tables.shares.count(action), "share"), sub=sub)


def _shares(state: SteamState, look: Look) -> Decision:
    prompt = (
        f"Issue shares at ${state.tables.share_price} each. Each button shows your cash for bids and track, "
        "and what payday would leave if you spent and earned nothing more."
    )
    return Decision(prompt, [_share_button(state, action) for action in state.legal_actions()])


def _bidding(state: SteamState, look: Look) -> Decision:
    tables = state.tables
    dropped = of_kind(Dropped, foresee(state, tables.drop.action))[0]
    terms = f"go {ordinal(dropped.place)}, pay ${dropped.owes}"
    controls = [button(plays(state, tables.drop.action), "Drop out", sub=terms, class_="primary")]
    if state.is_legal(tables.pass_.action):
        controls.append(button(plays(state, tables.pass_.action), "Pass", sub="and stay in"))
    bids = [action for action in state.legal_actions() if tables.bid.contains(action)]
    shown = bids if look.pick == "higher" or len(bids) <= BIDS_SHOWN + 1 else bids[:BIDS_SHOWN]
    controls += [button(_choice(state, bid), f"Bid ${tables.bid.dollars(bid)}") for bid in shown]
    controls += [button(picks("higher"), "Higher…")] * (shown != bids)
    high = auction.high_bid(state)
    standing = f"The highest bid is ${high}." if high else "Nobody has bid yet."
    return Decision(f"Bid for turn order, or drop out. {standing}", controls)


def _role_button(state: SteamState, role: int) -> Markup:
    action, (name, text) = state.tables.choose.action(role), panels.ROLE_TEXTS[role]
    if state.is_legal(action) and (wasted := of_kind(Wasted, foresee(state, action))):
        text = f"does nothing: {wasted[0].reason}"
    elif role == PRODUCTION and not production.has_room(state):
        text = "does nothing: the display is full"
    return button(_choice(state, action), name, sub=text)


def _roles(state: SteamState, look: Look) -> Decision:
    controls = [_role_button(state, role) for role in range(len(panels.ROLE_TEXTS))]
    return Decision("Choose your action for this round.", controls)


def _upgrade_button(state: SteamState) -> Markup:
    action = state.tables.upgrade.action
    improved = of_kind(LocomotiveImproved, foresee(state, action)) if state.is_legal(action) else []
    level = f"to level {improved[0].level}" if improved else None
    return button(_choice(state, action), "Improve locomotive", sub=level)


def _distinct(state: SteamState, cubes: list[tuple[int, int]]) -> list[Delivery]:
    """One delivery for each outcome, the best for the mover first."""
    seat, finder, seats = state.to_move, Finder(state), range(state.tables.players)
    found: dict[object, Delivery] = {}
    for stop, color in cubes:
        for way in finder.deliveries(stop, only(color), state.locomotives[seat], MOST_WAYS):
            found.setdefault((stop, color, way.stops()[-1], *map(way.gain, seats)), way)
    return sorted(found.values(), key=lambda way: (-way.gain(seat), sum(map(way.gain, seats))))


def _delivery_button(state: SteamState, way: Delivery, name: str) -> Markup:
    actions = way.actions(state)
    delivered = of_kind(Delivered, foresee(state, *actions))[0]
    does = plays(state, *actions, confirm=warning(state, *actions)) | {"data_preview": name}
    earners = [join(seat_icon(seat), f" +{gain} ") for seat, gain in enumerate(delivered.incomes) if gain]
    names = [state.tables.stops[stop].name for stop in way.stops()]
    sub = join(earners or "no income ", "· ", count(delivered.levels, "level"))
    title = [pieces.cube_icon(way.color), f" {names[0]} → {names[-1]}"]
    return button(does, title, sub=sub, class_="wide", data_tip=" → ".join(names))


def _moving(drawing: Drawing, state: SteamState, look: Look) -> Decision:
    tables, seat, ship = state.tables, state.to_move, state.tables.ship
    cubes = [(ship.stop(action), ship.color(action)) for action in state.legal_actions() if ship.contains(action)]
    chosen = [(stop, color) for stop, color in cubes if look.pick in (f"{stop}:{color}", str(stop))]
    ways = _distinct(state, chosen) if chosen else _distinct(state, cubes)[:SUGGESTED]
    overlay = [
        circle(40, drawing.places[stop], fill=GLOW, fill_opacity=0, **does)
        for stop in sorted({stop for stop, _ in cubes})
        for does in [target(f"Deliveries from {tables.stops[stop].name}", picks(str(stop)))]
    ]
    overlay += [ghost(f"way-{n}", drawing.trail(way)) for n, way in enumerate(ways)]
    controls = [_delivery_button(state, way, f"way-{n}") for n, way in enumerate(ways)]
    if chosen:
        prompt = f"Choose a delivery from {tables.stops[chosen[0][0]].name}."
        controls.insert(0, button(picks(""), "Back"))
    else:
        prompt = f"Move {MOVE_TURNS + 1 - state.queue.count(seat)} of {MOVE_TURNS}. " + (
            "Click a lit cube to see its deliveries, or take one of the best below."
            if cubes
            else "No cube can be delivered."
        )
        controls.append(_upgrade_button(state))
        controls.append(button(_choice(state, tables.skip.action), "Skip"))
    return Decision(prompt, controls, overlay, pieces=drawing.cubes(state, cubes))


def _delivering(state: SteamState, look: Look) -> Decision:
    """A delivery that a record or a program left half done."""
    via, stops = state.tables.via, state.tables.stops
    controls = [
        button(plays(state, action), seat_icon(via.owner(action)), f" {stops[via.stop(action)].name}")
        for action in state.legal_actions()
    ]
    return Decision(f"Choose the next stop for the {COLORS[state.cargo]} cube.", controls)


def _producing(state: SteamState, look: Look) -> Decision:
    held = next((color for color in state.drawn if str(color) == look.pick), state.drawn[0])
    cubes = [
        button(picks(str(color)), pieces.cube_icon(color), f" {COLORS[color]}", aria_pressed=str(color == held).lower())
        for color in sorted(set(state.drawn))
    ]
    controls = [cubes, panels.display(state, held), button(plays(state, state.tables.done.action), "Return the rest")]
    return Decision(f"Production: click an empty space of the goods display for the {COLORS[held]} cube.", controls)


def common_controls(drawing: Drawing) -> dict[str, Controls]:
    """For the steps that are the same on every map."""
    return {
        "shares": Controls("is issuing shares", _shares),
        "auction": Controls("is bidding", _bidding, "Auction"),
        "actions": Controls("is choosing an action", _roles),
        "move": Controls("is moving goods", functools.partial(_moving, drawing)),
        "delivery": Controls("is moving goods", _delivering),
        "production": Controls("is placing cubes", _producing),
    }
