"""Crew cards, artifacts and objectives on paper. Two faces lie side by side, to be folded along their shared edge."""

from typing import Any

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.paper import Section, pieces
from driftboard.drawing.widgets import count
from driftboard.games.flotilla.rules.components import Artifact, Card, Objective
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import DECKS, EVERY_GUILD, GUILDS, NONE, SIDES
from driftboard.games.flotilla.view import cards
from driftboard.games.flotilla.view.art.emblems import guild_icon, hue
from driftboard.games.flotilla.view.wording import needs_text, per_text

_WORDY = 150  # letters on a face, beyond which they are set smaller
_FOLD = "Cut out each pair whole, and fold it."


def _folding(*faces: Any, class_: str) -> Markup:
    return tag("div", tag("div", faces), class_=f"folding {class_}")


def _rank(card: Card) -> str:
    guild = {NONE: "No guild", EVERY_GUILD: "Every guild"}.get(card.guild) or DECKS[card.guild].title()
    return f"{guild} · {f'tier {card.tier}' if card.tier else 'starter'}"


def crew_card(tables: Tables, number: int) -> Markup:
    def face(side: int) -> Markup:
        is_wordy = len(cards.face_text(tables, number, side)) > _WORDY
        opening = tag("b", cards.opening(tables, number, side))
        foot = tag("small", opening, f"{SIDES[side].title()} · {_rank(tables.cards[number])}")
        return tag("div", cards.face(tables, number, side), foot, class_="wordy" if is_wordy else None)

    return _folding(map(face, range(len(SIDES))), class_="paper-crew")


def crew(tables: Tables) -> Section:
    shown = (crew_card(tables, number) for number in range(len(tables.cards)))
    return Section("Crew", pieces(shown), f"{count(len(tables.cards), 'card')}, 63 by 88 mm. {_FOLD}")


def more_starters(tables: Tables) -> Section:
    others = tables.players - 1
    shown = [crew_card(tables, number) for number in tables.starters] * others
    return Section("More starters", pieces(shown), f"Only for playing: the same for {count(others, 'more player')}.")


def artifact_card(tables: Tables, artifact: Artifact) -> Markup:
    def face(title: str, effects: Markup) -> Markup:
        guild = tag("small", guild_icon(tables, artifact.guild), f" {GUILDS[artifact.guild].title()}")
        parts = [tag("b", artifact.name), guild, tag("small", title), effects]
        return tag("div", parts, class_=f"hue-{hue(tables, artifact.guild)}")

    faces = [("For its finder", artifact.discovery), ("Research bonus", artifact.bonus)]
    return _folding((face(title, cards.in_words(tables, effects)) for title, effects in faces), class_="paper-token")


def artifacts(tables: Tables) -> Section:
    shown = (artifact_card(tables, artifact) for artifact in tables.artifacts)
    return Section("Artifacts", pieces(shown), f"{count(len(tables.artifacts), 'artifact')}. {_FOLD}")


def objective_tiles(faces: list[Objective], number: int) -> Markup:
    """The tiles of one set. A face with fewer values leaves its last ones blank."""

    def face(side: int, place: int) -> Markup:
        objective = faces[side]
        terms = [
            [tag("strong", f"{value}★"), tag("span", per_text(objective)), tag("small", needs_text(objective))]
            for value in objective.values[place : place + 1]
        ]
        parts = [tag("b", objective.name), tag("small", f"{SIDES[side].title()} · set {number}"), terms]
        return tag("div", parts, class_=SIDES[side])

    places = range(max(len(objective.values) for objective in faces))
    return join(_folding((face(side, place) for side in range(len(SIDES))), class_="paper-token") for place in places)


def objectives(tables: Tables) -> Section:
    shown = (objective_tiles(faces, number) for number, faces in enumerate(tables.objectives, 1))
    return Section("Objectives", pieces(shown), f"{count(len(tables.objectives), 'set')}. {_FOLD}")
