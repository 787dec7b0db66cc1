"""Flotilla's steps in plain sentences: what was chosen, and then what changed for the player."""

from collections import Counter
from typing import Any

from driftboard.drawing.markup import NOTHING
from driftboard.drawing.scene import Line
from driftboard.drawing.shapes import ring
from driftboard.drawing.widgets import count, listing, signed, who
from driftboard.games.flotilla.rules import market, sea, steps
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.words import (
    ARTIFACT,
    ASSIGN_WILD,
    COPY,
    DEPLETE,
    DIAL,
    DIVE,
    DONE,
    DRAW,
    GUILDS,
    INFLUENCE,
    KEEP,
    LOAD,
    PLACE,
    PLAY,
    RECRUIT,
    RESEARCH,
    RESOURCE,
    SAIL,
    SEAL,
    SINKSIDE,
    SKYSIDE,
    TRANSACTIONS,
    TURN,
)
from driftboard.games.flotilla.view.panels import die_faces
from driftboard.games.flotilla.view.pieces import center

_GUILD_DEEDS = {
    RESOURCE: "chooses a resource",
    SEAL: "seals the {}",
    RECRUIT: "recruits from the {}",
    DIAL: "raises the {}' dial",
    ASSIGN_WILD: "gives a wild die to the {}",
}


def _changes(before: FlotillaState, after: FlotillaState) -> list[str]:
    game = before.rules
    old, new = before.player, after.players[before.seat]
    lap = game.toxicity_spaces - 1
    amounts = {
        "points": sum(new.points) - sum(old.points),
        "cash": new.currency - old.currency,
        **{name: new.resources[guild] - old.resources[guild] for guild, name in enumerate(game.resources)},
        "toxicity": new.tracker - old.tracker + lap * (new.marker - old.marker),
        "seal": sum(new.seals) - sum(old.seals),
    }
    recruits = [f"{game.cards[card].name} joins" for card in new.crew() if card not in old.crew()]
    return [f"{signed(amount)} {name}" for name, amount in amounts.items() if amount] + recruits


def _transaction(state: FlotillaState, action: int) -> str:
    game = state.rules
    if action < game.skiff:
        return f"{'buys' if action < game.sell else 'sells'} {game.resources[(action - game.buy) % 4]}"
    return (
        "buys a skiff" if action == game.skiff else f"builds the {market.objective(state, action - game.outpost).name}"
    )


def _deed(before: FlotillaState, action: int, after: FlotillaState) -> tuple[str, int | None]:
    """What the player did, and on which hex."""
    game, kind, player = before.rules, before.task.kind, before.player
    if action == DONE:
        return "", None
    if kind == PLAY:
        return f"plays {game.cards[action - game.play].name}", None
    if kind == COPY:
        return f"copies {game.cards[before.players[action - game.copy].discards[-1]].name}", None
    if kind == SAIL:
        here = after.player.skiffs[(action - game.sail) // 6]
        return f"sails {'home' if here == player.hexes[0] else 'to ' + game.grid.names[here]}", here
    if kind == INFLUENCE:
        return f"influences the {GUILDS[(action - game.influence) % 4].title()}", None
    if kind == TRANSACTIONS:
        return _transaction(before, action), None
    if kind == PLACE:
        here, turn = divmod(action - game.place, 6)
        if player.side == SINKSIDE:
            return f"places a tile on {game.grid.names[here]}", here
        return "builds on {} for {} × {}".format(
            game.grid.names[here], *sea.factors(before, before.task.detail, here, turn)
        ), here
    if kind in (DIVE, RESEARCH) and len(before.faces) + 1 == len(before.dice):
        rolled = before.clone()
        rolled.faces.append(action - game.die)
        icons = (f"{n} {word}" for word, n in Counter(" ".join(die_faces(rolled)).split()).items())
        return f"{'dives' if kind == DIVE else 'researches'} and rolls {listing(icons)}", None
    if kind == DRAW and before.task.amount == 1:
        return f"draws {count(len(before.drawn) + 1, 'tile')}", None
    if kind == KEEP and player.side == SKYSIDE:
        return f"keeps a {GUILDS[game.tiles[action - game.keep].district].title()} tile", None
    if kind == LOAD:
        here = player.skiffs[action - game.load]
        return f"loads {game.resources[game.tiles[before.placed(here).tile].resource]}", None
    if kind == DEPLETE:
        return f"depletes {game.grid.names[action - game.deplete]}", action - game.deplete
    if kind == ARTIFACT:
        return f"finds the {game.artifacts[action - game.artifact].name}", None
    if kind == TURN:
        return "turns Skyside" if action == game.turn else "stays Sinkside", None
    if kind in _GUILD_DEEDS:
        return _GUILD_DEEDS[kind].format(GUILDS[action - steps.first_guild_action(before)].title()), None
    return "", None


def narrate(before: FlotillaState, action: int, after: FlotillaState, memory: dict[str, Any]) -> Line | None:
    deed, here = _deed(before, action, after)
    start = memory.setdefault("since", before)
    if not deed and after.seat == before.seat and after.to_move >= -1:
        return None  # its changes go into the next sentence
    del memory["since"]
    changes = listing(_changes(start, after))
    if not deed and not changes:
        return None
    text = f"{who(before.seat)} {deed or 'ends the turn'}" + (f": {changes}." if changes else ".")
    if after.last_round != start.last_round:
        text += f" The end is set off: round {after.last_round} is the last."
    return Line(text, NOTHING if here is None else ring(36, center(before.rules, here), "#ffffff"))
