"""From leads to winning chances, with only + - * and /, so that every machine gets the same result."""


def _decay(gap: float) -> float:
    """Close to e ** -gap."""
    value = 1.0 / (1.0 + gap / 8.0)
    value *= value
    value *= value
    return value * value


def probability(log_odds: float) -> float:
    favorite = 1.0 / (1.0 + _decay(abs(log_odds)))
    return favorite if log_odds > 0.0 else 1.0 - favorite


def normalized(odds: list[float]) -> list[float]:
    total = 0.0
    for share in odds:  # not sum(), whose rounding differs between Python versions
        total += share
    return [share / total for share in odds]


def shares(outlook: list[float], doubt: float) -> list[float]:
    best = max(outlook)
    return normalized([_decay((best - points) / doubt) for points in outlook])


def logistic(log_odds: float) -> float:
    """Like `probability`, and within 0.0003 of the true function, which training uses."""
    against = 1.0 / (1.0 + abs(log_odds) / 1024.0)
    for _ in range(10):
        against *= against
    return (1.0 if log_odds > 0.0 else against) / (1.0 + against)
