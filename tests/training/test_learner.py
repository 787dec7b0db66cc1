"""The learner's mathematics, and that the bot's network of whole numbers is the one that was fitted."""

from array import array

import numpy as np
import pytest
from networks import insight_of, random_network

import driftboard
from driftboard.bots.master import stored, value
from driftboard.bots.master.features import LEAD, MEASURED, QUARTERS, Features
from driftboard.bots.master.selfplay import OUTCOME, STAGE, TABLE
from driftboard.bots.master.value import Reader, ValueNetwork, Verdict
from driftboard.lab.training import learner as learning
from driftboard.lab.training.calibration import UNCALIBRATED, Calibration
from driftboard.lab.training.learner import Learner
from driftboard.lab.training.lessons import Notes
from driftboard.lab.training.shards import Shard

FEATURES = Features(usual_lead=5)
FEATURES.add("flag")
FEATURES.add("cash", high=40, parts=4)
FEATURES.add("debt", high=10, parts=3, low=-10)
FEATURES.add("measured", MEASURED, parts=3)
FEATURES.add("never seen", MEASURED, parts=3)
LOWS, HIGHS = np.array([-20, 0, 0, -10, 5, 0]), np.array([20, 1, 40, 10, 90, 0])


def shard_of(rows, endings):
    """Each row is a course of its own."""
    count = len(rows)
    flat = array("h", rows.ravel().tolist())
    notes = Notes(flat, [OUTCOME] * count, [(0.0, 0.0)] * count, [1] * count, endings.tolist())
    return Shard.of(notes, len(FEATURES.all))


@pytest.fixture
def noise():
    return np.random.default_rng(1)


@pytest.fixture
def shard(noise):
    rows = noise.integers(LOWS, HIGHS + 1, (600, len(LOWS)))
    leads = rows[:, LEAD] / QUARTERS + abs(rows[:, 2] - 20) / 4 - rows[:, 1] * rows[:, 3] / 2 - 2
    return shard_of(rows, np.stack([leads, leads > 0], axis=1))


@pytest.fixture
def learner(shard, noise):
    made = Learner(FEATURES, (12, 6), shard, None, 1)
    for _ in range(150):
        made.fit(shard.rows, shard.outcomes(), 0.01, 1 / 3, noise)
    return made


def network_of(learner):
    about = {"format": 1, "game": "any", "made_by": [], "games": 0}
    return stored.parse(stored.text(about | learner.network()).encode())


def test_it_learns_what_no_line_could_fit(learner, shard):
    misses = learner.verdicts(shard.rows)[:, 0] - shard.outcomes()[:, 0]
    assert misses.std() < 0.2 * learner.points


def test_the_bots_network_agrees_with_the_learner_even_far_beyond_each_range(learner, shard, noise):
    rows = np.vstack([shard.rows[:200], noise.integers(-300, 300, (200, len(LOWS)))])
    reader = Reader(ValueNetwork(network_of(learner), FEATURES))
    verdicts = [reader.verdict(row.tolist()) for row in rows]
    leads, chances = learner.verdicts(rows).T
    assert [verdict.lead for verdict in verdicts[:200]] == pytest.approx(leads[:200], abs=0.03)
    assert [verdict.lead for verdict in verdicts] == pytest.approx(leads, abs=0.2)
    assert [verdict.chance for verdict in verdicts] == pytest.approx(chances, abs=0.02)


def test_reading_only_what_changed_equals_reading_afresh(learner, noise):
    network = network_of(learner)
    reader, seen = Reader(ValueNetwork(network, FEATURES)), [0] * len(LOWS)
    for _ in range(300):
        seen = [int(noise.integers(-30, 130) if noise.random() < 0.3 else value % 27) for value in seen]
        onward, afresh = reader.verdict(seen), Reader(ValueNetwork(network, FEATURES)).verdict(seen)
        assert (onward.lead, onward.chance) == (afresh.lead, afresh.chance)


