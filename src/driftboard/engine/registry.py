"""Finding games by name, and making them from options."""

import copy
import functools
import json
from collections.abc import Mapping
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any

from driftboard.engine.box import Box, Edition, OptionNote
from driftboard.engine.changes import SET, InForce, broken_by, changes_in, file_numbers, in_force
from driftboard.engine.content import ContentFormat, resolve
from driftboard.engine.edits import checked_changes
from driftboard.engine.errors import ContentError, Error, OptionError, quote, unknown
from driftboard.engine.game import Game, State
from driftboard.engine.paths import BOX
from driftboard.engine.shapes import either
from driftboard.engine.versions import RulesVersion


@functools.cache
def _entry_points() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="driftboard.games")}


def game_names() -> list[str]:
    return sorted(_entry_points())


def _as_an_edition(key: str) -> str:
    """For those who take a map for a game."""
    for name, edition in editions():
        if edition.key == key and edition.options:
            options = " and ".join(f"{option}={value}" for option, value in edition.options.items())
            return f"unknown game {quote(key)}; {edition.title} is the game {name} with the option {options}"
    return ""


@functools.cache
def box(name: str) -> Box:
    if name not in _entry_points():
        raise OptionError(_as_an_edition(name) or unknown("game", name, game_names()))
    found: Box = _entry_points()[name].load()
    return found


def editions() -> list[tuple[str, Edition]]:
    """Every edition with its game's name, those for the fewest players first."""
    names = sorted(game_names(), key=lambda name: box(name).editions[0].players[0])
    return [(name, edition) for name in names for edition in box(name).editions]


@functools.cache
def content_format(name: str) -> ContentFormat | None:
    return box(name).part("content")() if box(name).content else None


def content_formats() -> dict[str, ContentFormat]:
    return {name: kind for name in game_names() if (kind := content_format(name))}


def identify(data: dict[str, Any]) -> tuple[str, ContentFormat]:
    """The game that a content file is for, and its format."""
    for name, kind in content_formats().items():
        if kind.recognizes(data):
            return name, kind
    kinds = " or ".join(kind.option for kind in content_formats().values())
    raise ContentError(f"has none of the keys of a {kinds} file")


def load(name: str, /, players: int | None = None, *, rules_version: int | None = None, **options: Any) -> Game:
    """Make a game. Options are keywords; without `players`, it has the fewest that it allows.

    Without `rules_version`, it has the one that its content names, or 1. `set={path: value}` changes any value of
    its content or of its box.toml.
    """
    return configure(name, players, options | {"rules_version": rules_version}, Path())


def configure(
    name: str, players: int | None, given: Mapping[str, Any], folder: Path | None, played: bool = False
) -> Game:
    """Like `load`, with content paths taken from `folder`, or refused if it is None.

    "rules_version" and "set" may be among what is given, so that whatever sets or varies options can do the same
    for them.
    """
    options = completed(name, given, folder, played)
    force = _in_force(name, json.dumps(options), _version_in(name, given), played)
    counts, subject = player_counts(name, force.content), force.content.get("name", box(name).editions[0].title)
    if players is not None and (type(players) is not int or players not in counts):
        allowed = either([str(count) for count in counts])
        raise OptionError(f"{subject} is for {allowed} players, not {quote(players)}")
    return create(name, counts[0] if players is None else players, options, force.version)


def player_counts(name: str, content: dict[str, Any]) -> list[int]:
    kind = content_format(name)
    return kind.player_counts(content) if kind else list(box(name).editions[0].players)


def _version_in(name: str, given: Mapping[str, Any]) -> int | None:
    version = given.get("rules_version")
    return None if version is None else box(name).check_version(version)


def in_force_for(name: str, given: Mapping[str, Any], folder: Path | None) -> InForce:
    """The numbers and the content that `configure` would make a game with."""
    return _in_force(name, json.dumps(completed(name, given, folder)), _version_in(name, given), False)


