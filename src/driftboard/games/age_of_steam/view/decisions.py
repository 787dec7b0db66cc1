"""The controls for shares, the auction, actions, deliveries and production."""

from typing import Any

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.scene import Look, button, ghost, offer, picks, plays, target
from driftboard.drawing.shapes import GLOW, circle
from driftboard.drawing.widgets import count, seat_icon
from driftboard.games.age_of_steam.rules import auction, deliveries, money
from driftboard.games.age_of_steam.rules.deliveries import Delivery
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import (
    BID,
    CHOOSE,
    COLORS,
    DONE,
    DROP,
    OWNERS,
    PASS,
    SHARES,
    SKIP,
    UPGRADE,
)
from driftboard.games.age_of_steam.view import panels, pieces
from driftboard.games.age_of_steam.view.board import Board, Decision
from driftboard.games.age_of_steam.view.warnings import dollars, warning

MOST_WAYS = 2000  # looked at for one stop
SUGGESTED = 5
BIDS_SHOWN = 7


def _choice(state: SteamState, action: int) -> dict[str, Any]:
    return offer(state, action, warning(state, action) if state.is_legal(action) else "")


def shares(state: SteamState) -> Decision:
    controls = []
    for action in state.legal_actions():
        after = state.clone()
        after.play(action)
        spare = dollars(money.balance(after, state.to_move))
        controls.append(button(_choice(state, action), count(action - SHARES, "share"), sub=f"{spare} to spend"))
    prompt = f"Issue shares at ${state.rules.share_price} each. The amounts are what is left after this round's costs."
    return Decision(prompt, controls)


def bidding(state: SteamState, look: Look) -> Decision:
    pays = auction.price(state, state.bids[state.to_move], len(state.queue) - 1)
    controls = [button(plays(state, DROP), "Drop out", sub=f"place {len(state.queue)}, pay ${pays}", class_="primary")]
    if auction.can_pass(state):
        controls.append(button(plays(state, PASS), "Pass", sub="and stay in"))
    bids = [bid for bid in state.legal_actions() if bid < DROP]
    shown = bids if look.pick == "higher" or len(bids) <= BIDS_SHOWN + 1 else bids[:BIDS_SHOWN]
    controls += [button(_choice(state, bid), f"Bid ${bid - BID}") for bid in shown]
    controls += [button(picks("higher"), "Higher…")] * (shown != bids)
    return Decision(f"Bid for turn order, or drop out. The highest bid is ${auction.high_bid(state)}.", controls)


def roles(state: SteamState) -> Decision:
    controls = (
        button(_choice(state, CHOOSE + role), name, sub=text) for role, (name, text) in enumerate(panels.ROLE_TEXTS)
    )
    return Decision("Choose your action for this round.", controls)


def gains(state: SteamState, delivery: Delivery) -> dict[int, int]:
    return {seat: gain for seat in range(state.rules.players) if (gain := delivery.gain(seat))}


def _distinct(state: SteamState, cubes: list[tuple[int, int]]) -> list[Delivery]:
    """One delivery for each outcome, the best for the mover first."""
    seat, finder = state.to_move, deliveries.Finder(state)
    found: dict[object, Delivery] = {}
    for stop, color in cubes:
        for way in finder.deliveries(stop, 1 << color, state.locomotives[seat], MOST_WAYS):
            found.setdefault((stop, color, way.stops()[-1], *gains(state, way).items()), way)
    return sorted(found.values(), key=lambda way: (-way.gain(seat), sum(gains(state, way).values())))


def _delivery_button(board: Board, state: SteamState, way: Delivery, name: str) -> Markup:
    actions = way.actions(state)
    does = plays(state, *actions, confirm=warning(state, *actions)) | {"data_preview": name}
    earners = [join(seat_icon(seat), f" +{gain} ") for seat, gain in gains(state, way).items()]
    names = [board.stops[stop].name for stop in way.stops()]
    sub = join(earners, "· ", count(way.levels(), "level"))
    return button(
        does,
        pieces.cube_icon(way.color),
        f" {names[0]} → {names[-1]}",
        sub=sub,
        class_="wide",
        data_tip=" → ".join(names),
    )


def moving(board: Board, state: SteamState, look: Look) -> Decision:
    rules, seat = state.rules, state.to_move
    cubes = [divmod(action - rules.ship, 5) for action in state.legal_actions() if action >= rules.ship]
    chosen = [(stop, color) for stop, color in cubes if look.pick in (f"{stop}:{color}", str(stop))]
    ways = _distinct(state, chosen) if chosen else _distinct(state, cubes)[:SUGGESTED]
    overlay = [
        circle(
            40,
            board.places[stop],
            fill=GLOW,
            fill_opacity=0,
            **target(f"Deliveries from {board.stops[stop].name}", picks(str(stop))),
        )
        for stop in sorted({stop for stop, _ in cubes})
    ]
    overlay += [ghost(f"way-{n}", board.trail(way)) for n, way in enumerate(ways)]
    controls = [_delivery_button(board, state, way, f"way-{n}") for n, way in enumerate(ways)]
    if chosen:
        return Decision(
            f"Choose a delivery from {board.stops[chosen[0][0]].name}.", [button(picks(""), "Back"), controls], overlay
        )
    level = state.locomotives[seat]
    others = [
        button(_choice(state, UPGRADE), "Improve locomotive", sub=f"now level {level}"),
        button(_choice(state, SKIP), "Skip"),
    ]
    prompt = (
        "Click a lit cube to see its deliveries, or take one of the best below."
        if cubes
        else "No cube can be delivered."
    )
    return Decision(f"Move {3 - state.queue.count(seat)} of 2. {prompt}", [controls, others], overlay)


def delivering(board: Board, state: SteamState) -> Decision:
    """A delivery that a record or a program left half done."""
    steps = [(action, *divmod(action - state.rules.via, OWNERS)) for action in state.legal_actions()]
    controls = (
        button(plays(state, action), seat_icon(owner - 1), f" {board.stops[stop].name}")
        for action, stop, owner in steps
    )
    return Decision(f"Choose the next stop for the {COLORS[state.cargo]} cube.", controls)


def producing(state: SteamState, look: Look) -> Decision:
    held = next((color for color in state.drawn if str(color) == look.pick), state.drawn[0])
    cubes = (
        button(picks(str(color)), pieces.cube_icon(color), f" {COLORS[color]}", aria_pressed=str(color == held).lower())
        for color in sorted(set(state.drawn))
    )
    controls = [cubes, panels.display(state, held), button(plays(state, DONE), "Return the rest")]
    return Decision(f"Production: click an empty space of the goods display for the {COLORS[held]} cube.", controls)
