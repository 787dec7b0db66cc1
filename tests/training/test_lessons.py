"""The games that a generation plays."""

import numpy as np
from networks import random_network

from driftboard.bots.master import stored
from driftboard.lab.lineup import Lineup
from driftboard.lab.training.lessons import Lesson, play_pairs
from driftboard.lab.training.shards import Shard


def test_chances_are_calibrated_only_on_games_in_which_nobody_gave_anything_up(outside):
    table = Lineup("Pig", "insightful", 2, {"goal": 30}, ["master", "master"])
    network = stored.text(random_network(table.game())).encode()
    notes = play_pairs(Lesson([table], network, network, seed=0, playouts=1), range(30))
    shard = Shard.of(notes, len(notes.rows) // len(notes.kinds))
    course_of = np.repeat(np.arange(len(shard.lengths)), shard.lengths)
    calibrating, experimenting = set(course_of[shard.views.ravel()]), set(course_of[shard.forgone.any(axis=1)])
    assert calibrating and experimenting and not calibrating & experimenting