def test_a_learner_that_goes_on_from_a_file_begins_with_its_verdicts(learner, shard):
    other_games = shard_of(shard.rows[:50] // 2, shard.endings[:50])
    heir = Learner(FEATURES, (1, 1), other_games, network_of(learner), 2)
    assert heir.verdicts(shard.rows) == pytest.approx(learner.verdicts(shard.rows), abs=0.03)


def test_an_anchor_keeps_half_the_say(learner, shard, noise):
    def weights(network):
        lines = [network["biases"], *network["second"], *network["last"], *network["features"]["cash"]["parts"]]
        return np.array(" ".join(lines).split(), int)

    anchor = network_of(learner)
    learner.fit(shard.rows, -shard.outcomes(), 0.1, 1 / 3, noise)
    fitted = weights(learner.network())
    assert abs(fitted - weights(anchor)).max() > 100
    assert weights(learner.network(anchor)) == pytest.approx((fitted + weights(anchor)) / 2, abs=1)


def test_a_restored_learner_goes_on_just_as_the_first(learner, shard):
    arrays = {name: one.copy() for name, one in learner.arrays().items()}
    twin = Learner.restored(FEATURES, network_of(learner), arrays)
    shard.rows[:, -1] = np.arange(len(shard.rows))  # a feature that the first games never showed
    for one in (learner, twin):
        one.fit(shard.rows, shard.outcomes(), 0.01, 1 / 3, np.random.default_rng(2))
    assert twin.network() == learner.network()


def test_the_slopes_agree_with_finite_differences(learner, shard, noise):
    rows, changes, chances = shard.rows[:40], noise.normal(0, 2, 40), noise.random(40)
    learner.layers = [layer.astype(np.float64) for layer in learner.layers]

    def loss():
        wide, _, outputs = learner._forward(learner.layers, learner.inputs.of(rows))
        misses, limit = abs(outputs[:, 0] - changes), learning.SURPRISE
        huber = np.where(misses < limit, misses**2 / 2, limit * (misses - limit / 2))
        cross_entropy = np.logaddexp(0, outputs[:, 1]) - chances * outputs[:, 1]
        return np.mean(huber + learning.WEIGHT_OF_CHANCE * cross_entropy + learning.SPARSE * wide.sum(axis=1))

    for layer, slopes in zip(learner.layers, learner.slopes(rows, changes, chances), strict=True):
        for place in np.ndindex(layer.shape):
            weight, step = layer[place], 1e-6
            layer[place] = weight + step
            above = loss()
            layer[place] = weight - step
            assert (above - loss()) / (2 * step) == pytest.approx(slopes[place], abs=1e-6)
            layer[place] = weight


def test_returns_on_a_worked_case():
    """Two courses, of three rows and of one, with a memory of 3/4."""
    notes = Notes(
        array("h", [0, 0, 0, 0]),
        kinds=[OUTCOME, STAGE, TABLE, OUTCOME],
        forgone=[(1.0, 0.125), (0.0, 0.0), (2.0, 0.0), (0.0, 0.0)],
        lengths=[3, 1],
        endings=[(10.0, 1.0), (-3.0, 0.0)],
    )
    shard, verdicts = Shard.of(notes, 1), np.array([[99, 0.9], [77, 0.7], [4, 0.5], [55, 0.1]], np.float32)
    # Row 2 has the ending and what was forgone: 10 + 2. Row 1 has 3/4 of that and 1/4 of the verdict on row 2: 9 + 1.
    # Row 1 is in the middle of a turn, so its verdict does not count for row 0, which has 10 + 1.
    assert shard.returns(verdicts, 0.75).tolist() == [[11, 1.0], [10, 0.875], [12, 1.0], [-3, 0.0]]
    assert shard.returns(verdicts, 1.0)[:, 0].tolist() == [13, 12, 12, -3]
    assert shard.outcomes()[:, 0].tolist() == [10, 10, 10, -3]


def tables_of_two(noise, games, of_chance, of_lead, of_safety):
    """One view of each game, its verdicts, and a winner drawn by these true factors, with leads in units of 2."""
    leads, chances = noise.normal(0, 2, (games, 2)), noise.uniform(0.05, 0.95, (games, 2))
    merits = np.exp(of_chance * np.log(chances) + of_lead * leads / 2 + of_safety * np.maximum(0, chances - 0.7) / 0.3)
    first_wins = noise.random(games) < merits[:, 0] / merits.sum(axis=1)
    wins = np.stack([first_wins, ~first_wins], axis=1).ravel()
    shard = shard_of(np.zeros((2 * games, len(LOWS)), int), np.stack([leads.ravel(), wins], axis=1))
    shard.views = np.arange(2 * games).reshape(-1, 2)
    return shard, np.stack([leads.ravel(), chances.ravel()], axis=1)


def test_calibration_gathers_the_true_factors_from_small_generations_and_follows_a_change(noise):
    calibration = Calibration(UNCALIBRATED)
    for truth in ({"chance": 0.5, "lead": 0.7, "safety": 0.0}, {"chance": 1.4, "lead": 0.2, "safety": 0.0}):
        for _ in range(50):
            calibration.learn(*tables_of_two(noise, 500, *truth.values()), points=2.0)
        assert calibration.stored() == pytest.approx(truth, abs=0.08)


def test_a_safe_lead_is_learned_and_then_counts_in_the_winning_chances(noise):
    calibration = Calibration(UNCALIBRATED)
    for _ in range(5):
        calibration.learn(*tables_of_two(noise, 10_000, 1.0, 0.0, 2.0), points=2.0)
    game = driftboard.load("ice-miners", 2)
    file = random_network(game) | {"calibration": calibration.stored()}
    network = ValueNetwork(file, insight_of(game).features)
    # Up to 0.7 a chance stands as it is. At 0.85 its odds are e times as good: 0.85e / (0.85e + 0.15).
    for chance, shown in ((0.6, 0.6), (0.85, 0.939)):
        verdicts = [Verdict(0.0, chance), Verdict(0.0, 1 - chance)]
        assert value.chances(network, verdicts) == pytest.approx([shown, 1 - shown], abs=0.01)


def test_a_few_games_hardly_move_the_calibration(noise):
    calibration = Calibration(UNCALIBRATED)
    calibration.learn(*tables_of_two(noise, 5, -3.0, 3.0, 0.0), points=2.0)
    assert 0.8 < calibration.stored()["chance"] < 1.0
