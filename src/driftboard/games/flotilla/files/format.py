"""Flotilla's component files, as the rest of Driftboard sees them."""

from pathlib import Path
from typing import Any

from driftboard.engine.content import ContentFormat, refuse
from driftboard.engine.errors import ContentError
from driftboard.engine.models import validate
from driftboard.engine.registry import numbers_under
from driftboard.games.flotilla.files import excess, faults, reach
from driftboard.games.flotilla.files.chains import Chains
from driftboard.games.flotilla.files.models import CONTENT, Components
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import GUILDS, SIDES


class ComponentFormat(ContentFormat):
    option = "components"
    schema_name = "components"
    takes_box = True

    def shipped(self) -> dict[str, Path]:
        return {"house": CONTENT / "house.toml"}

    def recognizes(self, data: dict[str, Any]) -> bool:
        return bool({"crew", "guilds", "tile", "dive_dice"} & data.keys())

    def read(self, data: Any) -> dict[str, Any]:
        return self._read(data, bounded=True)

    def reopen(self, data: Any) -> dict[str, Any]:
        """A game may have begun before cards were bounded. The rules then cut short a card that goes too far."""
        return self._read(data, bounded=False)

    def _read(self, data: Any, bounded: bool) -> dict[str, Any]:
        box = validate(Components, data, ContentError).model_dump(exclude_none=True)
        refuse(list(faults.faults(box)))
        numbers = numbers_under("flotilla", box)
        for players in self.player_counts(box):
            chains = Chains(Tables(players, {"components": box, "round_limit": 1}, numbers))
            if runaway := chains.runaway():
                raise ContentError(f"the rewards for {' and '.join(runaway)} could feed each other for ever")
            if bounded and (fault := excess.fault(chains)):
                raise ContentError(fault)
        return box

    def warnings(self, data: dict[str, Any]) -> list[str]:
        def crew(guild: str, tier: int) -> int:
            return sum(card["guild"] == guild and card["tier"] == tier for card in data["crew"])

        counts = [
            ("starter crew", sum(card["tier"] == 0 for card in data["crew"]), "starters"),
            *((f"tier {n} {guild}", crew(guild, n), "crew_in_a_tier") for guild in GUILDS for n in (1, 2)),
            ("survivor crew", crew("survivors", 1) + crew("survivors", 2), "survivors"),
            ("ocean tiles", len(data["tile"]), "tiles"),
            *(
                (
                    f"artifacts of the {guild}",
                    sum(a["guild"] == guild for a in data["artifact"]),
                    "artifacts_of_a_guild",
                )
                for guild in GUILDS
            ),
            ("objective sets", len(data["objective"]), "objective_sets"),
            *(
                (f"objectives in {faces[side]['name']}", len(faces[side]["values"]), "objectives_in_a_set")
                for faces in data["objective"]
                for side in SIDES
            ),
            ("dive dice", sum(die["count"] for die in data["dive_dice"].values()), "dive_dice"),
            ("research dice", len(data["research_dice"]), "research_dice"),
        ]
        printed = numbers_under("flotilla", data)["counts"]
        odd = [f"there are {n} {what}, and the box has {printed[key]}" for what, n, key in counts if n != printed[key]]
        return [*odd, *reach.unreachable_objectives(data)]

    def player_counts(self, data: dict[str, Any]) -> list[int]:
        return sorted(map(int, data["sea"]["starts"]))

    def schema(self) -> dict[str, Any]:
        return Components.model_json_schema()
