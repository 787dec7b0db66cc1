"""The base of the pydantic models that check files, and their errors in plain words."""

import difflib
import functools
import unicodedata
from typing import Annotated, Any, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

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
_MOST_KEYS_LISTED = 8
_ID = r"^\w+([-.']\w+)*$"
Id = Annotated[str, Field(pattern=_ID, max_length=40), Lower]
_PATTERNS_IN_WORDS = {_ID: "should be letters and digits without spaces, like 'new-earth'"}


Version = Annotated[int, Field(ge=1, description="The rules version that new games on it use. If left out, 1.")]
BoxChanges = Annotated[
    dict[str, Any], Field(description="Changes to the numbers of the game's box.toml, as tables or by their paths.")
]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


M = TypeVar("M", bound=BaseModel)


def place_in_file(location: tuple[int | str, ...], data: Any) -> str:
    parts: list[str] = []
    for before, key in zip((None, *location), location, strict=False):
        if isinstance(key, int) and parts:
            if isinstance(before, int):
                parts.append("item")
            data = data[key] if isinstance(data, list) and key < len(data) else None
            label = data.get("name") or data.get("id") if isinstance(data, dict) else None
            parts[-1] += f" {key + 1}" + (f" ({quote(label)})" if label else "")
        elif key != "[key]":  # pydantic's mark for a fault in the key before it
            data = data.get(key) if isinstance(data, dict) else None
            parts.append(str(key)[:60])
    return ", ".join(parts)


def _once_each(faults: list[Any]) -> list[Any]:
    """A misspelt id is one fault, named where the id is given, however many places refer to it."""

    def misspelt(fault: Any) -> bool:
        return bool(fault["type"] in ("string_pattern_mismatch", "string_too_long"))

    given = {fault["input"] for fault in faults if misspelt(fault) and fault["loc"][-1:] == ("id",)}
    return [f for f in faults if not (misspelt(f) and f["input"] in given and isinstance(f["loc"][-1], int))]


def _models_in(annotation: Any) -> list[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return [annotation]
    return [model for inner in get_args(annotation) for model in _models_in(inner)]


def _key_hint(model: type[BaseModel] | None, location: tuple[int | str, ...]) -> str:
    """The key that an unknown one may stand for, or else the few that there are."""
    for key in location[:-1]:
        if model and key in model.model_fields:
            model = next(iter(_models_in(model.model_fields[str(key)].annotation)), None)
    keys = list(model.model_fields) if model else []
    for close in difflib.get_close_matches(str(location[-1])[:60], keys, n=1):
        return f" (did you mean '{close}'?)"
    return f" (it takes {', '.join(keys)})" if 0 < len(keys) <= _MOST_KEYS_LISTED else ""


def misplaced_keys(model: type[BaseModel], data: Any, numbers: dict[str, Any]) -> list[str]:
    """Faults for keys on the wrong side of a file's `[box]`. In TOML, all that follows that line belongs to it."""
    if not isinstance(data, dict):
        return []
    box = data.get("box") if isinstance(data.get("box"), dict) else {}
    above = [key for key in data if key in numbers and key not in model.model_fields]
    below = [key for key in box or {} if key in model.model_fields and key not in numbers]
    return [f"{key}: unknown key here; it is a number of the box, and goes under [box]" for key in above] + [
        f"box.{key}: unknown path; it is a key of the file, and goes above the line [box]" for key in below
    ]


def cause_of(fault: Any) -> str:
    """One of pydantic's faults, without its programmer's words."""
    if fault["type"] not in ("too_short", "too_long", "string_too_short", "string_too_long"):
        return str(fault["msg"].removeprefix("Value error, ").replace("Input should", "should"))
    is_short, is_text = fault["type"].endswith("short"), fault["type"].startswith("string")
    bound = fault["ctx"]["min_length" if is_short else "max_length"]
    if is_short and bound == 1:
        return "must not be empty"
    unit = ("character" if is_text else "entry") if bound == 1 else "characters" if is_text else "entries"
    found = fault["ctx"].get("actual_length")
    wanted = f"should have {'at least' if is_short else 'at most'} {bound:,} {unit}"
    return wanted if found is None else f"{wanted}, not {found:,}"


def explain(faults: list[Any], data: Any, model: type[BaseModel] | None = None) -> str:
    """Pydantic's faults as one line that names each place and cause."""
    lines, faults = [], _once_each(faults)
    for fault in faults[:5]:
        cause = cause_of(fault)
        if fault["type"] == "string_pattern_mismatch":
            cause = _PATTERNS_IN_WORDS.get(fault["ctx"]["pattern"], "has the wrong length or characters")
        if fault["type"] == "missing":
            cause = "this key is missing"
        elif fault["type"] == "extra_forbidden":
            cause = "unknown key" + _key_hint(model, fault["loc"])
        elif fault["type"] in ("model_type", "model_attributes_type"):
            cause = f"should be a table of keys and values, not {quote(fault['input'])}"
        elif not isinstance(fault["input"], dict | list):
            cause += f" (found {quote(fault['input'])})"
        place = place_in_file(fault["loc"], data)
        lines.append(f"{place}: {cause}" if place else cause)
    return "; ".join(lines) + (f"; and {len(faults) - 5} more" if len(faults) > 5 else "")


def validate(model: type[M], data: Any, error: type[Error]) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        raise error(explain(failure.errors(), data, model)) from None


@functools.cache
def _adapter(model: type[BaseModel], key: str) -> TypeAdapter[Any]:
    return TypeAdapter(model.model_fields[key].rebuild_annotation())


def tidy(model: type[BaseModel], data: dict[str, Any]) -> dict[str, Any]:
    """Faulty data with its defaults, and each sound value in its usual spelling. The rest stays as it is."""
    tidied = {}
    for key, field in model.model_fields.items():
        if key not in data and (field.is_required() or field.default is None):
            continue
        value, adapter = data.get(key, field.default), _adapter(model, key)
        try:
            value = adapter.dump_python(adapter.validate_python(value, strict=True), exclude_none=True)
        except ValidationError:
            inner = next(iter(get_args(field.annotation)), None)
            if isinstance(value, list) and isinstance(inner, type) and issubclass(inner, BaseModel):
                value = [tidy(inner, entry) if isinstance(entry, dict) else entry for entry in value]
        tidied[key] = value
    return tidied | {key: value for key, value in data.items() if key not in tidied}
