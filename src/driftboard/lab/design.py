"""What a study is to play."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from driftboard.bots.levels import LEVELS, master_name
from driftboard.engine import registry, setting
from driftboard.engine.setting import with_changes
from driftboard.lab.lineup import Lineup, duel
from driftboard.lab.withholding import things_named

SKILL_GAMES = 60
Change = tuple[str, dict[str, Any]]  # a variant's label, and the options that it sets


@dataclass
class Study:
    """`games` of each variant, and then `duel_games` of each duel. All lineups meet the same seeds."""

    variants: list[Lineup]
    games: int
    duels: list[Lineup]
    duel_games: int
    seed: int
    without: list[str] = field(default_factory=list)  # cards and actions that each game is also played without

    @property
    def lineups(self) -> list[Lineup]:
        return self.variants + self.duels

    @property
    def total(self) -> int:
        return self.games * len(self.variants) + self.duel_games * len(self.duels)

    def locate(self, index: int) -> tuple[int, int]:
        """Which lineup plays the study's nth game, and which of its own games that is."""
        beyond = index - self.games * len(self.variants)
        if beyond < 0:
            return index % len(self.variants), index // len(self.variants)
        return len(self.variants) + beyond % len(self.duels), beyond // len(self.duels)


def _ladder(lineup: Lineup) -> list[Lineup]:
    """Each level against the one below. A master without search meets `medium`, so that its study stays quick."""
    above: dict[str, str] = {}  # the table of each master
    networks = dict(lineup.networks)
    for bot in lineup.bots:
        if master := master_name(bot):
            name = f"{bot}/iterations=1" if master.iterations is None and lineup.iterations == 1 else bot
            above[name] = "medium" if (master.iterations or lineup.iterations) == 1 else "hard"
            if bot in networks:
                networks[name] = networks[bot]
    levels = LEVELS if "hard" in [*lineup.bots, *above.values()] else LEVELS[:-1]
    rungs = [*((higher, lower) for lower, higher in itertools.pairwise(levels)), *above.items()]
    return [duel(lineup.game(), bot, table, networks=networks) for bot, table in rungs]


def design(
    name: str,
    players: int | None,
    options: dict[str, Any],
    changes: list[Change],
    bots: list[str],
    games: int,
    seed: int,
    folder: Path | None,
    budget: tuple[float | None, int | None] = (None, None),
    skill_games: int | None = None,
    begun: Study | None = None,
    without: Sequence[str] = (),
) -> Study:
    """Each change is a label and the options that it sets, among which may be "players" and "set".

    Masters keep the networks that they have in the study that was `begun`, whatever has become of their files.
    """
    carried = {variant.label: variant.networks for variant in begun.variants} if begun else {}
    variants: list[Lineup] = []
    for label, change in changes or [("as given", {})]:
        given = with_changes(options, change)
        game = registry.configure(name, given.pop("players", players), given, folder)
        again = sum(variant.label.removesuffix(")").split(" (")[0] == label for variant in variants)
        unique = f"{label} ({again + 1})" if again else label
        variants.append(Lineup.of(unique, game, bots, *budget, carried.get(unique)))
    duels = _ladder(variants[0])
    duel_games = min(games, SKILL_GAMES) if skill_games is None else skill_games
    return Study(variants, games, duels, duel_games, seed, things_named(without, variants))


def change_of(game: str, options: dict[str, Any], texts: list[tuple[str, str]], folder: Path | None) -> Change:
    """The variant in which each key has the value that its text stands for."""
    return ", ".join(f"{key}={text}" for key, text in texts), setting.variant(game, options, texts, folder)


def merged(axes: list[tuple[str, list[str]]]) -> dict[str, list[str]]:
    """A key that is given twice has all of its values."""
    texts: dict[str, list[str]] = {}
    for key, more in axes:
        texts[key] = texts.get(key, []) + [text for text in more if text not in texts.get(key, [])]
    return texts


def combinations(
    game: str, options: dict[str, Any], axes: list[tuple[str, list[str]]], folder: Path | None
) -> list[Change]:
    """Each axis is a key and the texts of its values."""
    rows = itertools.product(*([(key, text) for text in texts] for key, texts in merged(axes).items())) if axes else []
    return [change_of(game, options, list(row), folder) for row in rows]
