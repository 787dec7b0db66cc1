"""All that a component file holds, but for the ocean tiles."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from driftboard.drawing.figures import folded, legend
from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.widgets import count, listing, note, row, signed, table
from driftboard.games.flotilla.rules.state import FlotillaGame
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import DECKS, DEPTHS, GUILDS, NONE, SIDES
from driftboard.games.flotilla.view import cards
from driftboard.games.flotilla.view.art.emblems import good_icon, guild_icon
from driftboard.games.flotilla.view.dice import die
from driftboard.games.flotilla.view.wording import OUTPOSTS, icons_text, needs_text, per_text, sales_text


def _guild(tables: Tables, guild: int) -> Markup:
    return join(tag("span", guild_icon(tables, guild), aria_hidden="true"), f" {DECKS[guild].title()}")


def _both_faces(tables: Tables, number: int) -> Markup:
    tier = tables.cards[number].tier
    sides = (
        tag("div", tag("small", name.title(), tier > 0 and f" · tier {tier}"), cards.face(tables, number, side))
        for side, name in enumerate(SIDES)
    )
    return tag("li", sides)


def _deck(tables: Tables, name: Any, numbers: list[int], opened: bool = False) -> Markup:
    by_tier = sorted(numbers, key=lambda number: tables.cards[number].tier)
    shown = tag("ul", (_both_faces(tables, number) for number in by_tier), class_="both-faces")
    return folded([name, f" · {count(len(numbers), 'card')}"], shown, opened=opened)


def crew(game: FlotillaGame) -> Markup:
    tables = game.tables
    decks = {
        deck: [number for number, card in enumerate(tables.cards) if card.tier and card.guild == deck]
        for deck in range(len(DECKS))
    }
    return join(
        _deck(tables, "Starters", tables.starters, opened=True),
        (_deck(tables, _guild(tables, deck), numbers) for deck, numbers in decks.items() if numbers),
    )


def artifacts(game: FlotillaGame) -> Markup:
    tables = game.tables

    def of_guild(guild: int) -> Markup:
        rows = [
            [artifact.name, cards.in_words(tables, artifact.discovery), cards.in_words(tables, artifact.bonus)]
            for artifact in tables.artifacts
            if artifact.guild == guild
        ]
        summary = [_guild(tables, guild), f" · {count(len(rows), 'artifact')}"]
        return folded(summary, table(["Artifact", "For its finder", "Research bonus"], rows))

    return join(map(of_guild, range(len(GUILDS))))


def objectives(game: FlotillaGame) -> Markup:
    tables = game.tables

    def of_side(side: int) -> Markup:
        faces = [stack[side] for stack in tables.objectives]
        rows = [
            [
                face.name,
                number,
                needs_text(face).capitalize(),
                f"{', '.join(map(str, face.values))} {per_text(face)}".strip(),
            ]
            for number, face in enumerate(faces, 1)
        ]
        prices = listing(f"${price}" for price in tables.outpost_prices[side])
        return folded(
            f"{SIDES[side].title()} · {count(len(rows), 'stack')}",
            bool(prices) and note(f"From your first to your last, {OUTPOSTS[side].one} costs {prices}."),
            table(["Objective", "Set", "Who may take it", "Points"], rows),
        )

    return join(map(of_side, range(len(SIDES))))


def _spaces(spaces: Iterable[Any]) -> Markup:
    return tag("ol", (tag("li", space) for space in spaces), class_="spaces")


def rings(game: FlotillaGame) -> Markup:
    tables = game.tables

    def ring(guild: int) -> Markup:
        spaces = (
            [cards.in_words(tables, reward), number == tables.skippable_space and tag("small", "may be skipped")]
            for number, reward in enumerate(tables.rings[guild])
        )
        return folded([_guild(tables, guild), "' ring"], _spaces(spaces))

    return join(map(ring, range(len(GUILDS))))


def tracks(game: FlotillaGame) -> Markup:
    tables = game.tables
    sonar = (
        [number, cards.in_words(tables, reward), icons_text(Counter(icons.text.split()))]
        for number, (reward, icons) in enumerate(zip(tables.sonar_rewards, tables.sonar_icons, strict=True), 1)
    )
    starts = [f"{name} at ${tables.prices[at]}" for name, at in zip(tables.resources, tables.market_start, strict=True)]
    return join(
        folded(
            f"The survivors' ring, for {tables.players} players",
            _spaces(cards.in_words(tables, reward) for reward in tables.survivor_ring),
        ),
        folded("The sonar track", table(["Space", "Reward", "A sonar icon counts as"], sonar)),
        folded(
            "The market",
            tag("p", f"Its spaces, from the bottom: {listing(f'${price}' for price in tables.prices)}."),
            tag("p", f"It opens with {listing(starts)}."),
            tag("p", sales_text(tables)),
        ),
        folded(
            "Toxicity",
            tag("p", f"Every {tables.toxicity_lap} toxicity moves your penalty marker on by a space."),
            tag("p", f"Its spaces score {listing(map(signed, tables.penalties))}."),
        ),
    )


def dice(game: FlotillaGame) -> Markup:
    tables = game.tables

    def faces(name: str, texts: Iterable[str], depth: int) -> Markup:
        return row(tag("b", name), (die(tables, text or "blank", depth) for text in texts), class_="die-faces")

    diving = (
        faces(
            f"{name.title()}: {count(tables.dive_counts[depth], 'die', 'dice')}", (face.text for face in sides), depth
        )
        for depth, (name, sides) in enumerate(zip(DEPTHS, tables.dive_faces, strict=True))
    )
    research = (
        faces(f"Die {number}", (face.text for face in sides), NONE)
        for number, sides in enumerate(tables.research_faces, 1)
    )
    return join(folded("Dive dice", diving, opened=True), folded("Research dice", research))


def guilds(game: FlotillaGame) -> Markup:
    tables = game.tables
    return legend(
        entry
        for guild, name in enumerate(GUILDS)
        for entry in [
            (guild_icon(tables, guild), name.title(), "On their crew, their districts and research dice."),
            (good_icon(tables, guild), tables.resources[guild].capitalize(), f"The {name.title()}' resource."),
        ]
    )
