"""The commands that read and write records, maps and component files."""

import json
import re
import sys
from pathlib import Path
from typing import Annotated, Any

import tomli_w
import typer

from driftboard.cli import flags
from driftboard.engine import registry, uploads
from driftboard.engine.errors import OptionError, unknown
from driftboard.engine.files import parse_toml
from driftboard.engine.game import OVER
from driftboard.engine.records import Record, read_record

content = typer.Typer(help="Shipped boards and components, and the schemas of files.", no_args_is_help=True)


def replay(
    record: Path,
    as_json: flags.Json = False,
    events: Annotated[bool, typer.Option("--events", help="Print all that happened instead, as JSON Lines.")] = False,
) -> None:
    """Check a record move by move, and say how the game stands."""
    if events:
        for step, event in read_record(record).events():
            print(json.dumps({"step": step} | event.to_dict()))
        return
    state = read_record(record).replay()
    over = state.to_move == OVER
    if as_json:
        result = {"over": over, "scores": state.scores(), "winners": state.winners(), "steps": state.steps}
        print(json.dumps(result | {"ending": state.ending() or None, "state": state.to_dict()}))
        return
    print(f"{state.steps} moves; the game is {f'over ({state.ending()})' if over else 'not over'}")
    for seat, score in enumerate(state.scores()):
        print(f"seat {seat + 1}: {score}" + " (wins)" * (seat in state.winners()))


def _changed(found: uploads.Content, changes: list[str] | None) -> uploads.Content:
    if not changes:
        return found
    options = flags.with_set(found.game_name, {found.kind.option: found.data}, changes)
    changed = registry.in_force_for(found.game_name, options, None).content
    for players in found.kind.player_counts(changed):
        registry.configure(found.game_name, players, options, None)
    # It is no longer a design of ours.
    return uploads.Content(found.game_name, found.kind, {key: changed[key] for key in changed if key != "house"})


def _read(file: Path, changes: list[str] | None) -> Record | uploads.Content:
    found = uploads.read_any_file(file)
    if isinstance(found, Record) and changes:
        raise OptionError(f"{file} is a record, which keeps the numbers that it was played with: leave out --set")
    return found if isinstance(found, Record) else _changed(found, changes)


def check(file: Path, changes: flags.Changes = None) -> None:
    """Check a map, a component file or a record. Faults exit with 2; warnings do not."""
    found = _read(file, changes)
    if isinstance(found, Record):
        for warning in registry.warnings_of(found.game):
            print(f"{file}: warning: {warning}")
        print(f"{file}: a sound record of {len(found.moves)} moves")
        return
    for warning in found.kind.warnings(found.data):
        print(f"{file}: warning: {warning}")
    counts = ", ".join(map(str, found.kind.player_counts(found.data)))
    print(f"{file}: OK: {found.data['name']}, for {counts} players")


def _write_sheets(found: Record | uploads.Content, output: Path | None, step: int | None) -> None:
    from driftboard.drawing.printing import printed

    if step is not None:
        raise OptionError("sheets show the pieces and no position: leave out --step")
    if output is not None and output.suffix.lower() in (".svg", ".pdf", ".png"):
        raise OptionError(f"sheets are HTML, which a browser prints or saves as PDF; name them {output.stem}.html")
    content = uploads.content_of(found.game) if isinstance(found, Record) else found
    flags.write(printed(content).document(), output, ".html")


def render(
    file: Path,
    output: flags.Output = None,
    step: Annotated[int | None, typer.Option(min=0, help="Draw a record after so many moves.")] = None,
    changes: flags.Changes = None,
    sheets: Annotated[
        bool, typer.Option("--sheets", help="All its pieces or its board at true size, as HTML.")
    ] = False,
) -> None:
    """Draw a map, a component file's sea or a record's position as SVG, or write sheets to proofread and print."""
    found, suffix = _read(file, changes), ".html" if sheets else ".svg"
    if output is not None and output.exists() and output.samefile(file):
        raise OptionError(f"{output} is the file that is being drawn; choose a name that ends in {suffix}")
    if sheets:
        return _write_sheets(found, output, step)
    if isinstance(found, Record) and step is not None and step > len(found.moves):
        print(f"warning: the record has only {len(found.moves)} moves, so its end is drawn", file=sys.stderr)
    state = Record(found.game, found.moves[:step]).replay() if isinstance(found, Record) else found.game().new_state()
    flags.write(registry.view_of(state.game).picture(state), output, ".svg")


def _with_box(text: str, changed: dict[str, Any]) -> str:
    """A shipped file with its comments and a `[box]` added, or "" if more than that has changed."""
    kept = re.sub(r"(?m)^house = true\n", "", text)
    if "box" in parse_toml(kept.encode()) or "box" not in changed:
        return ""
    kept += "\n" + tomli_w.dumps({"box": changed["box"]})
    return kept if uploads.read_content(parse_toml(kept.encode())).data == changed else ""


@content.command()
def export(name: str, output: flags.Output = None, changes: flags.Changes = None) -> None:
    """Write a shipped board or component file, as a starting point for your own."""
    shipped = {key: path for kind in registry.content_formats().values() for key, path in kind.shipped().items()}
    if name not in shipped:
        raise OptionError(unknown("board or component file", name, shipped))
    if output is not None and output.exists():
        raise OptionError(f"{output} exists already, and may hold your work; choose another name")
    text = shipped[name].read_text("utf-8")
    if changes:
        found = _changed(uploads.read_content(parse_toml(text.encode())), changes)
        try:
            text = _with_box(text, found.data) or found.kind.write(found.data)
        except TypeError:  # TOML has no null
            raise OptionError("a file's [box] cannot take a key away: give it a value in place of none") from None
    flags.write(text, output)


@content.command()
def schema(name: Annotated[str, typer.Argument(help="map, components or record")], output: flags.Output = None) -> None:
    """Write the JSON Schema of a kind of file."""
    schemas = uploads.schemas()
    if name not in schemas:
        raise OptionError(unknown("schema", name, schemas))
    flags.write(json.dumps(schemas[name], indent=2), output, ".json")
