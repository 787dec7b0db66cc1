"""Reading a hint's facts as a player would. Each form of sentence has a check against what the engine does."""

import re

import driftboard
from driftboard.bots.grading import runs_of
from driftboard.drawing.reasons import Trial
from driftboard.engine import registry


class Claims:
    def __init__(self):
        self.checks = {}
        self.add(r"wins the game", lambda t: t.after.winners() == [t.seat])
        self.add(r"shares the win", lambda t: t.seat in t.after.winners() and len(t.after.winners()) > 1)
        self.add(
            r"(?:\w+ your score by (\d+), to|leaves your score at) (−?\d+)(?:, which is (\d+) points? (\w+).*)?", _score
        )

    def add(self, pattern, check):
        self.checks[re.compile(pattern)] = check

    def __call__(self, pattern):
        return lambda check: self.add(pattern, check)

    def read(self, record, every=1):
        """Check all that is said of a seeded game's decisions. Returns the forms that came up, and the steps."""
        actions = [record.game.action(move) for move in record.moves]
        view, forms, steps = registry.view_of(record.game), set(), {}
        for run in runs_of(record.game, actions, ())[0]:
            steps[run.state.phase_name()] = count = steps.get(run.state.phase_name(), -1) + 1
            if count % every:
                continue
            trial, facts = Trial(run.state, run.actions), view.reasons().all_facts(run.state, run.actions)
            assert len({fact.about for fact in facts}) == len(facts)
            assert len(facts) > 1 or trial.after.to_move == driftboard.OVER or record.game.name == "flotilla", (
                run.actions
            )
            for text in (view.numbered(fact.text) for fact in facts):
                form = next((form for form in self.checks if form.fullmatch(text)), None)
                assert form, f"no check reads: {text}"
                parts = [_number(part) for part in form.fullmatch(text).groups()]
                assert self.checks[form](trial, *parts), f"after step {run.state.steps}: {text}"
                forms.add(form)
        return forms, set(steps)


def _number(part):
    return int(part.replace("−", "-")) if part and re.fullmatch(r"[−+]?\d+", part) else part


def _score(trial, change, total, gap, side):
    scores = trial.after.scores()
    own = scores.pop(trial.seat)
    lead = (gap or 0) * (1 if side == "ahead" else -1)
    return (total, change or 0, lead) == (own, abs(own - trial.before.scores()[trial.seat]), own - max(scores))


def seats_in(text):
    return [int(number) - 1 for number in re.findall(r"Player (\d+)", text)]


def counts_in(text):
    """From "2 kelp and 1 fuel"."""
    return {name: int(number) for number, name in re.findall(r"(\d+) (\w+)", text)}


def entry(state, seat):
    return state.to_dict()["players"][seat]


def told(trial, kind):
    return [event for event in trial.events if event.kind == kind and event.seat == trial.seat]
