"""The routes that read and write the games' files."""

import asyncio
import contextlib
import json
import pkgutil
import re
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Body, Request
from pydantic import BaseModel, Field

from driftboard.engine import registry, uploads
from driftboard.engine.content import ContentFormat, resolve
from driftboard.engine.errors import ContentError, Error, unknown
from driftboard.engine.files import decode, parse_json, parse_toml
from driftboard.engine.game import OVER
from driftboard.engine.records import Record
from driftboard.table.company import Company
from driftboard.table.errors import NotFound

router = APIRouter(prefix="/api")


class Link(BaseModel):
    url: Annotated[str, Field(max_length=400)]


def _described(content: uploads.Content) -> dict[str, Any]:
    game = content.game()
    return {
        "game": content.game_name,
        "edition": registry.edition_of(game).key,
        "name": content.data["name"],
        "players": content.kind.player_counts(content.data),
        "options": {content.kind.option: content.data},
        "warnings": content.kind.warnings(content.data),
    }


def _company(raw: bytes, players: int) -> dict[str, Any]:
    """A record with a faulty "table" is still a sound game."""
    try:
        return {"table": Company.in_record(parse_json(raw), players)}
    except Error as error:
        warning = f"The names and settings in this record cannot be used (table: {error})."
        return {"table": Company.in_record({}, players), "warnings": [warning]}


@router.post("/files")
async def read_file(request: Request) -> dict[str, Any]:
    """Check a record, a map or a component file, sent as it was saved, and say how to start a game from it."""
    raw = await request.body()

    def read() -> dict[str, Any]:
        found = uploads.read_any(raw, None)
        if not isinstance(found, Record):
            return _described(found)
        game = found.game
        edition = registry.edition_of(game).key
        return {
            "game": game.name,
            "edition": edition,
            "players": [game.players],
            "options": game.options,
            "rules_version": game.rules_version,
            "moves": found.moves,
            "over": found.replay().to_move == OVER,
        } | _company(raw, game.players)

    return await asyncio.to_thread(read)


def _findings(data: dict[str, Any]) -> dict[str, Any]:
    name, kind = registry.identify(data)
    try:
        content = uploads.read_content(data)
    except ContentError as error:
        return {"game": name, "fault": str(error), "warnings": [], "lacks": []}
    draft = kind.as_given(content.data, data)
    forms = {"toml": kind.write(content.data), "draft": draft, "draft_toml": kind.write(draft)}
    return _described(content) | {"fault": "", "lacks": kind.lacks(content.data)} | forms


@router.post("/content/check")
def check_content(data: Annotated[dict[str, Any], Body()]) -> dict[str, Any]:
    """The findings on a draft, with its TOML. Faults are findings too, so they come with status 200."""
    found = _findings(data)
    if found["fault"]:
        with contextlib.suppress(TypeError):  # TOML has no null
            found["toml"] = registry.identify(data)[1].write(data)
    return found


def _content_of(record: Record) -> dict[str, Any]:
    kind = registry.content_format(record.game.name)
    if kind is None:
        raise ContentError("is the record of a game that has no map or component file")
    return dict(record.game.options[kind.option])


def _seeming_game(text: str) -> str:
    """Of a file that cannot be parsed, by the keys that its lines begin with, or else the first that has an editor."""
    keys = dict.fromkeys(re.findall(r"(?m)^\[*(\w+)", text))
    kinds = {name: kind for name, kind in registry.content_formats().items() if kind.editor}
    return max(kinds, key=lambda name: sum(kinds[name].recognizes({key: None}) for key in keys), default="")


def _opened(raw: bytes) -> dict[str, Any]:
    text = decode(raw)
    recorded = _content_of(Record.from_dict(parse_json(raw), None)) if uploads.is_record(text) else None
    try:
        data = recorded or parse_toml(raw)
        found, kind = _findings(data), registry.identify(data)[1]
    except Error as error:
        unread: dict[str, Any] = {"game": None, "fault": f"the file {error}", "warnings": [], "lacks": []}
        return unread | {"seems": _seeming_game(text), "text": text, "data": None, "draft": None}
    draft = kind.draft(data) if found["fault"] else found["options"][kind.option]
    try:
        json.dumps(draft, allow_nan=False)
    except (TypeError, ValueError):  # JSON has no dates and no infinity
        return found | {"text": text, "data": None, "draft": None}
    return found | {"text": text, "data": draft, "draft": found.get("draft", draft)}


@router.post("/files/draft")
async def read_draft(request: Request) -> dict[str, Any]:
    """The findings on a file, faulty or not, with its `text` and, if that can be parsed, its `data`.

    `draft` is the data to edit: it leaves out the defaults that follow other keys.
    """
    return await asyncio.to_thread(_opened, await request.body())


@router.get("/content/{name}")
def shipped_content(name: str) -> dict[str, Any]:
    for kind in registry.content_formats().values():
        if name in kind.shipped():
            return resolve(kind, name, None)
    raise NotFound(
        unknown("content", name, [n for kind in registry.content_formats().values() for n in kind.shipped()])
    )


def _edited(game: str) -> ContentFormat:
    kinds = {name: kind for name, kind in registry.content_formats().items() if kind.editor}
    if game not in kinds:
        raise NotFound(unknown("editor", game, kinds))
    return kinds[game]


@router.get("/editors/{game}")
def for_editor(game: str) -> dict[str, Any]:
    """What a game's editor is told of its files: their keys, ranges and usual values."""
    return _edited(game).for_editor()


@router.post("/editors/{game}/{name}")
def help_editor(game: str, name: str, asked: Annotated[dict[str, Any], Body()]) -> dict[str, Any]:
    """What a game's editor leaves to the server, such as drawing a card or reading the rows of a spreadsheet."""
    helpers = _edited(game).editor_helpers
    if name not in helpers:
        raise NotFound(unknown("route of that editor", name, helpers))
    answer: dict[str, Any] = pkgutil.resolve_name(helpers[name])(asked)
    return answer


@router.get("/schemas/{name}")
def schema(name: str) -> dict[str, Any]:
    schemas = uploads.schemas()
    if name not in schemas:
        raise NotFound(unknown("schema", name, schemas))
    return schemas[name]


@router.post("/qr")
def qr_code(link: Link) -> dict[str, str]:
    """By POST, so that a seat's link never stands in a URL that a proxy would log."""
    return {"image": segno.make(link.url, micro=False).svg_data_uri(scale=5, light="white")}
