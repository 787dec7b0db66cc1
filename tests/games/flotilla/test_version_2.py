"""FL34 to FL37, each beside what version 1 does."""

import json
import pickle

import pytest
from fleet import BOX, ONE_WEDGE, OTHERS, PLAIN, WEDGED, do, points, put, skyside, start
from support import command, legal, load, play, refused
from wording import button, log, scene

import driftboard
from driftboard.drawing.scene import Look
from driftboard.engine import registry
from driftboard.games.flotilla.measures import FlotillaMeasures
from driftboard.games.flotilla.observation import observe
from driftboard.games.flotilla.view.research import choose_event

SECOND = {"rules_version": 2}
FACES = ["speakers coin", "speakers breakthrough", "traders breakthrough", "traders coin", "speakers", "wild"]
SPEAKERS_COIN, SPEAKERS_BOLT, TRADERS_BOLT, TRADERS_COIN, SPEAKERS, WILD = range(1, 7)


def rolled(*faces, coin=2, bonus="points 5", found=("speakers", "traders"), options=SECOND, **changes):
    """A Skysider without currency has rolled these faces. The guilds `found` have an artifact with this bonus."""
    artifacts = [artifact | {"bonus": bonus} for artifact in BOX["artifact"]]
    state = skyside(start(options=options, **{"research_dice": [FACES] * 9, "artifact": artifacts} | changes))
    state.player.currency = 0
    state.found = [n for n, artifact in enumerate(artifacts) if artifact["name"] in [f"{guild} 1" for guild in found]]
    return do(state, f"research {len(faces)} coin {coin}", ",".join(f"die {face}" for face in faces))


def gains(state):
    return points(state), state.players[0].currency


def test_fl34_a_die_pays_for_its_guild_or_its_coin_and_in_version_1_for_both():
    roll = [SPEAKERS_COIN, SPEAKERS_COIN, SPEAKERS, TRADERS_COIN]
    assert gains(rolled(*roll, options={})) == (5, 6)
    assert legal(rolled(*roll)) == ["done", "research speakers"]
    assert gains(play(rolled(*roll), "research speakers")) == (5, 2)
    assert gains(play(rolled(*roll), "done")) == (0, 6)


def test_fl34_a_die_spent_on_a_dial_is_gone_for_its_guild():
    state = rolled(SPEAKERS_BOLT, SPEAKERS_BOLT, SPEAKERS_BOLT)
    assert legal(state) == ["done", "research speakers", "research dial"]
    refused(state, "research traders", "too few of the dice left show that guild")
    play(state, "research dial, dial founders")
    assert (state.dials, gains(state), state.phase_name()) == ([1, 1, 2, 1], (0, 0), "play")


def test_fl34_a_guild_pays_once_and_dials_as_often_as_there_are_dice():
    state = play(rolled(*[SPEAKERS_BOLT] * 9), "research speakers")
    refused(state, "research speakers", "only once")
    play(state, "research dial, dial traders, research dial, dial traders")
    assert (state.dials, points(state), state.phase_name()) == ([1, 3, 1, 1], 5, "play")


def test_fl34_a_wild_counts_as_any_guild_but_is_no_breakthrough():
    assert legal(rolled(WILD, WILD, WILD)) == ["done", *(f"research {guild}" for guild in BOX["guilds"])]
    assert legal(rolled(TRADERS_BOLT, TRADERS_BOLT, WILD)) == ["done", "research traders"]


def test_fl34_a_dial_takes_three_dice_however_many_breakthroughs_they_show():
    doubled = {"research_dice": [["speakers breakthrough breakthrough"] * 6] * 2}
    assert rolled(1, 1, **doubled).phase_name() == "play" and rolled(1, 1, options={}, **doubled).phase_name() == "dial"


def test_fl34_the_player_picks_dice_only_while_it_matters():
    state = play(rolled(SPEAKERS_COIN, SPEAKERS, SPEAKERS, SPEAKERS, TRADERS_COIN), "research speakers")
    assert legal(state) == ["spend 1", "spend 2", "spend 3", "spend 4"]
    refused(state, "spend 5", "does not show what this event needs")
    refused(state, "done", "a die is to be picked")
    assert gains(play(state.clone(), "spend 1")) == (5, 2)  # the other three are alike
    refused(play(state, "spend 2"), "spend 2", "is spent")
    assert gains(play(state, "spend 4, spend 3")) == (5, 4)


