import json
import pickle
from collections import Counter

import pytest
from ledger import GAMES, difference, name_of, nonzero, positions, record_of
from support import EDITIONS, bot_game, command, load

import driftboard
from driftboard.engine.steps import play_and_report


@pytest.mark.parametrize("game", GAMES, ids=name_of)
def test_each_steps_events_add_up_to_what_it_changed_and_listening_changes_nothing(game):
    (actions, states), state = positions(game), record_of(game).game.new_state()
    for action, before, after in zip(actions, states, states[1:], strict=False):
        events, reported = play_and_report(state, action), Counter()
        assert events and all(event.cause for event in events)
        for event in events:
            assert not event.changes or event.changes.keys() <= before["players"][event.seat].keys()
            reported.update({(event.seat, key): n for key, n in event.changes.items() if key != "toxicity"})
            reported.update(
                {(event.seat, key, part): n for key, parts in event.parts.items() for part, n in parts.items()}
            )
        assert nonzero(reported) == difference(before, after), events
    assert state.to_dict() == states[-1]
    assert (events[-1].kind, events[-1].scores, events[-1].winners) == ("game_ended", state.scores(), state.winners())


@pytest.mark.parametrize("key", EDITIONS)
def test_replay_prints_the_events_as_json_lines(key, tmp_path):
    record = bot_game(key)
    (path := tmp_path / "game.json").write_text(json.dumps(record.to_dict()))
    events = [json.loads(line) for line in command("replay", path, "--events").stdout.splitlines()]
    assert all(list(event)[:5] == ["step", "kind", "seat", "cause", "changes"] for event in events)
    assert sorted({event["step"] for event in events}) == list(range(1, len(record.moves) + 1))
    assert {event["seat"] for event in events} == {None, *range(record.game.players)}
    start, end = record.game.new_state().to_dict()["players"], record.replay().to_dict()["players"]
    for seat, (old, new) in enumerate(zip(start, end, strict=True)):
        for name in (name for name, value in new.items() if type(value) is int and name not in ("bid", "squad")):
            assert old[name] + sum(e["changes"].get(name, 0) for e in events if e["seat"] == seat) == new[name]


def test_a_faulty_record_prints_no_events(tmp_path):
    saved = bot_game("ice-miners").to_dict()
    (path := tmp_path / "game.json").write_text(json.dumps(saved | {"moves": [*saved["moves"][:30], "lay red"]}))
    refused = command("replay", path, "--events", status=2)
    assert refused.stdout == "" and "move 31" in refused.stderr


@pytest.mark.parametrize("key", EDITIONS)
def test_foreseeing_leaves_the_state_alone_and_clones_and_pickles_do_not_listen(key):
    record = bot_game(key)
    state = driftboard.Record(load(key), record.moves[:150]).replay()  # the record's game may have left the cache
    before, action = state.to_dict(), state.parse(record.moves[150])
    foreseen = driftboard.foresee(state, action)
    assert state.to_dict() == before
    heard = state.listen()
    state.clone().play(action)
    assert heard == []
    state.stop_listening()
    twin = pickle.loads(pickle.dumps(state))
    assert twin.tables is state.tables and not twin.listening
    assert [event.to_dict() for event in play_and_report(twin, action)] == [event.to_dict() for event in foreseen]


@pytest.mark.parametrize("key", EDITIONS)
def test_the_same_happening_is_an_equal_event(key):
    record = bot_game(key)
    assert list(record.events()) == list(record.events())
