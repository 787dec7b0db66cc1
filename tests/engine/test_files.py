"""Files as people save them, and files that are broken."""

import copy
import json
import random
import tomllib
import unicodedata

import jsonschema
import pytest
from support import EDITIONS, bot_game, load

import driftboard
from driftboard.engine import registry, uploads

SHIPPED = {name: path for kind in registry.content_formats().values() for name, path in kind.shipped().items()}
MAP = """format = 1
name = "Côte d'Été"
rules = "standard"
players = [3]
grid = '''
. . ^ .
. ~ . -
'''
walls = ["B1/C1"]
city = [{ name = "Zürich", hex = "A1", color = "red", column = "light-1" }]
town = [{ name = "Birch", hex = "C2" }]
"""


def read(raw):
    return uploads.read_any(raw, None)


@pytest.mark.parametrize(
    "saved",
    [
        MAP.encode("utf-8-sig"),
        MAP.encode("utf-16"),
        MAP.encode("cp1252"),
        unicodedata.normalize("NFD", MAP).encode(),
        MAP.replace("\n", "\r\n").encode(),
        MAP.replace(". . ^ .", "\t.\t.\t^\t.").replace(". ~ . -", "    . ~ .").encode(),
        MAP.replace('"A1"', '"a1"').replace("red", "Red").replace("B1/C1", "c1/b1").replace("light", "LIGHT").encode(),
    ],
)
def test_a_map_loads_the_same_however_it_was_saved(saved):
    assert read(saved).data == read(MAP.encode()).data


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "is empty"),
        (b"\x89PNG\0\0", "not a text file"),
        (MAP.replace("players =", "players").encode(), "line 4"),
        (b"#" * 2_000_001, "size limit"),
        (b"grid = " + b"[" * 5000, "nesting limit"),
        (b'{"a":' * 5000, "nesting limit"),
        (b"a." * 50_000 + b"a = 1", "nesting limit"),
        (b'{"format": 2}', "reads format 1"),
        (b'{"format": 1, "game": "chess", "players": 2, "moves": []}', "unknown game 'chess'"),
        (b'{"format": 1, "game": "ice-miners", "players": 2, "moves": ["lay red", "die 3"]}', "move 2: 'die 3' is not"),
        (b'{"format": 1, "game": "ice-miners", "players": 2, "moves": [], "rules_version": 9}', "update Driftboard"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_is_refused_with_the_cause(raw, cause):
    with pytest.raises(driftboard.Error, match=cause):
        read(raw)


def test_a_record_carries_its_board_and_may_name_one_beside_it(tmp_path):
    assert bot_game("standard").to_dict()["options"]["map"]["grid"] == load("standard").options["map"]["grid"]
    (tmp_path / "mine.toml").write_text(MAP, "utf-8")
    record = {
        "format": 1,
        "game": "age-of-steam",
        "players": 3,
        "options": {"map": "mine.toml"},
        "moves": ["CUBE  red"],
    }
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert driftboard.read_record(tmp_path / "game.json").game.options["map"]["name"] == "Côte d'Été"


def test_the_schemas_accept_what_is_shipped_and_refuse_what_the_models_refuse():
    schemas = uploads.schemas()
    for name, path in SHIPPED.items():
        data = tomllib.loads(path.read_text("utf-8"))
        schema = schemas["components" if name.startswith("house") else "map"]
        jsonschema.validate(data, schema)
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(data | {"name": 5}, schema)
    jsonschema.validate(bot_game("flotilla").to_dict(), schemas["record"])


ODD = [
    None,
    True,
    -1,
    0,
    1,
    7,
    10**30,
    1.5,
    "",
    " ",
    "é",
    "A1",
    "Z99",
    "sun",
    "<b>",
    "influence 99",
    [],
    [[]],
    ["x"],
    {},
    {"a": 1},
]


def damage(data, dice):
    """Change one value somewhere inside."""
    key = dice.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if isinstance(data[key], dict | list) and data[key] and dice.random() < 0.8:
        damage(data[key], dice)
    elif dice.random() < 0.25:
        del data[key]
    else:
        data[key] = copy.deepcopy(dice.choice([*ODD, *(data.values() if isinstance(data, dict) else data)]))


def use(found):
    """Whatever was accepted must also draw and play."""
    if isinstance(found, uploads.Content):
        found.kind.warnings(found.data)
        state = found.game().new_state()
        assert state._repr_svg_()
        for _ in range(120):
            for action in state.legal_actions()[-1:]:
                state.apply(action)


@pytest.mark.parametrize("name", [*SHIPPED, "record"])
def test_damaged_files_give_only_our_own_errors(name):
    dice, refused = random.Random(name), 0
    text = json.dumps(bot_game("ice-miners").to_dict()) if name == "record" else SHIPPED[name].read_text("utf-8")
    sound = json.loads(text) if name == "record" else tomllib.loads(text)
    for trial in range(240):
        data, raw = copy.deepcopy(sound), bytearray(text.encode())
        damage(data, dice)
        at = dice.randrange(len(raw))
        raw[at : at + dice.randrange(4)] = dice.randbytes(dice.randrange(3))
        try:
            if trial % 3 == 0:
                use(read(bytes(raw)))
            else:
                use(driftboard.Record.from_dict(data).replay() if name == "record" else uploads.read_content(data))
        except driftboard.Error:
            refused += 1
    assert 60 < refused < 240


@pytest.mark.parametrize("key", EDITIONS)
@pytest.mark.slow
def test_damaged_notation_gives_only_our_own_errors(key):
    record, dice, refused = bot_game(key), random.Random(key), 0
    state, words = record.game.new_state(), " ".join(record.moves).split() + list("-+/,é\0") + ["", "9" * 5000]
    for _ in record.steps(state):
        for _ in range(3):
            try:
                assert (
                    state.parse(dice.choice(" -+/ ").join(dice.choices(words, k=dice.randrange(4))))
                    in state.legal_actions()
                )
            except driftboard.IllegalAction:
                refused += 1
    assert refused


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"gaol": 5}, "unknown option 'gaol' .did you mean 'goal'"),
        ({"goal": 0}, "from 1 to 100"),
        ({"diagonal": "yes"}, "true or false"),
        ({"players": 5}, "2, 3 or 4 players"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(driftboard.OptionError, match=cause):
        driftboard.load("ice-miners", **options)