def test_fl34_with_no_event_to_pick_the_coins_pay_at_once():
    state = rolled(SPEAKERS_COIN, TRADERS_COIN, WILD, coin=3)
    assert (gains(state), state.phase_name()) == ((0, 6), "play")


def test_fl34_an_event_is_over_before_the_next_is_picked():
    state = rolled(*[SPEAKERS] * 3, *[TRADERS_BOLT] * 3, bonus="artifact", found=["speakers"])
    play(state, "research speakers, artifact traders-2, research traders, artifact delvers-1")
    assert points(state) == 4 + 4  # the Traders' bonus came with the artifact that the Speakers' found


def test_fl34_research_that_a_bonus_leads_to_leaves_the_first_roll_as_it_was():
    artifacts = [artifact | {"discovery": "research 1 coin 7", "bonus": "artifact"} for artifact in BOX["artifact"]]
    roll = [*[SPEAKERS] * 3, *[TRADERS_BOLT] * 3, TRADERS_COIN]
    state = play(rolled(*roll, artifact=artifacts), f"research speakers, artifact delvers-1, die {SPEAKERS_COIN}")
    assert state.to_dict()["dice"] == roll and legal(state) == ["done", "research traders", "research dial"]
    assert gains(play(state, "done")) == (0, 7 + 2)


def test_fl34_the_position_the_observation_and_a_pickle_hold_the_dice():
    state = play(rolled(*[TRADERS_BOLT] * 3, SPEAKERS_COIN, SPEAKERS, WILD, SPEAKERS), "research dial, dial traders")
    play(state, "research speakers, spend 5")
    (roll,) = pickle.loads(pickle.dumps(state)).to_dict()["research"]
    assert (roll["left"], roll["events"], roll["picking_for"], roll["picked"]) == ([4, 6, 7], ["dial"], "speakers", [5])
    blocks = observe(state, 0)
    assert blocks["research_dice"][::4] == [3, 3, 3, 1, 2, 1, 1, 0, 0] and sum(blocks["phase"]) == 1
    assert blocks["research_events"] == [0, 0, 0, 0, 1, 1, 2]
    assert "research_dice" not in observe(start(), 0) and "research" not in start().to_dict()


def test_version_2_only_adds_to_the_action_numbers():
    first, second = load("flotilla"), load("flotilla", **SECOND)
    assert first.rules_version == 1 and second.notations[: first.action_count] == first.notations
    assert start(rules_version=2).game.rules_version == 2


def test_the_log_and_the_lab_tell_what_the_dice_were_spent_on():
    state = rolled(SPEAKERS_COIN, SPEAKERS, WILD, TRADERS_COIN)
    measures = FlotillaMeasures(state.game)
    for event in driftboard.foresee(state, state.parse("research speakers")):
        measures.hear_event(event)
    assert log(state, "research speakers") == [
        "P0 spends 3 dice (Speakers and coin; Speakers; wild) on the Speakers' bonuses.",
        "P0 scores 5 points (bonus of speakers 1).",
        "P0 has 1 die left over, with 1 coin.",
        "P0 gains $2 (research coins).",
    ]
    measures.finish(state)
    assert {use: dice for use, (dice, _) in measures.counts["research"].items() if dice} == {
        "speakers": 3,
        "left over": 1,
    }


def test_the_table_suggests_the_dice_without_coins_and_takes_any_others():
    state = rolled(SPEAKERS_COIN, SPEAKERS, WILD, SPEAKERS_BOLT)
    assert (
        'data-pick="event:0:1 3 2"' in scene(state).controls and button(state, "done")[0] == "Stop here +$2 for coins"
    )
    assert "leaves $2" in scene(state, "event:0:1 3 2").controls
    assert "leaves $0" in scene(state, "event:0:0 1 2").controls
    assert "choose 2 more" in scene(state, "event:0:1 1 9 x").controls


