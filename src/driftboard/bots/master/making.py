"""A game's insight, with its own network or that of a file."""

import collections
from pathlib import Path

from driftboard.bots.master import stored
from driftboard.bots.master.insight import Insight
from driftboard.bots.master.observed import ObservedInsight
from driftboard.bots.master.value import ValueNetwork
from driftboard.bots.strategy import Strategy
from driftboard.engine import registry
from driftboard.engine.errors import OptionError, quote

_networks: collections.deque[tuple[stored.Stored, tuple[str, ...], ValueNetwork]] = collections.deque(maxlen=8)


def new_insight(rough: Strategy, network: ValueNetwork | None = None) -> Insight:
    box = registry.box(rough.game.name)
    insight: Insight = box.part("insight")(rough) if box.insight else ObservedInsight(rough)
    if network is not None:
        insight.use(network)
    return insight


def read_for(path: Path, insight: Insight) -> stored.Stored:
    """A game's own network is taken on trust, since an outside game may be one of ours under another name."""
    data = stored.read(path, None if path == insight.shipped else insight.game.name)
    check_features(data, insight, path)
    return data


def network_from(path: Path, insight: Insight) -> ValueNetwork:
    return network_of(read_for(path, insight), insight)


def network_of(data: stored.Stored, insight: Insight) -> ValueNetwork:
    """A network works out its rows as it meets them, so the bots of one process share it."""
    names = tuple(feature.name for feature in insight.features.all)
    for known_data, known_names, network in list(_networks):
        if known_data is data and known_names == names:
            return network
    network = ValueNetwork(data, insight.features)
    _networks.append((data, names, network))
    return network


def check_features(data: stored.Stored, insight: Insight, path: Path) -> None:
    known = {feature.name for feature in insight.features.all}
    if strange := [name for name in data["features"] if name not in known]:
        raise OptionError(
            f"the network file {path} judges by features that this game does not have, such as {quote(strange[0])}; "
            "train one for this player count and these options"
        )
