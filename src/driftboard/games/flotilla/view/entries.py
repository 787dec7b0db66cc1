"""Entering Flotilla's dice and draws at a real table."""

from collections.abc import Callable

from driftboard.drawing.entries import Outcome, key, keypad
from driftboard.drawing.scene import Look, offer
from driftboard.drawing.steps import Decision, Entry
from driftboard.drawing.widgets import amounts, count, who
from driftboard.engine.events import of_kind
from driftboard.engine.steps import foresee
from driftboard.games.flotilla.rules import objectives
from driftboard.games.flotilla.rules.events import DieRolled
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.words import DECKS, DEPTHS, GUILDS, NONE, SIDES, SINKSIDE, SKYSIDE
from driftboard.games.flotilla.view import dice, finding
from driftboard.games.flotilla.view.art.emblems import guild_color, guild_icon
from driftboard.games.flotilla.view.art.portraits import portrait
from driftboard.games.flotilla.view.wording import face_name


def _card(state: FlotillaState, action: int) -> Outcome:
    card = state.tables.cards[state.tables.reveal.card(action)]
    return Outcome(card.name, portrait(card.name, card.guild, guild_color(state.tables, card.guild), SINKSIDE))


def _reveal(state: FlotillaState, look: Look) -> Decision:
    deck = DECKS[state.task.guild]
    keys = [key(offer(state, action), _card(state, action)) for action in state.legal_actions()]
    return Decision(f"Which card is now on top of the {deck.title()}' deck?", keypad(deck, keys, 3, "portraits"))


def objective_side(state: FlotillaState) -> int:
    """The side that the next set of objectives is for."""
    trial, action = state.clone(), state.legal_actions()[0]
    trial.play(action)
    return SINKSIDE if state.tables.objective.stack(action) in objectives.stacks_of(trial, SINKSIDE) else SKYSIDE


def _objective(state: FlotillaState, action: int) -> Outcome:
    return Outcome(state.tables.objectives[state.tables.objective.stack(action)][objective_side(state)].name)


def _objectives(state: FlotillaState, look: Look) -> Decision:
    tables, side = state.tables, objective_side(state)
    keys = [
        key(offer(state, tables.objective.action(stack)), Outcome(faces[side].name))
        for stack, faces in enumerate(tables.objectives)
    ]
    number = f"{len(objectives.stacks_of(state, side)) + 1} of {tables.players}"
    prompt = f"Objectives: draw set {number} for the {SIDES[side].title()}, and lay it out with that side up."
    return Decision(prompt, keypad(f"objectives {SIDES[side]}", keys, 3, "compact"))


def _artifact(state: FlotillaState, action: int) -> Outcome:
    artifact = state.tables.artifacts[state.tables.artifact.artifact(action)]
    return Outcome(artifact.name, guild_icon(state.tables, artifact.guild))


def _set_aside(state: FlotillaState, look: Look) -> Decision:
    guild = GUILDS[state.task.guild]
    keys = [key(offer(state, action), _artifact(state, action)) for action in state.legal_actions()]
    prompt = f"Set one of the {guild.title()}' artifacts aside, at random. Which is it?"
    return Decision(prompt, keypad(f"aside {guild}", keys, 4, "names"))


def _find(state: FlotillaState, look: Look) -> Decision:
    keys = [key(offer(state, action), _artifact(state, action)) for action in state.tables.artifact.every()]
    return Decision(
        f"Draw an artifact from the bag for {who(state.seat)}.", keypad("artifact", keys, 4, "compact names")
    )


def next_depth(state: FlotillaState) -> int:
    """Of the die that is to be rolled, or NONE in research."""
    return NONE if state.researching else state.dice[len(state.faces)]


def _face(state: FlotillaState, action: int) -> Outcome:
    face = of_kind(DieRolled, foresee(state, action))[0].face
    return Outcome(face_name(face), dice.die(state.tables, face, next_depth(state)))


def _roll(state: FlotillaState, look: Look) -> Decision:
    faces: dict[str, int] = {}  # the first action for each
    for action in state.legal_actions():
        faces.setdefault(_face(state, action).name, action)
    keys = [key(offer(state, action), _face(state, action)) for action in faces.values()]
    number = f"Die {len(state.faces) + 1} of {len(state.dice)}"
    if state.researching:
        series = f"research {len(state.faces)}"
        roll = f"Roll {count(len(state.dice), 'research die', 'research dice')} for {who(state.seat)}."
        prompt = f"{roll} {number} is the one with these faces."
    else:
        series = DEPTHS[next_depth(state)]
        rolled = amounts({name: state.dice.count(depth) for depth, name in enumerate(DEPTHS)})
        prompt = f"Roll {who(state.seat)}'s dive: {rolled}. {number} is a {series} one."
    return Decision(prompt, keypad(series, keys, 3, "names"))


def _by_name(show: Callable[[FlotillaState, int], Outcome]) -> Callable[[FlotillaState, int], Outcome]:
    """For pieces that a small picture does not tell apart."""
    return lambda state, action: Outcome(show(state, action).name)


ENTRIES = {
    "reveal": Entry(_reveal, _by_name(_card)),
    "objective": Entry(_objectives, _objective),
    "remove": Entry(_set_aside, _by_name(_artifact)),
    "artifact": Entry(_find, _by_name(_artifact)),
    "draw": Entry(finding.ask, finding.drawn_tile),
    "dive": Entry(_roll, _face),
    "research": Entry(_roll, _face),
}
