"""Hints' choices and reviews' grades. Nothing here depends on which of two close moves a network prefers."""

import functools
import runpy
from dataclasses import replace

import pytest
from support import EDITIONS, ROOT, bot_game, load, play

import driftboard
from driftboard.bots import advice, judges
from driftboard.bots.grading import Decision, runs_of
from driftboard.bots.hints import in_order
from driftboard.bots.judges import Option, after
from driftboard.bots.levels import seeded_maker
from driftboard.bots.play import play_game
from driftboard.drawing.reasons import Fact, Reasons
from driftboard.engine import registry


def actions_of(record):
    return [record.game.action(move) for move in record.moves]


def runs(record):
    return runs_of(record.game, actions_of(record), ())[0]


@pytest.mark.parametrize("key", EDITIONS)
def test_a_hint_leads_with_masters_move_and_offers_others_that_differ(key):
    record = bot_game(key)
    of_each_kind = {
        run.state.phase_name(): run.state for run in runs(record) if run.state.steps < len(record.moves) / 2
    }
    shown = []
    for state in of_each_kind.values():
        choices = advice.choices(state, 5, iterations=2).choices
        masters = driftboard.bot("master", state.game, 5, iterations=2).plan(state)
        assert choices[0].actions[: len(masters)] == masters
        chances = [choice.chance for choice in choices]
        assert chances == sorted(chances, reverse=True) and 0 <= chances[-1] <= chances[0] <= 1
        assert all(driftboard.foresee(state, *choice.actions) and choice.reason.startswith("It ") for choice in choices)
        ends = {str(after(state, choice.actions).to_dict()) for choice in choices}
        assert len(ends) == len({tuple(sorted(choice.actions)) for choice in choices}) == len(choices)
        shown.append(len(choices))
    assert max(shown) == 3 and sum(shown) > 2 * len(shown)


def test_chances_that_disagree_with_the_order_are_shown_as_equal():
    assert in_order([0.5, 0.4, 0.1]) == [0.5, 0.4, 0.1]
    assert in_order([0.3, 0.4, 0.1]) == pytest.approx([0.35, 0.35, 0.1])
    assert in_order([0.3, 0.2, 0.7]) == pytest.approx([0.4] * 3)


def test_a_hint_says_when_there_is_only_one_move():
    record = bot_game("ice-miners")
    state = record.game.new_state()
    next(_ for _ in record.steps(state) if state.to_move >= 0 and len(state.legal_actions()) == 1)
    found = advice.choices(state, 1, iterations=1)
    assert (len(found.choices), found.remark) == (1, "This is your only move.")


def test_beside_a_move_that_wins_a_hint_shows_only_others_that_do():
    shown = []
    for seed in range(4):
        game, actions = load("ice-miners", goal=3), []
        play_game(game, [seeded_maker("easy", game, None, None)] * 2, seed, actions)
        state = runs_of(game, actions, ())[0][-1].state
        choices = advice.choices(state, 1, iterations=2).choices
        assert all(after(state, choice.actions).winners() == [state.to_move] for choice in choices)
        shown.append(len(choices))
    assert max(shown) > 1


def test_a_reason_tells_what_sets_a_choice_apart_and_the_network_picks_among_such_facts():
    class Told(Reasons):
        def all_facts(self, state, actions):
            coal, iron, wood = actions
            return [
                Fact("fame", "makes you famous", 9.0),
                Fact("coal", f"digs {coal} coal", coal, "fuel", f"digs {coal}"),
                Fact("iron", f"casts {iron} iron", iron, "metal", f"casts {iron}"),
                Fact("wood", f"fells {wood} wood", wood, "timber", f"fells {wood}"),
            ]

    def reasons(topics):
        return Told().of_choices(None, [[4, 3, 2], [1, 1, 1], [1, 5, 1]], topics)

    assert reasons({})[0] == "It digs 4 coal; the next best digs 1. It casts 3 iron."
    assert reasons({"timber": 0.1, "fuel": -0.1})[0] == "It fells 2 wood; the next best fells 1. It digs 4 coal."
    assert reasons({})[2] == "It casts 5 iron; the best casts 3. It makes you famous."


@pytest.mark.parametrize(
    ("played", "best", "points", "grade"),
    [
        (0.40, 0.402, 0, "best"),
        (0.40, 0.42, 30, "good"),
        (0.40, 0.45, 0, "inaccuracy"),
        (0.40, 0.50, 0, "mistake"),
        (0.01, 0.30, 0, "blunder"),
        (0.01, 0.01, 1, "good"),
        (0.99, 0.99, 5, "inaccuracy"),
        (0.01, 0.01, 100, "mistake"),
    ],
)
def test_a_grade_goes_by_chances_and_in_a_decided_game_by_points(played, best, points, grade):
    assert Decision(0, 0, Option([1], played, 0, 0), Option([2], best, points, 1), usual_lead=40).grade == grade


