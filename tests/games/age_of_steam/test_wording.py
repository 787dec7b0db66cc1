"""What the table says in Age of Steam, word for word."""

from steam import LINE, build, enter, moving, start
from support import bot_game, moves_until, play
from wording import button, log, scene

import driftboard
from driftboard.drawing.scene import Look
from driftboard.engine import registry
from driftboard.games.age_of_steam.rules import words


def last_move(state, seat=0):
    enter(state, words.MOVING, [seat])
    return state


def test_a_delivery_and_the_payday_after_it_each_have_their_lines():
    state = last_move(moving(build(start(), 0, LINE + ", done"), 0, 2, C1="blue"))
    state.cash, state.income = [3, 1, 0], [10, 0, 1]
    assert log(state, "ship blue C1, via C3 p1, via C5 p1") == [
        "P0 delivers blue from Red to Blue. Income: P0 +2.",
        "P0 collects $12 of income.",
        "P0 pays $4 for 2 shares and a level 2 locomotive, and has $11 left.",
        "P0's income falls by 2 to 10 in the income reduction, which costs 6 points.",
        "P1 collects no income.",
        "P1 can pay only $1 of the $3 owed for 2 shares and a level 1 locomotive.",
        "P1's income falls by 2 to −2, for the expenses left unpaid.",
        "P1 is bankrupt: out of the game, with a score of 0. Any track stays, ownerless.",
        "P2 collects $1 of income.",
        "P2 can pay only $1 of the $3 owed for 2 shares and a level 1 locomotive.",
        "P2's income falls by 2 to −1, for the expenses left unpaid.",
        "P2 is bankrupt: out of the game, with a score of 0. Any track stays, ownerless.",
        "P0 scores +30 for income, −6 for shares and +4 for track.",
        "The game is over. P0 wins.",
    ]


def test_production_with_no_empty_space_says_so_on_its_button_and_in_the_log():
    state = play(start(), "shares 0, shares 0, shares 0, drop, drop")
    assert button(state, "choose production")[0] == "Production does nothing: the display is full"
    play(state, "choose production")
    assert (
        log(last_move(state), "skip")[-1] == "P2's production comes to nothing: the goods display has no empty space."
    )


def test_actions_that_can_do_nothing_say_so():
    state = play(start(), "shares 0, shares 0, shares 0, drop, drop")
    state.locomotives[2], state.round = 6, state.tables.rounds
    assert button(state, "choose locomotive")[0].endswith("does nothing: the locomotive is at the highest level")
    assert log(state, "choose locomotive, choose turn-order") == [
        "P2 chooses Locomotive.",
        "P2's locomotive action comes to nothing: the locomotive is at the highest level.",
        "P1 chooses Turn order.",
        "P1's turn order action comes to nothing: this was the last auction.",
    ]
    assert log(build(state, 0, role="urbanization"), "done")[1].endswith("comes to nothing: no new city was placed.")


def test_track_that_is_finished_lost_or_taken_over_is_told():
    state = build(start(), 0, "lay C2 n-s, done")
    assert button(state, "done")[1] == "You will lose 1 unfinished section that you have not extended."
    assert log(build(state, 0), "done")[1] == "P0 loses the unfinished track that ends on C2, for not extending it."
    assert log(build(state, 1), "lay C3 n") == [
        "P1 lays track in Midway for $2.",
        "P1 takes over the ownerless track at C2.",
        "P1's link Midway–Red is finished, with 2 pieces of track.",
    ]


def test_a_growth_die_that_brings_nothing_says_why():
    state = play(last_move(start()), "skip")
    assert log(state, "die 1, die 2") == [
        "Light 1 brings a red cube to Red.",
        "Light 2 brings nothing: no city has that column.",
    ]
    state.display = [words.NONE] * len(state.display)
    assert log(state, "die 1") == ["Light 1 brings nothing to Red: the column is empty."]


def test_a_share_button_shows_what_can_be_spent_and_what_will_be_left():
    state = start()
    state.cash[0], state.income[0] = 7, 14
    assert button(state, "shares 2")[0] == "2 shares $17 to spend, $26 after payday"
    state.cash[0], state.income[0] = 0, 1
    assert button(state, "shares 0")[0] == "0 shares $0 to spend, $2 short at payday"


def test_a_bankruptcy_warning_suggests_deliveries_only_to_whoever_has_a_link():
    without, with_link = start(), build(start(), 0, LINE + ", done")
    for state in (without, with_link):
        enter(state, words.ISSUING, [0, 1, 2])
        state.cash[0] = 0
    assert button(without, "shares 0")[1] == (
        "After this you go bankrupt unless your income rises by 2 this round, "
        "and you have no finished link to earn it with."
    )
    assert button(with_link, "shares 0")[1] == (
        "After this you go bankrupt unless deliveries raise your income by 2 this round."
    )
    for income, survives in ((1, False), (2, True)):
        trial = with_link.clone()
        trial.income[0] = income
        assert (0 in play(last_move(trial), "skip").order) == survives


def test_a_standing_bid_counts_in_the_forecast():
    state = play(start(), "shares 0, shares 0, shares 0")
    assert button(state, "bid 7")[1] == ""
    assert "$10 cash − $7 bid + $0 income − $3 expenses" in scene(play(state, "bid 7")).seats[0].body
    assert button(state, "bid 8")[1].startswith("If you pay this bid in full, you go bankrupt")


def test_a_builder_with_no_tile_left_is_not_asked_to_build_with_none():
    state = build(start(), 0, LINE, role="urbanization")
    assert scene(state).prompt == "You have laid all your tiles. Choose a town for your new city."
    assert scene(build(start(), 0, cash=1)).prompt == "No tile can be laid with $1."


def test_a_hint_ends_with_the_movers_own_doing():
    state = last_move(start())
    lines = registry.view_of(state.game).suggestion_lines(state, [state.parse("skip")])
    assert [line.text[1:] for line in lines] == [" skips."]


def test_urbanization_with_no_town_left_and_turn_order_with_two_companies_say_so_once():
    state = play(start(), "shares 0, shares 0, shares 0, drop, drop")
    assert "does nothing" not in button(state, "choose urbanization")[0] + button(state, "choose turn-order")[0]
    state.colors = [words.COLORS.index("red") if color == words.NONE else color for color in state.colors]
    state.order.remove(0)
    state.queue.remove(0)
    assert button(state, "choose urbanization")[0].endswith("does nothing: no new city can be placed")
    assert button(state, "choose turn-order")[0].endswith("does nothing: too few companies are left for a pass")
    assert [line for line in log(state, "choose urbanization, choose turn-order, done") if "nothing" in line] == [
        "P2's urbanization action comes to nothing: no new city can be placed.",
        "P1's turn order action comes to nothing: too few companies are left for a pass.",
    ]


def test_a_town_that_cannot_be_urbanized_says_why():
    record = bot_game("pack-ice")
    state = driftboard.Record(record.game, moves_until(record, lambda state: state.to_move >= 0)).replay()
    play(state, "shares 0,shares 0,shares 0,shares 0,drop,drop,drop")
    play(state, "choose urbanization,choose engineer,choose production,choose locomotive")
    towns = {stop.name: stop.label for stop in state.tables.stops}
    view = registry.view_of(record.game)
    on_land, on_ice = (view.scene(state, Look(state.to_move, True, towns[name])).prompt for name in ("Sledge", "Rime"))
    assert "only towns on ice can be urbanized" in on_land and "choose its new city" in on_ice
