"""The query of a request for a scene. It is read here, since FastAPI takes several times as long over it."""

from typing import Annotated, Any, Self

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field, ValidationError
from starlette.datastructures import QueryParams

Moves = Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=300)]


class Asking(BaseModel):
    seat: list[int] = Field(max_length=20, default_factory=list, description="The seats whose controls to show.")
    switch: list[str] = Field(max_length=20, default_factory=list)
    pick: str = Field("", max_length=200)
    step: int | None = Field(None, ge=0, description="Show the position after so many steps.")
    puzzle: int | None = Field(
        None, description="The version of a finished table, to offer the decision at `step` again. Nothing is stored."
    )
    tried: Moves = Field(default_factory=list, description="The moves that have been made in that puzzle.")
    ground: bool = Field(True, description="Whether to send the part of the drawing that never changes.")
    since: int | None = Field(None, ge=0, description="Send the cues of what happened after this step.")
    have: str | None = Field(
        None,
        max_length=40,
        description="The tag of the scene that the caller has, or nothing. The answer is then a `tag` and a `patch`.",
    )

    @classmethod
    def read(cls, query: QueryParams) -> Self:
        lists = {name: query.getlist(name) for name in ("seat", "switch", "tried")}
        try:
            return cls.model_validate(dict(query.multi_items()) | lists)
        except ValidationError as error:
            faults = [fault | {"loc": ("query", *fault["loc"])} for fault in error.errors()]
            raise RequestValidationError(faults) from None

    @classmethod
    def parameters(cls) -> list[dict[str, Any]]:
        """For the OpenAPI document."""
        schemas = cls.model_json_schema()["properties"]
        return [{"name": name, "in": "query", "required": False, "schema": schema} for name, schema in schemas.items()]
