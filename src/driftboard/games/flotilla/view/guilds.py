"""The decisions that choose a guild: influence, resources, seals, dials and wild dice."""

from typing import Any

from driftboard.drawing.markup import Markup, tag
from driftboard.drawing.scene import Look, button, previews
from driftboard.drawing.steps import Decision
from driftboard.drawing.widgets import count
from driftboard.games.flotilla.rules.effects import RECRUIT, SEAL, Effect
from driftboard.games.flotilla.rules.moves import GuildMoves
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.steps import research, spend
from driftboard.games.flotilla.rules.steps.influence import next_space
from driftboard.games.flotilla.rules.steps.seal import has_seal
from driftboard.games.flotilla.rules.words import GUILD_COUNT, GUILDS, NONE
from driftboard.games.flotilla.view import cards
from driftboard.games.flotilla.view.art.emblems import good_icon, guild_icon
from driftboard.games.flotilla.view.cautions import gesture
from driftboard.games.flotilla.view.wording import effect_figure, effect_text, effects_text, no_card_text, no_seal_text


def _named(state: FlotillaState, guild: int) -> list[Any]:
    return [guild_icon(state.tables, guild), f" {GUILDS[guild].title()}"]


def _guilds(state: FlotillaState, moves: GuildMoves) -> list[tuple[int, int]]:
    """Each legal action with its guild."""
    return [(action, moves.guild(action)) for action in state.legal_actions()]


def _quarters(prompt: str, buttons: list[Markup]) -> Decision:
    return Decision(prompt, tag("div", buttons, class_="quarters"))


def _recruits(effect: Effect, guild: int) -> bool:
    return effect.kind == RECRUIT and effect.guild == guild and effect.amount == 1 and effect.per == NONE


def _reward_text(state: FlotillaState, effect: Effect, guild: int) -> str:
    tables, top = state.tables, state.tops[guild]
    if _recruits(effect, guild):
        return no_card_text(tables) if top == NONE else f"Recruit {tables.cards[top].name}"
    if effect.kind == SEAL and not has_seal(state):
        return no_seal_text(tables)
    if effect.kind == SEAL and effect.guild == guild and effect.per == NONE:
        return f"Place {count(effect.amount, 'seal')}"
    return effect_text(tables, effect)


def _ring_step(state: FlotillaState, look: Look, action: int) -> Markup:
    tables, guild = state.tables, state.tables.influence.guild(action)
    skips, reward = tables.influence.skipped(action) > 0, tables.rings[guild][next_space(state, action)]
    text = ". ".join(_reward_text(state, effect, guild) for effect in reward) or "No reward"
    says = f"{GUILDS[guild].title()}' ring{', skipping a space' * skips}: {text}."
    does, signs = (
        gesture(state, look, action) | previews(says),
        [cards.effect_icon(tables, effect) for effect in reward],
    )
    if skips:
        return button(does, "Skip to ", signs, sub=text, class_="skip")
    step = button(does, _named(state, guild), sub=[signs, " ", text])
    if state.tops[guild] != NONE and any(_recruits(effect, guild) for effect in reward):
        return step + cards.shown(tables, state.tops[guild], state.player.side, False)
    return step


def influence(state: FlotillaState, look: Look) -> Decision:
    moves, legal = state.tables.influence, state.legal_actions()
    rings = ([_ring_step(state, look, a) for a in legal if moves.guild(a) == guild] for guild in range(GUILD_COUNT))
    rows = tag("div", (tag("div", steps) for steps in rings if steps), class_="ring-steps")
    return Decision(f"You have {state.task.amount} influence. Choose a ring's next reward.", rows)


def resource(state: FlotillaState, look: Look) -> Decision:
    tables, held = state.tables, state.player.resources
    buttons = [
        button(
            gesture(state, look, action),
            good_icon(tables, guild),
            f" {tables.resources[guild]}",
            sub=f"you hold {held[guild]}",
        )
        for action, guild in _guilds(state, tables.gain)
    ]
    return _quarters("Choose a resource.", buttons)


def seal(state: FlotillaState, look: Look) -> Decision:
    buttons = []
    for action, guild in _guilds(state, state.tables.seal):
        rival = max(player.seals[guild] for player in state.players if player is not state.player)
        says = f"Put a seal on the {GUILDS[guild].title()}" if has_seal(state) else no_seal_text(state.tables)
        standing = f"you {state.player.seals[guild]}, best rival {rival}"
        buttons.append(button(gesture(state, look, action) | previews(f"{says}."), _named(state, guild), sub=standing))
    prompt = "Put a seal on a guild." if has_seal(state) else f"{no_seal_text(state.tables)}. Choose any guild."
    return _quarters(prompt, buttons)


def dial(state: FlotillaState, look: Look) -> Decision:
    buttons = [
        button(gesture(state, look, action), _named(state, guild), sub=f"now {state.dials[guild]}")
        for action, guild in _guilds(state, state.tables.dial)
    ]
    return _quarters("Raise a guild's dial. It counts for everyone's districts.", buttons)


def wild(state: FlotillaState, look: Look) -> Decision:
    tables, roll, buttons = state.tables, research.ResearchRoll(state), []
    for action, guild in _guilds(state, tables.wild):
        bonuses = spend.bonuses(state, guild)
        pays = [[cards.effect_icon(tables, effect), effect_figure(effect), " "] for effect in bonuses] or "none"
        terms = [f"{count(roll.guilds[guild], 'die', 'dice')}. Bonus: ", pays]
        tip = f"Bonus: {effects_text(tables, bonuses)}."
        buttons.append(button(gesture(state, look, action), _named(state, guild), sub=terms, data_tip=tip))
    return _quarters(
        f"Give a wild die a guild. Its bonus takes {count(tables.dice_for_bonuses, 'die', 'dice')}.", buttons
    )