def test_a_move_that_master_had_not_thought_of_can_be_the_best():
    decision = Decision(0, 0, Option([1], 0.5, 3, 0.8), Option([2], 0.4, 0, 0.4), usual_lead=40)
    assert (decision.grade, decision.loss, decision.best.actions) == ("best", 0, [1])


def test_a_decision_is_a_seats_whole_go_in_one_phase():
    found = runs(record := bot_game("standard"))
    moves = [[record.game.notations[action].split()[0] for action in run.actions] for run in found]
    by_phase = {run.state.phase_name(): [] for run in found}
    for run, words in zip(found, moves, strict=True):
        by_phase[run.state.phase_name()].append(words)
    assert all(len(words) == 1 for phase in ("shares", "auction", "actions") for words in by_phase[phase])
    assert all(words.index("done") == len(words) - 1 for words in by_phase["build"])
    assert all(words.count("ship") == (len(words) > 1) for words in by_phase["move"]) and "delivery" not in by_phase


@functools.cache
def careless_review():
    record = bot_game("ice-miners", bot="random", goal=3)
    return record, advice.review(record.game, actions_of(record), [0], 10_000, most_futures=4)


def test_a_review_grades_every_real_decision_and_offers_the_worst():
    record, review = careless_review()
    assert [one.step for one in review.decisions] == [run.state.steps for run in runs(record) if run.state.to_move == 0]
    worst = sorted((one.cost for one in review.decisions if one.is_poor), reverse=True)[:5]
    assert [one.cost for one in review.puzzles()] == worst and worst
    for decision in review.decisions:
        assert actions_of(record)[decision.step :][: len(decision.played.actions)] == decision.played.actions


def test_the_dice_that_follow_a_decision_have_no_part_in_its_grade():
    record, review = careless_review()
    decision = review.puzzles()[0]
    cut_short = actions_of(record)[: decision.step + len(decision.played.actions)]
    again = advice.review(record.game, cut_short, [0], 10_000, most_futures=4).decisions[-1]
    assert (again.step, again.loss) == (decision.step, decision.loss)


def test_a_try_is_graded_against_the_reviews_own_figures(monkeypatch):
    record, review = careless_review()
    decision = review.puzzles()[0]
    state = driftboard.Record(record.game, record.moves[: decision.step]).replay()
    assert advice.retry(state, decision, decision.best.actions).grade == "best"
    assert advice.retry(state, decision, decision.played.actions).loss == decision.loss
    monkeypatch.setattr(advice, "MOST_FUTURES", 4)
    # On the same futures, a move costs as a try what it cost in the game.
    forgetful = replace(decision, played=decision.best)
    assert advice.retry(state, forgetful, decision.played.actions).loss == pytest.approx(decision.loss)


def test_the_chart_has_masters_chances():
    record, review = careless_review()
    step, chances = review.chances[len(review.chances) // 2]
    state = driftboard.Record(record.game, record.moves[:step]).replay()
    assert chances == judges.master_of(record.game).chances(state)


def test_a_game_with_no_network_or_wording_gets_playouts_and_its_scores(monkeypatch):
    box, others = runpy.run_path(ROOT / "examples/pig/pig.py")["BOX"], registry.box
    monkeypatch.setattr(registry, "box", lambda name: box if name == "pig" else others(name))
    game = driftboard.load("pig", 2, goal=12)
    state = play(game.new_state(), "die 6, roll, die 5")
    assert {state.notation(*one.actions) for one in advice.choices(state, 1, iterations=40).choices} == {"hold", "roll"}
    told = registry.view_of(game).reasons().of_choices(state, [[game.action("hold")], [game.action("roll")]], {})
    assert told[0] == "It raises your score by 11, to 11, which is 11 points ahead; the next best leaves it at 0."
    assert told[1] == "It brings you straight back to move 83% of the time."
    state = play(state, "roll, die 4")
    assert advice.hint(state, 1, iterations=40) == ([game.action("hold")], "It wins the game.")
    moves = [game.action(move) for move in "die 6, roll, die 5, roll, die 4, roll, die 1".split(", ")]
    assert advice.review(game, moves, [0], 10_000, most_futures=60).decisions[-1].grade == "blunder"


def test_moves_that_an_outside_game_shows_alike_are_still_two_choices(monkeypatch):
    box, others = runpy.run_path(ROOT / "tests/outside/stepped.py")["BOX"], registry.box
    monkeypatch.setattr(registry, "box", lambda name: box if name == "panning" else others(name))
    state = driftboard.load("panning", 2).new_state()
    assert {state.notation(*one.actions) for one in advice.choices(state, 1, iterations=4).choices} == {"pan", "rest"}


def test_a_review_without_any_time_still_has_the_result():
    game, actions = load("ice-miners", goal=1), []
    play_game(game, [seeded_maker("easy", game, None, None)] * 2, 1, actions)
    review = advice.review(game, actions, [0, 1], 1e-9)
    assert review.skipped > 0 and not review.decisions and review.chances[-1][0] == len(actions)
