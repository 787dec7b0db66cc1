"""The controls for shares, the auction and actions."""

import functools

from driftboard.drawing.markup import Markup, tag
from driftboard.drawing.scene import Look, button, picks, previews
from driftboard.drawing.steps import Controls, Decision
from driftboard.drawing.widgets import count, ordinal
from driftboard.engine.events import of_kind
from driftboard.engine.steps import foresee
from driftboard.games.age_of_steam.rules.events import Dropped
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps import auction, payday
from driftboard.games.age_of_steam.view import moving, production
from driftboard.games.age_of_steam.view.actions import in_play, only_in, title, use
from driftboard.games.age_of_steam.view.drawing import Drawing
from driftboard.games.age_of_steam.view.warnings import choice, left_after_payday, why_idle

SHARES_SHOWN = 5
BIDS_SHOWN = 7
MORE = "more"


def _lowest(actions: list[int], look: Look, most: int) -> list[int]:
    """The rest wait behind one more button, unless that would save no room."""
    return actions if look.pick == MORE or len(actions) <= most + 1 else actions[:most]


def _payday_text(state: SteamState, action: int) -> tuple[int, str]:
    """The mover's cash after an action, and what payday would then leave."""
    seat, after = state.to_move, state.clone()
    after.play(action)
    left = left_after_payday(payday.forecast(after, seat))
    return after.cash[seat], f"${left} after payday" if left >= 0 else f"${-left} short at payday"


def _share_button(state: SteamState, look: Look, action: int) -> Markup:
    cash, payday_text = _payday_text(state, action)
    sub = [f"${cash} to spend, ", Markup("<br/>"), payday_text]
    name = count(state.tables.shares.count(action), "share")
    return button(choice(state, look, action), name, sub=sub, class_="compact third")


def _shares(state: SteamState, look: Look) -> Decision:
    legal = state.legal_actions()
    shown = _lowest(legal, look, SHARES_SHOWN)
    controls = [_share_button(state, look, action) for action in shown]
    controls += [button(picks(MORE), "More…", class_="compact third")] * (shown != legal)
    prompt = f"Issue shares at ${state.tables.share_price} each. Payday is shown as if you spent and earned no more."
    return Decision(prompt, controls)


def _bid_button(state: SteamState, look: Look, action: int) -> Markup:
    name = f"Bid ${state.tables.bid.dollars(action)}"
    says = f"{name}. If you pay it in full, that leaves {_payday_text(state, action)[1]}."
    return button(choice(state, look, action) | previews(says), name, class_="compact bid")


def _bidding(state: SteamState, look: Look) -> Decision:
    tables = state.tables
    bids = [action for action in state.legal_actions() if tables.bid.contains(action)]
    shown = _lowest(bids, look, BIDS_SHOWN)
    offers = [_bid_button(state, look, bid) for bid in shown]
    offers += [button(picks(MORE), "…", class_="compact bid", aria_label="Higher bids")] * (shown != bids)
    dropped = of_kind(Dropped, foresee(state, tables.drop.action))[0]
    terms = f"go {ordinal(dropped.place)}, pay ${dropped.owes}"
    leaving = choice(state, look, tables.drop.action) | (previews(f"Drop out: {terms}.") if dropped.owes else {})
    others = [button(leaving, "Drop out", sub=terms, class_="primary compact")]
    if state.is_legal(tables.pass_.action):
        others.append(button(choice(state, look, tables.pass_.action), "Pass", sub="and stay in", class_="compact"))
    high = auction.high_bid(state)
    standing = f"The highest bid is ${high}." if high else "Nobody has bid yet."
    controls = [tag("div", others, class_="strip"), offers and tag("div", offers, class_="strip")]
    return Decision(f"Bid for turn order, or drop out. {standing}", controls)


def _role_button(state: SteamState, look: Look, role: int) -> Markup:
    tables = state.tables
    action, name, text = tables.choose.action(role), title(tables.roles[role]), use(tables, role)
    if not state.is_offered(role):
        text = only_in(tables, role)
    elif state.is_legal(action) and (reason := why_idle(state, action)):
        text = f"does nothing: {reason}"
    return button(choice(state, look, action), name, sub=text, class_="compact third")


def _roles(state: SteamState, look: Look) -> Decision:
    controls = [_role_button(state, look, role) for role in in_play(state.tables)]
    return Decision("Choose your action for this round.", controls)


def common_controls(drawing: Drawing) -> dict[str, Controls]:
    """For the steps that are the same on every map."""
    return {
        "shares": Controls("is issuing shares", _shares),
        "auction": Controls("is bidding", _bidding, "Auction"),
        "actions": Controls("is choosing an action", _roles),
        "move": Controls("is moving goods", functools.partial(moving.decide, drawing)),
        "delivery": Controls("is moving goods", functools.partial(moving.go_on, drawing)),
        "production": Controls("is placing cubes", functools.partial(production.decide, drawing)),
    }
