"""What a study shows, in plain sentences. All claims of a difference in one report share one 5% risk of a false one."""

import itertools
from dataclasses import dataclass

from driftboard.drawing.widgets import listing
from driftboard.engine.values import warnings_in_play
from driftboard.lab.results import Results
from driftboard.lab.statistics import FEWEST_GAMES, differ, differs_from, supported

MOST_CLAIMS = 12  # of one kind; the tables have the rest


@dataclass
class Claim:
    topic: tuple[str, int]  # a measure and a variant, or ("variants", 0)
    p_value: float
    text: str


def _claims(results: Results) -> list[Claim]:
    claims = []
    for n, variant in enumerate(results.variants):
        fair = 1 / variant.players
        for key, section in results.sections.items():
            for label, found in (
                results.column(key, n).items() if section.measure.kind == "win" and key != "half" else []
            ):
                text = (
                    f"{label} wins {'more' if found.value > fair else 'less'} than a fair share of {fair:.1%}: {found}"
                )
                claims.append(Claim((key, n), differs_from(found, fair), text))
    for label, (won,) in results.skill.rows.items():
        assert won is not None
        fair = 1 / results.variants[0].players
        claims.append(Claim(("skill", 0), differs_from(won, fair) if won.value > fair else 1.0, label))
    for key, section in results.sections.items():
        for label, row in section.rows.items() if section.measure.kind != "heat" and key != "lengths" else []:
            for (a, first), (b, second) in itertools.combinations(zip(results.variants, row, strict=True), 2):
                if first and second:
                    text = f"{section.measure.title}, {label}: {first} with {a.label}, and {second} with {b.label}."
                    claims.append(Claim(("variants", 0), differ(first, second), text))
    return list(itertools.compress(claims, supported([claim.p_value for claim in claims])))


def _about_variant(results: Results, n: int, claims: list[Claim]) -> list[str]:
    variant = results.variants[n]

    def claimed(key: str) -> list[str]:
        return [claim.text for claim in claims if claim.topic == (key, n)][:MOST_CLAIMS]

    seats = results.column("seats", n).values()
    widest = max(max(seat.high - 1 / variant.players, 1 / variant.players - seat.low) for seat in seats)
    fairness = (
        f"The seats are not even: {'; '.join(claimed('seats'))}."
        if claimed("seats")
        else (f"No seat shows an edge. One of up to {100 * widest:.0f} points could still hide in this many games.")
    )
    mixed = " The seats had different bots, so this says little about the seats themselves."
    sentences = [
        *(f"Warning: {caution}." for caution in warnings_in_play(variant.game())),
        fairness + mixed * (len(set(variant.bots)) > 1),
        f"The mean length in {results.unit} is {results.column('length', n)[results.unit]}.",
        "Games end by " + listing(f"{kind} in {share}" for kind, share in results.column("endings", n).items()) + ".",
        f"The highest score lies above the lowest by {results.column('scores', n)['spread']}.",
        f"The number of lead changes in a game is {results.column('leads', n)['in a game']}.",
        *(f"The leader at half time wins {share}." for share in results.column("half", n).values()),
        *(f"The number of {label} is {mean}." for label, mean in results.column("choices", n).items()),
    ]
    never = [
        kind for kind, share in results.column("taken", n).items() if not share.value and share.games >= FEWEST_GAMES
    ]
    if never:
        sentences.append(f"These bots never found it worth taking: {listing(never)}.")
    for key, section in results.sections.items():
        if key != "seats" and claimed(key):
            caution = "These go together with winning or losing, which does not show that they cause it."
            sentences.append(f"{section.measure.title}: {'; '.join(claimed(key))}. {caution}")
    return sentences


def findings(results: Results) -> dict[str, list[str]]:
    """Sentences under headings."""
    claims = _claims(results)
    found = {}
    if len(results.variants) > 1:
        differences = [claim.text for claim in claims if claim.topic[0] == "variants"]
        rest = [f"The tables show {len(differences) - MOST_CLAIMS} more."] * (len(differences) > MOST_CLAIMS)
        found["Between the variants"] = differences[:MOST_CLAIMS] + rest or [
            "These games show no difference between the variants."
        ]
    for n, variant in enumerate(results.variants):
        found[variant.label if len(results.variants) > 1 else "The game"] = _about_variant(results, n, claims)
    proven = [claim.text for claim in claims if claim.topic[0] == "skill"]
    fair = 1 / results.variants[0].players
    if results.skill.rows:
        found["Skill"] = [
            f"{label[0].upper()}{label[1:]} wins {won}, where luck alone would give {fair:.1%}. "
            + ("Skill matters here." if label in proven else "That is not enough to show an edge.")
            for label, (won,) in results.skill.rows.items()
        ]
    return found
