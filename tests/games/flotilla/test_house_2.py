"""The second house set is what its page says. Its balance is measured in bot games, which are no test."""

from collections import Counter
from itertools import pairwise

import pytest
from support import bot_game, load, moves_until

import driftboard
from driftboard.bots.levels import seeded_maker
from driftboard.bots.play import play_game
from driftboard.engine import registry
from driftboard.engine.content import resolve
from driftboard.engine.errors import OptionError
from driftboard.engine.steps import play_and_report
from driftboard.games.flotilla.balance import AT_AN_END, BOUGHT
from driftboard.games.flotilla.files.format import ComponentFormat
from driftboard.games.flotilla.rules import events
from driftboard.games.flotilla.rules.words import SIDES
from driftboard.lab.watching import Watcher

SET = resolve(ComponentFormat(), "house-2", None)
FACES = [card[side] for card in SET["crew"] for side in SIDES]


def game(players=3, **options):
    return load("flotilla", players, components="house-2", **options)


def kinds(effects):
    return [effect.split()[0] for effect in effects.split(", ")]


def played(game, bots, seed):
    """Each event with its round, and the actions."""
    actions, state = [], game.new_state()
    play_game(game, [seeded_maker(bot, game, None, None) for bot in bots], seed, actions)
    return [(state.round, event) for action in actions for event in play_and_report(state, action)], actions


@pytest.mark.parametrize("players", [3, 4, 5])
def test_it_is_a_whole_box_for_version_2_and_programs_keep_the_first(players):
    assert ComponentFormat().warnings(SET) == registry.warnings_of(game(players)) == []
    assert (game(players).rules_version, load("flotilla", players).rules_version) == (2, 1)
    assert load("flotilla", players).options["components"]["name"] != SET["name"]


def test_no_card_scores_by_itself_and_few_give_resources():
    assert [face for face in FACES if "points" in kinds(face["effects"])] == []
    assert sum("resource" in kinds(face["effects"]) for face in FACES) <= 2


def test_each_recruit_has_a_use_of_its_own_and_joins_two_things():
    for side in SIDES:
        assert max(Counter(str(card[side]) for card in SET["crew"]).values()) == 1
    for card in (card for card in SET["crew"] if card["tier"] and card["guild"] not in ("delvers", "survivors")):
        assert any(", " in card[side]["effects"] or " per " in card[side]["effects"] for side in SIDES), card["name"]


def test_each_ring_has_a_reward_that_no_other_has():
    rings = {guild: {kinds(space)[0] for space in one["ring"]} for guild, one in SET["guilds"].items()}
    for guild, rewards in rings.items():
        assert rewards - set().union(*(others for other, others in rings.items() if other != guild)), guild


@pytest.mark.parametrize("side", SIDES)
def test_objectives_are_open_to_all_and_reward_different_things(side):
    objectives = [pair[side] for pair in SET["objective"]]
    assert not any(objective.get("needs") for objective in objectives)
    assert len({objective["per"] for objective in objectives}) == len(objectives) == 11


def test_each_step_of_the_penalty_costs_at_least_as_much_as_the_last():
    penalties = SET["toxicity"]["penalties"]
    steps = [before - after for before, after in pairwise(penalties)]
    assert steps == sorted(steps) and steps[0] < steps[-1]


@pytest.mark.parametrize(("plan", "rounds"), [("early", range(1, 9)), ("midway", range(11, 17)), ("never", [])])
def test_a_committed_master_turns_when_it_must(plan, rounds):
    bots = ["quick", f"master/commit={plan}/iterations=1", "quick"]
    happened, _ = played(game(round_limit=rounds[-1] if rounds else 20), bots, seed=1)
    turned = [round_ for round_, event in happened if isinstance(event, events.TurnedSkyside) and event.seat == 1]
    assert len(turned) == bool(rounds) and set(turned) <= set(rounds)


def test_a_commitment_is_seen_only_by_its_own_seat():
    free, bound = (driftboard.bot(f"master/iterations=1{plan}", game()).insight for plan in ("", "/commit=late"))
    moves = moves_until(bot_game("flotilla", components="house-2"), lambda state: state.round == 2)
    state = driftboard.Record(game(), moves).replay()
    assert [free.see(state, seat) == bound.see(state, seat) for seat in range(3)] == [False, True, True]


def test_a_commitment_that_master_does_not_know_is_refused_with_those_that_it_does():
    with pytest.raises(OptionError, match="midway"):
        driftboard.bot("master/commit=midwya", game())
    with pytest.raises(OptionError, match="knows no commitments"):
        driftboard.bot("master/commit=early", load("flotilla"))


def test_the_measures_of_balance_agree_with_what_happened():
    happened, actions = played(game(), ["easy/turn_round=8"] * 3, seed=1)
    counts = Watcher(game(), []).measured(actions).counts

    def of_kind(kind):
        return [event for _, event in happened if isinstance(event, kind)]

    bought, spent = counts["market"][BOUGHT]
    assert 0 < bought <= len(of_kind(events.Bought))
    assert spent == sum(sum(event.paid.values()) for event in of_kind(events.TilePaidFor)) > bought
    assert counts["market"][AT_AN_END][1] == 4 * len(of_kind(events.CardPlayed))
    assert sum(taken for taken, _ in counts["objectives"].values()) == len(of_kind(events.OutpostBuilt)) > 0
    assert sum(offered for _, offered in counts["objectives"].values()) == 2 * 3 * 3
    assert sum(used for used, _ in counts["faces"].values()) == len(of_kind(events.CardPlayed))
