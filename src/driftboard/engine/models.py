"""The base of the pydantic models that check files, and their errors in plain words."""

import unicodedata
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from driftboard.engine.errors import Error, quote


def _printable(text: str) -> str:
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Co") or letter in "\ufffe\uffff" for letter in text):
        raise ValueError("holds a character that cannot be printed")
    return text


def _filled(text: str) -> str:
    if not text:
        raise ValueError("must not be blank")
    return text


Lower = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
Upper = BeforeValidator(lambda value: "".join(value.split()).upper() if isinstance(value, str) else value)
Printable = AfterValidator(_printable)
Name = Annotated[str, Field(max_length=120), Printable, AfterValidator(_filled)]
Prose = Annotated[str, Field(max_length=1000), Printable]
Id = Annotated[str, Field(pattern=r"^\w+([-.']\w+)*$", max_length=40), Lower]


Version = Annotated[int, Field(ge=1, description="The rules version that new games on it use. If left out, 1.")]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


M = TypeVar("M", bound=BaseModel)


def _place(location: tuple[int | str, ...], data: Any) -> str:
    parts: list[str] = []
    for key in location:
        if isinstance(key, int) and parts:
            data = data[key] if isinstance(data, list) and key < len(data) else None
            label = data.get("name") or data.get("id") if isinstance(data, dict) else None
            parts[-1] += f" {key + 1}" + (f" ({quote(label)})" if label else "")
        else:
            data = data.get(key) if isinstance(data, dict) else None
            parts.append(str(key)[:60])
    return ", ".join(parts)


def explain(faults: list[Any], data: Any) -> str:
    """Pydantic's faults as one line that names each place and cause."""
    lines = []
    for fault in faults[:5]:
        cause = fault["msg"].removeprefix("Value error, ").replace("Input should", "should")
        if fault["type"] == "missing":
            cause = "this key is missing"
        elif fault["type"] == "extra_forbidden":
            cause = "unknown key"
        elif fault["type"] in ("model_type", "model_attributes_type"):
            cause = f"should be a table of keys and values, not {quote(fault['input'])}"
        elif not isinstance(fault["input"], dict | list):
            cause += f" (found {quote(fault['input'])})"
        place = _place(fault["loc"], data)
        lines.append(f"{place}: {cause}" if place else cause)
    return "; ".join(lines) + (f"; and {len(faults) - 5} more" if len(faults) > 5 else "")


def validate(model: type[M], data: Any, error: type[Error]) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        raise error(explain(failure.errors(), data)) from None
