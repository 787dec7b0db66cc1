"""Effects and requirements in words. Card text is written from here, never typed in."""

from driftboard.drawing.widgets import count, listing
from driftboard.games.flotilla.rules.components import Objective
from driftboard.games.flotilla.rules.effects import Effect
from driftboard.games.flotilla.rules.game import FlotillaGame
from driftboard.games.flotilla.rules.words import DECKS, DEPTHS, GUILDS, NEEDS, NONE, VOCABULARY

_NEEDS = {
    "tiles": "tiles placed",
    "deep": "deep tiles",
    "watercraft": "tiles in one watercraft",
    "districts": "different districts",
}


def effect_text(game: FlotillaGame, effect: Effect) -> str:
    n, guild = effect.amount, DECKS[effect.guild].title() if effect.guild != NONE else ""
    dice = listing(f"{effect.dice(depth)} {name}" for depth, name in enumerate(DEPTHS) if effect.dice(depth))
    texts = {
        "currency": f"Gain ${n}",
        "points": f"Score {count(n, 'point')}",
        "resource": f"Gain {n} {game.resources[effect.guild % 4]}" if guild else f"Gain {count(n, 'resource')}",
        "influence": f"{n} influence" + f" with the {guild}" * bool(guild),
        "transactions": count(n, "transaction"),
        "draw": f"Draw {count(n, 'tile')}" + f", keep {effect.detail}" * (effect.detail < n),
        "build": f"Build {count(n, 'tile')}",
        "dive": "Dive" + f", adding {dice}" * bool(dice),
        "research": f"Research with {count(n, 'die', 'dice')}" + f", ${effect.detail} a coin" * bool(effect.detail),
        "survivor": f"Rescue {count(n, 'survivor')}",
        "toxicity": f"{'Take' if n > 0 else 'Shed'} {abs(n)} toxicity",
        "seal": f"Put {count(n, 'seal')} on {'the ' + guild if guild else 'any guild'}",
        "recruit": f"Recruit {n} from {'the ' + guild if guild else 'any guild'}",
        "dial": f"Raise {'the ' + guild + chr(39) if guild else 'any'} dial by {n}",
        "artifact": f"Find {count(n, 'artifact')}",
        "sonar": f"Advance the sonar by {n}",
        "rally": "Rally: take back your crew",
        "copy": "Copy an opponent's top discard",
    }
    return texts[VOCABULARY[effect.kind]] + (
        f" for each of your {GUILDS[effect.per].title()}" if effect.per != NONE else ""
    )


def effects_text(game: FlotillaGame, effects: list[Effect]) -> str:
    return ". ".join(effect_text(game, effect) for effect in effects) or "Nothing"


def needs_text(objective: Objective) -> str:
    needs = listing(f"{least} {_NEEDS.get(NEEDS[need], NEEDS[need])}" for need, least in objective.needs)
    return f"needs {needs}" if needs else "open to all"
