"""One point's distances and silhouette, worked out as rich text. None of the user's text goes in."""

from html import escape

import numpy as np

from core.arrays import Floats
from core.numeric.distances import Distance
from core.numeric.norms import TIE
from kmeans_gui.model.analysis.scoring import Scoring
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import figure, listing, scaling_words, score
from kmeans_gui.ui.translation import tr, trn

FEW_FEATURES = 4  # more make a formula too long to follow
FEW_CENTROIDS = 6  # of more, only the nearest are worked out


def paragraph(text: str, muted: bool = False) -> str:
    colour = theme.current.muted if muted else theme.current.text
    return f"<p style='margin:3px 0; color:{colour}'>{escape(text)}</p>"


def working(frame: Frame, point: int, scoring: Scoring) -> str:
    state, distance = frame.state, frame.state.distance
    place = state.matrix.points[point]
    if distance.spherical and not (place.any() and frame.centroids.any(axis=1).all()):
        return paragraph(tr("A point or centroid at zero has no direction for the cosine distance."))
    centroids = distance.prepare(frame.centroids)
    distances = distance.between(distance.prepare(place[None]), centroids)[0]
    order = np.argsort(distances, kind="stable").tolist()
    nearest = np.flatnonzero(distances <= distances.min() * (1 + TIE)).tolist()
    worked = range(frame.k) if frame.k <= FEW_CENTROIDS else order[: FEW_CENTROIDS // 2]
    digits = _digits(place, float(np.median(distances)))
    lines = ""
    for cluster in worked:
        formula = _formula(distance, place, centroids[cluster], digits) if len(place) <= FEW_FEATURES else ""
        lines += _distance_line(frame, cluster, formula, float(distances[cluster]), cluster in nearest)
    parts = [
        _heading(tr("Distance to each centroid")),
        _units(frame, place, digits),
        f"<table width='100%' cellspacing='0' cellpadding='2'>{lines}</table>",
        paragraph(_verdict(frame, point, nearest)),
        _silhouette(frame, point, scoring) if frame.assigned else "",
    ]
    if rest := order[len(worked) :]:
        others = (f"{cluster + 1}:\u00a0{figure(float(distances[cluster]))}" for cluster in rest)
        parts += [_heading(tr("The farther centroids")), paragraph(listing(others), muted=True)]
    return "".join(parts)


def _heading(text: str) -> str:
    return f"<p style='margin:7px 0 2px 0'><b>{escape(text)}</b></p>"


def _digits(place: Floats, gap: float) -> int:
    """Far from the origin, it takes more digits for the differences to show."""
    size = float(np.abs(place).max())
    return 4 if not 0 < gap < size else min(4 + int(np.log10(size) - np.log10(gap)), 15)


def _number(value: float, digits: int) -> str:
    return figure(value, digits).replace(",", "").replace("-", "−")


def _units(frame: Frame, place: Floats, digits: int) -> str:
    notes, matrix = [], frame.state.matrix
    if matrix.points is not matrix.values:
        notes.append(tr("All figures are in scaled units ({scaling}).", scaling=scaling_words(matrix)))
        if len(place) <= FEW_FEATURES:
            scaled = ", ".join(_number(value, digits) for value in place.tolist())
            notes.append(tr("There, this point is ({values}).", values=scaled))
    if frame.state.distance.spherical:
        notes.append(tr("The distance is 1 − cos θ, and each centroid has length 1."))
    return paragraph(" ".join(notes), muted=True) if notes else ""


def _formula(distance: Distance, place: Floats, centroid: Floats, digits: int) -> str:
    """Lines break only between terms."""
    pairs = [
        (_number(own, digits), f"({_number(other, digits)})" if other < 0 else _number(other, digits))
        for own, other in zip(place.tolist(), centroid.tolist(), strict=True)
    ]

    def terms(shape: str) -> str:
        return " + ".join(
            shape.format(*pair).replace("−(", "−\u2060(").replace("×", "×\u2060") for pair in pairs
        )

    if distance.spherical:
        return f"1 − ({terms('{}×{}')}) / {_number(float(np.hypot.reduce(place, initial=0)), digits)}"
    if distance.p == 1:
        return terms("|{}−{}|")
    if distance.p == 2:
        return f"√({terms('({}−{})²')})"
    return f"({terms(f'|{{}}−{{}}|<sup>{distance.p:g}</sup>')})<sup>1/{distance.p:g}</sup>"


def _distance_line(frame: Frame, cluster: int, formula: str, value: float, nearest: bool) -> str:
    colour = theme.cluster_colour(frame.colours[cluster]).name()
    shading = f" bgcolor='{theme.current.tint}'" if nearest else ""
    result = (f"=&nbsp;{formula} " if formula else "") + f"=&nbsp;<b>{figure(value)}</b>"
    return (
        f"<tr{shading}><td style='white-space:nowrap'><span style='color:{colour}'>●</span>&nbsp;"
        f"d<sub>{cluster + 1}</sub></td><td width='100%'>{result}</td></tr>"
    )


def _verdict(frame: Frame, point: int, nearest: list[int]) -> str:
    own = int(frame.labels[point])
    values = {"nearest": nearest[0] + 1, "own": own + 1}
    if not frame.assigned:
        return tr("Centroid {nearest} is nearest so far. The point has not joined a cluster yet.", **values)
    if frame.step is not None and not frame.step.nearest:
        return tr(
            "Centroid {nearest} is nearest, but here the tree of splits decides: it gives cluster {own}.",
            **values,
        )
    if own not in nearest:
        return tr(
            "Centroid {nearest} is now nearest, but the point has not yet moved there from cluster {own}.",
            **values,
        )
    if len(nearest) > 1:
        tied = listing(cluster + 1 for cluster in nearest)
        return tr("Centroids {tied} are equally near. The point is in cluster {own}.", tied=tied, **values)
    return tr("Centroid {nearest} is nearest, so the point is in cluster {own}.", **values)


def _silhouette(frame: Frame, point: int, scoring: Scoring) -> str:
    """The figures are the scoring's own, so they agree with every other view."""
    heading, scores = _heading(tr("Silhouette")), scoring.scores
    if scores is None or not scoring.current:
        return heading + paragraph(tr("not available") if scoring.cancelled else tr("updating…"), muted=True)
    widths, own = scores.silhouette, int(frame.labels[point])
    if widths is None:
        return heading + paragraph(tr("It needs at least 2 clusters, and fewer clusters than points."))
    company, other = int(scores.sizes[own]) - 1, int(widths.neighbour[point])
    if not company:
        return heading + paragraph(tr("The point is alone in its cluster, so s(i) = 0 by convention."))
    a, b, s = (float(values[point]) for values in (widths.a, widths.b, widths.s))
    rivals = int(scores.sizes[other])
    inside = trn(
        company,
        "distance to the other point of cluster {number}",
        "mean distance to the other {n} points of cluster {number}",
        number=own + 1,
    )
    outside = trn(
        rivals,
        "distance to the one point of cluster {number}, the nearest other cluster",
        "mean distance to the {n} points of cluster {number}, the nearest other cluster",
        number=other + 1,
    )
    muted = f"<br><span style='color:{theme.current.muted}'>{{}}</span>"
    equations = (
        f"a(i) = {figure(a * company)} / {company:,} = <b>{figure(a)}</b>" + muted.format(escape(inside)),
        f"b(i) = {figure(b * rivals)} / {rivals:,} = <b>{figure(b)}</b>" + muted.format(escape(outside)),
        "s(i) = (b − a) / max(a, b)<br>"
        f"= ({figure(b)} − {figure(a)}) / {figure(max(a, b))} = <b>{score(s)}</b>",
    )
    note = paragraph(tr("With this many rows, these are estimates."), muted=True) if widths.estimated else ""
    return heading + "".join(f"<p style='margin:3px 0'>{line}</p>" for line in equations) + note
