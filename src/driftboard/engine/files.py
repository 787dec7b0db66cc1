"""Reading the TOML and JSON files that people bring, however they were saved."""

import codecs
import json
import re
import tomllib
from pathlib import Path
from typing import Any

from driftboard.engine.errors import Error

MAX_BYTES = 2_000_000
MAX_NESTING = 24
_STRINGS_AND_COMMENTS = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|\'[^\'\n]*+\'?|#[^\n]*+')
_LONG_DOTTED_KEY = re.compile(rf"(?m)(?:^|[{{,\[])[ \t]*+(?:[\w-]++[ \t]*+\.[ \t]*+){{{MAX_NESTING}}}")


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise Error(f"cannot be read: {getattr(error, 'strerror', None) or error}") from error


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise Error(f"is larger than the size limit of {MAX_BYTES:,} bytes")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Older Windows editors save accents in their own code page, which is almost never valid UTF-8.
    for encoding in ["utf-16"] if wide else ["utf-8-sig", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" in text:
            break
        if not text.strip():
            raise Error("is empty")
        return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    raise Error("is not a text file; save it as UTF-8")


def check_nesting(text: str) -> None:
    """Refuse deep nesting before a recursive parser meets it."""
    depth = 0
    for bracket in re.findall(r"[][{}]", _STRINGS_AND_COMMENTS.sub("", text)):
        depth = depth + 1 if bracket in "[{" else max(0, depth - 1)
        if depth > MAX_NESTING:
            raise Error(f"is nested deeper than the nesting limit of {MAX_NESTING} levels")


def parse_toml(data: bytes) -> dict[str, Any]:
    text = decode(data)
    check_nesting(text)
    if _LONG_DOTTED_KEY.search(_STRINGS_AND_COMMENTS.sub("x", text)):
        raise Error(f"has a key nested deeper than the nesting limit of {MAX_NESTING} levels")
    try:
        return tomllib.loads(text.replace("\xa0", " "))
    except (ValueError, RecursionError) as error:
        curly = "; it has curly quotes, and TOML needs straight ones" if re.search("[“”]", text) else ""
        raise Error(f"is not valid TOML: {error}{curly}") from error


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not a number that JSON allows")


def parse_json(data: bytes) -> Any:
    text = decode(data)
    check_nesting(text)
    try:
        value = json.loads(text, parse_constant=_refuse_constant)
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode()  # no NaN, no half of a character
    except (ValueError, RecursionError) as error:
        raise Error(f"is not valid JSON: {error}") from error
    return value


def as_cell(text: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r")) else text
