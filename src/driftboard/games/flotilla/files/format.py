"""Flotilla's component files, as the rest of Driftboard sees them."""

import pkgutil
from pathlib import Path
from typing import Any, ClassVar

from driftboard.engine.content import ContentFormat, refuse
from driftboard.engine.editing import with_plain_box
from driftboard.engine.errors import ContentError
from driftboard.engine.models import misplaced_keys, tidy, validate
from driftboard.engine.registry import numbers_under
from driftboard.games.flotilla.files import counts, excess, faults, reach
from driftboard.games.flotilla.files.chains import Chains
from driftboard.games.flotilla.files.models import CONTENT, PRINTED, Components
from driftboard.games.flotilla.files.writing import write_components
from driftboard.games.flotilla.rules.tables import Tables


class ComponentFormat(ContentFormat):
    option = "components"
    schema_name = "components"
    editor = CONTENT.parent / "editor"
    editor_title = "Component editor"
    editor_helpers: ClassVar[dict[str, str]] = {
        "preview": "driftboard.games.flotilla.editing.preview:preview",
        "read-rows": "driftboard.games.flotilla.editing.rows:pasted",
        "write-rows": "driftboard.games.flotilla.editing.rows:copied",
    }
    sheets = "driftboard.games.flotilla.sheets.box:sections"
    sheet_styles = CONTENT.parent / "sheets/styles.css"
    takes_box = True

    def shipped(self) -> dict[str, Path]:
        return {"house": CONTENT / "house.toml", "house-2": CONTENT / "house-2.toml"}

    def recognizes(self, data: dict[str, Any]) -> bool:
        return bool({"crew", "guilds", "tile", "dive_dice"} & data.keys())

    def read(self, data: Any) -> dict[str, Any]:
        return self._read(data, bounded=True)

    def reopen(self, data: Any) -> dict[str, Any]:
        """A game may have begun before cards were bounded. The rules then cut short a card that goes too far."""
        return self._read(data, bounded=False)

    def _read(self, data: Any, bounded: bool) -> dict[str, Any]:
        refuse(misplaced_keys(Components, data, numbers_under("flotilla", {})))
        box = validate(Components, data, ContentError).model_dump(exclude_none=True)
        numbers = numbers_under("flotilla", box)
        refuse(list(faults.faults(box, numbers)))
        for players in self.player_counts(box):
            chains = Chains(Tables(players, {"components": box, "round_limit": 1}, numbers, self.rules_version(box)))
            if runaway := chains.runaway():
                is_raised = "influence" in runaway and numbers["consolation"] > PRINTED["consolation"]
                cause = f", as an empty deck gives {numbers['consolation']} influence (box.consolation)" * is_raised
                raise ContentError(f"the rewards for {' and '.join(runaway)} could feed each other for ever{cause}")
            if bounded and (fault := excess.fault(chains)):
                raise ContentError(fault)
        return box

    def warnings(self, data: dict[str, Any]) -> list[str]:
        numbers = numbers_under("flotilla", data)
        return [*reach.warnings(data, numbers), *counts.warnings(data, numbers)]

    def draft(self, data: dict[str, Any]) -> dict[str, Any]:
        return with_plain_box("flotilla", tidy(Components, data))

    def as_given(self, checked: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
        return with_plain_box("flotilla", checked)

    def for_editor(self) -> dict[str, Any]:
        described: dict[str, Any] = pkgutil.resolve_name("driftboard.games.flotilla.editing.description:description")()
        return described

    def write(self, data: dict[str, Any]) -> str:
        return write_components(data)

    def player_counts(self, data: dict[str, Any]) -> list[int]:
        return sorted(map(int, data["sea"]["starts"]))

    def schema(self) -> dict[str, Any]:
        return Components.model_json_schema()
