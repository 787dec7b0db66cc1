"""A study's figures for findings.json."""

from dataclasses import asdict
from typing import Any

from driftboard.lab.reporting.analysis import Analysis
from driftboard.lab.reporting.contrasts import CHIEF, Contrast, groups_of
from driftboard.lab.reporting.edges import Edge
from driftboard.lab.reporting.stakes import Headline
from driftboard.lab.statistics import Estimate, Z


def as_data(found: Estimate | None) -> dict[str, Any] | None:
    return None if found is None else {"value": found.value, "low": found.low, "high": found.high, "games": found.games}


def _edge(edge: Edge) -> dict[str, Any]:
    about = {"measure": edge.measure.key, "label": edge.label, "variants": list(edge.group.variants)}
    return about | {"figure": as_data(edge.found), "fair": edge.fair, "supported": edge.is_supported}


def _contrast(contrast: Contrast) -> dict[str, Any]:
    margin = Z * contrast.error
    return {
        "measure": contrast.measure.key,
        "label": contrast.label,
        "key": contrast.key.key if contrast.key else None,
        "lower": asdict(contrast.low),
        "higher": asdict(contrast.high),
        "difference": {"value": contrast.gap, "low": contrast.gap - margin, "high": contrast.gap + margin},
        "could_hide": contrast.reach,
        "supported": contrast.is_supported,
    }


def _main_effects(analysis: Analysis) -> dict[str, Any]:
    sections = analysis.results.sections
    return {
        key.key: {
            value: {
                measure: {
                    label: as_data(analysis.comparer.mean(measure, label, group)) for label in sections[measure].rows
                }
                for measure in CHIEF
            }
            for value, group in zip(key.levels(), groups_of(analysis.naming, key), strict=True)
        }
        for key in analysis.naming.factors
    }


def figures(analysis: Analysis, ranked: list[Headline]) -> dict[str, Any]:
    results = analysis.results
    return {
        "about_headlines": [
            {"measure": one.measure, "label": one.label, "weight": one.weight, "games": one.games} for one in ranked
        ],
        "games": results.study.games,
        "variants": [
            {"label": variant.label, "name": name, "players": variant.players, "bots": variant.bots}
            for variant, name in zip(results.variants, analysis.naming.names, strict=True)
        ],
        "seats": [_edge(edge) for edge in analysis.seats + analysis.seats_together],
        "causes": [_edge(edge) for edge in analysis.causes],
        "skill": [_edge(edge) for edge in analysis.skills],
        "comparisons": [_contrast(one) for one in analysis.contrasts],
        "main_effects": _main_effects(analysis),
        "figures": {
            key: {label: [as_data(found) for found in row] for label, row in section.rows.items()}
            for key, section in results.sections.items()
        },
    }
