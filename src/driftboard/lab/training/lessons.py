"""Playing a generation's games. This runs in the workers, and needs no NumPy."""

import itertools
from array import array
from dataclasses import dataclass, field

from driftboard.bots.levels import strategy_of
from driftboard.bots.master import selfplay, stored
from driftboard.bots.master.insight import Insight
from driftboard.bots.master.making import network_of, new_insight
from driftboard.bots.master.scripts import Commitment
from driftboard.bots.master.selfplay import Pupil
from driftboard.bots.master.value import Verdict
from driftboard.bots.play import game_seed
from driftboard.engine.errors import OptionError
from driftboard.engine.game import Game
from driftboard.engine.rng import Rng
from driftboard.lab.lineup import Lineup

CHALLENGER, CHAMPION, ROUGH = "challenger", "champion", "rough"
# The share of tables with one seat by rule of thumb. Alone, a network would learn only its own ways.
WITH_ONE_ROUGH = 0.08
# The share of games without experiments, scripts or cuts. They alone calibrate, since experiments throw leads away.
IN_EARNEST = 0.2
CUT_SHORT = 0.9  # of the others, the share that the challenger scores once they drag, since little is learned from then
LARGEST = 32_000  # that a row can hold


@dataclass(frozen=True)
class Lesson:
    """A generation's games come in pairs with the same dice, in which the two networks change seats."""

    tables: list[Lineup]
    challenger: bytes  # a network's file. Without one, all seats play by rule of thumb
    champion: bytes  # without one, the challenger meets the rules of thumb
    seed: int
    playouts: int


@dataclass
class Notes:
    """What was seen in some games. A course is one seat's rows in one game."""

    rows: array = field(default_factory=lambda: array("h"))  # type: ignore[type-arg]
    kinds: list[int] = field(default_factory=list)
    forgone: list[tuple[float, float]] = field(default_factory=list)  # lead and chance, after each row
    lengths: list[int] = field(default_factory=list)  # of the courses
    endings: list[tuple[float, float]] = field(default_factory=list)  # each course's lead and share of the win
    views: list[list[int]] = field(default_factory=list)  # rows that all seats saw at once, in a game in earnest
    gains: list[float] = field(default_factory=list)  # for each pair, the challenger's worth less the champion's
    leads: list[float] = field(default_factory=list)  # the same in points
    # Where the challenger was alone among rules of thumb: its lead, its share of the win, and a fair share.
    against_rough: list[tuple[float, float, float]] = field(default_factory=list)

    def add(self, pupil: Pupil, ending: Verdict) -> list[int]:
        """The numbers of the rows that all seats saw."""
        first = len(self.kinds)
        for row in pupil.rows:
            try:
                self.rows += array("h", row)
            except OverflowError:
                self.rows += array("h", [max(-LARGEST, min(LARGEST, value)) for value in row])
        self.kinds += pupil.kinds
        self.forgone += zip(pupil.lead_forgone[1:], pupil.chance_forgone[1:], strict=True)
        self.lengths.append(len(pupil.rows))
        self.endings.append((ending.lead, ending.chance))
        return [first + row for row, kind in enumerate(pupil.kinds) if kind == selfplay.TABLE]

    def extend(self, other: "Notes") -> None:
        self.views += [[len(self.kinds) + row for row in view] for view in other.views]
        for name in ("rows", "kinds", "forgone", "lengths", "endings", "gains", "leads", "against_rough"):
            getattr(self, name).extend(getattr(other, name))


def _seatings(lesson: Lesson, players: int, all_rough: float, rng: Rng) -> list[list[str]]:
    if not lesson.challenger:
        return [[ROUGH] * players]
    champion, lot, first = CHAMPION if lesson.champion else ROUGH, rng.unit(), rng.below(players)
    pair = []
    for one, other in ((CHALLENGER, champion), (champion, CHALLENGER)):
        seats = [other if (seat - first) % players % 2 else one for seat in range(players)]
        if lot < all_rough:
            seats = [one if seat == first else ROUGH for seat in range(players)]
        elif lot < all_rough + WITH_ONE_ROUGH:
            seats[first - 1] = ROUGH
        pair.append(seats)
    return pair


