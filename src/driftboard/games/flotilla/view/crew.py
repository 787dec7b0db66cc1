"""The decisions that are made with cards, and the viewer's hand at all other times."""

from typing import Any

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Look, barred, button
from driftboard.drawing.steps import Decision
from driftboard.drawing.widgets import who
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.steps.copy import top_discard
from driftboard.games.flotilla.rules.steps.turn import skiff_sale
from driftboard.games.flotilla.rules.words import GUILDS, NONE, SKYSIDE
from driftboard.games.flotilla.view import cards
from driftboard.games.flotilla.view.art.emblems import guild_icon
from driftboard.games.flotilla.view.cautions import gesture
from driftboard.games.flotilla.view.wording import no_card_text

SHOW_THE_HAND = ("play", "turn")  # the steps whose own controls hold it


def play(state: FlotillaState, look: Look) -> Decision:
    tables, legal = state.tables, state.legal_actions()

    def does(card: int) -> dict[str, Any]:
        action = tables.play.action(card)
        return (
            gesture(state, look, action) if action in legal else barred("no opponent on your side has a card to copy")
        )

    hand = cards.in_order(tables, state.player.hand)
    faces = [cards.choice(tables, card, state.player.side, does(card)) for card in hand]
    return Decision("Play a crew card.", cards.fan(faces))


def copy(state: FlotillaState, look: Look) -> Decision:
    tables, side = state.tables, state.player.side
    seats = {action: tables.copy.seat(action) for action in state.legal_actions()}
    faces = [
        cards.choice(tables, top_discard(state, seat), side, gesture(state, look, action), who(seat))
        for action, seat in seats.items()
    ]
    return Decision("Choose the card to copy.", cards.fan(faces, "offered"))


def recruit(state: FlotillaState, look: Look) -> Decision:
    tables, choices = state.tables, []
    for action in state.legal_actions():
        guild, does = tables.recruit.guild(action), gesture(state, look, action)
        if state.tops[guild] == NONE:
            choices.append(
                button(does, guild_icon(tables, guild), " ", GUILDS[guild].title(), sub=no_card_text(tables))
            )
        else:
            choices.append(cards.choice(tables, state.tops[guild], state.player.side, does))
    return Decision("Recruit a crew card.", cards.fan(choices, "offered"))


def turn(state: FlotillaState, look: Look) -> Decision:
    tables = state.tables
    answers = [
        button(gesture(state, look, tables.stay.action), "Stay Sinkside", class_="primary"),
        button(gesture(state, look, tables.turn.action), "Turn Skyside"),
    ]
    flipped = [cards.shown(tables, card, SKYSIDE) for card in cards.in_order(tables, state.player.crew())]
    now, later = skiff_sale(state), skiff_sale(state, 1)
    timing = f" A skiff sells for ${now} now, and for ${later} once another player has turned." * (now != later)
    prompt = f"Turn Skyside for good?{timing} Your crew would be:"
    return Decision(prompt, [tag("div", answers, class_="line"), cards.fan(flipped, "flipped")])


def hand(state: FlotillaState, look: Look) -> Markup:
    """In full for one who waits, and small beneath the controls of another decision."""
    tables, player = state.tables, state.players[look.seat]
    faces = [cards.shown(tables, card, player.side, not look.acting) for card in cards.in_order(tables, player.hand)]
    if not look.acting:
        return cards.fan(faces)
    return join(faces and tag("div", tag("small", "Your hand"), cards.fan(faces), class_="small-hand"))


def inspection(state: FlotillaState, look: Look, card: int) -> Markup:
    """Both faces of a card, which can be played from here."""
    action = state.tables.play.action(card)
    playable = look.acting and state.is_legal(action)
    return cards.spread(state.tables, card, playable and button(gesture(state, look, action), "Play", class_="primary"))
