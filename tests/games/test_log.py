"""The log is read back as a player would read it, and checked against the positions. No event is looked at."""

import re
from collections import Counter

import pytest
from ledger import GAMES, difference, name_of, nonzero, positions, record_of
from wording import BAD_PLURAL, MINERAL_COLORS, NAMES

from driftboard.drawing.widgets import with_names
from driftboard.engine import registry

GOODS = "|".join([*MINERAL_COLORS, "kelp", "fuel", "scrap", "water"])
# How a phrase of a sentence about a player changes what they hold.
AMOUNTS = [
    (r"issues (\d+) share", "shares", 1),
    (r"(?:shares? for|collects|and gets) \$(\d+)", "cash", 1),
    (r"(?:pays|can pay only|track (?:on|in) .* for|builds .*–.* for) \$(\d+)", "cash", -1),
    (r"income falls by (\d+)", "income", -1),
    (r"(?:gains|sells .* for) \$(\d+)", "currency", 1),
    (r"(?:buys .* for|builds the .* for) \$(\d+)", "currency", -1),
    (r"scores (?:\d+ × \d+ = )?(\d+) points?(?! for)(?!s)", "points", 1),
    (r"puts (\d+) seal", "seals", 1),
]
GOODS_AMOUNTS = [
    (r"(?:mines?|takes|gains|buys) (\d+ \w+)", 1),
    (r"unloads (.*) from", 1),
    (r"trades .* for (.*)", 1),
    (r"(?:sells|trades) (\d+ \w+)", -1),
    (r"(?:builds a|turns a) .* for (.*)", -1),
    (r"pays (.*) for a", -1),
]
TOTALS = ["cash", "income", "shares", "locomotive", "currency", "points", "seals"]


def told(text):
    """The gains and losses that a line names."""
    amounts = Counter()
    for seat, gain in re.findall(r"P(\d) \+(\d+)", text.partition("Income:")[2]):
        amounts[int(seat), "income"] += int(gain)
    if not (subject := re.match(r"P(\d)", text)):
        return amounts
    seat = int(subject[1])
    amounts[seat, "locomotive"] += "improves the locomotive" in text
    for pattern, key, sign in AMOUNTS:
        amounts[seat, key] += sign * sum(map(int, re.findall(pattern, text)))
    for pattern, sign in GOODS_AMOUNTS:
        for count, good in re.findall(rf"(\d+) ({GOODS})", " ".join(re.findall(pattern, text))):
            key = (seat, "minerals", MINERAL_COLORS[good]) if good in MINERAL_COLORS else (seat, "resources", good)
            amounts[key] += sign * int(count)
    return amounts


def check_figures(text, before, after):
    """Figures that a line quotes besides its gains and losses."""
    player = after["players"][int(text[1])] if re.match(r"P\d", text) else None
    if found := re.search(r"(?:buys|sells) 1 (?!skiff)(\w+) for \$(\d+)", text):
        assert int(found[2]) == before["prices"][found[1]]
    if found := re.search(r"price of (\w+) goes from \$(\d+) to \$(\d+)", text):
        assert (int(found[2]), int(found[3])) == (before["prices"][found[1]], after["prices"][found[1]])
    if found := re.search(r"(\d+) × (\d+) = (\d+)", text):
        districts = player["points"]["districts"] - before["players"][int(text[1])]["points"]["districts"]
        assert int(found[1]) * int(found[2]) == int(found[3]) == districts
    if found := re.search(r"for (\d+) shares and a level (\d+) locomotive(?:, and has \$(\d+) left)?", text):
        assert [int(n or 0) for n in found.groups()] == [player["shares"], player["locomotive"], player["cash"]]
    if found := re.search(r"income falls by \d+ to (\d+) in the income reduction", text):
        assert int(found[1]) == player["income"]
    if found := re.search(r"goes (\d)\w\w, and pays", text):
        assert after["order"][int(found[1]) - 1] == int(text[1])
    if found := re.search(r"brings a (\w+) cube to", text):
        assert after["display"] != before["display"] and found[1] in str(after["stops"])


def story(game):
    """The lines for each step."""
    record, lines = record_of(game), {}
    for step, line in registry.view_of(record.game).story(record.game.new_state(), positions(game)[0], {}):
        lines.setdefault(step, []).append((with_names(line.turn, NAMES), with_names(line.text, NAMES)))
    return lines


@pytest.mark.parametrize("game", GAMES, ids=name_of)
def test_the_log_names_every_gain_and_loss_with_its_true_amount(game):
    states, lines = positions(game)[1], story(game)
    since, amounts = states[0], Counter()
    for step, after in enumerate(states[1:], 1):
        for heading, text in lines.get(step, []):
            assert heading and not BAD_PLURAL.search(text), text
            amounts.update(told(text))
            check_figures(text, states[step - 1], after)
        if not after.get("delivery"):  # which is told at its end
            changed = difference(since, after)
            wanted = {
                key: n
                for key, n in changed.items()
                if key[1] in (TOTALS if len(key) == 2 else ("minerals", "resources"))
            }
            assert nonzero(amounts) == wanted, lines.get(step)
            since, amounts = after, Counter()


@pytest.mark.parametrize("game", [game for game in GAMES if game[0] == "flotilla"], ids=name_of)
def test_flotillas_log_accounts_for_toxicity_barrels_and_the_final_score(game):
    record, texts = record_of(game), [text for lines in story(game).values() for _, text in lines]
    end = record.replay()
    for seat, player in enumerate(end.players):

        def total(pattern, seat=seat):
            return sum(int(n) for text in texts if text.startswith(NAMES[seat]) for n in re.findall(pattern, text))

        toxicity, lap = total(r"takes (\d+) toxicity") - total(r"sheds (\d+) toxicity"), end.tables.toxicity_lap
        assert (toxicity % lap, min(toxicity // lap, len(end.tables.penalties) - 1)) == (player.tracker, player.marker)
        assert total(r"rolls (\d+) barrel") == total(r" loads (1)") + total(r"loses (\d+) barrel")
        assert total(r"(?:scores|=) (\d+) point") - total(r"loses (\d+) point") == end.scores()[seat]


@pytest.mark.parametrize("game", [game for game in GAMES if game[0] in ("ice-miners", "flotilla")], ids=name_of)
def test_a_players_lines_stand_under_their_turn(game):
    states = positions(game)[1]
    for step, lines in story(game).items():
        before = states[step - 1]
        turn = (
            f"Turn {before['turn']} · P{before['roller']}"
            if "turn" in before
            else f"Round {before['round']} · P{before['seat']}"
        )
        setup = before["phase"] in ("lay", "drill") or "play" in [kind for kind, *_ in before.get("tasks", [])[1:]]
        assert {heading for heading, _ in lines} - {"Final scoring"} <= {"Setting up" if setup else turn}


@pytest.mark.parametrize("text", ["+1 points", "rolls 3 resource", "0 tile", "1 dice"])
def test_the_search_for_bad_plurals_finds_them(text):
    assert BAD_PLURAL.search(text)