def asked(state, moves):
    trial, actions = state.clone(), []
    for move in moves.split(","):
        actions.append(trial.parse(move))
        trial.apply(actions[-1])
    return registry.view_of(state.game).warning(state, actions, Look(0, True, coached=True))


def test_the_table_warns_of_an_event_that_gives_nothing_and_of_stopping_too_soon():
    roll = [SPEAKERS_BOLT] * 3 + [TRADERS_BOLT] * 3 + [TRADERS_COIN]
    state = rolled(*roll, found=["traders"])
    assert "Speakers' bonuses would gain nothing: no artifact with a bonus" in asked(state, "research speakers")
    assert asked(state, "research traders, spend 4, spend 5, spend 6") == asked(state, "research dial") == ""
    assert asked(state, "done").startswith("You could still spend dice on the Traders' bonuses")
    state.dials = [4] * 4
    assert "every dial is at its highest" in asked(state, "research dial")
    assert asked(rolled(*[SPEAKERS_COIN] * 3), "done") == ""


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize(
    ("roll", "terms", "best"),
    [
        ([SPEAKERS_COIN, SPEAKERS, SPEAKERS, SPEAKERS], {}, (5, 2)),
        ([WILD, SPEAKERS_COIN, SPEAKERS, SPEAKERS, TRADERS_COIN, TRADERS_COIN], {}, (10, 0)),  # the wild is saved
        ([SPEAKERS_COIN] * 3, {"coin": 30, "bonus": "points 1"}, (0, 90)),
        ([SPEAKERS_COIN] * 3, {"found": []}, (0, 6)),
    ],
)
def test_bots_make_the_most_of_a_roll(level, roll, terms, best):
    state = rolled(*roll, **terms)
    bot = driftboard.bot(level, state.game, 1, **({"iterations": 16} if level == "hard" else {}))
    while state.phase_name() != "play":
        state.apply(bot.choose(state))
    assert gains(state) == best


def closing_a_circle(options, draw="draw 2", discovery="points 4"):
    artifacts = [artifact | {"discovery": discovery} for artifact in BOX["artifact"]]
    state = put(start(options=options, artifact=artifacts), M9=WEDGED[0], N9=WEDGED[1])
    do(state, draw, f"tile {ONE_WEDGE}, tile {PLAIN}, keep {ONE_WEDGE}")
    placings = (move for move in legal(state) if driftboard.foresee(state, state.parse(move))[0].circles)
    return play(state, next(placings))


def test_fl35_the_artifact_comes_before_the_next_tile():
    assert legal(closing_a_circle({})) == ["done", f"keep {PLAIN}"]
    state = closing_a_circle(SECOND)
    assert state.phase_name() == "artifact"
    assert legal(play(state, "artifact traders-1")) == ["done", f"keep {PLAIN}"] and points(state) == 4


def test_fl35_a_draw_that_the_artifact_gives_is_kept_apart_from_the_first():
    state = play(closing_a_circle(SECOND, discovery="draw 2 keep 1"), "artifact traders-1")
    refused(state, f"tile {PLAIN}", "not in the bag")
    play(state, f"tile {OTHERS[0]}, tile {OTHERS[1]}")
    assert legal(state, "keep") == [f"keep {tile}" for tile in OTHERS[:2]]
    assert state.to_dict()["drawn"] == [PLAIN, *OTHERS[:2]]
    assert legal(play(state.clone(), "done"), "keep") == legal(play(state, "done"), "keep") == [f"keep {PLAIN}"]
    assert OTHERS[0] in state.to_dict()["bag"]


def test_fl35_tiles_that_may_not_be_kept_are_back_in_the_bag_by_then():
    state = play(closing_a_circle(SECOND, "draw 2 keep 1", "draw 1"), "artifact traders-1")
    assert f"tile {PLAIN}" in legal(state)


def test_fl36_with_no_seal_left_no_guild_is_named():
    first, second = start(), start(options=SECOND)
    for state in first, second:
        state.player.seals = [9, 0, 0, 0]
        do(state, "seal 3", "seal traders")
    assert (first.phase_name(), points(first)) == ("seal", 0)
    assert (second.phase_name(), points(second), second.player.seals) == ("play", 4, [9, 1, 0, 0])


