import pytest
from support import EDITIONS, load

from driftboard.engine.moves import Choice, Move, Moves, Numbering, Pair


def test_blocks_take_their_numbers_in_order_and_name_their_fields():
    numbering = Numbering()
    done = Move(numbering, "done")
    take = Choice(numbering, "take", "color", ["red", "", "blue"])
    put = Pair(numbering, {"row": 2, "column": 3}, [f"put {row}{column}" for row in "AB" for column in "123"])
    assert numbering.notations[:5] == ["done", "take red", "", "take blue", "put A1"]
    assert (done.action, take.action(2), take.decode(3)) == (0, 3, {"color": 2})
    assert numbering.notations[put.encode(column=0, row=1)] == "put B1" and put.decode(9) == {"row": 1, "column": 2}
    assert [put.contains(action) for action in (3, 4, 9, 10)] == [False, True, True, False]
    for wrong in ({"row": 2, "column": 0}, {"row": 0}):
        with pytest.raises(ValueError, match="row"):
            put.encode(**wrong)
    with pytest.raises(ValueError, match="not one of these moves"):
        put.decode(0)


@pytest.mark.parametrize("key", EDITIONS)
def test_each_action_of_a_game_is_in_one_block_whose_accessors_agree_with_decode(key):
    game = load(key)
    parts = [getattr(game, name) for name in ("tables", "board", "sheet", "system") if hasattr(game, name)]
    blocks = [block for part in parts for name in dir(part) if isinstance(block := getattr(part, name), Moves)]
    assert sorted(action for block in blocks for action in block.every()) == list(range(game.action_count))
    for block in blocks:
        for action in block.every()[::7]:
            fields = block.decode(action)
            assert block.encode(**fields) == action
            assert all(getattr(block, name)(action) == value for name, value in fields.items() if name != "player")
