"""Every value of every game has a name and can be set, and no value of it breaks the game."""

import random

import pytest
from support import EDITIONS, load

import driftboard
from driftboard.bots.levels import seeded_maker
from driftboard.bots.play import play_game
from driftboard.engine import registry
from driftboard.engine.typed import from_text
from driftboard.engine.values import differences, listed

UNLISTED = {("format",), ("rules",), ("house",)}
SHORT = {"flotilla": {"round_limit": 3}}
GAMES = sorted({name: key for key, (name, _) in reversed(EDITIONS.items())}.values())


def leaves(data, keys=()):
    if not isinstance(data, dict | list):
        return [keys]
    inner = data.items() if isinstance(data, dict) else enumerate(data)
    return [leaf for key, entry in inner for leaf in leaves(entry, (*keys, key))]


def numbered(keys):
    return ".".join(str(key + 1) if isinstance(key, int) else key for key in keys)


def data_of(key):
    return registry.in_force_at(load(key)).data


def values_of(key, of_content):
    """All of the box's, and a seeded sample of the content's."""
    found = listed(data_of(key))
    content = [value for value in found if not value.path.startswith("box.")]
    return [value for value in found if value.path.startswith("box.")] + random.Random(1).sample(
        content, min(of_content, len(content))
    )


def extremes(value):
    shape_ends = [end for end in (value.low, value.high) if end is not None]
    if isinstance(value.value, list):
        return [[], value.value[:1], value.value * 2]
    if value.kind == "number":
        return shape_ends if len(shape_ends) == 2 else [0, 10**9]
    if value.kind == "choice":
        return [{"true": True, "false": False}.get(choice, choice) for choice in (value.choices[0], value.choices[-1])]
    return [*shape_ends, ""]


def finishes_or_is_refused(key, path, value):
    name, _ = EDITIONS[key]
    try:
        game = load(key, **SHORT.get(name, {}), set={path: value})
    except driftboard.OptionError as error:
        assert "no game can be made" not in str(error), "the game's model should name the cause"
        assert path in str(error) or path.rpartition(".")[0] in str(error) or "rules version" in str(error)
        return
    end = play_game(game, [seeded_maker("random", game, None, None)] * game.players, 1)
    assert end.to_move == driftboard.OVER and end.steps <= game.max_steps
    assert registry.view_of(game).picture(end)


@pytest.mark.parametrize("key", EDITIONS)
def test_every_leaf_is_listed_by_a_name_of_its_own_and_reads_back(key):
    game, data = load(key), data_of(key)
    found = {value.path: value for value in listed(data)}
    content = [keys for keys in leaves(game.content) if keys not in UNLISTED and keys[:1] != ("box",)]
    for keys in leaves(game.numbers, ("box",)) + random.Random(1).sample(content, min(150, len(content))):
        place = data.find(numbered(keys))
        value = found[place.path]
        assert data.find(value.path).keys == keys
        assert value.name and "_" not in value.name and value.wanted != "any value"
        assert from_text(place.shape, value.text) == value.value or "\n" in value.text
    assert len({value.name for value in found.values()}) == len(found)


@pytest.mark.parametrize("key", GAMES)
def test_every_number_can_be_set_and_has_a_range_beyond_which_it_is_refused(key):
    chosen = [value for value in values_of(key, 8) if value.value is not None]
    assert differences(load(key, set={value.path: value.value for value in chosen})) == []
    for value in chosen:
        is_ranged = value.kind == "number" and value.path.startswith("box.")
        for wrong in [1.5, *([value.low - 1, value.high + 1, "3", True] if is_ranged else [])]:
            with pytest.raises(driftboard.OptionError) as refusal:
                load(key, set={value.path: wrong})
            said = f"must be {value.wanted}" if is_ranged else ""  # a model may word a choice of types itself
            assert f"{value.path}: {said}" in str(refusal.value)


def trials(key, of_content):
    return [(value.path, extreme) for value in values_of(key, of_content) for extreme in extremes(value)]


@pytest.mark.parametrize("key", EDITIONS)
def test_a_sample_of_extreme_values(key):
    for path, value in random.Random(1).sample(trials(key, 20), 5):
        finishes_or_is_refused(key, path, value)


@pytest.mark.slow
@pytest.mark.parametrize("key", GAMES)
def test_every_extreme_value(key):
    failures = []
    for path, value in trials(key, 20):
        try:
            finishes_or_is_refused(key, path, value)
        except Exception as error:
            failures.append(f"{path}={value!r}: {error!r} from {error.__context__!r}"[:400])
    assert failures == []