CHOSEN = [11, 2, 3, 4, 5, 1]
BY_NAME = ["lighthouse", "Fishing Camp", 3, "Crane Yard", "5", "Water Tower"]


@pytest.mark.parametrize("given", [CHOSEN, BY_NAME, "11 2 3 4 5 1", "Lighthouse, 2; 3/4,5, water-tower"])
def test_fl37_chosen_sets_are_laid_out_and_none_is_drawn(given):
    game = load("flotilla", objectives=given, **SECOND)
    state, moves = game.new_state(), []
    while state.to_move == driftboard.CHANCE:
        moves.append(legal(state)[0])
        play(state, moves[-1])
    assert [stack["set"] for stack in state.to_dict()["objectives"]] == CHOSEN and "objective" not in str(moves)
    saved = json.loads(json.dumps(driftboard.Record(game, moves).to_dict()))
    assert driftboard.Record.from_dict(saved).replay().to_dict() == state.to_dict()
    told = [(one.lead, one.text) for one in registry.view_of(game).preparations(game.new_state())]
    assert told[-1] == ("Lay out the Skyside objectives", "Water Tower")


def test_fl37_is_left_out_unless_it_is_used_and_warns_of_a_name_that_will_not_show():
    assert "objectives" not in load("flotilla", objectives=[]).options | load("flotilla", **SECOND).options
    assert registry.warnings_of(load("flotilla", objectives=BY_NAME, **SECOND)) == []
    assert registry.warnings_of(load("flotilla", objectives=[*CHOSEN[:5], "Kelp Farm"], **SECOND)) == [
        "Kelp Farm is chosen for the Skyside, where that set shows Water Tower"
    ]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"objectives": CHOSEN, "rules_version": 1}, "rules version 1 draws the objective sets"),
        ({"objectives": CHOSEN, "rules_version": 1, "set": {"box.hold": 3}}, "^option objectives: rules version 1"),
        ({"objectives": CHOSEN[:5]}, "name 6 sets, 3 for the Sinkside and then 3 for the Skyside, not 5"),
        ({"objectives": [*CHOSEN[:5], 12]}, "no set 12. The sets are 1 Kelp Farm or Water Tower, 2"),
        ({"objectives": [*CHOSEN[:5], "Kelp Fram"]}, "no set 'Kelp Fram'"),
        ({"objectives": [*CHOSEN[:5], "Clock Tower"]}, r"set 11 \(Lighthouse or Clock Tower\) is named twice"),
        ({"objectives": ["Goal", 2, 3, 4, 5, 6], "components": BOX}, "several sets are called 'Goal'"),
        ({"objectives": CHOSEN, "components": BOX | {"objective": BOX["objective"][:4]}}, "have only 4"),
        ({"objectives": True}, "must be a list of names or numbers"),
        ({"objectives": [[1]]}, "must be a list of names or numbers"),
    ],
)
def test_fl37_a_wrong_choice_is_refused_with_the_cause(options, cause):
    with pytest.raises(driftboard.OptionError, match=cause):
        load("flotilla", **SECOND | options)


def test_fl37_from_the_command_line_and_openspiel():
    flags = ["--option", "rules_version=2", "--option", "objectives=Lighthouse,2,3,4,5", "--games", "1"]
    assert "name 6 sets" in command("simulate", "flotilla", *flags, status=2).stderr
    pyspiel = pytest.importorskip("pyspiel")
    from driftboard.adapters.openspiel import wrap

    written = pyspiel.load_game("driftboard_flotilla(rules_version=2,objectives=11/2/3/4/5/Water Tower)")
    for game in written, wrap(load("flotilla", objectives=BY_NAME, **SECOND)):
        assert [stack + 1 for stack in pyspiel.load_game(str(game)).rules.tables.chosen_sets] == CHOSEN


def test_an_event_that_lacks_dice_is_shown_with_how_many_it_needs():
    state = rolled(SPEAKERS_COIN, SPEAKERS_BOLT, TRADERS_BOLT, WILD)
    shown = "".join(map(str, choose_event(state, Look(state.to_move, acting=True)).controls))
    dial = next(part for part in shown.split("<button") if "Raise a dial" in part)
    assert 'aria-disabled="true"' in dial and "needs 3" in dial and "has 2" in dial
