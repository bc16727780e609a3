"""Telling pinned runs apart in a few words."""

from collections.abc import Sequence

from core.clustering.settings import Algorithm
from kmeans_gui.model.run.pins import Pin
from kmeans_gui.ui.terms import ALGORITHMS, DISTANCES, INITS, MERGE_RULES, SCALES, SPLIT_RULES, listing
from kmeans_gui.ui.translation import tr, trn


def differences(pins: Sequence[Pin]) -> list[str]:
    """For each pin, the settings in which they differ, or else its algorithm and start."""
    facets = [_facets(pin) for pin in pins]
    differing = [at for at, values in enumerate(zip(*facets, strict=True)) if len(set(values) - {""}) > 1]
    return [
        listing(filter(None, [own[at] for at in differing] if differing else own[:2])) or own[0]
        for own in facets
    ]


def _facets(pin: Pin) -> tuple[str, ...]:
    """Empty where a setting has no bearing on this run."""
    spec, distance = pin.state.spec, pin.state.distance
    settings, algorithm = spec.settings, spec.algorithm
    bisecting, merging = algorithm is Algorithm.BISECTING, algorithm is Algorithm.SPLIT_MERGE
    chosen_start = spec.start is None and pin.timeline.warm_start is None
    return (
        tr(ALGORITHMS[algorithm]),
        "" if bisecting else _start(pin),
        tr(DISTANCES[distance.name]) + (f" {distance.p:g}" if distance.name == "minkowski" else ""),
        tr(SCALES[pin.state.matrix.scale]),
        f"k\u00a0=\u00a0{settings.k}",
        tr("seed {seed}", seed=settings.seed).replace(" ", "\u00a0") if chosen_start or merging else "",
        trn(settings.restarts or 1, "{n} start", "{n} starts") if chosen_start else "",
        tr(SPLIT_RULES[settings.split_rule]) if bisecting or merging else "",
        tr(MERGE_RULES[settings.merge_rule]) if merging else "",
        (tr("then Lloyd") if settings.final_pass else tr("tree only")) if bisecting else "",
        trn(settings.max_iter, "at most {n} iteration", "at most {n} iterations"),
        tr("until stable")
        if settings.tol is None
        else tr("tolerance {tolerance}", tolerance=f"{settings.tol:g}"),
    )


def _start(pin: Pin) -> str:
    start = pin.state.spec.start
    if pin.timeline.warm_start is not None:
        return tr("From the last run")
    if start is None:
        return tr(INITS[pin.state.spec.settings.init])
    if start.rows is not None:
        return tr("Rows {rows}", rows=listing(row + 1 for row in start.rows))
    return tr("Class means") if start.class_means else tr("Placed by hand")
