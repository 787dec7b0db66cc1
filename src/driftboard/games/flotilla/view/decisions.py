"""The controls for each step. Those that are made with buttons are here: cards, guilds, transactions and turning."""

from typing import Any

from driftboard.drawing.markup import Markup, tag
from driftboard.drawing.scene import Look, button, offer, plays
from driftboard.drawing.steps import Controls, Decision
from driftboard.drawing.widgets import count, listing, who
from driftboard.engine.events import of_kind
from driftboard.engine.steps import foresee
from driftboard.games.flotilla.rules import objectives
from driftboard.games.flotilla.rules.effects import KINDS, RECRUIT, SEAL
from driftboard.games.flotilla.rules.events import TurnedSkyside, Unloaded
from driftboard.games.flotilla.rules.moves import GuildMoves
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.steps import copy, influence, research, seal
from driftboard.games.flotilla.rules.words import GUILDS, NONE, SINKSIDE
from driftboard.games.flotilla.view import cards, charting, pieces
from driftboard.games.flotilla.view.symbols import symbol_icon
from driftboard.games.flotilla.view.wording import effects_text, needs_text


def _card(state: FlotillaState, does: dict[str, Any], card: int, sub: str | None = None) -> Markup:
    return button(does, cards.face(state.tables, card, state.player.side), sub=sub, class_="card")


def _guild(
    state: FlotillaState, action: int, guild: int, sub: Any, more: str = "", class_: str | None = None
) -> Markup:
    name = f" {GUILDS[guild].title()}{more}"
    return button(plays(state, action), pieces.guild_icon(state.tables, guild), name, sub=sub, class_=class_)


def _guilds(state: FlotillaState, moves: GuildMoves) -> list[tuple[int, int]]:
    """Each legal action with its guild."""
    return [(action, moves.guild(action)) for action in state.legal_actions()]


def _no_seal(state: FlotillaState) -> str:
    return f"You have no seal left, and score {count(state.tables.consolation, 'point')} instead"


def _no_card(state: FlotillaState) -> str:
    return f"No card is left, so you get {state.tables.consolation} influence instead"


def _hand(state: FlotillaState, look: Look) -> Decision:
    tables = state.tables
    hand = sorted(state.player.hand, key=lambda card: tables.cards[card].guild)
    return Decision("Play a crew card.", [_card(state, offer(state, tables.play.action(card)), card) for card in hand])


def _copy(state: FlotillaState, look: Look) -> Decision:
    seats = {action: state.tables.copy.seat(action) for action in state.legal_actions()}
    faces = [_card(state, plays(state, a), copy.top_discard(state, seat), who(seat)) for a, seat in seats.items()]
    return Decision("Choose the card to copy.", faces)


def _ring_choice(state: FlotillaState, action: int) -> Markup:
    tables = state.tables
    guild = tables.influence.guild(action)
    reward = tables.rings[guild][influence.next_space(state, action)]
    sub: list[Any] = [[symbol_icon(KINDS[effect.kind]) for effect in reward], " ", effects_text(tables, reward)]
    for effect in reward:
        if effect.kind == RECRUIT and effect.guild == guild:
            top = state.tops[guild]
            sub.append(f". {_no_card(state)}" if top == NONE else cards.face(tables, top, state.player.side))
        elif effect.kind == SEAL and not seal.has_seal(state):
            sub.append(f". {_no_seal(state)}")
    return _guild(state, action, guild, sub, ", skipping a space" * tables.influence.skipped(action), "wide")


def _influence(state: FlotillaState, look: Look) -> Decision:
    controls = [_ring_choice(state, a) for a in sorted(state.legal_actions(), key=state.tables.influence.guild)]
    prompt = f"You have {state.task.amount} influence. Choose a guild's ring, and take its next reward."
    return Decision(prompt, controls)


def _deals(state: FlotillaState, guild: int) -> Markup:
    tables, price = state.tables, state.price(guild)
    barrel = pieces.barrel_icon(tables, guild)
    return tag(
        "div",
        tag("small", f"{state.player.resources[guild]} {tables.resources[guild]}"),
        button(offer(state, tables.sell.action(guild)), "Sell ", barrel, f" +${price}"),
        button(offer(state, tables.buy.action(guild)), "Buy ", barrel, f" −${price}"),
        class_="pair",
    )