def completed(name: str, given: Mapping[str, Any], folder: Path | None, played: bool = False) -> dict[str, Any]:
    """What `game.options` would be: every option, the content as it was given, and "set" if anything is set."""
    found = box(name)
    chosen = {key: value for key, value in given.items() if key != "rules_version"}
    changes = None if found.has_option(SET) else chosen.pop(SET, None)
    options = found.complete(chosen)
    if kind := content_format(name):
        options[kind.option] = resolve(kind, options[kind.option], folder, played)
    if changes is not None and (checked := checked_changes(changes)):
        options[SET] = options.get(SET, {}) | checked  # after those of a preset
    return options


def create(name: str, players: int, options: dict[str, Any], rules_version: int = 1) -> Game:
    """Make a game from complete, checked options. Equal games are shared, since their tables take time to build."""
    return _create(name, players, json.dumps(options), box(name).check_version(rules_version))


@functools.lru_cache(maxsize=64)
def _in_force(name: str, options: str, rules_version: int | None, played: bool) -> InForce:
    return in_force(box(name), content_format(name), json.loads(options), rules_version, played)


@functools.lru_cache(maxsize=64)
def in_force_at(game: Game) -> InForce:
    return _in_force(game.name, json.dumps(game.options), game.rules_version, True)


def numbers_under(name: str, content: dict[str, Any]) -> dict[str, Any]:
    """The numbers of a game's box under a content file's `[box]`, for the checks of its format. Raises ContentError."""
    found = box(name)
    numbers = file_numbers(found, min(content.get("rules_version", 1), found.newest_version()), content.get(BOX))
    return numbers.value if numbers else {}


@functools.lru_cache(maxsize=64)
def _create(name: str, players: int, options: str, rules_version: int) -> Game:
    found, kind, force = box(name), content_format(name), _in_force(name, options, rules_version, True)
    for_rules, content = json.loads(options), copy.deepcopy(force.content)
    if changes_in(found, for_rules):
        del for_rules[SET]
    if kind:
        for_rules[kind.option] = content
    version = [RulesVersion(rules_version, force.numbers)] if found.numbers else []
    force.check(found, players, for_rules)
    try:
        game: Game = found.part("rules")(players, for_rules, *version)
        game.name = name
        game.options = json.loads(options)
        game.rules_version = rules_version
        game._remake, game._picture = create, _picture
        # An outside game may have attributes of its own by these names.
        for attribute, value in ("numbers", force.numbers), ("content", force.content):
            if value and isinstance(own := getattr(game, attribute, {}), dict) and not own:
                setattr(game, attribute, copy.deepcopy(value))
        if force.is_changed:
            game.new_state().legal_actions()
    except Exception as error:
        if not force.is_changed or str(error).startswith("option "):  # no changed number is to blame for that
            raise
        raise force.refusal(str(error) if isinstance(error, Error) else broken_by(error)) from error
    return game


def cautions_of(game: Game) -> dict[str, str]:
    """By option, why its value may be a mistake, such as a goal that cannot be reached."""
    found = box(game.name)
    return dict(found.part("cautions")(game)) if found.cautions else {}


def warnings_of(game: Game) -> list[str]:
    """The cautions about a game's options, and the warnings about its content."""
    kind = content_format(game.name)
    return [*cautions_of(game).values(), *(kind.warnings(in_force_at(game).content) if kind else [])]


def option_notes_of(game: Game) -> dict[str, OptionNote]:
    found = box(game.name)
    return dict(found.part("option_notes")(game)) if found.option_notes else {}


def slots_of(game: Game) -> dict[str, dict[str, list[str]]]:
    found = box(game.name)
    return dict(found.part("slots")(game)) if found.slots else {}


def _picture(state: State) -> str:
    return str(view_of(state.game).picture(state))


def edition_of(game: Game) -> Edition:
    return box(game.name).edition(game.edition)


@functools.lru_cache(maxsize=64)
def view_of(game: Game) -> Any:
    return box(game.name).part("view")(game)
