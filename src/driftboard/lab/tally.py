"""Sums over games, from which every estimate is made. They are whole numbers, so their order does not matter."""

from driftboard.engine.measures import Measure

ALL = ""  # the label under which a spread keeps its totals
Sums = list[int]  # games, and the sums of n, d, n * n, d * d and n * d, where each game gives a ratio n / d
Tally = dict[str, dict[str, Sums]]  # by measure, then by label


def _add(tally: Tally, key: str, label: str, more: Sums) -> None:
    sums = tally.setdefault(key, {}).setdefault(label, [0] * 6)
    for index, amount in enumerate(more):
        sums[index] += amount


def add_game(tally: Tally, counts: dict[str, dict[str, list[int]]], spreads: set[str]) -> None:
    for key, labels in counts.items():
        if key in spreads:
            total = sum(n for n, _ in labels.values())
            labels = {label: [n, total] for label, (n, _) in labels.items()} | {ALL: [total, total]}
        for label, (n, d) in labels.items():
            if d:
                _add(tally, key, label, [1, n, d, n * n, d * d, n * d])


def merge(tally: Tally, other: Tally) -> None:
    for key, labels in other.items():
        for label, sums in labels.items():
            _add(tally, key, label, sums)


def sums_of(tally: Tally, measure: Measure, label: str) -> Sums | None:
    labels = tally.get(measure.key, {})
    if measure.kind != "spread" or ALL not in labels:
        return labels.get(label)
    # A game without this label still counts, as a zero.
    own, total = labels.get(label, [0] * 6), labels[ALL]
    return [total[0], own[1], total[2], own[3], total[4], own[5]]
