"""The guilds' boards: each has a ring with the seats' disks, a dial, seals and the top card of its deck."""

from driftboard.drawing.markup import Markup, join, remembered, tag
from driftboard.drawing.scene import Look
from driftboard.drawing.shapes import INK, circle, icon, label, polar, token
from driftboard.drawing.widgets import explained, seat_icon
from driftboard.games.flotilla.rules.effects import KINDS, RESOURCE, TOXICITY, Effect
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.steps.recruit import as_played
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import GUILD_COUNT, GUILDS, NONE
from driftboard.games.flotilla.view import cards
from driftboard.games.flotilla.view.art.emblems import good, guild_color, guild_icon
from driftboard.games.flotilla.view.art.paint import CANVAS, WHITE, darker, outlined, set_at
from driftboard.games.flotilla.view.art.symbols import symbol, symbol_icon
from driftboard.games.flotilla.view.wording import effect_figure, effects_text, majorities_text

PLACE = "guilds"
_SPACES, _DISKS = 26, 42  # how far from the middle they lie
_DISK_DEGREES = 17


def _figure(effect: Effect) -> Markup:
    """Toxicity is taken or shed, so it always has its sign."""
    is_plain = effect.kind != TOXICITY and effect.amount == 1 and effect.per == NONE
    return join(not is_plain and label(effect_figure(effect), 8, (6, 7), halo=WHITE))


def _space(tables: Tables, guild: int, number: int) -> Markup:
    ring = tables.rings[guild]
    reward: list[Effect] = ring[number]
    skipped = " This space may be skipped." * (number == tables.skippable_space)
    signs = (
        set_at(
            polar(5 * (len(reward) > 1), 360 * n / len(reward) - 45),
            good(tables, e.guild) if e.kind == RESOURCE and e.guild != NONE else symbol(KINDS[e.kind]),
            scale=0.9 if len(reward) == 1 else 0.55,
        )
        for n, e in enumerate(as_played(tables, effect) for effect in reward)
    )
    return set_at(
        polar(_SPACES, 360 * number / len(ring)),
        circle(
            11.5, fill=CANVAS, stroke=darker(guild_color(tables, guild)), stroke_dasharray="3 2" if skipped else None
        ),
        signs,
        len(reward) == 1 and _figure(as_played(tables, reward[0])),
        scale=min(1, 6.5 / len(ring)),
        data_tip=f"{effects_text(tables, reward)}.{skipped}",
    )


def track(tables: Tables, guild: int) -> Markup:
    """A ring without its disks and its dial."""
    color, size = guild_color(tables, guild), len(tables.rings[guild])
    arrows = (
        set_at(polar(_SPACES, degrees), outlined("M-1.5,-2.5L2,0L-1.5,2.5Z", WHITE, WHITE, 0.5), turn=degrees)
        for degrees in (360 * (n + 0.5) / size for n in range(size if size < 7 else 0))
    )
    return join(circle(_SPACES + 8, fill=color), arrows, (_space(tables, guild, n) for n in range(size)))


@remembered
def _ring(tables: Tables, guild: int, level: int, *disks: int) -> Markup:
    size, riders = len(tables.rings[guild]), []
    for seat, space in enumerate(disks):
        aside = disks[:seat].count(space) - (disks.count(space) - 1) / 2
        riders.append(token(seat, 6.8, polar(_DISKS, 360 * space / size + _DISK_DEGREES * aside)))
    dial = tag(
        "g",
        circle(12.5, fill=WHITE, stroke=INK),
        label(f"×{level}", 12),
        data_tip=f"The dial is at {level}. It is the base of A when a tile of this district is built.",
    )
    places = ", ".join(f"seat {seat + 1} on space {space + 1}" for seat, space in enumerate(disks))
    rewards = "; ".join(effects_text(tables, reward) for reward in tables.rings[guild])
    art = [track(tables, guild), dial, riders]
    return icon(49.5, art, name=f"Dial {level}. Ring: {rewards}. Disks: {places}", class_="ring")


def _seals(state: FlotillaState, guild: int) -> Markup:
    held = [
        tag("span", seat_icon(seat), player.seals[guild])
        for seat, player in enumerate(state.players)
        if player.seals[guild]
    ]
    tip = f"Seals. {majorities_text(state.tables)}"
    return explained(tip, symbol_icon("seal"), held or "no seals", class_="seals")


def _board(state: FlotillaState, guild: int, side: int) -> Markup:
    tables, top = state.tables, state.tops[guild]
    return tag(
        "div",
        tag("b", guild_icon(tables, guild), f" {GUILDS[guild].title()}"),
        _ring(tables, guild, state.dials[guild], *(player.disks[guild] for player in state.players)),
        _seals(state, guild),
        tag("small", "No card left") if top == NONE else cards.chip(tables, top, side, PLACE),
        class_="guild",
    )


def boards(state: FlotillaState, look: Look, side: int) -> Markup:
    if (card := cards.inspected(state.tables, look, PLACE)) != NONE:
        return cards.spread(state.tables, card)
    return join(tag("div", (_board(state, guild, side) for guild in range(GUILD_COUNT)), class_="guilds"))
