"""What all seats share, besides the sea."""

from collections import Counter
from math import ceil

from driftboard.drawing.markup import Markup, join, remembered, tag
from driftboard.drawing.scene import Look, Panel
from driftboard.drawing.widgets import count, explained, listing, note, row, table
from driftboard.games.flotilla.rules import objectives
from driftboard.games.flotilla.rules.components import Objective
from driftboard.games.flotilla.rules.effects import Effect
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.steps.recruit import as_played
from driftboard.games.flotilla.rules.steps.roll import shown_faces
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import GUILD_COUNT, NONE, SIDES, SURVIVORS
from driftboard.games.flotilla.view import cards, dice, rings
from driftboard.games.flotilla.view.art.emblems import good_icon, guild_icon, hue
from driftboard.games.flotilla.view.wording import (
    OUTPOSTS,
    effect_figure,
    effects_text,
    icons_text,
    needs_text,
    per_text,
)

LONGEST_RUN = 15  # of a price track's spaces


def _track(tables: Tables, spaces: list[list[Effect]], here: int) -> Markup:
    cells = []
    for n, effects in enumerate(spaces):
        played = [as_played(tables, effect) for effect in effects]
        signs = [[cards.effect_icon(tables, e), e.amount != 1 and effect_figure(e)] for e in played] or "–"
        cells.append(explained(effects_text(tables, effects), signs, class_="space here" if n == here else "space"))
    return row(cells, class_="track")


@remembered
def _survivors(tables: Tables, here: int) -> Markup:
    return _track(tables, tables.survivor_ring, here)


@remembered
def _sonar(tables: Tables, here: int) -> Markup:
    shows = icons_text(Counter(tables.sonar_icons[here].text.split()))
    return join(note(f"Sonar: its icon now counts as {shows}"), _track(tables, tables.sonar_rewards, here))


def _tracks(state: FlotillaState, look: Look, side: int) -> Markup:
    tables, top = state.tables, state.tops[SURVIVORS]
    if (card := cards.inspected(tables, look, "tracks")) != NONE:
        return cards.spread(tables, card)
    survivors = note("Survivors ", top != NONE and cards.chip(tables, top, side, "tracks"))
    return join(survivors, _survivors(tables, state.survivors), _sonar(tables, state.sonar))


@remembered
def _prices(tables: Tables, guild: int, here: int) -> Markup:
    spaces = [
        tag("b", f"${price}", class_=f"hue-{hue(tables, guild)}") if n == here else tag("span", price)
        for n, price in enumerate(tables.prices)
    ]
    # A long track wraps between runs of equal length.
    length = ceil(len(spaces) / ceil(len(spaces) / LONGEST_RUN))
    runs = (tag("div", spaces[start : start + length]) for start in range(0, len(spaces), length))
    tip = f"{tables.resources[guild].capitalize()} trades at ${tables.prices[here]}"
    return tag("div", good_icon(tables, guild), tag("div", runs), class_="prices", data_tip=tip)


@remembered
def _market(tables: Tables, *places: int) -> Markup:
    ends = explained(
        f"After a turn, each sale moves a price down and each purchase up. Selling past the bottom scores "
        f"{tables.bottom_points} a step, and buying past the top {tables.top_points}.",
        tag("span", f"◂ {tables.bottom_points}★ a step"),
        tag("span", f"{tables.top_points}★ a step ▸"),
        class_="ends",
    )
    return join((_prices(tables, guild, places[guild]) for guild in range(GUILD_COUNT)), ends)


def _objectives(state: FlotillaState, side: int) -> Markup:
    stacks = objectives.stacks_of(state, side)
    return _offered(side, *((objectives.objective(state, n), tuple(objectives.values_left(state, n))) for n in stacks))


def _terms(objective: Objective) -> Markup:
    return tag("small", f"scores {per_text(objective)}, " * bool(objective.per), needs_text(objective))


@remembered
def _offered(side: int, *stacks: tuple[Objective, tuple[int, ...]]) -> Markup:
    rows = [[[objective.name, _terms(objective)], " ".join(map(str, values)) or "–"] for objective, values in stacks]
    return tag("div", table([f"{SIDES[side].title()} {OUTPOSTS[side].bare}s", "Points"], rows), class_="objectives")


@remembered
def _artifacts(tables: Tables, *numbers: int) -> Markup:
    found = sorted((tables.artifacts[number] for number in numbers), key=lambda artifact: artifact.guild)
    lines = [
        note(
            guild_icon(tables, artifact.guild),
            " ",
            tag("b", artifact.name),
            f": {effects_text(tables, artifact.bonus)}",
        )
        for artifact in found
    ]
    paid = f"In research, the bonuses of all a guild's artifacts take {count(tables.dice_for_bonuses, 'die', 'dice')}."
    return join(note(paid if found else "None has been found yet."), lines)


def _dice(state: FlotillaState, seat: int) -> Markup:
    faces, tray, shown = shown_faces(state), state.task.tray, []
    for number, (face, die) in enumerate(zip(faces, dice.dice(state, faces), strict=True)):
        is_spent = bool(tray.faces) and number not in tray.left
        shown.append(
            explained(listing(face.split()).capitalize() + ", spent" * is_spent, die, class_="spent" * is_spent)
        )
    return join(note(dice.caption(state, seat)), row(shown))


def panels(state: FlotillaState, look: Look) -> list[Panel]:
    return look.once(_from_side, state, state.players[max(0, look.seat)].side, cards.reading(look))


def _from_side(state: FlotillaState, side: int, look: Look) -> list[Panel]:
    roller = dice.roller(state)
    own_first = sorted(range(len(SIDES)), key=lambda other: other != side)
    return ([] if roller == NONE else [Panel("Dice", _dice(state, roller))]) + [
        Panel("Guilds", rings.boards(state, look, side), shelf=True),
        Panel("Market", _market(state.tables, *state.market), shelf=True),
        Panel("Objectives", join(_objectives(state, other) for other in own_first)),
        Panel("Tracks", _tracks(state, look, side)),
        Panel("Artifacts", _artifacts(state.tables, *state.found)),
    ]
