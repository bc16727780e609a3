"""Telling pinned runs apart in a few words."""

from collections.abc import Sequence

from core.clustering.algorithms.registry import unused_settings
from core.clustering.settings import SETTINGS
from core.clustering.wording import distance_title
from core.data.row_names import has_names, row_references
from kmeans_gui.model.run.pins import Pin
from kmeans_gui.ui.terms import choice_title, listing, scaling_words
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
    settings, given = spec.settings, spec.start is not None or pin.timeline.warm_start is not None
    unused = unused_settings(settings.with_values(algorithm=spec.algorithm), given)
    worded = {
        "algorithm": choice_title("algorithm", spec.algorithm),
        "start": _start(pin) if given or "init" not in unused else "",
        "distance": distance_title(distance, tr),
        "scale": scaling_words(pin.state.matrix),
        "k": f"k\u00a0=\u00a0{settings.k}",
        "seed": tr("seed {seed}", seed=settings.seed).replace(" ", "\u00a0"),
        "restarts": trn(settings.restarts or 1, "{n} start", "{n} starts"),
        "final_pass": tr("then Lloyd") if settings.final_pass else tr("tree only"),
        "max_iter": trn(settings.max_iter, "at most {n} iteration", "at most {n} iterations"),
        "tol": tr("until stable")
        if settings.tol is None
        else tr("tolerance {tolerance}", tolerance=f"{settings.tol:g}"),
    }
    for name in SETTINGS:
        if name not in worded and name != "init":
            setting, value = SETTINGS[name], settings.value(name)
            worded[name] = choice_title(name, value) if setting.choices else f"{tr(setting.label)} {value}"
    return tuple("" if name in unused else text for name, text in worded.items())


def _start(pin: Pin) -> str:
    start = pin.state.spec.start
    if pin.timeline.warm_start is not None:
        return tr("From the last run")
    if start is None:
        return choice_title("init", pin.state.spec.settings.init)
    if start.rows is not None:
        rows = row_references(dataset := pin.state.spec.dataset, start.rows, tr(", "))
        return rows if has_names(dataset) else tr("Rows {rows}", rows=rows)
    return tr("Class means") if start.class_means else tr("Placed by hand")
