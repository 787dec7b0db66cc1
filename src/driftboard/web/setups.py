"""The routes that say what can be played, and what a choice of options comes to."""

import dataclasses
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from driftboard.bots.levels import ALL_LEVELS
from driftboard.engine import registry, setting
from driftboard.engine.box import OptionNote
from driftboard.engine.changes import SET, changes_in
from driftboard.engine.edits import checked_changes
from driftboard.engine.errors import OptionError
from driftboard.web.levels import about_levels
from driftboard.web.services import Serving

router = APIRouter(prefix="/api")


class Setup(BaseModel):
    game: str
    players: int | None = None
    options: dict[str, Any] = {}
    rules_version: Annotated[int, Field(strict=True)] | None = None
    in_full: bool = Field(False, description="Adds `slots`, `notes`, and the rules version among the values.")


class Verdict(BaseModel):
    values: dict[str, Any] = Field(description="What would be played, but for content. A faulty option is left unset.")
    faults: dict[str, str] = Field(description="By option or path, why no game can start.")
    warnings: dict[str, str] = Field(description="By option, what may be a mistake, though it is allowed.")
    slots: dict[str, dict[str, list[str]]] = Field(
        default={}, description="By list option and entry, the names of its choices 1, 2 and so on."
    )
    notes: dict[str, OptionNote] = Field(default={}, description="By option, what there is to say of it.")


@router.get("/games")
def games(services: Serving) -> dict[str, Any]:
    editions: list[dict[str, Any]] = []
    boards = []
    for name, edition in registry.editions():
        kind = registry.content_format(name)
        editions.append(
            {
                "game": name,
                "edition": edition.key,
                "title": edition.title,
                "players": edition.players,
                "house": edition.house,
                "options": edition.options,
                "offered": edition.offered,
                "settings": [dataclasses.asdict(option) for option in registry.box(name).options],
                "content": kind.option if kind else None,
                "has_values": bool(kind or registry.box(name).numbers) and not registry.box(name).has_option(SET),
                "rules_versions": registry.box(name).newest_version(),
                "levels": about_levels(registry.box(name)),
            }
        )
        for board in edition.boards:
            own = {"title": board.title, "name": board.title, "players": board.players, "options": board.options}
            boards.append(editions[-1] | own | {"board": board.key})
    return {"editions": editions, "boards": boards, "bots": ALL_LEVELS, "public_url": services.public_url}


def _list_faults(setup: Setup, names: list[str]) -> dict[str, str]:
    """What the rules find wrong with these list options, whose entries depend on the rest."""
    try:
        if any(setup.options.get(name) for name in names):
            registry.configure(setup.game, setup.players, {"rules_version": setup.rules_version} | setup.options, None)
    except OptionError as error:
        causes = {name: str(error).partition(f"option {name}: ")[2] for name in names}
        return {name: f"{cause[0].upper()}{cause[1:]}." for name, cause in causes.items() if cause}
    return {}


@router.post("/setups", response_model_exclude_unset=True)
def check_setup(setup: Setup) -> Verdict:
    """What these options come to, with no table made. Faulty values are findings, so they come with status 200."""
    settings = [option for option in registry.box(setup.game).options if option.kind != "content"]
    faults = {}
    for option in settings:
        try:
            option.check(setup.options.get(option.name, option.default))
        except OptionError:
            faults[option.name] = f"This must be {option.wanted()}."
    faults |= _list_faults(setup, [option.name for option in settings if option.kind == "list"])
    sound = {name: value for name, value in setup.options.items() if name not in faults}
    given, players = {"rules_version": setup.rules_version} | sound, setup.players
    if changes := changes_in(registry.box(setup.game), given):
        changes, wrong = setting.sorted_out(setting.data_for(setup.game, given, None), checked_changes(changes), False)
        given |= {SET: changes}
        joint = setting.joint_fault(changes, lambda: registry.configure(setup.game, setup.players, given, None))
        faults |= wrong | joint
        if joint:
            given[SET], players = None, None
    game = registry.configure(setup.game, players, given, None)
    values = {option.name: game.options[option.name] for option in settings if option.name in game.options}
    warnings = {name: text for name, text in registry.cautions_of(game).items() if name not in faults}
    if not setup.in_full:
        return Verdict(values=values, faults=faults, warnings=warnings)
    values["rules_version"] = game.rules_version
    slots, notes = registry.slots_of(game), registry.option_notes_of(game)
    return Verdict(values=values, faults=faults, warnings=warnings, slots=slots, notes=notes)
