"""The decisions that are made with buttons: cards, guilds, transactions and turning."""

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import button, offer, plays
from driftboard.drawing.widgets import count, listing, who
from driftboard.games.flotilla.rules import dice, market, steps, tracks
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.words import (
    ASSIGN_WILD,
    BUILD,
    COPY,
    DEPLETE,
    DIAL,
    DONE,
    GUILDS,
    INFLUENCE,
    KEEP,
    LOAD,
    NONE,
    OUTPOSTS,
    PLACE,
    PLAY,
    RECRUIT,
    RESOURCE,
    SAIL,
    SEAL,
    SINKSIDE,
    SKIFF_PRICE,
    SKYSIDE,
    TRANSACTIONS,
    TURN,
    VOCABULARY,
)
from driftboard.games.flotilla.view import cards, charting, pieces
from driftboard.games.flotilla.view.charting import Decision
from driftboard.games.flotilla.view.symbols import symbol_icon
from driftboard.games.flotilla.view.wording import effects_text, needs_text


def _hand(state: FlotillaState) -> Decision:
    game, player = state.rules, state.player
    faces = [
        button(offer(state, game.play + card), cards.face(game, card, player.side), class_="card")
        for card in sorted(player.hand, key=lambda card: game.cards[card].guild)
    ]
    return Decision("Play a crew card.", faces)


def _copy(state: FlotillaState) -> Decision:
    game = state.rules
    faces = [
        button(
            plays(state, action),
            cards.face(game, state.players[seat].discards[-1], state.player.side),
            sub=who(seat),
            class_="card",
        )
        for action in state.legal_actions()
        for seat in [action - game.copy]
    ]
    return Decision("Choose the card to copy.", faces)


def _influence(state: FlotillaState) -> Decision:
    game = state.rules
    controls = []
    for action in sorted(state.legal_actions(), key=lambda action: (action - game.influence) % 4):
        choice = action - game.influence
        guild = choice % 4
        reward = game.rings[guild][tracks.next_space(state, choice)]
        name = f" {GUILDS[guild].title()}" + ", skipping a space" * (choice >= 4)
        sub = [[symbol_icon(VOCABULARY[effect.kind]) for effect in reward], " ", effects_text(game, reward)]
        if state.tops[guild] != NONE and any(effect.kind == RECRUIT for effect in reward):
            sub.append(cards.face(game, state.tops[guild], state.player.side))
        controls.append(button(plays(state, action), pieces.guild_icon(game, guild), name, sub=sub, class_="wide"))
    return Decision(
        f"You have {state.task.amount} influence. Choose a guild's ring, and take its next reward.", controls
    )


def _transactions(state: FlotillaState) -> Decision:
    game, side = state.rules, state.player.side
    controls = [button(plays(state, DONE), "Done trading", class_="primary")]
    for guild in range(4):
        price = market.price(state, guild)
        held = state.player.resources[guild]
        deals = [("Sell", game.sell, f"+${price}"), ("Buy", game.buy, f"−${price}")]
        pair = (
            button(
                offer(state, first + guild),
                f"{verb} ",
                pieces.barrel_icon(game, guild),
                f" {text}",
            )
            for verb, first, text in deals
        )
        controls.append(tag("div", tag("small", f"{held} {game.resources[guild]}"), pair, class_="pair"))
    if side == SINKSIDE:
        controls.append(button(offer(state, game.skiff), "Buy a skiff", sub=f"−${SKIFF_PRICE}"))
    for stack in market.stacks_of(state, side) if state.player.outposts < OUTPOSTS else []:
        if values := market.values_left(state, stack):
            objective = market.objective(state, stack)
            floating = " floating" * (market.free_site(state) == NONE)
            terms = f"−${market.outpost_price(state)}{floating}, {needs_text(objective)}"
            place = 1 if state.is_legal(game.outpost + stack) else len(controls)
            controls.insert(
                place, button(offer(state, game.outpost + stack), f"{objective.name}: {values[0]} points", sub=terms)
            )
    return Decision(f"{count(state.task.amount, 'transaction')} left. You have ${state.player.currency}.", controls)


def _turn(state: FlotillaState) -> Decision:
    game, player = state.rules, state.player
    after = state.clone()
    after.play(game.turn)
    turned = after.players[state.seat]
    results = [
        "your crew flip to their Skyside faces",
        f"you sell {count(len(player.skiffs), 'skiff')} for ${turned.currency - player.currency}",
        f"{count(sum(player.cargo), 'barrel')} of cargo and {count(len(player.hexes) - 1, 'tile')} go to your reserve",
    ]
    what = f"If you turn, {listing(results)}. There is no way back."
    controls = [
        button(plays(state, game.turn + 1), "Stay Sinkside", class_="primary"),
        button(plays(state, game.turn, confirm=what), "Turn Skyside"),
    ]
    return Decision(f"You may turn Skyside. {what}", controls)


def _keep(state: FlotillaState) -> Decision:
    game = state.rules
    tiles = [
        button(
            plays(state, game.keep + tile),
            pieces.tile_icon(game, tile, 0, SKYSIDE),
            sub=pieces.tile_cost(game, tile),
            class_="picture",
        )
        for tile in state.drawn
    ]
    return Decision(f"Keep {count(min(state.task.amount, len(tiles)), 'tile')} for your reserve.", tiles)


def _guild_button(state: FlotillaState, action: int) -> Markup:
    game, kind = state.rules, state.task.kind
    guild = action - steps.first_guild_action(state)
    does = plays(state, action)
    if kind == RESOURCE:
        return button(
            does,
            pieces.barrel_icon(game, guild),
            f" {game.resources[guild]}",
            sub=f"you hold {state.player.resources[guild]}",
        )
    if kind == RECRUIT and state.tops[guild] != NONE:
        return button(does, cards.face(game, state.tops[guild], state.player.side), class_="card")
    if kind == ASSIGN_WILD:
        bonus = effects_text(game, dice.bonuses(state, guild))
        sub = f"{count(dice.research_counts(state)[guild], 'die', 'dice')}. Bonus: {bonus}"
    else:
        seals = "seals: " + ", ".join(str(player.seals[guild]) for player in state.players)
        sub = seals if kind == SEAL else f"now {state.dials[guild]}" if kind == DIAL else "no card left"
    return button(does, pieces.guild_icon(game, guild), f" {GUILDS[guild].title()}", sub=sub)


_GUILD_PROMPTS = {
    RESOURCE: "Choose a resource.",
    SEAL: "Put a seal on a guild.",
    RECRUIT: "Recruit a crew card.",
    DIAL: "Raise a guild's dial. It counts for everyone's districts.",
    ASSIGN_WILD: "Give a wild die a guild.",
}
_PLAIN = {
    PLAY: _hand,
    COPY: _copy,
    INFLUENCE: _influence,
    TRANSACTIONS: _transactions,
    TURN: _turn,
    LOAD: charting.load,
    DEPLETE: charting.deplete,
}


def decide(state: FlotillaState, pick: str) -> Decision:
    kind = state.task.kind
    if kind == SAIL:
        return charting.sail(state, pick)
    if kind == KEEP and state.player.side == SKYSIDE:
        return _keep(state)
    if kind in (KEEP, BUILD, PLACE):
        return charting.place(state, pick)
    if kind in _PLAIN:
        return _PLAIN[kind](state)
    return Decision(_GUILD_PROMPTS[kind], join(_guild_button(state, action) for action in state.legal_actions()))
