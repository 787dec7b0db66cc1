"""What may stand at one place of a box or a content file, as a JSON Schema says it."""

from collections.abc import Iterator
from typing import Any

Schema = dict[str, Any]

UNLIMITED_RANGE = 1000  # of a number that no model describes, unless ten times its usual value is more
UNLIMITED_LENGTH = 200  # likewise, of such a list or text
_TYPES = {
    bool: "boolean", int: "integer", float: "number", str: "string", list: "array", dict: "object", type(None): "null",
}  # fmt: skip
_NOTES = ("description", "default", "entry_title", "entry_titles", "words", "phrase", "guide", "names_keys")


def type_of(value: Any) -> str:
    return _TYPES.get(type(value), "")


def either(words: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def schema_like(value: Any) -> Schema:
    """For data that has no model: values of the same types, and of a size that no game should choke on."""
    if isinstance(value, dict):
        inner = {key: schema_like(entry) for key, entry in value.items()}
        return {"type": "object", "properties": inner, "required": list(value), "additionalProperties": False}
    if isinstance(value, list):
        kinds: list[Schema] = []
        for entry in value:
            if (kind := schema_like(entry)) not in kinds:
                kinds.append(kind)
        return {"type": "array", "items": {"anyOf": kinds}, "maxItems": max(UNLIMITED_LENGTH, len(value))}
    if type(value) in (int, float):
        most = max(UNLIMITED_RANGE, 10 * abs(value))
        return {"type": type_of(value), "minimum": -most, "maximum": most}
    if isinstance(value, str):
        return {"type": "string", "maxLength": max(UNLIMITED_LENGTH, 10 * len(value))}
    return {"type": type_of(value)} if type_of(value) else {}


def _choices(form: Schema) -> list[Any]:
    return [form["const"]] if "const" in form else list(form.get("enum", []))


def _range(form: Schema) -> tuple[Any, Any]:
    step = 1 if form.get("type") == "integer" else 0
    low = form["exclusiveMinimum"] + step if "exclusiveMinimum" in form else form.get("minimum")
    high = form["exclusiveMaximum"] - step if "exclusiveMaximum" in form else form.get("maximum")
    return low, high


def _between(low: Any, high: Any) -> str:
    if high is None:
        return "" if low is None else f" from {low:,}"
    return f" up to {high:,}" if low is None else f" from {low:,} to {high:,}"


def _key_choices(form: Schema, definitions: Schema) -> list[str]:
    return [str(key) for key in Shape(form.get("propertyNames", {}), definitions).choices]


class Shape:
    """A value may have any of its `forms`. With none, nothing is known about it."""

    def __init__(self, schema: Schema, definitions: Schema | None = None) -> None:
        self._definitions: Schema = schema.get("$defs", {}) if definitions is None else definitions
        self.forms = list(self._unfolded(schema))
        # A table's own title is the name of its class, and its description is a docstring.
        noted = [schema, *(form for form in self.forms if "properties" not in form)]
        self.title: str = schema.get("title", "")
        self.notes = {key: form[key] for form in reversed(noted) for key in _NOTES if key in form}

    def _unfolded(self, schema: Schema) -> Iterator[Schema]:
        if "$ref" in schema:
            yield from self._unfolded(self._definitions.get(schema["$ref"].rpartition("/")[2], {}))
        elif others := schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
            for other in others:
                yield from self._unfolded(other)
        elif isinstance(schema.get("type"), list):
            yield from (schema | {"type": kind} for kind in schema["type"])
        elif "type" in schema or _choices(schema):
            yield schema

    def _inner(self, schema: Any) -> "Shape":
        return Shape(schema if isinstance(schema, dict) else {}, self._definitions)

    @property
    def types(self) -> set[str]:
        return {form["type"] for form in self.forms if "type" in form} | {type_of(one) for one in self.choices}

    @property
    def filled(self) -> list[Schema]:
        """The forms of a value that is not left out."""
        return [form for form in self.forms if form.get("type") != "null"]

    @property
    def choices(self) -> list[Any]:
        return [choice for form in self.forms for choice in _choices(form)]

    @property
    def range(self) -> tuple[Any, Any]:
        """The least and the most that a number may be, each None if there is no such bound."""
        ranges = [_range(form) for form in self.forms if form.get("type") in ("integer", "number")]
        lows, highs = [low for low, _ in ranges], [high for _, high in ranges]
        return None if None in lows else min(lows, default=None), None if None in highs else max(highs, default=None)

    @property
    def takes_any_text(self) -> bool:
        return any(form.get("type") == "string" and not _choices(form) for form in self.forms)

    def _table(self, table: dict[str, Any]) -> Schema:
        """Of several kinds of table, the one that this is most like."""

        def likeness(form: Schema) -> tuple[int, int]:
            known = form.get("properties", {})
            fixed = {key: choices for key in known.keys() & table.keys() if (choices := _choices(known[key]))}
            return -sum(table[key] not in choices for key, choices in fixed.items()), len(known.keys() & table.keys())

        forms = [form for form in self.forms if form.get("type") == "object"]
        return forms[0] if len(forms) == 1 else max(forms, key=likeness, default={})

    def _list(self) -> Schema:
        return next((form for form in self.forms if form.get("type") == "array"), {})

    def keys(self, table: dict[str, Any]) -> list[str]:
        """Those that the table has, and then those that it could have."""
        form = self._table(table)
        return list(dict.fromkeys([*table, *form.get("properties", {}), *_key_choices(form, self._definitions)]))

    def required(self, table: dict[str, Any]) -> list[str]:
        return list(self._table(table).get("required", []))

    def takes_new_keys(self, table: dict[str, Any]) -> bool:
        form = self._table(table)
        is_open = form.get("additionalProperties") or form.get("patternProperties")
        return bool(is_open) and not _key_choices(form, self._definitions)

    def at_key(self, table: dict[str, Any], key: str) -> "Shape":
        form = self._table(table)
        if key in form.get("properties", {}):
            return self._inner(form["properties"][key])
        return self._inner(next(iter(form.get("patternProperties", {}).values()), form.get("additionalProperties")))

    def at_index(self, index: int) -> "Shape":
        form = self._list()
        leading = form.get("prefixItems", [])
        return self._inner(leading[index] if index < len(leading) else form.get("items"))

    @property
    def has_fixed_length(self) -> bool:
        return "maxItems" in self._list() and self._list().get("minItems") == self._list()["maxItems"]

    def wanted(self) -> str:
        """The values that it takes, in words."""
        words = [word for form in self.forms for word in self._in_words(form)]
        return either(list(dict.fromkeys(words))) or "any value"

    def _in_words(self, form: Schema) -> list[str]:
        kind = form.get("type")
        if choices := _choices(form):
            return [str(choice).lower() if isinstance(choice, bool) else str(choice) for choice in choices]
        if kind in ("integer", "number"):
            return [("a whole number" if kind == "integer" else "a number") + _between(*_range(form))]
        if kind == "array":
            low, high = form.get("minItems", 0), form.get("maxItems")
            length = f"{low} or more" if high is None else str(high) if low == high else f"{low} to {high}"
            entries = self._inner(form.get("items"))
            each = f" (each {entries.wanted()})" if entries.forms else ""
            return [("a list" if length == "0 or more" else f"a list of {length} entries") + each]
        if kind == "object":
            keys = [*form.get("properties", {}), *_key_choices(form, self._definitions)]
            return ["a table" + (f" ({', '.join(keys)})" if keys else "")]
        if kind == "string":
            return ["text" + (f" of up to {form['maxLength']:,} characters" if "maxLength" in form else "")]
        return ["true", "false"] if kind == "boolean" else []

    def admits(self, value: Any) -> bool:
        """Whether the value has a right type and size. What it holds, and all finer points, are not looked at."""
        return not self.forms or any(_admits(form, value) for form in self.forms)


def _admits(form: Schema, value: Any) -> bool:
    if choices := _choices(form):
        # Files may spell a choice in any case.
        spellings = [value, value.strip().lower(), value.strip().upper()] if isinstance(value, str) else [value]
        return any(type(choice) is type(value) and choice in spellings for choice in choices)
    if form["type"] != type_of(value) and (form["type"], type_of(value)) != ("number", "integer"):
        return False
    if isinstance(value, list):
        return bool(form.get("minItems", 0) <= len(value) <= form.get("maxItems", len(value)))
    if isinstance(value, str):
        return bool(len(value) <= form.get("maxLength", len(value)))
    low, high = _range(form)
    return (low is None or low <= value) and (high is None or value <= high)