def _transactions(state: FlotillaState, look: Look) -> Decision:
    tables, player = state.tables, state.player
    controls = [button(plays(state, tables.done.action), "Done trading", class_="primary")]
    controls += [_deals(state, guild) for guild in range(len(GUILDS))]
    if player.side == SINKSIDE:
        controls.append(button(offer(state, tables.buy_skiff.action), "Buy a skiff", sub=f"−${tables.skiff_price}"))
    for stack in objectives.stacks_of(state, player.side) if player.outposts < tables.most_outposts else []:
        if values := objectives.values_left(state, stack):
            objective, action = objectives.objective(state, stack), tables.outpost.action(stack)
            floating = " floating" * (objectives.free_site(state) == NONE)
            terms = f"−${objectives.outpost_price(state)}{floating}, {needs_text(objective)}"
            choice = button(offer(state, action), f"{objective.name}: {count(values[0], 'point')}", sub=terms)
            controls.insert(1 if state.is_legal(action) else len(controls), choice)
    return Decision(f"{count(state.task.amount, 'transaction')} left. You have ${player.currency}.", controls)


def _turn(state: FlotillaState, look: Look) -> Decision:
    tables = state.tables
    foreseen = foresee(state, tables.turn.action)
    turned = of_kind(TurnedSkyside, foreseen)[0]
    barrels = sum(unloaded.changes["resources"] for unloaded in of_kind(Unloaded, foreseen))
    stowed = [f"{count(barrels, 'barrel')} of cargo"] * bool(barrels) + [count(turned.tiles, "tile")] * bool(
        turned.tiles
    )
    results = [
        "your crew flip to their Skyside faces",
        f"you sell {count(turned.skiffs, 'skiff')} for ${turned.currency}",
    ]
    results += [f"your reserve takes {listing(stowed)}"] * bool(stowed)
    what = f"If you turn, {listing(results)}. There is no way back."
    controls = [
        button(plays(state, tables.stay.action), "Stay Sinkside", class_="primary"),
        button(plays(state, tables.turn.action, confirm=what), "Turn Skyside"),
    ]
    return Decision(f"You may turn Skyside. {what}", controls)


def _resource(state: FlotillaState, look: Look) -> Decision:
    tables, held = state.tables, state.player.resources
    controls = [
        button(plays(state, a), pieces.barrel_icon(tables, g), f" {tables.resources[g]}", sub=f"you hold {held[g]}")
        for a, g in _guilds(state, tables.gain)
    ]
    return Decision("Choose a resource.", controls)


def _seal(state: FlotillaState, look: Look) -> Decision:
    controls = [
        _guild(state, action, guild, "seals: " + ", ".join(str(player.seals[guild]) for player in state.players))
        for action, guild in _guilds(state, state.tables.seal)
    ]
    return Decision(
        "Put a seal on a guild." if seal.has_seal(state) else f"{_no_seal(state)}. Choose any guild.", controls
    )


def _recruit(state: FlotillaState, look: Look) -> Decision:
    controls = [
        _guild(state, action, guild, _no_card(state))
        if state.tops[guild] == NONE
        else _card(state, plays(state, action), state.tops[guild])
        for action, guild in _guilds(state, state.tables.recruit)
    ]
    return Decision("Recruit a crew card.", controls)


def _dial(state: FlotillaState, look: Look) -> Decision:
    controls = [_guild(state, a, guild, f"now {state.dials[guild]}") for a, guild in _guilds(state, state.tables.dial)]
    return Decision("Raise a guild's dial. It counts for everyone's districts.", controls)


def _wild(state: FlotillaState, look: Look) -> Decision:
    roll, controls = research.ResearchRoll(state), []
    for action, guild in _guilds(state, state.tables.wild):
        bonus = effects_text(state.tables, research.bonuses(state, guild))
        controls.append(_guild(state, action, guild, f"{count(roll.guilds[guild], 'die', 'dice')}. Bonus: {bonus}"))
    return Decision("Give a wild die a guild.", controls)


CONTROLS = {
    "play": Controls("is choosing a crew card", _hand),
    "copy": Controls("is choosing a card to copy", _copy),
    "turn": Controls("is deciding whether to turn", _turn),
    "influence": Controls("is using influence", _influence, "Guilds"),
    "transactions": Controls("is trading", _transactions, "Market"),
    "resource": Controls("is choosing a resource", _resource),
    "seal": Controls("is placing a seal", _seal, "Guilds"),
    "recruit": Controls("is recruiting", _recruit, "Guilds"),
    "dial": Controls("is raising a dial", _dial, "Guilds"),
    "wild": Controls("is researching", _wild, "Dice"),
    "sail": Controls("is sailing", charting.sail),
    "load": Controls("is loading barrels", charting.load, "Dice"),
    "deplete": Controls("is depleting a tile", charting.deplete, "Dice"),
    "keep": Controls("is choosing tiles", charting.keep),
    "build": Controls("is building", charting.build),
    "place": Controls("is placing a tile", charting.place),
}
