"""What the lab's page asks for, and the study that it comes to."""

import math
from typing import Annotated, Any

from pydantic import BaseModel, Field

from driftboard.bots.levels import ALL_LEVELS
from driftboard.engine import registry, setting
from driftboard.engine.edits import checked_changes
from driftboard.engine.errors import OptionError, unknown
from driftboard.engine.typed import as_text
from driftboard.lab.design import Change, Study, combinations, design, merged
from driftboard.lab.extras import check_extras
from driftboard.table.limits import Limits

MOST_VARIANTS = 24
MOST_KEYS = 4
Typed = Annotated[str, Field(max_length=2000)]


class Varied(BaseModel):
    vary: str = Field(description="An option or a path.")
    typed: Typed = Field(description="Its values, as `--vary` takes them.")


class NewStudy(BaseModel):
    game: str
    players: int | None = None
    options: dict[str, Any] = {}
    bot: str = "easy"
    games: Annotated[int, Field(ge=1)] = 100
    seed: Annotated[int, Field(ge=0, lt=2**48)] = 1
    vary: str = Field("", description="An option or a path to vary.")
    values: Annotated[list[Any], Field(max_length=MOST_VARIANTS)] = []
    typed: Typed = Field("", description="In place of `values`, as `--vary` takes them.")
    also: list[Varied] = Field([], max_length=MOST_KEYS - 1, description="More keys, for every combination.")
    compare: dict[str, Any] | None = Field(None, description="Options that name a second map or component set.")
    without: list[Annotated[str, Field(max_length=100)]] = Field([], max_length=20, description="As `--without`.")
    skill_games: int | None = Field(None, ge=0, le=60, description="Between each two levels of bot.")
    title: Annotated[str, Field(max_length=400)] = ""


def _axes(new: NewStudy) -> list[tuple[str, list[str]]]:
    varied = [Varied(vary=new.vary, typed=new.typed)] * bool(new.typed) + new.also
    axes = [(one.vary, setting.texts_to_vary(new.game, one.vary, one.typed)) for one in varied]
    if new.values and not new.typed and setting.option_named(new.game, new.vary) is None:
        axes.insert(0, (new.vary, list(map(as_text, checked_changes({"values": new.values}, "values")["values"]))))
    return list(merged(axes).items())


def _given_whole(new: NewStudy) -> list[list[Change]]:
    """Values that no text stands for, such as a whole map."""
    axes = []
    if new.values and not new.typed and setting.option_named(new.game, new.vary):
        axes.append((new.vary, new.values))
    if new.compare is not None:
        if (kind := registry.content_format(new.game)) is None:
            raise OptionError(f"{new.game} has no maps or component sets to compare")
        usual = registry.box(new.game).option(kind.option).default
        axes.append((kind.option, [options.get(kind.option, usual) for options in (new.options, new.compare)]))
    return [
        [(f"{key}={value.get('name') if isinstance(value, dict) else value}", {key: value}) for value in values]
        for key, values in axes
    ]


def _changes(new: NewStudy, limits: Limits) -> list[Change]:
    axes, wholes = _axes(new), _given_whole(new)
    variants = math.prod([*map(len, wholes), *(len(texts) for _, texts in axes)])
    if variants > MOST_VARIANTS:
        raise OptionError(
            f"a study here compares at most {MOST_VARIANTS} variants; `driftboard lab report` has no limit"
        )
    _check_size(new.games * variants, limits)
    changes: list[Change] = [("", {})]
    for whole in wholes:
        changes = [(f"{label}, {more}", change | own) for label, change in changes for more, own in whole]
    changes = [
        (f"{label}, {more}".strip(", "), change | own)
        for label, change in changes
        for more, own in combinations(new.game, new.options | change, axes, None) or [("", {})]
    ]
    return changes if axes or wholes else []


def _check_size(games: int, limits: Limits) -> None:
    if games > limits.study_games:
        raise OptionError(
            f"the study limit here is {limits.study_games} games, and this has {games}; `driftboard lab report` has "
            "none, and whoever runs the server can raise DRIFTBOARD_LIMIT_STUDY_GAMES"
        )


def designed(new: NewStudy, limits: Limits) -> Study:
    check_extras()
    if new.bot not in ALL_LEVELS:
        raise OptionError(unknown("bot", new.bot, ALL_LEVELS))
    budget = (None, 1 if new.bot == "master" else None)  # the lab's master does not search
    study = design(
        new.game, new.players, new.options, _changes(new, limits), [new.bot], new.games, new.seed, None, budget,
        new.skill_games, without=new.without,
    )  # fmt: skip
    _check_size(study.games * len(study.variants) * (1 + len(study.without)), limits)
    return study