def _insight(game: Game, data: bytes) -> Insight:
    insight = new_insight(strategy_of(game))
    if data:
        insight.use(network_of(stored.parse(data), insight))
    return insight


def _commitment(insight: Insight, rng: Rng) -> Commitment | None:
    commitments = list(insight.commitments.values())
    return commitments[rng.below(len(commitments))] if commitments and rng.unit() < insight.committed else None


def _is_free(pupil: Pupil) -> bool:
    return pupil.script is None and pupil.insight.commitment is None


def _play_pair(lesson: Lesson, game: Game, seed: int, notes: Notes) -> None:
    rng, players = Rng(seed, 2), game.players
    files = {CHALLENGER: lesson.challenger, CHAMPION: lesson.champion, ROUGH: b""}
    judge = _insight(game, lesson.challenger)
    seatings = _seatings(lesson, players, judge.rough_tables, rng)
    in_earnest = all(ROUGH not in seating for seating in seatings) and rng.unit() < IN_EARNEST
    may_cut = bool(lesson.challenger) and not in_earnest and rng.unit() < CUT_SHORT
    scripts = [] if in_earnest else list(judge.scripts.values())
    scripted = rng.below(players) if scripts and rng.unit() < (judge.curiosity if lesson.challenger else 1) else None
    script = scripts[rng.below(len(scripts))] if scripts else None
    commitments = [None if in_earnest or seat == scripted else _commitment(judge, rng) for seat in range(players)]
    results = []
    for seating in seatings:
        pupils = [
            Pupil(_insight(game, files[who]), script if seat == scripted else None, who != ROUGH or len(seatings) == 1)
            for seat, who in enumerate(seating)
        ]
        for seat, pupil in enumerate(pupils):
            if pupil.insight.readers:
                pupil.insight.commitment, pupil.insight.committed_seat = commitments[seat], seat
        endings = selfplay.play(pupils, seed, lesson.playouts, judge if may_cut else None, in_earnest)
        if len({len(row) for pupil in pupils for row in pupil.rows} | {len(pupils[0].insight.features.all)}) > 1:
            raise OptionError("this game's insight must see one number for each of its features, and does not")
        views = [notes.add(pupil, ending) for pupil, ending in zip(pupils, endings, strict=True) if pupil.rows]
        if in_earnest:
            notes.views += [list(view) for view in zip(*views, strict=True)]
        others = [seat for seat, who in enumerate(seating) if who != ROUGH]
        if [seating[seat] for seat in others] == [CHALLENGER] and _is_free(pupils[others[0]]):
            notes.against_rough.append((endings[others[0]].lead, endings[others[0]].chance, 1 / players))
        results.append(endings)
    if len(seatings) == 2:
        _compare(pupils[0].insight, seatings, results, notes)


def _compare(insight: Insight, seatings: list[list[str]], results: list[list[Verdict]], notes: Notes) -> None:
    """Seat by seat, how the challenger fared against how the champion did there."""
    gains, leads = [], []
    for one, other in itertools.permutations(range(2)):
        for seat, who in enumerate(seatings[one]):
            if who == CHALLENGER:
                gains.append(insight.worth(results[one][seat]) - insight.worth(results[other][seat]))
                leads.append(results[one][seat].lead - results[other][seat].lead)
    notes.gains.append(sum(gains) / len(gains))
    notes.leads.append(sum(leads) / len(leads))


_games: dict[str, Game] = {}


def _game(table: Lineup) -> Game:
    """Kept, since what a bot works out about a board is kept with its game."""
    key = repr((table.name, table.players, table.options, table.rules_version))
    if key not in _games:
        _games[key] = table.game()
    return _games[key]


def play_pairs(lesson: Lesson, numbers: range) -> Notes:
    notes = Notes()
    for number in numbers:
        game = _game(lesson.tables[number % len(lesson.tables)])
        _play_pair(lesson, game, game_seed(lesson.seed, number), notes)
    return notes
