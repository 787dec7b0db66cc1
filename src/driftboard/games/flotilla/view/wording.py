"""Effects, icons and requirements in words. Card text is written from here, never typed in."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from driftboard.drawing.widgets import count, listing, ordinal, signed
from driftboard.games.flotilla.rules.components import Objective
from driftboard.games.flotilla.rules.effects import COPY, DIVE, DRAW, KINDS, MOST, RALLY, TOXICITY, Effect
from driftboard.games.flotilla.rules.steps.recruit import as_played
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import DECKS, DEPTHS, GUILDS, NONE


class Noun(NamedTuple):
    bare: str
    one: str


OUTPOSTS = [Noun("outpost", "an outpost"), Noun("tower", "a tower")]  # by side
# Each in the singular and the plural.
_NEEDS = {
    "tiles": ("tile placed", "tiles placed"),
    **{depth: (f"{depth} tile", f"{depth} tiles") for depth in DEPTHS},
    "depleted": ("depleted tile", "depleted tiles"),
    "sites": ("construction site", "construction sites"),
    "circles": ("closed circle of wedges", "closed circles of wedges"),
    "outposts": ("earlier outpost or tower", "earlier outposts and towers"),
    **{guild: (f"{guild.title()}' card", f"{guild.title()}' cards") for guild in GUILDS},
    "skiffs": ("skiff", "skiffs"),
    "crew": ("crew card", "crew cards"),
    "seals": ("seal", "seals"),
    "buildings": ("building", "buildings"),
    "watercraft": ("tile in one watercraft", "tiles in one watercraft"),
    "districts": ("district", "different districts"),
}
_EACH = {"watercraft": "tile in your largest watercraft", "districts": "different district"}
_UNCOUNTABLE = ("toxicity", "depletion")


def icons_text(counts: dict[str, int]) -> str:
    """As in "2 resources and 1 toxicity"."""
    return listing(count(n, icon, icon if icon in _UNCOUNTABLE else "") for icon, n in counts.items() if n) or "nothing"


def face_name(face: str) -> str:
    """A die's face, as in "2 resources and toxicity"."""
    icons = Counter(sorted(face.split(), key=lambda word: (word not in GUILDS, word)))
    return listing(
        icons_text({icon: n}) if n > 1 else icon.title() if icon in GUILDS else icon for icon, n in icons.items()
    )


def _guild(effect: Effect) -> str:
    return "any guild" if effect.guild == NONE else f"the {DECKS[effect.guild].title()}"


def _resource(tables: Tables, effect: Effect) -> str:
    if effect.guild == NONE:
        return f"Gain {count(effect.amount, 'resource')}"
    return f"Gain {effect.amount} {tables.resources[effect.guild]}"


def _dive(tables: Tables, effect: Effect) -> str:
    dice = listing(f"{n} {depth}" for n, depth in zip(effect.dice, DEPTHS, strict=True) if n)
    return "Dive" + f", adding {dice}" * bool(dice)


def _dial(tables: Tables, effect: Effect) -> str:
    if effect.guild == NONE:
        return "Raise any dial by 1" + f", {effect.amount} times" * (effect.amount > 1)
    return f"Raise {_guild(effect)}' dial by {effect.amount}"


EFFECT_TEXTS: dict[str, Callable[[Tables, Effect], str]] = {
    "currency": lambda _, e: f"Gain ${e.amount}",
    "points": lambda _, e: f"Score {count(e.amount, 'point')}",
    "resource": _resource,
    "influence": lambda _, e: f"{e.amount} influence" + f" with {_guild(e)}" * (e.guild != NONE),
    "transactions": lambda _, e: count(e.amount, "transaction"),
    "draw": lambda _, e: f"Draw {count(e.amount, 'tile')}",
    "build": lambda _, e: f"Build {count(e.amount, 'tile')}",
    "dive": _dive,
    "research": lambda _, e: f"Research with {count(e.amount, 'die', 'dice')}",
    "survivor": lambda _, e: f"Rescue {count(e.amount, 'survivor')}",
    "toxicity": lambda _, e: f"{'Take' if e.amount > 0 else 'Shed'} {abs(e.amount)} toxicity",
    "seal": lambda _, e: f"Put {count(e.amount, 'seal')} on {_guild(e)}",
    "recruit": lambda _, e: f"Recruit {e.amount} from {_guild(e)}",
    "dial": _dial,
    "artifact": lambda _, e: f"Find {count(e.amount, 'artifact')}",
    "sonar": lambda _, e: f"Advance the sonar by {e.amount}",
    "rally": lambda _, e: "Rally: take back your crew",
    "copy": lambda _, e: "Copy an opponent's top discard",
}


def effect_text(tables: Tables, effect: Effect) -> str:
    effect = as_played(tables, effect)
    text = EFFECT_TEXTS[KINDS[effect.kind]](tables, effect)
    if effect.per != NONE:
        text += f" for each of your {GUILDS[effect.per].title()}"
    if effect.kind == DRAW and effect.keep < (effect.amount if effect.per == NONE else MOST):
        text += f", keep {effect.keep}"
    return text + f", ${effect.coin} a coin" * bool(effect.coin)


def effect_figure(effect: Effect) -> str:
    """What stands beside an effect's symbol where there is no room for words."""
    if effect.kind in (RALLY, COPY):
        return KINDS[effect.kind].title()
    if effect.kind == DIVE:
        return signed(sum(effect.dice)) * any(effect.dice)
    amount = signed(effect.amount) if effect.kind == TOXICITY else str(effect.amount)
    return amount + "×" * (effect.per != NONE)


def effects_text(tables: Tables, effects: list[Effect]) -> str:
    return ". ".join(effect_text(tables, effect) for effect in effects) or "Nothing"


def holding_text(number: int, need: str) -> str:
    """As in "3 deep tiles"."""
    return count(number, *_NEEDS[need])


def needs_text(objective: Objective) -> str:
    needs = listing(holding_text(least, need) for need, least in objective.needs)
    return f"needs {needs}" if needs else "open to all"


def each_text(need: str) -> str:
    return _EACH.get(need, _NEEDS[need][0])


def per_text(objective: Objective) -> str:
    """What follows an objective's value, as in "for each deep tile"."""
    return objective.per and f"for each {each_text(objective.per)}"


def sales_text(tables: Tables) -> str:
    if len(set(tables.skiff_sales)) == 1:
        return f"On turning Skyside, each skiff sells for ${tables.skiff_sales[0]}."
    prices = listing(f"${price} for the {ordinal(place)}" for place, price in enumerate(tables.skiff_sales, 1))
    return f"Each skiff sells for {prices} player to turn Skyside."


def majorities_text(tables: Tables) -> str:
    ranks = zip(
        ["most score", "second most", "third most", "fourth most", "fifth most"], tables.majorities, strict=False
    )
    return f"At the end {listing(f'the {rank} {prize}' for rank, prize in ranks)}."


def spending_text(event: str) -> str:
    """What research dice are spent on."""
    return f"the {event.title()}' bonuses" if event in GUILDS else "a dial"


def skiff_letter(skiff: int) -> str:
    """As on its sail. `skiff` counts from 0."""
    return chr(ord("a") + skiff)


def skiff_name(seat: int, skiff: int) -> str:
    return f"{seat + 1}{skiff_letter(skiff)}"


def no_card_text(tables: Tables) -> str:
    return f"No card is left: {tables.consolation} influence instead"


def no_seal_text(tables: Tables) -> str:
    return f"You have no seal left: {count(tables.consolation, 'point')} instead"
