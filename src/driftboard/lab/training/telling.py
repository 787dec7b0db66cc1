"""What a course says of itself, in words and as JSON."""

import shlex
from typing import Any

from driftboard.bots.levels import TRAINED
from driftboard.drawing.widgets import count
from driftboard.lab.training.course import Course
from driftboard.lab.training.curve import Point, Sample, pooled, rows


def _gain(gain: Sample) -> str:
    return f"{gain.mean:+z.3f}" + ("" if gain.margin is None else f" ± {gain.margin:.3f}")


def _generations(number: int) -> str:
    return f"{number:,} generation{'s' * (number != 1)}"


def opening(course: Course, games: int) -> str:
    if course.games >= games:
        return f"{course.games:,} games have been played already. Give a higher --games to go on."
    if course.curve:
        return f"Going on after {course.games:,} games, in {_generations(len(course.curve))}."
    return f"Beginning with {course.standing.origin}, in generations of {course.standing.generation:,} games."


def generation(point: Point) -> str:
    gate = (
        f"gain {_gain(point.gain)}, {'kept' if point.kept else 'not kept'}" if point.gain.count else "none to try yet"
    )
    line = f"Generation {point.generation}, {point.games:,} games: {gate}; error {point.error:.2f}"
    if point.wins.count:
        line += f"; won {point.wins.mean:.0%} of {count(point.wins.count, 'game')} against rules of thumb"
    return line


def stopped(course: Course) -> str:
    if not course.curve:
        return "Stopped in the first generation, so there is nothing to keep."
    return (
        f"Stopped. {course.games:,} games are kept, and at most the generation under way is lost. "
        f"{course.folder.output} can be played with; run the same command again to go on."
    )


def _holds(course: Course) -> str:
    if any(point.kept for point in course.curve):
        return "kept"
    return "start" if course.standing.start else "untried"


def _about_the_file(course: Course) -> str:
    output, standing, learned = course.folder.output, course.standing, course.network()["games"]
    tried = len(course.curve) - 1
    if kept := [point for point in course.curve if point.kept]:
        gain, rival = kept[-1].gain, "the one before" if kept[1:] or standing.start else "the rules of thumb"
        doubt = "" if gain.margin is not None and gain.mean > gain.margin else ", which may be chance"
        earlier = f", with those of {standing.origin}" if standing.start else ""
        return (
            f"{output} holds the network that was kept in generation {kept[-1].generation}, which has learned from "
            f"{learned:,} games{earlier}. It gained {_gain(gain)} on {rival}{doubt}. "
            f"Networks kept: {len(kept)} of {tried}."
        )
    rival = "the start" if standing.start else "the rules of thumb"
    none = f"No new network beat {rival}" if tried else "A new network is first tried in the second generation"
    if standing.start:
        return f"{none}, so {output} holds what the training began with: {standing.origin}."
    return (
        f"{none}. {output} holds the newest, which has learned from {learned:,} games. "
        "It is untried, and may play worse than the rules of thumb."
    )


def summary(course: Course) -> list[str]:
    lines = [f"Trained on {course.games:,} games, in {_generations(len(course.curve))}.", _about_the_file(course)]
    for pool in pooled(course.curve)[-1:]:
        low, high = pool.wins_interval
        lines.append(
            f"Against rule-of-thumb bots, the last {_generations(len(pool.points))} won {pool.wins.mean:.0%} of "
            f"{pool.wins.count:,} ({low:.0%} to {high:.0%}), where a fair share is {pool.fair_share.mean:.0%}. "
            "It was experimenting in those games, so measure its real strength with `driftboard lab arena`."
        )
    return [
        *lines,
        f"The learning curve is in {course.curve_path('.svg')} and {course.curve_path('.csv')}.",
        f"Play with it: --bots {shlex.quote(f'{TRAINED}{course.folder.output}')}",
        f"A higher --games goes on from here. Once you are done, {course.folder.path} can be deleted.",
    ]


def as_json(course: Course) -> dict[str, Any]:
    network = course.network()
    return {
        "game": network["game"],
        "games": course.games,
        "file": str(course.folder.output),
        "bot": f"{TRAINED}{course.folder.output}",
        "holds": _holds(course),
        "network": {"games": network["games"], "made_by": network["made_by"]},
        "folder": str(course.folder.path),
        "picture": str(course.curve_path(".svg")),
        "csv": str(course.curve_path(".csv")),
        "curve": rows(course.curve),
    }
