"""Transactions: the market, skiffs, and outposts or towers."""

from typing import Any

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Look, barred, button, ghost, picks, previews
from driftboard.drawing.shapes import group
from driftboard.drawing.steps import Decision
from driftboard.drawing.widgets import count
from driftboard.games.flotilla.rules import objectives
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.words import GUILD_COUNT, NONE, SINKSIDE
from driftboard.games.flotilla.view import lights
from driftboard.games.flotilla.view.art import pieces
from driftboard.games.flotilla.view.art.emblems import good_icon
from driftboard.games.flotilla.view.art.tiles import center
from driftboard.games.flotilla.view.cautions import gesture
from driftboard.games.flotilla.view.wording import OUTPOSTS, needs_text, per_text

_OBJECTIVES = "objectives"  # the pick that lists them


def _deal(state: FlotillaState, look: Look, action: int, says: str, ghost_name: str = "words") -> dict[str, Any]:
    if not state.is_legal(action):
        return barred(state.refusal(action))
    return gesture(state, look, action) | previews(says, ghost_name)


def _market(state: FlotillaState, look: Look) -> Markup:
    tables, buttons = state.tables, []
    for verb, moves, sign in (("Sell", tables.sell, "+"), ("Buy", tables.buy, "−")):
        for guild in range(GUILD_COUNT):
            price, held = state.price(guild), state.player.resources[guild]
            says = f"{verb} 1 {tables.resources[guild]} for ${price}. You hold {held}."
            does = {"data_tip": says} | _deal(state, look, moves.action(guild), says)
            buttons.append(button(does, f"{verb} ", good_icon(tables, guild), sub=f"{sign}${price}"))
    return tag("div", buttons, class_="deals")


def _skiff(state: FlotillaState, look: Look) -> Markup:
    price = state.tables.skiff_price
    does = _deal(state, look, state.tables.buy_skiff.action, f"Buy a skiff for ${price}.", "skiff")
    return button(does, "Buy a skiff", sub=f"−${price}")


def _on_offer(state: FlotillaState) -> list[int]:
    """The stacks of objectives, with the best that can be taken first."""
    tables, player = state.tables, state.player
    stacks = objectives.stacks_of(state, player.side) if player.outposts < tables.most_outposts else []
    return sorted(
        (stack for stack in stacks if objectives.values_left(state, stack)),
        key=lambda stack: (not state.is_legal(tables.outpost.action(stack)), -objectives.points_for(state, stack)),
    )


def _outpost(state: FlotillaState, look: Look, stack: int, in_full: bool) -> Markup:
    objective, noun = objectives.objective(state, stack), OUTPOSTS[state.player.side]
    points, price = count(objectives.points_for(state, stack), "point"), objectives.outpost_price(state)
    afloat = " afloat" * (objectives.free_site(state) == NONE)
    each = f", {objectives.values_left(state, stack)[0]} {per_text(objective)}" * bool(objective.per)
    says = f"Build {noun.one}{afloat} for ${price}, and score {points} for the {objective.name}{each}."
    does = _deal(state, look, state.tables.outpost.action(stack), says, "outpost")
    terms = f"−${price}{afloat}, {objective.name}" + f"{each}, {needs_text(objective)}" * in_full
    return button(does, f"Build {noun.one}: {points}", sub=terms, class_="wide objective" if in_full else "best")


def _ghosts(state: FlotillaState) -> Markup:
    tables, player, site = state.tables, state.player, objectives.free_site(state)
    built = site != NONE and [
        lights.outline(tables, site),
        group(center(tables, site), pieces.outpost(state.seat, player.side)),
    ]
    return join(built and ghost("outpost", built), ghost("skiff", lights.outline(tables, player.home())))


def transactions(state: FlotillaState, look: Look) -> Decision:
    tables, player, stacks = state.tables, state.player, _on_offer(state)
    prompt = f"{count(state.task.amount, 'transaction')} left. You have ${player.currency}."
    if look.pick == _OBJECTIVES and stacks:
        controls: list[Any] = [
            button(picks(""), "Back", class_="wide"),
            [_outpost(state, look, s, True) for s in stacks],
        ]
        return Decision(prompt, controls, _ghosts(state))
    can_build = bool(stacks) and state.is_legal(tables.outpost.action(stacks[0]))
    others = [
        can_build and _outpost(state, look, stacks[0], False),
        bool(stacks) and button(picks(_OBJECTIVES), f"{OUTPOSTS[player.side].bare.title()}s…"),
        player.side == SINKSIDE and _skiff(state, look),
        button(gesture(state, look, tables.done.action), "Done trading", class_="primary"),
    ]
    return Decision(prompt, [_market(state, look), tag("div", others, class_="purchases")], _ghosts(state))
